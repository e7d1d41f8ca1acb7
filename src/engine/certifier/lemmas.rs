//! The sub-proofs that may be used again: a transposition table that knows zones.
//!
//! It is keyed by the prover's marks alone, since a proof mostly holds whichever idle moves the opponent has made.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::proof::Proof;
use super::step::{Lemma, Marks, Step};
use super::windows::Windows;
use super::zone::Zone;
use crate::engine::bits::splitmix64;
use crate::engine::cell::Cell;
use crate::engine::mirror::Mirror;

/// About how much it may take. Beyond that, the smallest proofs are forgotten.
const MOST_BYTES: usize = if cfg!(target_arch = "wasm32") { 64 << 20 } else { 1 << 30 };
/// A proof of fewer steps is as short to write out as to refer to.
const LEAST_SIZE: u64 = 4;
/// It keeps only the latest so many with the same marks of the prover's, so that a lookup stays quick.
const MOST_PER_KEY: usize = 64;
/// With more marks than this, a position's mirror images are too seldom met to be worth looking up.
const MOST_MARKS_TO_MIRROR: usize = 10;

struct Entry {
    lemma: Arc<Lemma>,
    zone: Option<Zone>,
    size: u64,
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
        let lemma = Arc::new(Lemma { marks, step });
        self.count -= entries.len();
        entries.truncate(MOST_PER_KEY - 1);
        // Most keys never get a second entry.
        entries.reserve_exact(1);
        entries.push_front(Entry { lemma: lemma.clone(), zone: zone.clone(), size });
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

    /// `image` is the position in the mirror.
    fn find_under(&self, key: u64, windows: &Windows, image: &Marks, mirror: Mirror) -> Option<Proof> {
        self.by_own_marks.get(&key)?.iter().find_map(|Entry { lemma, zone, .. }| {
            let has_all = |all: &[Cell], some: &[Cell]| some.iter().all(|cell| all.contains(cell));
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

fn key(cells: &[Cell]) -> u64 {
    cells.iter().fold(0, |key, cell| key ^ splitmix64(cell.index() as u64))
}
