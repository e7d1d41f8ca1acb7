//! A match: who may do what next, and how it ends.

use std::time::Duration;

use super::{Choice, Clock, Opening, Seat, Stage, TimeControl};
use crate::error::Error;
use crate::game::{Game, GameState, Mark, Move, Outcome};

/// Something that a player does. It serialises as a cell's number, or as a word such as `"takeBlack"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(
        type = r#"number | "pass" | "takeBlack" | "takeWhite" | "placeTwo" | "resign" | "offerDraw" | "acceptDraw""#
    )
)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Action {
    /// Passes, when no move is legal. That can happen only in a match that was started from such a position.
    Pass,
    /// Takes Black, which ends Swap2.
    TakeBlack,
    /// Takes White, which ends Swap2.
    TakeWhite,
    /// Chooses to place two more stones in Swap2, and so to leave the choice of colour to the opponent.
    PlaceTwo,
    /// Gives up, on either player's turn.
    Resign,
    /// Offers a draw, on either player's turn. The offer stands until the opponent does something else.
    OfferDraw,
    /// Accepts the opponent's offer.
    AcceptDraw,
    /// Puts the next stone on this cell.
    #[serde(untagged)]
    Place(usize),
}

/// How a match ended before its game did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase", tag = "by", content = "loser")]
#[non_exhaustive]
pub enum Ending {
    /// This player resigned.
    Resignation(Seat),
    /// This player's time ran out.
    Time(Seat),
    /// The players agreed to a draw.
    Agreement,
}

/// A game between two seats, with its opening and its clock. A refused action changes nothing.
///
/// It displays as, and parses from, one line: the game's position, and then whatever else there is to say.
///
/// ```
/// use std::time::Duration;
/// use tic_tac_toe::{Action, Mark, Match, Opening, Outcome, Seat};
///
/// let mut contest = Match::new("15x15x5e:".parse()?, Opening::Swap2)?.with_clock("5+3".parse()?)?;
/// for cell in [112, 113, 143] {
///     contest.act(Seat::First, Action::Place(cell))?;
/// }
/// contest.act(Seat::Second, Action::TakeBlack)?;
/// assert_eq!((contest.mark_of(Seat::First), contest.turn()), (Some(Mark::O), Seat::First));
///
/// contest.spend(Duration::from_secs(400));
/// assert_eq!(contest.result(Seat::First), Outcome::Lose);
/// assert_eq!(contest.to_string().parse(), Ok(contest));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    game: Game,
    opening: Opening,
    pub(super) clock: Option<Clock>,
    pub(super) draw_offer: Option<Seat>,
    pub(super) ending: Option<Ending>,
}

impl Match {
    /// A match that has come as far as `game` and `opening`. Fails unless the opening fits the game: Swap2 is for
    /// five in a row from an empty board, and its stage must suit the number of stones.
    pub fn new(game: Game, opening: Opening) -> Result<Self, Error> {
        if opening != Opening::None {
            let rules = game.rules();
            if !rules.is_five_in_a_row()
                || rules.cells() <= Opening::PlacingTwo.stones()
                || !game.setup().is_empty()
            {
                return Err(Error::must_be("a game with Swap2", "five in a row, from an empty board"));
            }
            if !opening.fits(game.ply())
                || game.history().iter().take(opening.stones()).any(|&it| it == Move::Pass)
            {
                return Err(Error::must_be("the stage of Swap2", "one that suits the game's stones"));
            }
        }
        Ok(Self { opening, ..game.into() })
    }

    /// The same match with a clock. Fails if it has begun.
    pub fn with_clock(self, control: TimeControl) -> Result<Self, Error> {
        if self.game.ply() > 0 {
            return Err(Error::OutOfTurn("a clock is set before the first move"));
        }
        Ok(Self { clock: Some(Clock::new(control)), ..self })
    }

