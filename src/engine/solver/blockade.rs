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
use crate::game::Direction;

/// Whether a pairing or the potential stops the side to move. Under other rules the solver has a search for it.
pub fn is_blockaded(board: &Board) -> bool {
    if board.rules().has_plain_threats() || board.turns_left() > Vertex::COUNT {
        return false;
    }
    let sets = winning_sets(board);
    potential::is_too_low(potential::of_sets(&sets)) || pairing::find(&sets, VertexSet::EMPTY).is_some()
}

/// Whether any play could forbid a cell to Black while White's window through it, in a direction, is still open.
/// `is_free` says whether Black holds or could take the point so many steps from the cell.
///
/// An overline, a three and two fours on one line each need six such points in a row, and a four needs five. The
/// window has no black stone, so its own line adds nothing unless it is longer. Even then it makes no foul alone,
/// which needs a black stone within two steps on both sides of the cell.
pub fn may_become_forbidden(window: Direction, is_free: impl Fn(Direction, isize) -> bool) -> bool {
    let room = |direction| {
        let ray = |sign: isize| (1..=5).take_while(|steps| is_free(direction, sign * steps)).count();
        ray(-1) + 1 + ray(1)
    };
    let others = Direction::ALL.into_iter().filter(|&direction| direction != window).map(room);
    let lines = others.clone().filter(|&points| points >= 5).count() + usize::from(room(window) > 5);
    lines > 1 || others.max() > Some(5)
}

/// Those of the side to move, without the cells on which its opponent cannot count.
fn winning_sets(board: &Board) -> WinningSets {
    let attacker = board.side_to_move();
    let is_doubtful = |cell: Cell, window: Direction| {
        board.rules().restricts(!attacker)
            && may_become_forbidden(window, |direction, steps| {
                board.is_free_for_black(cell, direction, steps)
            })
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
