//! A review for scripts, with cells by name.

use serde::Serialize;
use tic_tac_toe::{
    ChoiceReview, ForbiddenBlock, Foul, FoulKind, GameResult, Mark, Mistake, MistakeKind, Opening, Reason,
    Remark, RemarkKind, Seat, Value,
};

use super::reviewed::Reviewed;

/// The fields that only some games have are left out of the others.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NamedReview<'a> {
    #[serde(flatten)]
    source: Option<Source>,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<Mark>,
    /// A game from a file always has it, if only as `null`.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Option<GameResult>>,
    position: String,
    values: &'a [Value],
    mistakes: Vec<NamedMistake>,
    deciding: Option<usize>,
    remarks: Vec<NamedRemark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    swap2: Option<Swap2>,
    #[serde(skip_serializing_if = "Option::is_none")]
    choice: Option<ChoiceReview>,
    #[serde(skip_serializing_if = "Option::is_none")]
    foul: Option<NamedFoul>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ms_left: Vec<Option<u128>>,
}

/// Which game of a file it is.
#[derive(Serialize)]
struct Source {
    game: usize,
    x: String,
    o: String,
    date: String,
}

/// Who did what in Swap2.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Swap2 {
    placed_by: Vec<Seat>,
    black: Option<Seat>,
}

#[derive(Serialize)]
struct NamedFoul {
    cell: String,
    kind: FoulKind,
    lines: Vec<Vec<String>>,
}

#[derive(Serialize)]
struct NamedBlock {
    cell: String,
    kind: FoulKind,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    forbidden_block: Option<NamedBlock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    foul: Option<FoulKind>,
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
    pub fn new(Reviewed { contest, record, is_from_file, review, side }: Reviewed<'a>) -> Self {
        let (game, opening) = (contest.game(), contest.opening());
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
                forbidden_block: mistake
                    .forbidden_block
                    .map(|ForbiddenBlock { cell, kind, .. }| NamedBlock { cell: name(cell), kind }),
                foul: mistake.foul,
            }
        };
        let named_remark = |&Remark { index, kind, praise, .. }| {
            let better = review.explanations[index].as_ref().filter(|_| !praise);
            let better_line = better.map(|better| names(&better.variation));
            NamedRemark { index, played: played(index), kind, better_line }
        };
        let named_foul = |Foul { cell, kind, lines, .. }| NamedFoul {
            cell: name(cell),
            kind,
            lines: lines.iter().map(|line| names(line)).collect(),
        };
        let source = || Source { game: record.number, x: record.x(), o: record.o(), date: record.date() };
        let swap2 = || Swap2 {
            placed_by: (0..game.ply()).map_while(|index| opening.placer(index)).collect(),
            black: opening.choice().map(|choice| choice.black()),
        };
        Self {
            source: is_from_file.then(source),
            side,
            result: (is_from_file || contest.ending().is_some()).then(|| record.result()),
            position: game.position(),
            values: &review.values,
            mistakes: review.mistakes.iter().map(named_mistake).collect(),
            deciding: review.deciding,
            remarks: review.remarks.iter().map(named_remark).collect(),
            swap2: (opening != Opening::None).then(swap2),
            choice: review.choice,
            foul: game.foul().map(named_foul),
            clock: record.time_control().map(|control| control.to_string()),
            ms_left: record.times_left().iter().map(|time| time.map(|time| time.as_millis())).collect(),
        }
    }
}
