//! The `GameTree` class.

use std::time::Duration;

use js_sys::Reflect;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::convert::TryFromJsValue;
use wasm_bindgen::prelude::*;

use super::game::TicTacToe;
use super::game_info::{self, GameInfo};
use super::input::Input;
use super::output::{plain, typed};
use crate::records::{read_tree, write_tree};
use crate::{
    Error, GameResult, Label, Mark, Markup, Move, NodeId, Notes, Property, Record, Rules, Setup, Step, Tree,
    Variant,
};

#[wasm_bindgen]
extern "C" {
    type TreeLike;

    #[wasm_bindgen(method, catch, js_name = clone)]
    fn js_clone(this: &TreeLike) -> Result<JsValue, JsValue>;
}

/// One node of a `GameTree`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct TreeNode {
    #[tsify(type = "number")]
    id: NodeId,
    /// The root has none.
    #[tsify(type = "number | null")]
    parent: Option<NodeId>,
    /// The main continuation, and then the variations.
    #[tsify(type = "number[]")]
    children: Vec<NodeId>,
    #[serde(rename = "move")]
    played: Option<Move>,
    /// The side that makes the move.
    mover: Option<Mark>,
    /// Whether the node replaces the whole position, as the root does.
    is_setup: bool,
    #[serde(flatten)]
    notes: Notes,
}

/// What a record says of its main line as a match.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct MatchDetails {
    /// How far Swap2 came, as in a match's text, such as `3b`. It is `none` for any other game.
    opening: String,
    /// The time control in minutes and seconds, such as `5+3`.
    clock: Option<String>,
    /// For each move, the milliseconds that its player had left after it. It is empty if the record has none.
    #[tsify(type = "(number | null)[]")]
    times_left: Vec<Option<u32>>,
    /// For each move, the milliseconds that it took. It is empty if the record has none.
    #[tsify(type = "(number | null)[]")]
    times_spent: Vec<Option<u32>>,
    result: Option<GameResult>,
}

impl MatchDetails {
    pub(super) fn of(record: &Record) -> Self {
        let milliseconds = |times: Vec<Option<Duration>>| {
            times.into_iter().map(|time| time?.as_millis().try_into().ok()).collect()
        };
        Self {
            opening: record.opening().to_string(),
            clock: record.time_control().map(|control| control.to_string()),
            times_left: milliseconds(record.times_left()),
            times_spent: milliseconds(record.times_spent()),
            result: record.result(),
        }
    }
}

/// A game with its variations and notes. Nodes are named by numbers, and the root is 0.
#[wasm_bindgen]
pub struct GameTree(pub(super) Tree);

