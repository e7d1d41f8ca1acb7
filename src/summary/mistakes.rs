//! Mistakes, counted by kind.

use std::cmp::Reverse;

use super::theme::MistakeTheme;

/// How often a player made one kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[non_exhaustive]
pub struct MistakeCount {
    /// What went wrong.
    pub kind: MistakeTheme,
    /// How many times, at least one.
    pub count: usize,
}

/// One count for each kind. The commonest comes first, and of two as common, the one that [`MistakeTheme`] lists first.
pub(super) fn add_up(counts: impl Iterator<Item = MistakeCount>) -> Vec<MistakeCount> {
    let mut sums: Vec<MistakeCount> = Vec::new();
    for next in counts {
        match sums.iter_mut().find(|sum| sum.kind == next.kind) {
            Some(sum) => sum.count += next.count,
            None => sums.push(next),
        }
    }
    sums.sort_unstable_by_key(|sum| (Reverse(sum.count), sum.kind));
    sums
}
