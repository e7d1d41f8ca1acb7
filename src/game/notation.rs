//! Boards, cells and positions as text.
//!
//! A position is the rules, `o` if O moves first, any set-up as `/X's marks/O's marks`, a colon, and the moves.

use std::fmt;
use std::str::FromStr;

use super::{Game, Mark, Move, Rules, Setup, Variant};
use crate::error::{Error, PositionFault};

const MAX_POSITION_BYTES: usize = 16_384;
const LONGEST_DEFAULT_LINE: usize = 5;
const PASS: &str = "pass";
/// The letters that follow a board's size.
const VARIANT_LETTERS: [(Variant, &str); 6] = [
    (Variant::Freestyle, ""),
    (Variant::Exact, "e"),
    (Variant::Renju, "r"),
    (Variant::Caro, "c"),
    (Variant::ExactCaro, "ec"),
    (Variant::Unknown, "u"),
];

impl Rules {
    /// The name of a cell on this board: `a1` is top left.
    pub fn name(self, cell: usize) -> String {
        let (row, column) = self.row_and_column(cell);
        format!("{}{}", char::from(b'a' + column as u8), row.saturating_add(1))
    }

    /// The [name](Self::name) of a move's cell, or `pass`.
    pub fn move_name(self, played: Move) -> String {
        played.cell().map_or(PASS.into(), |cell| self.name(cell))
    }

    /// The cell of that name, in either case. Fails if it is no name, or off the board.
    pub fn cell_named(self, name: &str) -> Result<usize, Error> {
        let not_a_name = || Error::must_be("a cell's name", "a letter and a number, such as b2");
        let (letter, digits) = name.trim().split_at_checked(1).ok_or_else(not_a_name)?;
        let letter = letter.as_bytes()[0].to_ascii_lowercase();
        let row =
            number(digits.trim_start()).filter(|_| letter.is_ascii_lowercase()).ok_or_else(not_a_name)?;
        self.cell_at(row.checked_sub(1).ok_or(Error::OffBoard)?, usize::from(letter - b'a'))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let letter = VARIANT_LETTERS.iter().find(|(variant, _)| *variant == self.variant());
        let letter = letter.map_or("", |(_, letter)| letter);
        write!(out, "{}x{}x{}{letter}", self.rows(), self.columns(), self.to_win())
    }
}

/// Reads a board to play on, so the letter of an unknown rule is refused.
impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = normalise(text)?;
        match read_board(&text)? {
            (rules, rest) if rest.is_empty() && rules.variant() != Variant::Unknown => Ok(rules),
            _ => Err(PositionFault::Board.at(text.trim())),
        }
    }
}

impl Game {
    /// The game as one line, such as `3x3x3:b2,a1`, which [`str::parse`] reads back.
    pub fn position(&self) -> String {
        let starter = if self.first() == Mark::O { "o" } else { "" };
        let (rules, setup) = (self.rules(), self.setup());
        let marks = |mark| setup.cells_of(mark).map(|cell| rules.name(cell)).collect::<Vec<_>>().join(",");
        let diagram =
            if setup.is_empty() { String::new() } else { format!("/{}/{}", marks(Mark::X), marks(Mark::O)) };
        let moves: Vec<_> = self.history().iter().map(|&played| rules.move_name(played)).collect();
        format!("{rules}{starter}{diagram}:{}", moves.join(","))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for row in self.cells().chunks(self.rules().columns()) {
            for cell in row {
                write!(out, "{} | ", cell.map_or(" ", Mark::as_str))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = normalise(text)?;
        let (start, moves) = text.split_once(':').unwrap_or((&text, ""));
        let mut game = Self::from_setup(read_setup(start)?).map_err(|error| fault_of(&error).at(start))?;
        for name in names(moves) {
            let played =
                if name == PASS { Ok(Move::Pass) } else { game.rules().cell_named(name).map(Move::Place) };
            let played = played.map_err(|error| fault_of(&error).at(name))?;
            if played != Move::Pass {
                game.pass_if_forced();
            }
            game.make_recorded(played).map_err(|error| match game.foul() {
                Some(_) => PositionFault::AfterFoul.at(name),
                None => fault_of(&error).at(name),
            })?;
        }
        Ok(game)
    }
}

/// Reads all that comes before a position's colon. An empty list of marks at the end needs no slash.
fn read_setup(text: &str) -> Result<Setup, Error> {
    let mut parts = text.splitn(3, '/');
    let (rules, rest) = read_board(parts.next().unwrap_or_default())?;
    let turn = match rest.as_str() {
        "" => Mark::X,
        "o" => Mark::O,
        other => return Err(PositionFault::Variant.at(other)),
    };
    let mut setup = Setup::new(rules, turn);
    for (mark, list) in [Mark::X, Mark::O].into_iter().zip(parts) {
        for name in names(list) {
            let cell = rules.cell_named(name).map_err(|error| fault_of(&error).at(name))?;
            if setup.cells[cell].replace(mark).is_some() {
                return Err(PositionFault::Taken.at(name));
            }
        }
    }
    Ok(setup)
}

fn names(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ';', ' ']).filter(|name| !name.is_empty())
}

