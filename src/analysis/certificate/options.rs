//! What making a certificate may spend.

use std::path::PathBuf;
use std::time::Duration;

use crate::engine::MAX_THREADS;

/// What [`certify`](super::certify) may spend. The default is one thread, for as long as it takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CertifyOptions {
    pub(super) time: Duration,
    pub(super) threads: usize,
    pub(super) checkpoint: Option<PathBuf>,
}

impl CertifyOptions {
    /// Gives up after this time, which may be longer than [`MAX_TIME`](crate::MAX_TIME).
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// How many threads to work with, from 1 to [`MAX_THREADS`]. WebAssembly has only one. With more, the proof is
    /// not the same each time.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, MAX_THREADS), ..self }
    }

    /// Saves the work in a file as it goes, and starts from what that file has. It is left for the caller to remove.
    /// A file that is not a checkpoint of the same position is refused, and left as it is.
    #[must_use]
    pub fn with_checkpoint(self, path: impl Into<PathBuf>) -> Self {
        Self { checkpoint: Some(path.into()), ..self }
    }
}

impl Default for CertifyOptions {
    fn default() -> Self {
        Self { time: Duration::MAX, threads: 1, checkpoint: None }
    }
}
