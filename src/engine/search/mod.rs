//! The playing search, for positions that are too large to solve.

mod alpha_beta;
pub mod best_line;
mod correction;
mod deepening;
mod direct_attack;
mod entry;
mod evaluator;
mod helpers;
mod history;
mod long_vcf;
mod mate_entry;
mod mate_line;
mod mate_search;
mod move_loop;
pub mod move_picker;
mod policy;
mod prover;
mod pruning;
mod purpose;
mod root_moves;
pub mod score;
mod searcher;
mod simulation;
mod surprisal;
mod variation;
mod vcf;

pub use mate_line::{Distance, SHORT_WIN};
pub use mate_search::MateSearch;
pub use purpose::Purpose;
pub use searcher::Searcher;
pub use surprisal::RatedMove;
