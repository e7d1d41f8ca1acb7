//! The file as text.

use std::io::BufReader;

use tictactoe_check::check;

use crate::{Random, verdict};

const WIN: &str = "3x3x3:b2,b1 win\nproof X\nmove a1\nreplies c3\nmove a3\nreplies\n";

#[test]
fn layout_makes_no_difference() {
    for text in [
        format!("\u{feff}{WIN}"),
        format!("\u{feff}# Über\n\n{WIN}"),
        WIN.replace('\n', "\r\n"),
        WIN.replace('\n', " \t\n\n  "),
        WIN.replace('\n', "# move c1\n"),
        WIN.replace(' ', "   "),
        WIN.trim_end().to_owned(),
    ] {
        let claim = check(BufReader::with_capacity(1, text.as_bytes())).unwrap();
        assert_eq!(claim.to_string(), "3x3x3:b2,b1 win");
    }
}

#[test]
fn other_encodings_are_named() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let latin1 = [WIN.as_bytes(), b"# \xdcber"].concat();
    for (bytes, line) in [(utf16(WIN), 1), (utf16(&format!("\u{feff}{WIN}")), 1), (latin1, 7)] {
        let message = check(&bytes[..]).unwrap_err().to_string();
        assert_eq!(message, format!("line {line}: the file is not UTF-8 text"));
    }
}

#[test]
fn an_empty_file_has_no_claim() {
    assert_eq!(verdict("").unwrap_err().to_string(), "line 1: the file ends before the claim");
}

#[test]
fn a_message_is_short_and_printable_whatever_is_damaged() {
    let long = "a".repeat(5000);
    let pieces =
        ["\u{1b}[2J", "\r", "\u{9b}", "\u{202e}", "é", "99999999999999999999", "-", ",", "/", "x", &long];
    let mut random = Random(1);
    for _ in 0..3000 {
        let mut text = WIN.to_owned();
        text.insert_str(random.below(WIN.len()), pieces[random.below(pieces.len())]);
        let message = verdict(&text).unwrap_or_else(|failure| failure.to_string());
        let is_plain = |it: char| it == '\n' || !(it.is_control() || it == '\u{202e}');
        assert!(message.len() < 400 && message.chars().all(is_plain), "{message:?}");
    }
}
