//! A game with its variations and annotations.
//!
//! The nodes lie in one list and name each other by index, so nothing recurses on the depth of a tree, not even
//! dropping it. The list is a persistent vector, so a copy shares all that neither tree has changed since.

mod builder;
mod editing;
mod notes;
mod replay;
mod walk;

use std::iter::successors;
use std::sync::Arc;

pub use builder::TreeBuilder;
pub use notes::{Label, Markup, Notes, Property, Shape};
use rpds::VectorSync;
pub use walk::Visit;

use super::{Game, Mark, Move, Rules, Setup};
use crate::error::Error;

/// Names a node of one tree, and of that tree's copies. It stays valid until the node is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct NodeId(usize);

/// What a node does to the position of its parent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// The side to move plays a cell, or passes.
    Move(Mark, Move),
    /// The whole position is replaced. The root always has this step.
    Setup(Arc<Setup>),
    /// Nothing changes. The node holds notes, or marks the end of a line.
    None,
}

#[derive(Clone, Debug)]
struct Node {
    parent: Option<NodeId>,
    children: Vec<NodeId>,
    step: Step,
    /// Most nodes have none.
    notes: Option<Box<Notes>>,
}

/// A game with its variations. Every line in it is legal, or ends in a [foul](Game::foul). The *main line*
/// follows each node's first child.
///
/// Cloning takes constant time, so keeping a copy is the way to undo an edit. Two trees are equal if they have
/// the same lines in the same order, with the same notes. A method that is given a node panics unless the tree
/// [contains](Self::contains) it.
///
/// ```
/// use tic_tac_toe::{Game, Tree};
///
/// let mut tree = Tree::from("3x3x3:b2,b1".parse::<Game>()?);
/// let centre = tree.main_line()[1];
/// let corner = tree.play(centre, 0.into())?;
/// tree.notes_mut(corner).comment = "Only a corner holds.".into();
/// assert_eq!(tree.game().position(), "3x3x3:b2,b1");
///
/// tree.promote(corner);
/// assert_eq!(tree.game().position(), "3x3x3:b2,a1");
/// assert_eq!(tree.children(centre).len(), 2);
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    rules: Rules,
    /// A deleted node leaves `None`, so that the others keep their ids.
    nodes: VectorSync<Option<Node>>,
}

impl Tree {
    /// The node that holds the first set-up, and the facts of the game.
    pub const ROOT: NodeId = NodeId(0);

    /// A tree with no moves. Fails if both sides have won in the set-up.
    pub fn new(setup: Setup) -> Result<Self, Error> {
        Ok(TreeBuilder::new(setup)?.finish())
    }

    /// The board's size, and what wins on it.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whether the node is in this tree.
    pub fn contains(&self, id: NodeId) -> bool {
        self.nodes.get(id.0).is_some_and(Option::is_some)
    }

    /// What the node does to the position.
    pub fn step(&self, id: NodeId) -> &Step {
        &self.node(id).step
    }

    /// The node before this one. The root has none.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).parent
    }

    /// The nodes that can follow this one: the main continuation, and then the variations.
    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.node(id).children
    }

    /// The node's comment, marks, labels and other properties.
    pub fn notes(&self, id: NodeId) -> &Notes {
        self.node(id).notes.as_deref().unwrap_or(Notes::NONE)
    }

    /// The same, to change them.
    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        self.node_mut(id).notes.get_or_insert_default()
    }

    /// The nodes from the root to this one, and on through each first child to the end.
    pub fn line(&self, id: NodeId) -> Vec<NodeId> {
        let mut line: Vec<_> = self.ancestry(id).collect();
        line.reverse();
        line.extend(self.continuation(id).skip(1));
        line
    }

    /// The [line](Self::line) of the root.
    pub fn main_line(&self) -> Vec<NodeId> {
        self.line(Self::ROOT)
    }

    /// The game at a node. It starts from the latest set-up on the way there.
    pub fn game_at(&self, id: NodeId) -> Game {
        let mut moves = Vec::new();
        for step in self.ancestry(id).map(|id| self.step(id)) {
            match step {
                Step::Move(_, played) => moves.push(*played),
                Step::None => {}
                Step::Setup(setup) => {
                    let replayed = Game::from_setup(Setup::clone(setup)).and_then(|mut game| {
                        moves.iter().rev().try_for_each(|&played| game.make_recorded(played).map(drop))?;
                        Ok(game)
                    });
                    return replayed.expect("every line of a tree is legal");
                }
            }
        }
        unreachable!("the root is a set-up")
    }

    /// The game at the end of the main line.
    pub fn game(&self) -> Game {
        self.game_at(self.end_of_main_line())
    }

    fn with_root(setup: Setup) -> Self {
        let mut tree = Self { rules: setup.rules(), nodes: VectorSync::new_sync() };
        let step = Step::Setup(Arc::new(setup));
        tree.nodes.push_back_mut(Some(Node { parent: None, children: Vec::new(), step, notes: None }));
        tree
    }

    /// Adds a last child. The caller has checked that the step is legal.
    fn push(&mut self, parent: NodeId, step: Step) -> NodeId {
        let id = NodeId(self.nodes.len());
        self.node_mut(parent).children.push(id);
        self.nodes.push_back_mut(Some(Node {
            parent: Some(parent),
            children: Vec::new(),
            step,
            notes: None,
        }));
        id
    }

    /// The node, its parent, and so on up to the root.
    fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.parent(id))
    }

    /// The node, its first child, and so on down to a leaf.
    fn continuation(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.children(id).first().copied())
    }

    pub(crate) fn end_of_main_line(&self) -> NodeId {
        self.continuation(Self::ROOT).last().unwrap_or(Self::ROOT)
    }

    fn node(&self, id: NodeId) -> &Node {
        self.nodes.get(id.0).and_then(Option::as_ref).expect("the node is in the tree")
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        self.nodes.get_mut(id.0).and_then(Option::as_mut).expect("the node is in the tree")
    }
}

impl From<Game> for Tree {
    /// A tree whose only line is the game.
    fn from(game: Game) -> Self {
        let (mut tree, mut last) = (Self::with_root(game.setup()), Self::ROOT);
        for (ply, &played) in game.history().iter().enumerate() {
            last = tree.push(last, Step::Move(game.turn_at(ply), played));
        }
        tree
    }
}

impl From<usize> for NodeId {
    /// The id with this number, as it serialises. [`Tree::contains`] says whether it names a node.
    fn from(number: usize) -> Self {
        Self(number)
    }
}
