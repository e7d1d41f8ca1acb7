//! A record while it is being read. Every format builds its tree through this.

use super::error::{RecordError, RecordFault};
use super::info;
use super::notice::Notice;
use super::record::Record;
use super::rule::Settled;
use super::text::{harmless_name, push_line, without_controls};
use crate::error::Error;
use crate::game::{Game, Mark, Move, NodeId, Notes, Property, Setup, Tree, TreeBuilder};

/// The most nodes in one game. A node takes about fifty times the memory of the shortest text for one.
const MAX_NODES: usize = 1_000_000;

pub(super) struct Draft {
    builder: TreeBuilder,
    nodes: usize,
    /// Game information, which goes to the root at the end.
    info: Notes,
    notices: Vec<Notice>,
}

impl Draft {
    /// Starts from an empty board, with X to move.
    pub(super) fn new(settled: Settled) -> Self {
        let setup = Setup::new(settled.rules, Mark::X);
        Self::from_setup(settled, setup).expect("nobody has won on an empty board")
    }

    /// Fails if both sides have won in the set-up.
    pub(super) fn from_setup(settled: Settled, setup: Setup) -> Result<Self, Error> {
        let mut info = Notes::default();
        if let Some(name) = settled.name {
            info.set_property(info::RULE, name);
        }
        Ok(Self { builder: TreeBuilder::new(setup)?, nodes: 1, info, notices: settled.notices })
    }

    /// The game at the current node.
    pub(super) fn game(&self) -> &Game {
        self.builder.game()
    }

    pub(super) fn node(&self) -> NodeId {
        self.builder.node()
    }

    /// The notes of the current node.
    pub(super) fn notes_mut(&mut self) -> &mut Notes {
        self.builder.notes_mut()
    }

    /// Adds a move, or says why that failed. `written` is the move as the record has it.
    pub(super) fn play(&mut self, step: Result<Move, Error>, written: &str) -> Result<(), RecordError> {
        self.count_node(written)?;
        match step.and_then(|step| self.builder.play(step)) {
            Ok(_) => Ok(()),
            Err(refusal) => Err(self.refuse(RecordFault::of_move(&refusal), written)),
        }
    }

    pub(super) fn set_up(&mut self, setup: Setup, written: &str) -> Result<(), RecordError> {
        self.count_node(written)?;
        self.builder.set_up(setup).map(drop).map_err(|_| RecordFault::BothWon.at(written))
    }

    pub(super) fn add_empty_node(&mut self) -> Result<(), RecordError> {
        self.count_node(";")?;
        self.builder.add_empty();
        Ok(())
    }

    /// Steps back to the current node's parent.
    pub(super) fn back(&mut self) {
        self.builder.back();
    }

    /// Steps back to a node on the way from the root to the current node.
    pub(super) fn back_to(&mut self, ancestor: NodeId) {
        while self.node() != ancestor {
            self.back();
        }
    }

    /// Steps forward to a child of the current node.
    pub(super) fn enter(&mut self, child: NodeId) {
        self.builder.enter(child);
    }

    /// Adds to the current node's comment.
    pub(super) fn comment(&mut self, text: &str) {
        push_line(&mut self.notes_mut().comment, &without_controls(text));
    }

    /// Adds a property to the current node.
    pub(super) fn annotate(&mut self, name: &str, value: &str) {
        self.notes_mut().properties.push(Property { name: name.to_owned(), values: vec![value.to_owned()] });
    }

    /// Sets a piece of game information, unless it is blank.
    pub(super) fn set_info(&mut self, name: &str, text: &str) {
        let text = harmless_name(text);
        if !text.trim().is_empty() {
            self.info.set_property(name, text.trim());
        }
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    /// Notes a fault in a side line, which does not stop the rest of the game from being read. A game that is
    /// too large is still refused.
    pub(super) fn skip_side_line(&mut self, error: RecordError) -> Result<(), RecordError> {
        if error.fault == RecordFault::TooLarge {
            return Err(error);
        }
        match self.notices.last_mut() {
            Some(Notice::SkippedLines { count, .. }) => *count += 1,
            _ => self.notify(Notice::SkippedLines { count: 1, text: error.text, fault: error.fault }),
        }
        Ok(())
    }

    /// A fault in what would be the next move.
    pub(super) fn refuse(&self, fault: RecordFault, written: &str) -> RecordError {
        RecordError { move_number: Some(self.game().ply() + 1), ..fault.at(written) }
    }

    pub(super) fn finish(self) -> Record {
        let mut tree = self.builder.finish();
        if !self.info.properties.is_empty() {
            tree.notes_mut(Tree::ROOT).properties.splice(..0, self.info.properties);
        }
        Record { notices: self.notices, ..tree.into() }
    }

    fn count_node(&mut self, written: &str) -> Result<(), RecordError> {
        self.nodes += 1;
        if self.nodes > MAX_NODES { Err(RecordFault::TooLarge.at(written)) } else { Ok(()) }
    }
}
