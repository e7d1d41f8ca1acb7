//! Distances, lines and the best few moves, judged by plain minimax and by playing every line out.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use tic_tac_toe::{
    Analyser, Analysis, AnalysisOptions, BestMoves, Explanation, Game, Level, Limits, Outcome, Progress,
    Value,
};

use crate::naive::{Naive, value};
use crate::support::{AMPLE_NODES, after, choice, empty_cells, game, is_over, nodes, random_game, reports};

/// Too large for the solver, and far from decided.
const OPEN: &str = "15x15x5:h8,h9,j10";
/// X wins, by more than fours alone.
const DEEP_WIN: &str = "15x15x5:h8,a1,i8,o1,j9,a15";

/// What an [`Analysis`] and an [`Explanation`] both say.
#[derive(Debug)]
struct Claim {
    value: Value,
    plies: Option<usize>,
    exact: bool,
    variation: Vec<usize>,
    estimate: Option<f64>,
}

impl From<&Explanation> for Claim {
    fn from(&Explanation { value, plies, exact, ref variation, estimate, .. }: &Explanation) -> Self {
        Self { value, plies, exact, variation: variation.clone(), estimate: estimate.map(|it| it.chance()) }
    }
}

impl From<Analysis> for Claim {
    fn from(Analysis { value, best, plies, exact, variation, estimate, .. }: Analysis) -> Self {
        assert_eq!(best, variation.first().copied());
        Self { value, plies, exact, variation, estimate: estimate.map(|it| it.chance()) }
    }
}

impl Claim {
    /// Checks that the fields agree, and that the line is legal and ends as they say. Returns its end.
    fn play_out(&self, game: &Game) -> Game {
        let context = format!("{} {self:?}", game.position());
        let end = self.variation.iter().fold(game.clone(), |game, &cell| after(&game, cell));
        let (length, outcome) = (self.variation.len(), end.result(game.turn()));
        match (self.value, self.plies, self.estimate) {
            (Value::Win | Value::Lose, Some(plies), None) => {
                let expected = if self.value == Value::Win { Outcome::Win } else { Outcome::Lose };
                assert_eq!((outcome, length % 2), (expected, plies % 2), "{context}");
                assert!(if self.exact { length == plies } else { length <= plies }, "{context}");
            }
            (Value::Draw, None, None) => {
                assert!([Outcome::Draw, Outcome::NotEnd].contains(&outcome), "{context}")
            }
            (Value::Unknown, None, Some(chance)) => {
                assert!(0.0 < chance && chance < 1.0 && end.winning_line().is_empty(), "{context}")
            }
            _ => panic!("{context}"),
        }
        assert!(length > 0 && (self.plies.is_some() || !self.exact), "{context}");
        end
    }

    /// Checks that what is proven holds in each position after the line's first move.
    fn judge_line(&self, game: &Game, naive: &mut Naive) {
        self.play_out(game);
        let mut position = game.clone();
        for (step, &cell) in self.variation.iter().enumerate().filter(|_| self.value != Value::Unknown) {
            position = after(&position, cell);
            let context = format!("{} {self:?} at {step}", game.position());
            let score = naive.score(&position);
            assert_eq!(value(if step % 2 == 0 { -score } else { score }), self.value, "{context}");
            if let Some(plies) = self.plies {
                let truth = step + 1 + naive.plies(&position);
                assert!(if self.exact { truth == plies } else { truth <= plies }, "{context}");
            }
        }
    }

    /// The same, and that it holds of the position itself.
    fn judge(&self, game: &Game, naive: &mut Naive) {
        self.judge_line(game, naive);
        let context = format!("{} {self:?}", game.position());
        assert!([value(naive.score(game)), Value::Unknown].contains(&self.value), "{context}");
        if let Some(plies) = self.plies {
            let truth = naive.plies(game);
            assert!(if self.exact { truth == plies } else { truth <= plies }, "{context}");
        }
    }
}

