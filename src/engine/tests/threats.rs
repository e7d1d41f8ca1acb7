//! The board's threats in renju and caro, checked against the game's own moves.

use super::endings::{RULES, seeds};
use crate::engine::cache::Cache;
use crate::engine::cell::Cell;
use crate::engine::patterns::ThreatStatus;
use crate::game::{Game, GameState, Mark, Move};
use crate::random::Random;

/// Open positions, most of whose marks are one side's. A mark that would leave a five to play is seldom made.
fn positions(rule: &str, count: u64) -> impl Iterator<Item = Game> {
    seeds(count).filter_map(move |seed| {
        let (game, mut random) = (format!("8x9x5{rule}").parse::<Game>().unwrap(), Random::new(Some(seed)));
        let (mut setup, share_of_x) = (game.setup(), 4 + seed as u32 % 5);
        for cell in random.shuffled(game.legal_moves()).into_iter().take(16 + seed as usize % 23) {
            let mark = if random.below(10) < share_of_x { Mark::X } else { Mark::O };
            setup.set(cell, Some(mark)).unwrap();
            let game = Game::from_setup(setup.clone()).ok()?;
            if game.state() != GameState::InProgress || has_five(&game, mark) && random.below(12) > 0 {
                setup.set(cell, None).unwrap();
            }
        }
        setup.set_turn([Mark::X, Mark::O][random.below(2) as usize]);
        Game::from_setup(setup).ok()
    })
}

fn has_five(game: &Game, mark: Mark) -> bool {
    (0..game.cells().len()).any(|cell| game.cells()[cell].is_none() && game.wins_at(cell, mark))
}

/// The moves that leave the opponent no five to play.
fn blocks(game: &Game) -> Vec<usize> {
    game.legal_moves().filter(|&cell| !has_five(&game.after(cell), game.turn().other())).collect()
}

/// The moves that make fours which cannot be stopped.
fn forks(game: &Game) -> Vec<usize> {
    let is_fork = |next: Game| has_five(&next, game.turn()) && blocks(&next).is_empty();
    game.legal_moves().filter(|&cell| is_fork(game.after(cell))).collect()
}

#[test]
fn a_board_knows_the_legal_moves_the_blocks_and_the_forks() {
    for rule in RULES {
        let (mut cache, mut fouls, mut blocked, mut forked) = (Cache::new(), 0, 0, 0);
        for game in positions(rule, 400) {
            let (board, position) = (&cache.searcher(&game).0.board, game.position());
            let number = |cell: Cell| cell.number(game.rules());
            for cell in 0..game.cells().len() {
                assert_eq!(
                    board.is_legal(Cell::from_number(game.rules(), cell)),
                    game.is_legal(cell),
                    "{position}"
                );
            }
            fouls += game.forbidden().len();
            if has_five(&game, game.turn()) {
                assert!(matches!(board.threat_status(), ThreatStatus::Win { plies: 1, .. }), "{position}");
            } else if has_five(&game, game.turn().other()) {
                let found = match board.threat_status() {
                    ThreatStatus::Loss { .. } => vec![],
                    ThreatStatus::MustBlock(cell) => vec![number(cell)],
                    ThreatStatus::MustChooseBlock([one, other]) => {
                        vec![number(one).min(number(other)), number(one).max(number(other))]
                    }
                    ThreatStatus::Win { cell, plies: 3 } if forks(&game).contains(&number(cell)) => {
                        assert!(blocks(&game).contains(&number(cell)), "{position}");
                        continue;
                    }
                    status => panic!("{position} {status:?}"),
                };
                assert_eq!(found, blocks(&game), "{position}");
                blocked += 1;
            } else {
                let found: Vec<usize> = board.own_threats().forks.iter().map(number).collect();
                assert_eq!(found, forks(&game), "{position}");
                forked += found.len();
            }
        }
        println!("{rule}: {fouls} forbidden cells, {blocked} fives to block, {forked} forks");
        assert!(blocked > 10 && forked > 100 && (fouls > 100) == (rule == "r"), "{fouls} {blocked} {forked}");
    }
}

/// It rests on the last test, which shows that a board's forks are the game's.
#[test]
fn every_move_that_is_not_a_defence_loses_to_a_fork() {
    for rule in RULES {
        let (mut cache, mut checked, mut outside) = (Cache::new(), 0, 0);
        for game in positions(rule, 1_500) {
            let board = &mut cache.searcher(&game).0.board;
            if board.threat_status() != ThreatStatus::MustDefend {
                continue;
            }
            let mut defences = Vec::new();
            board.for_each_defence(&mut |cell| defences.push(cell.number(game.rules())));
            assert!(defences.iter().all(|&cell| game.is_legal(cell)), "{}", game.position());
            let fours = board.opponent_threats().fours;
            for number in game.legal_moves() {
                let cell = Cell::from_number(game.rules(), number);
                board.play(cell);
                let holds =
                    board.own_threats().forks.is_empty() || !board.opponent_threats().fives.is_empty();
                outside += usize::from(board.own_threats().forks.is_empty() && !fours.contains(cell));
                board.undo();
                let is_listed = defences.contains(&number);
                assert!(
                    is_listed == holds || is_listed && rule == "r",
                    "{}",
                    game.after(Move::Place(number)).position()
                );
            }
            checked += 1;
        }
        println!("{rule}: {checked} positions, with {outside} defences outside the fork's windows");
        assert!(checked > 100 && outside > 5, "{checked} {outside}");
    }
}
