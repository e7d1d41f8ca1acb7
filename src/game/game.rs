//! A game: its moves so far, and the board that they make.

use std::cmp::Reverse;

use super::{Direction, GameState, Mark, Outcome, Rules, Window};
use crate::error::Error;

/// A game in play or finished. The default is an empty 3×3 board with X to start.
///
/// It parses from a position such as `3x3x3:b2,a1`, and displays as the board.
///
/// ```
/// use tic_tac_toe::{Game, GameState, Mark, Rules};
///
/// let mut game = Game::new(Rules::default(), Mark::O);
/// game.take_turn(0, 0)?;
/// assert_eq!(game.to_string(), "O |   |   | \n  |   |   | \n  |   |   | \n");
/// for cell in [3, 1, 4, 2] {
///     game.play(cell)?;
/// }
/// assert_eq!(game.state(), GameState::OWon);
/// assert_eq!(game.winning_line(), [0, 1, 2]);
/// game.undo()?;
/// assert_eq!(game.position(), "3x3x3o:a1,a2,b1,b2");
/// assert_eq!((game.turn(), game.turns_left()), (Mark::O, 5));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rules: Rules,
    first: Mark,
    cells: Vec<Option<Mark>>,
    moves: Vec<usize>,
    state: GameState,
}

/// How many marks of one side adjoin a cell or a window, on either side of it.
#[derive(Clone, Copy)]
struct Run {
    direction: Direction,
    before: usize,
    after: usize,
}

impl Run {
    /// Of a run through one cell, which counts too.
    fn length(self) -> usize {
        self.before + 1 + self.after
    }
}

impl Game {
    /// An empty board on which `first` starts.
    pub fn new(rules: Rules, first: Mark) -> Self {
        Self {
            rules,
            first,
            cells: vec![None; rules.cells()],
            moves: Vec::new(),
            state: GameState::InProgress,
        }
    }

    /// Marks a cell for the side to move. Fails after the end, off the board, or on a taken cell.
    pub fn play(&mut self, cell: usize) -> Result<GameState, Error> {
        self.require_in_progress()?;
        if self.cells.get(cell).ok_or(Error::OffBoard)?.is_some() {
            return Err(Error::CellTaken);
        }
        let mark = self.turn();
        self.cells[cell] = Some(mark);
        self.moves.push(cell);
        if self.wins_at(cell, mark) {
            self.state = GameState::won_by(mark);
        } else if self.turns_left() == 0 {
            self.state = GameState::Draw;
        }
        Ok(self.state)
    }

    /// Like [`play`](Self::play), by row and column.
    pub fn take_turn(&mut self, row: usize, column: usize) -> Result<GameState, Error> {
        self.require_in_progress()?;
        self.play(self.rules.cell_at(row, column)?)
    }

    /// Takes back one move. Fails on an empty board.
    pub fn undo(&mut self) -> Result<(), Error> {
        let cell = self.moves.pop().ok_or(Error::NothingToUndo)?;
        self.cells[cell] = None;
        self.state = GameState::InProgress;
        Ok(())
    }

    /// Clears the board, for `first` to start.
    pub fn reset(&mut self, first: Mark) {
        *self = Self::new(self.rules, first);
    }

    /// The board's size and the length of a winning line.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The side that starts.
    pub fn first(&self) -> Mark {
        self.first
    }

    /// The side to move; after the end, the side that did not move last.
    pub fn turn(&self) -> Mark {
        if self.moves.len().is_multiple_of(2) { self.first } else { self.first.other() }
    }

    /// How the game stands.
    pub fn state(&self) -> GameState {
        self.state
    }

    /// How the game stands for `player`.
    pub fn result(&self, player: Mark) -> Outcome {
        self.state.seen_by(player)
    }

    /// Each cell's mark, in reading order.
    pub fn cells(&self) -> &[Option<Mark>] {
        &self.cells
    }

    /// The cells played, oldest first.
    pub fn moves(&self) -> &[usize] {
        &self.moves
    }

    /// The number of empty cells.
    pub fn turns_left(&self) -> usize {
        self.cells.len() - self.moves.len()
    }

