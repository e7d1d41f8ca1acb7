//! Tic-tac-toe on any board from 1×1 to 26×26: the rules, a computer opponent, a coach, puzzles, game
//! records and dice.
//!
//! ```
//! use tic_tac_toe::{Game, GameState, Level, Opponent};
//!
//! let mut game = Game::default();
//! let mut opponent = Opponent::new(Level::Best);
//! while game.state() == GameState::InProgress {
//!     game.play(opponent.choose(&game)?)?;
//! }
//! assert_eq!(game.state(), GameState::Draw);
//! # Ok::<(), tic_tac_toe::Error>(())
//! ```
//!
//! Cells count from 0 in reading order, and so do rows and columns.

mod analysis;
mod contest;
mod diagram;
mod dice;
mod engine;
mod error;
mod game;
mod link;
mod opponent;
mod printable;
mod puzzles;
mod random;
mod records;
mod score;
mod summary;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(feature = "training")]
#[doc(hidden)]
pub use analysis::wdl::WdlModel;
pub use analysis::{
    Analyser, Analysis, AnalysisOptions, Assessment, BestMoves, ChoiceReview, ChoiceVerdict, Correction,
    Estimate, Explanation, ForbiddenBlock, Hint, Knowledge, Lean, Mistake, MistakeKind, Pairing, Reason,
    Remark, RemarkKind, Review, ReviewOptions, Threats, Until, analyse, hint, pairing, review, threats,
};
pub use analysis::{Certificate, CertifyOptions, CertifyProgress, certify};
pub use contest::{Action, Choice, Clock, Ending, Match, Opening, Seat, Stage, TimeControl};
pub use diagram::{DiagramOptions, diagram};
pub use dice::{Bin, Dice, Experiment, Throw, Toss, Totals};
#[cfg(feature = "training")]
#[doc(hidden)]
pub use engine::training;
pub use engine::{DEFAULT_TIME, Limits, MAX_THREADS, MAX_TIME, Progress, SearchResult, Value};
pub use error::{CertificateFault, Error, PositionFault};
pub use game::{
    Foul, FoulKind, Game, GameState, Label, Mark, Markup, Move, NodeId, Notes, Outcome, Property, Rules,
    Setup, Shape, Step, Transform, Tree, TreeBuilder, Variant, Visit,
};
pub use link::Link;
pub use opponent::{Level, Opponent, ladder, share_of_clock};
pub use printable::printable;
pub use puzzles::{
    Goal, Judgement, Puzzle, Theme, judge_move, match_mistake_puzzles, mistake_puzzles, puzzle_of_the_day,
    puzzles, review_puzzles, solution,
};
pub use records::{
    Encoding, GameResult, Loss, MAX_RECORD_BYTES, MoveTextSeparator, Notice, ReadOptions, Record,
    RecordError, RecordFault, RecordFormat, Records, WinReason, read_record_bytes, read_records,
    record_losses, write_record,
};
pub use score::Score;
pub use summary::{
    Certainty, DecidedBy, DecidingMove, GameSummary, MistakeCount, MistakeTheme, Player, PlayerError,
    PlayerResult, ResultCounts, SummaryTotals, find_player, players, side_of,
};

/// The manual's Rust examples run as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/library.md")]
#[doc = include_str!("../docs/diagrams.md")]
struct Manual;
