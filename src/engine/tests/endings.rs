//! Crowded endings of renju and caro, and plain minimax over the game's own moves to judge each search by.

use std::collections::HashMap;
use std::env;

use crate::engine::search::Purpose;
use crate::engine::{Budget, Engine, Value};
use crate::game::{Direction, Game, GameState, Mark, Move, Rules};
use crate::random::Random;

pub const RULES: [&str; 3] = ["r", "c", "ec"];

/// Seeds for a test. `TEST_SCALE=100` makes a hundred times as many.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * env::var("TEST_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

/// A set-up in which nobody has a five to play. Its `left` empty cells lie on a few lines that cross, and one
/// side has most of the marks on each of those, so there are many threats.
pub fn crowded(rules: Rules, left: usize, random: &mut Random) -> Game {
    let (mut wanted, mut empty) = (vec![None; rules.cells()], Vec::new());
    let mut below = |limit: usize| random.below(limit as u32) as usize;
    let (mut crossing, favourite) = (below(rules.cells()), [Mark::X, Mark::X, Mark::O][below(3)]);
    while empty.len() < left {
        let (direction, mark) =
            (Direction::ALL[below(4)], if below(4) == 0 { favourite.other() } else { favourite });
        for cell in (-4..=4).filter_map(|steps| rules.step(crossing, direction, steps)) {
            if empty.len() < left && !empty.contains(&cell) && (cell == crossing || below(5) < 2) {
                empty.push(cell);
            }
            wanted[cell] = wanted[cell].or(Some(mark));
        }
        crossing = if below(8) == 0 { below(rules.cells()) } else { empty[below(empty.len())] };
    }
    let mut setup = Game::new(rules, [Mark::X, Mark::O][below(2)]).setup();
    let mut cells = random.shuffled((0..rules.cells()).filter(|cell| !empty.contains(cell)));
    cells.sort_by_key(|&cell| wanted[cell].is_none());
    for cell in cells {
        let mark = wanted[cell].unwrap_or([Mark::X, Mark::O][random.below(2) as usize]);
        // A cell that neither mark suits stays empty.
        for mark in [Some(mark), Some(mark.other()), None] {
            setup.set(cell, mark).unwrap();
            let game = Game::from_setup(setup.clone()).unwrap();
            let has_five = |mark| empty.iter().any(|&cell| game.wins_at(cell, mark));
            if game.state() == GameState::InProgress && !mark.is_some_and(has_five) {
                break;
            }
        }
    }
    Game::from_setup(setup).unwrap()
}

/// So many endings of each rule, with from 6 to 10 empty cells, and the positions of a random game from each.
pub fn endings(count: u64) -> impl Iterator<Item = Game> {
    RULES.into_iter().flat_map(move |rule| seeds(count).map(move |seed| (rule, seed))).flat_map(
        |(rule, seed)| {
            let board = ["7x7", "8x8", "6x9"][(seed * 3 / 16 % 3) as usize];
            let random = &mut Random::new(Some(seed));
            let rules = format!("{board}x5{rule}").parse().unwrap();
            let mut game = crowded(rules, 6 + seed as usize % 5, random);
            let mut positions = Vec::new();
            while game.state() == GameState::InProgress {
                positions.extend((game.turns_left() <= 10 && !game.must_pass()).then(|| game.clone()));
                let cell = random.shuffled(game.legal_moves()).first().copied();
                game = game.after(cell.map_or(Move::Pass, Move::Place));
            }
            positions
        },
    )
}

/// The value for the side to move, and for a win or a loss its plies.
pub type Truth = (Value, usize);

#[derive(Default)]
pub struct Minimax(HashMap<(Rules, Vec<Option<Mark>>, Mark), i32>);

impl Minimax {
    const WIN: i32 = 1_000;

    pub fn truth(&mut self, game: &Game) -> Truth {
        if self.0.len() > 200_000 {
            self.0.clear();
        }
        let score = self.score(&mut game.clone());
        let value = [Value::Lose, Value::Draw, Value::Win][(score.signum() + 1) as usize];
        (value, (Self::WIN - score.abs()) as usize)
    }

    /// Fails unless the side to move has this value within so many plies, and for a win by this move.
    pub fn confirm(&mut self, game: &Game, value: Value, plies: usize, cell: Option<usize>) {
        let (lost, plies) = match value {
            Value::Win => (game.after(cell.unwrap()), plies - 1),
            _ => (game.clone(), plies),
        };
        let truth = self.truth(&lost);
        assert!(truth.0 == Value::Lose && truth.1 <= plies, "{} {value} {plies} {truth:?}", game.position());
    }

    fn score(&mut self, game: &mut Game) -> i32 {
        match game.state() {
            GameState::Draw => return 0,
            GameState::XWon | GameState::OWon => return -Self::WIN,
            GameState::InProgress => {}
        }
        let key = (game.rules(), game.cells().to_vec(), game.turn());
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let mut moves: Vec<Move> = game.legal_moves().map(Move::Place).collect();
        moves.extend(moves.is_empty().then_some(Move::Pass));
        let scores = moves.into_iter().map(|played| {
            game.make(played).unwrap();
            let score = -self.score(game);
            game.unmake().unwrap();
            score - score.signum()
        });
        let score = scores.max().unwrap();
        self.0.insert(key, score);
        score
    }
}

#[test]
fn the_playing_search_proves_only_what_is_true() {
    let (mut engine, mut minimax, mut long_proofs) = (Engine::new(), Minimax::default(), 0);
    for game in endings(60) {
        let purpose = if game.ply() % 2 == 0 { Purpose::Analysis } else { Purpose::Play { seed: 0 } };
        let (searcher, table) = engine.cache.searcher(&game);
        let line = searcher.search(table, &mut Budget::of_nodes(500), purpose).to_result(game.rules(), 0);
        let mut end = game.clone();
        assert!(line.variation.iter().all(|&cell| end.play(cell).is_ok()), "{}", game.position());
        if let Some(plies) = line.distance {
            minimax.confirm(&game, line.value, plies, Some(line.best_move()));
            long_proofs += usize::from(plies > 4);
        }
    }
    println!("{long_proofs} proofs of five plies or more");
    assert!(long_proofs > 15, "{long_proofs}");
}

#[test]
fn the_exact_solver_and_the_lines_agree_with_minimax() {
    let (mut engine, mut minimax, mut judged, mut passes) = (Engine::new(), Minimax::default(), 0, 0);
    let budget = &mut Budget::of_nodes(u64::MAX);
    for game in endings(60) {
        let ((value, plies), result) = (minimax.truth(&game), engine.analyse(&game, budget));
        assert_eq!(result.value, value, "{}", game.position());
        let variation = if value == Value::Draw {
            engine.drawn_line(&game, &result, budget)
        } else {
            let line = engine.decisive_line(&game, &Vec::from_iter(game.legal_moves()), &result, budget);
            assert_eq!((line.plies, line.is_exact), (plies, true), "{}", game.position());
            line.variation
        };
        let mut end = game.clone();
        variation.iter().for_each(|&cell| _ = end.play(cell).unwrap());
        assert_eq!(Value::of(end.result(game.turn())), value, "{}", game.position());
        assert!(value == Value::Draw || end.ply() == game.ply() + plies, "{}", game.position());
        (judged, passes) = (judged + 1, passes + usize::from(end.ply() > game.ply() + variation.len()));
    }
    println!("{judged} positions, of which {passes} have a forced pass in their line");
    assert!(passes > 10, "{passes}");
}
