//! A position, and what to achieve in it.

use std::str::FromStr;

use crate::error::Error;
use crate::game::Game;

/// The nodes to refute a move, or to prove that it wins after all. A defence that survives them holds.
pub(super) const MOVE_NODES: u64 = 250_000;
/// The most that a puzzle may ask for in their place.
pub(super) const MOST_DEFENCE_NODES: u64 = 8_000_000;

/// A task for the side to move.
///
/// ```
/// use tic_tac_toe::{Goal, Mark, Puzzle};
///
/// let puzzle = Puzzle::new("3x3x3:b2,b1", Goal::Win, 3);
/// assert_eq!(puzzle.game()?.turn(), Mark::X);
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Puzzle {
    /// The position, in its written form.
    pub position: String,
    /// What the side to move must do.
    pub goal: Goal,
    /// The most moves of its own that it needs: 1 for a defence.
    pub moves: usize,
    /// The idea of its rule that it teaches. Only the collection's renju puzzles have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<Theme>,
    /// The nodes that a defence must survive, where the usual 250,000 would not refute the player's own mistake.
    /// More than 8 million are cut to that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nodes: Option<u64>,
}

/// An idea of renju on which a puzzle turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Theme {
    /// White wins by a forbidden point: the solution ends with a four that Black may not block.
    ForbiddenBlock,
    /// Black wins, but a move that would win as soon if nothing were forbidden is a foul.
    AvoidFoul,
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Goal {
    /// Force a win, and play it out.
    Win,
    /// Find a move that does not lose.
    Defend,
}

impl Puzzle {
    /// A puzzle of one's own. [`game`](Self::game) checks its form, and nothing takes its claim on trust.
    pub fn new(position: impl Into<String>, goal: Goal, moves: usize) -> Self {
        Self { position: position.into(), goal, moves, theme: None, nodes: None }
    }

    /// The position as a game. Fails unless it is one in progress with a cell to play, and `moves` suits the goal.
    pub fn game(&self) -> Result<Game, Error> {
        let game: Game = self.position.parse()?;
        game.require_move()?;
        match (self.goal, self.moves) {
            (Goal::Win, 1..) | (Goal::Defend, 1) => Ok(game),
            _ => Err(Error::must_be("moves", "1 or more for a win, and 1 for a defence")),
        }
    }

    /// For a win that takes this many moves of both sides.
    pub(super) fn of_win(game: &Game, plies: usize) -> Self {
        Self::new(game.position(), Goal::Win, plies.div_ceil(2))
    }

    /// The nodes to refute a defence.
    pub(super) fn defence_nodes(&self) -> u64 {
        self.nodes.unwrap_or(0).clamp(MOVE_NODES, MOST_DEFENCE_NODES)
    }

    /// The moves of both sides that a win may take in `game`, which is the puzzle's own.
    pub(super) fn plies(&self, game: &Game) -> usize {
        2 * self.moves.min(game.turns_left()) - 1
    }
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "win" => Ok(Self::Win),
            "defend" => Ok(Self::Defend),
            _ => Err(Error::must_be("goal", "win or defend")),
        }
    }
}
