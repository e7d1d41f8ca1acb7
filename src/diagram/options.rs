//! How a diagram is drawn.

/// How a diagram is drawn. Start from the default.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DiagramOptions {
    /// Black and white stones on the intersections, or else X and O in the cells. By default only renju has stones.
    pub stones: Option<bool>,
    /// Whether row 1 is at the top. By default it is with X and O, and is not with stones.
    pub row_one_on_top: Option<bool>,
    /// Whether to name the columns and the rows; on by default.
    pub coordinates: bool,
    /// The first move to number, counted from 1. A pass counts as a move. By default none is numbered.
    pub numbers_from: Option<usize>,
    /// The number that this move shows. By default it is its own.
    pub first_number: Option<usize>,
    /// Whether to show the line that has won; on by default.
    pub winning_line: bool,
    /// The text under the board. It is wrapped, and a line feed starts a new line.
    pub caption: String,
    /// What a screen reader calls the picture. If it is empty, that is the caption, or else the position.
    pub title: String,
}

impl DiagramOptions {
    /// Sets [`stones`](Self::stones).
    #[must_use]
    pub fn with_stones(self, stones: bool) -> Self {
        Self { stones: Some(stones), ..self }
    }

    /// Sets [`row_one_on_top`](Self::row_one_on_top).
    #[must_use]
    pub fn with_row_one_on_top(self, is_on_top: bool) -> Self {
        Self { row_one_on_top: Some(is_on_top), ..self }
    }

    /// Sets [`coordinates`](Self::coordinates).
    #[must_use]
    pub fn with_coordinates(self, coordinates: bool) -> Self {
        Self { coordinates, ..self }
    }

    /// Numbers every move, or none.
    #[must_use]
    pub fn with_numbers(self, numbers: bool) -> Self {
        Self { numbers_from: numbers.then_some(1), ..self }
    }

    /// Sets [`numbers_from`](Self::numbers_from).
    #[must_use]
    pub fn with_numbers_from(self, first_move: usize) -> Self {
        Self { numbers_from: Some(first_move), ..self }
    }

    /// Sets [`first_number`](Self::first_number).
    #[must_use]
    pub fn with_first_number(self, number: usize) -> Self {
        Self { first_number: Some(number), ..self }
    }

    /// Sets [`winning_line`](Self::winning_line).
    #[must_use]
    pub fn with_winning_line(self, winning_line: bool) -> Self {
        Self { winning_line, ..self }
    }

    /// Sets [`caption`](Self::caption).
    #[must_use]
    pub fn with_caption(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }

    /// Sets [`title`](Self::title).
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// The number that a move shows, if it shows one. Moves count from 1.
    pub(super) fn number_of(&self, played: usize) -> Option<usize> {
        let from = self.numbers_from?.max(1);
        Some(played.checked_sub(from)?.saturating_add(self.first_number.unwrap_or(from)))
    }
}

impl Default for DiagramOptions {
    fn default() -> Self {
        Self {
            stones: None,
            row_one_on_top: None,
            coordinates: true,
            numbers_from: None,
            first_number: None,
            winning_line: true,
            caption: String::new(),
            title: String::new(),
        }
    }
}
