//! What a move stops, and what it threatens. It takes no search.

use crate::game::{Direction, Game, Mark, Move, Window};

/// What the last move of a game stopped, and what it threatens.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Threats {
    /// It took a cell on which the opponent would have completed a line.
    pub blocks: bool,
    /// The opponent had a fork to play, and now has none.
    pub stops_fork: bool,
    /// If it made a threat to win at once, every cell on which its side would. Two or more are a fork.
    pub wins: Vec<usize>,
    /// Otherwise, the cells on which it has given its side a fork to play.
    pub forks: Vec<usize>,
    /// In five in a row, one of those forks would be a four with both ends free. The move made an open three.
    pub open_three: bool,
}

/// What the last move stopped, and what it threatens. There is nothing to tell before the first move, after
/// a pass, after the end, or under an unknown rule.
///
/// ```
/// use tic_tac_toe::threats;
///
/// // X's c1 blocks the column, and threatens both b1 and a3.
/// let threats = threats(&"3x3x3:b2,c2,a1,c3,c1".parse()?);
/// assert_eq!((threats.blocks, threats.wins), (true, vec![1, 6]));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn threats(game: &Game) -> Threats {
    let (true, Some(&Move::Place(played))) = (game.is_searchable(), game.history().last()) else {
        return Threats::default();
    };
    let before = game.rewound(game.ply() - 1);
    let (mover, opponent) = (before.turn(), game.turn());

    let mut wins: Vec<usize> = game.winning_cells(mover).collect();
    let mut forks = Vec::new();
    let known_wins: Vec<usize> = before.winning_cells(mover).collect();
    // Counting them would not do: under the exact rule a move can spoil one win as it threatens another.
    if wins.iter().all(|win| known_wins.contains(win)) {
        wins.clear();
        let known = fork_cells(&before, mover);
        forks.extend(fork_cells(game, mover).into_iter().filter(|cell| !known.contains(cell)));
    }
    Threats {
        blocks: before.winning_cells(opponent).any(|cell| cell == played),
        stops_fork: !fork_cells(&before, opponent).is_empty() && fork_cells(game, opponent).is_empty(),
        open_three: makes_open_four(game, mover, &forks),
        wins,
        forks,
    }
}

/// Whether a mark on one of `cells` would win at both ends of one row of four.
fn makes_open_four(game: &Game, mark: Mark, cells: &[usize]) -> bool {
    const FIVE: usize = 5;
    let rules = game.rules();
    if rules.to_win() != FIVE || cells.is_empty() {
        return false;
    }
    let are_ends = |one, other| {
        let ((row, column), (other_row, other_column)) =
            (rules.row_and_column(one), rules.row_and_column(other));
        matches!((row.abs_diff(other_row), column.abs_diff(other_column)), (0 | FIVE, FIVE) | (FIVE, 0))
    };
    let threats = threat_pairs(game, mark);
    let wins_after = |cell| threats.iter().filter(move |&&(played, _)| played == cell).map(|&(_, win)| win);
    cells.iter().any(|&cell| wins_after(cell).any(|one| wins_after(cell).any(|it| are_ends(one, it))))
}

/// Each cell on which `mark` would make a threat, with the cell on which it would then win.
fn threat_pairs(game: &Game, mark: Mark) -> Vec<(usize, usize)> {
    let rules = game.rules();
    // In an open window with two empty cells, a mark on either threatens to win on the other. That holds
    // under the exact rule too, where a window with its owner's mark just past an end is not open.
    let mut threats = Vec::new();
    for first in 0..rules.cells() {
        let windows = Direction::ALL.into_iter().filter_map(|direction| Window::new(rules, first, direction));
        for window in windows.filter(|&window| game.is_open(window, mark)) {
            let mut empty = window.cells().filter(|&cell| game.cells()[cell].is_none());
            if let [Some(one), Some(other), None] = [empty.next(), empty.next(), empty.next()] {
                threats.extend([(one, other), (other, one)]);
            }
        }
    }
    threats
}

/// The cells on which `mark` may make two threats to win, lowest first. One that wins outright ends
/// the game, and so is no fork.
pub(super) fn fork_cells(game: &Game, mark: Mark) -> Vec<usize> {
    let threats = threat_pairs(game, mark);
    let is_fork = |&cell: &usize| {
        let mut wins = threats.iter().filter(|&&(played, _)| played == cell).map(|&(_, win)| win);
        wins.next().is_some_and(|first| wins.any(|win| win != first))
    };
    game.cells_allowed_to(mark).filter(is_fork).filter(|&cell| !game.wins_at(cell, mark)).collect()
}
