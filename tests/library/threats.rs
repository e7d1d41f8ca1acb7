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
fn an_empty_board_and_a_finished_game_have_no_threats() {
    for position in ["3x3", "3x3:b2,b1,a1,c3,a3,c1,a2"] {
        assert_eq!(threats(&game(position)), Threats::default());
    }
}

#[test]
fn every_threat_can_be_carried_out() {
    let mut forks = 0;
    for seed in 0..200 {
        let game = random_game("6x6x4", 22 + seed as usize % 10, seed);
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
