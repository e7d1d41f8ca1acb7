//! Builds the tree of a `.lib`.

use super::nodes::{HAS_SIBLING, IS_LEAF, IS_MARKED, IS_NO_MOVE, IS_START, Node, Nodes, Stop};
use crate::game::{Label, Markup, Move, NodeId, Rules, Shape, Variant};
use crate::records::draft::Draft;
use crate::records::encoding::Encoding;
use crate::records::error::{RecordError, RecordFault};
use crate::records::notice::Notice;
use crate::records::options::ReadOptions;
use crate::records::record::Record;
use crate::records::rule::{self, Stated};
use crate::records::undecoded;

/// SGF's property for a node that is worth finding again.
const HOTSPOT: &str = "HO";

/// A library has no main line of its own, so an illegal move stops only its line, even if that is the first.
pub(in crate::records) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Record, RecordError> {
    let unreadable = || RecordFault::Library.at("");
    let encoding = options.encoding.clone().unwrap_or(Encoding::UTF_8);
    let mut nodes = Nodes::new(bytes, &encoding).ok_or_else(unreadable)?;
    let stated = Stated { board: Some(Rules::GOMOKU), rule: rule::name_of(Variant::Renju), title: "" };
    let mut reader = Reader::new(Draft::new(stated.settle(options)?));

    let first = nodes.take().map_err(|_| unreadable())?;
    match first.played {
        Move::Pass => reader.annotate(first),
        Move::Place(_) => reader.add(first)?,
    }
    let stop = loop {
        if reader.place == Place::End {
            break if nodes.is_at_padding() { Stop::End } else { Stop::Damaged };
        }
        match nodes.take() {
            Ok(node) => reader.add(node)?,
            Err(stop) => break stop,
        }
    };
    if stop == Stop::Damaged {
        return Err(unreadable());
    }
    if let Some(notice) = if stop == Stop::Cut { Some(Notice::CutShort) } else { reader.what_is_missing() } {
        reader.draft.notify(notice);
    }
    let mut record = reader.draft.finish();
    if nodes.has_undecoded_text {
        undecoded::report(&mut record, encoding.to_string());
    }
    Ok(record)
}

struct Reader {
    draft: Draft,
    /// For each node whose sibling is still to come, the parent of both.
    forks: Vec<NodeId>,
    /// After an illegal move, all that follows it is passed over: how many forks are open in that part.
    skipped_forks: Option<usize>,
    place: Place,
}

/// Where in the tree the next node belongs.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    FirstLine,
    Sibling,
    LaterLine,
    End,
}

impl Reader {
    fn new(draft: Draft) -> Self {
        Self { draft, forks: Vec::new(), skipped_forks: None, place: Place::FirstLine }
    }

    fn add(&mut self, node: Node) -> Result<(), RecordError> {
        let (has_sibling, is_leaf) = (node.has(HAS_SIBLING), node.has(IS_LEAF));
        match &mut self.skipped_forks {
            Some(open) => *open += usize::from(has_sibling),
            None => {
                self.forks.extend(has_sibling.then(|| self.draft.node()));
                self.play(node)?;
            }
        }
        self.place = match self.place {
            _ if is_leaf => self.go_to_next_sibling(),
            Place::FirstLine => Place::FirstLine,
            _ => Place::LaterLine,
        };
        Ok(())
    }

    fn play(&mut self, mut node: Node) -> Result<(), RecordError> {
        // RenLib draws a label on its node's point while that is still empty, so the label is the parent's.
        if let Move::Place(cell) = node.played
            && !node.label.is_empty()
        {
            self.draft.notes_mut().labels.push(Label { cell, text: std::mem::take(&mut node.label) });
        }
        if !(node.has(IS_NO_MOVE) && node.has(IS_LEAF))
            && let Err(error) = self.draft.play(Ok(node.played), &Rules::GOMOKU.move_name(node.played))
        {
            self.skipped_forks = Some(0);
            return self.draft.skip_side_line(error);
        }
        self.annotate(node);
        Ok(())
    }

    /// Gives a node's notes to the current node. A label that has no point joins the comment.
    fn annotate(&mut self, node: Node) {
        let marked_cell = node.played.cell().filter(|_| node.has(IS_MARKED));
        if let Some(cell) = marked_cell {
            self.draft.notes_mut().marks.push(Markup { cell, shape: Shape::Triangle });
        }
        if node.has(IS_START) || (node.has(IS_MARKED) && marked_cell.is_none()) {
            self.draft.notes_mut().set_property(HOTSPOT, "1");
        }
        self.draft.comment(&node.label);
        self.draft.comment(&node.comment);
    }

    fn go_to_next_sibling(&mut self) -> Place {
        if let Some(open @ 1..) = &mut self.skipped_forks {
            *open -= 1;
        } else {
            let Some(parent) = self.forks.pop() else { return Place::End };
            self.draft.back_to(parent);
            self.skipped_forks = None;
        }
        Place::Sibling
    }

    /// What the flags promise, if the file ends here. RenLib saves a position as a line with no leaf, and a position
    /// or a branch with the flags of siblings that it leaves out. Those cannot be told from a file that is cut.
    fn what_is_missing(&self) -> Option<Notice> {
        match self.place {
            Place::End => None,
            Place::FirstLine => (!self.forks.is_empty()).then_some(Notice::PartOfLibrary),
            Place::Sibling => Some(Notice::PartOfLibrary),
            Place::LaterLine => Some(Notice::CutShort),
        }
    }
}
