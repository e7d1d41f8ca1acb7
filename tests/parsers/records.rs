//! Game records.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tic_tac_toe::{Game, Mark, MoveTextSeparator, RecordFormat, Rules, Variant, read_records, write_record};

use crate::{checks, for_all};

const WRITTEN: [RecordFormat; 4] =
    [RecordFormat::Sgf, RecordFormat::Psq, RecordFormat::Moves, RecordFormat::Position];
/// Pieces of every format's syntax, and letters that take more than a byte.
pub(crate) const SYNTAX: &str = r##"[\]\[();:\\"#,.=%a-cBW019ä五😀]|\(;|;W\[aa\]|\[Black "|Piskvorky|game=|A[BW]\[|[<>&/]|<game |</game>"##;
const RENLIB_HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";

/// Games that psq and move text can hold.
fn gomoku_games() -> impl Strategy<Value = Game> {
    let variants = select(Vec::from_iter(Variant::playable()));
    (5..=26_usize, 1..=26_usize, variants, vec(0..676_usize, 1..60))
        .prop_map(|(rows, columns, variant, cells)| {
            let rules = Rules::new(rows, columns, 5).unwrap().with_variant(variant).unwrap();
            crate::played(Game::new(rules, Mark::X), cells)
        })
        .prop_filter("psq has no pass", |game| game.ply() == game.moves().len())
}

/// One game in a format, PlayOK's and RenjuNet's among them.
fn files() -> impl Strategy<Value = String> {
    let formats = [&WRITTEN[..], &[RecordFormat::PlayOk, RecordFormat::Rif]].concat();
    (gomoku_games(), select(formats)).prop_map(|(game, format)| match format {
        RecordFormat::PlayOk => playok(&game),
        RecordFormat::Rif => rif(&game),
        _ => write_record(&game.into(), format).unwrap(),
    })
}

fn rif(game: &Game) -> String {
    let names = Vec::from_iter(game.moves().iter().map(|&cell| game.rules().name(cell)));
    format!(
        "<?xml version='1.0'?>\n<database>\n<player id='1' name='A &amp; B'/>\n\
         <game black='1' bresult='0.5'>\n<move>{}</move>\n</game>\n</database>",
        names.join(" ")
    )
}

fn playok(game: &Game) -> String {
    let mut text = String::from("[Black \"1\"]\n[GameType \"61,26\"]\n");
    for (number, pair) in (1..).zip(game.moves().chunks(2)) {
        let names = Vec::from_iter(pair.iter().map(|&cell| game.rules().name(cell)));
        text += &format!("\n{number}. {}", names.join(" "));
    }
    text + " 1-0"
}

/// Each game, or the move at which it fails.
fn outcomes(text: &str) -> Vec<Result<Game, Option<usize>>> {
    let readings = read_records(text, "26x26".parse().ok()).unwrap();
    readings.map(|reading| reading.map(|record| record.game()).map_err(|error| error.move_number)).collect()
}

#[test]
fn five_in_a_row_reads_back_from_every_format() {
    for_all(gomoku_games(), |game| {
        for format in WRITTEN {
            assert_eq!(checks::written_and_read(&game.clone().into(), format).unwrap().game(), game);
        }
    });
}

#[test]
fn separated_games_of_move_text_read_back_as_a_game_each() {
    // With few moves on few cells, short games and games that share a cell are both common.
    let game = vec(0..40_usize, 1..6).prop_map(|cells| crate::played("26x26".parse().unwrap(), cells));
    for_all(vec(game, 1..6), |games| {
        let mut separator = MoveTextSeparator::default();
        let mut text = String::new();
        for game in &games {
            let line = write_record(&game.clone().into(), RecordFormat::Moves).unwrap();
            text += &format!("{}{line}\n", separator.before(game));
        }
        assert_eq!(outcomes(&text), Vec::from_iter(games.into_iter().map(Ok)), "{text}");
    });
}

#[test]
fn a_damaged_record_is_read_or_refused() {
    let damage =
        prop::string::string_regex(&format!("({SYNTAX}|[ \n\u{1b}\u{fffd}]|9{{30}}){{0,3}}")).unwrap();
    for_all((vec(files(), 1..3), vec((any::<Index>(), damage.sboxed()), 1..4)), |(files, damages)| {
        let mut bytes = files.join("\n").into_bytes();
        for (at, damage) in damages {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + 1), damage.bytes());
        }
        checks::record(&bytes);
    });
}

/// The points lie close together, so that lines often go on after a foul or a five.
#[test]
fn any_library_is_read_or_refused() {
    let point =
        prop_oneof![30 => (5..11_u8, 6..12_u8).prop_map(|(row, column)| row << 4 | column), 1 => Just(0)];
    let flags = prop_oneof![24 => Just(0), 8 => select(&[0x80, 0x40, 0xc0]), 1 => any::<u8>()];
    for_all((vec((point, flags), 0..200), vec(any::<u8>(), 0..3)), |(nodes, tail)| {
        // The forks at the start keep the tree open, and a taken point would end most lines early.
        let (mut bytes, mut recent) = ([RENLIB_HEADER, &[0x11, 0x80, 0x1f, 0x80]].concat(), Vec::new());
        for (point, flags) in nodes {
            if !recent.contains(&point) {
                bytes.extend([point, flags]);
                recent.push(point);
            } else if flags & 0x40 != 0 {
                recent.truncate(recent.len() / 2);
            }
        }
        checks::record(&[bytes, tail].concat());
    });
}

#[test]
fn files_read_the_same_joined_as_apart_however_they_are_saved() {
    let line_ends = select(&["\n", "\r\n", "\r", " \t\r\n  "]);
    let cases = select(&[str::to_owned, str::to_uppercase, str::to_lowercase][..]);
    for_all((vec(files(), 1..4), line_ends, cases, "\u{feff}?"), |(files, line_end, case, mark)| {
        let saved = files.iter().map(|file| case(&format!("{mark}{file}\n\n").replace('\n', line_end)));
        let apart = Vec::from_iter(files.iter().flat_map(|file| outcomes(file)));
        assert_eq!(apart.len(), files.len());
        assert_eq!(outcomes(&String::from_iter(saved)), apart);
    });
}
