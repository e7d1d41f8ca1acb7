//! PlayOK: tags as in PGN, then numbered move text.
//!
//! The tags `Black` and `White` and the result name seats, not colours. After a swap in the opening, the player
//! in the second seat has the black stones.

use super::detection::{format_at, is_quote, opens_tag, skip_lines};
use super::draft::Draft;
use super::error::{RecordError, RecordFault};
use super::move_text::{self, Line, Paragraph, Token, Tokens};
use super::notice::Notice;
use super::options::ReadOptions;
use super::record::Record;
use super::result::GameResult;
use super::rule::{self, Stated};
use super::text::{before, push_line, split_digits, split_run};
use super::{info, times};
use crate::contest::{Choice, Seat};
use crate::game::{Mark, Rules, Variant, number};

/// The first number of `GameType` for exactly five. The second number is the board's side.
const EXACTLY_FIVE: &str = "61";

/// What PGN writes for a value that is unknown or does not apply.
const BLANKS: [&str; 5] = ["", "?", "-", "*", "????.??.??"];

struct Tag<'a> {
    name: &'a str,
    value: &'a str,
    is_closed: bool,
}

/// The game at the start of `text`.
pub(super) fn first_game(text: &str) -> &str {
    let (mut rest, mut first_name) = (text, None);
    while let Some((tag, after_tag)) = split_tag(rest) {
        // A game with no moves ends where the next one's tags begin.
        if first_name == Some(tag.name) {
            return before(text, rest);
        }
        (rest, first_name) = (after_tag, first_name.or(Some(tag.name)));
    }
    let moves = skip_lines(rest, |line| Line::first_of(line).is_blank);
    if format_at(moves).is_some() {
        return before(text, moves);
    }
    before(text, &moves[Paragraph::first_of(moves).text.len()..])
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Record, RecordError> {
    let (mut tags, mut moves) = (Vec::new(), text);
    while let Some((tag, rest)) = split_tag(moves) {
        tags.push(tag);
        moves = rest;
    }
    let is_cut = moves.is_empty() && tags.pop_if(|last| !last.is_closed).is_some();
    tags.retain(|tag| !BLANKS.contains(&tag.value));
    let value_of = |name| tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name)).map(|tag| tag.value);

    let stated = value_of("GameType").map(board_and_rule).transpose()?.unwrap_or_default();
    let mut draft = Draft::new(stated.settle(options)?);
    let result_after_moves = move_text::play(&mut draft, moves)?;
    let swap = Swap::find(moves);
    let is_swapped = swap.is_some_and(|swap| swap.choice.black() == Seat::Second);

    let mut remarks = String::new();
    for Tag { name, value, .. } in &tags {
        match (name.to_ascii_lowercase().as_str(), property_for(name, value, is_swapped)) {
            ("gametype" | "result", _) => {}
            ("timecontrol", _) if let Some((initial, increment)) = clock(value) => {
                draft.set_info(times::INITIAL, initial);
                draft.set_info(times::OVERTIME, &increment.map(times::overtime).unwrap_or_default());
            }
            (_, Some((property, value))) => draft.set_info(property, &value),
            (_, None) => push_line(&mut remarks, &format!("{name}: {value}")),
        }
    }
    match swap {
        Some(Swap { choice, stones }) if stones == choice.stones() => {
            draft.set_info(info::OPENING, &choice.to_string());
        }
        Some(other) => push_line(&mut remarks, &other.describe()),
        None => {}
    }
    draft.set_info("GC", &remarks);
    if let Some(result) = value_of("Result").map(GameResult::from_sgf).or(result_after_moves) {
        draft.set_info(info::RESULT, &by_colour(result, is_swapped).text);
    }
    if is_cut {
        draft.notify(Notice::CutShort);
    }
    Ok(draft.finish())
}

/// The tag at the start of `text`, and what follows it. A tag that is left open ends with its line.
fn split_tag(text: &str) -> Option<(Tag<'_>, &str)> {
    if !opens_tag(text) {
        return None;
    }
    let (name, quoted) = split_run(text.strip_prefix('[')?, |character| !is_quote(character));
    let inside = quoted.strip_prefix(is_quote)?;
    let ends_value =
        |&(at, sign): &(usize, &str)| sign == "\n" || inside[at + sign.len()..].trim_start().starts_with(']');
    let end = inside.match_indices(|it| it == '\n' || is_quote(it)).find(ends_value);
    let (value, rest) = inside.split_at(end.map_or(inside.len(), |(at, _)| at));
    let tag = Tag { name: name.trim(), value: value.trim(), is_closed: rest.starts_with(is_quote) };
    Some((tag, rest.trim_start_matches(|it: char| is_quote(it) || it == ']' || it.is_whitespace())))
}

