//! The engine, behind one small interface: the exact solver where it applies, and else the playing search.
//!
//! Every game passed in must be in progress.

mod bits;
mod board;
mod budget;
mod clock;
mod play;
mod solver;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "tuning")]
pub mod tuning;
mod value;

pub(crate) use budget::Budget;
pub use budget::{DEFAULT_TIME, MAX_TIME};
use play::Player;
use play::network::Network;
use play::score::{is_loss, is_win};
use solver::Solver;
use table::Table;
pub use value::Value;
pub(crate) use value::Verdict;

use crate::game::{Game, Mark};
use crate::random::Random;

/// The solver's share of a budget, where it applies. The rest is kept for a guess.
const SOLVER_SHARE: f64 = 0.9;
/// The nodes for each cell in the first pass of [`Engine::value_cells`].
const FIRST_PASS: u64 = 256;

pub(crate) struct Engine {
    table: Table,
    /// Made when first needed, since the solver alone starts much sooner.
    player: Option<Player>,
}

impl Engine {
    pub(crate) fn new() -> Self {
        Self { table: Table::new(), player: None }
    }

    pub(crate) fn set_memory(&mut self, bytes: usize) {
        self.table.set_memory(bytes);
    }

    pub(crate) fn forget(&mut self) {
        self.table = Table::new();
    }

    /// Stops as soon as it has a proof.
    pub(crate) fn think(&mut self, game: &Game, budget: &mut Budget) -> Verdict {
        let solved = Solver::new(game).and_then(|solver| self.solve(&solver, budget));
        self.search_unless_solved(game, solved, budget, false)
    }

    /// Goes on after a proof, for the quickest win, the slowest loss or the best trap, and breaks ties at random.
    pub(crate) fn choose(&mut self, game: &Game, budget: &mut Budget, random: &mut Random) -> Verdict {
        self.table.age();
        let solver = Solver::new(game);
        let mut solved = solver.as_ref().and_then(|solver| self.solve(solver, budget));
        if let (Some(solver), Some(verdict)) = (&solver, &mut solved) {
            verdict.cell =
                solver.polish(*verdict, &random.shuffled(game.empty_cells()), &mut self.table, budget);
        }
        if solved.is_none_or(|verdict| verdict.value == Value::Unknown) {
            follow(&mut self.player, game).vary(random.bits());
        }
        self.search_unless_solved(game, solved, budget, true)
    }

    /// A move with no search. The more `bits`, the further it strays from the network's favourite.
    pub(crate) fn hunch(&mut self, game: &Game, bits: u32, random: &mut Random) -> usize {
        follow(&mut self.player, game).hunch(bits, random).cell(game.rules())
    }

    /// The move, if all others lose to a fork.
    pub(crate) fn only_defence(&mut self, game: &Game) -> Option<usize> {
        Some(follow(&mut self.player, game).only_defence()?.cell(game.rules()))
    }

    /// Whether `mark` has a move that threatens two wins at once.
    pub(crate) fn can_fork(&mut self, game: &Game, mark: Mark) -> bool {
        let board = &follow(&mut self.player, game).board;
        let threats = if mark == game.turn() { board.own() } else { board.rival() };
        !threats.forks.is_empty()
    }

    /// Reports each empty cell once the value of playing it is proven, the easy ones first.
    pub(crate) fn value_cells(
        &mut self,
        game: &Game,
        budget: &mut Budget,
        found: &mut dyn FnMut(usize, Value),
    ) {
        let (mut unknown, mut nodes): (Vec<usize>, _) = (game.empty_cells().collect(), FIRST_PASS);
        while !unknown.is_empty() && !budget.is_spent() {
            unknown.retain(|&cell| {
                let next = game.after(cell);
                let value = match Value::of(next.result(game.turn())) {
                    Value::Unknown if budget.is_spent() => Value::Unknown,
                    Value::Unknown => budget.lend(nodes, |budget| self.think(&next, budget)).value.reversed(),
                    ended => ended,
                };
                if value != Value::Unknown {
                    found(cell, value);
                }
                value == Value::Unknown
            });
            nodes = nodes.saturating_mul(4);
        }
    }

    fn solve(&mut self, solver: &Solver, budget: &mut Budget) -> Option<Verdict> {
        budget.share(SOLVER_SHARE, |budget| solver.solve(&mut self.table, budget))
    }

    fn search_unless_solved(
        &mut self,
        game: &Game,
        solved: Option<Verdict>,
        budget: &mut Budget,
        polish: bool,
    ) -> Verdict {
        if let Some(verdict) = solved
            && verdict.value != Value::Unknown
        {
            return verdict;
        }
        let choice = follow(&mut self.player, game).search(&mut self.table, budget, polish);
        let cell = choice.point.cell(game.rules());
        match choice.score {
            score if is_win(score) => Verdict { value: Value::Win, cell },
            score if is_loss(score) => Verdict { value: Value::Lose, cell },
            // A move that is proven not to lose beats a guess.
            _ => solved.unwrap_or(Verdict { value: Value::Unknown, cell }),
        }
    }
}

/// The player, with its board at the position of `game`.
fn follow<'a>(player: &'a mut Option<Player>, game: &Game) -> &'a mut Player {
    player.take_if(|player| player.board.rules() != game.rules());
    let player = player.get_or_insert_with(|| Player::new(game.rules(), Network::tuned()));
    player.board.follow(game);
    player
}