fn fault_of(refusal: &Error) -> PositionFault {
    match refusal {
        Error::OffBoard => PositionFault::OffBoard,
        Error::CellTaken => PositionFault::Taken,
        Error::GameOver => PositionFault::AfterEnd,
        Error::BothWon => PositionFault::BothWon,
        Error::TooManyPasses => PositionFault::TooManyPasses,
        _ => PositionFault::Move,
    }
}

/// Makes letters lower case, `×` an `x`, and white space plain. A space after a column's letter is dropped.
fn normalise(text: &str) -> Result<String, Error> {
    if text.len() > MAX_POSITION_BYTES {
        return Err(PositionFault::TooLong.at(text));
    }
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '×' => plain.push('x'),
            '\u{feff}' => {}
            _ if !letter.is_whitespace() => plain.push(letter.to_ascii_lowercase()),
            _ if plain.ends_with(|last: char| last.is_ascii_lowercase()) && !plain.ends_with(PASS) => {}
            _ => plain.push(' '),
        }
    }
    Ok(plain)
}

/// Reads `ROWSxCOLUMNS` or `ROWSxCOLUMNSxK`, then any variant's letter, and returns what follows.
fn read_board(text: &str) -> Result<(Rules, String), Error> {
    let compact = text.replace(' ', "");
    let mut rest = compact.as_str();
    let mut next_number = |prefix: &str| {
        let digits = rest.strip_prefix(prefix)?;
        let end = digits.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(digits.len());
        let (digits, after) = digits.split_at(end);
        let value = number(digits)?;
        rest = after;
        Some(value)
    };
    let (Some(rows), Some(columns)) = (next_number(""), next_number("x")) else {
        return Err(PositionFault::Board.at(&compact));
    };
    let to_win = next_number("x").unwrap_or(rows.min(columns).min(LONGEST_DEFAULT_LINE));
    let sides_fit = Rules::is_side(rows) && Rules::is_side(columns);
    let fault = if sides_fit { PositionFault::ToWin } else { PositionFault::Size };
    let rules = Rules::new(rows, columns, to_win).map_err(|_| fault.at(&compact))?;
    let is_rule_letter = |letter| VARIANT_LETTERS.iter().any(|(_, letters)| letters.contains(letter));
    let (letters, rest) = rest.split_at(rest.find(|letter| !is_rule_letter(letter)).unwrap_or(rest.len()));
    let known = VARIANT_LETTERS.iter().find(|&&(_, known)| known == letters);
    let &(variant, _) = known.ok_or_else(|| PositionFault::MixedRules.at(letters))?;
    let rules = rules.with_variant(variant).map_err(|_| PositionFault::NeedsFive.at(&compact))?;
    Ok((rules, rest.to_owned()))
}

/// Reads a text of digits only. A number that overflows becomes `usize::MAX`, so it is refused as out of range.
pub(crate) fn number(digits: &str) -> Option<usize> {
    let readable = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    readable.then(|| digits.parse().unwrap_or(usize::MAX))
}
