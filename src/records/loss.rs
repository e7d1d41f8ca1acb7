//! What a format cannot hold of a record.

use super::format::RecordFormat;
use super::record::Record;
use super::{info, psq, rule, undecoded};
use crate::game::{Rules, Step, Tree, Variant};

/// Properties that have a loss of their own.
const REPORTED_APART: [&str; 2] = [info::RULE, undecoded::PROPERTY];

/// A part of a record that a format has no place for. It displays as a noun phrase, such as `side lines`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Loss {
    /// Every line but the main one.
    #[error("side lines")]
    Variations,
    /// The comments on moves.
    #[error("comments")]
    Comments,
    /// Marks and labels on cells.
    #[error("marks and labels")]
    Markup,
    /// The players, the date, the result, the event and the like.
    #[error("game information such as names and the result")]
    GameInfo,
    /// All other properties, such as the times of moves.
    #[error("other properties such as times")]
    Properties,
    /// The moves before the main line's last set-up. Their stones are kept, but their order is not.
    #[error("the moves before the last set-up")]
    EarlierMoves,
    /// The board's size, if it is not 15×15.
    #[error("the board's size")]
    Board,
    /// The rule if it is not freestyle, or the name of a rule that this library lacks.
    #[error("the rule")]
    Rule,
    /// Names, comments and labels whose bytes could not be decoded. Writing them would save the damage.
    #[error("text that could not be decoded")]
    UndecodedText,
}

/// What [`write_record`](super::write_record) leaves out of a record in that format.
///
/// ```
/// use tic_tac_toe::{Loss, RecordFormat, read_records, record_losses};
///
/// let record = read_records("h8 i9 {Too slow.} (h9) j10", None)?.next().unwrap().unwrap();
/// assert_eq!(record_losses(&record, RecordFormat::Psq), [Loss::Variations, Loss::Comments]);
/// assert_eq!(record_losses(&record, RecordFormat::Sgf), []);
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn record_losses(record: &Record, format: RecordFormat) -> Vec<Loss> {
    let tree = &record.tree;
    if format == RecordFormat::Sgf {
        return Vec::from_iter(undecoded::is_in(tree).then_some(Loss::UndecodedText));
    }
    let (rules, main_line) = (tree.rules(), tree.main_line());
    let notes = || main_line.iter().map(|&node| tree.notes(node));
    let held = if format == RecordFormat::Psq { psq::held_properties(record) } else { Vec::new() };
    let loses_property = |is_game_info: bool| {
        notes().flat_map(|notes| &notes.properties).any(|property| {
            let name = property.name.as_str();
            let is_blank = is_game_info && property.values.iter().all(|value| value.trim().is_empty());
            info::is_game_info(name) == is_game_info
                && !(is_blank
                    || info::is_file_info(name)
                    || REPORTED_APART.contains(&name)
                    || held.contains(&name))
        })
    };
    let is_move_text = format == RecordFormat::Moves;
    let loses_rule = match format {
        RecordFormat::Psq => !psq::holds_rule_name(tree),
        _ => rule::names_lacking_rule(tree) || (is_move_text && rules.variant() != Variant::Freestyle),
    };
    let losses = [
        (Loss::Variations, main_line.iter().any(|&node| tree.children(node).len() > 1)),
        (Loss::Comments, notes().any(|notes| !notes.comment.trim().is_empty())),
        (Loss::Markup, notes().any(|notes| !notes.marks.is_empty() || !notes.labels.is_empty())),
        (Loss::GameInfo, loses_property(true)),
        (Loss::Properties, loses_property(false)),
        (Loss::EarlierMoves, has_moves_before_setup(tree)),
        (Loss::Board, is_move_text && rules.with_exact(false) != Rules::GOMOKU),
        (Loss::Rule, loses_rule),
    ];
    losses.into_iter().filter_map(|(loss, is_lost)| is_lost.then_some(loss)).collect()
}

fn has_moves_before_setup(tree: &Tree) -> bool {
    let steps = tree.main_line().into_iter().map(|node| tree.step(node));
    steps.skip_while(|step| !matches!(step, Step::Move(..))).any(|step| matches!(step, Step::Setup(_)))
}
