//! Looks for a [pairing strategy](crate::engine::solver::pairing) on a large board, by local search.
//!
//! Each step takes a set that has no pair, and pairs two neighbours in it, breaking up any pairs that they were
//! in. It picks the two that cover the most *weight* and uncover the least. A set gains weight each time that
//! it is found uncovered, which leads the search out of local minima, as in the breakout method for SAT.
//! Sound: it succeeds only when every set has a pair, and no cell is ever in two.

use super::lines::{Lines, Places, neighbours};
use crate::engine::bits::splitmix64;
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::cell::Cell;

/// It gives up after so many steps for each set, with no new low in the number that are uncovered.
const PATIENCE: usize = 40;

/// Two cells of one line.
#[derive(Clone, Copy)]
struct Pair {
    cells: [Cell; 2],
    line: u16,
    places: Places,
}

impl Pair {
    fn covers(self, set: Places) -> bool {
        self.places & !set == 0
    }
}

/// Each cell's pair, by its index. A pair with a mark on it is in no set, and does no harm.
#[derive(Clone, Default)]
pub struct Pairing(Vec<Option<Pair>>);

impl Pairing {
    pub fn partner(&self, cell: Cell) -> Option<Cell> {
        (*self.0.get(cell.index())?)?.cells.into_iter().find(|&other| other != cell)
    }

    /// Each pair once, although both of its cells have it.
    fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.0
            .iter()
            .enumerate()
            .filter_map(|(index, pair)| pair.filter(|pair| pair.cells[0].index() == index))
    }

    /// The pairs that lie in some set.
    pub fn pairs_in(&self, lines: &Lines) -> Vec<[Cell; 2]> {
        let is_needed =
            |pair: &Pair| lines.0[usize::from(pair.line)].sets.iter().any(|&set| pair.covers(set));
        self.pairs().filter(is_needed).map(|pair| pair.cells).collect()
    }

    /// Changes pairs until each of the sets has one, and says whether it could. If not, nothing changes.
    /// One position's pairing needs few steps to serve the next.
    pub fn adapt_to(&mut self, lines: &Lines, budget: &mut Budget) -> Result<bool, Exhausted> {
        if !has_room(lines) {
            return Ok(false);
        }
        let mut search = LocalSearch::new(lines, self);
        let patience = PATIENCE * lines.sets().count();
        let (mut fewest, mut last_step) = (usize::MAX, 0);
        for step in 0.. {
            if search.uncovered.is_empty() {
                *self = Self(search.pairs);
                return Ok(true);
            } else if search.uncovered.len() < fewest {
                (fewest, last_step) = (search.uncovered.len(), step + patience);
            } else if step > last_step {
                break;
            }
            budget.count_node()?;
            search.step(splitmix64(step as u64));
        }
        Ok(false)
    }
}

/// Whether there are cells enough for the pairs that each line would need if it crossed no other.
fn has_room(lines: &Lines) -> bool {
    let mut pairs = 0;
    for line in &lines.0 {
        // The last two cells of the first set that is uncovered reach the furthest.
        let mut pair = Places::MAX;
        for &set in &line.sets {
            if set.count_ones() < 2 {
                return false;
            } else if pair & !set != 0 {
                let last = 1 << set.ilog2();
                (pair, pairs) = (last | 1 << (set ^ last).ilog2(), pairs + 1);
            }
        }
    }
    2 * pairs <= lines.live_cells()
}

#[derive(Clone, Copy)]
struct WeightedSet {
    places: Places,
    weight: i32,
    /// How many pairs it contains.
    pairs: u32,
}

struct LocalSearch<'a> {
    lines: &'a Lines,
    /// The sets of each line.
    sets: Vec<Vec<WeightedSet>>,
    pairs: Vec<Option<Pair>>,
    /// The sets with no pair: the index of each one's line, and its own there.
    uncovered: Vec<(usize, usize)>,
}

impl<'a> LocalSearch<'a> {
    fn new(lines: &'a Lines, start: &Pairing) -> Self {
        let mut search =
            Self { lines, sets: Vec::new(), pairs: vec![None; Cell::COUNT], uncovered: Vec::new() };
        for line in &lines.0 {
            search
                .sets
                .push(line.sets.iter().map(|&places| WeightedSet { places, weight: 1, pairs: 0 }).collect());
        }
        start.pairs().for_each(|pair| search.add(pair));
        for (line, sets) in search.sets.iter().enumerate() {
            search
                .uncovered
                .extend((0..sets.len()).filter(|&set| sets[set].pairs == 0).map(|set| (line, set)));
        }
        search
    }

    /// It pairs two cells even if that loses weight. Only such steps get it through a tight board.
    fn step(&mut self, random: u64) {
        let (line, set) = self.uncovered[(random % self.uncovered.len() as u64) as usize];
        let set = &mut self.sets[line][set];
        set.weight += 1;
        let (places, cell) = (set.places, |place| self.lines.0[line].cell(place));
        let loss = |place| {
            let old = self.pairs[cell(place).index()];
            old.map_or(0, |old| self.weight(old.line.into(), old.places, 1))
        };
        let merit = |&[first, second]: &[usize; 2]| {
            let gain = self.weight(line, 1 << first | 1 << second, 0) - loss(first) - loss(second);
            (gain, splitmix64(random ^ first as u64))
        };
        let [first, second] = neighbours(places).max_by_key(merit).expect("there is room for a pair");
        let cells = [cell(first), cell(second)];
        cells.into_iter().for_each(|cell| self.unpair(cell));
        self.add(Pair { cells, line: line as u16, places: 1 << first | 1 << second });
    }

    /// The weight of a line's sets that contain these places and have so many pairs.
    fn weight(&self, line: usize, places: Places, pairs: u32) -> i32 {
        let counts = |set: &WeightedSet| (set.pairs == pairs) & (places & !set.places == 0);
        self.sets[line].iter().map(|set| i32::from(counts(set)) * set.weight).sum()
    }

    fn add(&mut self, pair: Pair) {
        pair.cells.into_iter().for_each(|cell| self.pairs[cell.index()] = Some(pair));
        let sets = &mut self.sets[usize::from(pair.line)];
        sets.iter_mut().filter(|set| pair.covers(set.places)).for_each(|set| set.pairs += 1);
        self.uncovered.retain(|&(line, set)| line != usize::from(pair.line) || sets[set].pairs == 0);
    }

    fn unpair(&mut self, cell: Cell) {
        let Some(pair) = self.pairs[cell.index()] else { return };
        pair.cells.into_iter().for_each(|cell| self.pairs[cell.index()] = None);
        for (index, set) in self.sets[usize::from(pair.line)].iter_mut().enumerate() {
            if pair.covers(set.places) {
                set.pairs -= 1;
                if set.pairs == 0 {
                    self.uncovered.push((pair.line.into(), index));
                }
            }
        }
    }
}
