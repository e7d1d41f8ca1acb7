//! The rules: marks, boards, games and their text.

mod direction;
#[expect(clippy::module_inception, reason = "each type has a file of its own name")]
mod game;
mod mark;
mod notation;
mod rules;
mod state;
mod window;

pub(crate) use direction::{ByDirection, Direction};
pub use game::Game;
pub use mark::Mark;
pub(crate) use notation::number;
pub use rules::Rules;
pub use state::{GameState, Outcome};
pub(crate) use window::Window;
