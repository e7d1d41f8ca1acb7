//! What a player does on a turn.

/// One turn of a game. It serialises as the cell's number, or as `"pass"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "number | \"pass\""))]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// The player gives the turn to the opponent.
    Pass,
    /// The player marks this cell.
    #[serde(untagged)]
    Place(usize),
}

impl Move {
    /// The cell that is marked, unless the move is a pass.
    pub fn cell(self) -> Option<usize> {
        match self {
            Self::Place(cell) => Some(cell),
            Self::Pass => None,
        }
    }
}

impl From<usize> for Move {
    fn from(cell: usize) -> Self {
        Self::Place(cell)
    }
}