fn explaining(limits: Limits) -> AnalysisOptions {
    AnalysisOptions::from(limits).with_explain(true)
}

fn explain(game: &Game, limits: Limits) -> Claim {
    Analyser::new().analyse(game, explaining(limits), Progress::ignore).into()
}

/// Checks what holds of any answer: distinct moves with sound lines, in order, and a verdict that agrees.
fn best_moves(analyser: &mut Analyser, game: &Game, count: usize, limits: Limits) -> BestMoves {
    let best = analyser.best_moves(game, count, limits, Progress::ignore);
    let context = format!("{} {best:?}", game.position());
    let cells: HashSet<_> = best.moves.iter().map(|line| line.variation[0]).collect();
    assert!(cells.len() == best.moves.len() && cells.len() <= count, "{context}");
    assert_eq!(best.verdict.variation, best.moves[0].variation, "{context}");
    for explanation in best.moves.iter().chain([&best.verdict]) {
        Claim::from(explanation).play_out(game);
    }
    let worth = |line: &Explanation| match (line.value, line.plies) {
        (Value::Win, Some(plies)) => 1e3 - plies as f64,
        (Value::Lose, Some(plies)) => plies as f64 - 1e3,
        _ => line.estimate.map_or(0.5, |estimate| estimate.chance()),
    };
    assert!(best.moves.is_sorted_by(|better, worse| worth(better) >= worth(worse)), "{context}");
    best
}

/// Checks that the answer is the whole truth.
fn assert_perfect(analyser: &mut Analyser, game: &Game, count: usize, limits: Limits, naive: &mut Naive) {
    let best = best_moves(analyser, game, count, limits);
    let context = format!("{} {best:?}", game.position());
    Claim::from(&best.verdict).judge(game, naive);
    for explanation in best.moves.iter().chain([&best.verdict]) {
        let claim = Claim::from(explanation);
        claim.judge_line(game, naive);
        assert!(is_over(&claim.play_out(game)) && (claim.exact || claim.value == Value::Draw), "{context}");
    }
    let mut scores: Vec<_> = empty_cells(game).into_iter().map(|cell| naive.score_of(game, cell)).collect();
    scores.sort_by_key(|&score| Reverse(score));
    scores.truncate(count);
    let listed: Vec<_> = best.moves.iter().map(|line| naive.score_of(game, line.variation[0])).collect();
    assert_eq!(listed, scores, "{context}");
}

/// Every position of 3×3 that is in progress.
fn all_of_3x3() -> Vec<Game> {
    let (mut games, mut seen, mut next) = (vec![Game::default()], HashSet::new(), 0);
    while let Some(game) = games.get(next).cloned() {
        let children = empty_cells(&game).into_iter().map(|cell| after(&game, cell));
        games.extend(children.filter(|child| !is_over(child) && seen.insert(child.cells().to_vec())));
        next += 1;
    }
    assert_eq!(games.len(), 4_520);
    games
}

fn late_positions() -> impl Iterator<Item = Game> {
    let boards = ["3x4x3", "4x4x3", "4x4x4", "5x5x4", "6x5x4o", "2x8x3", "1x12x3", "4x4x2", "6x6x5"];
    boards
        .into_iter()
        .flat_map(|board| (0..12).map(move |seed| random_game(board, 10, seed)))
        .filter(|game| game.turns_left() <= 10)
}

/// The positions of games between two middling players, which are full of wins both missed and taken.
fn played_positions(board: &str, seed: u32) -> Vec<Game> {
    let next =
        |game: &Game| Some(after(game, choice(Level::Medium, seed, game))).filter(|next| !is_over(next));
    std::iter::successors(Some(game(board)), next).take(40).collect()
}

