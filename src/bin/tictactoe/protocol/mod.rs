//! The Gomocup protocol, freestyle rule: <https://plastovicka.github.io/protocl2en.htm>.

mod field;
mod limits;
mod refusal;
mod session;

pub use session::{Reply, Session};
