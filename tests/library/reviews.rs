//! Reviews, judged by plain minimax on small boards, and by a longer analysis on large ones.

use std::collections::HashSet;
use std::ops::ControlFlow;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tic_tac_toe::{
    Analyser, Analysis, Explanation, Game, Level, Limits, Mistake, MistakeKind, Outcome, Progress,
    RemarkKind, Review, Value, analyse, threats,
};

use crate::naive::{Naive, value};
use crate::support::{AMPLE_NODES, after, choice, empty_cells, game, is_over, nodes, positions, uneven_game};

/// Boards that plain minimax can search, with the number of games on each.
const SMALL_BOARDS: [(&str, u64); 6] =
    [("3x3x3", 150), ("3x3x3o", 20), ("3x4x3", 40), ("2x5x3", 20), ("3x4x3e", 40), ("2x6x3e", 20)];
/// For each position of a large game: enough to prove the last dozen moves, and no more.
const BRIEF_NODES: u64 = 5_000;
const GRACE_NODES: u64 = 2_048;

fn review(game: &Game, limits: Limits) -> Review {
    Analyser::new().review(game, limits, |_| {}, Progress::ignore)
}

fn analyse_briefly(game: &Game) -> Analysis {
    analyse(game, nodes(BRIEF_NODES).into())
}

/// Half of its moves are random, and the rest are sound. One game in four is left unfinished.
fn careless_game(board: &str, seed: u64) -> Game {
    let (mut game, mut random) = (game(board), Xoshiro256PlusPlus::seed_from_u64(seed));
    while !is_over(&game) {
        let empty = empty_cells(&game);
        let any = empty[random.random_range(0..empty.len())];
        game = after(&game, if random.random_bool(0.5) { any } else { choice(Level::Hard, 0, &game) });
    }
    if seed.is_multiple_of(4) {
        game.undo().unwrap();
    }
    game
}

/// Checks all that needs no judge: that the fields agree, and that every line plays out.
pub fn assert_consistent(game: &Game, review: &Review) {
    let context = format!("{} {review:?}", game.position());
    for ((position, explanation), &value) in
        positions(game).iter().zip(&review.explanations).zip(&review.values)
    {
        let Some(explanation) = explanation else {
            assert_eq!(value, Value::Unknown, "{context}");
            continue;
        };
        let Explanation { plies, exact, variation, estimate, .. } = explanation;
        let end = variation.iter().fold(position.clone(), |game, &cell| after(&game, cell));
        assert_eq!((explanation.value, estimate.is_some()), (value, value == Value::Unknown), "{context}");
        assert_eq!(variation.is_empty(), is_over(position), "{context}");
        if let Value::Win | Value::Lose = value {
            let outcome = if value == Value::Win { Outcome::Win } else { Outcome::Lose };
            assert_eq!(end.result(position.turn()), outcome, "{context}");
            assert!(Some(variation.len()) == *plies || !exact && Some(variation.len()) < *plies, "{context}");
        }
    }
    for (index, &played) in game.moves().iter().enumerate() {
        let Some(Explanation { value, variation, .. }) = &review.explanations[index] else { continue };
        // A move that wins, or that starts a winning line, leaves the opponent lost.
        let is_winning = *value == Value::Win && variation[0] == played;
        let leaves_a_loss = review.values[index + 1] == Value::Lose;
        assert!(if leaves_a_loss { *value == Value::Win } else { !is_winning }, "{context}");
    }
    for mistake in &review.mistakes {
        assert_eq!(mistake.better_line[0], mistake.better, "{context}");
        assert_ne!(mistake.better, game.moves()[mistake.index], "{context}");
        assert_eq!(mistake.before, review.values[mistake.index], "{context}");
        assert!(review.remarks.iter().all(|remark| remark.index != mistake.index), "{context}");
    }
    assert!(review.mistakes.is_sorted_by(|one, next| one.index < next.index), "{context}");
    assert!(review.remarks.is_sorted_by(|one, next| one.index < next.index), "{context}");
    let last_mistake = review.mistakes.last().map(|mistake| mistake.index);
    assert!(review.deciding.is_none() || review.deciding == last_mistake, "{context}");
}

