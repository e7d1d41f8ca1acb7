//! Boards, cells and positions as text.

use std::fmt;
use std::str::FromStr;

use super::{Game, Mark, Rules};
use crate::error::{Error, PositionFault};

const MAX_POSITION_BYTES: usize = 16_384;
const LONGEST_DEFAULT_LINE: usize = 5;

impl Rules {
    /// The name of a cell on this board: `a1` is top left.
    pub fn name(self, cell: usize) -> String {
        let (row, column) = self.row_and_column(cell);
        format!("{}{}", char::from(b'a' + column as u8), row.saturating_add(1))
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
        let variant = if self.is_exact() { "e" } else { "" };
        write!(out, "{}x{}x{}{variant}", self.rows(), self.columns(), self.to_win())
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = normalise(text)?;
        match read_board(&text)? {
            (rules, rest) if rest.is_empty() => Ok(rules),
            _ => Err(PositionFault::Board.at(text.trim())),
        }
    }
}

impl Game {
    /// The game as one line, such as `3x3x3:b2,a1`, which [`str::parse`] reads back.
    pub fn position(&self) -> String {
        let starter = if self.first() == Mark::O { "o" } else { "" };
        let mut text = format!("{}{starter}:", self.rules());
        for (index, &cell) in self.moves().iter().enumerate() {
            if index > 0 {
                text.push(',');
            }
            text += &self.rules().name(cell);
        }
        text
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
        let (board, moves) = text.split_once(':').unwrap_or((&text, ""));
        let (rules, rest) = read_board(board)?;
        let first = match rest.as_str() {
            "" => Mark::X,
            "o" => Mark::O,
            other => return Err(PositionFault::Variant.at(other)),
        };
        let mut game = Self::new(rules, first);
        for name in moves.split([',', ';', ' ']).filter(|name| !name.is_empty()) {
            rules
                .cell_named(name)
                .and_then(|cell| game.play(cell))
                .map_err(|error| fault_of(&error).at(name))?;
        }
        Ok(game)
    }
}

fn fault_of(refused_move: &Error) -> PositionFault {
    match refused_move {
        Error::OffBoard => PositionFault::OffBoard,
        Error::CellTaken => PositionFault::Taken,
        Error::GameOver => PositionFault::AfterEnd,
        _ => PositionFault::Move,
    }
}

/// Lower case, `x` for `×`, and only plain spaces: none after a letter, where it could not end a move.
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
            _ if !plain.ends_with(|last: char| last.is_ascii_lowercase()) => plain.push(' '),
            _ => {}
        }
    }
    Ok(plain)
}

/// Reads `ROWSxCOLUMNS` or `ROWSxCOLUMNSxK`, then an `e` if there is one, and returns what follows it.
fn read_board(text: &str) -> Result<(Rules, String), Error> {
    let mut compact = String::from(text);
    compact.retain(|letter| letter != ' ');
    let mut rest = compact.as_str();
    let mut next_number = |prefix: &str| {
        let digits = rest.strip_prefix(prefix)?;
        let end = digits.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(digits.len());
        let (digits, after) = digits.split_at_checked(end)?;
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
    let after_variant = rest.strip_prefix('e');
    Ok((rules.with_exact(after_variant.is_some()), after_variant.unwrap_or(rest).to_owned()))
}

/// Digits alone. A huge number stays huge, so that it is out of range and not unreadable.
pub(crate) fn number(digits: &str) -> Option<usize> {
    let readable = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    readable.then(|| digits.parse().unwrap_or(usize::MAX))
}
