//! Players' names, and what their reviewed games add up to.
