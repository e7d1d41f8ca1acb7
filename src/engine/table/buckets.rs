//! The table's memory, which threads may read and write at once, with no lock.
//!
//! An entry is two words, so a reader can meet one word of one entry and one of another. The first word is therefore
//! stored XORed with a hash of the second (Hyatt and Mann's lockless hashing). A torn entry then reads as one with a
//! random key, and is taken for a position's own no more often than two keys collide.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::Zeroable;
use prefetch_index::prefetch_index;

/// A bucket's index gives the lowest byte of its keys, so an entry keeps other things there.
pub const LOW_BYTE: u64 = 0xff;
pub const BUCKET_BYTES: usize = size_of::<Bucket>();
const SLOTS: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// The key, with the generation and the priority in its lowest byte. That byte is 0 only in an empty entry.
    pub tag: u64,
    pub data: u64,
}

impl Entry {
    pub fn is_empty(self) -> bool {
        self.tag & LOW_BYTE == 0
    }

    pub fn holds(self, key: u64) -> bool {
        self.tag ^ key <= LOW_BYTE && !self.is_empty()
    }
}

#[derive(Zeroable)]
pub struct Slot([AtomicU64; 2]);

impl Slot {
    #[inline(always)]
    pub fn read(&self) -> Entry {
        let (checked, data) = (self.0[0].load(Relaxed), self.0[1].load(Relaxed));
        Entry { tag: checked ^ hash(data), data }
    }

    #[inline(always)]
    pub fn write(&self, Entry { tag, data }: Entry) {
        self.0[0].store(tag ^ hash(data), Relaxed);
        self.0[1].store(data, Relaxed);
    }
}

/// It leaves the tag's lowest byte alone.
#[inline(always)]
fn hash(data: u64) -> u64 {
    data.wrapping_mul(0x9e37_79b9_7f4a_7c15) & !LOW_BYTE
}

pub type Bucket = [Slot; SLOTS];

/// A power of two of buckets. A clone is the same memory.
#[derive(Clone)]
pub struct Buckets {
    /// The system zeroes them lazily, which it would not do for a type that is aligned to a cache line. So there are
    /// a few spare slots, and the buckets start at the `first` that is aligned.
    slots: Arc<Vec<Slot>>,
    first: usize,
    count: usize,
}

impl Buckets {
    pub fn new(count: usize) -> Self {
        let slots: Vec<Slot> = bytemuck::zeroed_vec((count + 1) * SLOTS);
        let first = slots.as_ptr().addr().wrapping_neg() % BUCKET_BYTES / size_of::<Slot>();
        Self { slots: Arc::new(slots), first, count }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.slots) > 1
    }

    pub fn index(&self, key: u64) -> usize {
        key as usize & (self.count - 1)
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> &Bucket {
        self.slots[self.first + index * SLOTS..].first_chunk().expect("the index is of a bucket")
    }

    #[inline(always)]
    pub fn find(&self, key: u64) -> Option<u64> {
        self.get(self.index(key))
            .iter()
            .map(Slot::read)
            .find(|entry| entry.holds(key))
            .map(|entry| entry.data)
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch_index(&self.slots[..], self.first + self.index(key) * SLOTS);
    }

    /// Frees the buckets from `count` on, unless a thread shares them. The others keep their indices.
    pub fn free_from(&mut self, count: usize) {
        if let Some(slots) = Arc::get_mut(&mut self.slots) {
            slots.truncate(self.first + count * SLOTS);
            slots.shrink_to_fit();
        }
    }
}
