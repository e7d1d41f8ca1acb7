//! The searches' insides, checked against recomputing them and against each other.

use super::board::{Board, Point, PointSet, Urgency};
use super::*;
use crate::game::GameState;

const BOARDS: [&str; 8] = ["3x3", "4x4x3", "5x5x4", "1x12x3", "7x6x4", "8x8x5", "8x8x6", "3x20x7"];

/// Every position of some random games, in which a side seldom leaves a win to play.
fn positions(games: u64) -> Vec<Game> {
    let mut positions = Vec::new();
    for (board, seed) in BOARDS.iter().flat_map(|board| (0..games).map(move |seed| (board, seed))) {
        let (mut game, mut random) = (board.parse::<Game>().unwrap(), Random::new(Some(seed)));
        while game.state() == GameState::InProgress {
            positions.push(game.clone());
            game.play(game.win_or_block().unwrap_or(random.shuffled(game.empty_cells())[0])).unwrap();
        }
    }
    positions
}

fn cells(game: &Game, points: &PointSet) -> Vec<usize> {
    points.iter().map(|point| point.cell(game.rules())).collect()
}

/// How many ways to win a move would give the side that makes it.
fn threats_after(game: &Game, cell: usize) -> usize {
    game.after(cell).winning_cells(game.turn()).count()
}

#[test]
fn a_board_knows_its_threats_after_any_moves_and_undos() {
    let mut player = None;
    for game in positions(6) {
        let board = &follow(&mut player, &game).board;
        let wins: Vec<usize> = game.winning_cells(game.turn()).collect();
        assert_eq!(cells(&game, &board.own().fives), wins);
        if wins.is_empty() {
            let making = |threats| {
                game.empty_cells().filter(|&cell| threats_after(&game, cell) >= threats).collect::<Vec<_>>()
            };
            assert_eq!(cells(&game, &board.own().fours), making(1), "{}", game.position());
            assert_eq!(cells(&game, &board.own().forks), making(2), "{}", game.position());
        }
        let mut fresh = Board::new(game.rules());
        fresh.follow(&game);
        assert_eq!((board.key(), board.rival()), (fresh.key(), fresh.rival()));
        board.for_each_empty(|point| assert_eq!(board.shapes(point), fresh.shapes(point)));
    }
}

#[test]
fn the_defences_are_the_moves_that_leave_no_fork_or_make_a_four() {
    let (mut player, mut checked) = (None, 0);
    for game in positions(20) {
        let board = &mut follow(&mut player, &game).board;
        if board.urgency() == Urgency::Defend {
            let mut defences = PointSet::default();
            board.defences(&mut |point| defences.set(point, true));
            for point in game.empty_cells().map(|cell| Point::of_cell(game.rules(), cell)) {
                board.play(point);
                let defends = board.own().forks.is_empty() || !board.rival().fives.is_empty();
                assert_eq!(defences.contains(point), defends, "{} {point:?}", game.position());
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
    let (mut player, mut proofs) = (None, 0);
    let (mut solver_table, mut search_table) = (Table::new(), Table::new());
    for game in positions(12) {
        let polish = game.moves().len() % 3 == 0;
        let choice =
            follow(&mut player, &game).search(&mut search_table, &mut Budget::of_nodes(3_000), polish);
        let mut solve = |game: &Game| match Value::of(game.result(game.turn())) {
            Value::Unknown => {
                Solver::new(game)
                    .unwrap()
                    .solve(&mut solver_table, &mut Budget::of_nodes(u64::MAX))
                    .unwrap()
                    .value
            }
            ended => ended,
        };
        if is_win(choice.score) {
            assert_eq!(
                solve(&game.after(choice.point.cell(game.rules()))),
                Value::Lose,
                "{}",
                game.position()
            );
        } else if is_loss(choice.score) {
            assert_eq!(solve(&game), Value::Lose, "{}", game.position());
        }
        proofs += usize::from(is_win(choice.score.abs()));
    }
    assert!(proofs > 500, "{proofs}");
}
