//! What the user should know about a game that was read.

use super::error::RecordFault;

/// A choice that the reader had to make, or a part of the record that it could not read. It displays as a
/// clause.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Notice {
    /// The record has no size, and no board was chosen.
    #[error("no size is given, so 15x15 is assumed")]
    AssumedSize,
    /// The record names no rule, and none was chosen.
    #[error("no rule is given, so freestyle is assumed")]
    AssumedRule,
    /// The record names a rule that this library lacks, so the game gets no verdicts.
    #[error("the rule \"{rule}\" is not supported, so the game is not judged")]
    OtherRule {
        /// The rule's name in the record, shortened if long.
        rule: String,
    },
    /// The record names renju or caro, but its winning line is not five, so the game gets no verdicts.
    #[error("the rule \"{rule}\" needs five in a row, so the game is not judged")]
    NeedsFive {
        /// The rule's name in the record, shortened if long.
        rule: String,
    },
    /// A stored tree has a line that its rule does not allow, so the game gets no verdicts.
    #[error("some line does not follow the rule \"{rule}\", so the game is not judged")]
    BrokenRule {
        /// The rule's name in the record, shortened if long.
        rule: String,
    },
    /// The record names a rule that could not be used, and is judged by the rule that the user chose.
    #[error("the game is judged by the chosen rule, in place of \"{rule}\"")]
    ReplacedRule {
        /// The rule's name in the record, shortened if long.
        rule: String,
    },
    /// Lines that might each have been a game make one legal game together, and were read as one.
    #[error("the lines are read as one game; put a line with # between them if they are separate games")]
    JoinedLines,
    /// A blank line ended the game, although the moves after it could have continued it.
    #[error("a blank line ends the game; remove it if the next line continues the game")]
    SplitLines,
    /// A line above the game names a cell, but was taken as a title because of its other words.
    #[error("\"{text}\" is read as a title, not as moves")]
    Title {
        /// The title, shortened if long.
        text: String,
    },
    /// A name, a comment or another text has bytes that are not valid in the encoding that was used.
    #[error("some text is not valid {encoding}, so the file is probably in another encoding")]
    Undecoded {
        /// The encoding that was used.
        encoding: String,
    },
    /// Moves follow a [foul](crate::Game::foul). Their line ends at the foul, and they are kept in a side line
    /// that starts from a set-up of the same stones.
    #[error("Black's {text} is forbidden and ends the game, so the moves after it are kept as a side line")]
    AfterFoul {
        /// The cell of the first such foul.
        text: String,
    },
    /// The record breaks off, and was read up to that point.
    #[error("the record is cut short, and is read up to the cut")]
    CutShort,
    /// A RenLib library points to lines that it does not have, as a saved branch does, and as a cut one may.
    #[error("the library lacks some of its lines: it is a branch of a larger one, or is cut short")]
    PartOfLibrary,
    /// Side lines have an illegal or unreadable move, and were read only up to it.
    #[error("\"{text}\" {fault}, so its side line stops there (side lines stopped: {count})")]
    SkippedLines {
        /// How many side lines were stopped.
        count: usize,
        /// The move that stopped the first of them, shortened if long.
        text: String,
        /// What is wrong with that move.
        fault: RecordFault,
    },
}

impl Notice {
    /// Whether some of the record's moves are missing from the game that was read.
    pub fn loses_moves(&self) -> bool {
        matches!(self, Self::CutShort | Self::SkippedLines { .. })
    }
}
