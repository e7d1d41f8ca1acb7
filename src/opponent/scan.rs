//! A player that counts the marks in each window and looks no further, with the blind spots of a person.

use super::nearby::{distance, near_latest_move};
use crate::game::{Direction, Game, Mark, Rules, Threat, Window};
use crate::random::Random;

/// It plays within so many cells of a mark, and with nothing in view, of the latest one.
const MAX_DISTANCE: usize = 2;
/// The weight of a window that is one mark short of a win.
const URGENT: u64 = u64::MAX;

/// How much of the board a player takes in.
#[derive(Clone, Copy)]
pub(super) struct Attention {
    /// It notices a window that holds this many marks, or is one short of a win.
    pub(super) min_marks: u8,
    /// The chance of each of the [`BlindSpots`] on a move.
    pub(super) lapse_percent: u8,
    /// Whether it looks at one side's lines only, by the toss of a coin. If not, it takes every win.
    pub(super) is_one_sided: bool,
}

/// What a player overlooks on one move.
struct BlindSpots {
    diagonals: bool,
    /// Windows with an empty cell between two marks.
    gaps: bool,
    /// Cells more than half a window from the last move.
    far_cells: bool,
    side: Option<Mark>,
}

impl BlindSpots {
    fn draw(attention: Attention, random: &mut Random) -> Self {
        let side = if random.below(2) == 0 { Mark::X } else { Mark::O };
        let mut lapses = || random.below(100) < attention.lapse_percent.into();
        Self {
            diagonals: lapses(),
            gaps: lapses(),
            far_cells: lapses(),
            side: attention.is_one_sided.then_some(side),
        }
    }
}

/// The cell that does the most for the windows that it notices. Ties go at random.
pub(super) fn scan(game: &Game, attention: Attention, random: &mut Random) -> Option<usize> {
    if !attention.is_one_sided
        && let Some(win) = game.winning_cells(game.turn()).next()
    {
        return Some(win);
    }
    let scores = score_cells(game, attention.min_marks.into(), &BlindSpots::draw(attention, random));
    let top = scores.iter().copied().max()?;
    if top == 0 {
        return near_latest_move(game, MAX_DISTANCE, random);
    }
    let best: Vec<usize> = (0..scores.len()).filter(|&cell| scores[cell] == top).collect();
    // In caro, of two wins that it has noticed, a mark on one may stop the other too.
    let threats = if top == URGENT { game.threats_by(game.turn().other()) } else { Vec::new() };
    Threat::answers(&threats).find(|cell| best.contains(cell)).or_else(|| random.pick(&best))
}

/// For each legal cell in view, the sum of the weights of the windows through it.
fn score_cells(game: &Game, min_marks: usize, blind: &BlindSpots) -> Vec<u64> {
    let rules = game.rules();
    let marks = game.cells_in_order();
    let in_view: Vec<bool> = (0..rules.cells()).map(|cell| is_in_view(rules, &marks, cell, blind)).collect();
    let mut scores = vec![0_u64; rules.cells()];
    for direction in Direction::ALL {
        if blind.diagonals && matches!(direction, Direction::DownRight | Direction::DownLeft) {
            continue;
        }
        for window in (0..rules.cells()).filter_map(|first| Window::new(rules, first, direction)) {
            let weight = weigh(game, window, min_marks, blind);
            for cell in window.cells().filter(|&cell| in_view[cell] && game.is_legal(cell)) {
                scores[cell] = scores[cell].saturating_add(weight);
            }
        }
    }
    scores
}

/// `marks` are the cells that are taken, with the latest last.
fn is_in_view(rules: Rules, marks: &[usize], cell: usize, blind: &BlindSpots) -> bool {
    let Some(&last) = marks.last() else { return true };
    let is_far = distance(rules, cell, last) > rules.to_win() / 2;
    !(blind.far_cells && is_far) && marks.iter().any(|&mark| distance(rules, cell, mark) <= MAX_DISTANCE)
}

/// What a mark in a window is worth, to build on it or to block it. It is nothing if the window goes unnoticed.
fn weigh(game: &Game, window: Window, min_marks: usize, blind: &BlindSpots) -> u64 {
    let owner = window.cells().find_map(|cell| game.cells()[cell]).unwrap_or(game.turn());
    let taken = window.cells().fold(0_u32, |bits, cell| bits << 1 | u32::from(game.cells()[cell].is_some()));
    let (marks, runs) = (taken.count_ones() as usize, (taken & !(taken << 1)).count_ones());
    if blind.side == Some(owner) || blind.gaps && runs > 1 || !game.is_open(window, owner) {
        0
    } else if marks + 1 == game.rules().to_win() {
        URGENT
    } else if marks >= min_marks {
        // Each mark counts fourfold, and its own window double, since it has the move.
        1 << (2 * marks + usize::from(owner == game.turn()))
    } else {
        0
    }
}
