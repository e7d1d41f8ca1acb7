//! The transposition table, which every search shares. It starts small and grows to a limit.
//!
//! An entry is found by all 64 bits of its key. Losing one costs time, and never a proof.
//! Rehashing is incremental, a bucket at a time, since moving all at once would overrun a move's time.

use std::mem;

/// A bucket's index gives the lowest byte of its keys, so an entry keeps other things there.
const LOW_BYTE: u64 = 0xff;
const MIN_BUCKETS: usize = 256;
const GROWTH: usize = 4;
/// The old buckets are freed so many at a time, since that takes time too.
const FREED_AT_ONCE: usize = 1 << 16;
const MAX_BYTES: usize = if cfg!(target_arch = "wasm32") { 32 << 20 } else { 128 << 20 };

const PRIORITY_MASK: u64 = 0x3f;
const GENERATION_STEP: u8 = 0x40;

/// `[key | generation | priority, data]`, and all zero if empty.
/// It is a plain array, so that the system zeroes a table lazily.
type Entry = [u64; 2];
type Bucket = [Entry; 4];

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// The smaller table's buckets that have yet to move, and the mask that gave a key its index there.
    old_buckets: Vec<Bucket>,
    old_mask: usize,
    max_buckets: usize,
    used: usize,
    generation: u8,
}

impl TranspositionTable {
    pub fn new() -> Self {
        Self::with_limit(MAX_BYTES / size_of::<Bucket>())
    }

    fn with_limit(max_buckets: usize) -> Self {
        let buckets = vec![Bucket::default(); MIN_BUCKETS];
        Self { buckets, old_buckets: Vec::new(), old_mask: 0, max_buckets, used: 0, generation: 0 }
    }

    /// Empties it, and frees its memory. Its limit stays.
    pub fn clear(&mut self) {
        *self = Self::with_limit(self.max_buckets);
    }

    /// While it grows, the old buckets and the new must fit in `bytes` together.
    pub fn set_memory(&mut self, bytes: usize) {
        let buckets = (bytes / 3 * 2).min(MAX_BYTES) / size_of::<Bucket>();
        let max_buckets = 1 << buckets.max(MIN_BUCKETS).ilog2();
        if self.buckets.len() > max_buckets {
            self.clear();
        }
        self.max_buckets = max_buckets;
    }

    /// Makes what is stored so far the first to be replaced.
    pub fn next_generation(&mut self) {
        self.generation = self.generation.wrapping_add(GENERATION_STEP);
    }

    #[inline]
    pub fn probe(&self, key: u64) -> Option<u64> {
        match find(&self.buckets[self.index(key)], key) {
            None if !self.old_buckets.is_empty() => self.probe_old(key),
            found => found,
        }
    }

    /// A full bucket replaces an entry of an older generation if it can, and then the one of least `priority`.
    pub fn store(&mut self, key: u64, priority: u32, data: u64) {
        if !self.old_buckets.is_empty() {
            self.rehash_step(key);
        }
        let tag = key & !LOW_BYTE | u64::from(self.generation) | u64::from(priority + 1).min(PRIORITY_MASK);
        let replaced = self.insert(key, [tag, data]);
        self.used += usize::from(replaced[0] == 0);
        if self.used > self.buckets.len() * 2 && self.buckets.len() < self.max_buckets {
            self.grow();
        }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    /// Returns the entry that made way.
    fn insert(&mut self, key: u64, new: Entry) -> Entry {
        let (index, generation) = (self.index(key), self.generation);
        let value_of_keeping = |entry: &&mut Entry| match entry[0] {
            _ if holds(entry, key) => 0,
            0 => 1,
            // Any entry of this generation outranks every older one.
            tag if tag as u8 & !(PRIORITY_MASK as u8) == generation => {
                2 + PRIORITY_MASK + (tag & PRIORITY_MASK)
            }
            tag => 2 + (tag & PRIORITY_MASK),
        };
        self.buckets[index]
            .iter_mut()
            .min_by_key(value_of_keeping)
            .map_or(new, |victim| mem::replace(victim, new))
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Bucket::default(); (self.buckets.len() * GROWTH).min(self.max_buckets)];
        self.old_buckets = mem::replace(&mut self.buckets, larger);
        self.old_mask = self.old_buckets.len() - 1;
    }

    #[cold]
    fn probe_old(&self, key: u64) -> Option<u64> {
        find(self.old_buckets.get(key as usize & self.old_mask)?, key)
    }

    /// Moves the last bucket, and that of `key`, so that a new entry meets the same ones as if all had moved.
    fn rehash_step(&mut self, key: u64) {
        let last = self.old_buckets.len() - 1;
        for index in [key as usize & self.old_mask, last] {
            let bucket = self.old_buckets.get_mut(index).map(mem::take).unwrap_or_default();
            for &entry in bucket.iter().filter(|entry| entry[0] != 0) {
                self.insert(entry[0] & !LOW_BYTE | index as u64 & LOW_BYTE, entry);
            }
        }
        self.old_buckets.truncate(last);
        if last.is_multiple_of(FREED_AT_ONCE) {
            self.old_buckets.shrink_to_fit();
        }
    }
}

fn find(bucket: &Bucket, key: u64) -> Option<u64> {
    bucket.iter().find(|entry| holds(entry, key)).map(|entry| entry[1])
}

fn holds(entry: &Entry, key: u64) -> bool {
    entry[0] ^ key <= LOW_BYTE && entry[0] != 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::bits::splitmix64;

    fn filled(mut table: TranspositionTable) -> (TranspositionTable, usize) {
        (0..100_000).for_each(|number| table.store(splitmix64(number), 0, number));
        let found = (0..200_000).filter_map(|number| Some((number, table.probe(splitmix64(number))?)));
        let kept = found.inspect(|(number, data)| assert_eq!(number, data)).count();
        (table, kept)
    }

    #[test]
    fn keeps_most_entries_as_it_grows() {
        assert!(filled(TranspositionTable::new()).1 > 90_000);
    }

    #[test]
    fn grows_a_bucket_at_a_time_and_loses_nothing_meanwhile() {
        // These keys fill the buckets evenly, so none has to make way.
        let key = |number: u64| splitmix64(number) << 32 | number;
        let (mut table, crowded) = (TranspositionTable::new(), 2 * MIN_BUCKETS as u64 + 1);
        (0..crowded).for_each(|number| table.store(key(number), 0, number));
        for (newest, left) in (crowded..).zip((0..MIN_BUCKETS).rev()) {
            table.store(key(newest), 0, newest);
            assert_eq!(table.old_buckets.len(), left);
            assert!((0..=newest).all(|number| table.probe(key(number)) == Some(number)));
        }
        assert_eq!(table.old_buckets.capacity(), 0);
    }

    #[test]
    fn stays_within_its_memory() {
        let mut table = filled(TranspositionTable::new()).0;
        table.set_memory(100_000);
        let (table, kept) = filled(table);
        assert_eq!(size_of_val(&table.buckets[..]), 65_536);
        assert_eq!(kept, 4_096);
    }
}
