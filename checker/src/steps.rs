//! Checks the steps of one proof or lemma, and works out their zones.

use std::io::BufRead;

use crate::Failure;
use crate::board::{Board, Side};
use crate::grid::{Cell, Rule, Window, number};
use crate::lines::{Line, Lines};
use crate::zone::Zone;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Win,
    NotToLose,
}

/// A lemma that holds.
pub struct Lemma {
    pub prover: Side,
    pub marks: Box<[Option<Side>]>,
    pub zone: Option<Zone>,
}

/// A step that holds has a zone, or none.
type Verdict = Result<Option<Zone>, Failure>;

pub struct Proof<'a, R> {
    lines: &'a mut Lines<R>,
    lemmas: &'a [Lemma],
    board: Board<'a>,
    prover: Side,
    goal: Goal,
    /// The moves since the heading, with none for a pass. A failure leaves them as they are.
    moves: Vec<Option<Cell>>,
}

impl<'a, R: BufRead> Proof<'a, R> {
    pub fn new(
        lines: &'a mut Lines<R>,
        lemmas: &'a [Lemma],
        board: Board<'a>,
        prover: Side,
        goal: Goal,
    ) -> Self {
        Self { lines, lemmas, board, prover, goal, moves: Vec::new() }
    }

    /// Checks the step under a heading.
    pub fn check(mut self, heading: &Line, mover: Side) -> Verdict {
        self.step(mover).map_err(|failure| Failure {
            heading: Some(crate::printable(&heading.text)),
            moves: self.moves.iter().map(|it| it.map_or("pass".into(), |cell| self.name(cell))).collect(),
            ..failure
        })
    }

    fn name(&self, cell: Cell) -> String {
        self.board.grid.rules.name(cell)
    }

    /// Reads and checks a step. Each of the prover's moves fills a cell, so the board bounds the recursion.
    fn step(&mut self, mover: Side) -> Verdict {
        let line = self.lines.expect("a step")?;
        let (is_provers_turn, is_draw) = (mover == self.prover, self.goal == Goal::NotToLose);
        let verdict = match line.words().collect::<Vec<_>>()[..] {
            ["move", cell] if is_provers_turn => self.prover_move(cell),
            ["use", label, ref mirrors @ ..] if is_provers_turn => self.use_lemma(label, mirrors),
            ["replies", ref listed @ ..] if !is_provers_turn => self.replies(listed),
            ["pairing", ref pairs @ ..] if is_draw => self.pairing(pairs),
            ["potential"] if is_draw => self.potential(),
            ["pairing", ..] | ["potential"] => Err("this step shows only a draw".into()),
            _ if is_provers_turn => Err("the prover is to move: expected move CELL or use N".into()),
            _ => Err("the opponent is to move: expected replies".into()),
        };
        verdict.map_err(|failure| failure.at(&line))
    }

    /// Checks the step that follows a move or a pass.
    fn step_after(&mut self, cell: Option<Cell>, side: Side) -> Verdict {
        self.moves.push(cell);
        cell.inspect(|&cell| self.board.place(cell, side));
        let zone = self.step(side.other())?;
        cell.inspect(|&cell| self.board.lift(cell, side));
        self.moves.pop();
        Ok(zone)
    }

    fn prover_move(&mut self, name: &str) -> Verdict {
        let cell = self.board.grid.rules.cell_named(name)?;
        self.board.check_legal(cell, self.prover)?;
        if self.board.wins(cell, self.prover) {
            return Ok(Zone::of_win(&self.board, cell, self.prover));
        }
        Ok(self.step_after(Some(cell), self.prover)?.map(|zone| zone.with(cell)))
    }

    fn replies(&mut self, listed: &[&str]) -> Verdict {
        let (grid, opponent) = (self.board.grid, self.prover.other());
        let mut left: Vec<Cell> = self.board.empty_cells().collect();
        if left.is_empty() {
            return Err("the board is full".into());
        }
        let mut merged = Some(Zone::of_cells(grid, []));

        let threats = self.board.winning_cells(self.prover);
        for &threat in &threats {
            let zone = Zone::of_win(&self.board, threat, self.prover);
            if let Some(lessened) = zone.and_then(|zone| zone.cover(grid, &mut left)) {
                merged = Zone::merge(merged, Some(&lessened));
            }
        }

        for &name in listed {
            let reply = if name == "pass" { None } else { Some(grid.rules.cell_named(name)?) };
            if let Some(cell) = reply {
                self.board.check_legal(cell, opponent)?;
                if self.board.wins(cell, opponent) {
                    return Err(format!("the reply {name} wins for the opponent").into());
                }
                left.retain(|&it| it != cell);
            }
            let zone = self.step_after(reply, opponent)?;
            merged = Zone::merge(merged, zone.as_ref());
            if let Some(lessened) = zone.and_then(|zone| zone.cover(grid, &mut left)) {
                merged = Zone::merge(merged, Some(&lessened));
            }
        }

        self.check_lost_at_once(&left, &threats)?;
        // With nothing listed and no threat, only forbidden cells can have come this far.
        if listed.is_empty() && threats.is_empty() {
            return Err("Black has no legal move, and the reply pass is not covered".into());
        }
        // A cell that is left may be forbidden and so no reply, but that is in renju, which has no zones.
        Ok(merged.filter(|_| left.is_empty()))
    }

