//! Writes a game as SGF's fourth version, with all that is needed to read it back.

use std::fmt::Write;

use crate::game::Mark;
use crate::records::orientation::place_from_top;
use crate::records::record::Record;
use crate::records::rule;

const MOVES_IN_A_LINE: usize = 12;

pub(in crate::records) fn write(record: &Record) -> String {
    let Record { game, x, o, date, comments, .. } = record;
    let rules = game.rules();
    let mut sgf = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}", rules.columns());
    if rules.rows() != rules.columns() {
        _ = write!(sgf, ":{}", rules.rows());
    }
    _ = write!(sgf, "]IR[{}]", rules.to_win());
    let comment_after = |played: usize| comments.get(played).map_or("", String::as_str);
    for (id, text) in [
        ("RU", if rules.is_exact() { rule::EXACT } else { rule::FREESTYLE }),
        ("PL", if game.first() == Mark::O { "W" } else { "" }),
        ("PB", x),
        ("PW", o),
        ("DT", date),
        ("C", comment_after(0)),
    ] {
        write_text(&mut sgf, id, text);
    }
    for (index, &cell) in game.moves().iter().enumerate() {
        let (row, column) = place_from_top(rules, cell);
        let [column, row] = [column, row].map(|index| char::from(b'a' + index as u8));
        let gap = if index % MOVES_IN_A_LINE == 0 { "\n" } else { "" };
        let colour = if game.cells()[cell] == Some(Mark::X) { "B" } else { "W" };
        _ = write!(sgf, "{gap};{colour}[{column}{row}]");
        write_text(&mut sgf, "C", comment_after(index + 1));
    }
    sgf + ")"
}

/// An empty text is left out.
fn write_text(sgf: &mut String, id: &str, text: &str) {
    if text.is_empty() {
        return;
    }
    _ = write!(sgf, "{id}[");
    for letter in text.chars() {
        if matches!(letter, ']' | '\\') {
            sgf.push('\\');
        }
        sgf.push(letter);
    }
    sgf.push(']');
}
