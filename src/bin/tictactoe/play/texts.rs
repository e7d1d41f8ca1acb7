//! What only `play` says.

use tic_tac_toe::{Action, Ending, Mark, Move, Opening, Outcome, Rules, Score, Seat, Stage, Toss, Variant};

use super::options::Options;
use super::players::Name;
use super::round::Round;
use crate::texts;

const SWAP2: &str = "Each round opens with Swap2. One player places three stones, and aims for an even position.\n\
                     The other then takes a side, or adds two stones and lets the first take a side.";

pub fn welcome(options: &Options) -> String {
    let mut lines = vec![rules(options)];
    if options.opening != Opening::None {
        lines.push(SWAP2.into());
    }
    if let Some(control) = options.clock {
        lines.push(format!(
            "The clock is {}. It starts after the first move, and a player who runs out loses.",
            texts::time_control(control)
        ));
    }
    if let Some(level) = options.level() {
        lines.push(match Name::of(options.mark, options) {
            Name::Mark(mark) => {
                format!("You are {mark}. The computer is {}, at level {level}.", mark.other())
            }
            _ => format!("The computer plays at level {level}."),
        });
        lines.push("A win scores +2, a draw +1 and a loss -2.".into());
    }
    format!("{}\n\n{}", lines.join("\n"), how_to_play(options))
}

fn rules(options: &Options) -> String {
    let (rules, look) = (options.board, options.look());
    let (title, exactly, exception) = match rules.variant() {
        Variant::Exact => ("Tic-tac-toe", "exactly ", "\nA longer line does not win, and play goes on."),
        Variant::Renju => ("Renju", "", texts::RENJU),
        Variant::Caro => {
            ("Caro", "", "\nA five that the opponent has shut at both ends does not win. Six or more do.")
        }
        Variant::ExactCaro => (
            "Caro",
            "exactly ",
            "\nA five that the opponent has shut at both ends does not win, nor does a longer line.",
        ),
        _ => ("Tic-tac-toe", "", ""),
    };
    format!(
        "{title} on {}×{}. {} and {} take turns to mark an empty cell.\n\
         The first with {exactly}{} in a line wins: across, down or diagonally. A full board is a draw.{exception}",
        rules.rows(),
        rules.columns(),
        look.name_and_mark(Mark::X),
        look.name_and_mark(Mark::O),
        rules.to_win(),
    )
}

pub fn how_to_play(options: &Options) -> String {
    let ways_to_end = if options.two_players {
        "\nType resign to give up the round, or draw to offer a draw."
    } else if options.board == Rules::default() {
        // Such a round is over in a few moves anyway.
        ""
    } else {
        "\nType resign to give up the round."
    };
    format!(
        "{}\nType u to undo, h for a hint, ? for this help, or q to quit.{ways_to_end}",
        texts::how_to_mark(options.board, options.look())
    )
}

pub fn toss(toss: &Toss, options: &Options) -> String {
    let shown = |player, faces: &[u8]| {
        let each: Vec<_> = faces.iter().map(u8::to_string).collect();
        let rolls = Name::of(player, options).does("roll");
        format!("{rolls} {} = {}", each.join(" + "), faces.iter().sum::<u8>())
    };
    let between = if options.has_fixed_marks() { "," } else { "." };
    let throws: Vec<_> = (toss.throws.iter())
        .map(|throw| format!("{}{between} {}.", shown(Mark::X, &throw.x), shown(Mark::O, &throw.o)))
        .collect();
    throws.join(" A tie: roll again.\n")
}

pub fn start(number: u32, round: &Round) -> String {
    let name = round.name(Seat::First);
    match (name, round.contest.mark_of(Seat::First)) {
        (Name::Mark(_), _) | (_, None) => format!("Round {number}: {}.", name.does("start")),
        (_, Some(mark)) => {
            format!("Round {number}: {}, as {}.", name.does("start"), round.look.name_and_mark(mark))
        }
    }
}

/// What Swap2 asks of the person on turn, when a new step of it begins.
pub fn step_of_opening(round: &Round) -> Option<String> {
    let (name, [black, white]) = (round.name(round.contest.turn()), sides(round));
    match (round.contest.stage(), round.contest.game().ply()) {
        (Stage::PlaceThree, 0) => {
            Some(format!("{} three stones: {black}, {white} and {black}.", name.does("place")))
        }
        (Stage::ChooseOrPlaceTwo | Stage::Choose, _) => {
            Some(format!("{} a side. {white} moves next.\n{}", name.does("choose"), choices(round)))
        }
        _ => None,
    }
}

/// What can be typed to choose a side.
pub fn choices(round: &Round) -> String {
    let [black, white] = sides(round).map(|side| format!("{} to take {side}", side[..1].to_lowercase()));
    if round.contest.stage() == Stage::Choose {
        format!("Type {black}, or {white}.")
    } else {
        format!("Type {black}, {white}, or t to place two more stones.")
    }
}

fn sides(round: &Round) -> [String; 2] {
    [Mark::X, Mark::O].map(|mark| round.look.name(mark))
}