    /// The same match with no clock.
    #[must_use]
    pub fn without_clock(self) -> Self {
        Self { clock: None, ..self }
    }

    /// Does what a player asks. Fails after the end, out of turn, and if a move is not legal.
    pub fn act(&mut self, seat: Seat, action: Action) -> Result<(), Error> {
        match (self.stage(), action) {
            (Stage::Over, _) => return Err(Error::GameOver),
            (_, Action::Resign) => self.end(Ending::Resignation(seat)),
            (_, Action::AcceptDraw | Action::OfferDraw) if self.draw_offer == Some(seat.other()) => {
                self.end(Ending::Agreement);
            }
            (_, Action::AcceptDraw) => return Err(Error::OutOfTurn("the opponent has not offered a draw")),
            (_, Action::OfferDraw) => self.draw_offer = Some(seat),
            _ if seat != self.turn() => return Err(Error::OutOfTurn("it is the opponent's turn")),
            (stage, _) => {
                self.advance(stage, action)?;
                self.finish_action(seat);
            }
        }
        Ok(())
    }

    /// Takes time from the player on turn, who loses if none is left. It does nothing unless the
    /// [clock is running](Self::is_clock_running).
    pub fn spend(&mut self, time: Duration) {
        let seat = self.turn();
        if self.is_clock_running() && self.clock.as_mut().is_some_and(|clock| !clock.charge(seat, time)) {
            self.end(Ending::Time(seat));
        }
    }

    /// Takes back the last stone, or the decision of Swap2 that came after it. The clock gives no time back, and
    /// takes away any increment that the action earned. Fails if there is nothing to take back, and after an [ending](Self::ending).
    pub fn undo(&mut self) -> Result<(), Error> {
        if self.ending.is_some() {
            return Err(Error::GameOver);
        }
        let (earlier, later_turn, later_ply) = (self.opening.before(), self.turn(), self.game.ply());
        if earlier != self.opening && self.game.ply() == earlier.stones() {
            self.opening = earlier;
        } else {
            self.game.undo()?;
        }
        let (seat, ply) = (self.turn(), self.game.ply());
        if let Some(clock) = &mut self.clock {
            clock.after_moves.truncate(ply);
            if ends_turn(seat, later_turn, later_ply - ply) {
                clock.remove_increment(seat);
            }
        }
        self.draw_offer = None;
        Ok(())
    }

    /// Every stone, pass and decision of Swap2 so far, oldest first, with the player who made it. Each is one
    /// [`undo`](Self::undo), so a pass that followed a stone by force is left out.
    pub fn actions(&self) -> Vec<(Seat, Action)> {
        let mut actions = Vec::new();
        for (ply, &played) in self.game.history().iter().enumerate() {
            let seat = self.opening.placer(ply).unwrap_or_else(|| self.seat_of(self.game.turn_at(ply)));
            match played {
                Move::Place(cell) => actions.push((seat, Action::Place(cell))),
                Move::Pass if ply > 0 && self.game.rewound(ply).must_pass() => {}
                Move::Pass => actions.push((seat, Action::Pass)),
            }
            actions.extend(self.opening.decision_after(ply + 1));
        }
        actions
    }

    /// The stones and moves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The opening, as far as it has come.
    pub fn opening(&self) -> Opening {
        self.opening
    }

    /// The clock, if the match has one.
    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    /// Whether time counts against the player on turn: from the first stone until the end.
    pub fn is_clock_running(&self) -> bool {
        self.clock.is_some() && self.game.ply() > 0 && self.stage() != Stage::Over
    }

    /// The player whose offer of a draw stands.
    pub fn draw_offer(&self) -> Option<Seat> {
        self.draw_offer
    }

    /// How the match ended, if that was not on the board.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// What the match waits for.
    pub fn stage(&self) -> Stage {
        let is_over = self.ending.is_some() || self.game.state() != GameState::InProgress;
        if is_over { Stage::Over } else { self.opening.stage(self.game.ply()) }
    }

