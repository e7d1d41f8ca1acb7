//! A game with its review, and with all that is known of how it was played.

use tic_tac_toe::{Mark, Match, Record, Review};

#[derive(Clone, Copy)]
pub struct Reviewed<'a> {
    /// The game and its opening.
    pub contest: &'a Match,
    /// The players, the times and the result.
    pub record: &'a Record,
    /// Whether the record came from a file. If not, it was made from `contest`.
    pub is_from_file: bool,
    pub review: &'a Review,
    /// The side of the player who was asked for.
    pub side: Option<Mark>,
}
