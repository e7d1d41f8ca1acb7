use std::collections::HashSet;
use std::time::Duration;

use tic_tac_toe::{Error, Game, GameState, Level, MAX_TIME, Mark, Opponent, Outcome};

use crate::ladder::FALLIBLE;
use crate::naive::Naive;
use crate::support::{after, choice, empty_cells, finishes, game, is_over, nodes, played, random_game};

/// The computer's results, over every line of play by the other side.
fn outcomes(game: &Game, mark: Mark, opponent: &mut Opponent) -> HashSet<Outcome> {
    if is_over(game) {
        return HashSet::from([game.result(mark)]);
    }
    let cells = if game.turn() == mark { vec![opponent.choose(game).unwrap()] } else { empty_cells(game) };
    cells.into_iter().flat_map(|cell| outcomes(&after(game, cell), mark, opponent)).collect()
}

fn duel(board: &str, levels: [Level; 2], seed: u32) -> Game {
    let (mut game, mut players) = (game(board), levels.map(|level| Opponent::new(level).with_seed(seed)));
    players.iter_mut().for_each(|player| player.set_time(Duration::from_millis(1)));
    for turn in 0..game.turns_left() {
        game.play(players[turn % 2].choose(&game).unwrap()).unwrap();
        if is_over(&game) {
            return game;
        }
    }
    panic!("the board is full, and the game goes on: {}", game.position());
}

#[test]
fn best_never_loses_three_by_three_whoever_starts() {
    finishes(|| {
        for (board, mark, seed) in
            [("3x3", Mark::X, 0), ("3x3", Mark::O, 1), ("3x3x3o", Mark::X, 2), ("3x3x3o", Mark::O, 3)]
        {
            let mut best = Opponent::new(Level::Best).with_seed(seed);
            best.set_time(Duration::ZERO);
            assert_eq!(outcomes(&game(board), mark, &mut best), HashSet::from([Outcome::Win, Outcome::Draw]));
        }
    });
}

#[test]
fn best_attacks_a_long_line_directly() {
    for (to_win, extra, rule) in (5..=10).flat_map(|to_win| [(to_win, 7, ""), (to_win, 12, "e")]) {
        let side = to_win + extra;
        for mark in [Mark::X, Mark::O] {
            let mut game = game(&format!("{side}x{side}x{to_win}{rule}"));
            let (mut best, mut classic) =
                (Opponent::new(Level::Best).with_seed(0), Opponent::new(Level::Classic));
            best.set_limits(nodes(4_000));
            while !is_over(&game) && game.moves().len() < 2 * to_win + 3 {
                let player = if game.turn() == mark { &mut best } else { &mut classic };
                game.play(player.choose(&game).unwrap()).unwrap();
            }
            assert_eq!(game.result(mark), Outcome::Win, "{}", game.position());
        }
    }
}

#[test]
fn hard_beats_easy_on_long_lines() {
    for (board, seed) in [("13x13x6", 0), ("19x19x7", 1), ("26x26x9", 2)] {
        let end = duel(board, [Level::Hard, Level::Easy], seed);
        assert!(end.state() == GameState::XWon && end.moves().len() < 100, "{}", end.position());
    }
}

#[test]
fn best_wins_at_once_when_it_could_also_block() {
    finishes(|| {
        assert!((0..20).all(|seed| choice(Level::Best, seed, &played("3x3", &[0, 1, 2, 4, 6])) == 7));
    });
}

#[test]
fn best_wins_soonest_loses_latest_and_sets_the_most_traps() {
    finishes(|| {
        let mut signs = HashSet::new();
        for (board, seed) in ["3x3", "3x4x3", "4x4x3", "5x5x4", "2x7x3"]
            .iter()
            .flat_map(|board| (0..30).map(move |seed| (board, seed)))
        {
            let (game, mut naive) =
                (random_game(board, 6 + seed as usize % 4, seed.into()), Naive::default());
            let mut merit = |cell| {
                let (score, next) = (naive.score_of(&game, cell), after(&game, cell));
                let replies = if score == 0 && !is_over(&next) { empty_cells(&next) } else { Vec::new() };
                (score, replies.into_iter().filter(|&reply| naive.score_of(&next, reply) < 0).count())
            };
            let mut best = Opponent::new(Level::Best).with_seed(seed);
            best.set_time(MAX_TIME);
            let chosen = merit(best.choose(&game).unwrap());
            assert_eq!(Some(chosen), empty_cells(&game).into_iter().map(merit).max(), "{}", game.position());
            signs.insert(chosen.0.signum());
        }
        assert_eq!(signs.len(), 3);
    });
}

/// An hour is allowed, so a search would not finish.
#[test]
fn best_does_not_search_when_there_is_nothing_to_decide() {
    finishes(|| {
        let mut best = Opponent::new(Level::Best);
        best.set_time(MAX_TIME);
        let block = game("15x15:h8,g8,i8,a1,j8,o1,k8");
        assert_eq!(block.rules().name(best.choose(&block).unwrap()), "l8");

        // Each side has a mark in every row and column, and on both diagonals.
        let cells = (0..26).flat_map(|row| [row * 26 + row, row * 26 + (row + 1) % 26]);
        let mut dead = played("26x26x26", &cells.skip(2).collect::<Vec<_>>());
        for cell in [25, 0, 26 * 5, 1] {
            dead.play(cell).unwrap();
        }
        assert!(empty_cells(&dead).contains(&best.choose(&dead).unwrap()));
    });
}

