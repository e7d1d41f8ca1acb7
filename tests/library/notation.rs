use tic_tac_toe::{Error, Game, PositionFault, Rules};

use crate::support::game;

#[test]
fn loose_positions_are_written_one_way() {
    for (typed, written) in [
        ("3x3", "3x3x3:"),
        ("4x9", "4x9x4:"),
        ("15×15 O : H8", "15x15x5o:h8"),
        ("15×15 E O : E8", "15x15x5eo:e8"),
        ("3x3 O / B2 a1 ; / c3 : PASS a2 pass,b 1", "3x3x3o/a1,b2/c3:pass,a2,pass,b1"),
        ("3x3/a1", "3x3x3/a1/:"),
        ("3x3//a1", "3x3x3//a1:"),
        ("3x3//:a1", "3x3x3:a1"),
        ("15x15 U O:h8", "15x15x5uo:h8"),
        ("3x3x3e", "3x3x3e:"),
        (" 3 X 3 x 3:B2; a1 c3,,", "3x3x3:b2,a1,c3"),
        ("\u{feff}26x26x26:z26\r\n", "26x26x26:z26"),
    ] {
        assert_eq!(game(typed).position(), written);
    }
}

#[test]
fn a_bad_position_names_its_fault() {
    for (typed, expected) in [
        ("", PositionFault::Board),
        ("three", PositionFault::Board),
        ("27x3", PositionFault::Size),
        ("99999999999999999999999x3", PositionFault::Size),
        ("3x3x4", PositionFault::ToWin),
        ("3x3x3q:a1", PositionFault::Variant),
        ("3x3x3r:a1", PositionFault::NeedsFive),
        ("15x15x6ec:", PositionFault::NeedsFive),
        ("15x15x5er:", PositionFault::MixedRules),
        ("15x15x5rc:", PositionFault::MixedRules),
        ("15x15x5r:f8,a1,g8,c1,h6,e1,h7,g1,h8,a2", PositionFault::AfterFoul),
        ("15x15x5oe:", PositionFault::Variant),
        ("15x15x5ee:", PositionFault::MixedRules),
        ("15x15x5 e8", PositionFault::Variant),
        ("3x3:é1", PositionFault::Move),
        ("3x3:d1", PositionFault::OffBoard),
        ("3x3:a0", PositionFault::OffBoard),
        ("3x3:a1,A1", PositionFault::Taken),
        ("3x3/a1/A1", PositionFault::Taken),
        ("3x3/a1/:a1", PositionFault::Taken),
        ("3x3/d1", PositionFault::OffBoard),
        ("3x3/pass", PositionFault::Move),
        ("3x3/a1/a2/a3", PositionFault::Move),
        ("3x3/a1,b1,c1/a2,b2,c2", PositionFault::BothWon),
        ("3x3/a1,b1,c1:pass", PositionFault::AfterEnd),
        (&format!("3x3:{}", "pass,".repeat(1_001)), PositionFault::TooManyPasses),
        ("1x2x1:a1,b1", PositionFault::AfterEnd),
        (&" ".repeat(16_385), PositionFault::TooLong),
    ] {
        let error = typed.parse::<Game>().unwrap_err();
        assert!(
            matches!(error, Error::InvalidPosition { fault, .. } if fault == expected),
            "{typed}: {error}"
        );
    }
}

#[test]
fn a_board_takes_the_rule_but_not_the_starter() {
    assert_eq!("15x15 E".parse(), Ok(Rules::new(15, 15, 5).unwrap().with_exact(true)));
    for typed in ["15x15x5eo", "15x15x5exact"] {
        assert!(typed.parse::<Rules>().unwrap_err().to_string().contains("15x15x5e for exactly five"));
    }
}
