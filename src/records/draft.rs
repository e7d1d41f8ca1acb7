//! A record while it is being read. Every format builds its tree through this.

use super::error::{RecordError, RecordFault};
use super::info;
use super::notice::Notice;
use super::record::Record;
use super::rule::Settled;
use super::text::{harmless_name, push_line, without_controls};
use crate::error::Error;
use crate::game::{Game, GameState, Mark, Move, NodeId, Notes, Property, Setup, Step, Tree, TreeBuilder};

/// The most nodes in one game. A node takes about fifty times the memory of the shortest text for one.
const MAX_NODES: usize = 1_000_000;

pub(super) struct Draft {
    builder: TreeBuilder,
    nodes: usize,
    /// Game information, which goes to the root at the end.
    info: Notes,
    notices: Vec<Notice>,
    /// Those on the way to the current node.
    resumptions: Vec<Resumption>,
}

/// A set-up that lets a line go on after a foul, as it does in books and where nobody claimed the foul. It has the
/// same stones, and the formats' readers never see it: they step from the foul to the next move, and back.
struct Resumption {
    node: NodeId,
    /// The moves that came before it.
    ply: usize,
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
        let builder = TreeBuilder::new(setup)?;
        Ok(Self { builder, nodes: 1, info, notices: settled.notices, resumptions: Vec::new() })
    }

    /// The game at the current node.
    pub(super) fn game(&self) -> &Game {
        self.builder.game()
    }

    /// How many moves lead to the current node, as the record counts them.
    pub(super) fn ply(&self) -> usize {
        self.resumptions.last().map_or(0, |resumption| resumption.ply) + self.game().ply()
    }

    pub(super) fn node(&self) -> NodeId {
        self.builder.node()
    }

    /// The notes of the current node.
    pub(super) fn notes_mut(&mut self) -> &mut Notes {
        self.builder.notes_mut()
    }

    /// Adds a move whose side the record does not name. If the side to move can only pass, a stone is the other's.
    pub(super) fn play(&mut self, step: Result<Move, Error>, written: &str) -> Result<(), RecordError> {
        let (turn, is_stone) = (self.game().turn(), matches!(step, Ok(Move::Place(_))));
        self.play_as(if is_stone && self.game().must_pass() { turn.other() } else { turn }, step, written)
    }

    /// Adds a move, or says why that failed. `written` is the move as the record has it. A side that moves out of
    /// turn means that the other side passed.
    pub(super) fn play_as(
        &mut self,
        mover: Mark,
        step: Result<Move, Error>,
        written: &str,
    ) -> Result<(), RecordError> {
        let played = step.map_err(|refusal| self.refuse(RecordFault::of_move(&refusal), written))?;
        if self.game().turn() != mover {
            self.add_move(Move::Pass, written)?;
        }
        self.add_move(played, written)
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
        self.leave_resumption();
    }

    /// Steps back to a node on the way from the root to the current node.
    pub(super) fn back_to(&mut self, ancestor: NodeId) {
        while self.node() != ancestor {
            self.back();
        }
    }

    /// Steps forward to a child of the current node.
    pub(super) fn enter(&mut self, child: NodeId) {
        if let Some(between) = self.builder.tree().parent(child).filter(|&parent| parent != self.node()) {
            self.resumptions.push(Resumption { node: between, ply: self.ply() });
            self.builder.enter(between);
        }
        self.builder.enter(child);
    }

    /// Adds to the current node's comment.
    pub(super) fn comment(&mut self, text: &str) {
        if !text.is_empty() {
            push_line(&mut self.notes_mut().comment, &without_controls(text));
        }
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
        match self.notices.iter_mut().find(|notice| matches!(notice, Notice::SkippedLines { .. })) {
            Some(Notice::SkippedLines { count, .. }) => *count += 1,
            _ => self.notify(Notice::SkippedLines { count: 1, text: error.text, fault: error.fault }),
        }
        Ok(())
    }

    /// A fault in what would be the next move.
    pub(super) fn refuse(&self, fault: RecordFault, written: &str) -> RecordError {
        RecordError { move_number: Some(self.ply() + 1), ..fault.at(written) }
    }

    pub(super) fn finish(self) -> Record {
        let mut tree = self.builder.finish();
        if !self.info.properties.is_empty() {
            tree.notes_mut(Tree::ROOT).properties.splice(..0, self.info.properties);
        }
        Record { notices: self.notices, ..tree.into() }
    }

    fn add_move(&mut self, played: Move, written: &str) -> Result<(), RecordError> {
        self.count_node(written)?;
        let game = self.game();
        if game.state() != GameState::InProgress
            && let Some(foul) = game.foul()
        {
            if played.cell().is_some_and(|cell| game.cells()[cell].is_some()) {
                return Err(self.refuse(RecordFault::Taken, written));
            }
            self.resume_after_foul(foul.cell, written)?;
        }
        self.builder.play(played).map(drop).map_err(|refusal| {
            self.leave_resumption();
            self.refuse(RecordFault::of_move(&refusal), written)
        })
    }

    /// Ends the line with an empty node, and goes to the resumption beside that, which every later move shares.
    fn resume_after_foul(&mut self, cell: usize, written: &str) -> Result<(), RecordError> {
        if !self.notices.iter().any(|notice| matches!(notice, Notice::AfterFoul { .. })) {
            self.notify(Notice::AfterFoul { text: self.game().rules().name(cell) });
        }
        let (tree, setup, ply) = (self.builder.tree(), self.game().to_setup(), self.ply());
        match tree.children(self.node()).last() {
            Some(&known) if matches!(tree.step(known), Step::Setup(it) if **it == setup) => {
                self.builder.enter(known);
            }
            last => {
                if last.is_none() {
                    self.add_empty_node()?;
                    self.builder.back();
                }
                self.set_up(setup, written)?;
            }
        }
        self.resumptions.push(Resumption { node: self.node(), ply });
        Ok(())
    }

    fn leave_resumption(&mut self) {
        let node = self.node();
        if self.resumptions.pop_if(|resumption| resumption.node == node).is_some() {
            self.builder.back();
        }
    }

    fn count_node(&mut self, written: &str) -> Result<(), RecordError> {
        self.nodes += 1;
        if self.nodes > MAX_NODES { Err(RecordFault::TooLarge.at(written)) } else { Ok(()) }
    }
}
