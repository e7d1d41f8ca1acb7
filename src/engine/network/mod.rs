//! A small neural network with a value head and a policy head, tuned by self-play. It is efficiently
//! updatable (NNUE): see [`Accumulator`]. It is a heuristic, and no proof rests on it.
//!
//! ```text
//! a cell's eight patterns -> embed, add, ReLU -> the cell's features
//! the features of all cells -> add; with the context -> hidden layer -> the value, and a query
//! the query . a cell's features
//!   + what it receives from the other moves on its lines
//!   + biases for its offsets from the last two moves -> its policy logit
//! ```
//!
//! It is all in integers, so it gives the same bits natively and in WebAssembly.

mod accumulator;
pub mod dense;
pub mod inputs;
pub mod layers;
mod policy_head;
pub mod weights;

pub use accumulator::Accumulator;
pub use layers::Network;
