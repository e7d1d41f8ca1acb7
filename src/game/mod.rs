//! The model of a game: marks, rules, set-ups, moves, the tree of variations, and their text.

mod blocks;
mod direction;
mod fouls;
#[expect(clippy::module_inception, reason = "each type has a file of its own name")]
mod game;
mod lines;
mod mark;
mod moves;
mod notation;
pub(crate) mod renju;
mod rules;
mod run;
mod setup;
mod state;
mod transform;
mod tree;
mod window;

pub(crate) use blocks::Threat;
pub(crate) use direction::{ByDirection, Direction};
pub use fouls::Foul;
pub use game::Game;
pub use mark::Mark;
pub use moves::Move;
pub(crate) use notation::number;
pub use renju::FoulKind;
pub use rules::{Rules, Variant};
pub(crate) use run::{End, Run, Side};
pub use setup::Setup;
pub use state::{GameState, Outcome};
pub use transform::Transform;
pub use tree::{Label, Markup, NodeId, Notes, Property, Shape, Step, Tree, TreeBuilder, Visit};
pub(crate) use window::Window;
