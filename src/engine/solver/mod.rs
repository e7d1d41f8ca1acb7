//! The exact solver, for positions with at most 64 cells that still matter.
//!
//! It asks two questions: can the side to move force a win, and can its rival? A draw is two noes.

mod contest;
mod domination;
mod pairing;
mod polish;
mod potential;
mod race;
mod search;
mod symmetry;

use contest::{Cells, Contest, MOST_CELLS, answers, lowest};
use domination::{Survey, Taste};
use search::{Proof, Search, UNLIMITED};
use symmetry::Symmetry;

use super::budget::{Budget, Spent};
use super::table::Table;
use super::{Value, Verdict};
use crate::game::{DIRECTIONS, Game};

/// The nodes that each search gets before the next has its turn. They grow with every round.
const FIRST_TURN: u64 = 8_192;
/// The narrow searches get this many turns for each of the full one's.
const NARROW_TURNS: u64 = 2;

pub(super) struct Solver {
    /// With the side to move as the attacker.
    contest: Contest,
    /// The cell of the board that each bit stands for.
    cells: Vec<usize>,
    symmetries: Vec<Symmetry>,
    /// A move for when none matters.
    any_cell: usize,
}

/// One of the two questions, and how far it has got.
struct Question {
    contest: Contest,
    is_attack: bool,
    leeway: u64,
    answer: Option<(Proof, Cells)>,
}

impl Solver {
    /// There is none if too many cells still matter. The game must be in progress.
    pub(super) fn new(game: &Game) -> Option<Self> {
        let rules = game.rules();
        // A small board keeps one numbering, so that the table serves the whole game.
        let is_small = rules.cells() <= MOST_CELLS;
        let mut solver = Self {
            contest: Contest::default(),
            cells: (0..if is_small { rules.cells() } else { 0 }).collect(),
            symmetries: if is_small { Symmetry::all(rules) } else { Vec::new() },
            any_cell: game.empty_cells().next()?,
        };
        for start in 0..rules.cells() {
            for direction in DIRECTIONS {
                if let Some(end) = rules.step(start, direction, rules.to_win() as isize - 1) {
                    let stride = (end - start) / (rules.to_win() - 1).max(1);
                    solver.add_window(game, (start..=end).step_by(stride.max(1)))?;
                }
            }
        }
        Some(solver)
    }

    /// The value, with a move that keeps it. An unknown value comes with a move only if that cannot lose.
    pub(super) fn solve(&self, table: &mut Table, budget: &mut Budget) -> Option<Verdict> {
        let verdict = |value, cell| Some(Verdict { value, cell: self.cell(cell) });
        let (wins, threats) = (self.contest.attack.wins(), self.contest.defence.wins());
        if wins != 0 {
            return verdict(Value::Win, wins);
        } else if threats != lowest(threats) {
            return verdict(Value::Lose, threats);
        }
        let mut questions = [(self.contest.clone(), true), (self.contest.reversed(), false)]
            .map(|(contest, is_attack)| Question { contest, is_attack, leeway: 0, answer: None });
        let mut nodes = FIRST_TURN;
        loop {
            for index in 0..questions.len() {
                self.pursue(&mut questions[index], nodes, table, budget);
                match [questions[0].answer, questions[1].answer] {
                    [Some((Proof::Wins, cell)), _] => return verdict(Value::Win, cell),
                    [_, Some((Proof::Wins, _))] => return verdict(Value::Lose, self.last_stand()),
                    [Some(_), Some((_, cell))] => return verdict(Value::Draw, cell),
                    _ => {}
                }
            }
            if budget.is_spent() {
                return verdict(Value::Unknown, questions[1].answer?.1);
            }
            nodes += nodes / 2;
        }
    }

    /// Gives a turn to the full search, which is best at a no, then to narrow ones, which are best at a yes.
    fn pursue(&self, question: &mut Question, nodes: u64, table: &mut Table, budget: &mut Budget) {
        let Question { contest, is_attack, leeway, answer } = question;
        let mut ask = |budget: &mut Budget, leeway| {
            let mut search = Search { table, budget, symmetries: &self.symmetries };
            if !*is_attack {
                return search.find_defence(contest, leeway);
            }
            let untried = answers(&contest.attack, &contest.defence);
            search.find_attack(contest, &Survey::of(contest, &Taste::ATTACKER), untried, leeway)
        };
        *answer = answer.or_else(|| budget.lend(nodes, |budget| ask(budget, UNLIMITED)).ok()).or_else(|| {
            budget.lend(NARROW_TURNS * nodes, |budget| {
                loop {
                    match ask(budget, *leeway) {
                        Ok((Proof::Unproven, _)) => *leeway += 1,
                        Ok(answer) => return Some(answer),
                        Err(Spent) => return None,
                    }
                }
            })
        });
    }

    /// In a lost position, a move that at least gets in the way.
    fn last_stand(&self) -> Cells {
        let survey = Survey::of(&self.contest.reversed(), &Taste::DEFENDER);
        let answers = answers(&self.contest.attack, &self.contest.defence);
        survey.heaviest(answers).or(survey.heaviest(Cells::MAX)).unwrap_or(0)
    }

    fn add_window(&mut self, game: &Game, window: impl Iterator<Item = usize> + Clone) -> Option<()> {
        let holds = |mark| window.clone().any(|cell| game.cells()[cell] == Some(mark));
        let (has_own, has_rival) = (holds(game.turn()), holds(game.turn().other()));
        if has_own && has_rival {
            return Some(());
        }
        let mut line = 0;
        for cell in window.filter(|&cell| game.cells()[cell].is_none()) {
            if self.bit(cell) == 0 {
                (self.cells.len() < MOST_CELLS).then(|| self.cells.push(cell))?;
            }
            line |= self.bit(cell);
        }
        if !has_rival {
            self.contest.attack.add(line);
        }
        if !has_own {
            self.contest.defence.add(line);
        }
        Some(())
    }

    /// No bit for a cell that cannot matter.
    fn bit(&self, cell: usize) -> Cells {
        self.cells.iter().position(|&known| known == cell).map_or(0, |bit| 1 << bit)
    }

    fn cell(&self, bits: Cells) -> usize {
        self.cells.get(bits.trailing_zeros() as usize).copied().unwrap_or(self.any_cell)
    }
}
