//! What the coach says of a move or a result, in a report, a table or an SGF comment alike.

use tic_tac_toe::{
    Explanation, ForbiddenBlock, GameSummary, Mistake, MistakeKind, MistakeTheme, PlayerResult, Reason,
    RemarkKind, Review, Rules, Value, WinReason,
};

use crate::{line, texts};

/// How much of an unproven line is shown. The further it goes, the less it can be trusted.
const UNPROVEN_PLIES: usize = 8;

pub const PRAISE: [(RemarkKind, &str); 5] = [
    (RemarkKind::FoundWin, "found the win"),
    (RemarkKind::Fork, "made a fork"),
    (RemarkKind::BlockIsForbidden, "made a four that Black may not block"),
    (RemarkKind::OnlyDefence, "found the only defence"),
    (RemarkKind::Block, "stopped a threat"),
];

/// What a player did who made that kind of mistake.
fn kind(kind: MistakeKind) -> &'static str {
    match kind {
        MistakeKind::Foul => "made a forbidden move",
        MistakeKind::MissedWin => "missed a win",
        MistakeKind::MissedBlock => "missed a block",
        MistakeKind::AllowedFork => "allowed a fork",
        _ => "allowed a win",
    }
}

/// The same for a summary's finer kinds.
pub fn theme(theme: MistakeTheme) -> &'static str {
    match theme {
        MistakeTheme::Foul => kind(MistakeKind::Foul),
        MistakeTheme::MissedWin => kind(MistakeKind::MissedWin),
        MistakeTheme::MissedBlock => kind(MistakeKind::MissedBlock),
        MistakeTheme::AllowedFork => kind(MistakeKind::AllowedFork),
        MistakeTheme::LosingBlock => "chose a losing block",
        MistakeTheme::LosingAttack => "chose a losing attack",
        _ => kind(MistakeKind::AllowedWin),
    }
}

/// What follows the name of a move that was a mistake: `allowed a fork. This decided the game.`
pub fn fault(mistake: &Mistake, review: &Review) -> String {
    let (did, length) = (kind(mistake.kind), line::length(mistake.plies.unwrap_or_default(), mistake.exact));
    let fault = match mistake.kind {
        _ if let Some(foul) = mistake.foul => format!("is forbidden: it makes {foul}"),
        MistakeKind::MissedWin if mistake.after == Value::Lose => format!("{did} {length}, and loses"),
        MistakeKind::MissedBlock | MistakeKind::AllowedFork => did.into(),
        _ => format!("{did} {length}"),
    };
    let decided = if review.deciding == Some(mistake.index) { " This decided the game." } else { "" };
    format!("{fault}.{decided}")
}

/// What follows `Better` if that is not proven.
pub fn caveat(mistake: &Mistake) -> &'static str {
    if mistake.before == Value::Unknown { ", as far as the search saw" } else { "" }
}

/// The better move, and how far it can be trusted: `Better: a1. It holds the draw.`
pub fn advice(mistake: &Mistake, review: &Review, rules: Rules) -> String {
    let mut advice = format!("Better{}: {}.", caveat(mistake), rules.name(mistake.better));
    if mistake.reason != Reason::BestGuess {
        advice.extend([" ", texts::reason(mistake.reason)]);
    }
    if review.looks_lost(mistake.index) {
        advice += " It looks lost too, so the game may have turned earlier.";
    }
    advice
}

/// As much of the better line as is worth showing.
pub fn better_line(mistake: &Mistake) -> &[usize] {
    let line = &mistake.better_line;
    if mistake.before == Value::Unknown { &line[..line.len().min(UNPROVEN_PLIES)] } else { line }
}

/// The forbidden block that ends the better line, and the one that ends the refutation. It belongs to the win that
/// was missed, or else to the one that was allowed.
pub fn forbidden_blocks(mistake: &Mistake) -> (Option<ForbiddenBlock>, Option<ForbiddenBlock>) {
    if mistake.before == Value::Win {
        (mistake.forbidden_block, None)
    } else {
        (None, mistake.forbidden_block)
    }
}

/// What follows the name of a move that passed over `win`.
pub fn gentle_note(kind: RemarkKind, win: &Explanation) -> String {
    let note = if kind == RemarkKind::SlowWin { "still wins, but" } else { "is not proven to win, and" };
    format!("{note} there was a win {}.", line::length(win.plies.unwrap_or_default(), win.exact))
}

/// How a game ended for the player, such as `lost on time`.
pub fn result(summary: &GameSummary) -> String {
    let how = match summary.reason {
        Some(WinReason::Time) => " on time",
        Some(WinReason::Forfeit) => " by forfeit",
        _ => "",
    };
    match summary.result {
        PlayerResult::Win => format!("won{how}"),
        PlayerResult::Loss => format!("lost{how}"),
        PlayerResult::Draw => "drawn".into(),
        PlayerResult::Unfinished => "unfinished".into(),
    }
}
