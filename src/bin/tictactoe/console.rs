//! `tictactoe console`: one bare game whose text stays fixed, for scripts and classrooms.

use std::io::{self, BufRead, Write};
use std::str::FromStr;

use tic_tac_toe::{Game, GameState, Mark, Rules};

use crate::input::Lines;
use crate::trimmed::Trimmed;
use crate::typed::{self, BadMove};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "ROWSxCOLUMNSxK", default_value_t, value_parser = Trimmed(Rules::from_str))]
    #[arg(help = crate::texts::BOARD_HELP)]
    board: Rules,
    /// Who starts
    #[arg(long, value_name = "x|o", default_value = "x", value_parser = Trimmed(Mark::from_str))]
    first: Mark,
}

pub fn run(options: &Options) -> io::Result<()> {
    let (mut lines, mut out) = (Lines::new(io::stdin().lock()), io::stdout().lock());
    let mut game = Game::new(options.board, options.first);
    writeln!(out, "{game}")?;
    while game.state() == GameState::InProgress {
        let Some(cell) = ask(&game, &mut lines, &mut out)? else { break };
        game.play(cell).map_err(io::Error::other)?;
        writeln!(out, "{game}")?;
    }
    writeln!(out, "{}", game.state())
}

/// Asks until it gets a legal move, or the players leave.
fn ask(game: &Game, lines: &mut Lines<impl BufRead>, out: &mut impl Write) -> io::Result<Option<usize>> {
    let (last_row, last_column) = (game.rules().rows() - 1, game.rules().columns() - 1);
    loop {
        writeln!(out, "{}: Where do you want to mark? Enter row column", game.turn())?;
        let Some(line) = lines.read()?.filter(|line| !line.as_deref().is_ok_and(typed::is_quit)) else {
            return Ok(None);
        };
        match line.map_err(BadMove::from).and_then(|text| typed::row_and_column(&text, game)) {
            Ok(cell) => return Ok(Some(cell)),
            Err(cause @ (BadMove::Taken | BadMove::Forbidden(_))) => writeln!(out, "Sorry, {cause}.")?,
            Err(cause) => writeln!(
                out,
                "Sorry, {cause}. Enter a row from 0 to {last_row} and a column from 0 to {last_column}."
            )?,
        }
    }
}