/// From a `GameType` such as `61,15`.
fn board_and_rule(game_type: &str) -> Result<Stated<'_>, RecordError> {
    let (kind, rest) = split_digits(game_type);
    let (side, _) = split_digits(rest.trim_start_matches(|character: char| !character.is_ascii_digit()));
    let board = number(side).and_then(|side| Rules::new(side, side, Rules::GOMOKU.to_win()).ok());
    let rule = if kind == EXACTLY_FIVE { rule::name_of(Variant::Exact) } else { game_type };
    Ok(Stated { board: Some(board.ok_or_else(|| RecordFault::Board.at(game_type))?), rule, title: "" })
}

/// The SGF property and value that say the same as a tag, if SGF has one.
fn property_for(tag: &str, value: &str, is_swapped: bool) -> Option<(&'static str, String)> {
    let of_colour = |first_seat, second_seat| if is_swapped { second_seat } else { first_seat };
    let property = match tag.to_ascii_lowercase().as_str() {
        "date" => return Some((info::DATE, iso_date(value).unwrap_or_else(|| value.to_owned()))),
        "black" => of_colour(info::X_PLAYER, info::O_PLAYER),
        "white" => of_colour(info::O_PLAYER, info::X_PLAYER),
        "blackelo" => of_colour("BR", "WR"),
        "whiteelo" => of_colour("WR", "BR"),
        "event" => "EV",
        "site" => "PC",
        "round" => "RO",
        "annotator" => "AN",
        _ => return None,
    };
    Some((property, value.to_owned()))
}

/// The seconds for the game, and any for each move, from `300` or `300+2`.
fn clock(text: &str) -> Option<(&str, Option<&str>)> {
    let (initial, increment) = text.split_once('+').map_or((text, None), |(first, rest)| (first, Some(rest)));
    number(initial).and(increment.map_or(Some(0), number)).map(|_| (initial, increment))
}

/// `2021-03-05` from PGN's `2021.03.05`, and `2021-03` from `2021.03.??`.
fn iso_date(date: &str) -> Option<String> {
    let parts: Option<Vec<_>> =
        date.split(['.', '/', '-']).take_while(|&part| part != "??").map(number).collect();
    match parts?[..] {
        [year @ 1000..=9999] => Some(year.to_string()),
        [year @ 1000..=9999, month @ 1..=12] => Some(format!("{year}-{month:02}")),
        [year @ 1000..=9999, month @ 1..=12, day @ 1..=31] => Some(format!("{year}-{month:02}-{day:02}")),
        _ => None,
    }
}

/// A result in SGF's form, with the winner's colour in place of the winner's seat.
fn by_colour(result: GameResult, is_swapped: bool) -> GameResult {
    match result.winner {
        Some(seat) => GameResult::win(if is_swapped { seat.other() } else { seat }, result.reason),
        None if result.is_draw => GameResult::draw(),
        None => result,
    }
}

/// The choice of colour that ends a swap opening, which need not be Swap2.
#[derive(Clone, Copy)]
struct Swap {
    choice: Choice,
    stones: usize,
}

impl Swap {
    /// The first seat's entry follows each move number, and the second seat's follows that.
    fn find(moves: &str) -> Option<Self> {
        let (mut chooser, mut stones) = (Seat::Second, 0);
        for token in Tokens::new(moves) {
            match token {
                Token::Swap(colour) => {
                    return Some(Self { choice: Choice { chooser, takes_black: colour == Mark::X }, stones });
                }
                Token::Number(_) => chooser = Seat::First,
                Token::Cell(_) => (chooser, stones) = (Seat::Second, stones + 1),
                _ => {}
            }
        }
        None
    }

    fn describe(self) -> String {
        let player = if self.choice.chooser == Seat::First { "first" } else { "second" };
        let colour = if self.choice.takes_black { "black" } else { "white" };
        format!("Swap: the {player} player chose {colour} after move {}", self.stones)
    }
}