/// The cells on which the side to move completes a line.
fn wins(game: &Game) -> Vec<usize> {
    let wins = |&cell: &usize| !is_over(game) && after(game, cell).result(game.turn()) == Outcome::Win;
    empty_cells(game).into_iter().filter(wins).collect()
}

/// What plain minimax makes of one move.
struct Judgement {
    before: Value,
    after: Value,
    /// The lengths of the best play before the move and after it, if that is a win or a loss.
    plies: [usize; 2],
    /// How many moves do not lose.
    defences: usize,
    /// Whether the opponent threatened to complete a line.
    was_threatened: bool,
}

impl Judgement {
    fn new(naive: &mut Naive, position: &Game, played: usize) -> Self {
        let (empty, next) = (empty_cells(position), after(position, played));
        Self {
            before: value(naive.score(position)),
            after: value(naive.score_of(position, played)),
            plies: [naive.plies(position), naive.plies(&next)],
            defences: empty.iter().filter(|&&cell| naive.score_of(position, cell) >= 0).count(),
            was_threatened: empty.iter().any(|&cell| !wins(&after(position, cell)).is_empty()),
        }
    }

    fn mistake(&self) -> Option<(MistakeKind, usize)> {
        match (self.before, self.plies) {
            _ if self.before == self.after => None,
            (Value::Win, [missed, _]) => Some((MistakeKind::MissedWin, missed)),
            (_, [_, 1]) => Some((MistakeKind::MissedBlock, 1)),
            (_, [_, 3]) => Some((MistakeKind::AllowedFork, 3)),
            (_, [_, allowed]) => Some((MistakeKind::AllowedWin, allowed)),
        }
    }

    fn remark(&self, next: &Game, follows_mistake: bool) -> Option<RemarkKind> {
        let threats = threats(next);
        match (self.after, self.plies) {
            _ if self.before != self.after || self.after == Value::Lose || is_over(next) => None,
            (Value::Win, [best, left]) if best <= left => Some(RemarkKind::SlowWin),
            (Value::Win, _) if follows_mistake => Some(RemarkKind::FoundWin),
            (Value::Win, [3, _]) => Some(RemarkKind::Fork),
            (Value::Draw, _) if self.defences == 1 && !self.was_threatened => Some(RemarkKind::OnlyDefence),
            _ => (threats.blocks || threats.stops_fork).then_some(RemarkKind::Block),
        }
    }
}

#[test]
fn a_small_game_is_judged_as_plain_minimax_judges_it() {
    let mut kinds_seen = HashSet::new();
    for (board, games) in SMALL_BOARDS {
        let mut naive = Naive::default();
        for game in (0..games).map(|seed| careless_game(board, seed)) {
            let (review, positions) = (review(&game, nodes(AMPLE_NODES)), positions(&game));
            assert_consistent(&game, &review);
            let mut last_mistake = None;
            for (index, &played) in game.moves().iter().enumerate() {
                let (position, next) = (&positions[index], &positions[index + 1]);
                let (judgement, context) = (Judgement::new(&mut naive, position, played), next.position());
                assert_eq!(review.values[index], judgement.before, "{context}");

                let mistake = review.mistakes.iter().find(|mistake| mistake.index == index);
                let found = mistake.map(|mistake| (mistake.kind, mistake.plies.unwrap()));
                assert_eq!(found, judgement.mistake(), "{context}");

                let remark = review.remarks.iter().find(|remark| remark.index == index);
                let follows_mistake = last_mistake.is_some_and(|last| last + 1 == index);
                let remark = remark.map(|remark| remark.kind);
                assert_eq!(remark, judgement.remark(next, follows_mistake), "{context}");

                if let Some(&Mistake { after, better, kind, exact, reason, .. }) = mistake {
                    assert_eq!((after, exact), (judgement.after, true), "{context}");
                    assert_eq!(value(naive.score_of(position, better)), judgement.before, "{context}");
                    let hint = Analyser::new().hint(position, nodes(AMPLE_NODES), Progress::ignore).unwrap();
                    assert_eq!((better, reason), (hint.cell, hint.reason), "{context}");
                    kinds_seen.insert(format!("mistake {kind:?}"));
                    last_mistake = Some(index);
                }
                kinds_seen.extend(remark.map(|kind| format!("remark {kind:?}")));
            }
            assert_eq!(review.deciding, last_mistake, "{}", game.position());
        }
    }
    // Only the remark on a missed win is lacking, since it needs a position that is not proven.
    assert_eq!(kinds_seen.len(), 9, "{kinds_seen:?}");
}

