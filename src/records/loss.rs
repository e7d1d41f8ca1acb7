//! What a format cannot hold of a record.

use super::format::RecordFormat;
use super::record::Record;
use super::{colours, info, psq, rule, times, undecoded};
use crate::contest::Opening;
use crate::game::{Property, Rules, Step, Tree, Variant};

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
    /// Who placed the stones of Swap2, and who chose a colour.
    #[error("the Swap2 opening")]
    Opening,
    /// The time control, or the times of moves.
    #[error("the clock")]
    Clock,
    /// All other properties.
    #[error("other properties")]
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
    let held = match format {
        RecordFormat::Psq => psq::held_properties(&colours::by_colour(tree).into_owned().into()),
        _ => Vec::new(),
    };
    let loses_property = |loss: Loss| {
        let mut properties = notes().flat_map(|notes| &notes.properties);
        properties.any(|property| loss_of(property) == Some(loss) && !held.contains(&property.name.as_str()))
    };
    let is_move_text = format == RecordFormat::Moves;
    let loses_rule = match format {
        RecordFormat::Psq => !psq::holds_rule_name(tree),
        _ => rule::names_other_rule(tree) || (is_move_text && rules.variant() != Variant::Freestyle),
    };
    let losses = [
        (Loss::Variations, main_line.iter().any(|&node| tree.children(node).len() > 1)),
        (Loss::Comments, notes().any(|notes| !notes.comment.trim().is_empty())),
        (Loss::Markup, notes().any(|notes| !notes.marks.is_empty() || !notes.labels.is_empty())),
        (Loss::GameInfo, loses_property(Loss::GameInfo)),
        (Loss::Opening, record.opening() != Opening::None),
        (Loss::Clock, loses_property(Loss::Clock)),
        (Loss::Properties, loses_property(Loss::Properties)),
        (Loss::EarlierMoves, has_moves_before_setup(tree)),
        (Loss::Board, is_move_text && rules.with_exact(false) != Rules::GOMOKU),
        (Loss::Rule, loses_rule),
    ];
    losses.into_iter().filter_map(|(loss, is_lost)| is_lost.then_some(loss)).collect()
}

/// The loss that leaving a property out is, unless it says nothing of the game or is reported in another way.
fn loss_of(property: &Property) -> Option<Loss> {
    let is_blank = property.values.iter().all(|value| value.trim().is_empty());
    match property.name.as_str() {
        info::RULE | info::OPENING | undecoded::PROPERTY => None,
        name if info::is_file_info(name) || (info::is_game_info(name) && is_blank) => None,
        name if times::PROPERTIES.contains(&name) => Some(Loss::Clock),
        name if info::is_game_info(name) => Some(Loss::GameInfo),
        _ => Some(Loss::Properties),
    }
}

fn has_moves_before_setup(tree: &Tree) -> bool {
    let steps = tree.main_line().into_iter().map(|node| tree.step(node));
    steps.skip_while(|step| !matches!(step, Step::Move(..))).any(|step| matches!(step, Step::Setup(_)))
}
