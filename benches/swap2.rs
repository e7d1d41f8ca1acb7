//! How varied the openings that `best` proposes in Swap2 are, and how evenly its own games from them end.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "../examples/puzzles/shape.rs"]
mod shape;
#[path = "support/tally.rs"]
mod tally;

use std::collections::HashSet;

use clap::Parser;
use tally::Tally;
use tic_tac_toe::{
    Action, Game, Level, Limits, MAX_TIME, Mark, Match, Opening, Opponent, Outcome, Rules, Seat, Stage,
};

#[derive(Parser)]
struct Options {
    /// The boards to play on
    #[arg(default_values = ["15x15x5", "15x15x5e", "15x15x5r", "15x15x5ec"])]
    boards: Vec<Rules>,
    /// How many openings to propose on each
    #[arg(long, default_value_t = 50)]
    openings: u32,
    /// The first opening's seed
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// The nodes for a turn of Swap2, in place of the default second
    #[arg(long, default_value_t = 500_000)]
    opening_nodes: u64,
    /// The nodes for each move of a game
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn best(seed: u32, nodes: u64) -> Opponent {
    let mut opponent = Opponent::new(Level::Best).with_seed(seed);
    opponent.set_limits(Limits::default().with_time(MAX_TIME).with_nodes(nodes));
    opponent
}

fn take_turn(contest: &mut Match, opponent: &mut Opponent) {
    let seat = contest.turn();
    for action in opponent.take_turn(contest).expect("the match goes on") {
        contest.act(seat, action).expect("the computer plays by the rules");
    }
}

/// Black's result in a game from three stones. Each side has a table of its own.
fn self_play(mut contest: Match, seed: u32, nodes: u64) -> Outcome {
    contest.act(Seat::Second, Action::TakeBlack).expect("three stones are placed");
    let mut players = Seat::BOTH.map(|_| best(seed, nodes));
    while contest.stage() != Stage::Over {
        let player = &mut players[contest.turn() as usize];
        take_turn(&mut contest, player);
    }
    contest.result(Seat::Second)
}

fn main() {
    let options = Options::parse();
    for &rules in &options.boards {
        let (mut shapes, mut tally) = (HashSet::new(), Tally::default());
        for seed in (options.seed..).take(options.openings as usize) {
            let mut contest = Match::new(Game::new(rules, Mark::X), Opening::Swap2).expect("five in a row");
            take_turn(&mut contest, &mut best(seed, options.opening_nodes));
            shapes.insert(shape::of(contest.game()));
            tally.0.push(vec![self_play(contest, seed, options.nodes)]);
        }
        println!(
            "{rules}: {} shapes in {} openings, and Black scores {tally}",
            shapes.len(),
            options.openings
        );
    }
}
