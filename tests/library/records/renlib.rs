//! RenLib's binary trees. A node is its point, whose high nibble is the row from the top, and its flags.

use tic_tac_toe::{
    Loss, Notice, ReadOptions, Record, RecordError, RecordFault, RecordFormat, read_record_bytes,
    record_losses,
};

use super::saved;
use crate::support::finishes;

const HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
const SIBLING: u8 = 0x80;
const LEAF: u8 = 0x40;
/// h8, then h9 and g7 or else i9, with a comment and a label.
const FORK: &[u8] = b"\x00\x00\x78\x00\x68\x88Direct\x00\x00\x87\x40\x69\x41\x00\x01B\x00";

fn read_with(nodes: &[u8], options: ReadOptions) -> Result<Record, RecordError> {
    let [reading] =
        Vec::from_iter(read_record_bytes(&[HEADER, nodes].concat(), options).unwrap()).try_into().unwrap();
    reading
}

fn read(nodes: &[u8]) -> Record {
    read_with(nodes, ReadOptions::default()).unwrap()
}

#[test]
fn a_library_is_a_renju_tree_with_its_notes() {
    let cases: [(&[u8], &str); 10] = [
        (FORK, ";B[hh]LB[ig:B](;W[hg]C[Direct];B[gi])(;W[ig])"),
        // The root may be left out, and a single line needs no leaf.
        (b"\x78\x00\x01\x00\xef\x00", ";B[hh];W[aa];B[oo]"),
        (b"\x00\x08Book\x00\x00", "C[Book]"),
        (b"\x78\x80\x68\x40\x77\x40", "(;B[hh];W[hg])(;B[gh])"),
        (b"\x78\x00\x00\x10\x79\x50", ";B[hh];W[]HO[1];B[ih]TR[ih]"),
        (b"\x78\x4cTitle\x08One\r\nTwo\x00\x00", ";B[hh]HO[1]C[Title\nOne\nTwo]"),
        (b"\x78\x49\x00\x01Both\x00\x00AB\x00\x00", "LB[hh:AB];B[hh]C[Both]"),
        // A node that is no move only labels a point.
        (b"\x78\x00\x67\xc3\x00\x01a\x00\x68\x40", ";B[hh]LB[gg:a];W[hg]"),
        (b"\x78\x20S{ke\xf2\x00\x68\x40", ";B[hh]C[Säker];W[hg]"),
        (b"\x78\x40\x00\x00\x00\x00\x1a", ";B[hh]"),
    ];
    for (nodes, sgf) in cases {
        let record = read(nodes);
        assert_eq!(saved(&record), format!("RU[Renju]{sgf}"));
        assert_eq!((record.format, record.notices), (RecordFormat::RenLib, vec![]), "{sgf}");
    }
}

#[test]
fn comments_are_in_the_encoding_that_is_chosen() {
    let nodes = b"\x78\x48\xce\xe5\x00\x00";
    let mut options = ReadOptions::default();
    options.encoding = "gbk".parse().ok();
    assert_eq!(read_with(nodes, options).unwrap().comments(), ["", "五"]);

    let record = read(nodes);
    assert_eq!(record.notices, [Notice::Undecoded { encoding: "UTF-8".into() }]);
    assert_eq!(record_losses(&record, RecordFormat::Sgf), [Loss::UndecodedText]);
}

#[test]
fn an_illegal_move_stops_only_its_line_even_if_that_is_the_first() {
    let record = read(&[0x78, 0, 0x78, SIBLING, 0x11, SIBLING | LEAF, 0x12, LEAF, 0x68, LEAF]);
    assert_eq!(saved(&record), "RU[Renju];B[hh];W[hg]");
    assert_eq!(
        record.notices,
        [Notice::SkippedLines { count: 1, text: "h8".into(), fault: RecordFault::Taken }]
    );
}

#[test]
fn a_line_may_go_on_after_a_foul() {
    let stones = [0x76, 0x01, 0x77, 0x03, 0x58, 0x05, 0x68, 0x07, 0x78].map(|point| [point, 0]).concat();
    let record = read(&[&stones[..], &[0x09, SIBLING | LEAF, 0x0b, LEAF]].concat());
    assert!(saved(&record).ends_with(";B[hh](;)(;AE[]PL[W](;W[ia])(;W[ka]))"));
    assert_eq!(record.notices, [Notice::AfterFoul { text: "h8".into() }]);
}

#[test]
fn a_library_that_is_cut_short_says_so() {
    for length in 3..FORK.len() {
        // At these lengths it is just like a position or a branch that RenLib has saved.
        let notice = match length {
            4 => None,
            14 | 16 => Some(Notice::PartOfLibrary),
            _ => Some(Notice::CutShort),
        };
        assert_eq!(read(&FORK[..length]).notices, Vec::from_iter(notice), "{length}");
    }
    assert_eq!(read(&[0x78, SIBLING | LEAF, 0x77, 0]).notices, [Notice::CutShort]);
}

#[test]
fn a_damaged_library_is_refused_with_none_of_its_bytes() {
    let later_version = [&HEADER[..8], b"\x04\x00", &HEADER[10..], FORK].concat();
    let [off_board, joined] =
        [b"\x78\x00\xf1\x40", &[FORK, HEADER, FORK].concat()[..]].map(|it| [HEADER, it].concat());
    for bytes in [&HEADER[..4], &HEADER[..12], HEADER, &later_version, &off_board, &joined] {
        let errors =
            Vec::from_iter(read_record_bytes(bytes, None).unwrap().map(|it| it.unwrap_err().to_string()));
        assert_eq!(errors, ["the file is a RenLib library that is damaged, cut short or of a later version"]);
    }
}

#[test]
fn a_library_may_be_as_wide_or_as_deep_as_the_file_is_long() {
    const TIMES: usize = 200_000;
    finishes(|| {
        let wide = read(&[&[0x78, 0][..], &[0x68, SIBLING | LEAF].repeat(TIMES), &[0x69, LEAF]].concat());
        assert_eq!(wide.tree.children(wide.tree.main_line()[1]).len(), TIMES + 1);
        let deep =
            [[0x78, SIBLING].repeat(TIMES), [0x78, LEAF].repeat(TIMES - 1), vec![0x68, LEAF, 0x69, LEAF]];
        assert_eq!(saved(&read(&deep.concat())), "RU[Renju](;B[hh];W[hg])(;B[ig])");
    });
}
