//! Whether a position makes a good puzzle with one defence to find.

use tic_tac_toe::{Analyser, Game, GameState, Goal, Progress, Puzzle, Value, analyse, solution, threats};

use crate::candidate::Candidate;
use crate::nodes;
use crate::plan::Kind;

/// The nodes for a first look at the best two moves, which passes over most positions.
const SCREEN_NODES: u64 = 8_000;
/// The nodes within which each other move must fall to a fresh search: a tenth of what the judge has.
const REFUTATION_NODES: u64 = 25_000;
/// The most for all of them together, which keeps the collection's test short.
const ALL_REFUTATIONS_NODES: u64 = 200_000;
/// The long search that the defence must survive, and its least chance after it if nothing is proven.
const SURVIVAL_NODES: u64 = 2_000_000;
const LEAST_CHANCE: f64 = 0.25;
/// A defence is ranked among the wins of at most this many moves, since it need not be played out.
const MOST_DEPTH: usize = 6;

pub fn find(game: &Game, wanted: &[Kind]) -> Option<Candidate> {
    let kind = kind_of(game);
    if !wanted.contains(&kind) {
        return None;
    }
    let (cell, depth) = screen(game)?;
    let is_sound = survives(&after(game, cell)?, REFUTATION_NODES)
        && others_lose(game, cell)
        && solution(&Puzzle::new(game.position(), Goal::Defend, 1)) == Ok(vec![cell])
        && survives(&after(game, cell)?, SURVIVAL_NODES);
    is_sound.then(|| Candidate { game: game.clone(), kind, depth, theme: None })
}

/// For a defence that an earlier run has checked.
pub fn known(game: Game) -> Candidate {
    let depth = screen(&game).map_or(MOST_DEPTH, |(_, depth)| depth);
    Candidate { kind: kind_of(&game), depth, game, theme: None }
}

fn kind_of(game: &Game) -> Kind {
    if threats(game).wins.is_empty() { Kind::Defence } else { Kind::Block }
}

/// The one move that seems not to lose, and the depth of the win that follows the next best.
fn screen(game: &Game) -> Option<(usize, usize)> {
    let best = Analyser::new().best_moves(game, 2, nodes(SCREEN_NODES), Progress::ignore);
    let [first, second] = &best.moves[..] else { return None };
    if second.value != Value::Lose || matches!(first.value, Value::Win | Value::Lose) {
        return None;
    }
    Some((first.variation[0], (second.plies? / 2).min(MOST_DEPTH)))
}

/// The game after a move, if that is legal and play goes on.
fn after(game: &Game, cell: usize) -> Option<Game> {
    let mut after = game.clone();
    (after.play(cell) == Ok(GameState::InProgress)).then_some(after)
}

fn others_lose(game: &Game, defence: usize) -> bool {
    let mut spent = 0;
    game.legal_moves().filter(|&cell| cell != defence).all(|cell| {
        after(game, cell).is_some_and(|after| {
            let reply = analyse(&after, nodes(REFUTATION_NODES).into());
            spent += reply.nodes;
            reply.value == Value::Win && spent <= ALL_REFUTATIONS_NODES
        })
    })
}

/// A defence that turns out to win would belong among the wins.
fn survives(after: &Game, limit: u64) -> bool {
    let reply = Analyser::new().best_moves(after, 1, nodes(limit), Progress::ignore).verdict;
    reply.value == Value::Draw || reply.estimate.is_some_and(|reply| 1.0 - reply.chance() >= LEAST_CHANCE)
}
