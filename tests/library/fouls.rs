//! Renju's forbidden moves and caro's shut fives, in the game's own model.

use std::collections::{BTreeSet, HashMap};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tic_tac_toe::{Error, FoulKind, Game, GameState, Mark, Move, Rules, Setup, Variant};

use crate::support::game;

/// Black's stones make h8 a double three.
const DOUBLE_THREE: &str = "15x15x5r:f8,a1,g8,c1,h6,e1,h7,g1";

fn cells(game: &Game, names: &str) -> Vec<usize> {
    names.split(',').map(|name| game.rules().cell_named(name).unwrap()).collect()
}

/// The rules word for word: it tries every stone on the board, and shares no shortcut with the library.
#[derive(Clone)]
struct Naive {
    side: i32,
    stones: HashMap<(i32, i32), Mark>,
}

type Point = (i32, i32);

const DIRECTIONS: [Point; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

impl Naive {
    fn with(&self, point: Point) -> Self {
        let mut next = self.clone();
        next.stones.insert(point, Mark::X);
        next
    }

    fn line(&self, (row, column): Point, (down, right): Point) -> Vec<Point> {
        let all = (-self.side..self.side).map(|steps| (row + down * steps, column + right * steps));
        all.filter(|(row, column)| (0..self.side).contains(row) && (0..self.side).contains(column)).collect()
    }

    fn empty_on(&self, point: Point, direction: Point) -> Vec<Point> {
        self.line(point, direction).into_iter().filter(|it| !self.stones.contains_key(it)).collect()
    }

    fn row(&self, point: Point, direction: Point) -> BTreeSet<Point> {
        let line = self.line(point, direction);
        let mut rows = line.split(|it| self.stones.get(it) != Some(&Mark::X));
        rows.find(|row| row.contains(&point)).unwrap().iter().copied().collect()
    }

    /// The stones of a four through the point, once for each stone that would complete it.
    fn fours(&self, point: Point, direction: Point) -> Vec<BTreeSet<Point>> {
        let completed = |last| {
            let mut five = self.with(last).row(point, direction);
            (five.len() == 5 && five.remove(&last)).then_some(five)
        };
        self.empty_on(point, direction).into_iter().filter_map(completed).collect()
    }

    fn has_row(&self, point: Point, is_length: fn(usize) -> bool) -> bool {
        DIRECTIONS.iter().any(|&direction| is_length(self.row(point, direction).len()))
    }

    fn has_three(&self, point: Point, direction: Point) -> bool {
        self.empty_on(point, direction).into_iter().any(|added| {
            let next = self.with(added);
            let is_straight = matches!(&next.fours(point, direction)[..], [one, other] if one == other && one.contains(&added));
            is_straight && !next.has_row(added, |length| length == 5) && self.foul(added).is_none()
        })
    }

    fn foul(&self, point: Point) -> Option<FoulKind> {
        let next = self.with(point);
        let fours = || DIRECTIONS.iter().flat_map(|&it| next.fours(point, it)).collect::<BTreeSet<_>>();
        if next.has_row(point, |length| length == 5) {
            None
        } else if next.has_row(point, |length| length > 5) {
            Some(FoulKind::Overline)
        } else if fours().len() > 1 {
            Some(FoulKind::DoubleFour)
        } else {
            (DIRECTIONS.iter().filter(|&&it| next.has_three(point, it)).count() > 1)
                .then_some(FoulKind::DoubleThree)
        }
    }
}

#[test]
fn the_forbidden_points_are_those_of_a_naive_checker() {
    let mut found = HashMap::new();
    for seed in 0..150 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let side = random.random_range(7..=10_u32) as usize;
        let rules = Rules::new(side, side, 5).unwrap().with_variant(Variant::Renju).unwrap();
        let point_of = |cell: usize| ((cell / side) as i32, (cell % side) as i32);
        let mut setup = Setup::new(rules, Mark::X);
        let mut naive = Naive { side: side as i32, stones: HashMap::new() };
        // Many black stones and few white ones make threes whose straight fours are forbidden in turn.
        let black_percent = random.random_range(18..38_u32);
        for cell in 0..rules.cells() {
            let roll = random.random_range(0..100_u32);
            let Some(mark) = (roll < black_percent).then_some(Mark::X).or((roll > 94).then_some(Mark::O))
            else {
                continue;
            };
            setup.set(cell, Some(mark)).unwrap();
            naive.stones.insert(point_of(cell), mark);
        }
        let game = Game::from_setup(setup).unwrap();
        for cell in (0..rules.cells())
            .filter(|&cell| game.state() == GameState::InProgress && game.cells()[cell].is_none())
        {
            let expected = naive.foul(point_of(cell));
            assert_eq!(
                game.foul_at(cell).map(|foul| foul.kind),
                expected,
                "{} {}",
                game.position(),
                rules.name(cell)
            );
            assert_eq!(game.is_legal(cell), expected.is_none());
            *found.entry(expected).or_insert(0) += 1;
        }
    }
    assert!(found.len() == 4 && found.values().all(|&count| count >= 20), "{found:?}");
}

