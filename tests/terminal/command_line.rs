use crate::program::{output, run};

#[test]
fn case_makes_no_difference_to_a_name_or_to_a_value_that_is_a_word() {
    for arguments in [
        "help",
        "help play",
        "-h",
        "--version",
        "dice --help",
        "--level=best --as=o --first=alternate --seed=1",
        "play --two-players --first dice --seed 1 --board 4x4x3",
        "console --first o",
        "analyse --cells -- 1x1o:a1",
    ] {
        assert_eq!(output(&arguments.to_uppercase(), ""), output(arguments, ""));
    }
}

#[test]
fn white_space_and_a_byte_order_mark_around_any_word_make_no_difference() {
    for arguments in [
        "play --board 4x4 --level easy --as o --first dice --seed 1",
        "console --board=2x2 --first=o",
        "dice --dice 3 --rolls 4 --seed 5",
        "analyse --time 0 1x1:a1",
        "gomocup --level easy",
    ] {
        let untidy = format!("\t{}\r", arguments.replace(' ', "\r \u{feff}"));
        assert_eq!(output(&untidy, ""), output(arguments, ""));
    }
}

#[test]
fn a_value_reaches_its_parser_in_its_own_case() {
    for arguments in ["--LEVEL My-Game.SGF", "--LEVEL=My-Game.SGF", "DICE --SEED My-Game.SGF"] {
        let errors = run(arguments, "").errors;
        assert!(errors.contains("invalid value 'My-Game.SGF'"), "{arguments}: {errors}");
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_refused_alone() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    use crate::program::{command, run_command};

    let positions = [&b"K\xe4sin"[..], b"1x1:a1"].map(OsStr::from_bytes);
    let run = run_command(command("analyse").args(positions), "");
    assert_eq!((run.status, run.out.as_str()), (1, "1x1x1:a1  game over, X has won\n"));
    assert!(run.errors.starts_with("error: argument 1: "), "{}", run.errors);
}
