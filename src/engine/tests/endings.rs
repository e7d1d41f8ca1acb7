//! Crowded endings of renju and caro, and plain minimax over the game's own moves to judge each search by.

use std::collections::HashMap;
use std::env;

use crate::engine::cell::Cell;
use crate::engine::patterns::ThreatStatus;
use crate::engine::search::Purpose;
use crate::engine::{Budget, Engine, Value};
use crate::game::{Game, GameState, Mark, Move, Rules, Setup, Side};
use crate::random::Random;

pub const RULES: [&str; 3] = ["r", "c", "ec"];

/// Seeds for a test. `TEST_SCALE=100` makes a hundred times as many.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * env::var("TEST_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

/// Marks each of `cells` that it can, mostly with X, without giving either side a five or a fork to play.
fn fill(engine: &mut Engine, setup: &mut Setup, cells: &[usize], random: &mut Random) {
    let board = &mut engine.cache.searcher(&Game::from_setup(setup.clone()).unwrap()).0.board;
    let tenths_of_x = 4 + random.below(5);
    for &cell in cells {
        let (ply, mark) = (board.ply(), if random.below(10) < tenths_of_x { Mark::X } else { Mark::O });
        for mark in [mark, mark.other()] {
            if (board.side_to_move() == Side::First) != (mark == Mark::X) {
                board.pass();
            }
            board.play(Cell::from_number(setup.rules(), cell));
            if board.threat_status() == ThreatStatus::Quiet {
                setup.set(cell, Some(mark)).unwrap();
                break;
            }
            board.rewind(ply);
        }
    }
}

/// A set-up with about `left` empty cells. Marks at random seldom leave a long win, so it starts half full, and
/// the cells of a brief search's line stay empty. The marks that fill the rest often change the value.
fn crowded(engine: &mut Engine, rules: Rules, left: usize, random: &mut Random) -> Game {
    let mut setup = Setup::new(rules, [Mark::X, Mark::O][random.below(2) as usize]);
    let cells = random.shuffled(0..rules.cells());
    fill(engine, &mut setup, &cells[..cells.len() * 2 / 5], random);
    let open = Game::from_setup(setup.clone()).unwrap();
    let (searcher, table) = engine.cache.searcher(&open);
    let line =
        searcher.search(table, &mut Budget::of_nodes(200), Purpose::Analysis).to_result(rules, 0).variation;
    let mut empty: Vec<usize> = cells.into_iter().filter(|&cell| setup.cells()[cell].is_none()).collect();
    empty.sort_by_key(|cell| !line.contains(cell));
    fill(engine, &mut setup, &empty[left..], random);
    Game::from_setup(setup).unwrap()
}

/// So many endings of each rule, and the positions of a random game from each, with up to 10 empty cells.
pub fn endings(count: u64) -> impl Iterator<Item = Game> {
    let mut engine = Engine::new();
    let boards = RULES.into_iter().flat_map(|rule| ["7x7", "8x9"].map(|size| format!("{size}x5{rule}")));
    boards.flat_map(move |board| seeds(count / 2).map(move |seed| (board.parse().unwrap(), seed))).flat_map(
        move |(rules, seed)| {
            let random = &mut Random::new(Some(seed));
            let (mut game, mut positions) =
                (crowded(&mut engine, rules, 7 + seed as usize % 3, random), Vec::new());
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
fn a_side_that_a_blocker_stops_cannot_win() {
    let (mut engine, mut minimax, mut proofs) = (Engine::new(), Minimax::default(), 0);
    for game in endings(60).filter(|game| game.turns_left() > 4) {
        if engine.cache.large_solver(&game).cannot_win(&game, &mut Budget::of_nodes(2_000)) {
            assert_ne!(minimax.truth(&game).0, Value::Win, "{}", game.position());
            proofs += 1;
        }
    }
    println!("{proofs} proofs by blocking");
    assert!(proofs > 100, "{proofs}");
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
