//! Random numbers that a seed repeats on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Seeds from the system's entropy when there is no seed.
    pub(crate) fn new(seed: Option<u64>) -> Self {
        let seed = seed.or_else(|| getrandom::u64().ok()).expect("the system has a source of entropy");
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A fair number below `limit`. Written out because rand may change how it samples a range.
    pub(crate) fn below(&mut self, limit: u32) -> u32 {
        let fair_end = u32::MAX - u32::MAX % limit;
        loop {
            let bits = self.0.next_u32();
            if bits < fair_end {
                return bits % limit;
            }
        }
    }

    pub(crate) fn shuffled(&mut self, items: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut items: Vec<usize> = items.collect();
        for last in 1..items.len() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
        items
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len() as u32) as usize])
    }
}
