//! A game: a set-up, the moves made from it, and which moves are legal next.

use super::{GameState, Mark, Move, Outcome, Rules, Setup, Side, Variant};
use crate::error::Error;

/// With no more passes than this, every game's position text is short enough to be read back.
const MAX_PASSES: usize = 1_000;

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
    /// How many of the marks are the set-up's.
    setup_marks: usize,
    history: Vec<Move>,
    /// The cells in `history`.
    played: Vec<usize>,
    state: GameState,
}

impl Game {
    /// An empty board on which `first` starts.
    pub fn new(rules: Rules, first: Mark) -> Self {
        Self::unjudged(Setup::new(rules, first))
    }

    /// A game that starts from any marks. If one side already has a winning line, the game is over, and it is
    /// the loser's turn, as after any win. Fails with [`Error::BothWon`] if both have one.
    pub fn from_setup(setup: Setup) -> Result<Self, Error> {
        let mut game = Self::unjudged(setup);
        let winner = match [Mark::X, Mark::O].map(|mark| game.has_winning_line(mark)) {
            [true, true] => return Err(Error::BothWon),
            [true, false] => Some(Mark::X),
            [false, true] => Some(Mark::O),
            [false, false] => None,
        };
        game.first = winner.map_or(game.first, Mark::other);
        game.judge(winner);
        Ok(game)
    }

    fn unjudged(Setup { rules, cells, turn }: Setup) -> Self {
        let setup_marks = cells.iter().flatten().count();
        let (history, played) = (Vec::new(), Vec::new());
        Self { rules, first: turn, cells, setup_marks, history, played, state: GameState::InProgress }
    }

    /// Marks a cell for the side to move. Fails after the end, or if the move is not [legal](Self::is_legal).
    pub fn play(&mut self, cell: usize) -> Result<GameState, Error> {
        let mark = self.turn();
        self.require_in_progress()?;
        self.check_move(cell, mark)?;
        self.cells[cell] = Some(mark);
        self.history.push(Move::Place(cell));
        self.played.push(cell);
        self.judge(self.wins_at(cell, mark).then_some(mark));
        Ok(self.state)
    }

    /// Like [`play`](Self::play), by row and column.
    pub fn take_turn(&mut self, row: usize, column: usize) -> Result<GameState, Error> {
        self.require_in_progress()?;
        self.play(self.rules.cell_at(row, column)?)
    }

    /// Gives the turn to the opponent. Fails after the end, and after 1,000 passes in one game.
    ///
    /// Passes are for records that have them. The computer never passes, and its values assume that nobody will.
    pub fn pass(&mut self) -> Result<GameState, Error> {
        self.require_in_progress()?;
        if self.history.len() - self.played.len() == MAX_PASSES {
            return Err(Error::TooManyPasses);
        }
        self.history.push(Move::Pass);
        Ok(self.state)
    }

    /// [Plays](Self::play) a cell, or [passes](Self::pass).
    pub fn make(&mut self, played: Move) -> Result<GameState, Error> {
        match played {
            Move::Place(cell) => self.play(cell),
            Move::Pass => self.pass(),
        }
    }

    /// Takes back one move or pass. Fails if there is none: the set-up's marks stay.
    pub fn undo(&mut self) -> Result<(), Error> {
        if let Move::Place(cell) = self.history.pop().ok_or(Error::NothingToUndo)? {
            self.cells[cell] = None;
            self.played.pop();
        }
        self.state = GameState::InProgress;
        Ok(())
    }

    /// Clears the board, the set-up's marks too, for `first` to start.
    pub fn reset(&mut self, first: Mark) {
        *self = Self::new(self.rules, first);
    }

    /// Whether the side to move may play a cell. After the end, none is legal.
    pub fn is_legal(&self, cell: usize) -> bool {
        self.state == GameState::InProgress && self.check_move(cell, self.turn()).is_ok()
    }

