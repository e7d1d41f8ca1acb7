//! Adding, promoting and deleting lines, setting up positions, turning the board, and changing the rule.

use std::sync::Arc;

use super::replay::Replay;
use super::{Node, NodeId, Step, Tree, Visit};
use crate::error::Error;
use crate::game::{Game, Move, Setup, Side, Transform, Variant};

impl Tree {
    /// The node for a move after `id`. If the tree lacks it, it is added after the other continuations.
    /// Fails if the move is illegal.
    ///
    /// As in [`Game::play`](crate::Game::play), a pass that a stone forces follows at once. The node that is
    /// returned is then that of the pass.
    pub fn play(&mut self, id: NodeId, played: Move) -> Result<NodeId, Error> {
        self.with_forced_pass(id, played, Self::find_or_add)
    }

    /// Like [`play`](Self::play), but the main line never grows, so a move that is tried after the end of a record
    /// does not join the players' game. There an empty node is added first, to end the main line. That is
    /// ordinary SGF, so the difference survives saving.
    pub fn try_move(&mut self, id: NodeId, played: Move) -> Result<NodeId, Error> {
        self.with_forced_pass(id, played, Self::find_or_add_aside)
    }

    /// Tries a game's whole history from the root. A history has its forced passes, so none is added.
    pub(crate) fn try_line(&mut self, history: &[Move]) -> Result<(), Error> {
        history.iter().try_fold(Self::ROOT, |id, &played| self.find_or_add_aside(id, played)).map(drop)
    }

    /// Puts a position in place of the one at `id`, and returns its node. Fails if both sides have won in it, or
    /// if its rules differ.
    ///
    /// No move is ever lost. A set-up that nothing follows is changed where it stands. After any other node the
    /// set-up starts a side line, as with [`try_move`](Self::try_move).
    pub fn set_up(&mut self, id: NodeId, setup: Setup) -> Result<NodeId, Error> {
        self.check_rules_of(&setup)?;
        Game::from_setup(setup.clone())?;
        let step = Step::Setup(Arc::new(setup));
        if matches!(self.step(id), Step::Setup(_)) && self.children(id).is_empty() {
            self.node_mut(id).step = step;
            return Ok(id);
        }
        Ok(self.push_aside(id, step))
    }

    /// Makes the [line](Self::line) through a node the main line. The lines that it passes keep their order.
    pub fn promote(&mut self, id: NodeId) {
        let mut child = id;
        while let Some(parent) = self.parent(child) {
            if let Some(place @ 1..) = self.children(parent).iter().position(|&other| other == child) {
                let displaced = self.children(parent)[0];
                self.node_mut(parent).children[..=place].rotate_right(1);
                self.drop_if_end_marker(displaced);
            }
            child = parent;
        }
    }

    /// Removes a node and all that follows it. Fails for the root.
    ///
    /// A main line that is cut ends there. Only [`promote`](Self::promote) makes a side line the main line.
    pub fn delete(&mut self, id: NodeId) -> Result<(), Error> {
        let parent = self.parent(id).ok_or_else(|| Error::must_be("a node to delete", "after the root"))?;
        if self.continuation(Self::ROOT).any(|main| main == id) {
            self.push(parent, Step::None);
            self.node_mut(parent).children.rotate_right(1);
        }
        self.remove(id);
        if let &[only] = self.children(parent) {
            self.drop_if_end_marker(only);
        }
        Ok(())
    }

    /// The same tree under another rule, with the same node ids. Fails if a line is then illegal, as when it goes
    /// on after what that rule counts as a win.
    pub fn with_variant(&self, variant: Variant) -> Result<Self, Error> {
        let rules = self.rules.with_variant(variant)?;
        let (mut changed, mut replay) = (Self { rules, ..self.clone() }, Replay::default());
        for visit in self.walk() {
            match visit {
                Visit::Enter(id) => {
                    if matches!(self.step(id), Step::Setup(_))
                        && let Step::Setup(setup) = &mut changed.node_mut(id).step
                    {
                        Arc::make_mut(setup).rules = rules;
                    }
                    replay.enter(changed.step(id))?;
                }
                Visit::Leave(id) => replay.leave(changed.step(id)),
            }
        }
        Ok(changed)
    }

