//! `tictactoe convert --to svg`: a diagram of a game, or a folder of them.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::EnumValueParser;
use clap::{ValueEnum, value_parser};
use tic_tac_toe::{DiagramOptions, Mark, NodeId, Record, Step, Tree};

use crate::line::counted;
use crate::look::{FirstRow, Look};
use crate::record_files::{Messages, STANDARD_INPUT};
use crate::title::{player, result};
use crate::trimmed::Trimmed;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Pieces {
    Marks,
    Stones,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "With --to svg")]
pub struct DiagramFlags {
    /// X and O, or black and white stones [default: stones for renju, and for five in a row from a club's record]
    #[arg(long, ignore_case = true, value_parser = Trimmed(EnumValueParser::<Pieces>::new()))]
    look: Option<Pieces>,
    /// Where row 1 is [default: at the bottom with stones and for a club's record, else at the top]
    #[arg(long, value_name = "WHERE", ignore_case = true)]
    #[arg(value_parser = Trimmed(EnumValueParser::<FirstRow>::new()))]
    first_row: Option<FirstRow>,
    /// Draw the position after this many moves [default: all]
    #[arg(long = "move", value_name = "NUMBER", allow_negative_numbers = true)]
    #[arg(value_parser = Trimmed(value_parser!(u32)))]
    shown_move: Option<u32>,
    /// Number the moves from this one on [default: 1]
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true)]
    #[arg(value_parser = Trimmed(value_parser!(u32).range(1..)))]
    numbers_from: Option<u32>,
    /// Number no move
    #[arg(long, conflicts_with = "numbers_from")]
    no_numbers: bool,
    /// The text under the board, or "" for none [default: the players, the event, the date and the result]
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    /// Write each game to a file in this folder, such as club-2.svg. Without it only the first game is drawn
    #[arg(long, value_name = "FOLDER")]
    out_dir: Option<PathBuf>,
}

pub struct Drawer<'a> {
    flags: &'a DiagramFlags,
    has_printed: bool,
    written: HashSet<PathBuf>,
}

impl<'a> Drawer<'a> {
    pub fn new(flags: &'a DiagramFlags) -> Self {
        Self { flags, has_printed: false, written: HashSet::new() }
    }

    /// Whether all went well. Two documents in a row are no SVG file, so only one goes to standard output.
    pub fn draw(&mut self, source: &Path, record: &Record, messages: &mut Messages) -> io::Result<bool> {
        if self.has_printed {
            let notice =
                "only the first game is drawn; --game chooses another, and --out-dir writes them all";
            return messages.notice_once(notice.into()).map(|()| true);
        }
        let outcome = match (self.flags.diagram_of(record), &self.flags.out_dir) {
            (Ok(svg), Some(folder)) => self.save(folder, &file_name(source, record), &svg),
            (Ok(svg), None) => {
                self.has_printed = true;
                Ok(writeln!(io::stdout(), "{svg}")?)
            }
            (Err(fault), _) => Err(fault),
        };
        match outcome {
            Ok(()) => Ok(true),
            Err(fault) => messages.error(format_args!("game {}: {fault}", record.number)).map(|()| false),
        }
    }

    fn save(&mut self, folder: &Path, name: &Path, svg: &str) -> Result<(), String> {
        let path = folder.join(name);
        if !self.written.insert(path.clone()) {
            return Err("a file of the same name has been drawn already; give it another --out-dir".into());
        }
        let saved = fs::create_dir_all(folder).and_then(|()| fs::write(path, format!("{svg}\n")));
        saved.map_err(|error| format!("its diagram cannot be written: {error}"))
    }
}

impl DiagramFlags {
    fn diagram_of(&self, record: &Record) -> Result<String, String> {
        let positions = positions_of(&record.tree);
        let last = positions.len() - 1;
        let shown = self.shown_move.map_or(last, |number| number as usize);
        let too_short = || format!("it has {}, so there is no move {shown}", counted(last, "move", "moves"));
        let node = *positions.get(shown).ok_or_else(too_short)?;

        let look = Look::of_diagram(record, self.look.map(|pieces| pieces == Pieces::Stones));
        let mut options = DiagramOptions::default()
            .with_stones(look.has_stones())
            .with_row_one_on_top(self.first_row.unwrap_or(look.first_row) == FirstRow::Top)
            .with_caption(self.caption.clone().unwrap_or_else(|| caption(record, look, shown == last)));
        options.numbers_from = (!self.no_numbers).then(|| self.numbers_from.unwrap_or(1) as usize);
        Ok(record.tree.diagram(node, &options))
    }
}

/// A node for each position of the main line, from its last set-up on. Of the nodes that share a position, it is
/// the last that has marks or labels.
fn positions_of(tree: &Tree) -> Vec<NodeId> {
    let mut positions = Vec::new();
    for node in tree.main_line() {
        let notes = tree.notes(node);
        match tree.step(node) {
            Step::Setup(_) => positions.clear(),
            Step::Move(..) => {}
            Step::None if notes.marks.is_empty() && notes.labels.is_empty() => continue,
            Step::None => drop(positions.pop()),
        }
        positions.push(node);
    }
    positions
}

/// The players on one line, and the rest on another. Before the end the result would give the answer away.
fn caption(record: &Record, look: Look, is_at_end: bool) -> String {
    let players = [Mark::X, Mark::O]
        .map(|mark| player(record, mark).map(|name| format!("{name} ({})", look.name(mark))));
    let outcome = record.result().filter(|_| is_at_end).map(|outcome| result(&outcome, look));
    let facts = [Some(record.info("EV")), Some(record.date()), outcome];
    let known = |parts: &[Option<String>], gap: &str| {
        Vec::from_iter(parts.iter().flatten().filter(|part| !part.is_empty()).cloned()).join(gap)
    };
    known(&[Some(known(&players, " – ")), Some(known(&facts, ", "))], "\n")
}

/// `club-2.svg` for the second game of `club.sgf`, and `game-2.svg` for that of standard input.
fn file_name(source: &Path, record: &Record) -> PathBuf {
    let stem = source.file_stem().filter(|_| source != Path::new(STANDARD_INPUT));
    let mut name = stem.unwrap_or("game".as_ref()).to_owned();
    name.push(format!("-{}.svg", record.number));
    name.into()
}
