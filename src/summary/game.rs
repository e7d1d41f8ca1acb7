//! One game, as one of its players saw it.

use super::deciding::DecidingMove;
use super::mistakes::{MistakeCount, add_up};
use super::theme::MistakeTheme;
use crate::analysis::Review;
use crate::engine::Value;
use crate::game::{Game, Mark, Outcome};
use crate::records::{Record, WinReason};

/// A reviewed game in a few facts, told from one player's side.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameSummary {
    /// Whether the player had [Black](Game::black), after any swap.
    pub is_black: bool,
    /// The result that the record states, or else the one on the board.
    pub result: PlayerResult,
    /// Why the winner won, if it was not by making a line.
    pub reason: Option<WinReason>,
    /// The proven value of the last position for the player. It may differ from the result, as after a loss on time.
    pub last_value: Value,
    /// The move that decided the game. There is none if the review found none, or if the result is not the one that
    /// the move led to.
    pub deciding: Option<DecidingMove>,
    /// The player's own mistakes, the commonest kind first.
    pub mistakes: Vec<MistakeCount>,
}

/// How a recorded game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "camelCase")]
pub enum PlayerResult {
    /// The player won.
    Win,
    /// The opponent won.
    Loss,
    /// The game was drawn.
    Draw,
    /// Neither the record nor the board has a result.
    Unfinished,
}

impl GameSummary {
    /// Sums up the `review` of a record's [game](Record::game), for the side that the player had.
    ///
    /// ```
    /// use tic_tac_toe::{DEFAULT_TIME, Game, GameSummary, Mark, PlayerResult, review};
    ///
    /// let game: Game = "3x3x3:b2,b1,a1,c3,a3,c1,a2".parse()?;
    /// let review = review(&game, DEFAULT_TIME, |_| {});
    /// let summary = GameSummary::new(&game.into(), Mark::O, &review);
    /// assert_eq!((summary.result, summary.deciding.unwrap().index), (PlayerResult::Loss, 1));
    /// # Ok::<(), tic_tac_toe::Error>(())
    /// ```
    pub fn new(record: &Record, player: Mark, review: &Review) -> Self {
        let (game, stated) = (record.game(), record.result());
        let result = match &stated {
            Some(stated) if stated.is_draw => PlayerResult::Draw,
            Some(stated) if stated.winner == Some(player) => PlayerResult::Win,
            Some(stated) if stated.winner.is_some() => PlayerResult::Loss,
            _ => PlayerResult::on_board(&game, player),
        };
        let last_value = review.values.get(game.ply()).copied().unwrap_or(Value::Unknown);
        let last_value = if game.turn_at(game.ply()) == player { last_value } else { last_value.reversed() };
        let deciding = DecidingMove::of(&game, record.opening().stones(), player, review);
        let own_mistakes = review.mistakes.iter().filter(|mistake| game.turn_at(mistake.index) == player);
        Self {
            is_black: game.black() == player,
            result,
            reason: stated.and_then(|stated| stated.reason),
            last_value,
            deciding: deciding.filter(|_| result.follows_from(last_value)),
            mistakes: add_up(
                own_mistakes.map(|mistake| MistakeCount { kind: MistakeTheme::of(&game, mistake), count: 1 }),
            ),
        }
    }
}

impl PlayerResult {
    fn on_board(game: &Game, player: Mark) -> Self {
        match game.result(player) {
            Outcome::Win => Self::Win,
            Outcome::Lose => Self::Loss,
            Outcome::Draw => Self::Draw,
            Outcome::NotEnd => Self::Unfinished,
        }
    }

    /// Whether best play from a position of that value could end in this result.
    fn follows_from(self, value: Value) -> bool {
        matches!(
            (self, value),
            (Self::Unfinished, _)
                | (Self::Win, Value::Win)
                | (Self::Loss, Value::Lose)
                | (Self::Draw, Value::Draw)
        )
    }
}
