//! The shape of a board, and what wins on it.

use std::str::FromStr;

use strum::{Display, VariantArray};

use super::{Direction, End, Run, Side};
use crate::error::Error;

/// Which runs win, beyond their having enough marks, and which moves are forbidden. It displays as its name,
/// such as `exact-caro`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, VariantArray, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Variant {
    /// A run of the winning length wins, and so does a longer one.
    #[default]
    Freestyle,
    /// Only a run of exactly the winning length wins. A longer one, an *overline*, does not, and play goes on.
    Exact,
    /// Renju, by the international rules. [Black](super::Game::black) wins only with exactly five, and may not
    /// make an overline, a double four or a double three. White wins with five or more.
    Renju,
    /// Caro. Five in a row win unless the opponent's marks touch both ends, and six or more always win.
    Caro,
    /// Caro in which six or more never win, as Gomocup's league plays it.
    ExactCaro,
    /// The game is from a record, and was played by a rule that this library lacks. Its moves can be gone
    /// through, but it never ends, and the engine says nothing about it.
    Unknown,
}

/// A board's size, and how many marks in a line win on it. The default is 3×3, three in a row.
///
/// ```
/// use tic_tac_toe::Rules;
///
/// let rules = Rules::new(6, 7, 4)?;
/// assert_eq!("6 × 7 × 4".parse(), Ok(rules));
/// assert_eq!(rules.to_string(), "6x7x4");
/// assert_eq!((rules.rows(), rules.columns(), rules.to_win(), rules.cells()), (6, 7, 4, 42));
/// assert_eq!(rules.cell_at(1, 2), Ok(9));
/// assert_eq!(rules.cell_named("c2"), Ok(9));
/// assert_eq!(rules.name(9), "c2");
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    rows: u8,
    columns: u8,
    to_win: u8,
    variant: Variant,
}

impl Rules {
    /// The most rows, and the most columns: one for each letter.
    pub const MAX_SIDE: usize = 26;
    /// Five in a row on 15×15, as clubs play it.
    pub(crate) const GOMOKU: Self = Self { rows: 15, columns: 15, to_win: 5, variant: Variant::Freestyle };

    /// Fails unless both sides are from 1 to 26, and `to_win` is from 1 to the longer side.
    pub fn new(rows: usize, columns: usize, to_win: usize) -> Result<Self, Error> {
        if !Self::is_side(rows) || !Self::is_side(columns) {
            return Err(Error::must_be("rows and columns", "from 1 to 26"));
        }
        if !(1..=rows.max(columns)).contains(&to_win) {
            return Err(Error::must_be("the winning line", "from 1 mark to the longer side of the board"));
        }
        Ok(Self {
            rows: rows as u8,
            columns: columns as u8,
            to_win: to_win as u8,
            variant: Variant::Freestyle,
        })
    }

    /// The same board under another variant. Renju and caro fail unless five in a row win.
    pub fn with_variant(self, variant: Variant) -> Result<Self, Error> {
        let needs_five = matches!(variant, Variant::Renju | Variant::Caro | Variant::ExactCaro);
        if needs_five && !self.is_five_in_a_row() {
            return Err(Error::must_be("the winning line", "five in renju and caro"));
        }
        Ok(Self { variant, ..self })
    }

    /// The same board on its side.
    pub(super) fn transposed(self) -> Self {
        Self { rows: self.columns, columns: self.rows, ..self }
    }

    /// Which runs win.
    pub fn variant(self) -> Variant {
        self.variant
    }

    /// Fails under [`Variant::Unknown`].
    pub fn require_known(self) -> Result<(), Error> {
        if self.variant == Variant::Unknown { Err(Error::UnknownRule) } else { Ok(()) }
    }

    /// Chooses between [`Variant::Exact`], which is written with an `e`, and [`Variant::Freestyle`].
    ///
    /// ```
    /// use tic_tac_toe::Rules;
    ///
    /// let rules = Rules::new(15, 15, 5)?.with_exact(true);
    /// assert_eq!((rules.is_exact(), rules.to_string().as_str()), (true, "15x15x5e"));
    /// # Ok::<(), tic_tac_toe::Error>(())
    /// ```
    #[must_use]
    pub fn with_exact(self, is_exact: bool) -> Self {
        Self { variant: if is_exact { Variant::Exact } else { Variant::Freestyle }, ..self }
    }

