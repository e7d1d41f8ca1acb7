//! The moves that solve a puzzle.

use super::referee::Referee;
use super::{Goal, Puzzle};
use crate::engine::Value;
use crate::error::Error;
use crate::game::{Game, GameState};

/// No further search begins once the line of a win has taken this many nodes.
const SOLUTION_NODES: u64 = 400_000;
/// Nor once the defences that were refuted have taken so many times what one must survive.
const DEFENCE_TRIES: u64 = 4;
/// The nodes to choose each defence that is tried.
const GUESS_NODES: u64 = 30_000;

/// The cells that solve a puzzle: one defence, or the whole line of a win against the longest defence that
/// is found. [`judge_move`](crate::judge_move) accepts them, and answers with the line's replies.
///
/// It is empty if none is found, as for a puzzle whose claim is false. Fails if [`Puzzle::game`] does.
///
/// ```
/// use tic_tac_toe::{Goal, Puzzle, solution};
///
/// assert_eq!(solution(&Puzzle::new("3x3x3:a1", Goal::Defend, 1))?, [4]);
/// assert_eq!(solution(&Puzzle::new("3x3x3:b2,b1", Goal::Win, 3))?.len(), 5);
/// assert_eq!(solution(&Puzzle::new("3x3x3:", Goal::Win, 5))?, []);
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn solution(puzzle: &Puzzle) -> Result<Vec<usize>, Error> {
    let game = puzzle.game()?;
    Ok(Referee::new().solve(puzzle, &game))
}

impl Referee<'_> {
    /// `game` is the puzzle's own.
    pub(super) fn solve(&mut self, puzzle: &Puzzle, game: &Game) -> Vec<usize> {
        match puzzle.goal {
            Goal::Win => {
                self.play_out(game.clone(), puzzle.plies(game), self.budget.nodes() + SOLUTION_NODES)
            }
            Goal::Defend => {
                self.find_defence(game, puzzle.defence_nodes()).map_or(Vec::new(), |cell| vec![cell])
            }
        }
    }

    /// Searches afresh at each of the player's turns, as the judge will. Where it cannot, the rest of the
    /// last line stands.
    fn play_out(&mut self, mut game: Game, mut plies: usize, last_node: u64) -> Vec<usize> {
        let (mut line, mut played) = (Vec::new(), 0);
        while self.budget.nodes() < last_node
            && let Some(win) = self.find_win(&game, plies)
        {
            line.truncate(played);
            line.extend_from_slice(&win.variation);
            let [cell, reply, ..] = win.variation[..] else { break };
            let next = game.after_line(&[cell, reply]);
            if next.ply() > game.ply() + 2 {
                // The judge ends a puzzle before a forced pass.
                line.truncate(played + 1);
                break;
            }
            (game, plies, played) = (next, win.plies - 2, played + 2);
        }
        line
    }

    /// Puts the likeliest moves to the judge's own test, one after another, until one passes.
    fn find_defence(&mut self, game: &Game, nodes: u64) -> Option<usize> {
        let last_node = self.budget.nodes() + DEFENCE_TRIES * nodes;
        let mut open: Vec<_> = game.legal_moves().collect();
        self.engine.clear_table(game);
        while !open.is_empty() && self.budget.nodes() < last_node {
            let guess = self.budget.with_node_limit(GUESS_NODES, |budget| {
                self.engine.analyse_among(game, &open, Value::Win, budget)
            });
            if guess.value == Value::Lose {
                break;
            }
            let (cell, after) = (guess.best_move(), game.after(guess.best_move()));
            if after.state() != GameState::InProgress || self.refute(&after, nodes).is_none() {
                return Some(cell);
            }
            open.retain(|&other| other != cell);
        }
        None
    }
}
