//! Reads one psq game.

use super::WINNER_NUMBER;
use super::line::Line;
use super::writing::winner_number;
use crate::game::{Move, Rules, number};
use crate::records::detection::{lines, skip_lines, split_line};
use crate::records::draft::Draft;
use crate::records::error::{RecordError, RecordFault};
use crate::records::notice::Notice;
use crate::records::options::ReadOptions;
use crate::records::orientation::cell_from_top;
use crate::records::record::Record;
use crate::records::result::GameResult;
use crate::records::rule::{self, Stated};
use crate::records::text::{before, split_digits};
use crate::records::{info, move_text, times};

/// The game at the start of `text`. Move text ends it only after the code, since `r2d2` may be a name.
pub(in crate::records) fn first_game(text: &str) -> &str {
    let mut is_past_names = false;
    let rest = skip_lines(split_line(text).1, |line| {
        is_past_names |= matches!(Line::of(line.trim()), Line::Code | Line::Ending { .. });
        !(is_past_names && move_text::Line::first_of(line).is_move_text())
    });
    before(text, rest)
}

pub(in crate::records) fn read(text: &str, options: &ReadOptions) -> Result<Record, RecordError> {
    let (header, body) = split_line(text);
    let board = board(header).ok_or_else(|| RecordFault::Board.at(header))?;
    let (body, is_cut) = without_cut_line(body);
    // The rule comes last, but decides which moves are legal.
    let ending = lines(body).find_map(|line| match Line::of(line) {
        Line::Ending { winner, rule } => Some((winner, rule)),
        _ => None,
    });
    let rule = ending.map_or("", |(_, name)| rule::name_from_psq(name));
    let mut draft = Draft::new(Stated { board: Some(board), rule, title: "" }.settle(options)?);
    read_body(&mut draft, body)?;
    if let Some((winner, _)) = ending {
        if let Some(result) = GameResult::on_board(draft.game()) {
            draft.set_info(info::RESULT, &result.text);
        }
        if winner != winner_number(draft.game()) {
            draft.set_info(WINNER_NUMBER, &winner.to_string());
        }
    }
    if is_cut {
        draft.notify(Notice::CutShort);
    }
    Ok(draft.finish())
}

fn read_body(draft: &mut Draft, body: &str) -> Result<(), RecordError> {
    let mut players = [info::X_PLAYER, info::O_PLAYER].into_iter();
    // The first line that is not a move. If a move follows it, it was a damaged move.
    let mut after_moves = None;
    for line in lines(body) {
        match (Line::of(line), after_moves) {
            (Line::Move { x, y, milliseconds }, None) => {
                let cell = cell_from_top(draft.game().rules(), y.wrapping_sub(1), x.wrapping_sub(1));
                draft.play(cell.map(Move::Place), line)?;
                if let Some(time) = milliseconds.filter(|&time| !matches!(time, "" | "0")) {
                    draft.annotate(times::SPENT, time);
                }
                continue;
            }
            (Line::Move { .. }, Some(stray)) => return Err(draft.refuse(RecordFault::Move, stray)),
            (Line::Broken, _) => return Err(draft.refuse(RecordFault::Move, line)),
            (Line::Name, _) if let Some(player) = players.next() => draft.set_info(player, line),
            _ => {}
        }
        after_moves = after_moves.or(Some(line));
    }
    Ok(())
}

/// The body without its last line, if the file breaks off inside that move, and whether it does.
/// `15,1` may be what is left of `15,12,340`, so it is no move unless the earlier moves have no times either.
fn without_cut_line(body: &str) -> (&str, bool) {
    let (earlier, last) = body.trim_end().rsplit_once('\n').unwrap_or(("", body));
    let previous = lines(earlier).last().map(Line::of);
    let last = last.trim();
    let follows_timed_move = matches!(previous, None | Some(Line::Move { milliseconds: Some(_), .. }));
    let is_partial = match Line::of(last) {
        Line::Move { milliseconds, .. } => milliseconds.is_none(),
        Line::Broken => last.strip_suffix(',').and_then(number).is_some(),
        // A code ends its line, and is never larger than a player's number.
        Line::Code => number(last).is_some_and(|code| code > 2 || (code > 0 && !body.ends_with('\n'))),
        Line::Ending { .. } | Line::Name => false,
    };
    match follows_timed_move {
        true if is_partial => (earlier, true),
        true => (body, last.ends_with(',')),
        false => (body, false),
    }
}

/// From `Piskvorky 20x15, 7:7, 0`, which has the width first.
fn board(header: &str) -> Option<Rules> {
    let is_not_digit = |character: char| !character.is_ascii_digit();
    let (width, rest) = split_digits(header.trim_start_matches(is_not_digit));
    let (height, _) = split_digits(rest.trim_start_matches(is_not_digit));
    Rules::new(number(height)?, number(width)?, Rules::GOMOKU.to_win()).ok()
}
