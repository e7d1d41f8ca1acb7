//! A game's clock and the times of its moves, in SGF's properties.

use std::time::Duration;

use super::record::Record;
use crate::contest::{Clock, Opening, Seat, TimeControl};
use crate::game::{Mark, Move, NodeId, Step, number};

/// Each player's seconds for the whole game.
pub(super) const INITIAL: &str = "TM";
/// How more time is gained. An increment is written as Go servers write it: `3 fischer`.
pub(super) const OVERTIME: &str = "OT";
const FISCHER: &str = "fischer";
/// The seconds that X's player has left after a move.
pub(super) const X_LEFT: &str = "BL";
pub(super) const O_LEFT: &str = "WL";
/// This product's own property for the milliseconds that a move took, which is what a psq has.
pub(super) const SPENT: &str = "MS";

pub(super) const PROPERTIES: [&str; 5] = [INITIAL, OVERTIME, X_LEFT, O_LEFT, SPENT];

/// A move of the main line, as the clock sees it.
struct Turn {
    node: NodeId,
    /// The mark of the player who made the move. In Swap2 that need not be the stone's.
    player: Mark,
    /// How many increments that player has gained since their last move, this one's included.
    increments: u32,
}

impl Record {
    /// The game's clock, if the record states one that a [`TimeControl`] can hold.
    pub fn time_control(&self) -> Option<TimeControl> {
        let initial = seconds(&self.info(INITIAL))?;
        let increment = match self.info(OVERTIME).to_ascii_lowercase().as_str() {
            "" | "none" => Duration::ZERO,
            overtime => seconds(overtime.strip_suffix(FISCHER)?)?,
        };
        TimeControl::new(initial.as_secs(), increment.as_secs()).ok()
    }

    /// For each move of [`game`](Self::game), the time that its player had left after it. The list is empty if
    /// the record has no such times.
    pub fn times_left(&self) -> Vec<Option<Duration>> {
        unless_all_missing(self.turns().iter().map(|turn| self.left_after(turn)).collect())
    }

    /// For each move of [`game`](Self::game), the time that it took, as the record states it or as its clock
    /// shows it. The list is empty if the record has no such times.
    pub fn times_spent(&self) -> Vec<Option<Duration>> {
        let control = self.time_control();
        let mut clocks = [control.map(TimeControl::initial); 2];
        let spent = |turn: &Turn| {
            let left = self.left_after(turn);
            let before = std::mem::replace(&mut clocks[turn.player as usize], left);
            let by_clock = || Some((before? + control?.increment() * turn.increments).saturating_sub(left?));
            self.tree.notes(turn.node).property(SPENT).and_then(milliseconds).or_else(by_clock)
        };
        unless_all_missing(self.turns().iter().map(spent).collect())
    }

    fn left_after(&self, turn: &Turn) -> Option<Duration> {
        self.tree.notes(turn.node).property(left_property(turn.player)).and_then(seconds)
    }

    fn turns(&self) -> Vec<Turn> {
        let opening = self.opening();
        let moves = self.last_game_nodes().into_iter().filter_map(|node| match *self.tree.step(node) {
            Step::Move(mover, played) => Some((node, mover, played)),
            Step::Setup(_) | Step::None => None,
        });
        let turn = |(index, (node, mover, played))| Turn {
            node,
            player: player(opening, index, mover),
            increments: if played == Move::Pass { 0 } else { increments(opening, index) },
        };
        moves.enumerate().map(turn).collect()
    }
}

/// Adds a clock's times to the record of its match, which has its opening already.
pub(super) fn write(record: &mut Record, clock: &Clock) {
    let control = clock.control();
    record.set_info(INITIAL, &seconds_text(control.initial()));
    if !control.increment().is_zero() {
        record.set_info(OVERTIME, &overtime(&seconds_text(control.increment())));
    }
    for (turn, &left) in record.turns().iter().zip(clock.after_moves()) {
        record.tree.notes_mut(turn.node).set_property(left_property(turn.player), seconds_text(left));
    }
}

/// The value of [`OVERTIME`] for an increment in seconds.
pub(super) fn overtime(increment: &str) -> String {
    format!("{increment} {FISCHER}")
}

/// The mark with which the player of a move went on to play. `mover` is the mark that the move placed.
fn player(opening: Opening, index: usize, mover: Mark) -> Mark {
    let Some(placer) = opening.placer(index) else { return mover };
    let is_black_player = placer == opening.choice().map_or(Seat::First, |choice| choice.black());
    if is_black_player == index.is_multiple_of(2) { mover } else { mover.other() }
}

/// A player gains an increment on giving the turn away. In Swap2 only the last stone of a batch does that, and so
/// does taking Black.
fn increments(opening: Opening, index: usize) -> u32 {
    let keeps_turn = opening.placer(index).is_some() && opening.placer(index) == opening.placer(index + 1);
    let took_black =
        opening.choice().is_some_and(|choice| choice.takes_black && index == choice.stones() + 1);
    u32::from(!keeps_turn) + u32::from(took_black)
}

fn left_property(player: Mark) -> &'static str {
    if player == Mark::X { X_LEFT } else { O_LEFT }
}

fn unless_all_missing(times: Vec<Option<Duration>>) -> Vec<Option<Duration>> {
    if times.iter().any(Option::is_some) { times } else { Vec::new() }
}

fn milliseconds(digits: &str) -> Option<Duration> {
    Some(Duration::from_millis(u32::try_from(number(digits.trim())?).ok()?.into()))
}

/// From a number such as `299` or `299.25`, to the millisecond.
fn seconds(text: &str) -> Option<Duration> {
    let (whole, decimals) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
    number(whole)?;
    milliseconds(&format!("{whole}{decimals:0<3.3}"))
}

fn seconds_text(time: Duration) -> String {
    let text = format!("{}.{:03}", time.as_secs(), time.subsec_millis());
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
