//! The collection, the judge, and a player's own mistakes.

use std::collections::HashSet;
use std::ops::ControlFlow;

use tic_tac_toe::{
    Analyser, AnalysisOptions, Error, Game, GameState, Goal, Judgement, Level, Mark, Outcome, Progress,
    Puzzle, Theme, Value, Variant, analyse, judge_move, mistake_puzzles, puzzle_of_the_day, puzzles,
    solution, threats,
};

use crate::naive::{Naive, value};
use crate::support::{after, empty_cells, game, is_over, nodes, random_game, uneven_game};

/// What the generator allows for a win, and for the refutation of each move in a defence.
const WIN_NODES: u64 = 100_000;
const REFUTATION_NODES: u64 = 25_000;

fn with_goal(goal: Goal) -> impl Iterator<Item = (Puzzle, Game)> {
    let chosen = puzzles().into_iter().filter(move |puzzle| puzzle.goal == goal);
    chosen.map(|puzzle| (puzzle.clone(), puzzle.game().unwrap()))
}

fn end_of(game: &Game, line: &[usize]) -> Game {
    line.iter().fold(game.clone(), |game, &cell| after(&game, cell))
}

/// Plays the solution against the judge, which must answer with the solution's own replies.
#[track_caller]
fn play_out(puzzle: &Puzzle) -> Vec<usize> {
    let (line, mut step) = (solution(puzzle).unwrap(), puzzle.clone());
    assert!((1..2 * puzzle.moves).contains(&line.len()), "{puzzle:?}: {line:?}");
    for turn in line.chunks(2) {
        match (judge_move(&step, turn[0]).unwrap(), turn) {
            (Judgement::Solved, [_]) => {}
            (Judgement::Wins { reply, next, slower: false }, &[_, expected]) if reply == expected => {
                assert!(next.moves < step.moves, "{step:?}");
                step = next;
            }
            (judgement, _) => panic!("{step:?}, {turn:?}: {judgement:?}"),
        }
    }
    line
}

/// The refutation must be a legal line to the result that it names.
#[track_caller]
fn assert_refutes(game: &Game, cell: usize, value: Value, line: &[usize]) {
    let expected = if value == Value::Lose { Outcome::Lose } else { Outcome::Draw };
    assert_eq!(end_of(&after(game, cell), line).result(game.turn()), expected, "{}", game.position());
}

fn mistakes(game: &Game, mark: Mark) -> Vec<Puzzle> {
    let mut found = Vec::new();
    mistake_puzzles(game, mark, |puzzle| found.push(puzzle), Progress::ignore);
    found
}

#[test]
fn the_collection_rises_from_a_win_in_one_to_long_wins() {
    let wins: Vec<_> = with_goal(Goal::Win).map(|(puzzle, _)| puzzle).collect();
    assert!(puzzles().len() >= 300 && wins.len() > 3 * with_goal(Goal::Defend).count());
    assert!(wins.is_sorted_by_key(|puzzle| (puzzle.theme.is_some(), puzzle.moves)));
    let (first, start) = (&puzzles()[0], game(&wins[0].position));
    assert_eq!((first.goal, first.moves, start.cells().len(), start.turn()), (Goal::Win, 1, 9, Mark::X));
    assert!(wins.iter().filter(|win| win.moves >= 7 && win.position.starts_with("15x15x5:")).count() >= 30);
}

#[test]
fn every_win_is_proven_to_take_exactly_its_moves() {
    for (puzzle, game) in with_goal(Goal::Win) {
        let proof = analyse(&game, AnalysisOptions::from(nodes(WIN_NODES)).with_explain(true));
        assert_eq!(proof.position, puzzle.position);
        let expected = (Value::Win, Some(2 * puzzle.moves - 1), true);
        assert_eq!((proof.value, proof.plies, proof.exact), expected, "{puzzle:?}");
    }
}

#[test]
fn in_every_defence_all_moves_but_one_are_proven_to_lose() {
    let mut analyser = Analyser::new();
    for (puzzle, game) in with_goal(Goal::Defend) {
        let mut holds = |&cell: &usize| {
            analyser.analyse(&after(&game, cell), nodes(REFUTATION_NODES), Progress::ignore).value
                != Value::Win
        };
        assert_eq!(empty_cells(&game).into_iter().filter(&mut holds).count(), 1, "{puzzle:?}");
    }
    assert!(with_goal(Goal::Defend).filter(|(_, game)| !threats(game).wins.is_empty()).count() <= 5);
}

