use std::fs;
use std::path::Path;

use tic_tac_toe::{DiagramOptions, ReadOptions, diagram, read_records};

use crate::encodings::encodings;
use crate::program::{assert_in_order, command, output, run, run_command};

const TWO_GAMES: &str = "(;SZ[15]RU[Freestyle];B[hh];W[ig])\n(;SZ[15]RU[Freestyle];B[aa])\n";
const POSITIONS: &str = "15x15x5:h8,i9\n15x15x5:a15\n";

#[test]
fn prints_one_position_to_a_line() {
    assert_eq!(output("convert", TWO_GAMES), POSITIONS);
    assert_eq!(output("convert - --game 2", TWO_GAMES), "15x15x5:a15\n");
}

#[test]
fn what_it_writes_reads_back_as_the_same_games() {
    for (format, start) in [("sgf", "(;FF[4]"), ("PSQ", "Piskvorky 15x15"), ("moves", "h8i9\n")] {
        let written = output(&format!("convert --to {format}"), TWO_GAMES);
        assert!(written.starts_with(start), "{written}");
        assert_eq!(output("convert --board 15x15", written), POSITIONS);
    }
}

#[test]
fn notices_go_to_standard_error_and_a_general_one_only_once() {
    let run = run("convert", "h8\n#\ni9\n(;SZ[9]RU[Pente])");
    assert_eq!((run.status, run.out.as_str()), (0, "15x15x5:h8\n15x15x5:i9\n9x9x5u:\n"));
    assert_eq!(
        run.errors,
        "notice: standard input: no size is given, so 15x15 is assumed; --board chooses another\n\
         notice: standard input: no rule is given, so freestyle is assumed; --rule or --board chooses another\n\
         notice: standard input: the rule \"Pente\" is not supported, so the game is not judged; \
         --rule chooses one to judge by\n\
         notice: standard input: the output leaves out the rule; --to sgf keeps everything\n"
    );
}

#[test]
fn move_text_has_a_game_to_a_line_and_a_blank_one_only_where_two_could_join() {
    let games =
        ["h8,g7", "h8,i9,j10", "a1,a2,a3", "a1,b2", "c3"].map(|moves| format!("15x15x5:{moves}\n")).concat();
    let written = output("convert --to moves", &games);
    assert_eq!(written, "h8g7\n\nh8i9j10\n\na1a2a3\na1b2\nc3\n");
    assert_eq!(run("convert --board 15x15", written).out, games);
}

#[test]
fn move_text_that_loses_its_board_says_how_to_read_it_back() {
    let run = run("convert --to moves", "19x19x5e:s19");
    assert_in_order(&run.errors, &["notice: ", "--board 19x19x5e\n"]);
    assert_eq!(output("convert --board 19x19x5e", run.out), "19x19x5e:s19\n");
}

#[test]
fn a_game_that_cannot_be_read_or_written_fails_the_run_but_not_the_others() {
    for (first, error) in [
        ("9x9:a1,a1", "game 1, move 2: \"a1\" is already taken"),
        ("3x3:a1", "game 1: a game in that format must be five in a row, with X starting"),
    ] {
        let run = run("convert --to moves", format!("{first}\n15x15:h8"));
        assert_eq!((run.status, run.out.as_str()), (1, "h8\n"));
        assert_eq!(run.errors, format!("error: standard input: {error}\n"));
    }
}

#[test]
fn the_moves_are_the_same_in_any_encoding() {
    for text in [
        "(;SZ[9]PB[Väinö]C[Hyvä]\r\n;B[aa])",
        "[Black \"Väinö\"]\r\n1. a9",
        "Piskvorky 9x9, 7:7, 0\r\n1,1,0\r\nVäinö\r\n",
        "9x9: a9",
    ] {
        for (encoding, bytes) in encodings(text) {
            let run = run("convert --board 9x9", bytes);
            assert_eq!((run.status, run.out.as_str()), (0, "9x9x5:a9\n"), "{text} in {encoding}");
        }
    }
}

#[test]
fn a_name_in_another_encoding_gets_a_notice_until_the_encoding_is_named() {
    let latin1 = b"(;SZ[9]RU[0]PB[V\xe4in\xf6])";
    assert_in_order(&run("convert", latin1).errors, &["notice: ", "--encoding"]);
    assert_in_order(&output("convert --to sgf --encoding Latin1", latin1), &["PB[Väinö]"]);
    // A byte-order mark overrules the flag.
    let marked = encodings("(;SZ[9]RU[0]PB[Väinö])").into_iter().filter(|(name, _)| name.ends_with("mark"));
    for (_, bytes) in marked {
        assert_in_order(&output("convert --to sgf --encoding gbk", bytes), &["PB[Väinö]"]);
    }
}

