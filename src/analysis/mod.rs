//! What the engine can tell a player: values, hints and reviews.

mod hint;
mod position;
mod review;

pub use hint::{Hint, Reason, hint};
pub use position::{Analysis, AnalysisOptions, analyse};
pub use review::{Mistake, Review, review};