#[wasm_bindgen]
impl GameTree {
    /// A tree whose only line is the game, which by default is an empty 3×3 board.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "TicTacToe")] game: JsValue,
    ) -> Result<Self, Error> {
        Ok(Self(Input("game", game).optional(Input::game)?.unwrap_or_default().into()))
    }

    /// The tree of a match or of its text, with its opening, its times and its result.
    #[wasm_bindgen(js_name = fromMatch)]
    pub fn from_match(
        #[wasm_bindgen(unchecked_param_type = "Match | string", js_name = "match")] contest: JsValue,
    ) -> Result<Self, Error> {
        let input = Input("match", contest);
        let contest = if input.1.is_string() { input.parsed() } else { input.contest() }?;
        Ok(Self(Record::from(&contest).tree))
    }

    /// The tree of a record's `sgf`, or of `toSgf`. Any other file is read with `readRecords`.
    pub fn parse(#[wasm_bindgen(unchecked_param_type = "string")] sgf: JsValue) -> Result<Self, Error> {
        Ok(Self(Self::read(&Input("sgf", sgf))?.tree))
    }

    /// The whole tree, for `parse`. To save a file, use `writeRecord`.
    #[wasm_bindgen(js_name = toSgf)]
    pub fn to_sgf(&self) -> Result<String, Error> {
        write_tree(&self.0)
    }

    /// The same text, for `JSON.stringify`.
    #[wasm_bindgen(js_name = toJSON)]
    pub fn json(&self) -> Result<String, Error> {
        self.to_sgf()
    }

    /// A copy with the same node numbers. It takes constant time, however large the tree is.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// The game at a node, which by default is the end of the main line.
    #[wasm_bindgen(js_name = getGame)]
    pub fn game(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] node: JsValue,
    ) -> Result<TicTacToe, Error> {
        Ok(TicTacToe(if node.is_undefined() { self.0.game() } else { self.0.game_at(self.id(node)?) }))
    }

    /// The main line's opening, clock, times and result.
    #[wasm_bindgen(js_name = getDetails)]
    pub fn details(&self) -> Ts<MatchDetails> {
        typed(&MatchDetails::of(&self.0.clone().into()))
    }

    /// The players, the event and the date.
    #[wasm_bindgen(js_name = getInfo)]
    pub fn info(&self) -> Ts<GameInfo> {
        typed(&GameInfo::of(&self.0.clone().into()))
    }

    /// Replaces those of the game's facts that are given. An empty text, or a `result` of null, removes one.
    #[wasm_bindgen(js_name = setInfo)]
    pub fn set_info(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Partial<GameInfo> & { result?: StatedResult | null }")]
        info: JsValue,
    ) -> Result<(), Error> {
        let (mut record, changes) = (Record::from(self.0.clone()), Input("info", info));
        game_info::set_texts(&mut record, &changes)?;
        game_info::set_result(&mut record, &changes)?;
        self.0 = record.tree;
        Ok(())
    }

    /// The nodes from the root through a node, and on through each first child. By default it is the main line.
    #[wasm_bindgen(js_name = getLine, unchecked_return_type = "number[]")]
    pub fn line(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] node: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(plain(&self.0.line(if node.is_undefined() { Tree::ROOT } else { self.id(node)? })))
    }

    /// A node's move, neighbours and notes.
    #[wasm_bindgen(js_name = getNode)]
    pub fn node(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
    ) -> Result<Ts<TreeNode>, Error> {
        let (tree, id) = (&self.0, self.id(node)?);
        let (mover, played) = match *tree.step(id) {
            Step::Move(mover, played) => (Some(mover), Some(played)),
            Step::Setup(_) | Step::None => (None, None),
        };
        Ok(typed(&TreeNode {
            id,
            parent: tree.parent(id),
            children: tree.children(id).to_vec(),
            played,
            mover,
            is_setup: matches!(tree.step(id), Step::Setup(_)),
            notes: tree.notes(id).clone(),
        }))
    }

    /// The node for a move after `node`. If the tree lacks it, it is added after the other continuations. If the
    /// move forces a pass, that follows, and its node is the answer.
    #[wasm_bindgen(unchecked_return_type = "number")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Move | (string & {})", js_name = "move")] played: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(plain(&self.0.play(self.id(node)?, Input("move", played).move_on(self.0.rules())?)?))
    }

    /// Like `play`, but the main line never grows: at its end the move becomes a side line.
    #[wasm_bindgen(js_name = tryMove, unchecked_return_type = "number")]
    pub fn try_move(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Move | (string & {})", js_name = "move")] played: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(plain(&self.0.try_move(self.id(node)?, Input("move", played).move_on(self.0.rules())?)?))
    }

    /// Puts a position in place of a node's, and returns its node. A set-up that nothing follows is changed where it
    /// stands, and after any other node it starts a side line. Without a `turn`, the same side is to move.
    #[wasm_bindgen(js_name = setUp, unchecked_return_type = "number")]
    pub fn set_up(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
        #[wasm_bindgen(unchecked_param_type = "(Mark | null)[]")] cells: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Mark")] turn: JsValue,
    ) -> Result<JsValue, Error> {
        const EXPECTED: &str = "an array with \"X\", \"O\" or null for each cell";
        let (id, cells) = (self.id(node)?, Input("cells", cells));
        let marks: Vec<Option<Mark>> = cells.data(EXPECTED)?;
        if marks.len() != self.0.rules().cells() {
            return Err(cells.must_be(EXPECTED));
        }
        let turn = match (Input("turn", turn).optional(Input::parsed)?, self.0.step(id)) {
            (Some(turn), _) => turn,
            // The game of a set-up that is won gives the loser's turn, which need not be the set-up's.
            (None, Step::Setup(setup)) => setup.turn(),
            (None, _) => self.0.game_at(id).turn(),
        };
        let mut setup = Setup::new(self.0.rules(), turn);
        marks.into_iter().enumerate().try_for_each(|(cell, mark)| setup.set(cell, mark))?;
        Ok(plain(&self.0.set_up(id, setup)?))
    }

    /// Turns or mirrors the board, as it is drawn with row 1 at the top. Nodes keep their numbers.
    pub fn transform(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Transform")] how: JsValue,
    ) -> Result<(), Error> {
        let expected = r#""clockwise", "anticlockwise", "mirrorLeftRight" or "mirrorTopBottom""#;
        let mut record = Record::from(self.0.clone());
        record.transform(Input("how", how).data(expected)?);
        self.0 = record.tree;
        Ok(())
    }

    /// Makes the line through a node the main line.
    pub fn promote(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
    ) -> Result<(), Error> {
        self.0.promote(self.id(node)?);
        Ok(())
    }

    /// Removes a node and all that follows it. No side line becomes the main line by this.
    pub fn delete(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
    ) -> Result<(), Error> {
        self.0.delete(self.id(node)?)
    }

    /// Replaces those of a node's notes that are given.
    #[wasm_bindgen(js_name = setNotes)]
    pub fn set_notes(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Partial<Notes>")] notes: JsValue,
    ) -> Result<(), Error> {
        let id = self.id(node)?;
        *self.0.notes_mut(id) = changed_notes(self.0.notes(id), &Input("notes", notes), self.0.rules())?;
        Ok(())
    }

    /// Judges every line by another rule. It is refused if a line then goes on after its end.
    #[wasm_bindgen(js_name = setRule)]
    pub fn set_rule(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Exclude<Variant, \"unknown\">")] rule: JsValue,
    ) -> Result<(), Error> {
        self.0 = self.0.with_variant(Input("rule", rule).parsed::<Variant>()?)?;
        Ok(())
    }

    pub(super) fn read(sgf: &Input) -> Result<Record, Error> {
        read_tree(&sgf.text()?).map_err(|error| sgf.must_be(&format!("one game in SGF ({error})")))
    }

    /// The tree that a value holds, if it is a `GameTree`. Converting takes the object, so a clone is converted.
    pub(super) fn copy_from(value: &JsValue) -> Option<Tree> {
        Reflect::has(value, &"toSgf".into()).ok().filter(|&is_tree| is_tree)?;
        let copy = value.unchecked_ref::<TreeLike>().js_clone().ok()?;
        Self::try_from_js_value(copy).ok().map(|tree| tree.0)
    }

    pub(super) fn id(&self, node: JsValue) -> Result<NodeId, Error> {
        let node = Input("node", node);
        let id = NodeId::from(node.place()?);
        if self.0.contains(id) { Ok(id) } else { Err(node.must_be("a node of this tree")) }
    }
}

fn changed_notes(old: &Notes, changes: &Input, rules: Rules) -> Result<Notes, Error> {
    let comment = changes.field("comment")?.optional(Input::text)?;
    let marks: Option<Vec<Markup>> =
        changes.field("marks")?.optional(|marks| marks.data("an array of { cell, shape }"))?;
    let labels: Option<Vec<Label>> =
        changes.field("labels")?.optional(|labels| labels.data("an array of { cell, text }"))?;
    let properties: Option<Vec<Property>> =
        changes.field("properties")?.optional(|all| all.data("an array of { name, values }"))?;
    let old = old.clone();
    let notes = Notes {
        comment: comment.unwrap_or(old.comment),
        marks: marks.unwrap_or(old.marks),
        labels: labels.unwrap_or(old.labels),
        properties: properties.unwrap_or(old.properties),
    };
    notes.check(rules).map(|()| notes)
}
