//! Proves, on the playing search's board, that the side to move cannot win in renju or caro.
//!
//! Under both rules a win must fill a window that is open now, so a defender who wins the Maker-Breaker game
//! stops it. The one doubt is whether Black's blocks will be legal. So each of White's sets leaves out the cells that
//! [could be forbidden](may_become_forbidden) while it is open, and Black blocks only sets that are open.

use super::vertex::Vertex;
use super::vertex_set::VertexSet;
use super::winning_sets::WinningSets;
use super::{pairing, potential};
use crate::engine::bits::set_bits;
use crate::engine::cell::Cell;
use crate::engine::patterns::Board;
use crate::game::{Direction, Rules};

/// Whether a pairing or the potential stops the side to move. Under other rules the solver has a search for it.
pub fn is_blockaded(board: &Board) -> bool {
    if board.rules().has_plain_threats() || board.turns_left() > Vertex::COUNT {
        return false;
    }
    let sets = winning_sets(board);
    potential::is_too_low(potential::of_sets(&sets)) || pairing::find(&sets, VertexSet::EMPTY).is_some()
}

/// Whether any play could forbid a cell to Black while White's window through it, in a direction, is still open.
///
/// An overline, a three and two fours on one line each need six points in a row that are not White's, and a four
/// needs five. The window has no black stone, so its own line adds nothing if the board ends where it does. Nor
/// does that line ever make a foul alone, which needs a black stone within two steps on both sides of the cell.
pub fn may_become_forbidden(
    rules: Rules,
    cell: usize,
    window: Direction,
    is_white: impl Fn(usize) -> bool,
) -> bool {
    let row_of = |direction, counts: &dyn Fn(usize) -> bool| {
        let ray = |sign: isize| {
            (1..=5).take_while(|steps| rules.step(cell, direction, sign * steps).is_some_and(counts)).count()
        };
        ray(-1) + 1 + ray(1)
    };
    let room = |direction| row_of(direction, &|point| !is_white(point));
    let others = Direction::ALL.map(|direction| if direction == window { 0 } else { room(direction) });
    let own_line_counts = room(window) >= 5 && row_of(window, &|_| true) > 5;
    others.iter().any(|&points| points > 5)
        || others.iter().filter(|&&points| points == 5).count() + usize::from(own_line_counts) > 1
}

/// Those of the side to move, without the cells on which its opponent cannot count.
fn winning_sets(board: &Board) -> WinningSets {
    let (rules, attacker) = (board.rules(), board.side_to_move());
    let is_white = |number| board.holds(attacker, Cell::from_number(rules, number));
    let is_doubtful = |cell: Cell, window: Direction| {
        rules.restricts(!attacker) && may_become_forbidden(rules, cell.number(rules), window, is_white)
    };
    let (mut vertices, mut cells) = ([Vertex::new(0); Cell::COUNT], Vec::new());
    board.for_each_empty(|cell| {
        vertices[cell.index()] = Vertex::new(cells.len());
        cells.push(cell);
    });
    let mut sets = Vec::new();
    for (&cell, direction) in cells.iter().flat_map(|cell| Direction::ALL.map(|direction| (cell, direction)))
    {
        let place = cell.place(direction);
        // Each window is taken at its first empty cell.
        for gap in board.gaps(cell, direction, attacker).filter(|gap| gap.trailing_zeros() as usize > place) {
            let lacking = set_bits(gap | 1 << place).map(|place| cell.at_place(direction, place));
            let blocks = lacking.filter(|&cell| !is_doubtful(cell, direction));
            sets.push(blocks.map(|cell| vertices[cell.index()]).collect::<VertexSet>());
        }
    }
    sets.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tests::endings::seeds;
    use crate::game::{Game, Mark, Setup, Window};
    use crate::random::Random;

    /// More marks only take room away, so a cell that is doubtful now was doubtful at every earlier time.
    #[test]
    fn every_forbidden_cell_in_an_open_window_is_doubted() {
        let mut checked = 0;
        for seed in seeds(12_000) {
            let rules = ["5x5x5r", "5x9x5r", "6x6x5r", "8x9x5r"][seed as usize % 4].parse().unwrap();
            let (mut setup, mut random) = (Setup::new(rules, Mark::X), Random::new(Some(seed)));
            for cell in 0..rules.cells() {
                setup.set(cell, [None, Some(Mark::X), Some(Mark::O)][random.below(8) as usize % 3]).unwrap();
            }
            let Ok(game) = Game::from_setup(setup) else { continue };
            for (cell, direction) in
                game.forbidden().into_iter().flat_map(|cell| Direction::ALL.map(|it| (cell, it)))
            {
                let mut windows = (-4..=0)
                    .filter_map(|steps| Window::new(rules, rules.step(cell, direction, steps)?, direction));
                if windows.any(|window| game.is_open(window, Mark::O)) {
                    let is_white = |point: usize| game.cells()[point] == Some(Mark::O);
                    assert!(may_become_forbidden(rules, cell, direction, is_white), "{}", game.position());
                    checked += 1;
                }
            }
        }
        println!("{checked} forbidden cells in open windows");
        assert!(checked > 500, "{checked}");
    }
}
