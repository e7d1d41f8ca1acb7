//! Swap2 in a review's words: who placed which stones, who chose, and whether the choice was right.

use std::fmt::{self, Formatter};

use tic_tac_toe::{ChoiceReview, ChoiceVerdict, Mark, Seat};

use super::reviewed::Reviewed;
use crate::look::Look;
use crate::{texts, title};

/// One paragraph, or nothing if the game had no opening.
pub fn write(
    out: &mut Formatter,
    Reviewed { contest, record, review, .. }: Reviewed,
    look: Look,
) -> fmt::Result {
    let (game, opening) = (contest.game(), contest.opening());
    let name = |seat: Seat| {
        let mark = if contest.seat_of(Mark::X) == seat { Mark::X } else { Mark::O };
        let unnamed = if seat == Seat::First { "The first player" } else { "The second player" };
        title::player(record, mark).unwrap_or(unnamed.into())
    };
    let mut heading = Some("\nSwap2:\n");
    for seat in Seat::BOTH {
        let placed = (0..).zip(game.moves()).filter(|&(index, _)| opening.placer(index) == Some(seat));
        let stones: Vec<_> = placed.map(|(_, &cell)| cell).collect();
        if !stones.is_empty() {
            let stones = texts::cells(game.rules(), &stones);
            writeln!(out, "{}  {} placed {stones}.", heading.take().unwrap_or_default(), name(seat))?;
        }
    }
    let Some(choice) = review.choice else { return Ok(()) };
    let taken = look.name(if choice.takes_black { game.black() } else { game.black().other() });
    writeln!(out, "  {} chose {taken}. {}", name(choice.chooser), verdict(choice, &taken))
}

pub fn verdict(ChoiceReview { verdict, proven, estimate, .. }: ChoiceReview, taken: &str) -> String {
    let estimate = estimate.map(|estimate| format!(" (estimate {}% for {taken})", estimate.percent()));
    let estimate = estimate.unwrap_or_default();
    match (verdict, proven) {
        (ChoiceVerdict::Right, true) => format!("That was right: {taken} wins by force."),
        (ChoiceVerdict::Wrong, true) => format!("That was wrong: {taken} loses by force."),
        (ChoiceVerdict::Even, true) => "Either side would do: it is a draw with best play.".into(),
        (ChoiceVerdict::Right, false) => format!("That seems right{estimate}."),
        (ChoiceVerdict::Wrong, false) => format!("That seems wrong{estimate}."),
        (ChoiceVerdict::Even, false) => format!("The sides seem even{estimate}."),
    }
}
