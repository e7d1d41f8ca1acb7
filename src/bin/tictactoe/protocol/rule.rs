//! The value of `INFO rule`, which is a sum of flags.

use tic_tac_toe::Variant;

use super::refusal::Refusal;

/// The rule with this code.
pub fn variant(code: u64) -> Result<Variant, Refusal> {
    match code {
        0 => Ok(Variant::Freestyle),
        1 => Ok(Variant::Exact),
        // Renju says for itself who needs exactly five, so that flag adds nothing.
        4 | 5 => Ok(Variant::Renju),
        8 => Ok(Variant::Caro),
        9 => Ok(Variant::ExactCaro),
        _ => Err(Refusal::Rule(code)),
    }
}
