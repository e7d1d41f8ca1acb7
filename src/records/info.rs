//! Game information, such as the players and the result. Every format keeps it in SGF's properties.

use crate::game::{Notes, Tree, Visit};

pub(super) const X_PLAYER: &str = "PB";
pub(super) const O_PLAYER: &str = "PW";
pub(super) const DATE: &str = "DT";
pub(super) const RESULT: &str = "RE";
pub(super) const RULE: &str = "RU";
pub(super) const TITLE: &str = "GN";
/// A private property, which has the value [`TOP`] in a game that is drawn with row 1 at the top.
pub(super) const FIRST_ROW: &str = "FIRSTROW";
pub(super) const TOP: &str = "top";

/// The properties that SGF defines as game information.
const GAME_INFO: [&str; 21] = [
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT", "PB", "PC", "PW", "RE", "RO", "RU", "SO",
    "TM", "US", "WR", "WT",
];

pub(super) fn is_game_info(name: &str) -> bool {
    GAME_INFO.contains(&name)
}

/// Whether the property describes the file and not the game: its program, its kind of game, or how to show it.
pub(super) fn is_file_info(name: &str) -> bool {
    matches!(name, "AP" | "GM" | "ST" | FIRST_ROW)
}

/// The notes of every node.
pub(super) fn all_notes(tree: &Tree) -> impl Iterator<Item = &Notes> {
    tree.walk().filter_map(|visit| match visit {
        Visit::Enter(node) => Some(tree.notes(node)),
        Visit::Leave(_) => None,
    })
}
