//! The [Gomocup protocol](https://plastovicka.github.io/protocl2en.htm), and
//! [Yixin-Board's dialect](https://github.com/accreator/Yixin-protocol) of it.

mod arguments;
mod block;
mod brain;
mod dialect;
mod field;
mod limits;
mod refusal;
mod session;
mod swap2;
mod watch;

pub use dialect::Dialect;
pub use session::{Reply, Session};
pub use watch::Manager;
