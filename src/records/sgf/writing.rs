//! Writes a tree as SGF's fourth version, with all that is needed to read it back.

use super::header::{GOMOKU, IN_A_ROW};
use super::notes::SHAPES;
use super::points;
use super::values::escape;
use crate::error::Error;
use crate::game::{Mark, NodeId, Notes, Property, Setup, Step, Tree, Variant, Visit};
use crate::records::{colours, info, rule, undecoded};

const NODES_IN_A_LINE: usize = 12;

/// Leaves out each text that could not be decoded. Fails if a node's notes are not valid SGF.
pub(in crate::records) fn write(tree: &Tree) -> Result<String, Error> {
    Writer::new(&colours::by_colour(tree), undecoded::is_marked(tree)).write()
}

/// Keeps the texts that could not be decoded, and the mark that says so. This is not for saving.
#[cfg(any(target_arch = "wasm32", test))]
pub(in crate::records) fn write_with_undecoded_text(tree: &Tree) -> Result<String, Error> {
    Writer::new(&colours::by_colour(tree), false).write()
}

struct Writer<'a> {
    tree: &'a Tree,
    omits_undecoded: bool,
    sgf: String,
    nodes_in_line: usize,
    /// The stones at the current node. A set-up is written as its difference from them.
    stones: Vec<Option<Mark>>,
    /// The stones that each set-up on the way to the current node replaced.
    replaced: Vec<Vec<Option<Mark>>>,
}

impl<'a> Writer<'a> {
    fn new(tree: &'a Tree, omits_undecoded: bool) -> Self {
        let stones = vec![None; tree.rules().cells()];
        Self { tree, omits_undecoded, sgf: String::new(), nodes_in_line: 0, stones, replaced: Vec::new() }
    }

    fn write(mut self) -> Result<String, Error> {
        for visit in self.tree.walk() {
            match visit {
                Visit::Enter(node) => self.enter(node)?,
                Visit::Leave(node) => self.leave(node),
            }
        }
        Ok(self.sgf)
    }

    fn enter(&mut self, node: NodeId) -> Result<(), Error> {
        let (tree, is_root) = (self.tree, node == Tree::ROOT);
        let is_bracketed = self.is_bracketed(node);
        if !is_root && (is_bracketed || self.nodes_in_line == NODES_IN_A_LINE) {
            self.sgf.push('\n');
            self.nodes_in_line = 0;
        }
        self.sgf += if is_bracketed { "(;" } else { ";" };
        // The root has a line to itself.
        self.nodes_in_line = if is_root { NODES_IN_A_LINE } else { self.nodes_in_line + 1 };
        if is_root {
            self.header();
        }
        match tree.step(node) {
            &Step::Move(mover, played) => {
                let point = played.cell().map(|cell| points::name(tree.rules(), cell));
                self.property(colour(mover), [point.unwrap_or_default()]);
                self.set_stone(played.cell(), Some(mover));
            }
            Step::Setup(setup) => self.setup(setup, is_root),
            Step::None => {}
        }
        self.notes(tree.notes(node), is_root)
    }

    fn leave(&mut self, node: NodeId) {
        match self.tree.step(node) {
            Step::Move(_, played) => self.set_stone(played.cell(), None),
            Step::Setup(_) => self.stones = self.replaced.pop().expect("the set-up was entered"),
            Step::None => {}
        }
        if self.is_bracketed(node) {
            self.sgf.push(')');
        }
    }

    /// Whether the node starts the game or a branch of a fork.
    fn is_bracketed(&self, node: NodeId) -> bool {
        self.tree.parent(node).is_none_or(|parent| self.tree.children(parent).len() > 1)
    }

    fn set_stone(&mut self, cell: Option<usize>, mark: Option<Mark>) {
        if let Some(cell) = cell {
            self.stones[cell] = mark;
        }
    }

    fn header(&mut self) {
        let (tree, rules) = (self.tree, self.tree.rules());
        let (rows, columns) = (rules.rows(), rules.columns());
        self.property("FF", ["4"]);
        self.property("GM", tree.notes(Tree::ROOT).property("GM").is_none().then_some(GOMOKU));
        self.property("CA", ["UTF-8"]);
        self.property("SZ", [if rows == columns { rows.to_string() } else { format!("{columns}:{rows}") }]);
        self.property(IN_A_ROW, [rules.to_win().to_string()]);
        let rule = rule::written_name(tree);
        let rule = if self.is_omitted(rule) { rule::name_of(Variant::Unknown) } else { rule };
        self.property(info::RULE, (!rule.is_empty()).then_some(rule));
    }

    fn setup(&mut self, setup: &Setup, is_root: bool) {
        let before = std::mem::replace(&mut self.stones, setup.cells().to_vec());
        for (name, mark) in [("AB", Some(Mark::X)), ("AW", Some(Mark::O)), ("AE", None)] {
            let changed =
                (0..before.len()).filter(|&cell| setup.cells()[cell] == mark && before[cell] != mark);
            self.property(name, changed.map(|cell| points::name(setup.rules(), cell)));
        }
        // An empty list keeps a set-up that changes no stone from being read as an empty node.
        self.property("AE", (!is_root && before == setup.cells()).then_some(""));
        let is_usual_start = is_root && setup.is_empty() && setup.turn() == Mark::X;
        self.property("PL", (!is_usual_start).then_some(colour(setup.turn())));
        self.replaced.push(before);
    }

    fn notes(&mut self, notes: &Notes, is_root: bool) -> Result<(), Error> {
        let rules = self.tree.rules();
        notes.check(rules)?;
        for Property { name, values } in &notes.properties {
            let is_mark_of_damage = self.omits_undecoded && name == undecoded::PROPERTY;
            if !(is_mark_of_damage || (is_root && name == info::RULE)) {
                self.property(name, values);
            }
        }
        for (name, shape) in SHAPES {
            let marks = notes.marks.iter().filter(|mark| mark.shape == shape);
            self.property(name, marks.map(|mark| points::name(rules, mark.cell)));
        }
        let labels = notes.labels.iter().map(|it| format!("{}:{}", points::name(rules, it.cell), it.text));
        self.property("LB", labels);
        self.property("C", (!notes.comment.is_empty()).then_some(&notes.comment));
        Ok(())
    }

    /// Writes nothing if there are no values.
    fn property(&mut self, name: &str, values: impl IntoIterator<Item: AsRef<str>>) {
        let mut identifier = Some(name);
        for value in values {
            if !self.is_omitted(value.as_ref()) {
                self.sgf.extend([
                    identifier.take().unwrap_or_default(),
                    "[",
                    &escape(name, value.as_ref()),
                    "]",
                ]);
            }
        }
    }

    fn is_omitted(&self, text: &str) -> bool {
        self.omits_undecoded && undecoded::has_replacement(text)
    }
}

fn colour(mark: Mark) -> &'static str {
    if mark == Mark::X { "B" } else { "W" }
}
