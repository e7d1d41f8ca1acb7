//! The ladder of levels, and the ways in which its weak rungs err.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tic_tac_toe::Level::{self, *};
use tic_tac_toe::{Game, GameState, Mark, Opponent, Outcome, Rules, ladder};

use crate::support::{choice, empty_cells, game, is_over, positions, uneven_game};

const ORDER: [Level; 18] = [
    Beginner,
    Easy,
    Relaxed,
    Casual,
    Fair,
    Keen,
    Steady,
    Careful,
    Medium,
    Clever,
    Tricky,
    Sharp,
    Tough,
    Hard,
    Master,
    Champion,
    Grandmaster,
    Best,
];
/// The rungs that have blind spots but take every win, weakest first.
pub const FALLIBLE: [Level; 5] = [Relaxed, Casual, Fair, Keen, Steady];

/// How often, in a hundred tries, a level does not play `cell`.
fn misses(level: Level, position: &str, cell: &str) -> usize {
    let game = game(position);
    (0..100).filter(|&seed| game.rules().name(choice(level, seed, &game)) != cell).count()
}

/// The score of `higher` in percent, with each side starting half of the games.
fn score(board: &str, [lower, higher]: [Level; 2], games: u32) -> u32 {
    let half_points = |seed| {
        let (levels, mark) =
            if seed % 2 == 0 { ([higher, lower], Mark::X) } else { ([lower, higher], Mark::O) };
        match uneven_game(board, levels, seed).result(mark) {
            Outcome::Win => 2,
            Outcome::Draw => 1,
            _ => 0,
        }
    };
    50 * (0..games).map(half_points).sum::<u32>() / games
}

#[test]
fn the_levels_are_in_order_of_strength_and_classic_ranks_by_the_board() {
    for (board, neighbours) in
        [("3x3", [Keen, Steady]), ("3x3x3e", [Keen, Steady]), ("15x15", [Easy, Relaxed])]
    {
        let mut ranked = Level::ranked_for(game(board).rules());
        let place = ranked.iter().position(|&level| level == Classic).unwrap();
        assert_eq!([ranked[place - 1], ranked[place + 1]], neighbours, "{board}");
        ranked.remove(place);
        assert_eq!(ranked, ORDER, "{board}");
    }
    assert_eq!(Level::ranked_for(game("15x15").rules()), Level::ALL);
}

#[test]
fn every_name_parses_and_a_refusal_lists_them_in_order() {
    assert!(Level::ALL.iter().all(|&level| level.to_string().parse() == Ok(level)));
    let names: Vec<String> = Level::ALL.iter().map(Level::to_string).collect();
    assert_eq!(
        "none".parse::<Level>().unwrap_err().to_string(),
        format!("the level must be one of {}", names.join(", "))
    );
}

#[test]
fn five_in_a_row_has_every_level_but_classic() {
    assert_eq!(ORDER.len() + 1, Level::ALL.len());
    for board in ["15x15x5", "15x15x5e", "19x19x5o:j10"] {
        assert_eq!(ladder(&game(board)), ORDER, "{board}");
    }
}

#[test]
fn every_ladder_keeps_the_one_order_and_ends_with_best() {
    let sides = || 1..=Rules::MAX_SIDE;
    for (rows, columns) in sides().flat_map(|rows| sides().map(move |columns| (rows, columns))) {
        for to_win in 1..=rows.max(columns) {
            let [rungs, turned] = [(rows, columns), (columns, rows)].map(|(rows, columns)| {
                ladder(&Game::new(Rules::new(rows, columns, to_win).unwrap(), Mark::X))
            });
            let in_order: Vec<Level> = ORDER.into_iter().filter(|level| rungs.contains(level)).collect();
            assert_eq!((&rungs, &turned, rungs.last()), (&in_order, &in_order, Some(&Best)));
        }
    }
}

#[test]
fn a_board_with_nothing_to_decide_has_one_rung() {
    for board in ["1x1x1", "9x9x1", "2x2x2", "1x26x26"] {
        assert_eq!(ladder(&game(board)), [Best], "{board}");
    }
}

/// The benchmark measures the slower rungs.
#[test]
fn the_quick_rungs_make_even_steps_in_five_in_a_row() {
    for &step in ORDER.array_windows().take_while(|[lower, _]| *lower != Medium) {
        let score = score("15x15", step, 60);
        assert!((60..=90).contains(&score), "{step:?}: {score}%");
    }
}

#[test]
fn on_small_boards_each_quick_rung_beats_the_one_below() {
    for board in ["3x3x3", "4x4x4", "5x5x4", "7x7x4"] {
        for &step in ladder(&game(board)).array_windows().filter(|[_, higher]| *higher != Best) {
            let score = score(board, step, 200);
            assert!(score >= 55, "{board} {step:?}: {score}%");
        }
    }
}

#[test]
fn random_play_as_o_wins_a_fifth_of_its_games_against_the_first_rung() {
    let (first_rung, mut random) = (ladder(&Game::default())[0], Xoshiro256PlusPlus::seed_from_u64(1));
    let mut is_won = |seed| {
        let (mut game, mut opponent) = (Game::default(), Opponent::new(first_rung).with_seed(seed));
        while !is_over(&game) {
            let empty = empty_cells(&game);
            let cell = match game.turn() {
                Mark::X => opponent.choose(&game).unwrap(),
                Mark::O => empty[random.random_range(0..empty.len())],
            };
            game.play(cell).unwrap();
        }
        game.state() == GameState::OWon
    };
    let wins = (0..4_000).filter(|&seed| is_won(seed)).count();
    assert!(wins >= 800, "{wins}");
}

#[test]
fn only_beginner_overlooks_a_win_of_its_own() {
    for &level in Level::ALL {
        let misses = misses(level, "3x3:a1,a2,b1,b2", "c1");
        assert!(
            if level == Beginner { (20..80).contains(&misses) } else { misses == 0 },
            "{level}: {misses}"
        );
    }
}

#[test]
fn weak_rungs_block_a_plain_four_but_overlook_a_diagonal_a_gap_or_a_far_end() {
    for level in FALLIBLE {
        assert_eq!(misses(level, "15x15:e8,d8,f8,a1,g8,o1,h8", "i8"), 0, "{level}");
    }
    for (position, block) in [
        ("15x15:e5,d4,f6,a15,g7,o1,h8", "i9"),
        ("15x15:e8,d8,f8,a1,h8,o1,i8", "g8"),
        ("15x15:h8,d8,g8,a1,f8,o1,e8", "i8"),
    ] {
        let rates = FALLIBLE.map(|level| misses(level, position, block));
        assert!(rates.iter().all(|&rate| rate > 0), "{position}: {rates:?}");
        assert!(rates[0] > rates[2] && rates[2] > rates[4], "{position}: {rates:?}");
        assert_eq!(misses(Careful, position, block), 0, "{position}");
    }
}

#[test]
fn weak_rungs_never_wander_off() {
    let distance =
        |cell: usize, other: usize| (cell / 15).abs_diff(other / 15).max((cell % 15).abs_diff(other % 15));
    for level in FALLIBLE.into_iter().chain([Beginner, Careful]) {
        for game in (0..10).flat_map(|seed| positions(&uneven_game("15x15", [level; 2], seed)).split_off(2)) {
            let (&last, earlier) = game.moves().split_last().unwrap();
            assert!(earlier.iter().any(|&cell| distance(cell, last) <= 2), "{level}: {}", game.position());
        }
    }
}
