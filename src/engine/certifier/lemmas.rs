//! The sub-proofs that may be used again: a transposition table that knows zones.
//!
//! It is keyed by the prover's marks alone, since a proof mostly holds whichever idle moves the opponent has made.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::proof::Proof;
use super::step::{Lemma, Marks, Step};
use super::windows::Windows;
use super::zone::Zone;
use crate::engine::bits::splitmix64;
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::mirror::Mirror;
use crate::game::Rules;

/// About how much it may take. Beyond that, the smallest proofs are forgotten.
const MOST_BYTES: usize = if cfg!(target_arch = "wasm32") { 64 << 20 } else { 1 << 30 };
/// A proof of fewer steps is as short to write out as to refer to.
const LEAST_SIZE: u64 = 4;
/// It keeps only the latest so many with the same marks of the prover's, so that a lookup stays quick.
const MOST_PER_KEY: usize = 2_048;
/// With more marks than this, a position's mirror images are too seldom met to be worth looking up.
const MOST_MARKS_TO_MIRROR: usize = 10;

/// A mark that is so many steps from all of an attack seldom changes it.
const FAR: usize = 3;

struct Entry {
    lemma: Arc<Lemma>,
    zone: Option<Zone>,
    size: u64,
    /// Unless the prover has more marks than this, the lemma fits no position with the opponent's on one of these
    /// cells. That rules out most entries at a glance.
    own_count: usize,
    barred: CellSet,
}

#[derive(Default)]
pub struct Lemmas {
    by_own_marks: HashMap<u64, VecDeque<Entry>>,
    count: usize,
    /// Proofs of fewer steps have been forgotten for want of room.
    floor: u64,
}

impl Lemmas {
    /// Keeps the proof for a position with the prover to move, if that is worth it, and hands it back.
    pub fn add(&mut self, windows: &Windows, marks: Marks, proof: Proof) -> Proof {
        let Proof { step, zone, size } = proof;
        if size < LEAST_SIZE.max(self.floor) {
            return Proof { step, zone, size };
        }
        let entries = self.by_own_marks.entry(key(&marks.own)).or_default();
        let taken = marks.opponent.iter().copied().collect();
        let barred = zone.as_ref().map_or_else(CellSet::default, |zone| zone.barred(windows).without(&taken));
        let (own_count, lemma) = (marks.own.len(), Arc::new(Lemma { marks, step }));
        self.count -= entries.len();
        entries.truncate(MOST_PER_KEY - 1);
        // Most keys never get a second entry.
        entries.reserve_exact(usize::from(entries.is_empty()));
        entries.push_front(Entry { lemma: lemma.clone(), zone: zone.clone(), size, own_count, barred });
        self.count += entries.len();
        if self.count * (size_of::<Entry>() + windows.count()) > MOST_BYTES {
            self.forget_smallest();
        }
        Proof { step: Step::Lemma(lemma), zone, size }
    }

    /// A proof by a lemma that fits. `blocks` are the prover's marks that only stopped a four, oldest first. A
    /// lemma without the last few of them may fit too, since such an exchange mostly changes nothing.
    pub fn find(&self, windows: &Windows, marks: &Marks, blocks: &[Cell]) -> Option<Proof> {
        let mut spare = blocks.iter().rev().filter(|_| windows.rules.is_monotone());
        let mut keys =
            std::iter::successors(Some(key(&marks.own)), |rest| Some(rest ^ key(&[*spare.next()?])));
        keys.find_map(|key| self.find_under(key, windows, marks, Mirror::default())).or_else(|| {
            let mut mirrors =
                Mirror::all(windows.rules).skip(1).filter(|_| marks.count() <= MOST_MARKS_TO_MIRROR);
            mirrors.find_map(|mirror| {
                let image = marks.mirrored(windows.rules, mirror);
                self.find_under(key(&image.own), windows, &image, mirror)
            })
        })
    }

    /// The first move of a lemma that does not fit, but only for extra marks of the opponent's that are far away. That
    /// move will mostly win here too, and most of what follows it will fit. This is Kawano's simulation.
    pub fn familiar_move(&self, rules: Rules, marks: &Marks) -> Option<Cell> {
        let moves_in = |mirror: Mirror| {
            let image = marks.mirrored(rules, mirror);
            self.by_own_marks.get(&key(&image.own)).into_iter().flatten().filter_map(
                move |Entry { lemma, .. }| {
                    let Step::Move(cell, _) = lemma.step else { return None };
                    Some((likeness(&lemma.marks, &image, cell)?, mirror.inverse().apply(rules, cell)))
                },
            )
        };
        Mirror::all(rules).flat_map(moves_in).max_by_key(|&(likeness, _)| likeness).map(|(_, cell)| cell)
    }

    /// `image` is the position in the mirror.
    fn find_under(&self, key: u64, windows: &Windows, image: &Marks, mirror: Mirror) -> Option<Proof> {
        let has_all = |all: &[Cell], some: &[Cell]| some.iter().all(|cell| all.contains(cell));
        let may_fit = |entry: &&Entry| {
            entry.own_count < image.own.len()
                || !image.opponent.iter().any(|&cell| entry.barred.contains(cell))
        };
        self.by_own_marks.get(&key)?.iter().filter(may_fit).find_map(|Entry { lemma, zone, .. }| {
            let zone = match zone {
                Some(zone) => {
                    Some(zone.carried_to(windows, &lemma.marks, image)?.mirrored_back(windows, mirror))
                }
                None if image.count() == lemma.marks.count()
                    && has_all(&image.opponent, &lemma.marks.opponent) =>
                {
                    None
                }
                None => return None,
            };
            // Two sets of marks could have one key.
            has_all(&image.own, &lemma.marks.own).then(|| Proof {
                step: Step::Use(lemma.clone(), mirror),
                zone,
                size: 1,
            })
        })
    }

    fn forget_smallest(&mut self) {
        self.floor = 2 * self.floor.max(LEAST_SIZE);
        self.by_own_marks.retain(|_, entries| {
            entries.retain(|entry| entry.size >= self.floor);
            !entries.is_empty()
        });
        self.count = self.by_own_marks.values().map(VecDeque::len).sum();
    }
}

/// How well a move that won among the marks `proven` suits the `actual` ones, unless an extra mark is near. A proof
/// against fewer other marks nearby is the smaller, and the more room it has, the more of it fits.
fn likeness(proven: &Marks, actual: &Marks, cell: Cell) -> Option<(Reverse<usize>, usize)> {
    let distances = |mark: Cell| actual.own.iter().chain([&cell]).map(move |own| own.distance(mark));
    let is_near = |mark: Cell| distances(mark).any(|distance| distance < FAR);
    let extra = actual.opponent.iter().copied().filter(|mark| !proven.opponent.contains(mark));
    let missing = proven.opponent.iter().copied().filter(|mark| !actual.opponent.contains(mark));
    (!extra.clone().any(is_near))
        .then(|| (Reverse(missing.filter(|&mark| is_near(mark)).count()), extra.flat_map(distances).sum()))
}

fn key(cells: &[Cell]) -> u64 {
    cells.iter().fold(0, |key, cell| key ^ splitmix64(cell.index() as u64))
}
