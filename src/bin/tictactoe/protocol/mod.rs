//! The Gomocup protocol: <https://plastovicka.github.io/protocl2en.htm>.

mod field;
mod limits;
mod refusal;
mod rule;
mod session;

pub use session::{Reply, Session};
