//! A cell that still matters, as the solver numbers it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vertex(u8);

impl Vertex {
    /// One for each bit of a word.
    pub const COUNT: usize = u64::BITS as usize;

    pub fn new(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// The remainder changes nothing, but spares each array its bounds check.
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }
}
