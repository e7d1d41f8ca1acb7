//! What must hold for any input to a parser. The property tests and the fuzz targets both call these.

#[path = "../../src/bin/tictactoe/input.rs"]
pub(crate) mod input;
#[path = "../../src/bin/tictactoe/protocol/mod.rs"]
pub(crate) mod protocol;
#[path = "../../src/bin/tictactoe/typed.rs"]
mod typed;

use std::io::{self, BufRead};

use input::{Line, Lines};
use protocol::{Dialect, Manager, Reply, Session};
use tic_tac_toe::{
    Game, Level, Loss, Match, Record, RecordFormat, printable, read_record_bytes, read_records,
    record_losses, write_record,
};
use typed::Action;

pub(crate) fn lines(reader: impl BufRead) -> impl Iterator<Item = Line> {
    let mut lines = Lines::new(reader);
    std::iter::from_fn(move || lines.read().unwrap())
}

fn assert_short_and_printable(message: &str) {
    assert!(message.chars().count() < 200 && printable(message) == message, "{message:?}");
}

/// A position or a match reads back from its written form. Anything else gets a short, printable error.
pub fn position(bytes: &[u8]) {
    for text in lines(bytes).flatten().chain([String::from_utf8_lossy(bytes).into_owned()]) {
        match text.parse::<Game>() {
            Ok(game) => assert_eq!(game.position().parse(), Ok(game)),
            Err(error) => {
                assert_eq!(error.code(), "INVALID_POSITION");
                assert_short_and_printable(&error.to_string());
            }
        }
        match text.parse::<Match>() {
            Ok(contest) => {
                // Every action that it lists can be taken back, unless it ended early.
                let mut undone = contest.clone();
                assert!(
                    contest.ending().is_some() || contest.actions().iter().all(|_| undone.undo().is_ok())
                );
                assert_eq!(contest.to_string().parse(), Ok(contest));
            }
            Err(error) => assert_short_and_printable(&error.to_string()),
        }
    }
}

/// A typed move that is accepted is legal, and letter case makes no difference.
pub fn typed_move(bytes: &[u8]) {
    for position in
        ["1x1", "3x3x3:b2,a1", "2x7x4o:g2", "26x26x5e:h8,q1,z26", "7x7x5r:b4,a1,c4,g1,d2,a7,d3,g7"]
    {
        let game: Game = position.parse().unwrap();
        for text in lines(bytes).flatten() {
            let action = typed::action(&text, &game);
            assert_eq!(typed::action(&text.to_ascii_uppercase(), &game), action);
            for read in [action, typed::row_and_column(&text, &game).map(Action::Move)] {
                if let Ok(Action::Move(cell)) = read {
                    game.clone().play(cell).unwrap();
                }
            }
        }
    }
}

/// A manager that sends nothing during a search.
struct Patient;

impl Manager for Patient {
    fn tell(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn has_sent(&mut self, _: &dyn Fn(&str) -> bool) -> bool {
        false
    }
}

/// The lines of a reply, or nothing at `END`.
pub(crate) fn reply_to(session: &mut Session, line: Line) -> Option<Vec<String>> {
    match session.reply_to(line, &mut Patient) {
        Reply::Lines(lines) => Some(lines),
        Reply::End => None,
    }
}

/// A reply is printable, and a refused command changes nothing: a twin that never hears it replies alike.
pub fn gomocup(bytes: &[u8]) {
    let [mut session, mut twin] =
        [(); 2].map(|()| Session::new(Level::Classic, Some(1), 1, Dialect::Gomocup));
    let name = |line: &Line| {
        line.iter().flat_map(|text| text.split_whitespace()).next().map(str::to_ascii_lowercase)
    };
    let mut command = Vec::new();
    // `YXNBEST` searches by the clock at any level, so its replies do not repeat.
    for line in lines(bytes).filter(|line| name(line).is_none_or(|name| name != "yxnbest")) {
        let is_done = line.as_ref().is_ok_and(|text| text.eq_ignore_ascii_case("done"));
        command.push(line.clone());
        let Some(reply) = reply_to(&mut session, line) else { return };
        reply.iter().for_each(|line| assert!(!line.is_empty() && printable(line) == *line, "{line:?}"));
        let is_heard = match (name(&command[0]).as_deref(), reply.first()) {
            // A block is refused or taken as a whole, at its `DONE`.
            (Some("board" | "yxboard" | "swap2board"), None) if !is_done => continue,
            (_, Some(first)) if first.starts_with("UNKNOWN databases") => {
                assert_eq!(reply_to(&mut session, Ok("file.db".into())), Some(Vec::new()));
                false
            }
            (_, Some(first)) => !first.starts_with("ERROR ") && !first.starts_with("UNKNOWN "),
            // What else has no reply changes nothing either, like the stones of an unknown block.
            (name, None) => matches!(name, Some("info" | "yxboard")),
        };
        let heard = command.drain(..).filter(|_| is_heard).filter_map(|line| reply_to(&mut twin, line));
        assert_eq!(heard.flatten().collect::<Vec<_>>(), if is_heard { reply } else { Vec::new() });
    }
}

/// Games are numbered in turn. Each has printable texts and reads back, or gets a short, printable error.
pub fn record(bytes: &[u8]) {
    for (number, reading) in (1..).zip(read_record_bytes(bytes, None).unwrap()) {
        match reading {
            Ok(record) => {
                assert_eq!(record.number, number);
                assert_sound(&record);
            }
            Err(error) => {
                assert_eq!(error.number, number);
                assert_short_and_printable(&error.to_string());
            }
        }
    }
}

fn assert_sound(record: &Record) {
    let game = record.game();
    let result = record.result().map(|result| result.to_string()).unwrap_or_default();
    assert!([record.x(), record.o(), record.date(), result].iter().all(|text| printable(text) == *text));
    assert!(record.comments().len() <= game.ply() + 1);
    assert!(
        [record.times_left(), record.times_spent()].iter().all(|it| it.is_empty() || it.len() == game.ply())
    );
    assert!(record.opening().choice().is_none_or(|choice| choice.stones() <= game.ply()));
    record.notices.iter().for_each(|notice| assert_short_and_printable(&notice.to_string()));

    let saved = written_and_read(record, RecordFormat::Sgf).unwrap();
    if record_losses(record, RecordFormat::Sgf) != [Loss::UndecodedText] {
        assert!(saved.tree == record.tree, "{:?}", write_record(record, RecordFormat::Sgf));
    }
    for format in [RecordFormat::Psq, RecordFormat::Moves, RecordFormat::Position] {
        // Only a position can say that O is Black, so the marks may have changed places.
        let is_same = |again: Game| match format {
            RecordFormat::Position => again == game,
            _ => (again.rules(), again.history()) == (game.rules(), game.history()),
        };
        assert!(written_and_read(record, format).is_none_or(|again| is_same(again.game())), "{format:?}");
    }
}

/// `None` if the format cannot hold the game. Only move text is told the board.
pub(crate) fn written_and_read(record: &Record, format: RecordFormat) -> Option<Record> {
    let text = write_record(record, format).ok()?;
    let board = (format == RecordFormat::Moves).then(|| record.tree.rules());
    let [reading] = Vec::from_iter(read_records(&text, board).unwrap()).try_into().unwrap();
    Some(reading.unwrap())
}
