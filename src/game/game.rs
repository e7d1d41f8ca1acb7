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
    ///
    /// If that leaves the opponent [no legal move](Self::must_pass), the opponent's pass follows at once.
    pub fn play(&mut self, cell: usize) -> Result<GameState, Error> {
        self.make(cell.into())?;
        self.pass_if_forced();
        Ok(self.state)
    }

    /// Like [`play`](Self::play), by row and column.
    pub fn take_turn(&mut self, row: usize, column: usize) -> Result<GameState, Error> {
        self.require_in_progress()?;
        self.play(self.rules.cell_at(row, column)?)
    }

    /// Gives the turn to the opponent. Fails after the end, and after 1,000 passes in one game.
    ///
    /// The computer passes only when it [must](Self::must_pass), and its values assume that both sides do so.
    /// In renju, two passes in a row are a draw.
    pub fn pass(&mut self) -> Result<GameState, Error> {
        self.require_in_progress()?;
        if self.history.len() - self.played.len() == MAX_PASSES {
            return Err(Error::TooManyPasses);
        }
        if self.rules.variant() == Variant::Renju && self.history.last() == Some(&Move::Pass) {
            self.state = GameState::Draw;
        }
        self.history.push(Move::Pass);
        Ok(self.state)
    }

    /// Makes exactly one move or [pass](Self::pass). Unlike [`play`](Self::play), it adds no pass of its own.
    pub fn make(&mut self, played: Move) -> Result<GameState, Error> {
        let Move::Place(cell) = played else { return self.pass() };
        let mark = self.turn();
        self.require_in_progress()?;
        self.check_move(cell, mark)?;
        self.place(cell);
        self.judge(self.wins_at(cell, mark).then_some(mark));
        Ok(self.state)
    }

    /// Like [`make`](Self::make), for a move that was really played. A forbidden one is not refused: it goes on
    /// the board, and its side has lost by that [foul](Self::foul).
    pub fn make_recorded(&mut self, played: Move) -> Result<GameState, Error> {
        match (self.make(played), played) {
            (Err(Error::Forbidden(_)), Move::Place(cell)) => {
                self.place(cell);
                self.state = GameState::won_by(self.turn());
                Ok(self.state)
            }
            (made, _) => made,
        }
    }

    /// Takes back one move or pass. A pass that was forced goes together with the move that forced it. Fails if
    /// there is nothing to take back: the set-up's marks stay.
    pub fn undo(&mut self) -> Result<(), Error> {
        self.unmake()?;
        if self.ply() > 0 && self.must_pass() { self.unmake() } else { Ok(()) }
    }

    /// Takes back exactly one move or pass.
    pub(crate) fn unmake(&mut self) -> Result<(), Error> {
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

    /// Whether the game goes on, but every empty cell is forbidden to the side to move, which can only pass.
    pub fn must_pass(&self) -> bool {
        self.state == GameState::InProgress
            && self.rules.restricts(self.side_of(self.turn()))
            && self.legal_moves().next().is_none()
    }

    /// The side that clubs call Black: the one that starts on an empty board, and X in a set-up, whose marks
    /// have no order.
    pub fn black(&self) -> Mark {
        if self.setup_marks == 0 { self.first } else { Mark::X }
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
        let mut setup = Setup { rules: self.rules, cells: self.cells.clone(), turn: self.first };
        for &cell in &self.played {
            setup.cells[cell] = None;
        }
        setup
    }

    /// The position as it is now, without the moves that led to it. X is [Black](Self::black) in a set-up, so
    /// in a renju game that O started, the two marks change places.
    pub fn to_setup(&self) -> Setup {
        let is_exchanged = self.rules.restricts(self.side_of(Mark::O));
        let named = |mark: Mark| if is_exchanged { mark.other() } else { mark };
        let cells = self.cells.iter().map(|held| held.map(named)).collect();
        Setup { rules: self.rules, cells, turn: named(self.turn()) }
    }

    /// The same game after only its first `ply` moves.
    #[must_use]
    pub fn rewound(&self, ply: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.ply() > ply && earlier.unmake().is_ok() {}
        earlier
    }

    pub(crate) fn side_of(&self, mark: Mark) -> Side {
        if mark == self.black() { Side::First } else { Side::Second }
    }

    /// Fails unless the engine has a move to look for: the game goes on, and its rule is known.
    pub(crate) fn require_searchable(&self) -> Result<(), Error> {
        self.require_in_progress()?;
        self.rules.require_known()
    }

    /// Fails unless the game is [searchable](Self::require_searchable), and the side to move has a cell to play.
    pub(crate) fn require_move(&self) -> Result<(), Error> {
        self.require_searchable()?;
        if self.must_pass() { Err(Error::MustPass) } else { Ok(()) }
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

    /// The game after a line of legal moves, in which forced passes are not listed.
    pub(crate) fn after_line(&self, line: &[usize]) -> Self {
        let mut end = self.clone();
        for &cell in line {
            let played = end.play(cell);
            debug_assert!(played.is_ok());
        }
        end
    }

    pub(crate) fn pass_if_forced(&mut self) {
        if self.must_pass() {
            // At the limit of passes the game stays as it is.
            let _ = self.pass();
        }
    }

    fn place(&mut self, cell: usize) {
        self.cells[cell] = Some(self.turn());
        self.history.push(Move::Place(cell));
        self.played.push(cell);
    }

    /// The one definition of a legal move.
    fn check_move(&self, cell: usize, mover: Mark) -> Result<(), Error> {
        match self.cells.get(cell) {
            Some(None) => self.foul_by(mover, cell).map_or(Ok(()), |foul| Err(Error::Forbidden(foul.kind))),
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
