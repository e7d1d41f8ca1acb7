//! The exact solver, for positions with at most 64 cells that still matter. Beyond that, [`large`] proves draws.
//!
//! It asks two questions: can the side to move force a win, and can it avoid a loss? It speaks of fives,
//! fours and forks as the [patterns](super::patterns) do.
//!
//! Its sets cannot say that a cell is forbidden, or that a mark outside a window shuts it, so it takes no game of
//! renju or caro. For those there are only [`blockade`] and [`large`], in which the defender does nothing but block.

mod blockade;
mod domination;
mod flanks;
mod hypergraph;
mod large;
mod line;
mod mate_search;
mod moves;
mod pairing;
mod potential;
mod proof_search;
mod question;
mod strategy;
mod symmetry;
mod tie_break;
mod twins;
mod vertex;
mod vertex_set;
mod winning_sets;

pub use blockade::is_blockaded;
use domination::Candidates;
use flanks::{FlankedGame, FlankedSet};
use hypergraph::Hypergraph;
pub use large::{LargeSolver, Pairings};
use moves::Move;
pub use question::Goal;
use question::{Answer, Question};
use symmetry::Symmetry;
use vertex::Vertex;
use vertex_set::VertexSet;

use super::budget::Budget;
use super::cell::Cell;
use super::table::TranspositionTable;
use super::value::Value;
use crate::game::{Direction, Game, Rules, Window};

/// With no more than these in its sets, a side's attack is soon proven or refuted.
const FEW_VERTICES: u32 = 30;

/// A value, and a move that keeps it. If the value is unknown, the move is proven not to lose.
#[derive(Clone, Copy, Debug)]
pub struct Solution {
    pub value: Value,
    pub cell: Cell,
}

#[derive(Clone)]
pub struct Solver {
    /// With the side to move as the attacker.
    position: Hypergraph,
    /// The cell that each vertex stands for.
    cells: Vec<Cell>,
    symmetries: Vec<Symmetry>,
    /// Where to play a pass.
    spare_cell: Cell,
}

impl Solver {
    /// There is none if too many cells still matter, or in renju or caro. The game must be in progress.
    pub fn new(game: &Game) -> Option<Self> {
        let rules = Some(game.rules()).filter(|rules| rules.has_plain_threats())?;
        let mut solver = Self {
            position: Hypergraph::default(),
            cells: Vec::new(),
            symmetries: Vec::new(),
            spare_cell: Cell::from_number(rules, game.legal_moves().next()?),
        };
        // On a small board each cell keeps one vertex, so that the table serves the whole game.
        if Self::takes_all_of(rules) {
            solver.cells = (0..rules.cells()).map(|number| Cell::from_number(rules, number)).collect();
            solver.symmetries = Symmetry::all(rules);
        }
        let mut sets = FlankedGame { turns_left: game.turns_left() as u32, ..FlankedGame::default() };
        for first in 0..rules.cells() {
            for direction in Direction::ALL {
                solver.add_window(game, first, direction, &mut sets)?;
            }
        }
        // With flanks, a spare cell needs a vertex to stand for it.
        if sets.has_flanks() && sets.live() == VertexSet::ALL && game.turns_left() > Vertex::COUNT {
            return None;
        }
        solver.set_position(game, sets.into());
        Some(solver)
    }

    /// Whether it takes every position under some rules.
    pub fn takes_all_of(rules: Rules) -> bool {
        rules.has_plain_threats() && rules.cells() <= Vertex::COUNT
    }

    /// There is no solution if the budget ends before any move is proven not to lose.
    pub fn solve(&self, table: &mut TranspositionTable, budget: &mut Budget) -> Option<Solution> {
        let solution = |value, played| Some(Solution { value, cell: self.cell_of(played) });
        let threats = self.position.defender.fives();
        if let Some(five) = self.position.attacker.fives().first() {
            return solution(Value::Win, five.into());
        } else if threats.has_several() {
            return solution(Value::Lose, threats.first()?.into());
        }
        // Either question may settle the value alone, and either may be far the harder, so they take turns.
        let mut questions = [Goal::Win, Goal::AvoidLoss].map(|goal| Question::new(goal, &self.position));
        loop {
            for turn in 0..questions.len() {
                questions[turn].work_on(&self.symmetries, table, budget);
                match questions.each_ref().map(|question| question.answer) {
                    [Answer::Yes(win), _] => return solution(Value::Win, win),
                    [_, Answer::No] => return solution(Value::Lose, self.most_obstructive_move()),
                    [Answer::No, Answer::Yes(draw)] => return solution(Value::Draw, draw),
                    _ => {}
                }
            }
            if budget.is_exhausted() {
                let [_, Question { answer: Answer::Yes(safe), .. }] = questions else { return None };
                return solution(Value::Unknown, safe);
            }
        }
    }

