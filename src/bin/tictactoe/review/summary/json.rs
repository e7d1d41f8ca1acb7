//! A summary for scripts, with cells by name.

use serde::Serialize;
use tic_tac_toe::{
    Certainty, DecidingMove, GameSummary, MistakeCount, MistakeTheme, PlayerResult, SummaryTotals, Value,
    WinReason,
};

use super::{Row, Summary};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NamedSummary<'a> {
    player: Option<&'a str>,
    left_out: usize,
    totals: SummaryTotals,
    games: Vec<NamedRow<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NamedRow<'a> {
    file: Option<&'a str>,
    game: usize,
    name: &'a str,
    opponent: &'a str,
    is_black: bool,
    result: PlayerResult,
    reason: Option<WinReason>,
    last_value: Value,
    deciding: Option<NamedMove>,
    mistakes: &'a [MistakeCount],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NamedMove {
    index: usize,
    played: Option<String>,
    is_own: bool,
    kind: Option<MistakeTheme>,
    better: Option<String>,
    certainty: Certainty,
}

impl<'a> NamedSummary<'a> {
    pub fn new(summary: &'a Summary, left_out: usize) -> Self {
        let games = summary.rows.iter().map(NamedRow::new).collect();
        Self { player: summary.player, left_out, totals: summary.totals(), games }
    }
}

impl<'a> NamedRow<'a> {
    fn new(Row { file, number, rules, own, opponent }: &'a Row) -> Self {
        let GameSummary { is_black, result, reason, last_value, deciding, .. } = own.summary;
        let name = |cell| rules.name(cell);
        let named = |DecidingMove { index, played, is_own, kind, better, certainty, .. }| NamedMove {
            index,
            played: played.map(name),
            is_own,
            kind,
            better: better.map(name),
            certainty,
        };
        Self {
            file: file.as_deref(),
            game: *number,
            name: &own.name,
            opponent: &opponent.name,
            is_black,
            result,
            reason,
            last_value,
            deciding: deciding.map(named),
            mistakes: &own.summary.mistakes,
        }
    }
}
