//! The one table in which every search remembers positions. It starts small and grows to a limit.
//!
//! An entry is found by all 64 bits of its key. Forgetting one costs time, and never a proof.
//! On growing, entries move a bucket at a time, since moving all at once would overrun a move's time.

use std::mem;

/// A bucket's place gives the lowest byte of its keys, so an entry keeps other things there.
const LOW_BYTE: u64 = 0xff;
const FEWEST_BUCKETS: usize = 256;
const GROWTH: usize = 4;
/// The outgrown buckets are freed so many at a time, since that takes time too.
const FREED_AT_ONCE: usize = 1 << 16;
const MOST_BYTES: usize = if cfg!(target_arch = "wasm32") { 32 << 20 } else { 128 << 20 };

const WORTH_BITS: u64 = 0x3f;
const AGE_STEP: u8 = 0x40;

/// `[key | age | worth, data]`, and all zero if empty. A plain array, so that the system zeroes it lazily.
type Entry = [u64; 2];
type Bucket = [Entry; 4];

pub(super) struct Table {
    buckets: Vec<Bucket>,
    /// The smaller table's buckets that have yet to move, and the mask that gave a key its place there.
    outgrown: Vec<Bucket>,
    outgrown_mask: usize,
    most_buckets: usize,
    used: usize,
    age: u8,
}

impl Table {
    pub(super) fn new() -> Self {
        let buckets = vec![Bucket::default(); FEWEST_BUCKETS];
        let most_buckets = MOST_BYTES / size_of::<Bucket>();
        Self { buckets, outgrown: Vec::new(), outgrown_mask: 0, most_buckets, used: 0, age: 0 }
    }

    /// While it grows, the old buckets and the new must fit in `bytes` together.
    pub(super) fn set_memory(&mut self, bytes: usize) {
        let buckets = (bytes / 3 * 2).min(MOST_BYTES) / size_of::<Bucket>();
        let most_buckets = 1 << buckets.max(FEWEST_BUCKETS).ilog2();
        if self.buckets.len() > most_buckets {
            *self = Self::new();
        }
        self.most_buckets = most_buckets;
    }

    /// Makes what is stored so far the first to be forgotten.
    pub(super) fn age(&mut self) {
        self.age = self.age.wrapping_add(AGE_STEP);
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<u64> {
        match find(&self.buckets[self.place(key)], key) {
            None if !self.outgrown.is_empty() => self.get_outgrown(key),
            found => found,
        }
    }

    /// Of the entries that compete for a place, the one of least `worth` is forgotten.
    pub(super) fn put(&mut self, key: u64, worth: u32, data: u64) {
        if !self.outgrown.is_empty() {
            self.keep_moving(key);
        }
        let tag = key & !LOW_BYTE | u64::from(self.age) | u64::from(worth + 1).min(WORTH_BITS);
        let replaced = self.insert(key, [tag, data]);
        self.used += usize::from(replaced[0] == 0);
        if self.used > self.buckets.len() * 2 && self.buckets.len() < self.most_buckets {
            self.grow();
        }
    }

    fn place(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    /// Returns the entry that made way.
    fn insert(&mut self, key: u64, new: Entry) -> Entry {
        let (place, age) = (self.place(key), self.age);
        let claim = |entry: &&mut Entry| match entry[0] {
            _ if holds(entry, key) => 0,
            0 => 1,
            tag if tag as u8 & !(WORTH_BITS as u8) == age => 2 + WORTH_BITS + (tag & WORTH_BITS),
            tag => 2 + (tag & WORTH_BITS),
        };
        self.buckets[place].iter_mut().min_by_key(claim).map_or(new, |weakest| mem::replace(weakest, new))
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Bucket::default(); (self.buckets.len() * GROWTH).min(self.most_buckets)];
        self.outgrown = mem::replace(&mut self.buckets, larger);
        self.outgrown_mask = self.outgrown.len() - 1;
    }

    #[cold]
    fn get_outgrown(&self, key: u64) -> Option<u64> {
        find(self.outgrown.get(key as usize & self.outgrown_mask)?, key)
    }

    /// Moves the last bucket, and that of `key`, so that a new entry meets the same rivals as if all had moved.
    fn keep_moving(&mut self, key: u64) {
        let last = self.outgrown.len() - 1;
        for place in [key as usize & self.outgrown_mask, last] {
            let bucket = self.outgrown.get_mut(place).map(mem::take).unwrap_or_default();
            for &entry in bucket.iter().filter(|entry| entry[0] != 0) {
                self.insert(entry[0] & !LOW_BYTE | place as u64 & LOW_BYTE, entry);
            }
        }
        self.outgrown.truncate(last);
        if last.is_multiple_of(FREED_AT_ONCE) {
            self.outgrown.shrink_to_fit();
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
    use crate::engine::bits::scatter;

    fn filled(mut table: Table) -> (Table, usize) {
        (0..100_000).for_each(|number| table.put(scatter(number), 0, number));
        let found = (0..200_000).filter_map(|number| Some((number, table.get(scatter(number))?)));
        let kept = found.inspect(|(number, data)| assert_eq!(number, data)).count();
        (table, kept)
    }

    #[test]
    fn keeps_most_entries_as_it_grows() {
        assert!(filled(Table::new()).1 > 90_000);
    }

    #[test]
    fn grows_a_bucket_at_a_time_and_loses_nothing_meanwhile() {
        // These keys fill the buckets evenly, so none has to make way.
        let key = |number: u64| scatter(number) << 32 | number;
        let (mut table, crowded) = (Table::new(), 2 * FEWEST_BUCKETS as u64 + 1);
        (0..crowded).for_each(|number| table.put(key(number), 0, number));
        for (newest, left) in (crowded..).zip((0..FEWEST_BUCKETS).rev()) {
            table.put(key(newest), 0, newest);
            assert_eq!(table.outgrown.len(), left);
            assert!((0..=newest).all(|number| table.get(key(number)) == Some(number)));
        }
        assert_eq!(table.outgrown.capacity(), 0);
    }

    #[test]
    fn stays_within_its_memory() {
        let mut table = filled(Table::new()).0;
        table.set_memory(100_000);
        let (table, kept) = filled(table);
        assert_eq!(size_of_val(&table.buckets[..]), 65_536);
        assert_eq!(kept, 4_096);
    }
}
