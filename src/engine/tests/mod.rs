//! The searches' insides, checked against recomputing them and against each other.

pub(super) mod endings;
mod threats;

use super::cell_set::CellSet;
use super::patterns::{Board, ThreatStatus};
use super::solver::Solver;
use super::*;

const BOARDS: [&str; 14] = [
    "3x3", "4x4x3", "5x5x4", "1x12x3", "7x6x4", "8x8x5", "8x8x6", "3x20x7", "4x4x3e", "5x5x4e", "1x12x3e",
    "3x6x2e", "6x5x4e", "7x7x6e",
];
/// Far more than any proof here needs.
const SOLVER_NODES: u64 = 20_000_000;

/// Every position of some random games, in which a side seldom leaves a win to play.
pub(super) fn positions(games: u64) -> Vec<Game> {
    let mut positions = Vec::new();
    for (board, seed) in BOARDS.iter().flat_map(|board| (0..games).map(move |seed| (board, seed))) {
        let (mut game, mut random) = (board.parse::<Game>().unwrap(), Random::new(Some(seed)));
        for _ in 0..game.turns_left() {
            positions.push(game.clone());
            let cell = game.win_or_block().unwrap_or(random.shuffled(game.legal_moves())[0]);
            if game.play(cell).unwrap() != GameState::InProgress {
                break;
            }
        }
    }
    positions
}

fn numbers(game: &Game, cells: &CellSet) -> Vec<usize> {
    cells.iter().map(|cell| cell.number(game.rules())).collect()
}

/// How many ways to win a move would give the side that makes it.
fn threats_after(game: &Game, cell: usize) -> usize {
    game.after(cell).winning_cells(game.turn()).count()
}

#[test]
fn a_board_knows_its_threats_after_any_moves_and_undos() {
    let mut cache = Cache::new();
    for game in positions(6) {
        let board = &cache.searcher(&game).0.board;
        let wins: Vec<usize> = game.winning_cells(game.turn()).collect();
        assert_eq!(numbers(&game, &board.own_threats().fives), wins);
        if wins.is_empty() {
            let making = |threats| {
                game.legal_moves().filter(|&cell| threats_after(&game, cell) >= threats).collect::<Vec<_>>()
            };
            assert_eq!(numbers(&game, &board.own_threats().fours), making(1), "{}", game.position());
            assert_eq!(numbers(&game, &board.own_threats().forks), making(2), "{}", game.position());
        }
        let mut fresh = Board::new(game.rules());
        fresh.set_position(&game);
        assert_eq!((board.key(), board.opponent_threats()), (fresh.key(), fresh.opponent_threats()));
        board.for_each_empty(|cell| assert_eq!(board.patterns(cell), fresh.patterns(cell)));
    }
}

#[test]
fn the_defences_are_the_moves_that_leave_no_fork_or_make_a_four() {
    let (mut cache, mut checked) = (Cache::new(), 0);
    for game in positions(20) {
        let board = &mut cache.searcher(&game).0.board;
        if board.threat_status() == ThreatStatus::MustDefend {
            let mut defences = CellSet::default();
            board.for_each_defence(&mut |cell| defences.set(cell, true));
            for cell in game.legal_moves().map(|number| Cell::from_number(game.rules(), number)) {
                board.play(cell);
                let defends =
                    board.own_threats().forks.is_empty() || !board.opponent_threats().fives.is_empty();
                assert_eq!(defences.contains(cell), defends, "{} {cell:?}", game.position());
                board.undo();
            }
            checked += 1;
        }
    }
    assert!(checked > 100);
}

/// The two share no method, and the playing search prunes.
#[test]
fn what_the_playing_search_proves_the_solver_proves() {
    let (mut for_search, mut for_solver, mut proofs) = (Cache::new(), Cache::new(), 0);
    let mut solve = |game: &Game| match Value::of(game.result(game.turn())) {
        Value::Unknown => {
            let budget = &mut Budget::of_nodes(SOLVER_NODES);
            Solver::new(game).unwrap().solve(for_solver.table(game), budget).unwrap().value
        }
        ended => ended,
    };
    for game in positions(6) {
        let purpose = if game.moves().len() % 3 == 0 { Purpose::Play { seed: 0 } } else { Purpose::Analysis };
        let (searcher, table) = for_search.searcher(&game);
        let line = searcher.search(table, &mut Budget::of_nodes(3_000), purpose);
        let lost = match line.value() {
            Value::Win => game.after(line.best_move().number(game.rules())),
            Value::Lose => game.clone(),
            _ => continue,
        };
        assert_eq!(solve(&lost), Value::Lose, "{}", game.position());
        proofs += 1;
    }
    assert!(proofs > 500, "{proofs}");
}

/// Its proofs hold on any board, so the exact solver can judge them on small ones.
#[test]
fn a_side_that_the_large_solver_stops_cannot_win() {
    let (mut for_large, mut for_solver, mut proofs) = (Cache::new(), Cache::new(), 0);
    for game in positions(6) {
        if for_large.large_solver(&game).cannot_win(&game, &mut Budget::of_nodes(2_000)) {
            let budget = &mut Budget::of_nodes(SOLVER_NODES);
            let can_win = Solver::new(&game).unwrap().can_win(for_solver.table(&game), budget);
            assert_eq!(can_win, Some(false), "{}", game.position());
            proofs += 1;
        }
    }
    assert!(proofs > 500, "{proofs}");
}
