//! The totals that stand above a summary's table.

use tic_tac_toe::{DecidedBy, MistakeCount, ResultCounts, SummaryTotals};

use super::table::aligned;
use crate::line::counted;
use crate::review::words;

/// With no player, the totals are those of both sides of each game. The text ends with a line break.
pub fn text(player: Option<&str>, totals: &SummaryTotals) -> String {
    let mut lines = Vec::new();
    let mut add =
        |label: &str, text: Option<String>| lines.extend(text.map(|text| vec![format!("{label}:"), text]));
    let heading = match player {
        Some(player) => {
            add("As Black", Some(by_colour(totals.as_black)));
            add("As White", Some(by_colour(totals.as_white)));
            add("Wins decided", decided(totals.wins_decided, totals.all.wins));
            add("Losses decided", decided(totals.losses_decided, totals.all.losses));
            format!("{player}, {}", results(totals.all, ["won", "lost"]))
        }
        None => {
            add("Wins decided", decided(totals.wins_decided, totals.all.wins));
            results(totals.as_black, ["won by Black", "won by White"])
        }
    };
    add("Commonest mistake", Some(commonest(&totals.mistakes)));
    format!("{heading}\n{}\n", aligned(&lines))
}

fn by_colour(counts: ResultCounts) -> String {
    if counts.games == 0 { "no games".into() } else { outcomes(counts, ["won", "lost"]) }
}

fn results(counts: ResultCounts, words: [&str; 2]) -> String {
    format!("{}: {}", counted(counts.games, "game", "games"), outcomes(counts, words))
}

fn outcomes(
    ResultCounts { wins, losses, draws, unfinished, .. }: ResultCounts,
    [won, lost]: [&str; 2],
) -> String {
    let others = [(draws, "drawn"), (unfinished, "unfinished")].into_iter().filter(|&(count, _)| count > 0);
    let parts = [(wins, won), (losses, lost)].into_iter().chain(others);
    Vec::from_iter(parts.map(|(count, word)| format!("{count} {word}"))).join(", ")
}

/// `among` is the number of games with that result, whether or not they have a deciding move.
fn decided(decided: Option<DecidedBy>, among: usize) -> Option<String> {
    let DecidedBy { games, median, latest, .. } = decided?;
    let moves = match games {
        1 => format!("by move {latest}"),
        _ if median == latest => format!("all by move {latest}"),
        _ => format!("half by move {median}, all by move {latest}"),
    };
    Some(if games == among { moves } else { format!("{moves} (known for {games} of {among})") })
}

/// It names every kind that is as common as the first.
fn commonest(mistakes: &[MistakeCount]) -> String {
    let Some(first) = mistakes.first() else { return "none was found".into() };
    let tied = mistakes.iter().filter(|mistake| mistake.count == first.count);
    let kinds: Vec<_> = tied.map(|mistake| words::theme(mistake.kind)).collect();
    let (each, all) = (if kinds.len() > 1 { "each " } else { "" }, mistakes.iter().map(|it| it.count).sum());
    format!("{} ({each}{} of {})", kinds.join(", "), first.count, counted(all, "mistake", "mistakes"))
}
