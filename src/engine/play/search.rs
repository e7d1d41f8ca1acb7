//! Alpha-beta search that spends its depth on the moves that the network thinks likely.
//!
//! Its pruning is a heuristic, yet its wins and losses are proofs. A pruned or shortened line returns
//! a guess, never a win or a loss; and while every move tried so far loses, none is skipped.

use super::evaluator::Evaluator;
use super::fours::Fours;
use super::memo::Memo;
use super::network::Hidden;
use super::order::Moves;
use super::pruning::{BLOCK_COST, FULL_COST, INNER_FOURS, LEAF_FOURS, NOVELTY_COST, Node, PLY};
use super::score::{INFINITE, MOST_GUESSED, is_loss, is_win, win_in};
use crate::engine::board::{Board, Point, Urgency};
use crate::engine::budget::{Budget, Spent};
use crate::engine::table::Table;

/// A move and its score.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct Choice {
    pub(in crate::engine) point: Point,
    pub(in crate::engine) score: i32,
}

/// Stands for no move yet.
const NO_CHOICE: Choice = Choice { point: Point::NOWHERE, score: -INFINITE };

pub(super) struct Search<'a> {
    pub(super) board: &'a mut Board,
    pub(super) evaluator: &'a mut Evaluator,
    pub(super) table: &'a mut Table,
    pub(super) budget: &'a mut Budget,
    pub(super) root: usize,
    /// The latest move to raise alpha at the root. It outlives a search that runs out of budget.
    pub(super) root_choice: Option<Choice>,
    pub(super) spare_moves: Vec<Moves>,
}

