//! What a move stops, and what it threatens. It takes no search.

use crate::game::{Direction, FoulKind, Game, Mark, Move, Threat, Window};

/// What the last move of a game stopped, and what it threatens.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Threats {
    /// It stopped a line that the opponent would have completed: on the winning cell, or in caro at the far end.
    pub blocks: bool,
    /// The opponent had a fork to play, and now has none.
    pub stops_fork: bool,
    /// If it made a threat to win at once, every cell on which its side would.
    pub wins: Vec<usize>,
    /// No one mark stops all of `wins`. That is so of any two, except in caro.
    pub is_fork: bool,
    /// One mark would stop `wins`, but renju forbids it to Black, who is to move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forbidden_block: Option<ForbiddenBlock>,
    /// If it made no threat to win at once, the cells on which it has given its side a legal fork to play.
    pub forks: Vec<usize>,
    /// In five in a row, one of those forks would be a four with both ends free. The move made an open three.
    pub open_three: bool,
}

/// The one cell that stops White's four, where renju forbids it to Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[non_exhaustive]
pub struct ForbiddenBlock {
    /// The cell, on which White goes on to win.
    pub cell: usize,
    /// What a black stone there would be.
    pub kind: FoulKind,
}

impl ForbiddenBlock {
    /// The block that the side to move needs and may not play.
    pub(super) fn facing(game: &Game) -> Option<Self> {
        let cell = Threat::answers(&game.threats_by(game.turn().other())).next()?;
        Some(Self { cell, kind: game.foul_at(cell)?.kind })
    }

    /// The block that the loser may not play on its last turn of a line that ends in a win.
    pub(super) fn at_end_of(game: &Game, line: &[usize]) -> Option<Self> {
        let end = game.after_line(line);
        end.state().winner()?;
        let last_turn = end.ply().checked_sub(2).filter(|&ply| ply >= game.ply())?;
        Self::facing(&end.rewound(last_turn)).filter(|block| line.last() == Some(&block.cell))
    }
}

/// What the last move stopped, and what it threatens. There is nothing to tell before the first move, after
/// a pass, after the end, or under an unknown rule.
///
/// ```
/// use tic_tac_toe::threats;
///
/// // X's c1 blocks the column, and threatens both b1 and a3.
/// let threats = threats(&"3x3x3:b2,c2,a1,c3,c1".parse()?);
/// assert_eq!((threats.blocks, threats.wins, threats.is_fork), (true, vec![1, 6], true));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn threats(game: &Game) -> Threats {
    let (true, Some(&Move::Place(played))) = (game.is_searchable(), game.history().last()) else {
        return Threats::default();
    };
    let before = game.rewound(game.ply() - 1);
    let (mover, opponent) = (before.turn(), game.turn());
    let stopped = Threats {
        blocks: before.is_block(played),
        stops_fork: !fork_cells(&before, opponent).is_empty() && fork_cells(game, opponent).is_empty(),
        ..Threats::default()
    };

    let wins: Vec<usize> = game.winning_cells(mover).collect();
    let known_wins: Vec<usize> = before.winning_cells(mover).collect();
    // Counting them would not do: under the exact rule a move can spoil one win as it threatens another.
    if wins.iter().any(|win| !known_wins.contains(win)) {
        let is_fork = Threat::is_fork(&game.threats_by(mover));
        return Threats { wins, is_fork, forbidden_block: ForbiddenBlock::facing(game), ..stopped };
    }
    let (known, mut forks) = (fork_cells(&before, mover), fork_cells(game, mover));
    forks.retain(|cell| !known.contains(cell));
    Threats { open_three: makes_open_four(game, mover, &forks), forks, ..stopped }
}

/// Whether a mark on one of `cells` would win at both ends of one row of four, so that no one mark stops both.
fn makes_open_four(game: &Game, mark: Mark, cells: &[usize]) -> bool {
    const FIVE: usize = 5;
    let rules = game.rules();
    if rules.to_win() != FIVE || cells.is_empty() {
        return false;
    }
    let are_open_ends = |one: Threat, other: Threat| {
        let ((row, column), (other_row, other_column)) =
            (rules.row_and_column(one.win), rules.row_and_column(other.win));
        matches!((row.abs_diff(other_row), column.abs_diff(other_column)), (0 | FIVE, FIVE) | (FIVE, 0))
            && Threat::is_fork(&[one, other])
    };
    let made = threats_by_cell(game, mark);
    let is_open_four =
        |made: &[Threat]| made.iter().any(|&one| made.iter().any(|&it| are_open_ends(one, it)));
    cells.iter().any(|&cell| is_open_four(&made[cell]))
}

/// For each cell, the threats that `mark` would make there.
fn threats_by_cell(game: &Game, mark: Mark) -> Vec<Vec<Threat>> {
    let rules = game.rules();
    // In an open window with two empty cells, a mark on either threatens to win on the other. That holds
    // under every rule, since a window is open only if the run that fills it wins.
    let mut made = vec![Vec::new(); rules.cells()];
    for first in 0..rules.cells() {
        let windows = Direction::ALL.into_iter().filter_map(|direction| Window::new(rules, first, direction));
        for window in windows.filter(|&window| game.is_open(window, mark)) {
            let mut empty = window.cells().filter(|&cell| game.cells()[cell].is_none());
            if let [Some(one), Some(other), None] = [empty.next(), empty.next(), empty.next()] {
                made[one].push(game.threat_in(window, other, mark));
                made[other].push(game.threat_in(window, one, mark));
            }
        }
    }
    made
}

/// The cells on which `mark` may make threats that no one mark stops, lowest first. One that wins outright ends
/// the game, and so is no fork.
pub(super) fn fork_cells(game: &Game, mark: Mark) -> Vec<usize> {
    let made = threats_by_cell(game, mark);
    let is_fork = |&cell: &usize| {
        Threat::is_fork(&made[cell]) && !game.wins_at(cell, mark) && game.foul_by(mark, cell).is_none()
    };
    (0..made.len()).filter(is_fork).collect()
}
