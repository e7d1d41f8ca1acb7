//! Searches on several threads. They do not repeat, so each test asks only what must hold on every run.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use tic_tac_toe::{Analyser, AnalysisOptions, Goal, Level, Opponent, Outcome, Progress, Value, puzzles};

use crate::support::{AMPLE_NODES, after, choice, finishes, game, nodes};

const OPENING: &str = "15x15x5:h8,i9,a1,o15,a15,o1,h2,h14";

fn analyser(threads: usize) -> Analyser {
    let mut analyser = Analyser::new();
    analyser.set_threads(threads);
    analyser
}

#[test]
fn threads_that_fight_over_a_tiny_table_prove_only_what_is_true() {
    let mut proofs = 0;
    for puzzle in
        puzzles().iter().filter(|puzzle| puzzle.position.starts_with("15x15") && puzzle.moves != 2).step_by(3)
    {
        let mut opponent = Opponent::new(Level::Best);
        opponent.set_threads(4);
        opponent.set_memory(0);
        opponent.set_limits(nodes(30_000));
        // The side to move wins a win, and holds a defence.
        let false_value = if puzzle.goal == Goal::Win { Value::Draw } else { Value::Lose };
        let check = |report: &Progress| {
            let value = report.result.as_ref().map(|result| result.value);
            assert!(value != Some(Value::Lose) && value != Some(false_value), "{puzzle:?}");
            proofs += usize::from(value == Some(Value::Win));
            ControlFlow::Continue(())
        };
        opponent.choose_reporting(&puzzle.game().unwrap(), check).unwrap();
    }
    assert!(proofs > 20, "{proofs}");
}

#[test]
fn a_win_that_threads_prove_has_a_line_that_wins() {
    let mut analyser = analyser(3);
    for puzzle in puzzles().iter().filter(|puzzle| puzzle.moves >= 7).step_by(5) {
        let (start, options) =
            (puzzle.game().unwrap(), AnalysisOptions::from(nodes(AMPLE_NODES)).with_explain(true));
        let proof = analyser.analyse(&start, options, Progress::ignore);
        assert_eq!((proof.value, proof.plies), (Value::Win, Some(2 * puzzle.moves - 1)), "{puzzle:?}");
        let end = proof.variation.iter().fold(start.clone(), |game, &cell| after(&game, cell));
        assert_eq!(end.result(start.turn()), Outcome::Win);
    }
}

#[test]
fn the_limit_of_nodes_is_for_all_threads_together() {
    // A helper may run on for a time slice while the main thread waits for a core.
    let spent = analyser(4).analyse(&game("8x15x5:"), nodes(100_000), Progress::ignore).nodes;
    assert!((100_000..400_000).contains(&spent), "{spent}");
}

#[test]
fn one_thread_repeats_exactly_and_no_level_below_best_uses_more() {
    let [one, none] =
        [1, 0].map(|threads| analyser(threads).analyse(&game(OPENING), nodes(20_000), Progress::ignore));
    assert_eq!((one.best, one.nodes), (none.best, none.nodes));
    let mut champion = Opponent::new(Level::Champion).with_seed(5);
    champion.set_threads(usize::MAX);
    assert_eq!(champion.choose(&game(OPENING)), Ok(choice(Level::Champion, 5, &game(OPENING))));
}

#[test]
fn helpers_stop_when_the_callback_breaks_or_panics() {
    finishes(|| {
        let is_deep = |report: &Progress| report.result.as_ref().is_some_and(|result| result.depth >= 3);
        let stop = |report: &Progress| {
            if is_deep(report) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        assert!(analyser(3).analyse(&game("8x15x5:"), nodes(u64::MAX), stop).best.is_some());
        let panic = |report: &Progress| {
            assert!(!is_deep(report), "this panic is the test's own");
            ControlFlow::Continue(())
        };
        assert!(
            catch_unwind(AssertUnwindSafe(|| analyser(3).analyse(&game("8x15x5:"), nodes(u64::MAX), panic)))
                .is_err()
        );
    });
}