#[test]
fn sgf_keeps_everything_and_another_format_says_what_it_leaves_out() {
    let study = "(;SZ[15]RU[Renju]RE[W+R]EV[Cup];B[hh](;W[hi])(;W[ii]C[side]))";
    let saved = run("convert --to sgf", study);
    assert_in_order(&saved.out, &["RU[Renju]RE[W+R]EV[Cup]", ";B[hh]", "(;W[hi])", "(;W[ii]C[side])"]);
    assert!(saved.status == 0 && !saved.errors.contains("leaves out"));
    assert_in_order(
        &run("convert --to psq", study).errors,
        &["leaves out side lines", "leaves out game information"],
    );
}

#[test]
fn the_board_or_the_rule_flag_gives_the_rule_of_a_record_that_has_none() {
    for record in ["(;SZ[15];B[hh])", "Piskvorky 15x15, 11:11, 0\n8,8,0\n"] {
        for flag in ["--board 15x15x5e", "--rule exact"] {
            assert_eq!(output(&format!("convert {flag}"), record), "15x15x5e:h8\n");
        }
    }
}

#[test]
fn sgf_is_decoded_by_its_charset() {
    let shift_jis = b"(;CA[Shift_JIS]SZ[15]RU[0];B[hh]C[\x89\xc2\x94\x5c];W[ig])";
    assert_in_order(&output("convert --to sgf", shift_jis), &["CA[UTF-8]", "C[可能];W[ig])"]);
}

#[test]
fn whatever_is_lost_to_a_cut_or_a_wrong_encoding_fails_the_run() {
    for (input, kept, cause) in [
        (&b"(;SZ[15]RU[0];B[hh]C[Hyv\xe4];W[ig])"[..], ";B[hh];W[ig])", "not valid UTF-8"),
        (b"Piskvorky 15x15, 11:11, 0\n8,8,0\n15,1", ";B[hh])", "cut short"),
        (b"(;SZ[15];B[hh](;W[ig])(;W[hh]))", ";B[hh];W[ig])", "side line"),
    ] {
        let run = run("convert --to sgf", input);
        assert!(
            run.status == 1 && run.out.contains(kept) && run.errors.contains(cause),
            "{}{}",
            run.out,
            run.errors
        );
    }
}

const FINAL: &str = "(;SZ[15]RU[0]PB[Ada]PW[<Ben>]EV[Cup]RE[W+R];B[hh];W[ig]LB[aa:Z];B[jj])";

/// The library's diagram of a node of [`FINAL`]'s main line.
fn final_at(node: usize, options: &DiagramOptions) -> String {
    let tree = read_records(FINAL, ReadOptions::default()).unwrap().next().unwrap().unwrap().tree;
    tree.diagram(tree.main_line()[node], options) + "\n"
}

#[test]
fn a_diagram_has_the_records_look_its_numbers_and_a_caption() {
    let usual = DiagramOptions::default().with_stones(true).with_numbers(true);
    let caption = "Ada (Black) – <Ben> (White)\nCup";
    let whole = usual.clone().with_caption(format!("{caption}, White won by resignation"));
    assert_eq!(output("convert --to SVG", FINAL), final_at(3, &whole));
    assert_eq!(output("convert --to svg --move 2", FINAL), final_at(2, &usual.with_caption(caption)));

    for position in ["15x15x5:h8", "3x3x3:a1", "15x15x5r:h8"] {
        let plain = diagram(&position.parse().unwrap(), &DiagramOptions::default().with_numbers(true));
        assert_eq!(output("convert --to svg", position), plain + "\n");
    }
}

#[test]
fn flags_choose_a_diagrams_look_numbers_and_caption() {
    let marks =
        DiagramOptions::default().with_row_one_on_top(false).with_numbers_from(2).with_caption("Why?");
    assert_eq!(
        output("convert --to svg --look marks --numbers-from 2 --caption Why?", FINAL),
        final_at(3, &marks)
    );
    let bare = DiagramOptions::default().with_stones(true).with_row_one_on_top(true);
    assert_eq!(
        output("convert --to svg --first-row top --no-numbers --caption= --move 0", FINAL),
        final_at(0, &bare)
    );

    let late = run("convert --to svg --move 4", FINAL);
    assert_eq!((late.status, late.out.as_str()), (1, ""));
    assert_in_order(&late.errors, &["game 1: it has 3 moves, so there is no move 4"]);
    let misplaced = run("convert --to sgf --look stones", FINAL);
    assert_eq!((misplaced.status, misplaced.errors.contains("need --to svg")), (2, true));
}

#[test]
fn of_several_games_the_first_is_printed_or_each_goes_to_a_file() {
    let each = [1, 2].map(|game| output(&format!("convert --to svg --game {game}"), TWO_GAMES));
    let first = run("convert --to svg", TWO_GAMES);
    assert_eq!((first.status, &first.out), (0, &each[0]));
    assert_in_order(&first.errors, &["notice: ", "--game", "--out-dir"]);

    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("diagrams");
    fs::remove_dir_all(&folder).ok();
    let saved = run_command(command("convert --to svg --out-dir").arg(&folder), TWO_GAMES);
    assert_eq!((saved.status, saved.out.as_str(), saved.errors.as_str()), (0, "", ""));
    assert_eq!(["game-1.svg", "game-2.svg"].map(|name| fs::read_to_string(folder.join(name)).unwrap()), each);
}
