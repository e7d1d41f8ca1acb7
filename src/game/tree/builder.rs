//! Builds a tree in the order in which a record lists its nodes.

use std::sync::Arc;

use super::replay::Replay;
use super::{NodeId, Notes, Step, Tree};
use crate::error::Error;
use crate::game::{Game, Move, Setup};

/// Builds a [`Tree`] depth first. Each new node follows the current one, and becomes current.
///
/// It keeps the game at the current node, so a node takes the same time at any depth. Unlike [`Tree::play`], it
/// adds a node even where a sibling has the same move, as a record may.
///
/// ```
/// use tic_tac_toe::{Mark, Rules, Setup, Tree, TreeBuilder};
///
/// let mut builder = TreeBuilder::new(Setup::new(Rules::default(), Mark::X))?;
/// builder.play(4.into())?;
/// builder.back();
/// builder.play(0.into())?;
/// assert_eq!(builder.finish().children(Tree::ROOT).len(), 2);
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Debug)]
pub struct TreeBuilder {
    tree: Tree,
    node: NodeId,
    replay: Replay,
}

impl TreeBuilder {
    /// Starts at the root. Fails if both sides have won in the set-up.
    pub fn new(setup: Setup) -> Result<Self, Error> {
        let (tree, mut replay) = (Tree::with_root(setup), Replay::default());
        replay.enter(tree.step(Tree::ROOT))?;
        Ok(Self { tree, node: Tree::ROOT, replay })
    }

    /// The current node.
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// The game at the current node.
    pub fn game(&self) -> &Game {
        &self.replay.game
    }

    /// The tree so far.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The notes of the current node.
    pub fn notes_mut(&mut self) -> &mut Notes {
        self.tree.notes_mut(self.node)
    }

    /// Adds a move for the side to move. Fails if it is illegal, unless as a [foul](Game::make_recorded).
    pub fn play(&mut self, played: Move) -> Result<NodeId, Error> {
        self.add(Step::Move(self.game().turn(), played))
    }

    /// Adds a node that replaces the position. Fails if both sides have won in it, or if its rules differ.
    pub fn set_up(&mut self, setup: Setup) -> Result<NodeId, Error> {
        self.tree.check_rules_of(&setup)?;
        self.add(Step::Setup(Arc::new(setup)))
    }

    /// Adds a node that changes nothing.
    pub fn add_empty(&mut self) -> NodeId {
        self.node = self.tree.push(self.node, Step::None);
        self.node
    }

    /// Makes the parent current, so that the next node starts a variation. At the root it does nothing.
    pub fn back(&mut self) {
        if let Some(parent) = self.tree.parent(self.node) {
            self.replay.leave(self.tree.step(self.node));
            self.node = parent;
        }
    }

    /// Makes a child of the current node current again.
    pub(crate) fn enter(&mut self, child: NodeId) {
        debug_assert_eq!(self.tree.parent(child), Some(self.node));
        self.replay.enter(self.tree.step(child)).expect("the step was legal when it was added");
        self.node = child;
    }

    /// The whole tree.
    pub fn finish(self) -> Tree {
        self.tree
    }

    fn add(&mut self, step: Step) -> Result<NodeId, Error> {
        self.replay.enter(&step)?;
        self.node = self.tree.push(self.node, step);
        Ok(self.node)
    }
}
