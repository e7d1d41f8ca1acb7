//! Puzzles: a collection of proven ones, a player's own mistakes, and the judge of both.

mod collection;
mod daily;
mod judgement;
mod mistakes;
mod puzzle;
mod referee;
mod reviewed;
mod solution;

pub use collection::puzzles;
pub use daily::puzzle_of_the_day;
pub use judgement::{Judgement, judge_move};
pub use mistakes::{match_mistake_puzzles, mistake_puzzles};
pub use puzzle::{Goal, Puzzle, Theme};
pub use reviewed::review_puzzles;
pub use solution::solution;
