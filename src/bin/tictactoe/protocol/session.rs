//! One conversation with a manager: a line in, and its reply out.

use tic_tac_toe::{Action, Game, Level, Match};

use super::arguments::{first_word, numbers, sides};
use super::block::{self, Block, Purpose};
use super::brain::Brain;
use super::dialect::Dialect;
use super::field::{Field, Owner};
use super::refusal::Refusal;
use super::swap2;
use super::watch::{Manager, Watch};
use crate::input::Line;

/// Yixin-Board waits for a move even after `ERROR`. This one, which is off the board, ends its game.
const NO_MOVE: &str = "-1,-1";

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    /// Often one line, or none.
    Lines(Vec<String>),
    End,
}

type Answer = Result<Vec<String>, Refusal>;

/// What the next line can be, other than a command.
enum Pending {
    Stone(Block),
    /// The rest of a block that is not understood, if the last command began one.
    Data,
    /// The name of a file, which some commands of Yixin-Board have on a line of its own.
    FileName,
}

pub struct Session {
    dialect: Dialect,
    brain: Brain,
    /// Between commands the rival is to move on it, so that `TURN` can follow any of them.
    field: Option<Field>,
    pending: Option<Pending>,
}

impl Session {
    /// It has so many `threads` until the manager sets another number.
    pub fn new(level: Level, seed: Option<u32>, threads: usize, dialect: Dialect) -> Self {
        let mut brain = Brain::new(level, seed);
        brain.limits.set("thread_num", &threads.to_string());
        Self { dialect, brain, field: None, pending: None }
    }

    pub fn reply_to(&mut self, line: Line, manager: &mut dyn Manager) -> Reply {
        let line = line.map(|text| text.to_ascii_lowercase());
        if line.as_deref() == Ok("") {
            return Reply::Lines(Vec::new());
        }
        let watch = &mut Watch::new(manager, self.dialect, self.brain.limits.shows_detail(self.dialect));
        let mut awaits_move = false;
        let answer = match (self.pending.take(), line.as_deref()) {
            (Some(Pending::FileName), _) | (Some(Pending::Data), Ok("done")) => Ok(Vec::new()),
            (_, Ok("end")) => return Reply::End,
            (Some(Pending::Data), Ok(text)) if block::is_data(text) => self.expect(Pending::Data),
            (Some(Pending::Stone(block)), Ok("done")) => {
                awaits_move = block.purpose == Purpose::Move;
                self.finish_block(block, watch)
            }
            (Some(Pending::Stone(block)), _) => {
                self.expect(Pending::Stone(block.with_stone(line, self.dialect)))
            }
            (_, Ok(command)) => {
                let (name, arguments) = first_word(command);
                awaits_move = name == "turn";
                self.obey(name, arguments, watch)
            }
            (_, Err(&cause)) => Err(cause.into()),
        };
        Reply::Lines(answer.unwrap_or_else(|refusal| {
            let no_move = (awaits_move && self.dialect == Dialect::Yixin).then(|| NO_MOVE.into());
            [format!("ERROR {refusal}")].into_iter().chain(no_move).collect()
        }))
    }

