//! The rules: marks, boards, games and their text.

mod history;
mod mark;
mod notation;
mod rules;
mod state;

pub use history::Game;
pub use mark::Mark;
pub(crate) use rules::DIRECTIONS;
pub use rules::Rules;
pub use state::{GameState, Outcome};