    /// The cells that the side to move may play, lowest first.
    pub fn legal_moves(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.is_legal(cell))
    }

    /// The board's size, and what wins on it.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The side that makes the first move.
    pub fn first(&self) -> Mark {
        self.first
    }

    /// The side to move; after the end, the side that did not move last.
    pub fn turn(&self) -> Mark {
        self.turn_at(self.ply())
    }

    /// The side to move after `ply` moves, which is the one that makes the move at that index of the
    /// [history](Self::history).
    pub fn turn_at(&self, ply: usize) -> Mark {
        if ply.is_multiple_of(2) { self.first } else { self.first.other() }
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

    /// Every move and pass since the set-up, oldest first. The sides alternate in it.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// The length of the [history](Self::history).
    pub fn ply(&self) -> usize {
        self.history.len()
    }

    /// The cells played, oldest first: the [history](Self::history) without its passes.
    pub fn moves(&self) -> &[usize] {
        &self.played
    }

    /// The number of empty cells.
    pub fn turns_left(&self) -> usize {
        self.cells.len() - self.marks()
    }

    /// The number of marks on the board.
    pub fn marks(&self) -> usize {
        self.setup_marks + self.played.len()
    }

    /// The position before the first move.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup { turn: self.first, ..self.to_setup() };
        for &cell in &self.played {
            setup.cells[cell] = None;
        }
        setup
    }

    /// The position as it is now, without the moves that led to it.
    pub fn to_setup(&self) -> Setup {
        Setup { rules: self.rules, cells: self.cells.clone(), turn: self.turn() }
    }

    /// The same game after only its first `ply` moves.
    #[must_use]
    pub fn rewound(&self, ply: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.ply() > ply && earlier.undo().is_ok() {}
        earlier
    }

    /// Whether `mark` opened the game. A set-up's marks have no order, so there X did, as Black does in a record.
    pub(crate) fn side_of(&self, mark: Mark) -> Side {
        let opener = if self.setup_marks == 0 { self.first } else { Mark::X };
        if mark == opener { Side::First } else { Side::Second }
    }

    /// Fails unless the engine has a move to look for: the game goes on, and its rule is known.
    pub(crate) fn require_searchable(&self) -> Result<(), Error> {
        self.require_in_progress()?;
        self.rules.require_known()
    }

    pub(crate) fn is_searchable(&self) -> bool {
        self.require_searchable().is_ok()
    }

    /// The cells that `mark` could play if it were its turn, lowest first.
    pub(crate) fn cells_allowed_to(&self, mark: Mark) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&cell| self.check_move(cell, mark).is_ok())
    }

    /// Every cell that is taken: the set-up's, and then those played, oldest first.
    pub(crate) fn cells_in_order(&self) -> Vec<usize> {
        let setup = self.setup();
        setup.cells_of(Mark::X).chain(setup.cells_of(Mark::O)).chain(self.played.iter().copied()).collect()
    }

    /// The game one legal move on.
    pub(crate) fn after(&self, played: impl Into<Move>) -> Self {
        let mut next = self.clone();
        let made = next.make(played.into());
        debug_assert!(made.is_ok());
        next
    }

    /// The one definition of a legal move. Both sides may play any empty cell under the rules that exist.
    fn check_move(&self, cell: usize, _mover: Mark) -> Result<(), Error> {
        match self.cells.get(cell) {
            Some(None) => Ok(()),
            Some(Some(_)) => Err(Error::CellTaken),
            None => Err(Error::OffBoard),
        }
    }

    fn require_in_progress(&self) -> Result<(), Error> {
        if self.state == GameState::InProgress { Ok(()) } else { Err(Error::GameOver) }
    }

    /// Ends the game if it has a winner or the board is full. Under an unknown rule even a draw would be a guess.
    fn judge(&mut self, winner: Option<Mark>) {
        if let Some(winner) = winner {
            self.state = GameState::won_by(winner);
        } else if self.turns_left() == 0 && self.rules.variant() != Variant::Unknown {
            self.state = GameState::Draw;
        }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default(), Mark::default())
    }
}