    /// Whether an overline fails to win for both sides. See [`with_exact`](Self::with_exact).
    pub fn is_exact(self) -> bool {
        matches!(self.variant, Variant::Exact | Variant::ExactCaro)
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// How many marks in a line win. The [variant](Self::variant) says whether a longer line does too.
    pub fn to_win(self) -> usize {
        self.to_win.into()
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// The cell at a row and a column, or [`Error::OffBoard`].
    pub fn cell_at(self, row: usize, column: usize) -> Result<usize, Error> {
        if row < self.rows() && column < self.columns() {
            Ok(row * self.columns() + column)
        } else {
            Err(Error::OffBoard)
        }
    }

    /// Whether a run wins, given its side, its length and its two ends. This is the one definition of a win:
    /// the game, the engine's patterns and its solver all ask here.
    pub(crate) fn is_winning_run(self, run: Run) -> bool {
        let (is_just_enough, is_overline) = (run.length == self.to_win(), run.length > self.to_win());
        let is_shut = run.ends == [End::Opponent; 2];
        match self.variant {
            Variant::Freestyle => is_just_enough || is_overline,
            Variant::Exact => is_just_enough,
            Variant::Renju => is_just_enough || (is_overline && run.side == Side::Second),
            Variant::Caro => (is_just_enough && !is_shut) || is_overline,
            Variant::ExactCaro => is_just_enough && !is_shut,
            Variant::Unknown => false,
        }
    }

    /// Whether some empty cells can be forbidden to a side.
    pub(crate) fn restricts(self, side: Side) -> bool {
        self.variant == Variant::Renju && side == Side::First
    }

    /// Whether either side has [forbidden](Self::restricts) cells.
    pub(crate) fn has_fouls(self) -> bool {
        self.restricts(Side::First)
    }

    /// Whether the opponent's marks beside a run can keep it from winning, as in caro.
    pub(crate) fn can_shut_runs(self) -> bool {
        matches!(self.variant, Variant::Caro | Variant::ExactCaro)
    }

    /// Whether a mark in a window is always allowed, and is the only way to spoil the opponent's line there.
    pub(crate) fn has_plain_threats(self) -> bool {
        !self.has_fouls() && !self.can_shut_runs()
    }

    /// Whether five in a row win, which renju, caro and Swap2 need.
    pub(crate) fn is_five_in_a_row(self) -> bool {
        self.to_win == Self::GOMOKU.to_win
    }

    /// Whether the engine's network has a say on this board. Up to nine cells it has none, so 3×3 needs no download.
    pub(crate) fn uses_network(self) -> bool {
        self.cells() > 9
    }

    /// Whether the engine's opening book is for this board.
    pub(crate) fn uses_book(self) -> bool {
        self == Self::GOMOKU
    }

    /// Whether a line takes more than five marks. Such a line is won only when the opponent overlooks it.
    pub(crate) fn has_long_lines(self) -> bool {
        self.to_win() > 5
    }

    /// Whether an extra mark never harms its owner, which holds when every run that is long enough wins.
    /// A shortcut that assumes so, such as "a pass never helps", must check this.
    pub(crate) fn is_monotone(self) -> bool {
        self.variant == Variant::Freestyle
    }

    /// How many steps along a line a mark can be from a cell, and still decide whether that cell wins.
    /// Unless every long run wins, that includes the cell just past the end of a window.
    pub(crate) fn reach(self) -> usize {
        self.to_win() - usize::from(self.is_monotone())
    }

    pub(super) fn is_side(length: usize) -> bool {
        (1..=Self::MAX_SIDE).contains(&length)
    }

    pub(crate) fn row_and_column(self, cell: usize) -> (usize, usize) {
        (cell / self.columns(), cell % self.columns())
    }

    /// The cell `steps` away in a direction, if it is on the board.
    pub(crate) fn step(self, cell: usize, direction: Direction, steps: isize) -> Option<usize> {
        let ((row, column), (down, right)) = (self.row_and_column(cell), direction.step());
        self.cell_at(row.checked_add_signed(down * steps)?, column.checked_add_signed(right * steps)?).ok()
    }
}

impl Variant {
    /// The variants that a game can be played by, which is all but [`Unknown`](Self::Unknown).
    pub fn playable() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|&variant| variant != Self::Unknown)
    }
}

/// Reads the name of a [playable](Variant::playable) variant, in either case.
impl FromStr for Variant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::playable().find(|variant| variant.to_string().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| Error::must_be("a rule", "freestyle, exact, renju, caro or exact-caro"))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { rows: 3, columns: 3, to_win: 3, variant: Variant::Freestyle }
    }
}