#[test]
fn plain_cases_are_exact_on_any_board_and_any_budget() {
    for (position, value, plies) in [
        ("3x3x3:b2,b1", Value::Win, 5),
        ("1x1x1", Value::Win, 1),
        ("26x26x2", Value::Win, 3),
        ("15x15:h8,a1,i8,o1,j8,a15,k8,o15", Value::Win, 1),
        ("15x15:h8,a1,i8,o1,j8,a15,k8", Value::Lose, 2),
        ("15x15:h8,a1,i8,o1,j8,a15", Value::Win, 3),
        ("15x15:h8,a1,i8,o1,j9,a15,j10,o15,j8", Value::Lose, 4),
    ] {
        for limits in [nodes(AMPLE_NODES), nodes(0), nodes(AMPLE_NODES).with_time(Duration::ZERO)] {
            let claim = explain(&game(position), limits);
            assert_eq!((claim.value, claim.plies, claim.exact), (value, Some(plies), true), "{position}");
            claim.play_out(&game(position));
        }
    }
}

#[test]
fn all_of_3x3_is_exact_and_played_to_the_end_with_no_budget() {
    let mut naive = Naive::default();
    for game in all_of_3x3() {
        let claim = explain(&game, nodes(0));
        claim.judge(&game, &mut naive);
        assert!(is_over(&claim.play_out(&game)), "{}", game.position());
        assert!(claim.exact || claim.value == Value::Draw, "{}", game.position());
    }
}

#[test]
fn every_move_of_3x3_is_ranked_exactly_with_no_time() {
    let (mut analyser, mut naive) = (Analyser::new(), Naive::default());
    for game in all_of_3x3() {
        assert_perfect(&mut analyser, &game, 9, nodes(AMPLE_NODES).with_time(Duration::ZERO), &mut naive);
    }
}

#[test]
fn late_positions_are_exact_and_no_budget_makes_them_false() {
    let mut reused = Analyser::new();
    for game in late_positions() {
        let naive = &mut Naive::default();
        // A depth short of the empty cells keeps the solver out.
        for limits in [nodes(0), nodes(40), nodes(600), nodes(3_000).with_depth(4)] {
            explain(&game, limits).judge(&game, naive);
            let with_cells = explaining(limits).with_cells(true);
            Claim::from(reused.analyse(&game, with_cells, Progress::ignore)).judge(&game, naive);
            let best = best_moves(&mut Analyser::new(), &game, 4, limits);
            Claim::from(&best.verdict).judge(&game, naive);
            best.moves.iter().for_each(|line| Claim::from(line).judge_line(&game, naive));
        }
        assert_perfect(&mut reused, &game, 4, nodes(AMPLE_NODES), naive);
    }
}

#[test]
fn every_proven_line_ends_the_game_on_large_boards_and_small_budgets() {
    let (mut exact, mut bounded) = (0, 0);
    for (board, seed) in ["15x15x5", "9x9x5o", "10x10x4", "13x13x6", "7x7x4", "6x5x4"]
        .into_iter()
        .flat_map(|board| (0..2).map(move |seed| (board, seed)))
    {
        let mut reused = Analyser::new();
        for game in played_positions(board, seed) {
            let best = best_moves(&mut reused, &game, 3, nodes(3_000));
            for claim in [explain(&game, nodes(1_000)), Claim::from(&best.verdict)] {
                claim.play_out(&game);
                exact += usize::from(claim.exact);
                bounded += usize::from(!claim.exact && claim.plies.is_some());
            }
        }
    }
    assert!(exact > 50 && bounded > 2, "{exact} and {bounded}");
}

#[test]
fn more_nodes_tighten_a_bound_until_it_is_exact() {
    for position in [DEEP_WIN, "6x5x4:c3,a1"] {
        let [hasty, thorough] = [2_000, AMPLE_NODES].map(|limit| explain(&game(position), nodes(limit)));
        assert!(thorough.exact && hasty.plies >= thorough.plies, "{hasty:?} {thorough:?}");
        thorough.play_out(&game(position));
    }
}