    /// Whether the side to move can force a win, unless the budget ends first.
    pub fn can_win(&self, table: &mut TranspositionTable, budget: &mut Budget) -> Option<bool> {
        if !self.position.attacker.fives().is_empty() {
            return Some(true);
        } else if self.position.defender.fives().has_several() {
            return Some(false);
        }
        match Question::new(Goal::Win, &self.position).settle(&self.symmetries, table, budget) {
            Answer::Open => None,
            answer => Some(answer != Answer::No),
        }
    }

    /// A guess at whether a proof is within reach, by how few cells or how little potential there is.
    pub fn looks_easy(&self) -> bool {
        let sides = [&self.position.attacker, &self.position.defender];
        sides
            .into_iter()
            .all(|sets| sets.vertices().len() <= FEW_VERTICES || potential::of_sets(sets) <= potential::HARD)
    }

    /// In a lost position, the defence that would be tried first.
    fn most_obstructive_move(&self) -> Move {
        let position = self.position.swapped();
        let candidates = Candidates::for_defender(&position);
        let best = candidates.best_of(position.defences()).or(candidates.best_of(VertexSet::ALL));
        best.map_or(Move::Pass, Move::Take)
    }

    /// If a window starts here, adds it as a set of each side that it is open to. Fails if vertices run out.
    fn add_window(
        &mut self,
        game: &Game,
        first: usize,
        direction: Direction,
        sets: &mut FlankedGame,
    ) -> Option<()> {
        let rules = game.rules();
        let Some(window) = Window::new(rules, first, direction) else { return Some(()) };
        for (mark, sets) in [(game.turn(), &mut sets.attacker), (game.turn().other(), &mut sets.defender)] {
            if game.is_open(window, mark) {
                let ends = [-1, rules.to_win() as isize].into_iter().filter(|_| !rules.is_monotone());
                let mut flanks = ends.filter_map(|steps| rules.step(first, direction, steps));
                let lacking = self.assign_vertices(game, &mut window.cells())?;
                sets.0.push(FlankedSet { lacking, flanks: self.assign_vertices(game, &mut flanks)? });
            }
        }
        Some(())
    }

    /// The vertices of those of the cells that are empty.
    fn assign_vertices(&mut self, game: &Game, cells: &mut dyn Iterator<Item = usize>) -> Option<VertexSet> {
        let empty = cells.filter(|&number| game.cells()[number].is_none());
        empty.map(|number| self.assign_vertex(Cell::from_number(game.rules(), number))).collect()
    }

    /// The cell's vertex, or else the next one that is free.
    fn assign_vertex(&mut self, cell: Cell) -> Option<Vertex> {
        self.vertex_at(cell).or_else(|| {
            let vertex = (self.cells.len() < Vertex::COUNT).then(|| Vertex::new(self.cells.len()))?;
            self.cells.push(cell);
            Some(vertex)
        })
    }

    fn vertex_at(&self, cell: Cell) -> Option<Vertex> {
        self.cells.iter().position(|&known| known == cell).map(Vertex::new)
    }

    fn move_at(&self, cell: Cell) -> Move {
        self.vertex_at(cell).map_or(Move::Pass, Move::Take)
    }

    fn cell_of(&self, played: Move) -> Cell {
        match played {
            Move::Take(vertex) if !self.stands_for_a_pass(vertex) => self.cells[vertex.index()],
            _ => self.spare_cell,
        }
    }

    fn stands_for_a_pass(&self, vertex: Vertex) -> bool {
        self.position.flanked.as_ref().is_some_and(|flanked| !flanked.live().contains(vertex))
    }

    /// Moves on to a game whose hypergraph this is. If it has no spare cell, a pass is asked for only where
    /// any move will do.
    fn set_position(&mut self, game: &Game, position: Hypergraph) {
        let live = position.flanked.as_ref().map_or(VertexSet::EMPTY, |flanked| flanked.live());
        let empty = || game.legal_moves().map(|number| Cell::from_number(game.rules(), number));
        let spare = empty().find(|&cell| !live.intersects(self.move_at(cell).vertices()));
        self.spare_cell = spare.or(empty().next()).expect("a game in progress has an empty cell");
        self.position = position;
    }
}
