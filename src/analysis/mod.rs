//! What the engine can tell a player: values, hints and reviews.

mod advice;
mod allowance;
mod analyser;
mod best_moves;
mod certificate;
mod estimate;
mod explanation;
mod hint;
mod knowledge;
mod options;
mod pairing;
mod position;
mod review;
mod thinking_on;
mod threats;
pub(crate) mod wdl;

pub use analyser::Analyser;
pub use best_moves::BestMoves;
pub use certificate::{Certificate, CertifyOptions, CertifyProgress, certify};
pub use estimate::{Estimate, Lean};
pub use explanation::Explanation;
pub use hint::{Hint, Reason, hint};
pub use knowledge::{Assessment, Correction, Knowledge};
pub use options::AnalysisOptions;
pub use pairing::{Pairing, pairing};
pub use position::{Analysis, analyse};
pub use review::{
    ChoiceReview, ChoiceVerdict, Mistake, MistakeKind, Remark, RemarkKind, Review, ReviewOptions, review,
};
pub use thinking_on::Until;
pub use threats::{ForbiddenBlock, Threats, threats};
