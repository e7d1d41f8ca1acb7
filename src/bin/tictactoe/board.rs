//! Draws boards for people.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use tic_tac_toe::{Game, Mark, Rules};

use crate::line::movers;
use crate::look::{FirstRow, Look};

/// With this many letters to a cell, the widest board fits 80 columns.
const CELL_WIDTH: usize = 3;
/// Larger boards are drawn with dots, since lines would make them too tall for a terminal.
const LONGEST_RULED_SIDE: usize = 7;

const FORBIDDEN: char = '#';
const FORBIDDEN_STYLE: Style = AnsiColor::Red.on_default();

/// Whether the board is small enough to draw with lines, and to play by cell numbers.
pub fn is_small(rules: Rules) -> bool {
    rules.rows().max(rules.columns()) <= LONGEST_RULED_SIDE
}

/// The example board, with each cell's number.
pub fn numbered(rules: Rules, look: Look) -> String {
    draw(rules, CELL_WIDTH, look.first_row, |cell| format!("{:>2} ", cell + 1))
}

/// The game, with brackets round the winning line, or else round the last move. The cells that the side to move
/// may not play are marked, and listed below.
pub fn live(game: &Game, look: Look) -> String {
    let (rules, forbidden) = (game.rules(), game.forbidden());
    let mut bracketed = game.winning_line();
    bracketed.extend(game.moves().last());
    let board = draw(rules, CELL_WIDTH, look.first_row, |cell| match game.cells()[cell] {
        Some(mark) if bracketed.contains(&cell) => format!("[{}]", coloured(mark, mark)),
        Some(mark) => format!(" {} ", coloured(mark, mark)),
        None if forbidden.contains(&cell) => format!(" {FORBIDDEN_STYLE}{FORBIDDEN}{FORBIDDEN_STYLE:#} "),
        None if is_small(rules) => "   ".into(),
        None => " . ".into(),
    });
    if forbidden.is_empty() {
        return board;
    }
    let names: Vec<_> = forbidden.iter().map(|&cell| rules.name(cell)).collect();
    format!("{board}{FORBIDDEN} is forbidden to Black: {}\n", names.join(" "))
}

/// The game with a line drawn on it: each move is its mark and its number, from 1.
pub fn with_line(game: &Game, line: &[usize], look: Look) -> String {
    // Room for a mark and the longest number, and for a space between cells that have no wall.
    let label_width = format!("X{}", line.len()).len();
    let width = CELL_WIDTH.max(label_width + usize::from(!is_small(game.rules())));
    let marks = movers(game, line);
    draw(game.rules(), width, look.first_row, |cell| {
        let step = line.iter().position(|&played| played == cell);
        match (step, game.cells()[cell]) {
            (Some(step), _) => {
                let mark = marks[step];
                let label = format!("{mark}{}", step + 1);
                padded(&label, width).replace(&label, &coloured(mark, &label))
            }
            // Only the line is in colour, so that it stands out.
            (None, Some(mark)) => padded(&mark.to_string(), width),
            (None, None) => padded(if is_small(game.rules()) { "" } else { "." }, width),
        }
    })
}

/// Text starts a letter into its cell, under the column's name, unless it needs the whole width.
fn padded(text: &str, width: usize) -> String {
    let indent = if text.len() < width { " " } else { "" };
    format!("{:width$}", format!("{indent}{text}"))
}

fn coloured(mark: Mark, text: impl Display) -> String {
    let colour = if mark == Mark::X { AnsiColor::Cyan } else { AnsiColor::Magenta };
    let style = Style::new().fg_color(Some(colour.into())).bold();
    format!("{style}{text}{style:#}")
}

fn draw(rules: Rules, width: usize, first_row: FirstRow, cell_text: impl Fn(usize) -> String) -> String {
    let (columns, ruled) = (rules.columns(), is_small(rules));
    let (gap, wall) = if ruled { (" ", "|") } else { ("", "") };
    let letters: Vec<_> = ('a'..).take(columns).map(|letter| padded(&letter.to_string(), width)).collect();
    let mut lines = vec![format!("  {gap}{}", letters.join(gap))];
    for drawn in 0..rules.rows() {
        let row = match first_row {
            FirstRow::Top => drawn,
            FirstRow::Bottom => rules.rows() - 1 - drawn,
        };
        if ruled && drawn > 0 {
            lines.push(format!("   {}", vec!["-".repeat(width); columns].join("+")));
        }
        let cells: Vec<_> = (0..columns).map(|column| cell_text(row * columns + column)).collect();
        lines.push(format!("{:>2}{gap}{}", row + 1, cells.join(wall)));
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