    fn obey(&mut self, name: &str, arguments: &str, watch: &mut Watch) -> Answer {
        match name {
            "start" => {
                let [width, height] = sides(arguments)?;
                self.start(Field::new(width, height)?)
            }
            "rectstart" => {
                let [width, height] = numbers(arguments, "RECTSTART WIDTH,HEIGHT")?;
                self.start(Field::new(width, height)?)
            }
            "restart" => self.start(self.field()?.cleared()),
            "begin" if self.field()?.stones() == 0 => self.move_on(self.field()?, watch),
            "begin" => Err(Refusal::NotEmpty),
            "turn" => {
                let mut field = self.field()?;
                field.place(
                    self.dialect.cell(field.rules(), numbers(arguments, "TURN X,Y")?)?,
                    Owner::Rival,
                )?;
                self.move_on(field, watch)
            }
            "board" => self.begin_block(Purpose::Move),
            "swap2board" => self.begin_block(Purpose::Swap2),
            "takeback" => {
                let field = self.field.as_mut().ok_or(Refusal::NotStarted)?;
                field.remove(self.dialect.cell(field.rules(), numbers(arguments, "TAKEBACK X,Y")?)?)?;
                say("OK")
            }
            "info" => {
                let (key, value) = first_word(arguments);
                self.brain.limits.set(key, value);
                Ok(Vec::new())
            }
            "about" => say(format!(r#"name="tictactoe", version="{}""#, env!("CARGO_PKG_VERSION"))),
            _ => self.obey_yixin(name, arguments, watch),
        }
    }

    /// The commands that Yixin-Board adds. Other managers have adopted some, so they work in either dialect.
    fn obey_yixin(&mut self, name: &str, arguments: &str, watch: &mut Watch) -> Answer {
        match name {
            // Yixin-Board sends this as it starts.
            "yxshowinfo" => {
                self.dialect = Dialect::Yixin;
                say(format!("MESSAGE tictactoe {}", env!("CARGO_PKG_VERSION")))
            }
            "yxboard" => self.begin_block(Purpose::Position),
            "yxshowforbid" => {
                let game = self.game(&self.field()?.exchanged())?;
                let points =
                    game.forbidden().into_iter().flat_map(|cell| self.dialect.point(game.rules(), cell));
                say(format!("FORBID {}.", points.map(|number| format!("{number:02}")).collect::<String>()))
            }
            "yxnbest" => {
                let ([count], field) = (numbers(arguments, "YXNBEST COUNT")?, self.field()?.exchanged());
                let cell = self.brain.rank(&self.game(&field)?, count.max(1), watch)?;
                self.play(field, cell)
            }
            "yxswap2step1" => self.open_in_yixin(self.field()?.cleared(), watch),
            "yxswap2step2" | "yxswap2step3" => self.open_in_yixin(self.field()?.exchanged(), watch),
            "yxhashclear" => {
                self.brain.forget();
                Ok(Vec::new())
            }
            // `YXSTOP` has done its work while it waited. The others are sent unasked, and have nothing to do
            // where no cell is ever blocked and there is no database.
            "yxstop" | "yxblockreset" | "yxblockpathreset" => Ok(Vec::new()),
            "yxquerydatabaseall" => self.expect(Pending::Data),
            "yxsetdatabase" | "yxhashdump" | "yxhashload" | "yxdbtopos" | "yxdbtotxt" | "yxtxttodb" => {
                self.pending = Some(Pending::FileName);
                say("UNKNOWN databases and saved tables are not supported")
            }
            _ => {
                self.pending = Some(Pending::Data);
                let what = if name.starts_with("yxsoosorv") { "the Soosorv opening" } else { "this command" };
                say(format!("UNKNOWN {what} is not supported"))
            }
        }
    }

    fn expect(&mut self, pending: Pending) -> Answer {
        self.pending = Some(pending);
        Ok(Vec::new())
    }

    fn begin_block(&mut self, purpose: Purpose) -> Answer {
        self.expect(Pending::Stone(Block { purpose, field: self.field().map(|field| field.cleared()) }))
    }

    fn finish_block(&mut self, Block { purpose, field }: Block, watch: &mut Watch) -> Answer {
        match purpose {
            Purpose::Move => self.move_on(field?, watch),
            Purpose::Position => {
                self.field = Some(field?.exchanged());
                Ok(Vec::new())
            }
            Purpose::Swap2 => {
                let field = field?;
                let (contest, turn) = self.open(&field, watch)?;
                self.keep_opening(field, &turn)?;
                say(swap2::gomocup_reply(&contest, &turn, self.dialect))
            }
        }
    }

    /// A copy to work on, so that a refused command leaves the field as it was.
    fn field(&self) -> Result<Field, Refusal> {
        self.field.clone().ok_or(Refusal::NotStarted)
    }

    fn game(&self, field: &Field) -> Result<Game, Refusal> {
        field.game(self.brain.limits.variant(self.dialect)?)
    }

    fn start(&mut self, field: Field) -> Answer {
        // Yixin-Board sends `START` with nearly every move, and has `YXHASHCLEAR` for forgetting.
        if self.dialect == Dialect::Gomocup {
            self.brain.forget();
        }
        self.brain.limits.start_game();
        self.field = Some(field);
        say("OK")
    }

    fn move_on(&mut self, field: Field, watch: &mut Watch) -> Answer {
        let cell = self.brain.choose(&self.game(&field)?, watch)?;
        self.play(field, cell)
    }

    /// Makes the engine's move on `field`, which then becomes the field in play.
    fn play(&mut self, mut field: Field, cell: usize) -> Answer {
        field.place(cell, Owner::Own)?;
        say(self.dialect.write(self.field.insert(field).rules(), &[cell]))
    }

    fn open(&mut self, field: &Field, watch: &mut Watch) -> Result<(Match, Vec<Action>), Refusal> {
        let contest = swap2::contest(field, self.brain.limits.variant(self.dialect)?)?;
        let turn = self.brain.open(&contest, watch)?;
        Ok((contest, turn))
    }

    fn open_in_yixin(&mut self, field: Field, watch: &mut Watch) -> Answer {
        let (contest, mut turn) = self.open(&field, watch)?;
        if turn.first() == Some(&Action::TakeWhite) {
            // Yixin-Board asks for White's move separately.
            turn.truncate(1);
        }
        self.keep_opening(field, &turn)?;
        Ok(swap2::yixin_reply(&contest, &turn, self.dialect))
    }

    /// Puts the stones of the engine's turn on `field`, which then becomes the field in play. If `TURN` follows,
    /// the rival has the colour that is to move. If the engine has it, the manager sends the whole board.
    fn keep_opening(&mut self, field: Field, turn: &[Action]) -> Result<(), Refusal> {
        let mut field = field.exchanged();
        swap2::stones(turn).into_iter().try_for_each(|cell| field.place_in_turn(cell, Owner::Rival))?;
        self.field = Some(field);
        Ok(())
    }
}

fn say(line: impl Into<String>) -> Answer {
    Ok(vec![line.into()])
}
