//! One game of a file, with all that the file says about it.

use super::format::RecordFormat;
use super::notice::Notice;
use super::result::{GameResult, WinReason};
use super::text::push_line;
use super::{info, psq, sgf};
use crate::game::{Game, NodeId, Step, Transform, Tree, Variant};
use crate::printable::printable;

/// A game's tree, and how it was read. SGF's `B`, and its properties such as `PB`, are X's.
///
/// The tree holds everything that the record had. The methods look up its most used parts, and the names that
/// they return are [`printable`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The moves, side lines and notes. Cells have the names that club players give them, with row 1 at the
    /// bottom. Game information is in the root's properties, under SGF's names.
    pub tree: Tree,
    /// The game's place in the text, from 1. Games that could not be read count too.
    pub number: usize,
    /// The format that it was read from.
    pub format: RecordFormat,
    /// What the user should know about the reading.
    pub notices: Vec<Notice>,
}

impl From<Tree> for Record {
    fn from(tree: Tree) -> Self {
        Self { tree, number: 1, format: RecordFormat::Position, notices: Vec::new() }
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Tree::from(game).into()
    }
}

impl Record {
    /// The game at the end of the main line.
    pub fn game(&self) -> Game {
        self.tree.game()
    }

    /// The name of X's player, or an empty string.
    pub fn x(&self) -> String {
        self.info(info::X_PLAYER)
    }

    /// The name of O's player, or an empty string.
    pub fn o(&self) -> String {
        self.info(info::O_PLAYER)
    }

    /// The date, or an empty string.
    pub fn date(&self) -> String {
        self.info(info::DATE)
    }

    /// The result, if the record states one or ends in a [foul](Game::foul).
    ///
    /// A foul at the end is a loss, whatever the record states. But if the players went on after it, the foul was
    /// not claimed, and a result that the record states stands.
    pub fn result(&self) -> Option<GameResult> {
        let text = self.info(info::RESULT);
        let stated = (!text.is_empty()).then(|| GameResult::from_sgf(&text));
        match (stated, self.loss_by_foul()) {
            (Some(stated), Some(foul)) if !self.goes_on_after_last_move() => {
                Some(if stated.winner == foul.winner { GameResult { text, ..foul } } else { foul })
            }
            (Some(stated), _) => {
                let is_agreed = stated.is_draw && self.info(info::DRAW).eq_ignore_ascii_case(info::AGREED);
                Some(GameResult { is_agreed, ..stated })
            }
            (None, foul) => foul,
        }
    }

    /// Whether the game was played with row 1 at the top, unlike a club's games. It matters only for drawing.
    pub fn has_row_one_on_top(&self) -> bool {
        self.info(info::FIRST_ROW) == info::TOP
    }

    /// Notes which way up the game is drawn. Only SGF keeps the note.
    pub fn set_row_one_on_top(&mut self, is_on_top: bool) {
        self.set_info(info::FIRST_ROW, if is_on_top { info::TOP } else { "" });
    }

    /// The game information with that SGF name, such as `EV` for the event, or an empty string. Some programs
    /// write it after the first move, so the whole main line is searched.
    pub fn info(&self, name: &str) -> String {
        let value = self.tree.main_line().into_iter().find_map(|node| self.tree.notes(node).property(name));
        printable(value.unwrap_or_default()).trim().to_owned()
    }

    /// Sets the game information with that SGF name, such as `PB` for X's player, in place of any that the main
    /// line has. An empty text removes it.
    pub fn set_info(&mut self, name: &str, text: &str) {
        for node in self.tree.main_line() {
            if node == Tree::ROOT && !text.is_empty() {
                self.tree.notes_mut(node).set_property(name, text);
            } else if self.tree.notes(node).property(name).is_some() {
                self.tree.notes_mut(node).remove_property(name);
            }
        }
    }

    /// States a result in place of the record's own, or none.
    pub fn set_result(&mut self, result: Option<GameResult>) {
        let is_agreed = result.as_ref().is_some_and(|result| result.is_agreed);
        self.set_info(info::DRAW, if is_agreed { info::AGREED } else { "" });
        self.set_info(psq::WINNER_NUMBER, "");
        self.set_info(info::RESULT, result.as_ref().map_or("", |result| &result.text));
    }

    /// Turns or mirrors the board, with every line and all that is drawn on it.
    pub fn transform(&mut self, transform: Transform) {
        let rules = self.tree.rules();
        self.tree = self.tree.transformed(transform);
        let has_properties = |&node: &NodeId| !self.tree.notes(node).properties.is_empty();
        for node in Vec::from_iter(info::all_nodes(&self.tree).filter(has_properties)) {
            for property in &mut self.tree.notes_mut(node).properties {
                sgf::drawings::transform(property, rules, transform);
            }
        }
    }

    /// The main line's comments. Each is on the position after as many moves of [`game`](Self::game) as its
    /// index, and the list ends with the last comment.
    pub fn comments(&self) -> Vec<String> {
        let mut comments = vec![String::new()];
        for node in self.last_game_nodes() {
            if matches!(self.tree.step(node), Step::Move(..)) {
                comments.push(String::new());
            }
            if let Some(last) = comments.last_mut() {
                push_line(last, self.tree.notes(node).comment.trim());
            }
        }
        while comments.pop_if(|last| last.is_empty()).is_some() {}
        comments
    }

    /// Replaces the main line's comments with a list as [`comments`](Self::comments) returns it.
    pub fn set_comments(&mut self, comments: &[String]) {
        let mut comments = comments.iter().cloned();
        for node in self.last_game_nodes() {
            let is_new_position = *self.tree.step(node) != Step::None;
            self.tree.notes_mut(node).comment =
                is_new_position.then(|| comments.next()).flatten().unwrap_or_default();
        }
    }

    fn loss_by_foul(&self) -> Option<GameResult> {
        let game = (self.tree.rules().variant() == Variant::Renju).then(|| self.game())?;
        GameResult::on_board(&game).filter(|result| result.reason == Some(WinReason::Foul))
    }

    /// Whether a side line starts after the main line's last move.
    fn goes_on_after_last_move(&self) -> bool {
        let line = self.tree.main_line();
        let last_move = line.iter().rposition(|&node| *self.tree.step(node) != Step::None).unwrap_or(0);
        line[last_move..].iter().any(|&node| self.tree.children(node).len() > 1)
    }

    /// The main line from its last set-up on.
    pub(super) fn last_game_nodes(&self) -> Vec<NodeId> {
        let mut line = self.tree.main_line();
        let is_setup = |&node: &NodeId| matches!(self.tree.step(node), Step::Setup(_));
        line.split_off(line.iter().rposition(is_setup).unwrap_or(0))
    }
}