#[test]
fn classic_wins_then_blocks_then_takes_the_first_free_cell() {
    for (cells, expected) in [
        (&[][..], 0),
        (&[0], 1),
        (&[0, 1, 4], 8),
        (&[0, 3, 1, 4, 8], 5),
        (&[4, 0, 8, 1, 6], 2),
        (&[8, 1, 4, 3, 6], 0),
    ] {
        assert_eq!(choice(Level::Classic, 0, &played("3x3", cells)), expected, "{cells:?}");
    }
}

#[test]
fn easy_takes_a_win_but_often_misses_a_threat() {
    let choices =
        |position| (0..100).map(|seed| choice(Level::Easy, seed, &game(position))).collect::<Vec<_>>();
    assert!(choices("3x3:a1,a2,b1,b2").iter().all(|&cell| cell == 2));
    let misses = choices("3x3:a1,b2,b1").iter().filter(|&&cell| cell != 2).count();
    assert!((20..70).contains(&misses), "{misses}");
    assert!(
        choices("15x15:c3")
            .iter()
            .all(|cell| (1..=3).contains(&(cell / 15)) && (1..=3).contains(&(cell % 15)))
    );
}

#[test]
fn medium_wins_and_blocks_but_can_be_forked() {
    for seed in 0..20 {
        assert_eq!(choice(Level::Medium, seed, &game("3x3:a1,a2,b1,b2")), 2);
        assert_eq!(choice(Level::Medium, seed, &game("9x9:a1,i9,b1,g9,c1,e9,d1")), 4);
    }
    let loses = |&seed: &u32| {
        outcomes(&game("3x3"), Mark::O, &mut Opponent::new(Level::Medium).with_seed(seed))
            .contains(&Outcome::Lose)
    };
    assert!((0..20).filter(loses).count() >= 10);
}

#[test]
fn under_the_exact_rule_no_level_takes_an_overline_for_a_win_or_a_threat() {
    // X can make six at d1. In turn, X has five to make at o5, and so has O at o11.
    let (start, to_win, to_block) =
        ("15x15x5e:a1,a9,b1,c9,c1,e9,e1,g9,f1,i9", "o1,a7,o2,c7,o3,e7,o4", "a5,o15,c5,o14,e5,o13,g5,o12");
    for (&level, seed) in Level::ALL.iter().flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let reply = |moves: &str| {
            let game = game(&format!("{start},{moves}"));
            game.rules().name(choice(level, seed, &game))
        };
        if level != Level::Beginner {
            assert_eq!(reply(&format!("{to_win},g7")), "o5", "{level}");
        }
        if !FALLIBLE.contains(&level) && ![Level::Beginner, Level::Easy].contains(&level) {
            assert_eq!([reply(to_win), reply(to_block)], ["o5", "o11"], "{level}");
        }
    }
    assert_eq!(Level::default_for(game("3x3x3e").rules()), Level::Classic);
}

#[test]
fn a_higher_level_beats_a_lower_from_the_second_move() {
    for (board, levels) in [
        ("15x15", [Level::Easy, Level::Medium]),
        ("15x15", [Level::Medium, Level::Hard]),
        ("10x10x4", [Level::Easy, Level::Hard]),
        ("19x19x7", [Level::Easy, Level::Medium]),
    ] {
        let wins = (0..6).filter(|&seed| duel(board, levels, seed).state() == GameState::OWon).count();
        assert!(wins >= 5, "{board} {levels:?}: {wins}");
    }
}

#[test]
fn every_level_but_classic_varies() {
    for (board, &level) in
        ["3x3", "15x15"].iter().flat_map(|board| Level::ALL.iter().map(move |level| (board, level)))
    {
        let games: HashSet<Game> = (0..8).map(|seed| duel(board, [level, Level::Classic], seed)).collect();
        assert_eq!(games.len() > 1, level != Level::Classic, "{board} {level}");
    }
}

#[test]
fn a_move_does_not_depend_on_earlier_questions() {
    for (board, level) in [
        ("15x15", Level::Beginner),
        ("15x15", Level::Keen),
        ("15x15", Level::Medium),
        ("15x15", Level::Clever),
        ("9x9x5e", Level::Tricky),
        ("15x15", Level::Hard),
        ("6x6x4", Level::Master),
        ("6x6x4", Level::Hard),
        ("3x3", Level::Best),
    ] {
        let mut game = duel(board, [level; 2], 9);
        for last in game.moves().to_vec().into_iter().rev() {
            game.undo().unwrap();
            assert_eq!(choice(level, 9, &game), last, "{level} {}", game.position());
        }
    }
}

#[test]
fn every_level_plays_odd_boards_to_the_end() {
    for board in [
        "1x1x1", "1x26x26", "26x1x2", "1x26x5", "26x26x1", "26x26x2", "2x26x3", "26x26x26", "9x9x9", "26x5x5",
    ] {
        // These differ from `Tough` only in their number of nodes, and would take a minute to fill 26×26.
        let is_slow = |level: &&Level| {
            board.starts_with("26x26")
                && [Level::Hard, Level::Master, Level::Champion, Level::Grandmaster].contains(level)
        };
        for &level in Level::ALL.iter().filter(|level| !is_slow(level)) {
            let game = duel(board, [level; 2], 1);
            assert_eq!(Opponent::new(level).choose(&game), Err(Error::GameOver));
        }
    }
}
