//! The transposition table, which every search shares. It starts small and grows to a limit.
//!
//! An entry is found by all 64 bits of its key. Losing one costs time, and never a proof.
//! Rehashing is incremental, a bucket at a time, since moving all at once would overrun a move's time.

mod buckets;
#[cfg(test)]
mod tests;

use std::mem;

use buckets::{BUCKET_BYTES, Buckets, Entry, LOW_BYTE};

const MIN_BUCKETS: usize = 256;
const GROWTH: usize = 4;
/// It grows once the buckets hold more entries than this, on average.
const MOST_PER_BUCKET: usize = 2;
/// The old buckets are freed so many at a time, since that takes time too.
const FREED_AT_ONCE: usize = 1 << 16;
const MAX_BYTES: usize = if cfg!(target_arch = "wasm32") { 32 << 20 } else { 128 << 20 };

const PRIORITY_MASK: u64 = 0x3f;
const GENERATION_STEP: u8 = 0x40;

pub struct TranspositionTable {
    buckets: Buckets,
    rehash: Option<Rehash>,
    max_buckets: usize,
    used: usize,
    generation: u8,
}

/// The smaller table, whose first `left` buckets have yet to move.
struct Rehash {
    buckets: Buckets,
    left: usize,
}

impl TranspositionTable {
    pub fn new() -> Self {
        Self::with_limit(MAX_BYTES / BUCKET_BYTES)
    }

    fn with_limit(max_buckets: usize) -> Self {
        Self { buckets: Buckets::new(MIN_BUCKETS), rehash: None, max_buckets, used: 0, generation: 0 }
    }

    /// Empties it, and frees its memory. Its limit stays.
    pub fn clear(&mut self) {
        *self = Self::with_limit(self.max_buckets);
    }

    /// While it grows, the old buckets and the new must fit in `bytes` together.
    pub fn set_memory(&mut self, bytes: usize) {
        let buckets = (bytes / 3 * 2).min(MAX_BYTES) / BUCKET_BYTES;
        let max_buckets = 1 << buckets.max(MIN_BUCKETS).ilog2();
        if self.buckets.count() > max_buckets {
            self.clear();
        }
        self.max_buckets = max_buckets;
    }

    /// Makes room for so many more entries, as far as its limit allows. It cannot grow while it is shared.
    pub fn reserve(&mut self, entries: usize) {
        let count =
            (self.used.saturating_add(entries) / MOST_PER_BUCKET).min(self.max_buckets).next_power_of_two();
        if count > self.buckets.count() {
            self.grow_to(count);
        }
    }

    /// The same table, for another thread.
    pub fn share(&self) -> Self {
        Self { buckets: self.buckets.clone(), rehash: None, used: 0, ..*self }
    }

    /// Takes back a share, and counts what was stored through it.
    pub fn absorb(&mut self, share: Self) {
        self.used += share.used;
    }

    /// Makes what is stored so far the first to be replaced.
    pub fn next_generation(&mut self) {
        self.generation = self.generation.wrapping_add(GENERATION_STEP);
    }

    /// Starts to fetch a key's bucket from memory, for a probe that will come soon.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        self.buckets.prefetch(key);
    }

    #[inline]
    pub fn probe(&self, key: u64) -> Option<u64> {
        self.buckets.find(key).or_else(|| self.rehash.as_ref()?.find(key))
    }

    /// A full bucket replaces an entry of an older generation if it can, and then the one of least `priority`.
    pub fn store(&mut self, key: u64, priority: u32, data: u64) {
        if self.rehash.is_some() {
            self.rehash_step(key);
        }
        let tag = key & !LOW_BYTE | u64::from(self.generation) | u64::from(priority + 1).min(PRIORITY_MASK);
        let replaced = insert(&self.buckets, self.generation, key, Entry { tag, data });
        self.used += usize::from(replaced.is_empty());
        let count = self.buckets.count();
        if self.used > count * MOST_PER_BUCKET && count < self.max_buckets && !self.buckets.is_shared() {
            self.grow_to((count * GROWTH).min(self.max_buckets));
        }
    }

    /// What an earlier rehash had yet to move is lost.
    #[cold]
    fn grow_to(&mut self, count: usize) {
        let buckets = mem::replace(&mut self.buckets, Buckets::new(count));
        self.rehash = Some(Rehash { left: buckets.count(), buckets });
    }

    /// Moves the last bucket, and that of `key`, so that a new entry meets the same ones as if all had moved.
    fn rehash_step(&mut self, key: u64) {
        let Some(Rehash { buckets: old, left }) = &mut self.rehash else { return };
        for index in [old.index(key), *left - 1].into_iter().filter(|index| index < left) {
            for slot in old.get(index).iter().filter(|slot| !slot.read().is_empty()) {
                let entry = slot.read();
                slot.write(Entry::default());
                insert(
                    &self.buckets,
                    self.generation,
                    entry.tag & !LOW_BYTE | index as u64 & LOW_BYTE,
                    entry,
                );
            }
        }
        *left -= 1;
        match *left {
            0 => self.rehash = None,
            left if left.is_multiple_of(FREED_AT_ONCE) => old.free_from(left),
            _ => {}
        }
    }
}

impl Rehash {
    #[cold]
    fn find(&self, key: u64) -> Option<u64> {
        (self.buckets.index(key) < self.left).then(|| self.buckets.find(key))?
    }
}

/// Returns the entry that made way.
#[inline(always)]
fn insert(buckets: &Buckets, generation: u8, key: u64, new: Entry) -> Entry {
    let value_of_keeping = |entry: Entry| match entry.tag & PRIORITY_MASK {
        _ if entry.holds(key) => 0,
        0 => 1,
        // Any entry of this generation outranks every older one.
        priority if entry.tag as u8 & !(PRIORITY_MASK as u8) == generation => 2 + PRIORITY_MASK + priority,
        priority => 2 + priority,
    };
    let slots = buckets.get(buckets.index(key)).iter().map(|slot| (slot, slot.read()));
    let (slot, replaced) =
        slots.min_by_key(|&(_, entry)| value_of_keeping(entry)).expect("a bucket has slots");
    slot.write(new);
    replaced
}
