//! A small neural network with a value head and a policy head, tuned by self-play. It is efficiently
//! updatable (NNUE): see [`Accumulator`]. It is a heuristic, and no proof rests on it.
//!
//! ```text
//! a cell's four pattern pairs -> embed, add, ReLU -> the cell's features
//! the features of all cells   -> add, hidden layer -> the value, and a query
//! the query . a cell's features + biases for its offsets from the last two moves -> its policy logit
//! ```
//!
//! Integer sums and ordered float sums give the same bits natively and in WebAssembly.

mod accumulator;
mod last_moves;
pub mod layers;

pub use accumulator::Accumulator;
pub use last_moves::LastMoves;
pub use layers::Network;