impl Search<'_> {
    /// The score if it lies between `alpha` and `beta`, and otherwise a bound on that side.
    pub(super) fn score(
        &mut self,
        alpha: i32,
        beta: i32,
        depth: i32,
        expects_cut: bool,
    ) -> Result<i32, Spent> {
        self.budget.spend()?;
        let is_threatened = match self.board.urgency() {
            Urgency::Win(point, plies) => {
                return Ok(self.note(Choice { point, score: win_in(self.board, plies) }));
            }
            Urgency::Lost(_) => return Ok(-win_in(self.board, 2)),
            Urgency::Block(point) => {
                self.board.play(point);
                let score = -self.score(-beta, -alpha, depth - BLOCK_COST, !expects_cut)?;
                self.board.undo();
                return Ok(if score > alpha { self.note(Choice { point, score }) } else { score });
            }
            urgency => urgency == Urgency::Defend,
        };
        let quickest_win = win_in(self.board, 5);
        if quickest_win <= alpha {
            return Ok(quickest_win);
        }
        if depth > 0 {
            return self.score_inner(Node { alpha, beta, depth, expects_cut, is_threatened, outlook: 0 });
        }
        let (guess, _) = self.evaluator.guess(self.board);
        Ok(if guess >= beta { guess } else { self.win_by_fours(LEAF_FOURS)?.map_or(guess, |win| win.score) })
    }

    fn score_inner(&mut self, mut node: Node) -> Result<i32, Spent> {
        let Node { alpha, beta, depth, .. } = node;
        let may_prune = node.is_scout() && self.board.ply() != self.root;
        let memo = self.table.get(self.board.key()).map(Memo::unpack);
        let (guess, hidden) = match memo {
            Some(memo) if may_prune && memo.settles(&node) => return Ok(memo.score),
            Some(memo) => (memo.guess, None),
            None => {
                let (guess, hidden) = self.evaluator.guess(self.board);
                (guess, Some(hidden))
            }
        };
        node.outlook = memo.map_or(guess, Memo::outlook);
        // A guess cannot stand in for the proof that a bound asks for.
        let may_prune = may_prune && !is_loss(beta) && !is_win(alpha);
        if may_prune && node.seems_above_beta() {
            return Ok(node.outlook);
        }
        if memo.is_none()
            && let Some(win) = self.win_by_fours(INNER_FOURS)?
        {
            self.remember(Memo {
                score: win.score,
                is_floor: true,
                is_ceiling: false,
                depth: 0,
                guess,
                best: win.point,
            });
            return Ok(self.note(win));
        }
        if may_prune && node.seems_below_alpha() {
            return Ok(node.outlook);
        }
        if may_prune
            && self.board.recent(0) != Point::NOWHERE
            && let Some(depth) = node.depth_after_pass()
        {
            self.board.pass();
            let score = -self.score(-beta, -alpha, depth, !node.expects_cut)?;
            self.board.undo();
            if score >= beta {
                return Ok(score.min(MOST_GUESSED));
            }
        }

        let remembered = memo.map_or(Point::NOWHERE, |memo| memo.best);
        if remembered == Point::NOWHERE && depth > 3 * PLY {
            node.depth -= NOVELTY_COST;
        }
        let Choice { point, score } = self.choose(node, remembered, hidden)?;
        let best = if score > alpha { point } else { remembered };
        self.remember(Memo { score, is_floor: score > alpha, is_ceiling: score < beta, depth, guess, best });
        Ok(score)
    }

    /// Tries the remembered move, then the candidates, and the quiet cells only if all of those lose.
    fn choose(&mut self, mut node: Node, remembered: Point, hidden: Option<Hidden>) -> Result<Choice, Spent> {
        let mut best = NO_CHOICE;
        if self.board.is_empty(remembered) {
            let cost = node.remembered_cost();
            self.try_move(&mut node, &mut best, remembered, cost)?;
        }
        if best.score < node.beta {
            let hidden = hidden.unwrap_or_else(|| self.evaluator.guess(self.board).1);
            let mut moves = self.spare_moves.pop().unwrap_or_default();
            moves.rank(self.board, self.evaluator.network(), &hidden);
            self.try_moves(&mut node, &mut best, &mut moves, remembered)?;
            if !node.is_threatened && best.score < node.beta && is_loss(best.score) {
                moves.rank_quiet(self.board);
                self.try_moves(&mut node, &mut best, &mut moves, remembered)?;
            }
            self.spare_moves.push(moves);
        }
        if best.point == Point::NOWHERE {
            // There is no defence, or the board is full.
            best.score = if node.is_threatened { -win_in(self.board, 4) } else { 0 };
        }
        Ok(best)
    }

    fn try_moves(
        &mut self,
        node: &mut Node,
        best: &mut Choice,
        moves: &mut Moves,
        tried: Point,
    ) -> Result<(), Spent> {
        while best.score < node.beta
            && let Some((point, surprise)) = moves.next()
        {
            let cost = node.cost(surprise, best.point == Point::NOWHERE);
            if !node.can_afford(cost) && !is_loss(best.score) {
                break;
            }
            if point != tried {
                self.try_move(node, best, point, cost)?;
            }
        }
        Ok(())
    }

    /// A later move must beat alpha in a shortened search, then in a full one, before its score is sought.
    fn try_move(&mut self, node: &mut Node, best: &mut Choice, point: Point, cost: i32) -> Result<(), Spent> {
        let Node { alpha, beta, depth, .. } = *node;
        let is_first = best.point == Point::NOWHERE;
        let (short, full) = (depth - cost, depth - cost.min(FULL_COST));
        self.board.play(point);
        let mut score = alpha + 1;
        if !is_first && short < full && full > 0 {
            score = -self.score(-alpha - 1, -alpha, short, true)?;
        }
        if score > alpha && (!is_first || node.is_scout()) {
            score = -self.score(-alpha - 1, -alpha, full, !node.expects_cut)?;
        }
        if score > alpha && !node.is_scout() && (score < beta || is_first) {
            score = -self.score(-beta, -alpha, full, false)?;
        }
        self.board.undo();
        if score > best.score {
            *best = Choice { point, score };
        }
        if score > alpha {
            node.alpha = self.note(*best);
        }
        Ok(())
    }

    fn note(&mut self, choice: Choice) -> i32 {
        if self.board.ply() == self.root {
            self.root_choice = Some(choice);
        }
        choice.score
    }

    fn remember(&mut self, memo: Memo) {
        self.table.put(self.board.key(), (memo.depth / PLY) as u32, memo.pack());
    }

    fn win_by_fours(&mut self, tries: i32) -> Result<Option<Choice>, Spent> {
        if self.board.own().fours.is_empty() {
            return Ok(None);
        }
        let win = Fours { board: self.board, budget: self.budget, tries }.win(Point::NOWHERE)?;
        Ok(win.map(|(point, plies)| Choice { point, score: win_in(self.board, plies) }))
    }
}
