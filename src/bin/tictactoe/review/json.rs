//! A review for scripts, with cells by name.

use serde::Serialize;
use tic_tac_toe::{
    Game, GameResult, Mistake, MistakeKind, Reason, Record, Remark, RemarkKind, Review, Value,
};

#[derive(Serialize)]
pub struct NamedReview<'a> {
    #[serde(flatten)]
    source: Option<Source>,
    position: String,
    values: &'a [Value],
    mistakes: Vec<NamedMistake>,
    deciding: Option<usize>,
    remarks: Vec<NamedRemark>,
}

/// Which game of a file it is.
#[derive(Serialize)]
struct Source {
    game: usize,
    x: String,
    o: String,
    date: String,
    result: Option<GameResult>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NamedMistake {
    index: usize,
    played: String,
    before: Value,
    after: Value,
    kind: MistakeKind,
    plies: Option<usize>,
    exact: bool,
    refutation: Vec<String>,
    better: String,
    reason: Reason,
    better_line: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NamedRemark {
    index: usize,
    played: String,
    kind: RemarkKind,
    /// Praise has none.
    better_line: Option<Vec<String>>,
}

impl<'a> NamedReview<'a> {
    pub fn new(game: &Game, review: &'a Review) -> Self {
        let name = |cell| game.rules().name(cell);
        let played = |index: usize| game.rules().move_name(game.history()[index]);
        let names = |line: &[usize]| line.iter().copied().map(name).collect();
        let named_mistake = |mistake: &Mistake| {
            let &Mistake { index, before, after, better, kind, plies, exact, reason, .. } = mistake;
            NamedMistake {
                index,
                played: played(index),
                before,
                after,
                kind,
                plies,
                exact,
                refutation: names(&mistake.refutation),
                better: name(better),
                reason,
                better_line: names(&mistake.better_line),
            }
        };
        let named_remark = |&Remark { index, kind, praise, .. }| {
            let better = review.explanations[index].as_ref().filter(|_| !praise);
            let better_line = better.map(|better| names(&better.variation));
            NamedRemark { index, played: played(index), kind, better_line }
        };
        Self {
            source: None,
            position: game.position(),
            values: &review.values,
            mistakes: review.mistakes.iter().map(named_mistake).collect(),
            deciding: review.deciding,
            remarks: review.remarks.iter().map(named_remark).collect(),
        }
    }

    pub fn of(self, record: &Record) -> Self {
        let (x, o, date, result) = (record.x(), record.o(), record.date(), record.result());
        Self { source: Some(Source { game: record.number, x, o, date, result }), ..self }
    }
}
