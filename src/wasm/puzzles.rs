//! Puzzles.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::callbacks::Callbacks;
use super::input::Input;
use super::output::{plain, typed};
use crate::{Error, Judgement, Match, Puzzle};

/// The collection: freestyle and then renju, each easiest first.
/// Remember a puzzle by its position, since a release may add more anywhere.
#[wasm_bindgen(unchecked_return_type = "Puzzle[]")]
pub fn puzzles() -> JsValue {
    plain(&crate::puzzles())
}

/// The puzzle for a date, the same for everyone. Months count from 1.
#[wasm_bindgen(js_name = puzzleOfTheDay)]
pub fn puzzle_of_the_day(
    #[wasm_bindgen(unchecked_param_type = "number")] year: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] month: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] day: JsValue,
) -> Result<Ts<Puzzle>, Error> {
    let (year, month) = (Input("year", year).count()?, Input("month", month).count()?);
    Ok(typed(&crate::puzzle_of_the_day(year, month, Input("day", day).count()?)?))
}

/// Judges a move in any puzzle. The answer is always the same.
#[wasm_bindgen(js_name = judgeMove)]
pub fn judge_move(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] cell: JsValue,
) -> Result<Ts<Judgement>, Error> {
    Ok(typed(&crate::judge_move(&read(puzzle)?, Input("cell", cell).place()?)?))
}

/// The cells that solve a puzzle: one defence, or the whole line of a win. It is empty if none is found.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn solution(#[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue) -> Result<JsValue, Error> {
    Ok(plain(&crate::solution(&read(puzzle)?)?))
}

/// Up to five of `mark`'s proven mistakes as puzzles, the latest first. `found` hears of each at once.
/// With an `opening` such as `"3b"`, none is one of its stones.
#[wasm_bindgen(js_name = mistakePuzzles, unchecked_return_type = "Puzzle[]")]
pub fn mistake_puzzles(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "MarkInput")] mark: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "(puzzle: Puzzle) => void")] found: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "(report: Progress) => void")] progress: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] opening: JsValue,
) -> Result<JsValue, JsValue> {
    let (game, mark) = (Input("game", game).game()?, Input("mark", mark).parsed()?);
    let (found, callbacks) = (Input("found", found).optional(Input::function)?, Callbacks::new(progress)?);
    let contest = Match::new(game, Input("opening", opening).optional(Input::parsed)?.unwrap_or_default())?;
    let mut puzzles = Vec::new();
    crate::match_mistake_puzzles(
        &contest,
        mark,
        |puzzle| {
            callbacks.tell(found.as_ref(), &puzzle);
            puzzles.push(puzzle);
        },
        |report| callbacks.report(report),
    );
    callbacks.finish().map(|()| plain(&puzzles))
}

fn read(puzzle: JsValue) -> Result<Puzzle, Error> {
    let puzzle = Input("puzzle", puzzle);
    let (position, goal) = (puzzle.field("position")?.text()?, puzzle.field("goal")?.parsed()?);
    let nodes = puzzle.field("nodes")?.optional(Input::limit)?;
    Ok(Puzzle { nodes, ..Puzzle::new(position, goal, puzzle.field("moves")?.count()?) })
}
