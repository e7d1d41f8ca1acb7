//! What the coach adds to a tree, and how a later review takes it out again.
//!
//! A private property beside each addition repeats it. Only an addition that still matches its property is removed,
//! so one that the user has edited, or built on, stays as theirs.

use tic_tac_toe::{Move, NodeId, Notes, Step, Tree, Visit};

/// Holds the line that the coach added to a node's comment.
const COMMENT: &str = "COACHC";
/// Holds the name and the value of the sign that the coach gave a move.
const SIGN: &str = "COACHS";
/// Holds the moves of a line that the coach added, on the first of them.
const LINE: &str = "COACHL";
/// SGF allows a move only one of these.
const SIGNS: [&str; 4] = ["BM", "DO", "IT", "TE"];

#[derive(Clone, Copy)]
pub enum Sign {
    VeryBad,
    Bad,
    Doubtful,
    Good,
}

/// Adds a line to a node's comment, unless the comment has it.
pub fn comment(tree: &mut Tree, node: NodeId, text: &str) {
    let (notes, line) = (tree.notes_mut(node), format!("Coach: {text}"));
    if notes.comment.contains(&line) {
        return;
    }
    if !notes.comment.is_empty() {
        notes.comment.push('\n');
    }
    notes.comment += &line;
    notes.set_property(COMMENT, line);
}

/// Gives a move a sign, unless it has one.
pub fn sign(tree: &mut Tree, node: NodeId, sign: Sign) {
    let (name, value) = match sign {
        Sign::VeryBad => ("BM", "2"),
        Sign::Bad => ("BM", "1"),
        Sign::Doubtful => ("DO", ""),
        Sign::Good => ("TE", "1"),
    };
    let notes = tree.notes_mut(node);
    if SIGNS.iter().all(|name| notes.property(name).is_none()) {
        notes.set_property(name, value);
        notes.set_property(SIGN, format!("{name}{value}"));
    }
}

/// Adds a line after a node. It follows the moves that the tree has, and its first new move gets the comment `text`.
pub fn line(tree: &mut Tree, from: NodeId, cells: &[usize], text: &str) {
    let before = tree.clone();
    let pass = (!cells.is_empty() && tree.game_at(from).must_pass()).then_some(Move::Pass);
    let mut last = from;
    for played in pass.into_iter().chain(cells.iter().map(|&cell| cell.into())) {
        let Ok(next) = tree.try_move(last, played) else { break };
        last = next;
    }
    if let Some(first) = tree.line(last).into_iter().find(|&node| !before.contains(node)) {
        let moves = moves_from(tree, first);
        tree.notes_mut(first).set_property(LINE, moves);
        comment(tree, first, text);
    }
}

/// Takes out what an earlier review added. The main line stays, whoever added its moves.
pub fn remove_all(tree: &mut Tree) {
    // A line that branches off another of the coach's must go first, so each node comes after all that follow it.
    let leaving = |visit| if let Visit::Leave(node) = visit { Some(node) } else { None };
    let main_line = tree.main_line();
    for node in Vec::from_iter(tree.walk().filter_map(leaving)) {
        // Deleting the last side line after the game's end deletes the empty node that marks the end, too.
        if !tree.contains(node) || tree.notes(node).is_empty() {
            continue;
        }
        let notes = tree.notes_mut(node);
        remove_comment(notes);
        remove_sign(notes);
        let Some(moves) = take(notes, LINE) else { continue };
        if !main_line.contains(&node) && is_bare(tree, node) && moves_from(tree, node) == moves {
            tree.delete(node).expect("the root is in the main line");
        }
    }
}

fn remove_comment(notes: &mut Notes) {
    let Some(added) = take(notes, COMMENT) else { return };
    let mut lines: Vec<_> = notes.comment.split('\n').collect();
    lines.retain(|&line| line != added);
    notes.comment = lines.join("\n");
}

fn remove_sign(notes: &mut Notes) {
    let Some(added) = take(notes, SIGN) else { return };
    let is_added = |name: &&str| notes.property(name).is_some_and(|value| format!("{name}{value}") == added);
    if let Some(name) = SIGNS.into_iter().find(is_added) {
        take(notes, name);
    }
}

/// Removes a property, and returns its value.
fn take(notes: &mut Notes, name: &str) -> Option<String> {
    let value = notes.property(name)?.to_owned();
    notes.properties.retain(|property| property.name != name);
    Some(value)
}

/// A node, its first child, and so on.
fn continuation(tree: &Tree, first: NodeId) -> impl Iterator<Item = NodeId> {
    tree.line(first).into_iter().skip_while(move |&node| node != first)
}

/// Whether the node and all that follows it are one line of moves with no notes.
fn is_bare(tree: &Tree, first: NodeId) -> bool {
    continuation(tree, first).all(|node| {
        matches!(tree.step(node), Step::Move(..))
            && tree.children(node).len() <= 1
            && tree.notes(node).is_empty()
    })
}

fn moves_from(tree: &Tree, first: NodeId) -> String {
    let name = |node| {
        if let Step::Move(_, played) = tree.step(node) { Some(tree.rules().move_name(*played)) } else { None }
    };
    Vec::from_iter(continuation(tree, first).filter_map(name)).join(" ")
}