    /// The player who acts next, or would have if the match had gone on.
    pub fn turn(&self) -> Seat {
        match self.opening.stage(self.game.ply()) {
            Stage::PlaceThree | Stage::Choose => Seat::First,
            Stage::ChooseOrPlaceTwo | Stage::PlaceTwo => Seat::Second,
            Stage::Play | Stage::Over => self.seat_of(self.game.turn()),
        }
    }

    /// A player's mark. Under Swap2 there is none until a colour has been taken.
    pub fn mark_of(&self, seat: Seat) -> Option<Mark> {
        let is_settled = matches!(self.opening, Opening::None | Opening::Chosen(_));
        [Mark::X, Mark::O].into_iter().find(|&mark| is_settled && self.seat_of(mark) == seat)
    }

    /// The player of a mark. Until Swap2 has ended, the first seat counts as Black, as it does in a record.
    pub fn seat_of(&self, mark: Mark) -> Seat {
        let starter = self.opening.choice().map_or(Seat::First, Choice::black);
        if mark == self.game.first() { starter } else { starter.other() }
    }

    /// How the match stands for a player.
    pub fn result(&self, seat: Seat) -> Outcome {
        let own = if self.seat_of(Mark::X) == seat { Mark::X } else { Mark::O };
        match self.ending {
            None => self.game.result(own),
            Some(Ending::Agreement) => Outcome::Draw,
            Some(Ending::Resignation(loser) | Ending::Time(loser)) if loser == seat => Outcome::Lose,
            Some(Ending::Resignation(_) | Ending::Time(_)) => Outcome::Win,
        }
    }

    /// Places a stone, or makes a decision of Swap2, for the player on turn.
    fn advance(&mut self, stage: Stage, action: Action) -> Result<(), Error> {
        match (stage, action) {
            (Stage::ChooseOrPlaceTwo | Stage::Choose, Action::TakeBlack | Action::TakeWhite) => {
                let takes_black = action == Action::TakeBlack;
                self.opening = Opening::Chosen(Choice { chooser: self.turn(), takes_black });
            }
            (Stage::ChooseOrPlaceTwo, Action::PlaceTwo) => self.opening = Opening::PlacingTwo,
            (Stage::ChooseOrPlaceTwo, _) => return Err(Error::OutOfTurn("take a colour, or place two more")),
            (Stage::Choose, _) => return Err(Error::OutOfTurn("take a colour")),
            (_, Action::Place(cell)) => drop(self.game.play(cell)?),
            (_, Action::Pass) if self.game.must_pass() => drop(self.game.pass()?),
            _ => return Err(Error::OutOfTurn("place a stone")),
        }
        Ok(())
    }

    /// Declines the opponent's offer of a draw, and presses the clock if the turn has gone over.
    fn finish_action(&mut self, seat: Seat) {
        let (is_over, turn) = (self.stage() == Stage::Over, self.turn());
        self.draw_offer.take_if(|offerer| is_over || *offerer != seat);
        if let Some(clock) = &mut self.clock {
            let new_moves = self.game.ply() - clock.after_moves.len();
            if ends_turn(seat, turn, new_moves) {
                clock.add_increment(seat);
            }
            let times = [seat, seat.other()].map(|mover| clock.left(mover));
            clock.after_moves.extend(&times[..new_moves]);
        }
    }

    fn end(&mut self, ending: Ending) {
        (self.ending, self.draw_offer) = (Some(ending), None);
    }
}

/// Whether an action ends its player's turn. It does so too if the opponent's forced pass comes with it.
fn ends_turn(seat: Seat, next: Seat, moves: usize) -> bool {
    next != seat || moves > 1
}

impl From<Game> for Match {
    /// A match with no opening and no clock.
    fn from(game: Game) -> Self {
        Self { game, opening: Opening::None, clock: None, draw_offer: None, ending: None }
    }
}
