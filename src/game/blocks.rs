//! Threats to win at once, and the moves that stop them.
//!
//! A mark on the winning cell always stops a threat, but renju may forbid it to Black. In caro a five with one end
//! shut is also stopped at its other end, so a block need not be forced, and one mark may stop two threats.

use super::{Game, Mark};

/// One line that a side could complete with its next mark.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Threat {
    /// The cell that completes it.
    pub(crate) win: usize,
    /// The cell just past an end of the line, if the opponent's mark there would keep it from winning.
    pub(crate) far_end: Option<usize>,
}

impl Threat {
    pub(crate) fn is_stopped_by(self, cell: usize) -> bool {
        cell == self.win || Some(cell) == self.far_end
    }

    /// The cells that stop every one of `threats`, legal or not. There are none if there is no threat.
    pub(crate) fn answers(threats: &[Self]) -> impl Iterator<Item = usize> {
        let cells = threats.first().into_iter().flat_map(|first| [Some(first.win), first.far_end]);
        cells.flatten().filter(|&cell| threats.iter().all(|threat| threat.is_stopped_by(cell)))
    }

    /// Whether there are threats, and no one mark stops them all.
    pub(crate) fn is_fork(threats: &[Self]) -> bool {
        !threats.is_empty() && Self::answers(threats).next().is_none()
    }
}

impl Game {
    /// The threats that `mark` has, by their winning cells, lowest first.
    pub(crate) fn threats_by(&self, mark: Mark) -> Vec<Threat> {
        self.winning_cells(mark).flat_map(|win| self.threats_at(win, mark)).collect()
    }

    /// Whether a mark of the side to move on `cell` stops a threat.
    pub(crate) fn is_block(&self, cell: usize) -> bool {
        self.threats_by(self.turn().other()).iter().any(|threat| threat.is_stopped_by(cell))
    }

    /// The moves to choose among if a line is about to be completed: the lowest that wins, or else those that stop
    /// every threat, or else the lowest that stops one. It is empty if there is no threat, or no legal block.
    pub(crate) fn urgent_moves(&self) -> Vec<usize> {
        if let Some(win) = self.winning_cells(self.turn()).next() {
            return vec![win];
        }
        let (threats, is_legal) = (self.threats_by(self.turn().other()), |&cell: &usize| self.is_legal(cell));
        let mut blocks: Vec<usize> = Threat::answers(&threats).filter(is_legal).collect();
        if blocks.is_empty() {
            blocks.extend(threats.iter().map(|threat| threat.win).find(is_legal));
        }
        blocks
    }

    /// The first of the [urgent moves](Self::urgent_moves), for a player that does not look ahead.
    pub(crate) fn win_or_block(&self) -> Option<usize> {
        self.urgent_moves().first().copied()
    }

    /// The [urgent move](Self::urgent_moves), if there is just one. No search can better it.
    pub(crate) fn forced_move(&self) -> Option<usize> {
        if let [only] = self.urgent_moves()[..] { Some(only) } else { None }
    }
}
