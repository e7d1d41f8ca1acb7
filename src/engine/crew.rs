//! What the threads of one search know of each other.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// A clone is the same crew.
#[derive(Clone)]
pub struct Crew(Arc<Shared>);

struct Shared {
    max_depth: u32,
    /// The helpers' nodes that the main thread has yet to count.
    nodes: AtomicU64,
    is_dismissed: AtomicBool,
}

impl Crew {
    pub fn new(max_depth: u32) -> Self {
        Self(Arc::new(Shared { max_depth, nodes: AtomicU64::new(0), is_dismissed: AtomicBool::new(false) }))
    }

    pub fn max_depth(&self) -> u32 {
        self.0.max_depth
    }

    pub fn add_nodes(&self, nodes: u64) {
        self.0.nodes.fetch_add(nodes, Relaxed);
    }

    pub fn take_nodes(&self) -> u64 {
        self.0.nodes.swap(0, Relaxed)
    }

    /// Tells every thread to stop.
    pub fn dismiss(&self) {
        self.0.is_dismissed.store(true, Relaxed);
    }

    pub fn is_dismissed(&self) -> bool {
        self.0.is_dismissed.load(Relaxed)
    }

    /// The helpers then stop even if a caller's callback panics, and do not hold up the unwinding for ever.
    pub fn dismiss_on_drop(&self) -> impl Drop {
        struct Dismissal<'a>(&'a Crew);
        impl Drop for Dismissal<'_> {
            fn drop(&mut self) {
                self.0.dismiss();
            }
        }
        Dismissal(self)
    }
}
