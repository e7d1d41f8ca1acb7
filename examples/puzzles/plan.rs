//! How many puzzles of each kind to find, and where.

use std::iter::repeat_n;

use tic_tac_toe::Theme;

/// Wins of this many moves or more are rare, and count as one kind.
const LONGEST_KIND: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// In so many moves.
    Win(usize),
    /// A defence against a line that is about to be completed.
    Block,
    /// Any other defence.
    Defence,
}

impl Kind {
    pub fn of_win(moves: usize) -> Self {
        Self::Win(moves.min(LONGEST_KIND))
    }
}

/// The puzzles to take from one series of games.
pub struct Batch {
    pub board: &'static str,
    /// Few marks are easy to take in, and keep the collection small.
    pub most_marks: usize,
    /// Whether the opponent must have a fork to play. That leaves the winner only forcing moves, so even a
    /// long win is soon proven to be the quickest.
    pub is_race: bool,
    /// What each of its wins must turn on.
    pub theme: Option<Theme>,
    /// The wins in one move, in two, and so on.
    wins: &'static [usize],
    blocks: usize,
    defences: usize,
}

pub const PLAN: &[Batch] = &[
    Batch { blocks: 3, defences: 6, ..Batch::of_wins("3x3x3", 6, &[8, 10, 5]) },
    Batch { blocks: 1, defences: 15, ..Batch::of_wins("5x5x4", 10, &[5, 10, 13, 9]) },
    Batch { defences: 13, ..Batch::of_wins("6x6x4", 10, &[2, 8, 12, 12, 7, 5]) },
    Batch { defences: 10, ..Batch::of_wins("9x9x5", 14, &[3, 6, 9, 10, 7, 5]) },
    Batch { defences: 14, ..Batch::of_wins("15x15x5", 14, &[2, 7, 13, 16, 14, 12, 4]) },
    Batch { is_race: true, ..Batch::of_wins("15x15x5", 22, &[0, 0, 0, 0, 2, 2, 24, 14]) },
    Batch { theme: Some(Theme::ForbiddenBlock), ..Batch::of_wins("15x15x5r", 25, &[0, 5, 6, 5, 4, 2]) },
    Batch { theme: Some(Theme::AvoidFoul), ..Batch::of_wins("15x15x5r", 24, &[0, 2, 4, 4, 4, 2]) },
];

impl Batch {
    const fn of_wins(board: &'static str, most_marks: usize, wins: &'static [usize]) -> Self {
        Self { board, most_marks, is_race: false, theme: None, wins, blocks: 0, defences: 0 }
    }

    /// The kind of each of its puzzles.
    pub fn wanted(&self) -> Vec<Kind> {
        let wins = (1..).map(Kind::Win).zip(self.wins.iter().copied());
        let counts = wins.chain([(Kind::Block, self.blocks), (Kind::Defence, self.defences)]);
        counts.flat_map(|(kind, count)| repeat_n(kind, count)).collect()
    }
}
