use tic_tac_toe::{Notice, RecordFormat, record_losses, write_record};

use super::{notices, only, outcomes, read, saved};
use crate::support::game;

#[test]
fn the_width_comes_first_and_row_1_is_at_the_top() {
    let record = only("Piskvorky 20x10, 7:7, 0\n20,1,5\n1,10,0\nr2d2\n7up.exe\n0\n");
    assert_eq!(record.game(), game("10x20x5:t10,a1"));
    assert_eq!([record.x(), record.o()], ["r2d2", "7up.exe"]);
}

#[test]
fn a_rule_at_the_end_of_a_psq_lets_play_go_on_past_an_overline() {
    let moves = [1, 2, 3, 5, 6, 4].map(|x| format!("{x},1,0\n{},9,0\n", 2 * x)).concat();
    let freestyle = format!("Piskvorky 15x15, 7:7, 0\n{moves}-1\n");
    assert_eq!(outcomes(&freestyle), [r#"game 1, move 12: "8,9,0" comes after the end of the game"#]);
    assert_eq!(only(&format!("{freestyle}0,Standard")).game().overlines().len(), 6);
}

#[test]
fn times_names_and_the_rule_survive_a_trip_through_sgf() {
    let psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\nada.zip\nben.zip\n-1\n2,Renju";
    let record = only(psq);
    assert_eq!(saved(&record), "RU[Renju]PB[ada.zip]PW[ben.zip]WN[2];B[hh];W[ig]MS[120]");
    let from_sgf = only(&write_record(&record, RecordFormat::Sgf).unwrap());
    assert_eq!(write_record(&from_sgf, RecordFormat::Psq).unwrap(), psq);
    assert_eq!(record_losses(&from_sgf, RecordFormat::Psq), []);
}

#[test]
fn the_board_and_not_the_last_line_says_which_colour_won() {
    let moves = [1, 2, 3, 4].map(|x| format!("{x},1,0\n{x},9,0\n")).concat();
    let record = only(&format!("Piskvorky 15x15, 7:7, 0\n{moves}5,1,0\n-1\n2,Standard1"));
    assert_eq!(record.info("RE"), "B+");
}

#[test]
fn a_cut_inside_the_last_move_is_reported_and_invents_no_move() {
    let start = "Piskvorky 15x15, 7:7, 0\n8,8,0\n";
    for (last, moves) in [("1", ""), ("15", ""), ("15,", ""), ("15,1", ""), ("15,1\n", ""), ("15,12,", ",o4")]
    {
        for next_game in ["", "Piskvorky 9x9, 7:7, 0\n1,1,0\n"] {
            let text = format!("{start}{last}{next_game}");
            let records = Vec::from_iter(read(&text).into_iter().map(Result::unwrap));
            assert_eq!(records.len(), 1 + usize::from(!next_game.is_empty()), "{text}");
            assert_eq!(records[0].game(), game(&format!("15x15x5:h8{moves}")), "{text}");
            assert_eq!(notices(&records[0]), [Notice::CutShort], "{text}");
        }
    }
    for whole in ["Piskvorky 15x15\n8,8\n15,1", "Piskvorky 15x15\n8,8,0\n15,1,0\n0"] {
        let record = only(whole);
        assert_eq!((record.game(), notices(&record)), (game("15x15x5:h8,o15"), vec![]));
    }
}
