//! RenLib's `.lib`: one renju tree on 15×15, in binary. A header is followed by the nodes in pre-order.

mod nodes;
mod reading;

pub(super) use nodes::is_library;
pub(super) use reading::read;
