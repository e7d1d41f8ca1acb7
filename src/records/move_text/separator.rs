//! Keeps written games apart, by the rules with which [`Paragraph`](super::Paragraph) joins lines.

use super::paragraph::MOST_MOVES_IN_A_ROW_OF_A_COLUMN;
use crate::game::Game;

/// Separates the games in one file of move text, so that they are read back as a game each.
///
/// Lines of move text are read as one game that wraps, unless something parts them or two of them use the same
/// cell. After the first such clash, every line is a game.
///
/// ```
/// use tic_tac_toe::MoveTextSeparator;
///
/// let mut separator = MoveTextSeparator::default();
/// assert_eq!(separator.before(&"15x15:a1,a2,a3".parse()?), "");
/// assert_eq!(separator.before(&"15x15:h8,i9,j10".parse()?), "\n");
/// assert_eq!(separator.before(&"15x15:h8,g7,f6".parse()?), "");
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct MoveTextSeparator {
    last: Option<Game>,
    has_clash: bool,
}

impl MoveTextSeparator {
    /// What must be written before the next game's line: nothing, a blank line, or a line with `#`.
    pub fn before(&mut self, game: &Game) -> &'static str {
        let Some(last) = self.last.replace(game.clone()) else { return "" };
        let is_taken = |&cell: &usize| last.cells()[cell].is_some();
        let is_short = |game: &Game| game.ply() <= MOST_MOVES_IN_A_ROW_OF_A_COLUMN;
        self.has_clash |=
            !is_short(&last) && last.rules() == game.rules() && game.moves().iter().any(is_taken);
        if self.has_clash {
            ""
        } else if is_short(&last) && is_short(game) {
            // Short lines are read as a column of one game, even with blank lines between them.
            "#\n"
        } else {
            "\n"
        }
    }
}