#[test]
fn no_two_are_the_same_under_a_turn_a_flip_a_shift_or_a_swap() {
    type Placed = (i32, i32, bool);
    type Marks = Vec<Placed>;
    let changes: [fn(Placed) -> Placed; 2] =
        [|(row, column, side)| (-row, column, side), |(row, column, side)| (column, row, side)];
    let in_corner = |marks: &Marks| {
        let (top, left) = (marks.iter().map(|mark| mark.0).min(), marks.iter().map(|mark| mark.1).min());
        let mut moved: Marks = marks
            .iter()
            .map(|&(row, column, side)| (row - top.unwrap(), column - left.unwrap(), side))
            .collect();
        moved.sort_unstable();
        moved
    };
    let mut seen = HashSet::new();
    for puzzle in puzzles() {
        let (game, mut images) = (game(&puzzle.position), HashSet::new());
        let columns = game.rules().columns() as i32;
        for side in [Mark::X, Mark::O] {
            let cells = (0..).zip(game.cells());
            let mut marks: Marks = cells
                .filter_map(|(cell, &mark)| Some((cell / columns, cell % columns, mark? == side)))
                .collect();
            // Two reflections by turns run through all eight symmetries of a square.
            for change in changes.iter().cycle().take(8) {
                marks = marks.into_iter().map(change).collect();
                images.insert(in_corner(&marks));
            }
        }
        assert!(images.into_iter().all(|image| seen.insert(image)), "{puzzle:?}");
    }
}

#[test]
fn solutions_play_out_against_the_judge() {
    for (index, puzzle) in puzzles().iter().enumerate() {
        // The large boards take most of the time, so they are sampled. The benchmark plays them all.
        if game(&puzzle.position).cells().len() <= 36 || index % 12 == 0 {
            assert_eq!(play_out(puzzle).len(), 2 * puzzle.moves - 1, "{puzzle:?}");
        }
    }
}

#[test]
fn every_renju_puzzle_turns_on_a_forbidden_point() {
    let mut counts = [0, 0];
    for (puzzle, game) in with_goal(Goal::Win) {
        assert_eq!(puzzle.theme.is_some(), game.rules().variant() == Variant::Renju, "{puzzle:?}");
        let Some(theme) = puzzle.theme else { continue };
        let (line, is_black) = (play_out(&puzzle), game.turn() == game.black());
        assert_eq!(is_black, theme == Theme::AvoidFoul, "{puzzle:?}");
        counts[usize::from(is_black)] += 1;
        if is_black {
            let free = Puzzle::new(puzzle.position.replace("5r:", "5e:"), Goal::Win, puzzle.moves);
            let would_win = |&foul: &usize| matches!(judge_move(&free, foul), Ok(Judgement::Wins { .. }));
            let foul = game.forbidden().into_iter().find(would_win).expect("a foul is tempting");
            assert!(matches!(judge_move(&puzzle, foul), Err(Error::Forbidden(_))), "{puzzle:?}");
        } else {
            let last_turn = end_of(&game, &line[..line.len() - 2]);
            assert!(last_turn.forbidden().contains(line.last().unwrap()), "{puzzle:?}");
        }
    }
    assert!(counts.iter().all(|&count| count >= 15), "{counts:?}");
}

/// Positions that are small enough for the naive minimax, whether or not they would make good puzzles.
fn small_games() -> impl Iterator<Item = Game> {
    let boards = ["3x3x3", "3x4x3", "4x4x3", "4x4x3e", "4x4x4", "4x5x4"].into_iter();
    boards.flat_map(|board| (0..32).map(move |seed| random_game(board, 1 + seed % 8, seed as u64)))
}

