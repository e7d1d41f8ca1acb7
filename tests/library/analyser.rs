use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

use tic_tac_toe::{
    Analyser, Analysis, AnalysisOptions, Game, Level, Limits, Opponent, Progress, Reason, SearchResult,
    Until, Value,
};

use crate::support::{AMPLE_NODES, choice, finishes, game, nodes, reports};

/// Too large for the solver, and far from decided.
const OPEN: &str = "15x15x5:h8,h9,j10";
/// The solver works on it for minutes, with nothing to tell.
const HARD_PROOF: &str = "8x8x5";
/// X wins, by more than fours alone.
const DEEP_WIN: &str = "15x15x5:h8,a1,i8,o1,j9,a15";

fn analyse(analyser: &mut Analyser, position: &str, options: impl Into<AnalysisOptions>) -> Analysis {
    let mut analysis = analyser.analyse(&game(position), options, Progress::ignore);
    analysis.time = Duration::ZERO;
    analysis
}

fn results(reports: Vec<Progress>) -> Vec<SearchResult> {
    let mut results: Vec<_> = reports.into_iter().filter_map(|report| report.result).collect();
    // A regular report repeats the latest result.
    results.dedup();
    results
}

#[test]
fn a_search_stops_on_the_very_node_that_it_is_limited_to() {
    for (position, limit) in
        [OPEN, HARD_PROOF].into_iter().flat_map(|at| [0, 1, 129, 20_000].map(|n| (at, n)))
    {
        for cells in [false, true] {
            let options = AnalysisOptions::from(nodes(limit)).with_cells(cells);
            let analysis = analyse(&mut Analyser::new(), position, options);
            assert_eq!((analysis.nodes, analysis.value), (limit, Value::Unknown), "{position}");
            assert!(game(position).play(analysis.best.unwrap()).is_ok());
        }
    }
}

#[test]
fn a_search_with_no_time_searches_nothing() {
    let limits = nodes(AMPLE_NODES).with_time(Duration::ZERO);
    assert_eq!(analyse(&mut Analyser::new(), OPEN, limits).nodes, 0);
}

