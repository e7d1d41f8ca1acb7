//! VCF, victory by continuous fours: the playing search's quiescence search.
//!
//! A win that it finds is a proof, since it beats every block: there is one, or in caro up to two. It may miss one: to stay quick, it
//! tries only fours that build on the last, and gives up after a few.

use super::score::{ScoredMove, win_in};
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::cell::Cell;
use crate::engine::patterns::{Board, CellPatterns, Pattern, ThreatStatus};
use crate::engine::side::Side;

/// The most fours to try in one position.
const MAX_BRANCHES: usize = 12;

/// Looks for a win, trying at most `max_nodes` fours. The side to move must have no five or fork to play.
///
/// A win is left on the board, played as far as its last block, from where the attacker has a five or a
/// fork. So the caller can read the line before it rewinds.
pub fn play_win(
    board: &mut Board,
    budget: &mut Budget,
    max_nodes: u32,
) -> Result<Option<ScoredMove>, Exhausted> {
    Vcf { board, budget, nodes_left: max_nodes }.attack(None)
}

/// As [`play_win`], but it leaves the board as it was.
#[inline]
pub fn find_win(
    board: &mut Board,
    budget: &mut Budget,
    max_nodes: u32,
) -> Result<Option<ScoredMove>, Exhausted> {
    if board.own_threats().fours.is_empty() {
        return Ok(None);
    }
    let ply = board.ply();
    let win = play_win(board, budget, max_nodes)?;
    board.rewind(ply);
    Ok(win)
}

/// How many threes a side makes along with its four on a cell. The next four can come from any of them.
pub fn follow_ups(patterns: CellPatterns, side: Side) -> u32 {
    // The four itself counts once.
    patterns.count(side, Pattern::ClosedThree) + patterns.count(side, Pattern::FourAndThree) - 1
}

struct Vcf<'a, 'b> {
    board: &'a mut Board,
    budget: &'a mut Budget<'b>,
    nodes_left: u32,
}

impl Vcf<'_, '_> {
    fn attack(&mut self, last_four: Option<Cell>) -> Result<Option<ScoredMove>, Exhausted> {
        let (side, length) = (self.board.side_to_move(), self.board.rules().to_win());
        let shares_a_window = |cell: Cell, last: Cell| {
            let (rows, columns) = cell.offset(last);
            rows.max(columns) < length && (rows == 0 || columns == 0 || rows == columns)
        };
        let (mut fours, mut count) = ([None; MAX_BRANCHES], 0);
        for cell in self.board.own_threats().fours.iter() {
            let patterns = self.board.patterns(cell);
            if follow_ups(patterns, side) > 0
                && last_four.is_none_or(|last| shares_a_window(cell, last))
                && count < MAX_BRANCHES
            {
                fours[count] = Some(cell);
                // A four with an open three usually wins at once, so it goes first.
                if patterns.count(side, Pattern::OpenThree) > 1 {
                    fours.swap(0, count);
                }
                count += 1;
            }
        }
        for &cell in fours[..count].iter().flatten() {
            if let Some(score) = self.try_four(cell)? {
                return Ok(Some(ScoredMove { cell, score }));
            }
        }
        Ok(None)
    }

    /// The attacker's score, if this four wins.
    fn try_four(&mut self, four: Cell) -> Result<Option<i32>, Exhausted> {
        if self.nodes_left == 0 || self.board.is_forbidden(four) {
            return Ok(None);
        }
        self.nodes_left -= 1;
        self.budget.count_node()?;
        let ply = self.board.ply();
        self.board.play(four);
        let score = match self.board.threat_status() {
            ThreatStatus::MustBlock(block) => self.try_block(four, block)?,
            ThreatStatus::MustChooseBlock(blocks) => self.try_both_blocks(four, blocks)?,
            _ => None,
        };
        if score.is_none() {
            self.board.rewind(ply);
        }
        Ok(score)
    }

    /// The attacker's score, if it wins after this block.
    #[inline(always)]
    fn try_block(&mut self, four: Cell, block: Cell) -> Result<Option<i32>, Exhausted> {
        self.board.play(block);
        let threats = self.board.own_threats();
        Ok(match self.board.threat_status() {
            ThreatStatus::Win { plies, .. } => Some(win_in(self.board, plies)),
            // The block made a four. The attack goes on only if blocking that makes a four in turn.
            ThreatStatus::MustBlock(cell) if threats.forks.contains(cell) => Some(win_in(self.board, 3)),
            ThreatStatus::MustBlock(cell) if threats.fours.contains(cell) => self.try_four(cell)?,
            ThreatStatus::MustChooseBlock(cells)
                if let Some(cell) = cells.into_iter().find(|&cell| threats.fours.contains(cell)) =>
            {
                self.try_four(cell)?
            }
            ThreatStatus::MustBlock(_) | ThreatStatus::MustChooseBlock(_) | ThreatStatus::Loss { .. } => None,
            ThreatStatus::MustDefend | ThreatStatus::Quiet => self.attack(Some(four))?.map(|win| win.score),
        })
    }

    /// The score is that of the slower win, and the line that is left on the board has the natural block.
    #[inline(never)]
    fn try_both_blocks(&mut self, four: Cell, [natural, far]: [Cell; 2]) -> Result<Option<i32>, Exhausted> {
        let ply = self.board.ply();
        let Some(score) = self.try_block(four, far)? else { return Ok(None) };
        self.board.rewind(ply);
        Ok(self.try_block(four, natural)?.map(|other| other.min(score)))
    }
}
