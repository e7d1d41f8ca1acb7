//! How long the puzzles take to confirm, to solve and to judge. It stops on a wrong answer.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use std::time::{Duration, Instant};

use tic_tac_toe::{
    AnalysisOptions, Game, GameState, Goal, Judgement, Level, Mark, Opponent, Progress, Puzzle, Value,
    analyse, judge_move, mistake_puzzles, puzzles, solution,
};

/// X and O, for games on 15×15 that X mostly loses.
const PAIRINGS: [[Level; 2]; 4] = [
    [Level::Easy, Level::Fair],
    [Level::Fair, Level::Medium],
    [Level::Medium, Level::Sharp],
    [Level::Sharp, Level::Master],
];
const GAMES_EACH: u32 = 10;
/// Of the first moves in a win, every so many are judged. A prime, so that they spread over the columns.
const CELL_STRIDE: usize = 23;

#[derive(Default)]
struct Times(Vec<Duration>);

impl Times {
    fn of<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (started, result) = (Instant::now(), work());
        self.0.push(started.elapsed());
        result
    }

    fn print(mut self, what: &str) {
        self.0.sort_unstable();
        let (count, median, most) = (self.0.len(), self.0[self.0.len() / 2], self.0[self.0.len() - 1]);
        println!("{what}: {count} times, median {median:.1?}, most {most:.1?}");
    }
}

fn game_of(puzzle: &Puzzle) -> Game {
    puzzle.game().expect("a puzzle has a game")
}

fn confirm_wins() {
    let mut times = Times::default();
    for puzzle in puzzles().iter().filter(|puzzle| puzzle.goal == Goal::Win) {
        let proof = times.of(|| analyse(&game_of(puzzle), AnalysisOptions::default().with_explain(true)));
        assert_eq!((proof.value, proof.plies), (Value::Win, Some(2 * puzzle.moves - 1)), "{puzzle:?}");
    }
    times.print("a win, confirmed by an explanation");
}

fn play_solutions() {
    let (mut solving, mut judging) = (Times::default(), Times::default());
    for puzzle in puzzles() {
        let line = solving.of(|| solution(&puzzle)).expect("the puzzle is valid");
        assert_eq!(line.len(), 2 * puzzle.moves - 1, "{puzzle:?}");
        let mut step = puzzle;
        for turn in line.chunks(2) {
            match (judging.of(|| judge_move(&step, turn[0])), turn) {
                (Ok(Judgement::Solved), [_]) => {}
                (Ok(Judgement::Wins { reply, next, .. }), &[_, expected]) if reply == expected => step = next,
                (judgement, _) => panic!("{step:?}, {turn:?}: {judgement:?}"),
            }
        }
    }
    solving.print("a solution");
    judging.print("a move of a solution, judged");
}

/// In a defence that is every other move, and each must be refuted.
fn judge_other_moves() {
    let (mut in_defences, mut in_wins, mut unproven) = (Times::default(), Times::default(), 0);
    for puzzle in puzzles() {
        let (game, first) = (game_of(&puzzle), solution(&puzzle).expect("the puzzle is valid")[0]);
        let others = game.legal_moves().filter(|&cell| cell != first);
        if puzzle.goal == Goal::Win {
            let judgements = others.step_by(CELL_STRIDE).map(|cell| in_wins.of(|| judge_move(&puzzle, cell)));
            unproven += judgements.filter(|it| matches!(it, Ok(Judgement::NotQuick { .. }))).count();
        } else {
            for cell in others {
                let judgement = in_defences.of(|| judge_move(&puzzle, cell));
                assert!(matches!(judgement, Ok(Judgement::Wrong { .. })), "{puzzle:?}, {cell}");
            }
        }
    }
    in_defences.print("a wrong defence, refuted");
    in_wins.print(&format!("another move in a win, judged ({unproven} with no proof)"));
}

fn played(levels: [Level; 2], seed: u32) -> Game {
    let mut game: Game = "15x15x5".parse().expect("a board");
    let mut players = levels.map(|level| Opponent::new(level).with_seed(seed));
    while game.state() == GameState::InProgress {
        let cell = players[game.moves().len() % 2].choose(&game).expect("the game is in progress");
        game.play(cell).expect("the move is legal");
    }
    game
}

fn find_mistakes() {
    let games = PAIRINGS.into_iter().flat_map(|levels| (0..GAMES_EACH).map(move |seed| played(levels, seed)));
    let (mut first, mut all) = (Times::default(), Times::default());
    for game in games.filter(|game| game.state() == GameState::OWon) {
        let (started, mut found) = (Instant::now(), Vec::new());
        all.of(|| mistake_puzzles(&game, Mark::X, |_| found.push(started.elapsed()), Progress::ignore));
        first.0.extend(found.first());
    }
    first.print("the first mistake of a lost game");
    all.print("all its mistakes");
}

fn main() {
    confirm_wins();
    play_solutions();
    judge_other_moves();
    find_mistakes();
}