#[test]
fn a_lost_side_still_blocks() {
    let game = game("15x15:h8,a1,i8,o1,j9,a15,j10,o15,j8");
    let line = explain(&game, nodes(AMPLE_NODES)).variation;
    assert!(["g8", "k8", "j7", "j11"].contains(&game.rules().name(line[0]).as_str()), "{line:?}");
}

#[test]
fn a_proof_is_explained_in_full_after_the_caller_stops_the_search() {
    let stop_at_a_proof = |report: &Progress| match &report.result {
        Some(result) if result.value != Value::Unknown => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    for game in [DEEP_WIN, "6x6x4"].map(game) {
        let analysis = Analyser::new().analyse(&game, explaining(nodes(AMPLE_NODES)), stop_at_a_proof);
        assert!(analysis.value == Value::Win && analysis.nodes < 50_000, "{analysis:?}");
        Claim::from(analysis).play_out(&game);
    }
}

#[test]
fn an_estimate_is_for_the_side_to_move() {
    for limit in [0, 2_000] {
        let chance = |position| explain(&game(position), nodes(limit)).estimate.unwrap();
        assert!(chance("15x15:g8,a1") > 0.5 && chance("15x15:g8,a1,h9") < 0.5);
    }
}

/// The solver proves that X cannot lose well before it proves that X cannot win.
#[test]
fn a_side_that_is_proven_not_to_lose_has_at_least_an_even_chance_and_a_line() {
    let game = game("7x4x4");
    let last_result = reports(&game, nodes(50_000)).pop().unwrap().result.unwrap();
    assert!(last_result.value == Value::Unknown && last_result.score.is_none_or(|score| score >= 0));
    let claim = explain(&game, nodes(50_000));
    assert!(claim.estimate >= Some(0.5) && claim.variation.len() > 1, "{claim:?}");
}

#[test]
fn a_finished_game_has_no_line() {
    for (position, plies) in [("3x3:a1,a2,b1,b2,c1", Some(0)), ("1x2x2:a1,b1", None)] {
        let claim = explain(&game(position), nodes(0));
        assert_eq!((claim.plies, claim.exact, claim.estimate), (plies, plies.is_some(), None));
        let best = Analyser::new().best_moves(&game(position), 3, nodes(0), Progress::ignore);
        assert!(claim.variation.is_empty() && best.moves.is_empty() && best.verdict.plies == plies);
    }
}

#[test]
fn nothing_is_explained_unless_it_is_asked_for() {
    let analysis = Analyser::new().analyse(&game("3x3:b2,b1"), nodes(AMPLE_NODES), Progress::ignore);
    assert_eq!((analysis.plies, analysis.exact, analysis.variation), (None, false, Vec::new()));
}

#[test]
fn the_best_moves_share_their_limits_and_report_only_the_best() {
    let (game, mut reports) = (game(OPEN), Vec::new());
    let best = Analyser::new().best_moves(&game, 3, nodes(30_000), |report| {
        reports.push(report.clone());
        ControlFlow::Continue(())
    });
    let last = reports.pop().unwrap();
    assert_eq!((best.moves.len(), last.result.unwrap().variation), (3, best.verdict.variation));
    assert!(last.nodes <= 30_000 && best.moves.iter().all(|line| line.variation.len() > 1));
}

#[test]
fn after_the_only_defence_come_the_losses() {
    let game = game("15x15:h8,g8,i8,a1,j8,o1,k8");
    let best = best_moves(&mut Analyser::new(), &game, 3, nodes(2_000));
    assert_eq!(game.rules().name(best.verdict.variation[0]), "l8");
    assert!(best.moves[1..].iter().map(|line| (line.value, line.plies)).eq([(Value::Lose, Some(2)); 2]));
}

#[test]
fn a_count_of_none_gives_the_verdict_alone() {
    let best = Analyser::new().best_moves(&game("3x3:b2,b1"), 0, nodes(AMPLE_NODES), Progress::ignore);
    assert_eq!((best.verdict.plies, best.moves), (Some(5), Vec::new()));
}
