//! The `TicTacToe` class.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::options::RuleOptions;
use super::output::{plain, typed};
use crate::{Error, Game, GameState, Mark, Outcome, Rules, Variant};

/// The one type that has no Rust type to come from.
#[wasm_bindgen(typescript_custom_section)]
const MARK_INPUT: &str =
    "/** A mark as an argument, in either case. */\nexport type MarkInput = Mark | Lowercase<Mark>;";

/// A game on any board. Cells count from 0 in reading order, and so do rows and columns.
#[wasm_bindgen]
pub struct TicTacToe(pub(super) Game);

#[wasm_bindgen]
impl TicTacToe {
    /// An empty 3×3 board. X starts unless told otherwise.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "MarkInput")] first: JsValue,
    ) -> Result<Self, Error> {
        Ok(Self(Game::new(Rules::default(), starter(first)?.unwrap_or_default())))
    }

    /// An empty board of 1 to 26 rows and columns, on which `toWin` marks in a line win.
    /// A longer line wins too, unless the options choose another rule.
    #[wasm_bindgen(js_name = withBoard)]
    pub fn with_board(
        #[wasm_bindgen(unchecked_param_type = "number")] rows: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] columns: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number", js_name = toWin)] to_win: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "MarkInput")] first: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RuleOptions")] options: JsValue,
    ) -> Result<Self, Error> {
        let (rows, columns) = (Input("rows", rows).count()?, Input("columns", columns).count()?);
        let rules = Rules::new(rows, columns, Input("toWin", to_win).count()?)?;
        let variant = RuleOptions::read(&Input("options", options))?.variant()?;
        Ok(Self(Game::new(rules.with_variant(variant)?, starter(first)?.unwrap_or_default())))
    }

    /// The game of a position such as `3x3x3:b2,a1`.
    pub fn parse(#[wasm_bindgen(unchecked_param_type = "string")] position: JsValue) -> Result<Self, Error> {
        Input("position", position).parsed().map(Self)
    }

    /// Marks the cell at a row and a column for the side to move.
    #[wasm_bindgen(js_name = takeTurn)]
    pub fn take_turn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] row: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] column: JsValue,
    ) -> Result<Ts<GameState>, Error> {
        Ok(typed(&self.0.take_turn(Input("row", row).place()?, Input("column", column).place()?)?))
    }

    /// Marks a cell for the side to move. The cell is a number, or a name such as `b2`.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number | string")] cell: JsValue,
    ) -> Result<Ts<GameState>, Error> {
        Ok(typed(&self.0.play(Input("cell", cell).cell(self.0.rules())?)?))
    }

    /// Gives the turn to the opponent, as some records do.
    pub fn pass(&mut self) -> Result<Ts<GameState>, Error> {
        Ok(typed(&self.0.pass()?))
    }

    /// Takes back one move or pass.
    pub fn undo(&mut self) -> Result<(), Error> {
        self.0.undo()
    }

    /// Clears the board, a set-up too. The same side starts unless told otherwise.
    pub fn reset(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "MarkInput")] first: JsValue,
    ) -> Result<(), Error> {
        self.0.reset(starter(first)?.unwrap_or(self.0.first()));
        Ok(())
    }

    /// The side to move; after the end, the side that did not move last.
    #[wasm_bindgen(js_name = getTurn)]
    pub fn turn(&self) -> Ts<Mark> {
        typed(&self.0.turn())
    }

    /// How the game stands.
    #[wasm_bindgen(js_name = getGameState)]
    pub fn state(&self) -> Ts<GameState> {
        typed(&self.0.state())
    }

    /// How the game stands for one player.
    #[wasm_bindgen(js_name = getResult)]
    pub fn result(
        &self,
        #[wasm_bindgen(unchecked_param_type = "MarkInput")] player: JsValue,
    ) -> Result<Ts<Outcome>, Error> {
        Ok(typed(&self.0.result(Input("player", player).parsed()?)))
    }

    /// The number of rows.
    #[wasm_bindgen(js_name = getRows)]
    pub fn rows(&self) -> usize {
        self.0.rules().rows()
    }

    /// The number of columns.
    #[wasm_bindgen(js_name = getColumns)]
    pub fn columns(&self) -> usize {
        self.0.rules().columns()
    }

    /// How many marks in a line win.
    #[wasm_bindgen(js_name = getToWin)]
    pub fn to_win(&self) -> usize {
        self.0.rules().to_win()
    }

    /// Whether only exactly that many win, and a longer line does not.
    #[wasm_bindgen(js_name = isExact)]
    pub fn is_exact(&self) -> bool {
        self.0.rules().is_exact()
    }

    /// The rule that the game is played by.
    #[wasm_bindgen(js_name = getRule)]
    pub fn rule(&self) -> Ts<Variant> {
        typed(&self.0.rules().variant())
    }

    /// Each cell's mark, in reading order.
    #[wasm_bindgen(js_name = getCells, unchecked_return_type = "(Mark | null)[]")]
    pub fn cells(&self) -> JsValue {
        plain(self.0.cells())
    }

    /// The cells that the side to move may play, lowest first. After the end there are none.
    #[wasm_bindgen(js_name = getLegalMoves, unchecked_return_type = "number[]")]
    pub fn legal_moves(&self) -> JsValue {
        plain(&self.0.legal_moves().collect::<Vec<_>>())
    }

    /// The empty cells that the side to move may not play, lowest first. Only Black in renju has any.
    #[wasm_bindgen(js_name = getForbidden, unchecked_return_type = "number[]")]
    pub fn forbidden(&self) -> JsValue {
        plain(self.0.forbidden().as_slice())
    }

    /// Why a cell is forbidden, or `null` if it is not. With no cell, the foul that ended a recorded game.
    #[wasm_bindgen(js_name = getFoul, unchecked_return_type = "Foul | null")]
    pub fn foul(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] cell: JsValue,
    ) -> Result<JsValue, Error> {
        let cell = Input("cell", cell).optional(Input::place)?;
        Ok(plain(&cell.map_or_else(|| self.0.foul(), |cell| self.0.foul_at(cell))))
    }

    /// Every move and pass since the set-up, oldest first.
    #[wasm_bindgen(js_name = getHistory, unchecked_return_type = "Move[]")]
    pub fn history(&self) -> JsValue {
        plain(self.0.history())
    }

    /// The cells played, oldest first, without any passes.
    #[wasm_bindgen(js_name = getMoves, unchecked_return_type = "number[]")]
    pub fn moves(&self) -> JsValue {
        plain(self.0.moves())
    }

    /// The winner's whole line in reading order, or an empty array.
    #[wasm_bindgen(js_name = getWinningLine, unchecked_return_type = "number[]")]
    pub fn winning_line(&self) -> JsValue {
        plain(self.0.winning_line().as_slice())
    }

    /// The cells of every line that is too long to win, lowest first.
    #[wasm_bindgen(js_name = getOverlines, unchecked_return_type = "number[]")]
    pub fn overlines(&self) -> JsValue {
        plain(self.0.overlines().as_slice())
    }

    /// The cell that has a name such as `b2`, in either case.
    #[wasm_bindgen(js_name = cellNamed)]
    pub fn cell_named(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<usize, Error> {
        self.0.rules().cell_named(&Input("name", name).text()?)
    }

    /// The name of a cell. Cell 0 is `a1`.
    #[wasm_bindgen(js_name = cellName, unchecked_return_type = "string")]
    pub fn cell_name(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] cell: JsValue,
    ) -> Result<JsValue, Error> {
        let (rules, cell) = (self.0.rules(), Input("cell", cell).place()?);
        if cell < rules.cells() { Ok(rules.name(cell).into()) } else { Err(Error::OffBoard) }
    }

    /// The game as one line, which `parse` reads back.
    #[wasm_bindgen(js_name = toPosition)]
    pub fn position(&self) -> String {
        self.0.position()
    }

    /// The position, for `JSON.stringify`.
    #[wasm_bindgen(js_name = toJSON)]
    pub fn json(&self) -> String {
        self.position()
    }

    /// The board as text.
    #[wasm_bindgen(js_name = toString)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }
}

fn starter(first: JsValue) -> Result<Option<Mark>, Error> {
    Input("first", first).optional(Input::parsed)
}
