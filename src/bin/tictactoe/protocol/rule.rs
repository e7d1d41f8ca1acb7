//! The value of `INFO rule`, which is a sum of flags.

use super::refusal::Refusal;

const FREESTYLE: u64 = 0;
const EXACTLY_FIVE: u64 = 1;
/// The flags of the rules that the game lacks.
const UNSUPPORTED: [(u64, &str); 3] = [(2, "continuous game"), (4, "renju"), (8, "caro")];

/// Whether the rule with this code is exactly five. One that is not freestyle either is refused by its name.
pub fn is_exact(code: u64) -> Result<bool, Refusal> {
    if let FREESTYLE | EXACTLY_FIVE = code {
        return Ok(code == EXACTLY_FIVE);
    }
    let names: Vec<_> =
        UNSUPPORTED.iter().filter(|(flag, _)| code & flag != 0).map(|(_, name)| *name).collect();
    Err(Refusal::Rule { code, name: if names.is_empty() { "unknown".into() } else { names.join(", ") } })
}
