//! The moves that answer a five or a fork of the opponent's. None that holds is left out, so proofs may use them.

use super::board::Board;
use super::line::Line;
use super::pattern::Pattern;
use crate::engine::bits::set_bits;
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::side::Side;
use crate::game::Direction;

impl Board {
    /// Calls `visit` with each move that stops all of the opponent's forks, or gains a tempo with a four.
    /// In renju a few more may come with them, where a fork turns on a forbidden cell.
    pub fn for_each_defence(&self, visit: &mut dyn FnMut(Cell)) {
        if !self.rules().has_plain_threats() {
            return self.defences_by_rule().iter().for_each(visit);
        }
        let mut forks = self.opponent_threats().forks.iter().map(|fork| self.cells_that_stop(fork));
        let mut common = forks.next().unwrap_or_default();
        for cells in forks {
            common = common.map(|cell| cell.filter(|_| cells.contains(&cell)));
        }
        let fours = &self.own_threats().fours;
        common.into_iter().flatten().filter(|&cell| !fours.contains(cell)).for_each(&mut *visit);
        fours.iter().for_each(visit);
    }

    /// The legal moves that stop all of the opponent's fives, of which it must have one. In caro a five that is
    /// shut at one end is stopped at its other end too, so there may be two.
    pub(super) fn blocks(&self) -> CellSet {
        let mut blocks = common_cells(&self.opponent_threats().fives, |five| {
            let shutter = self.rules().can_shut_runs().then(|| self.cell_that_shuts(five)).flatten();
            [five].into_iter().chain(shutter).collect()
        });
        blocks.retain(|cell| !self.is_forbidden(cell));
        blocks
    }

    /// The cells on which a side could make five next, if it made a four on `cell`.
    pub(super) fn fives_after(&self, cell: Cell, side: Side) -> impl Iterator<Item = Cell> {
        self.patterns(cell).directions(side, Pattern::Four).flat_map(move |direction| {
            let fives = self.gaps(cell, direction, side).filter(|gap| gap.is_power_of_two());
            set_bits(fives.fold(0, |fives, gap| fives | gap))
                .map(move |place| cell.at_place(direction, place))
        })
    }

    /// A fork is stopped on its own cell. If it would threaten just two fives, taking either one stops it too.
    fn cells_that_stop(&self, fork: Cell) -> [Option<Cell>; 3] {
        let (mut cells, mut count) = ([Some(fork), None, None], 1);
        for five in self.fives_after(fork, !self.side_to_move()) {
            let Some(cell) = cells.get_mut(count) else { return [Some(fork), None, None] };
            *cell = Some(five);
            count += 1;
        }
        cells
    }

    /// The defences in renju and caro, where a cell outside a fork's windows can stop it too.
    fn defences_by_rule(&self) -> CellSet {
        let (attacker, threats) = (!self.side_to_move(), self.opponent_threats());
        if !threats.fives.is_empty() {
            return self.blocks();
        }
        let mut defences = common_cells(&threats.forks, |fork| {
            if self.rules().can_shut_runs() {
                return self.cells_that_stop_in_caro(fork);
            }
            let mut cells = self.cells_that_sway(fork, attacker);
            cells.extend(self.cells_that_stop(fork).into_iter().flatten());
            cells
        });
        defences.extend(self.own_threats().fours.iter());
        defences.retain(|cell| !self.is_forbidden(cell));
        defences
    }

    /// Tries a mark on each place near the fork, along each line on which it makes a four. Those lines meet only
    /// on the fork, so no reply could spoil fours on two of them.
    fn cells_that_stop_in_caro(&self, fork: Cell) -> CellSet {
        let (rules, attacker) = (self.rules(), !self.side_to_move());
        // The replies that the fours on a line would take, up to two.
        let replies = |line: Line, place| match line.spoilers(rules, place, attacker, 1) {
            u32::MAX => 0,
            0 => 2,
            _ => 1,
        };
        let patterns = self.patterns(fork);
        let total = patterns.count(attacker, Pattern::Four) + patterns.count(attacker, Pattern::OpenFour);
        let mut cells = CellSet::from_iter([fork]);
        for direction in Direction::ALL {
            let (line, place) = (self.line(fork, direction), fork.place(direction));
            let elsewhere = total - replies(line, place);
            let stops = set_bits(line.empty_places()).filter(|&other| {
                elsewhere < 2
                    && (1..=rules.reach()).contains(&other.abs_diff(place))
                    && elsewhere + replies(line.with(other, !attacker), place) < 2
            });
            cells.extend(stops.map(|other| fork.at_place(direction, other)));
        }
        cells
    }

    /// The cell, if any, that would shut the opponent's five. No one cell shuts fives on two lines.
    fn cell_that_shuts(&self, five: Cell) -> Option<Cell> {
        let attacker = !self.side_to_move();
        let mut lines = Direction::ALL.into_iter().filter_map(|direction| {
            let places =
                self.line(five, direction).spoilers(self.rules(), five.place(direction), attacker, 0);
            (places != u32::MAX).then_some((direction, places))
        });
        let (direction, places) = lines.next().filter(|_| lines.next().is_none())?;
        set_bits(places).next().map(|place| five.at_place(direction, place))
    }
}

/// The cells that answer every one of the `threats`.
fn common_cells(threats: &CellSet, answers: impl Fn(Cell) -> CellSet) -> CellSet {
    let common = threats.iter().map(answers).reduce(|mut common, cells| {
        common.retain(|cell| cells.contains(cell));
        common
    });
    common.unwrap_or_default()
}