#[test]
fn each_depth_is_reported_up_to_the_limit() {
    for position in [OPEN, HARD_PROOF] {
        let results = results(reports(&game(position), nodes(AMPLE_NODES).with_depth(5)));
        assert_eq!(results.iter().map(|result| result.depth).collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
        assert!(results.iter().all(|result| result.score.is_some() && result.distance.is_none()));
    }
}

#[test]
fn the_solver_runs_once_the_depth_covers_the_board() {
    let value = |depth| analyse(&mut Analyser::new(), "4x4x4", nodes(AMPLE_NODES).with_depth(depth)).value;
    assert_eq!([value(3), value(16)], [Value::Unknown, Value::Draw]);
}

#[test]
fn valuing_cells_ends_when_each_is_searched_to_the_depth() {
    let options = AnalysisOptions::from(nodes(AMPLE_NODES).with_depth(2)).with_cells(true);
    assert!(analyse(&mut Analyser::new(), OPEN, options).nodes < AMPLE_NODES / 100);
}

#[test]
fn a_second_call_reuses_what_the_first_learned() {
    for (position, limits, value) in [
        ("5x5x4", nodes(AMPLE_NODES), Value::Draw),
        (DEEP_WIN, nodes(AMPLE_NODES), Value::Win),
        (OPEN, nodes(AMPLE_NODES).with_depth(12), Value::Unknown),
    ] {
        let mut analyser = Analyser::new();
        let [first, second] = [(); 2].map(|()| analyse(&mut analyser, position, limits));
        assert_eq!([first.value, second.value], [value; 2], "{position}");
        assert!(second.nodes < first.nodes / 2, "{position}: {} then {}", first.nodes, second.nodes);
    }
}

#[test]
fn calls_that_each_fall_short_add_up_to_a_proof() {
    let mut analyser = Analyser::new();
    let values = [(); 8].map(|()| analyse(&mut analyser, "5x5x4", nodes(2_000)).value);
    assert_eq!((values[0], values[7]), (Value::Unknown, Value::Draw));
}

/// Each board comes twice, so a table that was kept would show in the nodes.
const BOARDS: [&str; 8] = ["5x5x4", "5x5x3", "5x5x4", OPEN, "15x15x6:h8,h9,j10", OPEN, "4x5x4", "5x5x3"];

#[test]
fn an_analyser_starts_afresh_on_another_board() {
    let mut reused = Analyser::new();
    for position in BOARDS {
        let fresh = analyse(&mut Analyser::new(), position, nodes(10_000));
        assert_eq!(analyse(&mut reused, position, nodes(10_000)), fresh);
    }
}

#[test]
fn an_opponent_starts_afresh_on_another_board() {
    finishes(|| {
        let small = ["3x3", "3x3x2", "1x9x3", "3x3"];
        for (level, positions) in
            [(Level::Medium, &BOARDS[..]), (Level::Hard, &BOARDS), (Level::Best, &small)]
        {
            let mut reused = Opponent::new(level).with_seed(3);
            for game in positions.iter().map(|position| game(position)) {
                assert_eq!(reused.choose(&game), Ok(choice(level, 3, &game)), "{level} {}", game.position());
            }
        }
    });
}

#[test]
fn the_last_report_is_the_result() {
    for (position, value) in [("5x5x4", Value::Draw), (DEEP_WIN, Value::Win), (OPEN, Value::Unknown)] {
        let analysis = analyse(&mut Analyser::new(), position, nodes(50_000));
        let last = results(reports(&game(position), nodes(50_000))).pop().unwrap();
        assert_eq!((last.value, Some(last.best_move())), (value, analysis.best), "{position}");
        assert_eq!((analysis.value, last.ply), (value, game(position).moves().len()));
    }
}

#[test]
fn a_silent_search_reports_regularly_until_it_is_told_to_stop() {
    let mut reports = Vec::new();
    let analysis = Analyser::new().analyse(&game(HARD_PROOF), nodes(AMPLE_NODES), |report| {
        reports.push(report.clone());
        if reports.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(reports.iter().map(|report| &report.result).collect::<Vec<_>>(), [&None; 3]);
    assert!(reports.is_sorted_by(|earlier, later| earlier.nodes <= later.nodes && earlier.time < later.time));
    assert_eq!((analysis.nodes, analysis.value), (reports[2].nodes, Value::Unknown));
}

#[test]
fn a_stopped_analyser_goes_on_working() {
    let mut analyser = Analyser::new();
    let stopped = analyser.analyse(&game(DEEP_WIN), nodes(AMPLE_NODES), |_| ControlFlow::Break(()));
    assert_eq!(stopped.value, Value::Unknown);
    assert_eq!(analyse(&mut analyser, DEEP_WIN, nodes(AMPLE_NODES)).value, Value::Win);
}

#[test]
fn a_hint_keeps_to_its_limits() {
    let hint = |limit| Analyser::new().hint(&game("5x5x4"), nodes(limit), Progress::ignore).unwrap().reason;
    assert_eq!([hint(100), hint(20_000)], [Reason::BestGuess, Reason::HoldsDraw]);
}

#[test]
fn each_cell_is_found_once_with_the_value_that_an_analysis_gives_it() {
    for position in ["3x3:b2,b1", "5x4x4:a1", "3x3:a1,a2,b1,b2,c1"] {
        let mut found = Vec::new();
        let push = |cell, value| found.push((cell, value));
        Analyser::new().value_cells(&game(position), nodes(AMPLE_NODES), push, Progress::ignore);
        found.sort_by_key(|&(cell, _)| cell);
        let options = AnalysisOptions::from(nodes(AMPLE_NODES)).with_cells(true);
        assert_eq!(Some(found), analyse(&mut Analyser::new(), position, options).cells);
    }
}

#[test]
fn a_review_gives_each_position_the_limits_and_can_be_stopped() {
    let game: Game = game("15x15x5:a1,o15,a15,o1,h1");
    let (mut steps, mut last) = (0, None);
    let stop_at_ply_2 = |report: &Progress| {
        last = Some(report.clone());
        let is_there = report.result.as_ref().is_some_and(|result| result.ply == 2);
        if is_there { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let review = Analyser::new().review(&game, nodes(1_000), |_| steps += 1, stop_at_ply_2);
    // The last ply had its nodes, plies 4 and 3 half of theirs, and ply 2 its first iteration.
    let spent = last.unwrap().nodes;
    assert!((2_001..2_500).contains(&spent), "{spent}");
    assert_eq!((steps, review.values), (2, vec![Value::Unknown; 6]));
}

#[test]
fn the_engines_types_can_cross_threads_and_panics() {
    fn send<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>(value: T) -> T {
        std::thread::spawn(|| value).join().unwrap()
    }
    assert_eq!(analyse(&mut send(Analyser::new()), "3x3", send(Limits::default())).value, Value::Draw);
    assert_eq!(send(Opponent::new(Level::Classic)).choose(&send(Game::default())), Ok(0));
}

#[test]
fn thinking_on_doubles_its_passes_until_it_is_stopped() {
    let (passes, mut last_nodes) = (std::cell::RefCell::new(Vec::new()), 0);
    let found = |_: &_, time: Duration| passes.borrow_mut().push(time.as_millis());
    Analyser::new().think_on(
        &game("15x15x5e:h8,i9"),
        3,
        Duration::from_millis(5),
        Until::Proven,
        found,
        |report| {
            assert!(report.nodes >= last_nodes, "reports count from the start of the call");
            last_nodes = report.nodes;
            if passes.borrow().len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    assert_eq!(passes.into_inner()[..4], [5, 10, 20, 40]);
}
