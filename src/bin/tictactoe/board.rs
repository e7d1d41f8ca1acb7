//! Draws boards for people. Every cell is three letters wide, so the widest board fits 80 columns.

use anstyle::{AnsiColor, Style};
use tic_tac_toe::{Game, Mark, Rules};

/// Larger boards are drawn with dots, since lines would make them too tall for a terminal.
const LONGEST_RULED_SIDE: usize = 7;

/// Whether the board is small enough to draw with lines, and to play by cell numbers.
pub fn is_small(rules: Rules) -> bool {
    rules.rows().max(rules.columns()) <= LONGEST_RULED_SIDE
}

/// The example board, with each cell's number.
pub fn numbered(rules: Rules) -> String {
    draw(rules, |cell| format!("{:>2} ", cell + 1))
}

/// The game, with brackets round the winning line, or else round the last move.
pub fn live(game: &Game) -> String {
    let mut bracketed = game.winning_line();
    bracketed.extend(game.moves().last());
    draw(game.rules(), |cell| match game.cells()[cell] {
        Some(mark) if bracketed.contains(&cell) => format!("[{}]", coloured(mark)),
        Some(mark) => format!(" {} ", coloured(mark)),
        None if is_small(game.rules()) => "   ".into(),
        None => " . ".into(),
    })
}

fn coloured(mark: Mark) -> String {
    let colour = if mark == Mark::X { AnsiColor::Cyan } else { AnsiColor::Magenta };
    let style = Style::new().fg_color(Some(colour.into())).bold();
    format!("{style}{mark}{style:#}")
}

fn draw(rules: Rules, cell_text: impl Fn(usize) -> String) -> String {
    let (columns, ruled) = (rules.columns(), is_small(rules));
    let (gap, wall) = if ruled { (" ", "|") } else { ("", "") };
    let letters: Vec<_> = ('a'..).take(columns).map(|letter| format!(" {letter} ")).collect();
    let mut lines = vec![format!("  {gap}{}", letters.join(gap))];
    for row in 0..rules.rows() {
        if ruled && row > 0 {
            lines.push(format!("   {}", vec!["---"; columns].join("+")));
        }
        let cells: Vec<_> = (0..columns).map(|column| cell_text(row * columns + column)).collect();
        lines.push(format!("{:>2}{gap}{}", row + 1, cells.join(wall)));
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
