//! How long a review thinks.

/// For each position, unless `--time` says otherwise.
pub const DEFAULT_MILLISECONDS: u64 = 250;
/// How many times that it may go on checking, where its better move looks lost too.
pub const PATIENCE: u32 = 60;
