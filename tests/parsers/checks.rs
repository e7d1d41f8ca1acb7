//! What must hold for any input to a parser. The property tests and the fuzz targets both call these.

#[path = "../../src/bin/tictactoe/input.rs"]
pub(crate) mod input;
#[path = "../../src/bin/tictactoe/protocol/mod.rs"]
pub(crate) mod protocol;
#[path = "../../src/bin/tictactoe/typed.rs"]
mod typed;

use std::io::BufRead;

use input::{Line, Lines};
use protocol::{Reply, Session};
use tic_tac_toe::{Game, Level};
use typed::Action;

pub(crate) fn lines(reader: impl BufRead) -> impl Iterator<Item = Line> {
    let mut lines = Lines::new(reader);
    std::iter::from_fn(move || lines.read().unwrap())
}

/// A position reads back from its written form. Anything else gets a short, printable error.
pub fn position(bytes: &[u8]) {
    for text in lines(bytes).flatten().chain([String::from_utf8_lossy(bytes).into_owned()]) {
        match text.parse::<Game>() {
            Ok(game) => assert_eq!(game.position().parse(), Ok(game)),
            Err(error) => {
                assert_eq!(error.code(), "INVALID_POSITION");
                let message = error.to_string();
                assert!(message.len() < 200 && !message.contains(char::is_control), "{message:?}");
            }
        }
    }
}

/// A typed move that is accepted is legal, and letter case makes no difference.
pub fn typed_move(bytes: &[u8]) {
    for position in ["1x1", "3x3x3:b2,a1", "2x7x4o:g2", "26x26x5e:h8,q1,z26"] {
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

/// A reply is one line, and a refused command changes nothing: a twin that never hears it replies alike.
pub fn gomocup(bytes: &[u8]) {
    let (mut session, mut twin) = (Session::new(Level::Classic), Session::new(Level::Classic));
    // `BOARD` is refused or taken as a whole, at its `DONE`.
    let mut command = Vec::new();
    for line in lines(bytes) {
        command.push(line.clone());
        let reply = session.reply_to(line);
        let name = command[0].as_deref().ok().and_then(|text| text.split_whitespace().next());
        let refused = match &reply {
            Reply::End => return,
            Reply::Nothing if name.is_some_and(|name| name.eq_ignore_ascii_case("board")) => continue,
            Reply::Nothing => false,
            Reply::Line(text) => {
                assert!(!text.is_empty() && !text.contains(char::is_control), "{text:?}");
                text.starts_with("ERROR ") || text.starts_with("UNKNOWN ")
            }
        };
        let heard: Vec<_> = command.drain(..).filter(|_| !refused).map(|line| twin.reply_to(line)).collect();
        assert!(refused || heard.last() == Some(&reply), "{heard:?} is not {reply:?}");
    }
}
