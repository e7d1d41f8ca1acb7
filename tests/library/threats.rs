use tic_tac_toe::{Game, GameState, Mark, Outcome, Threats, threats};

use crate::support::{after, empty_cells, game, random_game};

#[test]
fn a_move_is_told_by_what_it_stops_and_threatens() {
    for (position, blocks, stops_fork, wins, forks) in [
        ("3x3:b2", false, false, "", ""),
        ("3x3:b2,b1,a1", false, false, "c3", ""),
        ("3x3:b2,b1,a1,c3", true, false, "", ""),
        ("3x3:b2,b1,a1,c3,a3", false, false, "c1 a2", ""),
        ("15x15:h8,a1,i8,o1,j8", false, false, "", "g8 k8"),
        ("15x15:h8,a1,i8,o1,j8,k8", false, true, "", ""),
        // The open three was there before a15.
        ("15x15:h8,a1,i8,o1,j8,o15,a15", false, false, "", ""),
        // Under the exact rule, d1 would make six for X: it is no threat, and O blocks nothing there.
        ("15x15e:a1,a9,b1,c9,e1,e9,f1,g9,c1", false, false, "", ""),
        ("15x15e:a1,a9,b1,c9,e1,e9,f1,g9,c1,d1", false, false, "", ""),
        // With m8, k8 would threaten g8 alone.
        ("15x15e:m8,a15,h8,a1,i8,o1,j8", false, false, "", "g8"),
        // The last move spoils the win at c1, and threatens one at d3 in its place.
        ("5x5x3e:a1,a5,b1,b5,d2,e5,d1", false, false, "d3", ""),
        // It spoils the win at c1, and that at a2 is not new.
        ("5x5x3e:a1,a5,b1,e5,a3,c4,d1", false, false, "", "c2 d3"),
    ] {
        let (game, found) = (game(position), threats(&game(position)));
        let names =
            |cells: &[usize]| cells.iter().map(|&cell| game.rules().name(cell)).collect::<Vec<_>>().join(" ");
        assert_eq!(
            (found.blocks, found.stops_fork, &*names(&found.wins), &*names(&found.forks)),
            (blocks, stops_fork, wins, forks),
            "{position}"
        );
    }
}

#[test]
fn an_open_three_can_become_a_four_with_both_ends_free() {
    for (position, is_open_three) in [
        ("15x15:h8,a1,i8,o1,j8", true),
        ("15x15:h8,a1,i9,o1,k11", true),
        ("15x15:h8,g8,i8,o1,j8", false),
        ("15x15:h8,f8,i8,l8,j8", false),
        // Two closed threes give a fork at k8, but neither is open.
        ("15x15:h8,g8,i8,k4,j8,a1,k5,o1,k6,a15,k7", false),
        ("7x7x4:c4,a1,d4", false),
    ] {
        assert_eq!(threats(&game(position)).open_three, is_open_three, "{position}");
    }
}

#[test]
fn an_empty_board_and_a_finished_game_have_no_threats() {
    for position in ["3x3", "3x3:b2,b1,a1,c3,a3,c1,a2"] {
        assert_eq!(threats(&game(position)), Threats::default());
    }
}

#[test]
fn every_threat_can_be_carried_out() {
    let mut forks = 0;
    for seed in 0..400 {
        let game = random_game(if seed < 200 { "6x6x4" } else { "6x6x4e" }, 22 + seed as usize % 10, seed);
        let (mover, found) = (game.turn().other(), threats(&game));
        for &win in &found.wins {
            assert!(wins_after_a_wasted_move(&game, mover, &[win]), "{}", game.position());
        }
        for &fork in &found.forks {
            let wins = empty_cells(&game).into_iter().filter(|&win| win != fork);
            let wins = wins.filter(|&win| wins_after_a_wasted_move(&game, mover, &[fork, win]));
            assert!(wins.count() > 1, "{}", game.position());
            forks += 1;
        }
    }
    assert!(forks > 20);
}

/// Whether `mover` wins by playing `cells`, while the opponent plays anywhere else that does not end the game.
fn wins_after_a_wasted_move(game: &Game, mover: Mark, cells: &[usize]) -> bool {
    let end = cells.iter().try_fold(game.clone(), |game, &cell| {
        let elsewhere = empty_cells(&game).into_iter().filter(|reply| !cells.contains(reply));
        let mut replies = elsewhere.map(|reply| after(&game, reply));
        Some(after(&replies.find(|next| next.state() == GameState::InProgress)?, cell))
    });
    end.is_some_and(|end| end.result(mover) == Outcome::Win)
}
