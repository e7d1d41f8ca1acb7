//! Reads one game of a `.rif`.

use std::collections::BTreeMap;

use super::database::Tables;
use super::xml::Element;
use crate::game::{Mark, Rules, Variant};
use crate::records::draft::Draft;
use crate::records::error::RecordError;
use crate::records::options::ReadOptions;
use crate::records::record::Record;
use crate::records::result::GameResult;
use crate::records::rule::{self, Stated};
use crate::records::{info, move_text};

/// The attributes that SGF has no property for, and the words with which the game's remarks list them.
const REMARKS: [(&str, &str); 4] =
    [("swap", "Swap"), ("alt", "Alternatives"), ("btime", "Black's minutes"), ("wtime", "White's minutes")];

/// `black` and `white` are the players' colours after every swap.
pub(super) fn read(game: &Element, tables: &Tables, options: &ReadOptions) -> Result<Record, RecordError> {
    let tournament = tables.tournaments.get(&game.get("tournament"));
    let rule = tables.rules.get(&game.get("rule")).or_else(|| tables.rules.get(&tournament?.rule_id));
    let rule_name = match rule {
        Some(rule) if rule.variant == Variant::Unknown && rule::variant_named(&rule.name).is_some() => {
            &rule.name
        }
        _ => rule::name_of(rule.map_or(Variant::Renju, |rule| rule.variant)),
    };
    let mut draft =
        Draft::new(Stated { board: Some(Rules::GOMOKU), rule: rule_name, title: "" }.settle(options)?);

    let named = |table, attribute| name_in(table, &game.get(attribute));
    draft.set_info(info::X_PLAYER, named(&tables.players, "black"));
    draft.set_info(info::O_PLAYER, named(&tables.players, "white"));
    if let Some(tournament) = tournament {
        draft.set_info("EV", &tournament.name);
        draft.set_info("PC", name_in(&tables.cities, &tournament.city_id));
        draft.set_info(info::DATE, &tournament.date);
    }
    draft.set_info("RO", &game.get("round"));
    draft.set_info("ON", named(&tables.openings, "opening"));
    draft.set_info("GC", &remarks(game, rule.map_or("", |rule| &rule.name)));
    draft.comment(&game.get("info"));

    let result_after_moves = move_text::play(&mut draft, &game.get("move"))?;
    if let Some(result) = result(&game.get("bresult")).or(result_after_moves) {
        draft.set_info(info::RESULT, &result.text);
    }
    Ok(draft.finish())
}

fn name_in<'a>(table: &'a BTreeMap<String, String>, id: &str) -> &'a str {
    table.get(id).map_or("", String::as_str)
}

fn remarks(game: &Element, opening_rule: &str) -> String {
    let listed = REMARKS.map(|(attribute, label)| (label, game.get(attribute)));
    let all = [("Opening rule", opening_rule.to_owned())].into_iter().chain(listed);
    let lines = all.filter(|(_, text)| !text.is_empty()).map(|(label, text)| format!("{label}: {text}"));
    Vec::from_iter(lines).join("\n")
}

/// From Black's points. Anything else is kept as it is written.
fn result(points: &str) -> Option<GameResult> {
    let (whole, decimals) = points.split_once(['.', ',']).unwrap_or((points, ""));
    Some(match (whole, decimals.trim_end_matches('0')) {
        ("", "") => return None,
        ("1", "") => GameResult::win(Mark::X, None),
        ("0", "") => GameResult::win(Mark::O, None),
        ("0" | "", "5") | ("1/2" | "½", "") => GameResult::draw(),
        _ => GameResult::from_sgf(points),
    })
}
