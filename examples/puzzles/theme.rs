//! Whether a win in renju turns on a forbidden point.

use tic_tac_toe::{Game, Goal, Judgement, Puzzle, Theme, Variant, judge_move, solution, threats};

/// What can be told with no search.
pub fn may_fit(theme: Theme, game: &Game) -> bool {
    match theme {
        Theme::ForbiddenBlock => game.turn() != game.black(),
        _ => !game.forbidden().is_empty(),
    }
}

/// For a win in `moves`. The same stones with nothing forbidden show what difference the rule makes.
pub fn fits(theme: Theme, game: &Game, moves: usize) -> bool {
    let free = Puzzle::new(without_fouls(game).position(), Goal::Win, moves);
    match theme {
        Theme::ForbiddenBlock => {
            let line = |puzzle: &Puzzle| solution(puzzle).expect("the game is in progress");
            ends_in_forbidden_block(game, &line(&Puzzle::new(game.position(), Goal::Win, moves)))
                && !(1..2 * moves).contains(&line(&free).len())
        }
        _ => game.forbidden().into_iter().any(
            |foul| matches!(judge_move(&free, foul), Ok(Judgement::Wins { next, .. }) if next.moves < moves),
        ),
    }
}

fn ends_in_forbidden_block(game: &Game, line: &[usize]) -> bool {
    let [before @ .., _, win] = line else { return false };
    let block = threats(&played(game.clone(), before)).forbidden_block;
    block.is_some_and(|block| block.cell == *win)
}

fn without_fouls(game: &Game) -> Game {
    let rules = game.rules().with_variant(Variant::Exact).expect("any board can be played so");
    played(Game::new(rules, game.first()), game.moves())
}

fn played(mut game: Game, cells: &[usize]) -> Game {
    for &cell in cells {
        game.play(cell).expect("the moves are legal");
    }
    game
}