    /// The winner's whole line in reading order, or nothing. Of two that win at once, it is the longer.
    pub fn winning_line(&self) -> Vec<usize> {
        let (GameState::XWon | GameState::OWon, Some(&last)) = (self.state, self.moves.last()) else {
            return Vec::new();
        };
        let longest = self.winning_runs(last, self.turn().other()).min_by_key(|run| Reverse(run.length()));
        longest.map_or_else(Vec::new, |Run { direction, before, after }| {
            let steps = -(before as isize)..=after as isize;
            steps.filter_map(|steps| self.rules.step(last, direction, steps)).collect()
        })
    }

    /// The cells of every run that is too long to win, lowest first. Only [the exact rule](Rules::with_exact)
    /// has such runs.
    ///
    /// ```
    /// use tic_tac_toe::{Game, GameState};
    ///
    /// let game: Game = "4x4x3e:a1,a4,b1,b4,d1,d3,c1".parse()?;
    /// assert_eq!((game.state(), game.overlines()), (GameState::InProgress, vec![0, 1, 2, 3]));
    /// # Ok::<(), tic_tac_toe::Error>(())
    /// ```
    pub fn overlines(&self) -> Vec<usize> {
        let is_too_long = |run: Run| run.length() > self.rules.to_win();
        let is_in_overline = |&cell: &usize| {
            self.rules.is_exact()
                && self.cells[cell].is_some_and(|mark| self.runs(cell, mark).any(is_too_long))
        };
        (0..self.cells.len()).filter(is_in_overline).collect()
    }

    pub(crate) fn require_in_progress(&self) -> Result<(), Error> {
        if self.state == GameState::InProgress { Ok(()) } else { Err(Error::GameOver) }
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none())
    }

    /// The empty cells on which `mark` would complete a line, lowest first.
    pub(crate) fn winning_cells(&self, mark: Mark) -> impl Iterator<Item = usize> {
        self.empty_cells().filter(move |&cell| self.wins_at(cell, mark))
    }

    /// The lowest cell that wins at once, or else the lowest that stops the opponent doing so.
    /// The block is forced under either rule, since no mark elsewhere can spoil the opponent's line.
    pub(crate) fn win_or_block(&self) -> Option<usize> {
        self.winning_cells(self.turn()).chain(self.winning_cells(self.turn().other())).next()
    }

    /// The game one legal move on.
    pub(crate) fn after(&self, cell: usize) -> Self {
        let mut next = self.clone();
        let played = next.play(cell);
        debug_assert!(played.is_ok());
        next
    }

    /// Whether `mark` could still win by filling a window.
    pub(crate) fn is_open(&self, window: Window, mark: Mark) -> bool {
        let run_if_filled = || {
            let run = self.run_around(window.first, window.last, window.direction, mark);
            run.before + self.rules.to_win() + run.after
        };
        // Under a monotone rule any filled window wins, whatever lies beside it.
        window.cells().all(|cell| self.cells[cell] != Some(mark.other()))
            && (self.rules.is_monotone() || self.rules.is_winning_run(run_if_filled()))
    }

    /// Whether `mark` would win by playing `cell`.
    pub(crate) fn wins_at(&self, cell: usize, mark: Mark) -> bool {
        self.winning_runs(cell, mark).next().is_some()
    }

    /// The runs through `cell` that win, if `mark` holds it.
    fn winning_runs(&self, cell: usize, mark: Mark) -> impl Iterator<Item = Run> {
        self.runs(cell, mark).filter(|run| self.rules.is_winning_run(run.length()))
    }

    /// The run through `cell` in each direction, if `mark` holds it.
    fn runs(&self, cell: usize, mark: Mark) -> impl Iterator<Item = Run> {
        Direction::ALL.into_iter().map(move |direction| self.run_around(cell, cell, direction, mark))
    }

    fn run_around(&self, first: usize, last: usize, direction: Direction, mark: Mark) -> Run {
        let count = |from: usize, sign: isize| {
            let beyond = (1..).map_while(|steps| self.rules.step(from, direction, sign * steps));
            beyond.take_while(|&cell| self.cells[cell] == Some(mark)).count()
        };
        Run { direction, before: count(first, -1), after: count(last, 1) }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default(), Mark::default())
    }
}
