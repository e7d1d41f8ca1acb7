//! Whether a position makes a good puzzle with a win to find.

use tic_tac_toe::{
    Analyser, Analysis, AnalysisOptions, Game, Goal, Judgement, Progress, Puzzle, Theme, Value, analyse,
    judge_move, solution, threats,
};

use crate::candidate::Candidate;
use crate::plan::Kind;
use crate::{nodes, theme};

/// The nodes for a first look, which passes over most positions.
const SCREEN_NODES: u64 = 1_500;
/// The nodes within which a fresh analysis must prove the quickest win: a fraction of its default second.
const PROOF_NODES: u64 = 100_000;
/// The nodes to look for the other first moves that win, and the most that there may be in all.
const RIVALS_NODES: u64 = 150_000;
const MOST_WINNING_MOVES: usize = 3;

pub fn find(game: &Game, wanted: &[Kind], theme: Option<Theme>) -> Option<Candidate> {
    if !wanted.iter().any(|kind| matches!(kind, Kind::Win(_)))
        || theme.is_some_and(|theme| !theme::may_fit(theme, game))
    {
        return None;
    }
    let explain = |limit| analyse(game, AnalysisOptions::from(nodes(limit)).with_explain(true));
    let moves_of = |analysis: &Analysis| Some(analysis.plies?.div_ceil(2));
    let screen = analyse(game, nodes(SCREEN_NODES).into());
    if screen.value != Value::Win {
        return None;
    }
    let first_line = explain(SCREEN_NODES * 4);
    if theme == Some(Theme::ForbiddenBlock) && first_line.forbidden_block.is_none() {
        return None;
    }
    let bound = moves_of(&first_line)?;
    // A forced block would give the first move away.
    let is_forced = bound > 1 && !threats(game).wins.is_empty();
    if is_forced || !wanted.contains(&Kind::of_win(bound)) {
        return None;
    }
    let proof = explain(PROOF_NODES);
    let moves = moves_of(&proof).filter(|&moves| proof.exact && wanted.contains(&Kind::of_win(moves)))?;
    if theme.is_some_and(|theme| !theme::fits(theme, game, moves)) {
        return None;
    }
    let puzzle = Puzzle::new(game.position(), Goal::Win, moves);
    let winning = winning_moves(game);
    let is_sound = winning.len() <= MOST_WINNING_MOVES
        && solution(&puzzle).is_ok_and(|line| Some(line.len()) == proof.plies)
        && winning.iter().all(|&cell| can_be_finished(&puzzle, cell));
    is_sound.then(|| Candidate { game: game.clone(), kind: Kind::of_win(moves), depth: moves, theme })
}

fn winning_moves(game: &Game) -> Vec<usize> {
    let mut winning = Vec::new();
    let note = |cell, value| winning.extend((value == Value::Win).then_some(cell));
    Analyser::new().value_cells(game, nodes(RIVALS_NODES), note, Progress::ignore);
    winning
}

/// Whether the judge accepts the move, and what follows it has a solution that is short enough.
fn can_be_finished(puzzle: &Puzzle, cell: usize) -> bool {
    match judge_move(puzzle, cell) {
        Ok(Judgement::Wins { next, .. }) => {
            solution(&next).is_ok_and(|line| (1..2 * next.moves).contains(&line.len()))
        }
        judgement => judgement == Ok(Judgement::Solved),
    }
}
