//! Going through every node of a tree, without recursion.

use std::iter::from_fn;

use super::{NodeId, Tree};

/// An event of [`Tree::walk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// The walk reaches a node. Its children come next, in order.
    Enter(NodeId),
    /// The walk has been through all that follows the node.
    Leave(NodeId),
}

impl Tree {
    /// Every node, depth first, with the main line before its variations.
    pub fn walk(&self) -> impl Iterator<Item = Visit> {
        let mut pending = vec![Visit::Enter(Self::ROOT)];
        from_fn(move || {
            let visit = pending.pop()?;
            if let Visit::Enter(id) = visit {
                pending.push(Visit::Leave(id));
                pending.extend(self.children(id).iter().rev().map(|&child| Visit::Enter(child)));
            }
            Some(visit)
        })
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        // Both walks end by leaving the root, so walks that agree at every event are of the same length.
        self.walk().zip(other.walk()).all(|visits| match visits {
            (Visit::Enter(ours), Visit::Enter(theirs)) => {
                self.step(ours) == other.step(theirs) && self.notes(ours) == other.notes(theirs)
            }
            (Visit::Leave(_), Visit::Leave(_)) => true,
            _ => false,
        })
    }
}

impl Eq for Tree {}
