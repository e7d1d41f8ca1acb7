//! The lines on a game's board: those that win, those that are too long, and those that could still win.

use std::cmp::Reverse;

use super::{Direction, End, Game, Mark, Run, Threat, Window};

/// A run, and where it lies.
struct PlacedRun {
    run: Run,
    first: usize,
    direction: Direction,
}

impl Game {
    /// The winner's whole line in reading order, or nothing. Of several, it is the longest. A foul leaves none.
    pub fn winning_line(&self) -> Vec<usize> {
        let Some(winner) = self.state().winner() else { return Vec::new() };
        let longest = self.winning_runs(winner).min_by_key(|placed| {
            // The direction breaks ties.
            (Reverse(placed.run.length), placed.direction as usize)
        });
        longest.map_or_else(Vec::new, |PlacedRun { run, first, direction }| {
            (0..run.length as isize).filter_map(|steps| self.rules().step(first, direction, steps)).collect()
        })
    }

    /// The cells of every run that is too long to win, lowest first. Freestyle and
    /// [`Caro`](super::Variant::Caro) have no such runs.
    ///
    /// ```
    /// use tic_tac_toe::{Game, GameState};
    ///
    /// let game: Game = "4x4x3e:a1,a4,b1,b4,d1,d3,c1".parse()?;
    /// assert_eq!((game.state(), game.overlines()), (GameState::InProgress, vec![0, 1, 2, 3]));
    /// # Ok::<(), tic_tac_toe::Error>(())
    /// ```
    pub fn overlines(&self) -> Vec<usize> {
        self.cells_in_failed_runs(|length| length > self.rules().to_win())
    }

    /// The cells of every five that does not win in caro, because the opponent has shut both ends, lowest first.
    pub fn shut_fives(&self) -> Vec<usize> {
        self.cells_in_failed_runs(|length| length == self.rules().to_win())
    }

    /// The cells of the runs of some lengths that do not win. Under an unknown rule there is no telling.
    fn cells_in_failed_runs(&self, is_length: impl Fn(usize) -> bool) -> Vec<usize> {
        let rules = self.rules();
        let fails = |placed: PlacedRun| is_length(placed.run.length) && !rules.is_winning_run(placed.run);
        let is_in_failed_run = |&cell: &usize| {
            rules.require_known().is_ok()
                && self.cells()[cell].is_some_and(|mark| self.runs_through(cell, mark).any(fails))
        };
        (0..rules.cells()).filter(is_in_failed_run).collect()
    }

    /// The cells on which `mark` may complete a line, lowest first.
    pub(crate) fn winning_cells(&self, mark: Mark) -> impl Iterator<Item = usize> {
        self.cells_allowed_to(mark).filter(move |&cell| self.wins_at(cell, mark))
    }

    /// A threat for each line that `mark` would complete on `win`.
    pub(super) fn threats_at(&self, win: usize, mark: Mark) -> impl Iterator<Item = Threat> {
        let winning = self.runs_through(win, mark).filter(|placed| self.rules().is_winning_run(placed.run));
        winning.map(move |placed| Threat { win, far_end: self.far_end(&placed) })
    }

    /// The threat that `mark` would have if `win` were the last empty cell of an [open](Self::is_open) window.
    pub(crate) fn threat_in(&self, window: Window, win: usize, mark: Mark) -> Threat {
        let filled = self.run_around(window.first, self.rules().to_win(), window.direction, mark);
        Threat { win, far_end: self.far_end(&filled) }
    }

    /// The empty cell past an end of a winning run, if the run would not win with the opponent's mark there.
    fn far_end(&self, &PlacedRun { run, first, direction }: &PlacedRun) -> Option<usize> {
        let spoils = |&end: &usize| {
            let mut shut = run;
            shut.ends[end] = End::Opponent;
            run.ends[end] == End::Empty && !self.rules().is_winning_run(shut)
        };
        self.rules().step(first, direction, [-1, run.length as isize][(0..2).find(spoils)?])
    }

    /// Whether `mark` could still win by filling a window.
    pub(crate) fn is_open(&self, window: Window, mark: Mark) -> bool {
        let rules = self.rules();
        let if_filled = || self.run_around(window.first, rules.to_win(), window.direction, mark).run;
        // Under a monotone rule any filled window wins, whatever lies beside it.
        window.cells().all(|cell| self.cells()[cell] != Some(mark.other()))
            && (rules.is_monotone() || rules.is_winning_run(if_filled()))
    }

    /// Whether `mark` has a winning line through `cell`, or would have by playing it.
    pub(crate) fn wins_at(&self, cell: usize, mark: Mark) -> bool {
        self.runs_through(cell, mark).any(|placed| self.rules().is_winning_run(placed.run))
    }

    pub(super) fn has_winning_line(&self, mark: Mark) -> bool {
        self.winning_runs(mark).next().is_some()
    }

    /// Each of `mark`'s winning runs, once.
    fn winning_runs(&self, mark: Mark) -> impl Iterator<Item = PlacedRun> {
        let is_own = move |cell: usize| self.cells()[cell] == Some(mark);
        (0..self.cells().len())
            .filter(move |&cell| is_own(cell))
            .flat_map(|cell| Direction::ALL.map(|direction| (cell, direction)))
            .filter(move |&(cell, direction)| !self.rules().step(cell, direction, -1).is_some_and(is_own))
            .map(move |(first, direction)| self.run_around(first, 1, direction, mark))
            .filter(|placed| self.rules().is_winning_run(placed.run))
    }

    /// The run through `cell` in each direction, as if `mark` held that cell.
    fn runs_through(&self, cell: usize, mark: Mark) -> impl Iterator<Item = PlacedRun> {
        Direction::ALL.into_iter().map(move |direction| self.run_around(cell, 1, direction, mark))
    }

    /// The whole run that `mark` would have if it held `length` cells from `start` on.
    fn run_around(&self, start: usize, length: usize, direction: Direction, mark: Mark) -> PlacedRun {
        let cell_at = |steps| self.rules().step(start, direction, steps);
        // Goes on from `steps` over the side's marks, and returns how many there were and what stopped it.
        let extend = |mut steps: isize, sign: isize| {
            let mut marks = 0;
            loop {
                match cell_at(steps).map(|cell| self.cells()[cell]) {
                    Some(Some(held)) if held == mark => (steps, marks) = (steps + sign, marks + 1),
                    Some(Some(_)) => return (marks, End::Opponent),
                    Some(None) => return (marks, End::Empty),
                    None => return (marks, End::Edge),
                }
            }
        };
        let ((before, back), (after, front)) = (extend(-1, -1), extend(length as isize, 1));
        PlacedRun {
            run: Run { side: self.side_of(mark), length: before + length + after, ends: [back, front] },
            first: cell_at(-(before as isize)).expect("the run's first cell is on the board"),
            direction,
        }
    }
}