#[test]
fn attacks_are_judged_as_the_naive_minimax_would() {
    let (mut naive, mut slower_wins) = (Naive::default(), 0);
    for game in small_games() {
        // The claim is a loose one, or false.
        let puzzle = Puzzle::new(game.position(), Goal::Win, 5);
        let best = naive.score(&game);
        assert_eq!(solution(&puzzle).unwrap().len(), if best > 0 { naive.plies(&game) } else { 0 });
        for cell in empty_cells(&game) {
            let (score, next_game) = (naive.score_of(&game, cell), after(&game, cell));
            match judge_move(&puzzle, cell).unwrap() {
                Judgement::Solved => assert!(score > 0 && is_over(&next_game)),
                Judgement::Wins { reply, next, slower } => {
                    assert_eq!((score > 0, slower), (true, score < best), "{puzzle:?}, {cell}");
                    assert_eq!(naive.score_of(&next_game, reply), -score, "the longest defence");
                    assert_eq!(next.game().unwrap(), after(&next_game, reply));
                    assert_eq!(2 * next.moves, naive.plies(&next_game));
                    play_out(&next);
                    slower_wins += usize::from(slower);
                }
                Judgement::Wrong { value: found, line } => {
                    assert_eq!(found, value(score), "{puzzle:?}, {cell}");
                    assert_refutes(&game, cell, found, &line);
                }
                other => panic!("{puzzle:?}, {cell}: {other:?}"),
            }
        }
    }
    assert!(slower_wins > 10);
}

#[test]
fn defences_are_judged_as_the_naive_minimax_would() {
    let mut naive = Naive::default();
    for game in small_games() {
        let puzzle = Puzzle::new(game.position(), Goal::Defend, 1);
        for cell in empty_cells(&game) {
            match (judge_move(&puzzle, cell).unwrap(), naive.score_of(&game, cell)) {
                (Judgement::Solved, 0..) => {}
                (Judgement::Wrong { value, line }, ..0) => assert_refutes(&game, cell, value, &line),
                other => panic!("{puzzle:?}, {cell}: {other:?}"),
            }
        }
        let holds: Vec<_> =
            solution(&puzzle).unwrap().iter().map(|&cell| naive.score_of(&game, cell) >= 0).collect();
        assert_eq!(holds, if naive.score(&game) >= 0 { vec![true] } else { vec![] }, "{puzzle:?}");
    }
}

#[test]
fn on_a_large_board_only_what_is_proven_is_said() {
    let judge = |position: &str, moves, name| {
        let cell = game(position).rules().cell_named(name).unwrap();
        judge_move(&Puzzle::new(position, Goal::Win, moves), cell).unwrap()
    };
    // X has an open three, and a three that is blocked at one end.
    let two_threes = "15x15x5:g8,a1,h8,o1,i8,a15,c12,b12,d12,o15,e12,h1";
    assert!(matches!(judge(two_threes, 2, "f8"), Judgement::Wins { slower: false, .. }));
    assert!(matches!(judge(two_threes, 2, "j8"), Judgement::Wins { slower: false, .. }));
    assert!(matches!(judge(two_threes, 2, "f12"), Judgement::Wins { slower: true, .. }));
    // Each side has an open three.
    let race = "15x15x5:g8,g10,h8,h10,i8,i10";
    assert!(matches!(judge(race, 2, "a1"), Judgement::Wrong { value: Value::Lose, .. }));
    assert!(matches!(judge("15x15x5:h8,h9", 9, "e4"), Judgement::NotQuick { line } if line.len() == 1));
}

#[test]
fn a_bad_puzzle_or_move_is_refused() {
    for (position, goal, moves, cell, code) in [
        ("3x3x3:b2,b2", Goal::Win, 1, 0, "INVALID_POSITION"),
        ("1x1x1:a1", Goal::Win, 1, 0, "GAME_OVER"),
        ("3x3x3:b2", Goal::Win, 0, 0, "INVALID_ARGUMENT"),
        ("3x3x3:b2", Goal::Defend, 2, 0, "INVALID_ARGUMENT"),
        ("3x3x3:b2", Goal::Defend, 1, 4, "CELL_TAKEN"),
        ("3x3x3:b2", Goal::Win, usize::MAX, 9, "OFF_BOARD"),
    ] {
        assert_eq!(judge_move(&Puzzle::new(position, goal, moves), cell).unwrap_err().code(), code);
    }
    assert_eq!(solution(&Puzzle::new("1x1x1:a1", Goal::Win, 1)), Err(Error::GameOver));
    assert_eq!(solution(&Puzzle::new("1x1x1:", Goal::Win, usize::MAX)), Ok(vec![0]));
}