#[test]
fn a_foul_names_its_lines() {
    for (black, white, point, kind, lines) in [
        ("f8,g8,h6,h7", "", "h8", FoulKind::DoubleThree, vec!["f8,g8,h8", "h6,h7,h8"]),
        ("d8,f8,h8,j8", "", "g8", FoulKind::DoubleFour, vec!["d8,f8,g8,h8", "f8,g8,h8,j8"]),
        ("a1,b1,c1,e1,f1", "", "d1", FoulKind::Overline, vec!["a1,b1,c1,d1,e1,f1"]),
        ("e8,f8,g8,h5,h6,h7", "d8,h4", "h8", FoulKind::DoubleFour, vec!["e8,f8,g8,h8", "h5,h6,h7,h8"]),
    ] {
        let game = game(&format!("15x15x5r/{black}/{white}:"));
        let foul = game.foul_at(cells(&game, point)[0]).unwrap();
        assert_eq!((foul.kind, foul.lines), (kind, lines.iter().map(|line| cells(&game, line)).collect()));
    }
}

#[test]
fn a_three_counts_only_if_its_straight_four_may_be_played() {
    // White's d8 leaves the row only i8 for a straight four, and black stones in column i make that an overline.
    let is_forbidden =
        |column: &str| game(&format!("15x15x5r/f8,g8,h6,h7{column}/d8:")).forbidden().contains(&112);
    assert_eq!([is_forbidden(""), is_forbidden(",i5,i6,i7,i9,i10")], [true, false]);
}

#[test]
fn five_wins_whatever_else_it_makes_and_white_is_free() {
    assert_eq!(game("15x15x5r/d8,e8,f8,g8,h5,h6,h7,h9,h10/:h8").state(), GameState::XWon);
    let white = game("15x15x5ro//a1,b1,c1,e1,f1:");
    assert_eq!((white.forbidden(), game("15x15x5ro//a1,b1,c1,e1,f1:d1").state()), (vec![], GameState::OWon));
}

#[test]
fn the_starter_is_black_and_stays_so_in_a_set_up() {
    let started_by_o = game(&DOUBLE_THREE.replace("r:", "ro:"));
    assert_eq!((started_by_o.black(), started_by_o.forbidden()), (Mark::O, vec![112]));
    assert_eq!(Game::from_setup(started_by_o.to_setup()).unwrap().forbidden(), [112]);
}

#[test]
fn a_foul_is_refused_in_play_and_loses_in_a_record() {
    let mut played = game(DOUBLE_THREE);
    assert_eq!(played.play(112), Err(Error::Forbidden(FoulKind::DoubleThree)));
    assert_eq!(played, game(DOUBLE_THREE));

    assert_eq!(played.make_recorded(112.into()), Ok(GameState::OWon));
    assert_eq!((played.foul().map(|foul| foul.cell), played.winning_line()), (Some(112), vec![]));
    assert_eq!(game(&played.position()), played);
    played.undo().unwrap();
    assert_eq!((played.foul(), played), (None, game(DOUBLE_THREE)));
}

#[test]
fn black_passes_with_no_legal_move() {
    // After White's h1, only d1 is left, and that would be an overline.
    let start = game("1x8x5ro/a1,b1,c1,e1,f1/g1:");
    let mut played = start.clone();
    played.play(7).unwrap();
    assert_eq!((played.history(), played.turn()), (&[7.into(), Move::Pass][..], Mark::O));
    assert!(played.rewound(1).must_pass());
    assert_eq!(game("1x8x5ro/a1,b1,c1,e1,f1/g1:h1,d1").position(), "1x8x5ro/a1,b1,c1,e1,f1/g1:h1,pass,d1");
    played.undo().unwrap();
    assert_eq!(played, start);
}

#[test]
fn two_passes_in_a_row_draw_in_renju_alone() {
    let states = ["15x15x5r", "15x15x5"].map(|board| game(&format!("{board}:h8,pass,pass")).state());
    assert_eq!(states, [GameState::Draw, GameState::InProgress]);
}

#[test]
fn caro_needs_an_open_end_or_an_edge() {
    for (x, o, by_caro, by_exact_caro) in [
        ("b1,c1,d1,e1", "a1", true, true),
        ("b1,c1,d1,e1", "a1,g1", false, false),
        ("g1,h1,i1,j1", "e1", true, true),
        ("b1,c1,d1,e1,g1", "a1,h1", true, false),
        ("b1,c1,d1,e1,g1", "", true, false),
    ] {
        let wins =
            ["c", "ec"].map(|rule| game(&format!("2x10x5{rule}/{x}/{o}:f1")).state() == GameState::XWon);
        assert_eq!(wins, [by_caro, by_exact_caro], "{x} {o}");
    }
    assert_eq!(game("2x10x5c/b1,c1,d1,e1/a1,g1:f1").shut_fives(), [1, 2, 3, 4, 5]);
}

#[test]
fn every_rule_is_written_as_it_is_read() {
    let boards = ["15x15x5", "15x15x5e", "15x15x5r", "15x15x5c", "15x15x5ec"];
    for (variant, board) in Variant::playable().zip(boards) {
        let rules: Rules = board.parse().unwrap();
        assert_eq!((rules.variant(), rules.to_string().as_str()), (variant, board));
        assert_eq!(variant.to_string().parse(), Ok(variant));
    }
    assert!(Rules::default().with_variant(Variant::Renju).is_err());
}
