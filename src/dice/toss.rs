//! Rolling for who starts.

use std::cmp::Ordering;

use super::Dice;
use crate::game::Mark;

/// A roll for who starts: the higher total does, and a tie is rolled again.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Toss {
    /// The ties, and then the throw that decided.
    pub throws: Vec<Throw>,
    /// The side that starts.
    pub first: Mark,
}

/// The faces that each side threw in one turn of a toss.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Throw {
    /// X's faces.
    pub x: Vec<u8>,
    /// O's faces.
    pub o: Vec<u8>,
}

impl Toss {
    /// Rolls `dice` for X and then for O, until their totals differ.
    ///
    /// ```
    /// use tic_tac_toe::{Dice, Mark, Toss};
    ///
    /// let toss = Toss::roll(&mut Dice::default());
    /// let last = toss.throws.last().unwrap();
    /// assert_eq!(toss.first == Mark::X, last.x.iter().sum::<u8>() > last.o.iter().sum());
    /// ```
    pub fn roll(dice: &mut Dice) -> Self {
        let mut throw = || (dice.roll(), dice.values().to_vec());
        let mut throws = Vec::new();
        loop {
            let ((x_total, x), (o_total, o)) = (throw(), throw());
            throws.push(Throw { x, o });
            match x_total.cmp(&o_total) {
                Ordering::Greater => return Self { throws, first: Mark::X },
                Ordering::Less => return Self { throws, first: Mark::O },
                Ordering::Equal => {}
            }
        }
    }
}