#[test]
fn the_puzzle_of_the_day_is_a_middling_one_that_stays_away_for_months() {
    let dates = (2027..=2028)
        .flat_map(|year| (0..=13).flat_map(move |month| (0..=32).map(move |day| (year, month, day))));
    let daily: Vec<_> =
        dates.filter_map(|(year, month, day)| puzzle_of_the_day(year, month, day).ok()).collect();
    assert_eq!(daily.len(), 365 + 366);
    assert!(daily.iter().all(|puzzle| puzzle.goal == Goal::Win && (3..=6).contains(&puzzle.moves)));
    assert!(daily.windows(140).all(|days| !days[1..].contains(&days[0])));
    for (year, is_valid) in [(0, false), (2000, true), (2100, false), (9996, true), (10_000, false)] {
        assert_eq!(puzzle_of_the_day(year, 2, 29).is_ok(), is_valid, "{year}");
    }
}

#[test]
fn renju_puzzles_leave_each_date_its_puzzle() {
    for (year, month, day, position) in [
        (2026, 12, 31, "15x15x5:f10,f9,g10,f11,h9,g9,h11,g11,i9,h8,i12,h10,j11,i11"),
        (2027, 1, 2, "15x15x5:f8,f7,g6,g7,g10,h7,i7,h8,i10,i8,e7"),
        (2027, 6, 15, "5x5x4:d3,c3,d4,d2,e1"),
    ] {
        assert_eq!(puzzle_of_the_day(year, month, day).unwrap().position, position);
    }
}

#[test]
fn on_a_small_board_the_mistakes_are_the_moves_that_lowered_the_value() {
    let mut naive = Naive::default();
    for seed in 0..40 {
        let played = uneven_game("3x3x3", [Level::Easy, Level::Easy], seed);
        for mark in [Mark::X, Mark::O] {
            let (mut position, mut expected) = (played.clone(), Vec::new());
            for &cell in played.moves().iter().rev() {
                position.undo().unwrap();
                let best = naive.score(&position);
                if position.turn() == mark && naive.score_of(&position, cell).signum() < best.signum() {
                    let (goal, moves) = if best > 0 {
                        (Goal::Win, naive.plies(&position).div_ceil(2))
                    } else {
                        (Goal::Defend, 1)
                    };
                    expected.push(Puzzle::new(position.position(), goal, moves));
                }
            }
            assert_eq!(mistakes(&played, mark), expected, "{}", played.position());
        }
    }
}

#[test]
fn a_lost_game_on_a_large_board_gives_puzzles_that_refuse_the_move_played() {
    let played = uneven_game("15x15x5", [Level::Easy, Level::Medium], 1);
    assert_eq!(played.state(), GameState::OWon);
    let found = mistakes(&played, Mark::X);
    assert!((1..=5).contains(&found.len()));
    for puzzle in found {
        let cell = played.moves()[game(&puzzle.position).moves().len()];
        assert!(matches!(
            judge_move(&puzzle, cell),
            Ok(Judgement::Wrong { .. } | Judgement::NotQuick { .. })
        ));
        play_out(&puzzle);
    }
}

#[test]
fn a_mistake_that_takes_long_to_refute_gives_a_puzzle_that_asks_for_the_nodes() {
    let played = game("15x15x5:l7,n7,k7,l4,o5,j4,k8,k5,k9,k10,j9,m6,l9,m9,j7,i6,i7,h7,m7");
    let mut puzzle = mistakes(&played, Mark::O).remove(0);
    let cell = played.moves()[game(&puzzle.position).moves().len()];
    assert!(matches!(judge_move(&puzzle, cell), Ok(Judgement::Wrong { .. })));
    assert!(puzzle.nodes.take() > Some(250_000));
    assert_eq!(judge_move(&puzzle, cell), Ok(Judgement::Solved));
}

#[test]
fn a_search_for_mistakes_that_is_stopped_gives_no_more() {
    let (played, mut reports) = (uneven_game("15x15x5", [Level::Easy, Level::Medium], 1), 0);
    let stop = |_: &Progress| {
        reports += 1;
        ControlFlow::Break(())
    };
    mistake_puzzles(&played, Mark::X, |puzzle| panic!("{puzzle:?}"), stop);
    assert_eq!(reports, 1);
}