    /// Checks that each of these replies, if it is legal, does not win and leaves one of the threats standing.
    fn check_lost_at_once(&mut self, replies: &[Cell], threats: &[Cell]) -> Result<(), String> {
        let (prover, opponent) = (self.prover, self.prover.other());
        for &reply in replies {
            if self.board.wins(reply, opponent) {
                return Err(format!("the reply {} wins for the opponent", self.name(reply)));
            }
            let is_lost = self.board.with(reply, opponent, |board| {
                threats.iter().any(|&threat| threat != reply && board.wins(threat, prover))
            });
            if !is_lost && !self.board.is_forbidden(reply, opponent)? {
                return Err(format!("the reply {} is not covered", self.name(reply)));
            }
        }
        Ok(())
    }

    fn use_lemma(&self, label: &str, mirrors: &[&str]) -> Verdict {
        let grid = self.board.grid;
        let lemma = number(label).and_then(|number| self.lemmas.get(number - 1));
        let lemma = lemma.ok_or("no lemma with this number is complete")?;
        if lemma.prover != self.prover {
            return Err("the lemma is for the other side".into());
        }
        let symmetry = grid.symmetry(mirrors)?;
        let mut zone = lemma.zone.as_ref().map(|zone| zone.mirrored_back(&symmetry));
        let marks = |cell: Cell| (cell, self.board.marks()[cell], lemma.marks[symmetry.cells[cell]]);
        let mut differences: Vec<_> =
            (0..grid.cell_count()).map(marks).filter(|(_, here, there)| here != there).collect();
        // The prover's extra marks come first, since they lift margins that the opponent's might use up.
        differences.sort_by_key(|&(_, here, _)| here != Some(self.prover));
        for (cell, here, there) in differences {
            let misfit = |why| format!("the lemma does not fit: {} {why}", self.name(cell));
            zone = Some(match zone {
                _ if there == Some(self.prover) => Err(misfit("is the prover's only in the lemma"))?,
                None => Err(misfit("differs, and it has no zone"))?,
                Some(_) if here == Some(self.prover) && grid.rules.rule != Rule::Freestyle => {
                    Err(misfit("is an extra mark of the prover's, which only freestyle allows"))?
                }
                Some(zone) if here == Some(self.prover) => zone.with_own_mark(grid, cell),
                Some(zone) if here.is_some() => zone.less_extra(grid, cell).map_err(misfit)?,
                // The opponent may lack any of its marks.
                Some(zone) => zone,
            });
        }
        Ok(zone)
    }

    fn pairing(&self, pairs: &[&str]) -> Verdict {
        let grid = self.board.grid;
        let mut partners = vec![None; grid.cell_count()];
        for pair in pairs {
            let (one, other) = pair.split_once('-').ok_or("a pair looks like a1-b1")?;
            let (one, other) = (grid.rules.cell_named(one)?, grid.rules.cell_named(other)?);
            for (cell, partner) in [(one, other), (other, one)] {
                self.board.check_empty(cell)?;
                if partners[cell].replace(partner).is_some() {
                    return Err(format!("{} is paired twice", self.name(cell)).into());
                }
            }
        }
        let has_pair =
            |cells: &[Cell]| cells.iter().any(|&cell| partners[cell].is_some_and(|it| cells.contains(&it)));
        let mut zone =
            Some(Zone::of_cells(grid, (0..grid.cell_count()).filter(|&cell| partners[cell].is_some())));
        for (window, _) in self.open_windows().filter(|(window, _)| !has_pair(&window.cells)) {
            if !self.is_spoiled(window) {
                let [first, last] = [0, window.cells.len() - 1].map(|end| self.name(window.cells[end]));
                return Err(format!("the window from {first} to {last} has no pair").into());
            }
            zone = None;
        }
        Ok(zone)
    }

    fn potential(&self) -> Verdict {
        let sum: u64 = self.open_windows().map(|(_, marks)| 1 << marks).sum();
        let bound = 1 << (self.board.grid.rules.k - 1);
        if sum >= bound {
            return Err(format!("the potential is {sum}, which is not below {bound}").into());
        }
        let cells = self.open_windows().flat_map(|(window, _)| &window.cells);
        Ok(Some(Zone::of_cells(self.board.grid, cells.copied().filter(|&cell| self.board.is_empty(cell)))))
    }

    /// The windows with no mark of the prover's, each with its number of the opponent's marks.
    fn open_windows(&self) -> impl Iterator<Item = (&Window, u8)> {
        let (own, opposing) = (self.board.counts(self.prover), self.board.counts(self.prover.other()));
        let windows = self.board.grid.windows.iter().enumerate();
        windows.filter(|&(index, _)| own[index] == 0).map(|(index, window)| (window, opposing[index]))
    }

    fn is_spoiled(&self, window: &Window) -> bool {
        let rules = &self.board.grid.rules;
        let is_opposing = |cell: Cell| self.board.marks()[cell] == Some(self.prover.other());
        rules.rule == Rule::Exact
            && window.ends.iter().any(|&end| rules.cell_at(end).is_some_and(is_opposing))
    }
}