#[test]
fn a_large_game_is_consistent_at_every_step() {
    let boards = [("15x15x5", 4_000), ("9x9x5", 1_000), ("7x7x4", 300), ("6x5x4", 100), ("15x15x5", 0)];
    for ((board, limit), seed) in boards.into_iter().flat_map(|board| (0..4).map(move |seed| (board, seed))) {
        let game = uneven_game(board, [Level::Easy, Level::Medium], seed);
        let mut reached = 1;
        let check = |so_far: &Review| {
            reached += usize::from(!so_far.is_checking);
            assert_eq!(so_far.explanations.iter().flatten().count(), reached);
            assert_consistent(&game, so_far);
        };
        Analyser::new().review(&game, nodes(limit), check, Progress::ignore);
        assert_eq!(reached, game.moves().len() + 1);
    }
}

#[test]
fn advice_outlasts_the_search_that_refutes_the_first_guess() {
    let (mut advised, mut refuted_guesses, mut hidden_losses) = (0, 0, 0);
    for game in (0..8).map(|seed| uneven_game("15x15x5", [Level::Medium, Level::Hard], seed)) {
        let (review, positions) = (review(&game, nodes(BRIEF_NODES)), positions(&game));
        assert_consistent(&game, &review);
        // With so few nodes, the pool can run out while defences are still falling.
        let Some(&Mistake { index, better, .. }) = review.mistakes.last() else { continue };
        advised += 1;
        assert_eq!(review.deciding, Some(index), "{}", game.position());
        assert_ne!(
            analyse_briefly(&after(&positions[index], better)).value,
            Value::Win,
            "{}",
            game.position()
        );

        // The loser's positions from the deciding move on, as one search sees each of them.
        for (position, &value) in positions.iter().zip(&review.values).skip(index).step_by(2) {
            if let Analysis { value: Value::Unknown, best: Some(guess), .. } = analyse_briefly(position) {
                refuted_guesses += usize::from(analyse_briefly(&after(position, guess)).value == Value::Win);
                hidden_losses += usize::from(value == Value::Lose);
            }
        }
    }
    assert!(advised >= 6, "{advised}");
    // Without such positions, passing on the first guess would do as well.
    assert!(refuted_guesses > 0 && hidden_losses > 0, "{refuted_guesses} {hidden_losses}");
}

#[test]
fn a_win_that_slips_into_the_unknown_gets_a_gentle_remark() {
    // X has an open three, and plays in a corner. O then blocks it.
    let review = review(&game("15x15x5:h8,h9,i8,i7,j8,g6,a1,g8"), nodes(BRIEF_NODES));
    let is_noted =
        review.remarks.iter().any(|remark| (remark.index, remark.kind) == (6, RemarkKind::MissedWin));
    assert!(is_noted && review.mistakes.iter().all(|mistake| mistake.index != 6), "{review:?}");
    assert_eq!(review.explanations[6].as_ref().unwrap().plies, Some(3));
}

#[test]
fn a_whole_review_keeps_to_the_limits_of_its_positions() {
    for game in (0..3).map(|seed| uneven_game("15x15x5", [Level::Hard, Level::Medium], seed)) {
        let mut spent = 0;
        let count = |report: &Progress| {
            spent = report.nodes;
            ControlFlow::Continue(())
        };
        let positions = Analyser::new().review(&game, nodes(BRIEF_NODES), |_| {}, count).values.len();
        let pool = BRIEF_NODES * positions.max(32.min(2 * positions)) as u64;
        // With the pool spent, each position still gets the few nodes that finish its line.
        assert!(spent <= pool + GRACE_NODES * positions as u64, "{}: {spent}", game.position());
    }
}
