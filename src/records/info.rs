//! Game information, such as the players and the result. Every format keeps it in SGF's properties.

use crate::game::{NodeId, Notes, Tree, Visit};

pub(super) const X_PLAYER: &str = "PB";
pub(super) const O_PLAYER: &str = "PW";
pub(super) const DATE: &str = "DT";
pub(super) const RESULT: &str = "RE";
pub(super) const RULE: &str = "RU";
pub(super) const TITLE: &str = "GN";
/// A private property, which has the value [`TOP`] in a game that is drawn with row 1 at the top.
pub(super) const FIRST_ROW: &str = "FIRSTROW";
pub(super) const TOP: &str = "top";
/// A private property, whose value is an [`Opening`](crate::Opening) as text, such as `3b`.
pub(super) const OPENING: &str = "OPENING";
/// A private property, which has the value [`AGREED`] if the players agreed to the draw that the result states.
pub(super) const DRAW: &str = "DRAW";
pub(super) const AGREED: &str = "agreed";
/// A private property, which a file has with the value `O` if [O is Black](super::colours).
pub(super) const BLACK: &str = "BLACK";

/// The properties that SGF defines as game information.
const GAME_INFO: [&str; 21] = [
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT", "PB", "PC", "PW", "RE", "RO", "RU", "SO",
    "TM", "US", "WR", "WT",
];

pub(super) fn is_game_info(name: &str) -> bool {
    GAME_INFO.contains(&name) || matches!(name, OPENING | DRAW)
}

/// Whether the property describes the file and not the game: its program, its kind of game, or how to show it.
pub(super) fn is_file_info(name: &str) -> bool {
    matches!(name, "AP" | "GM" | "ST" | FIRST_ROW | BLACK)
}

/// Every node, depth first.
pub(super) fn all_nodes(tree: &Tree) -> impl Iterator<Item = NodeId> {
    tree.walk().filter_map(|visit| match visit {
        Visit::Enter(node) => Some(node),
        Visit::Leave(_) => None,
    })
}

/// The notes of every node.
pub(super) fn all_notes(tree: &Tree) -> impl Iterator<Item = &Notes> {
    all_nodes(tree).map(|node| tree.notes(node))
}
