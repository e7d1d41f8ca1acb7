//! Swap2 in the protocol: the stage that a number of stones stands for, and the two ways to write a turn.

use tic_tac_toe::{Action, Match, Opening, Stage, Variant};

use super::dialect::Dialect;
use super::field::Field;
use super::refusal::Refusal;

/// The match in which the engine has the next turn of Swap2.
pub fn contest(field: &Field, variant: Variant) -> Result<Match, Refusal> {
    let opening = match field.stones() {
        0 | 3 => Opening::Swap2,
        5 => Opening::PlacingTwo,
        _ => return Err(Refusal::Expected("no stones, three or five for Swap2")),
    };
    Ok(Match::new(field.game(variant)?, opening)?)
}

/// The cells of a turn's stones.
pub fn stones(turn: &[Action]) -> Vec<usize> {
    turn.iter()
        .filter_map(|action| if let Action::Place(cell) = *action { Some(cell) } else { None })
        .collect()
}

/// The reply to `SWAP2BOARD`. The number of stones says which choice it was.
pub fn gomocup_reply(contest: &Match, turn: &[Action], dialect: Dialect) -> String {
    match turn {
        [Action::TakeBlack] => "SWAP".into(),
        _ => dialect.write(contest.game().rules(), &stones(turn)),
    }
}

/// The reply to `YXSWAP2STEP`: a message for a choice of colour, or for each stone.
pub fn yixin_reply(contest: &Match, turn: &[Action], dialect: Dialect) -> Vec<String> {
    let choice = if contest.stage() == Stage::Choose { 2 } else { 1 };
    match turn {
        [Action::TakeBlack] => vec![format!("MESSAGE SWAP2 SWAP{choice} YES")],
        [Action::TakeWhite, ..] => vec![format!("MESSAGE SWAP2 SWAP{choice} NO")],
        _ => (contest.game().ply() + 1..)
            .zip(stones(turn).into_iter().map(|cell| dialect.point(contest.game().rules(), cell)))
            .map(|(number, [row, column])| format!("MESSAGE SWAP2 MOVE{number} {row} {column}"))
            .collect(),
    }
}
