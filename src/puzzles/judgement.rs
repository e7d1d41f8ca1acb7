//! What a move in a puzzle is worth.

use super::puzzle::MOVE_NODES;
use super::referee::Referee;
use super::{Goal, Puzzle};
use crate::engine::{DecisiveLine, SearchResult, Value};
use crate::error::Error;
use crate::game::{Game, GameState};

/// The answer to a move in a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Judgement {
    /// It completes the line, or it is a defence that is not refuted. So is a proven win that cannot be played out
    /// move for move, because Black is about to have no legal one.
    Solved,
    /// It is proven still to win.
    Wins {
        /// The longest defence that was found.
        reply: usize,
        /// The puzzle after the reply. Its `moves` is a proven upper bound.
        next: Puzzle,
        /// Whether another move is proven to win sooner than this one can.
        slower: bool,
    },
    /// It is proven to miss the goal.
    Wrong {
        /// What it leads to for the player: a loss or a draw.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "\"lose\" | \"draw\""))]
        value: Value,
        /// The refutation, from the opponent's reply on. For a loss it ends on the winning move.
        /// It is empty if the move ended the game.
        line: Vec<usize>,
    },
    /// It was meant to win, and nothing is proven either way.
    NotQuick {
        /// The opponent's best reply that was found, and no more.
        line: Vec<usize>,
    },
}

/// Judges a move in any puzzle. It searches by nodes, so the answer is always the same, and takes at most
/// about a second, unless the puzzle has more [`nodes`](Puzzle::nodes). Fails if [`Puzzle::game`] does, or if the move is not legal.
///
/// ```
/// use tic_tac_toe::{Goal, Judgement, Puzzle, Value, judge_move};
///
/// let puzzle = Puzzle::new("3x3x3:b2,b1", Goal::Win, 3);
/// assert!(matches!(judge_move(&puzzle, 7)?, Judgement::Wrong { value: Value::Draw, .. }));
/// let Judgement::Wins { reply, next, .. } = judge_move(&puzzle, 0)? else { panic!("a1 wins") };
/// assert_eq!((reply, next), (8, Puzzle::new("3x3x3:b2,b1,a1,c3", Goal::Win, 2)));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn judge_move(puzzle: &Puzzle, cell: usize) -> Result<Judgement, Error> {
    let game = puzzle.game()?;
    game.clone().play(cell)?;
    Ok(Referee::new().judge(puzzle, &game, cell))
}

impl Referee<'_> {
    /// `game` is the puzzle's own, and the move is legal.
    pub(super) fn judge(&mut self, puzzle: &Puzzle, game: &Game, cell: usize) -> Judgement {
        let after = game.after(cell);
        match (puzzle.goal, after.state()) {
            (Goal::Win, GameState::InProgress) => self.judge_attack(game, puzzle.plies(game), cell),
            (Goal::Win, GameState::Draw) => Judgement::Wrong { value: Value::Draw, line: Vec::new() },
            (Goal::Defend, GameState::InProgress)
                if let Some(win) = self.refute(&after, puzzle.defence_nodes()) =>
            {
                Judgement::Wrong { value: Value::Lose, line: self.line_of_reply(&after, win).variation }
            }
            _ => Judgement::Solved,
        }
    }

    fn judge_attack(&mut self, game: &Game, plies: usize, cell: usize) -> Judgement {
        let after = game.after(cell);
        // The solution takes its moves from this same search, so they are always accepted.
        let quickest = match self.find_win(game, plies) {
            Some(win) if win.variation[0] == cell => return wins(&after, win.variation[1], win.plies, false),
            other => other.map(|win| win.plies),
        };
        let as_quick = self.win_within(game, &[cell], quickest.unwrap_or(plies));
        if let Ok(Some(win)) = as_quick {
            let win = self.line(game, &[cell], win);
            return wins(&after, win.variation[1], win.plies, false);
        }
        let reply = self.analyse(&after, MOVE_NODES);
        match reply.value {
            Value::Lose => {
                let loss = self.line_of_reply(&after, reply);
                // A longer bound alone proves nothing, since the move may win sooner than its bound.
                let is_proven = as_quick.is_ok() || loss.is_exact;
                let slower = is_proven && quickest.is_some_and(|quickest| quickest <= loss.plies);
                wins(&after, loss.variation[0], loss.plies + 1, slower)
            }
            Value::Win => {
                Judgement::Wrong { value: Value::Lose, line: self.line_of_reply(&after, reply).variation }
            }
            Value::Draw => Judgement::Wrong { value: Value::Draw, line: self.drawn_line(&after, &reply) },
            Value::Unknown => Judgement::NotQuick { line: vec![reply.best_move()] },
        }
    }

    fn line_of_reply(&mut self, after: &Game, reply: SearchResult) -> DecisiveLine {
        self.line(after, &after.legal_moves().collect::<Vec<_>>(), reply)
    }
}

/// For the move that led to `after`, and that wins within `plies`, itself included.
fn wins(after: &Game, reply: usize, plies: usize, slower: bool) -> Judgement {
    match (!after.must_pass()).then(|| after.after(reply)) {
        Some(next) if !next.must_pass() => {
            Judgement::Wins { reply, next: Puzzle::of_win(&next, plies - 2), slower }
        }
        _ => Judgement::Solved,
    }
}