    /// The same tree on a board that is turned or mirrored, with the same node ids. Marks and labels go with their
    /// cells. [`Record::transform`](crate::Record::transform) moves SGF's arrows and areas too.
    #[must_use]
    pub fn transformed(&self, transform: Transform) -> Self {
        let image = |cell: &mut usize| *cell = transform.cell(self.rules, *cell);
        let moved = |mut node: Node| {
            match &mut node.step {
                Step::Move(_, Move::Place(cell)) => image(cell),
                Step::Setup(setup) => *setup = Arc::new(transform.setup(setup)),
                Step::Move(_, Move::Pass) | Step::None => {}
            }
            if let Some(notes) = &mut node.notes {
                notes.marks.iter_mut().for_each(|mark| image(&mut mark.cell));
                notes.labels.iter_mut().for_each(|label| image(&mut label.cell));
            }
            node
        };
        let nodes = self.nodes.iter().map(|node| node.clone().map(moved)).collect();
        Self { rules: transform.board(self.rules), nodes }
    }

    pub(super) fn check_rules_of(&self, setup: &Setup) -> Result<(), Error> {
        let are_same = setup.rules() == self.rules;
        if are_same { Ok(()) } else { Err(Error::must_be("a set-up's rules", "those of the tree")) }
    }

    fn with_forced_pass(
        &mut self,
        id: NodeId,
        played: Move,
        add: fn(&mut Self, NodeId, Move) -> Result<NodeId, Error>,
    ) -> Result<NodeId, Error> {
        let node = add(self, id, played)?;
        if played == Move::Pass || !self.rules.restricts(Side::First) || !self.game_at(node).must_pass() {
            return Ok(node);
        }
        // At the limit of passes the line stays as it is.
        Ok(add(self, node, Move::Pass).unwrap_or(node))
    }

    fn find_or_add(&mut self, id: NodeId, played: Move) -> Result<NodeId, Error> {
        if let Some(known) = self.find_move(id, played) {
            return Ok(known);
        }
        let step = self.legal_step(id, played)?;
        Ok(self.push(id, step))
    }

    fn find_or_add_aside(&mut self, id: NodeId, played: Move) -> Result<NodeId, Error> {
        if let Some(known) = self.find_move(id, played) {
            return Ok(known);
        }
        let step = self.legal_step(id, played)?;
        Ok(self.push_aside(id, step))
    }

    /// Adds a last child, and sees that the main line does not grow by it.
    fn push_aside(&mut self, id: NodeId, step: Step) -> NodeId {
        if id == self.end_of_main_line() {
            self.push(id, Step::None);
        }
        self.push(id, step)
    }

    /// The node that makes this move in the position at `id`. Empty nodes may stand in between.
    fn find_move(&self, id: NodeId, played: Move) -> Option<NodeId> {
        let mut pending: Vec<_> = self.children(id).iter().rev().collect();
        while let Some(&next) = pending.pop() {
            match self.step(next) {
                Step::Move(_, known) if *known == played => return Some(next),
                Step::None => pending.extend(self.children(next).iter().rev()),
                Step::Move(..) | Step::Setup(_) => {}
            }
        }
        None
    }

    fn legal_step(&self, id: NodeId, played: Move) -> Result<Step, Error> {
        let mut game = self.game_at(id);
        let mover = game.turn();
        game.make(played)?;
        Ok(Step::Move(mover, played))
    }

    /// Removes a node if it only marks the end of a line: it is empty, with no notes and no children.
    fn drop_if_end_marker(&mut self, id: NodeId) {
        if *self.step(id) == Step::None && self.notes(id).is_empty() && self.children(id).is_empty() {
            self.remove(id);
        }
    }

    fn remove(&mut self, id: NodeId) {
        if let Some(parent) = self.parent(id) {
            self.node_mut(parent).children.retain(|&child| child != id);
        }
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            pending.extend(self.children(id));
            self.nodes.set_mut(id.0, None);
        }
    }
}
