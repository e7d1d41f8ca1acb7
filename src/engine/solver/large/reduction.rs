//! Brings a position within the [proof search](crate::engine::solver::proof_search)'s reach, by a partial
//! pairing.
//!
//! The defender pairs off two cells, which deals with the sets that contain both. In any other set they count
//! as the attacker's. Sound: that only helps the attacker, so a defence of what is left is a defence of the
//! whole. The pairs are chosen greedily, to add the least potential.
//!
//! Under a monotone rule the defender keeps its own sets among the cells that are left, since its threats
//! shorten a proof many times over. Under the exact rule an answer on a pair might spoil one, so it has none.

use super::lines::{Line, Lines, Places, neighbours};
use crate::engine::bits::set_bits;
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;
use crate::engine::solver::hypergraph::Hypergraph;
use crate::engine::solver::potential;
use crate::engine::solver::vertex::Vertex;
use crate::engine::solver::vertex_set::VertexSet;
use crate::engine::solver::winning_sets::WinningSets;
use crate::game::{Direction, Game};

/// With more cells than this, too much would have to be given away.
const MOST_CELLS: usize = 3 * Vertex::COUNT;

/// Whether the sets are few and weak enough to be worth reducing.
pub fn may_apply(lines: &Lines) -> bool {
    lines.potential() <= potential::HARD && lines.live_cells() <= MOST_CELLS
}

/// What is left of `lines`, the sets of the side to move, unless it would not be worth a search.
pub fn reduce(game: &Game, mut lines: Lines, budget: &mut Budget) -> Option<Hypergraph> {
    while may_apply(&lines) && !budget.is_exhausted() {
        if lines.sets().any(|(_, set)| set.count_ones() < 2) {
            // The attacker would win at once.
            break;
        } else if lines.live_cells() <= Vertex::COUNT {
            return Some(to_hypergraph(game, &lines));
        }
        let (line, pair) = cheapest_pair(&lines)?;
        pair_off(&mut lines, line, pair);
    }
    None
}

/// Of the pairs of neighbours among a line's live cells, the line and the places of the best.
fn cheapest_pair(lines: &Lines) -> Option<(usize, Places)> {
    let (by_cell, mut cheapest) = (lines.potential_by_cell(), None);
    for (index, line) in lines.0.iter().enumerate() {
        for [first, second] in neighbours(line.live()) {
            let pair = 1 << first | 1 << second;
            let covered = line.sets.iter().filter(|&&set| pair & !set == 0);
            let covered: u32 = covered.map(|set| potential::of_size(set.count_ones())).sum();
            let touched: u32 = line.cells(pair).map(|cell| by_cell[cell.index()]).sum();
            // A set with one of the cells doubles. One with both goes, and was counted twice.
            let cost = touched as i32 - 3 * covered as i32;
            if covered > 0 && cheapest.is_none_or(|(least, _, _)| cost < least) {
                cheapest = Some((cost, index, pair));
            }
        }
    }
    cheapest.map(|(_, line, pair)| (line, pair))
}

fn pair_off(lines: &mut Lines, line: usize, pair: Places) {
    lines.0[line].sets.retain(|set| pair & !set != 0);
    for place in set_bits(pair) {
        let cell = lines.0[line].cell(place);
        for direction in Direction::ALL {
            let sets = &mut lines.0[Lines::index(cell, direction)].sets;
            sets.iter_mut().for_each(|set| *set &= !(1 << cell.place(direction)));
        }
    }
}

fn to_hypergraph(game: &Game, lines: &Lines) -> Hypergraph {
    let (mut vertices, mut count) = ([None; Cell::COUNT], 0);
    for cell in lines.sets().flat_map(|(line, set)| line.cells(set)) {
        if vertices[cell.index()].is_none() {
            (vertices[cell.index()], count) = (Some(Vertex::new(count)), count + 1);
        }
    }
    let sets_within = |lines: &Lines| -> WinningSets {
        let as_vertices = |(line, set): (&Line, _)| {
            line.cells(set).map(|cell| vertices[cell.index()]).collect::<Option<VertexSet>>()
        };
        lines.sets().filter_map(as_vertices).collect()
    };
    let defender = Lines::new(game, game.turn().other()).filter(|_| game.rules().is_monotone());
    Hypergraph::monotone(sets_within(lines), defender.as_ref().map(sets_within).unwrap_or_default())
}
