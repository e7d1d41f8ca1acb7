//! Files, as `convert` and `review` take them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tic_tac_toe::MAX_RECORD_BYTES;

use crate::program::{assert_in_order, command, output, run, run_command};
use crate::running::Run;

/// O's b3 loses.
const GAME: &str = "(;SZ[3]PB[Ada]PW[Ben]DT[2026-05-01];B[bb];W[ba])";

/// A folder for one test. It is removed afterwards, since a name that is not UTF-8 would stop the linter.
struct Folder(PathBuf);

impl Folder {
    fn with(test: &str, files: &[(&str, &str)]) -> Self {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
        fs::create_dir_all(&path).unwrap();
        for (name, text) in files {
            fs::write(path.join(name), text).unwrap();
        }
        Self(path)
    }

    fn run(&self, arguments: &[&str]) -> Run {
        run_command(command("").args(arguments).current_dir(&self.0), "")
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}

#[test]
fn a_review_of_a_record_has_its_players_and_row_1_at_the_bottom() {
    assert_in_order(
        &output("review -", GAME),
        &[
            "Game 1: Ada (X), Ben (O), 2026-05-01\n3x3x3:b2,b3  X to move\n",
            "O's b3 allowed",
            "\n 3 ",
            "\n 1 ",
        ],
    );
    assert_in_order(&output("review -", "3x3:b2,b3"), &["Game 1\n", "\n 1 ", "\n 3 "]);
}

#[test]
fn scripts_are_told_which_game_a_review_is_of() {
    let review: Value = serde_json::from_str(&output("review --json --game 2 -", GAME.repeat(3))).unwrap();
    assert_eq!(
        json!(["game", "x", "o", "date", "position"].map(|field| &review[field])),
        json!([2, "Ada", "Ben", "2026-05-01", "3x3x3:b2,b3"])
    );
}

#[test]
fn review_takes_files_beside_positions_and_a_position_stays_one() {
    let folder = Folder::with("beside", &[("My Game.SGF", GAME), ("games", "(;SZ[1])"), ("2x2", GAME)]);
    let run = folder.run(&["review", "My Game.SGF", "2x2", "games"]);
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    assert_in_order(&run.out, &["Game 1: Ada", "\n2x2x2:  X to move", "Game 1\n1x1x1:  X to move"]);
}

#[test]
fn a_file_that_gives_no_game_is_named_with_the_cause_and_the_next_is_read() {
    let large = " ".repeat(MAX_RECORD_BYTES + 1);
    let folder = Folder::with(
        "no game",
        &[("good.sgf", GAME), ("empty.sgf", ""), ("letter.txt", "Hi"), ("large.sgf", &large)],
    );
    for name in ["convert", "review"] {
        for (file, cause) in [
            ("missing.sgf", "os error"),
            (".", "os error"),
            ("empty.sgf", "the file is empty"),
            ("letter.txt", "\"Hi\" is not move text"),
            ("large.sgf", "at most 10 MB"),
        ] {
            let run = folder.run(&[name, file, "good.sgf"]);
            assert_eq!(run.status, 1, "{name} {file}");
            assert_in_order(&run.errors, &[&format!("error: {file}: "), cause]);
            assert_in_order(&run.out, &["3x3x3:b2,b3"]);
        }
    }
    assert_eq!(run("convert --game 2", GAME).errors, "error: standard input: the file has no game 2\n");
}

#[test]
fn no_name_can_steer_the_terminal() {
    let run = run("review - \x1b[2J.sgf", "(;SZ[1]PB[\x1b[2J]RU[\x1b[2J])(;B[\x1b[2J])");
    assert!(run.errors.contains("[2J") && !(run.out + &run.errors).contains('\x1b'));
    let out = output("review -", "(;SZ[1]PB[A\u{202e}B]PW[C\u{2028}D]RE[E\u{1b}F])");
    assert_in_order(&out, &["A B (X), C D (O), result E F\n"]);
}

#[test]
fn a_record_under_another_rule_is_reviewed_only_once_a_rule_is_chosen() {
    let pente = "(;SZ[3]RU[Pente]RE[B+R];B[bb];W[ba])";
    let refused = run("review -", pente);
    assert_eq!((refused.status, refused.out.as_str()), (1, ""));
    assert_in_order(&refused.errors, &["\"Pente\"", "--rule", "game 1 is not reviewed"]);
    assert_in_order(
        &run("review --rule freestyle -", pente).out,
        &["X won by resignation", "O's b3 allowed"],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_need_not_be_utf8() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let folder = Folder::with("not UTF-8", &[]);
    let path = folder.0.join(OsStr::from_bytes(b"K\xe4sin.sgf"));
    fs::write(&path, GAME).unwrap();
    for name in ["convert", "review"] {
        assert_in_order(&run_command(command(name).arg(&path), "").out, &["3x3x3:b2,b3"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_a_progress_bar_that_is_cleared_before_the_review() {
    let mut script = crate::program::on_terminal("review game.sgf");
    let folder = Folder::with("progress", &[("game.sgf", GAME)]);
    let out = run_command(script.current_dir(&folder.0), "").out;
    assert_in_order(&out, &["Game 1 ", "0/3 positions", "\x1b[2K", "Game 1: Ada"]);
}
