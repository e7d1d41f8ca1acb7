//! A player's own mistakes, as puzzles.

use std::ops::ControlFlow;

use super::puzzle::{MOST_DEFENCE_NODES, MOVE_NODES};
use super::referee::Referee;
use super::{Goal, Judgement, Puzzle};
use crate::analysis::{Estimate, Lean};
use crate::contest::Match;
use crate::engine::{Engine, Progress, Value};
use crate::game::{Game, GameState, Mark, Outcome};

const MOST_PUZZLES: usize = 5;
/// In plies. To miss a win of more than ten moves is no mistake to practise.
pub(super) const LONGEST_WIN: usize = 19;
/// The nodes for a first look at a position. Only a move that then looks wrong gets the judge's.
const SCREEN_NODES: u64 = 30_000;

/// Looks back through a game, and calls `found` with up to five of `mark`'s mistakes, each as soon as it is
/// proven. The latest comes first, which in a lost game is the one that decided it.
///
/// A missed win of up to ten moves becomes a win to find. Any other move that lost becomes a defence, in which
/// several moves may hold.
/// [`judge_move`](crate::judge_move) refuses the move that was played, and accepts the
/// [`solution`](crate::solution). If `on_progress` returns `Break`, the call ends at once.
///
/// ```
/// use tic_tac_toe::{Goal, Mark, Progress, Puzzle, mistake_puzzles};
///
/// let (game, mut found) = ("3x3x3:b2,b1,a1,c3,a3,c1,a2".parse()?, Vec::new());
/// mistake_puzzles(&game, Mark::O, |puzzle| found.push(puzzle), Progress::ignore);
/// assert_eq!(found, [Puzzle::new("3x3x3:b2", Goal::Defend, 1)]);
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn mistake_puzzles(
    game: &Game,
    mark: Mark,
    found: impl FnMut(Puzzle),
    on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
) {
    match_mistake_puzzles(&game.clone().into(), mark, found, on_progress);
}

/// Like [`mistake_puzzles`], but none is one of the [opening's stones](crate::Opening::stones).
pub fn match_mistake_puzzles(
    contest: &Match,
    mark: Mark,
    mut found: impl FnMut(Puzzle),
    mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
) {
    let mut referee = Referee::new();
    referee.budget = referee.budget.reporting_to(&mut on_progress);
    let mut finder = Finder { referee, screen: Engine::new(), is_lost_later: true, found: 0 };
    let mut position = contest.game().clone();
    while let Some(&played) = position.history().last()
        && finder.found < MOST_PUZZLES
        && position.ply() > contest.opening().stones()
        && position.unmake().is_ok()
    {
        // A foul makes no puzzle, since the judge would not let it be played.
        let is_own_move =
            |&cell: &usize| position.turn() == mark && position.is_searchable() && position.is_legal(cell);
        let own_cell = played.cell().filter(is_own_move);
        let puzzle = own_cell.and_then(|cell| finder.examine(&position, cell));
        // A search that was cut short would let any defence pass.
        if finder.referee.budget.is_stopped() {
            return;
        }
        if let Some(puzzle) = puzzle {
            found(puzzle);
            finder.found += 1;
        }
    }
}

struct Finder<'a> {
    referee: Referee<'a>,
    /// Keeps its table from one position to the one before, where a proof often carries over.
    screen: Engine,
    /// Whether the player's next turn had no way out. This move is then a suspect, however it looks.
    is_lost_later: bool,
    /// The puzzles so far.
    found: usize,
}

impl Finder<'_> {
    fn examine(&mut self, game: &Game, played: usize) -> Option<Puzzle> {
        let after = game.after(played);
        if after.result(game.turn()) == Outcome::Win {
            return None;
        }
        let is_suspect = after.state() == GameState::InProgress
            && (self.value(&after) == Value::Win || self.is_lost_later);
        let value = self.value(game);
        self.is_lost_later = value == Value::Lose;
        match value {
            Value::Win if let Some(win) = self.missed_win(game, played) => Some(win),
            Value::Win | Value::Draw | Value::Unknown if is_suspect => self.missed_defence(game, played),
            _ => None,
        }
    }

    fn value(&mut self, game: &Game) -> Value {
        self.referee.budget.with_node_limit(SCREEN_NODES, |budget| self.screen.analyse(game, budget)).value
    }

    fn missed_win(&mut self, game: &Game, played: usize) -> Option<Puzzle> {
        let plies = self
            .referee
            .find_win(game, LONGEST_WIN)
            .map(|win| win.plies)
            .filter(|&plies| plies <= LONGEST_WIN)?;
        let puzzle = Puzzle::of_win(game, plies);
        let is_mistake = match self.referee.judge(&puzzle, game, played) {
            Judgement::Wrong { .. } => true,
            // It might yet win, but it may be proven to have let this win go.
            Judgement::NotQuick { .. } => self.referee.win_within(game, &[played], plies) == Ok(None),
            Judgement::Solved | Judgement::Wins { .. } => false,
        };
        (is_mistake && (1..=plies).contains(&self.referee.solve(&puzzle, game).len())).then_some(puzzle)
    }

    fn missed_defence(&mut self, game: &Game, played: usize) -> Option<Puzzle> {
        let nodes = Some(self.nodes_to_refute(&game.after(played))?).filter(|&nodes| nodes > MOVE_NODES);
        let puzzle = Puzzle { nodes, ..Puzzle::new(game.position(), Goal::Defend, 1) };
        self.is_lost_later = self.referee.solve(&puzzle, game).is_empty();
        (!self.is_lost_later).then_some(puzzle)
    }

    /// The nodes with which the judge refutes the move that led to `after`.
    ///
    /// With any one limit, a game often has no puzzle: every defence of one turn falls within it, but the move
    /// before, whose refutation takes all of theirs together, does not. So until there is a puzzle, a move that looks
    /// lost gets as many nodes as it takes, and its puzzle asks for that many.
    fn nodes_to_refute(&mut self, after: &Game) -> Option<u64> {
        let reply = self.referee.reply(after, MOVE_NODES);
        if reply.value == Value::Win {
            return Some(MOVE_NODES);
        }
        if self.found > 0 || Estimate::of_score(reply.score?, after).lean() != Lean::MuchBetter {
            return None;
        }
        let nodes_before = self.referee.budget.nodes();
        self.referee.refute(after, MOST_DEFENCE_NODES)?;
        let spent = self.referee.budget.nodes() - nodes_before;
        // A search shares out its limit, so a lower one may take another course.
        Some(if self.referee.refute(after, spent).is_some() { spent } else { MOST_DEFENCE_NODES })
    }
}
