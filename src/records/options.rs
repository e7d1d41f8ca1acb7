//! The user's choices for what a record leaves open.

use super::encoding::Encoding;
use crate::game::{Rules, Variant};

/// How to read records. The default chooses nothing, and an `Option<Rules>` converts to a choice of board.
///
/// ```
/// use tic_tac_toe::{ReadOptions, Variant, read_records};
///
/// let mut options = ReadOptions::default();
/// options.rule = Some(Variant::Exact);
/// let record = read_records("(;SZ[15]RU[Pente];B[hh])", options)?.next().unwrap().unwrap();
/// assert_eq!(record.game().position(), "15x15x5e:h8");
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The size of games that give no size, and the rule of games that name no rule.
    pub board: Option<Rules>,
    /// The rule of games that name no rule, or one that this library lacks. It outranks the board's rule, and a
    /// rule that only a title names.
    pub rule: Option<Variant>,
    /// The encoding of bytes that have no byte-order mark. It outranks SGF's `CA`.
    pub encoding: Option<Encoding>,
}

impl From<Option<Rules>> for ReadOptions {
    fn from(board: Option<Rules>) -> Self {
        Self { board, ..Self::default() }
    }
}
