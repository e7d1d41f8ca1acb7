//! The commands that go on over several lines of stones, until `DONE`.

use super::arguments::numbers;
use super::dialect::Dialect;
use super::field::{Field, Owner};
use super::refusal::Refusal;
use crate::input::Line;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// `BOARD` asks for a move.
    Move,
    /// `YXBOARD` only sets the stones.
    Position,
    /// `SWAP2BOARD` asks for a turn of Swap2. Its stones come in order, and have no owner.
    Swap2,
}

/// A block is taken or refused as a whole, at its `DONE`.
pub struct Block {
    pub purpose: Purpose,
    /// The stones so far, or the first fault among them. The side to move is `Own`.
    pub field: Result<Field, Refusal>,
}

impl Block {
    pub fn with_stone(self, line: Line, dialect: Dialect) -> Self {
        let field = self.field.and_then(|mut field| {
            if self.purpose == Purpose::Swap2 {
                let cell = dialect.cell(field.rules(), numbers(&line?, "X,Y or DONE")?)?;
                field.place_in_turn(cell, Owner::Own)?;
            } else {
                let [x, y, owner] = numbers(&line?, "X,Y,OWNER or DONE")?;
                let owner = match owner {
                    1 => Owner::Own,
                    2 => Owner::Rival,
                    3 => return Err(Refusal::ContinuousGame),
                    _ => return Err(Refusal::Expected("1 or 2 as a stone's owner")),
                };
                field.place(dialect.cell(field.rules(), [x, y])?, owner)?;
            }
            Ok(field)
        });
        Self { field, ..self }
    }
}

/// Whether a line can be one of a block's stones. No command starts like this.
pub fn is_data(line: &str) -> bool {
    line.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-')
}
