//! What the engine can tell a player: values, hints and reviews.

mod analyser;
mod hint;
mod options;
mod position;
mod review;

pub use analyser::Analyser;
pub use hint::{Hint, Reason, hint};
pub use options::AnalysisOptions;
pub use position::{Analysis, analyse};
pub use review::{Mistake, Review, review};
