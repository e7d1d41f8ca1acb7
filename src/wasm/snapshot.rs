//! A game or a match as plain data, so that the page never has to take a position apart.

use js_sys::Array;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::typed;
use crate::{Action, Ending, Error, Foul, Game, Mark, Match, Move, Outcome, Seat, Stage, Variant};

/// All that there is to read of a game, and of the match that it is part of.
///
/// It names each player by a mark. Until Swap2 has ended, the one who opens has the mark that starts.
#[derive(serde::Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Snapshot {
    /// The match as one line. Without an opening, a clock or an early end, that is the position.
    text: String,
    position: String,
    /// The position before the first move.
    start: String,
    /// The rules alone, such as `3x3x3`.
    board: String,
    rows: usize,
    columns: usize,
    to_win: usize,
    rule: Variant,
    /// Whether a longer line fails to win for both sides.
    exact: bool,
    /// False under an unknown rule. The game then never ends, and the engine says nothing about it.
    is_judged: bool,
    first: Mark,
    black: Mark,
    /// The mark of the next stone.
    turn: Mark,
    cells: Vec<Option<Mark>>,
    /// For each cell, whether the next stone may go there now.
    legal: Vec<bool>,
    /// The empty cells that are forbidden to the side to move.
    forbidden: Vec<Foul>,
    /// The number of empty cells, or 0 after the end.
    turns_left: usize,
    /// Each cell's name, in reading order.
    names: Vec<String>,
    column_names: Vec<String>,
    row_names: Vec<String>,
    /// Every move and pass since the set-up.
    moves: Vec<Move>,
    /// The winning cells, if any.
    line: Vec<usize>,
    /// The cells of every line that is too long to win.
    overlines: Vec<usize>,
    /// The cells of every five that is shut at both ends.
    shut_fives: Vec<usize>,
    /// The forbidden move that ended a recorded game.
    foul: Option<Foul>,
    results: ByMark<Outcome>,
    seats: ByMark<Seat>,
    /// How the match opens, and how far that has come, such as `none` or `3b`.
    opening: String,
    stage: Stage,
    /// The player who acts next. Outside Swap2, that is the side to move.
    actor: Mark,
    /// What the players have done so far. An undo takes back one.
    actions: Vec<Action>,
    /// The player of each action.
    actors: Vec<Mark>,
    clock: Option<ClockFace>,
    draw_offer: Option<Mark>,
    ending: Option<Ending>,
}

#[derive(serde::Serialize, Tsify)]
#[serde(rename_all = "UPPERCASE")]
struct ByMark<T> {
    x: T,
    o: T,
}

#[derive(serde::Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ClockFace {
    /// Such as `5+3`.
    control: String,
    initial_ms: u32,
    increment_ms: u32,
    left_ms: ByMark<u32>,
    is_running: bool,
}

impl<T> ByMark<T> {
    fn of(contest: &Match, value: impl Fn(Seat) -> T) -> Self {
        Self { x: value(contest.seat_of(Mark::X)), o: value(contest.seat_of(Mark::O)) }
    }
}

impl ClockFace {
    fn of(contest: &Match) -> Option<Self> {
        let clock = contest.clock()?;
        let ms = |time: std::time::Duration| time.as_millis().try_into().unwrap_or(u32::MAX);
        Some(Self {
            control: clock.control().to_string(),
            initial_ms: ms(clock.control().initial()),
            increment_ms: ms(clock.control().increment()),
            left_ms: ByMark::of(contest, |seat| ms(clock.left(seat))),
            is_running: contest.is_clock_running(),
        })
    }
}

impl Snapshot {
    fn of(contest: &Match) -> Self {
        let (game, stage) = (contest.game(), contest.stage());
        let rules = game.rules();
        let names: Vec<_> = (0..rules.cells()).map(|cell| rules.name(cell)).collect();
        // A cell's name is its column's letter and then its row's number.
        let top_row = names.iter().take(rules.columns());
        let left_column = names.iter().step_by(rules.columns());
        let takes_stone = matches!(stage, Stage::PlaceThree | Stage::PlaceTwo | Stage::Play);
        let mark_of = |seat| if contest.seat_of(Mark::X) == seat { Mark::X } else { Mark::O };
        let (actors, actions) =
            contest.actions().into_iter().map(|(seat, action)| (mark_of(seat), action)).unzip();
        Self {
            text: contest.to_string(),
            position: game.position(),
            start: game.rewound(0).position(),
            board: rules.to_string(),
            rows: rules.rows(),
            columns: rules.columns(),
            to_win: rules.to_win(),
            rule: rules.variant(),
            exact: rules.is_exact(),
            is_judged: rules.require_known().is_ok(),
            first: game.first(),
            black: game.black(),
            turn: game.turn(),
            cells: game.cells().to_vec(),
            legal: (0..rules.cells()).map(|cell| takes_stone && game.is_legal(cell)).collect(),
            forbidden: (0..rules.cells())
                .filter(|_| takes_stone)
                .filter_map(|cell| game.foul_at(cell))
                .collect(),
            turns_left: if stage == Stage::Over { 0 } else { game.turns_left() },
            column_names: top_row.map(|name| name[..1].to_owned()).collect(),
            row_names: left_column.map(|name| name[1..].to_owned()).collect(),
            names,
            moves: game.history().to_vec(),
            line: game.winning_line(),
            overlines: game.overlines(),
            shut_fives: game.shut_fives(),
            foul: game.foul(),
            results: ByMark::of(contest, |seat| contest.result(seat)),
            seats: ByMark::of(contest, |seat| seat),
            opening: contest.opening().to_string(),
            stage,
            actor: mark_of(contest.turn()),
            actions,
            actors,
            clock: ClockFace::of(contest),
            draw_offer: contest.draw_offer().map(mark_of),
            ending: contest.ending(),
        }
    }
}

/// A game or a match as plain data, which needs no freeing.
#[wasm_bindgen]
pub fn snapshot(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe | Match")] game: JsValue,
) -> Result<Ts<Snapshot>, Error> {
    let game = Input("game", game);
    Ok(typed(&Snapshot::of(&game.contest().or_else(|_| game.game().map(Match::from))?)))
}

/// The game after these moves from a position. As in a position's text, a forced pass before a stone may be left
/// out, and the last move may be a foul.
#[wasm_bindgen(js_name = snapshotAfter)]
pub fn snapshot_after(
    #[wasm_bindgen(unchecked_param_type = "string")] position: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Move[]")] moves: Array,
) -> Result<Ts<Snapshot>, Error> {
    let mut game: Game = Input("position", position).parsed()?;
    for played in moves.iter() {
        let played = Input("move", played).move_on(game.rules())?;
        if played != Move::Pass {
            game.pass_if_forced();
        }
        game.make_recorded(played)?;
    }
    Ok(typed(&Snapshot::of(&game.into())))
}
