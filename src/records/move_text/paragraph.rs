//! Decides which lines of move text belong to one game.

use super::line::Line;
use crate::records::detection::format_at;
use crate::records::text::before;

/// A game may be written as a column of single moves or of pairs, so a line this short is no game by itself.
pub(super) const MOST_MOVES_IN_A_ROW_OF_A_COLUMN: usize = 2;

/// Lines that are one game if their moves are legal together.
pub(in crate::records) struct Paragraph<'a> {
    pub(in crate::records) text: &'a str,
    /// If the moves clash, the lines are a game each.
    pub(super) may_be_list: bool,
    /// Nothing shows whether the lines are one game or a game each.
    pub(in crate::records) is_ambiguous: bool,
    /// The next line, if only a blank line kept it out.
    pub(super) next_line: Option<&'a str>,
}

/// What stands between two lines of moves.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    None,
    BlankLine,
    /// A line with a `#` remark, or a rule such as `---`.
    Divider,
}

/// Whether a line belongs to the game on the line before it.
#[derive(PartialEq)]
enum Link {
    Certain,
    /// The line before ends in a comma.
    Wrapped,
    Possible,
    /// Only a blank line parts them.
    Parted,
    None,
}

impl<'a> Paragraph<'a> {
    /// The paragraph at the start of `text`.
    pub(in crate::records) fn first_of(text: &'a str) -> Self {
        let mut lines = Lines::starting_with(Line::first_of(text));
        let (mut is_doubtful, mut is_wrapped, mut next_line) = (false, false, None);
        while let Some((gap, next)) = line_after(&lines.last) {
            match lines.link_to(&next, gap) {
                Link::Certain => {}
                Link::Wrapped => is_wrapped = true,
                Link::Possible => is_doubtful = true,
                link @ (Link::Parted | Link::None) => {
                    next_line = (link == Link::Parted && next.is_move_text()).then_some(next.text);
                    break;
                }
            }
            lines.push(next, gap);
        }
        let could_be_games = !lines.is_column() || (lines.is_double_spaced && lines.most_moves > 1);
        Self {
            text: before(text, lines.last.rest),
            may_be_list: could_be_games && (is_doubtful || is_wrapped),
            is_ambiguous: could_be_games && is_doubtful,
            next_line,
        }
    }
}

/// The lines of a paragraph so far.
struct Lines<'a> {
    first: Line<'a>,
    last: Line<'a>,
    is_numbered: bool,
    has_moves: bool,
    most_moves: usize,
    /// A blank line follows each line.
    is_double_spaced: bool,
}

impl<'a> Lines<'a> {
    fn starting_with(first: Line<'a>) -> Self {
        let (is_numbered, most_moves) = (first.starts_numbering, first.moves);
        Self {
            first,
            last: first,
            is_numbered,
            has_moves: most_moves > 0,
            most_moves,
            is_double_spaced: true,
        }
    }

    fn push(&mut self, line: Line<'a>, gap: Gap) {
        self.is_numbered |= line.starts_numbering;
        self.has_moves |= line.moves > 0;
        self.most_moves = self.most_moves.max(line.moves);
        self.is_double_spaced &= gap == Gap::BlankLine;
        self.last = line;
    }

    fn is_column(&self) -> bool {
        self.most_moves <= MOST_MOVES_IN_A_ROW_OF_A_COLUMN
    }

    fn link_to(&self, next: &Line, gap: Gap) -> Link {
        let is_next_heading = next.is_title()
            && (gap != Gap::None || self.last.ends_in_result || Line::first_of(next.rest).starts_numbering);
        let is_next_list = (self.first.starts_with_bracket && next.starts_with_bracket)
            || (next.is_labelled_game() && self.first.is_labelled_game());
        // A result, a comment or a closing bracket may have a line to itself.
        let is_afterword = next.moves == 0 && next.unknown_words == 0 && !next.starts_numbering;
        let continues_column =
            self.is_double_spaced && self.is_column() && next.moves <= MOST_MOVES_IN_A_ROW_OF_A_COLUMN;
        match gap {
            _ if !self.has_moves => Link::Certain,
            _ if next.starts_numbering || is_next_heading || is_next_list => Link::None,
            Gap::None if is_afterword => Link::Certain,
            Gap::BlankLine if is_afterword && next.ends_in_result => Link::Certain,
            _ if self.last.ends_in_result => Link::None,
            _ if self.is_numbered => Link::Certain,
            Gap::Divider => Link::None,
            _ if self.last.ends_in_comma() => Link::Wrapped,
            Gap::None => Link::Possible,
            Gap::BlankLine if continues_column => Link::Possible,
            Gap::BlankLine => Link::Parted,
        }
    }
}

/// The next line that is not blank, unless it starts a game in another format.
fn line_after<'a>(line: &Line<'a>) -> Option<(Gap, Line<'a>)> {
    let mut gap = if line.has_blank_line_after { Gap::BlankLine } else { Gap::None };
    let mut rest = line.rest;
    while !rest.is_empty() && format_at(rest).is_none() {
        let next = Line::first_of(rest);
        if !next.is_blank {
            return Some((gap, next));
        }
        (gap, rest) = (Gap::Divider, next.rest);
    }
    None
}