pub fn prompt(round: &Round) -> String {
    let (contest, game) = (&round.contest, round.contest.game());
    let mover = round.look.name(game.turn());
    match contest.stage() {
        Stage::PlaceThree | Stage::PlaceTwo => {
            format!("Stone {} of {}, for {mover}:", game.ply() + 1, contest.opening().stones())
        }
        Stage::ChooseOrPlaceTwo | Stage::Choose => "Your choice:".into(),
        Stage::Play | Stage::Over => match round.name(contest.turn()) {
            name @ Name::Numbered(_) => format!("{mover} to move ({name}):"),
            _ => format!("{mover} to move:"),
        },
    }
}

/// What the player on turn is about to do. A person's own stone needs no telling.
pub fn announcement(round: &Round, action: Action) -> Option<String> {
    let (seat, game) = (round.contest.turn(), round.contest.game());
    let (name, mover) = (round.name(seat), round.look.name(game.turn()));
    let takes = |mark: Mark| {
        let [own, other] = [mark, mark.other()].map(|mark| round.look.name_and_mark(mark));
        format!("{} {own}. {} {other}.", name.does("take"), round.name(seat.other()).does("play"))
    };
    match action {
        Action::Place(cell) if round.is_computer(seat) => Some(match round.contest.stage() {
            Stage::Play => format!("{mover} plays {}.", texts::cell(game.rules(), cell)),
            _ => format!("{} {} for {mover}.", name.does("place"), texts::cell(game.rules(), cell)),
        }),
        Action::TakeBlack => Some(takes(Mark::X)),
        Action::TakeWhite => Some(takes(Mark::O)),
        Action::PlaceTwo => Some(format!("{} to place two more stones.", name.does("choose"))),
        _ => None,
    }
}

/// What the rules made of a stone that was placed at `ply`: a line that does not win, or a forced pass.
pub fn consequences(round: &Round, action: Action, ply: usize) -> Vec<String> {
    let (game, Action::Place(cell)) = (round.contest.game(), action) else { return Vec::new() };
    let (mover, to_win) = (round.look.name(game.turn_at(ply)), game.rules().to_win());
    let mut notes = Vec::new();
    if game.state().winner().is_none() {
        if game.overlines().contains(&cell) {
            notes.push(format!("{mover}'s line is too long: it takes exactly {to_win} to win."));
        }
        if game.shut_fives().contains(&cell) {
            notes.push(format!("{mover}'s five is shut at both ends, so it does not win."));
        }
    }
    if game.history().last() == Some(&Move::Pass) {
        notes.push("Black has no legal move, and passes.".into());
    }
    notes
}

/// `actions` are what the best level would do on this turn of Swap2.
pub fn hint_in_opening(round: &Round, actions: &[Action]) -> String {
    let [black, white] = sides(round);
    let advice = match actions.first() {
        Some(&Action::Place(cell)) => texts::cell(round.contest.game().rules(), cell),
        Some(Action::TakeBlack) => format!("take {black}"),
        Some(Action::TakeWhite) => format!("take {white}"),
        _ => "place two more stones".into(),
    };
    format!("Hint: {advice}. It is only a best guess.")
}

pub fn clocks(round: &Round) -> Option<String> {
    let clock = round.contest.clock()?;
    let [first, second] =
        Seat::BOTH.map(|seat| format!("{} {}", round.name(seat), texts::time(clock.left(seat))));
    Some(format!("Time left: {first} | {second}"))
}

pub fn offer_of_draw(round: &Round) -> String {
    let seat = round.contest.turn();
    format!(
        "{} a draw. {}, do you accept? (y or n)",
        round.name(seat).does("offer"),
        round.name(seat.other())
    )
}

/// How the round ended, if the board does not show it.
pub fn ending(round: &Round) -> Option<String> {
    Some(match round.contest.ending()? {
        Ending::Resignation(seat) => format!("{}.", round.name(seat).does("resign")),
        Ending::Time(seat) => format!("{} ran out of time.", round.name(seat)),
        _ => "The players agree to a draw.".into(),
    })
}

pub fn result_against_computer(outcome: Outcome, points: i32, score: Score) -> String {
    let result = match outcome {
        Outcome::Win => "You win!",
        Outcome::Lose => "You lose.",
        _ => "It's a draw.",
    };
    let (total, won, drawn, lost) = (score.points(), score.wins(), score.draws(), score.losses());
    format!("{result} This round: {points:+}. Score: {total} (won {won}, drawn {drawn}, lost {lost}).")
}

/// `outcome` and `tally` are as X, who is also Player 1, sees them.
pub fn result_of_two_players(outcome: Outcome, tally: Score, options: &Options) -> String {
    let [x, o] = [Mark::X, Mark::O].map(|player| Name::of(player, options));
    let result = match outcome {
        Outcome::Win => format!("{x} wins!"),
        Outcome::Lose => format!("{o} wins!"),
        _ => "It's a draw.".into(),
    };
    // A number straight after "Player 1" would be hard to read.
    let won = if options.has_fixed_marks() { "" } else { " won" };
    format!(
        "{result} Score: {x}{won} {}, {o}{won} {}, drawn {}.",
        tally.wins(),
        tally.losses(),
        tally.draws()
    )
}
