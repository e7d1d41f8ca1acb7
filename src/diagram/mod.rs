//! Draws a position as SVG, in black and white.
//!
//! The picture has presentation attributes and no style, so a page with a strict policy can hold it. Every length is
//! a whole number, which keeps the formatting of floats out of the wasm.

mod board;
mod cell;
mod layout;
mod options;
mod svg;
mod text;

pub use options::DiagramOptions;

use self::cell::Cell;
use self::layout::Layout;
use self::svg::Svg;
use crate::game::{Game, NodeId, Notes, Tree};

/// The position at the end of a game, as an SVG document.
///
/// ```
/// use tic_tac_toe::{DiagramOptions, Game, diagram};
///
/// let game: Game = "3x3x3:b2,a1".parse()?;
/// let svg = diagram(&game, &DiagramOptions::default().with_numbers(true).with_caption("Ada & Ben"));
/// assert!(svg.starts_with("<svg") && svg.contains(">Ada &amp; Ben</text>"));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn diagram(game: &Game, options: &DiagramOptions) -> String {
    draw(game, options, &cells_of(game, options), &options.caption)
}

impl Tree {
    /// The position at a node as a [`diagram`], with the node's marks and labels. A label that is too long for its
    /// cell is cut short there, and given whole under the board.
    pub fn diagram(&self, id: NodeId, options: &DiagramOptions) -> String {
        let game = self.game_at(id);
        let mut cells = cells_of(&game, options);
        let key = annotate(&game, &mut cells, self.notes(id));
        draw(&game, options, &cells, &(key + &options.caption))
    }
}

fn cells_of(game: &Game, options: &DiagramOptions) -> Vec<Cell> {
    let mut cells: Vec<_> = game.cells().iter().map(|&mark| Cell { mark, ..Cell::default() }).collect();
    for (index, played) in game.history().iter().enumerate() {
        if let (Some(cell), Some(number)) = (played.cell(), options.number_of(index + 1)) {
            cells[cell].text = format!("{number}");
        }
    }
    cells
}

/// Adds the notes to the cells, and returns a line of text for each label that was cut short.
fn annotate(game: &Game, cells: &mut [Cell], notes: &Notes) -> String {
    let mut key = String::new();
    for (index, cell) in cells.iter_mut().enumerate() {
        cell.shape = notes.marks.iter().find(|mark| mark.cell == index).map(|mark| mark.shape);
        let label = notes.labels.iter().find(|label| label.cell == index);
        let label = label.map(|label| text::on_one_line(&label.text)).unwrap_or_default();
        if let Some(start) = text::cut_short(&label, cell::LONGEST_TEXT) {
            key += &format!("{}: {label}\n", game.rules().name(index));
            cell.text = start;
        } else if !label.is_empty() {
            cell.text = label;
        }
    }
    key
}

fn draw(game: &Game, options: &DiagramOptions, cells: &[Cell], caption: &str) -> String {
    let layout = Layout::new(game, options, !caption.is_empty());
    let line = if options.winning_line { game.winning_line() } else { Vec::new() };
    let mut svg = Svg::default();
    let ends = board::ends_of(&layout, &line);
    let is_annotated = line.iter().any(|&index| cells[index].is_annotated());
    if let Some(ends) = &ends {
        board::band(&mut svg, &layout, ends, is_annotated);
    }
    board::grid(&mut svg, &layout);
    if options.coordinates {
        board::coordinates(&mut svg, &layout);
    }
    for (index, cell) in cells.iter().enumerate() {
        cell.draw_mark(&mut svg, &layout, index);
    }
    if let Some(ends) = &ends
        && layout.black.is_some()
        && !is_annotated
    {
        board::strike(&mut svg, ends);
    }
    for (index, cell) in cells.iter().enumerate() {
        cell.draw_annotations(&mut svg, &layout, index);
    }
    let height = text::paragraphs(&mut svg, &layout, caption);
    let position = game.position();
    let title = [&options.title, &options.caption].into_iter().find(|text| !text.is_empty());
    svg.finish(&layout, height, title.unwrap_or(&position), &position)
}
