//! Finds the collection of puzzles in self-play, and writes it. Arguments such as `15x15x5r` keep it to those boards.
//!
//! Every game has a seed and every search counts nodes, so each run finds the same puzzles. A changed engine finds
//! others. Those that the collection already has then stay, since links and stored progress name them.

mod candidate;
mod defence;
mod plan;
mod self_play;
mod shape;
mod theme;
mod win;

use std::collections::HashSet;
use std::ops::Range;
use std::{env, fs, io};

use candidate::Candidate;
use plan::{Batch, Kind, PLAN};
use shape::Shape;
use tic_tac_toe::{Game, Goal, Limits, MAX_TIME, Puzzle, Theme, puzzles, threats};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/puzzles/collection.txt");
/// The most games for a batch. Each has seeds of its own, so a change to one leaves the others' games alone.
const GAMES: u32 = 100_000;

fn main() -> io::Result<()> {
    let mut collection: Vec<Candidate> = puzzles().iter().map(known).collect();
    let (mut found, mut shapes) = (Vec::new(), HashSet::new());
    let boards: Vec<String> = env::args().skip(1).collect();
    if let Some(board) = boards.iter().find(|&board| PLAN.iter().all(|batch| batch.board != board)) {
        return Err(io::Error::other(format!("the plan has no board {board}")));
    }
    let is_asked_for = |batch: &Batch| boards.is_empty() || boards.iter().any(|board| board == batch.board);
    for (number, batch) in (0..).zip(PLAN).filter(|(_, batch)| is_asked_for(batch)) {
        found.extend(fill(batch, number * GAMES..(number + 1) * GAMES, &mut shapes)?);
    }
    let known_shapes: HashSet<Shape> = collection.iter().map(|known| shape::of(&known.game)).collect();
    found.retain(|candidate| !known_shapes.contains(&shape::of(&candidate.game)));
    println!("{} are new, and join the collection's {}", found.len(), collection.len());
    collection.append(&mut found);
    collection.sort_by_key(Candidate::difficulty);
    fs::write(PATH, collection.iter().map(Candidate::line).collect::<String>())
}

fn known(puzzle: &Puzzle) -> Candidate {
    let game = puzzle.game().expect("the collection is well formed");
    match puzzle.goal {
        Goal::Win => {
            Candidate { game, kind: Kind::of_win(puzzle.moves), depth: puzzle.moves, theme: puzzle.theme }
        }
        _ => defence::known(game),
    }
}

/// Plays until the batch has all its puzzles. Each is from a game of its own, and has a new shape.
fn fill(batch: &Batch, seeds: Range<u32>, shapes: &mut HashSet<Shape>) -> io::Result<Vec<Candidate>> {
    let (mut wanted, mut found) = (batch.wanted(), Vec::new());
    for (games, seed) in (1..).zip(seeds) {
        let mut positions = self_play::positions(batch, seed);
        positions.retain(|game| !batch.is_race || !threats(game).forks.is_empty());
        positions.retain(|game| !shapes.contains(&shape::of(game)));
        if let Some(candidate) = positions.iter().find_map(|game| examine(game, &wanted, batch.theme)) {
            let place = wanted.iter().position(|&kind| kind == candidate.kind);
            wanted.remove(place.expect("only a wanted kind is found"));
            shapes.insert(shape::of(&candidate.game));
            found.push(candidate);
        }
        if wanted.is_empty() {
            println!("{}: {} puzzles from {games} games", batch.board, found.len());
            return Ok(found);
        }
    }
    Err(io::Error::other(format!("{} still lacks {wanted:?}", batch.board)))
}

fn examine(game: &Game, wanted: &[Kind], theme: Option<Theme>) -> Option<Candidate> {
    win::find(game, wanted, theme).or_else(|| defence::find(game, wanted))
}

/// Limits with no clock to race.
fn nodes(nodes: u64) -> Limits {
    Limits::default().with_time(MAX_TIME).with_nodes(nodes)
}
