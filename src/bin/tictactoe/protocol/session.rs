//! One conversation with a manager: a line in, and at most one line out.

use std::time::Instant;

use tic_tac_toe::{Level, Opponent};

use super::field::{Field, Owner};
use super::limits::Limits;
use super::refusal::Refusal;
use crate::input::Line;

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Line(String),
    Nothing,
    End,
}

pub struct Session {
    level: Level,
    /// Lasts a whole game, so that each search starts from what the last one found.
    opponent: Opponent,
    /// What `opponent` was last told that its tables may take.
    table_memory: usize,
    limits: Limits,
    field: Option<Field>,
    /// Between `BOARD` and `DONE`: the stones so far, or the first fault among them.
    incoming: Option<Result<Field, Refusal>>,
}

impl Session {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            opponent: Opponent::new(level),
            table_memory: usize::MAX,
            limits: Limits::default(),
            field: None,
            incoming: None,
        }
    }

    pub fn reply_to(&mut self, line: Line) -> Reply {
        let line = line.map(|text| text.to_ascii_lowercase());
        let reply = match line.as_deref() {
            Ok("") => Ok(Reply::Nothing),
            Ok("end") => Ok(Reply::End),
            _ => match self.incoming.take() {
                Some(incoming) => self.continue_board(incoming, line),
                None => line.map_err(Refusal::from).and_then(|command| self.obey(&command)),
            },
        };
        reply.unwrap_or_else(|refusal| Reply::Line(format!("ERROR {refusal}")))
    }

    fn obey(&mut self, command: &str) -> Result<Reply, Refusal> {
        let (name, arguments) = first_word(command);
        match name {
            "start" => {
                let [width, height] = sides(arguments)?;
                Ok(self.start(Field::new(width, height)?))
            }
            "rectstart" => {
                let [width, height] = numbers(arguments, "RECTSTART WIDTH,HEIGHT")?;
                Ok(self.start(Field::new(width, height)?))
            }
            "restart" => Ok(self.start(self.field()?.cleared())),
            "begin" if self.field()?.is_empty() => self.move_on(self.field()?),
            "begin" => Err(Refusal::NotEmpty),
            "turn" => {
                let mut field = self.field()?;
                field.place(numbers(arguments, "TURN X,Y")?, Owner::Rival)?;
                self.move_on(field)
            }
            "board" => {
                self.incoming = Some(self.field().map(|field| field.cleared()));
                Ok(Reply::Nothing)
            }
            "takeback" => {
                self.field
                    .as_mut()
                    .ok_or(Refusal::NotStarted)?
                    .remove(numbers(arguments, "TAKEBACK X,Y")?)?;
                Ok(Reply::Line("OK".into()))
            }
            "info" => {
                let (key, value) = first_word(arguments);
                self.limits.set(key, value);
                Ok(Reply::Nothing)
            }
            "about" => {
                Ok(Reply::Line(format!(r#"name="tictactoe", version="{}""#, env!("CARGO_PKG_VERSION"))))
            }
            "swap2board" => Ok(Reply::Line("UNKNOWN the Swap2 opening is not supported".into())),
            _ => Ok(Reply::Line("UNKNOWN this command is not supported".into())),
        }
    }

    fn continue_board(&mut self, incoming: Result<Field, Refusal>, line: Line) -> Result<Reply, Refusal> {
        if line.as_deref() == Ok("done") {
            return self.move_on(incoming?);
        }
        self.incoming = Some(incoming.and_then(|mut field| {
            match numbers(&line?, "X,Y,OWNER or DONE")? {
                [x, y, 1] => field.place([x, y], Owner::Own)?,
                [x, y, 2] => field.place([x, y], Owner::Rival)?,
                [_, _, 3] => return Err(Refusal::ContinuousGame),
                _ => return Err(Refusal::Expected("1 or 2 as a stone's owner")),
            }
            Ok(field)
        }));
        Ok(Reply::Nothing)
    }

    /// A copy to work on, so that a refused command leaves the field as it was.
    fn field(&self) -> Result<Field, Refusal> {
        self.field.clone().ok_or(Refusal::NotStarted)
    }

    fn start(&mut self, field: Field) -> Reply {
        (self.opponent, self.table_memory) = (Opponent::new(self.level), usize::MAX);
        self.limits.start_game();
        self.field = Some(field);
        Reply::Line("OK".into())
    }

    /// Makes the engine's move on `field`, which then becomes the field in play.
    fn move_on(&mut self, mut field: Field) -> Result<Reply, Refusal> {
        let started = Instant::now();
        let game = field.game(self.limits.variant()?)?;
        let search = self.limits.for_move(&game)?;
        let table_memory = self.limits.table_memory()?;
        if table_memory != std::mem::replace(&mut self.table_memory, table_memory) {
            self.opponent.set_memory(table_memory);
        }
        self.opponent.set_limits(search.with_time(search.time.saturating_sub(started.elapsed())));
        let [x, y] = field.point(self.opponent.choose(&game)?);
        field.place([x, y], Owner::Own)?;
        self.field = Some(field);
        self.limits.spend(started.elapsed());
        Ok(Reply::Line(format!("{x},{y}")))
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// The width and the height that `START` gives. The protocol has one size, but Yixin-Board sends both.
fn sides(text: &str) -> Result<[usize; 2], Refusal> {
    let words = text.split(',').flat_map(str::split_whitespace);
    match words.map(str::parse).collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[size]) => Ok([size, size]),
        Ok(&[width, height]) => Ok([width, height]),
        _ => Err(Refusal::Expected("START SIZE or START WIDTH HEIGHT")),
    }
}

/// Exactly `N` numbers with commas between. `form` shows them in the refusal.
fn numbers<const N: usize>(text: &str, form: &'static str) -> Result<[usize; N], Refusal> {
    let numbers: Option<Vec<_>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or(Refusal::Expected(form))
}
