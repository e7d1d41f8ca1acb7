use std::io;

use tic_tac_toe::{Game, Goal, Judgement, Puzzle, Value, judge_move, puzzle_of_the_day, puzzles, solution};

use crate::program::{assert_in_order, command, output, run, run_command};
use crate::running::Running;

/// The command for the first puzzle with a move whose judgement is wanted, and that move's name.
fn first_with(goal: Goal, is_wanted: fn(&Judgement) -> bool) -> (String, String) {
    let found =
        (1..).zip(puzzles()).filter(|(_, puzzle)| puzzle.goal == goal).find_map(|(number, puzzle)| {
            let rules = puzzle.game().unwrap().rules();
            let cell =
                (0..rules.cells()).find(|&cell| judge_move(&puzzle, cell).is_ok_and(|it| is_wanted(&it)))?;
            Some((format!("puzzle {number}"), rules.name(cell)))
        });
    found.unwrap()
}

/// The player's moves in the solution, a line each.
fn typed_solution(puzzle: &Puzzle) -> String {
    let rules = puzzle.position.parse::<Game>().unwrap().rules();
    solution(puzzle).unwrap().iter().step_by(2).map(|&cell| rules.name(cell) + "\n").collect()
}

#[test]
fn starts_with_the_first_and_goes_on_when_it_is_solved() {
    let out = output("puzzle", typed_solution(&puzzles()[0]) + "n\nq\nnever read\n");
    let title = format!("Puzzle 1 of {}: 3×3, 3 in a line. You are X. Win in 1 move.", puzzles().len());
    assert_in_order(
        &out,
        &["h for a hint", &title, "X to move:", "Solved: you win!", "Puzzle 2 ", "Puzzle 3 "],
    );
    assert!(out.ends_with("to move: \nGoodbye.\n"), "{out}");
}

#[test]
fn the_last_is_played_out_against_the_defence() {
    let all = puzzles();
    let out = output(&format!("puzzle {}", all.len()), typed_solution(all.last().unwrap()));
    assert_in_order(&out, &["15×15", "Good.", "Win within 1 move.", "Solved", "the last puzzle.\nGoodbye."]);
}

#[test]
fn a_wrong_move_is_refuted_and_tried_again() {
    let (arguments, cell) = first_with(Goal::Defend, |it| matches!(it, Judgement::Wrong { .. }));
    let (_, defence) = first_with(Goal::Defend, |it| *it == Judgement::Solved);
    let out = output(&arguments, format!("{cell}\n{defence}\n"));
    assert_in_order(
        &out,
        &["Find the only defence.", "That loses: ", "Try again.", "Solved: no win was found"],
    );

    let (arguments, cell) =
        first_with(Goal::Win, |it| matches!(it, Judgement::Wrong { value: Value::Draw, .. }));
    assert_in_order(&output(&arguments, cell), &["That only draws", "Try again."]);
}

#[test]
fn a_slower_win_is_accepted_with_a_word_and_can_be_undone() {
    let (arguments, cell) = first_with(Goal::Win, |it| matches!(it, Judgement::Wins { slower: true, .. }));
    let word = "That wins too, but there is a quicker way.";
    assert_in_order(&output(&arguments, format!("u\n{cell}\nu\n{cell}\n")), &["no move to undo", word, word]);
}

#[test]
fn gives_a_hint_the_solution_and_help() {
    let cell = typed_solution(&puzzles()[0]);
    let (hint, line) = (format!("Hint: {} (", cell.trim()), format!("Solution: X1 {cell}"));
    let out = output("puzzle", "h\ns\n?\n");
    assert_in_order(&out, &[&hint, &line, "X1", "s for the solution"]);
    assert_eq!(output("PUZZLE 1\r", "\u{feff} Hint \r\nSOLUTION\r\nhelp"), out);
}

#[test]
fn a_bad_move_is_refused_as_in_play() {
    let taken = puzzles()[0].game().unwrap().moves()[0] + 1;
    let out = output("puzzle", format!("what\n10\n{taken}\n"));
    assert_in_order(
        &out,
        &["not a number. The cells are 1 to 9", "out of range", "already taken.\n", "Goodbye."],
    );
}

#[test]
fn the_daily_puzzle_goes_by_the_local_date() {
    // These zones are a whole day apart, so they never share a date.
    for (zone, hours) in [("<+12>-12", 12), ("<-12>12", -12)] {
        let title = || {
            let today = jiff::tz::offset(hours).to_datetime(jiff::Timestamp::now());
            let daily =
                puzzle_of_the_day(today.year() as usize, today.month() as usize, today.day() as usize);
            let index = puzzles().iter().position(|puzzle| Ok(puzzle) == daily.as_ref());
            format!("Puzzle {} of", index.unwrap() + 1)
        };
        // Midnight may pass meanwhile.
        let (before, out, after) =
            (title(), run_command(command("puzzle --daily").env("TZ", zone), "n\n").out, title());
        assert!(out.contains(&before) || out.contains(&after), "{out}");
        assert_eq!(out.matches("Puzzle ").count(), 1);
    }
}

#[test]
fn a_bad_number_is_refused_with_the_range() {
    let range = format!("1..={}", puzzles().len());
    for (arguments, cause) in [
        ("puzzle 0", &*range),
        ("puzzle -1", &range),
        ("puzzle 9999", &range),
        ("puzzle 2 --daily", "cannot be used"),
    ] {
        let run = run(arguments, "");
        assert!(run.status == 2 && run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}

#[test]
fn a_closed_pipe_quits_cleanly() {
    let (_, closed) = io::pipe().unwrap();
    let mut program = Running::start_with_output(&mut command("puzzle"), closed);
    drop(program.take_input());
    let run = program.finish();
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
}
