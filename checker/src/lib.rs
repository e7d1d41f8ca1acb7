//! Checks a certificate of a position's value, as `docs/certificates.md` specifies it.
//!
//! It shares no code with the game or the engine, searches nothing, and reads its input once.

mod board;
mod failure;
mod grid;
mod lines;
mod position;
mod renju;
mod steps;
mod zone;

use std::fmt;
use std::io::BufRead;

use board::Side;
pub use failure::{Failure, printable};
use grid::{Grid, Rule, number};
use lines::{Line, Lines};
use position::Position;
use steps::{Goal, Lemma, Proof};

/// What a certificate proves. It displays as the certificate's first line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The position, as the certificate has it.
    pub position: String,
    /// Its value for the side to move.
    pub value: Value,
}

/// The result of best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// It can force a win.
    Win,
    /// The other side can force a win.
    Loss,
    /// Neither side can.
    Draw,
}

impl Value {
    fn word(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
        }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.position, self.value.word())
    }
}

/// Returns the claim of a certificate that holds.
///
/// The deepest proof on 26x26 takes 1.5 MB of stack, or 4.5 MB in a build that is not optimised.
///
/// # Errors
///
/// The first thing found that is malformed, beyond a limit, or does not hold.
pub fn check(input: impl BufRead) -> Result<Claim, Failure> {
    let mut lines = Lines::new(input);
    let line = lines.expect("the claim")?;
    check_claim(&line, &mut lines).map_err(|failure| failure.at(&line))
}

/// Checks the first line, and then each lemma and proof.
fn check_claim(line: &Line, lines: &mut Lines<impl BufRead>) -> Result<Claim, Failure> {
    let claim = read_claim(line).ok_or("a claim is a position, and then win, loss or draw")?;
    let position = Position::read(&claim.position)?;
    let grid = Grid::new(position.rules);
    let (start, mover) = position.play(&grid, position.black())?;
    let (goal, mut unproven) = match (claim.value, grid.rules.rule) {
        (Value::Win, _) => (Goal::Win, vec![mover]),
        (Value::Loss, _) => (Goal::Win, vec![mover.other()]),
        (Value::Draw, Rule::Freestyle | Rule::Exact) => (Goal::NotToLose, vec![Side::X, Side::O]),
        (Value::Draw, _) => return Err("a draw cannot be certified in renju or caro".into()),
    };

    let mut lemmas = Vec::new();
    while let Some(heading) = lines.next()? {
        let fail = |reason: String| Failure::from(reason).at(&heading);
        match heading.words().collect::<Vec<_>>()[..] {
            ["proof", name @ ("X" | "O")] => {
                let prover = if name == "X" { Side::X } else { Side::O };
                Proof::new(lines, &lemmas, start.clone(), prover, goal).check(&heading, mover)?;
                unproven.retain(|&side| side != prover);
            }
            ["lemma", label, text] => {
                check_lemma_number(label, lemmas.len() + 1, &grid).map_err(fail)?;
                let played = Position::read(text).and_then(|it| it.play(&grid, start.black));
                let (board, prover) = played.map_err(fail)?;
                let marks = board.marks().into();
                let zone = Proof::new(lines, &lemmas, board, prover, goal).check(&heading, prover)?;
                lemmas.push(Lemma { prover, marks, zone });
            }
            _ => return Err(fail("expected a heading: proof X, proof O or lemma N POSITION".into())),
        }
    }
    match unproven.first() {
        Some(side) => Err(format!("the claim needs a proof for {side:?}, and the file has none").into()),
        None => Ok(claim),
    }
}

fn read_claim(line: &Line) -> Option<Claim> {
    let [position, word] = line.words().collect::<Vec<_>>()[..] else { return None };
    let value = [Value::Win, Value::Loss, Value::Draw].into_iter().find(|it| it.word() == word)?;
    Some(Claim { position: position.to_owned(), value })
}

fn check_lemma_number(label: &str, next: usize, grid: &Grid) -> Result<(), String> {
    // A lemma keeps a byte for each window and two for each cell, so this bounds the memory.
    let most = ((1_u64 << 32) / (grid.cell_count() + grid.windows.len()) as u64).min(1 << 23);
    match number(label) {
        Some(given) if given as u64 > most => Err(format!("the limit on this board is {most} lemmas")),
        Some(given) if given == next => Ok(()),
        _ => Err(format!("the next lemma's number is {next}")),
    }
}
