use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use tic_tac_toe::{Error, Game, GameState, Mark, Outcome, Rules};

use crate::support::{after, empty_cells, game, is_over, played, seeded};

fn walk(game: &Game, visit: &mut impl FnMut(&Game)) {
    visit(game);
    if !is_over(game) {
        empty_cells(game).into_iter().for_each(|cell| walk(&after(game, cell), visit));
    }
}

#[test]
fn three_by_three_has_the_published_counts() {
    let (mut games, mut boards, mut finals) = (HashMap::new(), HashSet::new(), HashSet::new());
    walk(&Game::default(), &mut |game| {
        boards.insert(game.cells().to_vec());
        if is_over(game) {
            *games.entry(game.state()).or_insert(0) += 1;
            finals.insert(game.cells().to_vec());
        }
    });
    let counts = [GameState::XWon, GameState::OWon, GameState::Draw].map(|state| games[&state]);
    assert_eq!(counts, [131_184, 77_904, 46_080]);
    assert_eq!((counts.iter().sum::<u32>(), boards.len(), finals.len()), (255_168, 5_478, 958));
}

fn state_by_scanning(game: &Game) -> GameState {
    let rules = game.rules();
    let (rows, columns) = (rules.rows() as isize, rules.columns() as isize);
    let holds = |row: isize, column: isize, mark| {
        (0..rows).contains(&row)
            && (0..columns).contains(&column)
            && game.cells()[(row * columns + column) as usize] == Some(mark)
    };
    for (mark, won) in [(Mark::X, GameState::XWon), (Mark::O, GameState::OWon)] {
        for (row, column) in (0..rows * columns).map(|cell| (cell / columns, cell % columns)) {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (-1, 1)] {
                let is_own = |step| holds(row + down * step, column + right * step, mark);
                let to_win = rules.to_win() as isize;
                if (0..to_win).all(is_own) && !(rules.is_exact() && (is_own(-1) || is_own(to_win))) {
                    return won;
                }
            }
        }
    }
    if game.cells().contains(&None) { GameState::InProgress } else { GameState::Draw }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let side = || prop_oneof![3 => 1..=8_usize, 1 => 1..=26_usize];
    (side(), side(), side(), any::<bool>()).prop_map(|(rows, columns, to_win, is_exact)| {
        Rules::new(rows, columns, to_win.min(rows.max(columns))).unwrap().with_exact(is_exact)
    })
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn wins_agree_with_a_naive_scan(
        (rules, order) in any_rules().prop_flat_map(|rules| (Just(rules), Just(Vec::from_iter(0..rules.cells())).prop_shuffle())),
        first in prop_oneof![Just(Mark::X), Just(Mark::O)],
    ) {
        let mut game = Game::new(rules, first);
        for cell in order {
            let state = game.play(cell)?;
            prop_assert_eq!(state, state_by_scanning(&game));
            if is_over(&game) {
                break;
            }
        }
        let line = game.winning_line();
        prop_assert_eq!(line.len() >= rules.to_win(), game.state() != GameState::Draw);
        prop_assert!(!rules.is_exact() || line.len() <= rules.to_win());
        prop_assert!(line.iter().all(|&cell| game.cells()[cell] == Some(game.turn().other())));
        prop_assert_eq!(&game.position().parse::<Game>()?, &game);
        (0..game.moves().len()).try_for_each(|_| game.undo())?;
        prop_assert_eq!(game, Game::new(rules, first));
    }
}

#[test]
fn diagonals_in_the_far_corners_win() {
    for position in [
        "6x7x4:d3,a1,e4,a2,f5,a3,g6",
        "6x7x4:g3,a1,f4,a2,e5,a3,d6",
        "7x6x4:c4,a1,d5,a2,e6,a3,f7",
        "7x6x4:f4,a1,e5,a2,d6,a3,c7",
    ] {
        assert_eq!(game(position).state(), GameState::XWon, "{position}");
    }
}

#[test]
fn joining_three_marks_and_two_wins_with_all_six() {
    let game = game("15x15x5:a1,a9,b1,c9,c1,e9,e1,g9,f1,i9,d1");
    assert_eq!((game.state(), game.winning_line()), (GameState::XWon, vec![0, 1, 2, 3, 4, 5]));
    assert_eq!(game.overlines(), []);
}

#[test]
fn under_the_exact_rule_six_do_not_win_and_nor_do_seven() {
    let six = game("15x15x5e:a1,a3,b1,c3,c1,e3,e1,g3,f1,i3,d1");
    assert_eq!((six.state(), six.winning_line()), (GameState::InProgress, vec![]));
    assert_eq!(six.overlines(), [0, 1, 2, 3, 4, 5]);
    let seven = after(&after(&six, 100), 6);
    assert_eq!((seven.state(), seven.overlines().len()), (GameState::InProgress, 7));
}

#[test]
fn exactly_k_one_way_wins_beside_an_overline_another_way() {
    let moves = "a1,a5,b1,b5,d1,e5,c2,e4,c3,a3,c1";
    let [exact, free] = ["5x5x3e", "5x5x3"].map(|board| game(&format!("{board}:{moves}")));
    assert_eq!((exact.state(), exact.winning_line()), (GameState::XWon, vec![2, 7, 12]));
    assert_eq!(free.winning_line(), [0, 1, 2, 3]);
}

#[test]
fn an_overline_on_the_last_cell_is_a_draw() {
    assert_eq!(game("1x9x3e:b1,a1,c1,f1,e1,g1,h1,i1,d1").state(), GameState::Draw);
}

#[test]
fn a_line_does_not_wrap_round_the_edge() {
    assert_eq!(played("4x4x3", &[2, 8, 3, 13, 4]).state(), GameState::InProgress);
}

#[test]
fn a_win_on_the_last_cell_is_a_win() {
    let game = played("3x3", &[0, 1, 3, 6, 7, 2, 4, 5, 8]);
    assert_eq!((game.state(), game.turn()), (GameState::XWon, Mark::O));
    assert_eq!([Mark::X, Mark::O].map(|mark| game.result(mark)), [Outcome::Win, Outcome::Lose]);
}

#[test]
fn a_refused_move_names_the_cause_and_changes_nothing() {
    let (mut open, mut over) = (game("3x3:b2"), game("3x3:a1,a2,b1,b2,c1"));
    let before = (open.clone(), over.clone());
    assert_eq!(open.play(9), Err(Error::OffBoard));
    assert_eq!(open.take_turn(0, 3), Err(Error::OffBoard));
    assert_eq!(open.take_turn(usize::MAX, 0), Err(Error::OffBoard));
    assert_eq!(open.play(4), Err(Error::CellTaken));
    assert_eq!(over.play(8), Err(Error::GameOver));
    assert_eq!((open, over), before);
    assert_eq!(Game::default().undo(), Err(Error::NothingToUndo));
}

#[test]
fn boards_out_of_range_are_refused() {
    for (rows, columns, to_win) in [(0, 3, 3), (3, 27, 3), (3, 3, 0), (3, 4, 5)] {
        assert_eq!(Rules::new(rows, columns, to_win).unwrap_err().code(), "INVALID_ARGUMENT");
    }
}
