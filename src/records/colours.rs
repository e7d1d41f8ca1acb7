//! Games in which O is Black.
//!
//! A tree gives SGF's `B` and its properties, such as `PB`, to X. But renju and Swap2 make the starter Black, and
//! other programs know Black only as `B`. So where O starts such a game, the marks change places on the way into
//! a file. A private property says so, and they change back on the way out.

use std::borrow::Cow;

use super::result::GameResult;
use super::{info, times};
use crate::game::{Mark, NodeId, Notes, Setup, Step, Tree, TreeBuilder, Variant, Visit};

/// SGF's properties that come as one for each colour.
const PAIRS: [[&str; 2]; 6] = [
    [info::X_PLAYER, info::O_PLAYER],
    [times::X_LEFT, times::O_LEFT],
    ["BR", "WR"],
    ["BT", "WT"],
    ["GB", "GW"],
    ["OB", "OW"],
];

/// The tree as a file has it, with X as Black.
pub(super) fn by_colour(tree: &Tree) -> Cow<'_, Tree> {
    let is_renju = tree.rules().variant() == Variant::Renju;
    let needs_black = |node| is_renju || tree.notes(node).property(info::OPENING).is_some();
    exchanged(tree, |node| starter(tree, node) == Some(Mark::O) && needs_black(node))
}

/// The tree that [`by_colour`] was given.
pub(super) fn by_mark(tree: &Tree) -> Cow<'_, Tree> {
    let says_o = |node| tree.notes(node).property(info::BLACK).is_some_and(|it| it.eq_ignore_ascii_case("O"));
    let mut read = exchanged(tree, |node| starter(tree, node) == Some(Mark::X) && says_o(node));
    // Where O already starts, the property says nothing, and saving writes it anew if it is needed.
    let is_idle = |&node: &NodeId| {
        starter(&read, node) == Some(Mark::O) && read.notes(node).property(info::BLACK).is_some()
    };
    for node in Vec::from_iter(info::all_nodes(&read).filter(is_idle)) {
        read.to_mut().notes_mut(node).remove_property(info::BLACK);
    }
    read
}

/// The side to move, if the node sets up an empty board.
pub(super) fn starter(tree: &Tree, node: NodeId) -> Option<Mark> {
    match tree.step(node) {
        Step::Setup(setup) if setup.is_empty() => Some(setup.turn()),
        _ => None,
    }
}

/// The tree with the marks exchanged from each empty board that `is_chosen` picks, up to the next set-up.
fn exchanged(tree: &Tree, is_chosen: impl Fn(NodeId) -> bool) -> Cow<'_, Tree> {
    const LEGAL: &str = "exchanging the marks keeps every step legal";
    if !info::all_nodes(tree).any(&is_chosen) {
        return Cow::Borrowed(tree);
    }
    let changed = |node, setup: &Setup| {
        if is_chosen(node) { Setup::new(tree.rules(), setup.turn().other()) } else { setup.clone() }
    };
    let Step::Setup(first) = tree.step(Tree::ROOT) else { unreachable!("the root is a set-up") };
    let mut builder = TreeBuilder::new(changed(Tree::ROOT, first)).expect(LEGAL);
    // For each node on the way to the current one, whether its marks change places.
    let mut path = Vec::new();
    for visit in tree.walk() {
        let Visit::Enter(node) = visit else {
            path.pop();
            builder.back();
            continue;
        };
        let step = tree.step(node);
        match step {
            _ if node == Tree::ROOT => {}
            Step::Setup(setup) => _ = builder.set_up(changed(node, setup)).expect(LEGAL),
            &Step::Move(_, played) => _ = builder.play(played).expect(LEGAL),
            Step::None => _ = builder.add_empty(),
        }
        let is_start = is_chosen(node);
        let is_exchanged = is_start || (!matches!(step, Step::Setup(_)) && path.last() == Some(&true));
        path.push(is_exchanged);
        let mut notes = tree.notes(node).clone();
        if is_exchanged {
            exchange_properties(&mut notes);
        }
        if is_start {
            notes.remove_property(info::BLACK);
            if starter(tree, node) == Some(Mark::O) {
                notes.set_property(info::BLACK, "O");
            }
        }
        if !notes.is_empty() {
            *builder.notes_mut() = notes;
        }
    }
    Cow::Owned(builder.finish())
}

fn exchange_properties(notes: &mut Notes) {
    for property in &mut notes.properties {
        if let Some([black, white]) = PAIRS.into_iter().find(|pair| pair.contains(&property.name.as_str())) {
            property.name = if property.name == black { white } else { black }.to_owned();
        } else if property.name == info::RESULT {
            property.values.iter_mut().for_each(|text| *text = GameResult::from_sgf(text).reversed().text);
        }
    }
}
