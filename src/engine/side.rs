//! A value for each of the two sides. A search knows them by who opened the game, and not by their marks.

use std::ops::{Index, IndexMut};

pub(crate) use crate::game::Side;

/// A value for each side, in the order of [`Side::BOTH`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySide<T>(pub [T; 2]);

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
