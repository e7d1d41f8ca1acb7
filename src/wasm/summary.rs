//! One player's games, summed up for the page's table.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::{plain, typed};
use super::tree::GameTree;
use crate::{Error, GameSummary, Puzzle, Review, SummaryTotals, players, review_puzzles, side_of};

const NAMES: &str = "an array of pairs of names";

/// A reviewed game as one of its players saw it, and what they can practise from it.
#[derive(Serialize, Tsify)]
pub struct ReviewedGame {
    summary: GameSummary,
    puzzles: Vec<Puzzle>,
}

/// Sums up a tree's main line. The review must be of that line.
#[wasm_bindgen(js_name = summariseGame)]
pub fn summarise_game(
    tree: &GameTree,
    #[wasm_bindgen(unchecked_param_type = "Mark")] player: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Review")] review: JsValue,
) -> Result<Ts<ReviewedGame>, Error> {
    let (player, input) = (Input("player", player).parsed()?, Input("review", review));
    let (game, review) = (tree.0.game(), input.data::<Review>("a review")?);
    if review.values.len() != game.ply() + 1 {
        return Err(input.must_be("of the main line"));
    }
    let summary = GameSummary::new(&tree.0.clone().into(), player, &review);
    Ok(typed(&ReviewedGame { summary, puzzles: review_puzzles(&game, player, &review) }))
}

/// The totals of one player's games.
#[wasm_bindgen(js_name = summariseGames)]
pub fn summarise_games(
    #[wasm_bindgen(unchecked_param_type = "GameSummary[]")] games: JsValue,
) -> Result<Ts<SummaryTotals>, Error> {
    Ok(typed(&SummaryTotals::new(&Input("games", games).data::<Vec<_>>("an array of summaries")?)))
}

/// The distinct players of some games, each given as its two names. The most frequent come first.
#[wasm_bindgen(js_name = playersOf, unchecked_return_type = "Player[]")]
pub fn players_of(
    #[wasm_bindgen(unchecked_param_type = "[x: string, o: string][]")] games: JsValue,
) -> Result<JsValue, Error> {
    Ok(plain(&players(Input("games", games).data::<Vec<[String; 2]>>(NAMES)?)))
}

/// The side that one of those players had in each game.
#[wasm_bindgen(js_name = sidesOf, unchecked_return_type = "(Mark | null)[]")]
pub fn sides_of(
    #[wasm_bindgen(unchecked_param_type = "string")] player: JsValue,
    #[wasm_bindgen(unchecked_param_type = "[x: string, o: string][]")] games: JsValue,
) -> Result<JsValue, Error> {
    let (player, games) =
        (Input("player", player).text()?, Input("games", games).data::<Vec<[String; 2]>>(NAMES)?);
    Ok(plain(&Vec::from_iter(games.iter().map(|[x, o]| side_of(&player, x, o)))))
}
