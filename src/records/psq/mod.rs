//! Piskvork's `.psq`: a header, a line of `x,y,ms` for each move, counted from 1 at the top left, and then
//! perhaps two names, a code, and a number with a rule's name.

mod line;
mod reading;
mod writing;

pub(super) use reading::{first_game, read};
pub(super) use writing::{held_properties, holds_rule_name, write};

/// This product's own SGF property for the number before the rule's name. In Gomocup's files it is the winning
/// program's place in the pairing, which does not tell the winner's colour.
pub(super) const WINNER_NUMBER: &str = "WN";
