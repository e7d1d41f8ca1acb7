//! A set of dice.

use std::fmt;

use super::FACES;
use crate::error::Error;
use crate::random::Random;

/// A set of six-sided dice, two by default. It shows valid faces from the moment it is made.
///
/// ```
/// use tic_tac_toe::Dice;
///
/// let mut dice = Dice::new(7, Some(1))?;
/// let total = dice.roll();
/// assert_eq!(total, dice.values().iter().map(|&face| u32::from(face)).sum::<u32>());
/// assert!(dice.has_doubles());
/// assert_eq!(dice.to_string().split(' ').count(), 7);
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dice {
    faces: Vec<u8>,
    random: Random,
}

impl Dice {
    /// The size of a set unless another is given.
    pub const DEFAULT_COUNT: usize = 2;
    /// The size of the largest set.
    pub const MAX_COUNT: usize = 1_000;

    /// A set of 1 to 1,000 dice. A seed gives the same rolls in every release; with none, they are unpredictable.
    pub fn new(count: usize, seed: Option<u32>) -> Result<Self, Error> {
        if !(1..=Self::MAX_COUNT).contains(&count) {
            return Err(Error::must_be("the number of dice", "from 1 to 1,000"));
        }
        Ok(Self::rolled(count, seed))
    }

    pub(super) fn rolled(count: usize, seed: Option<u32>) -> Self {
        let mut dice = Self { faces: vec![0; count], random: Random::new(seed.map(u64::from)) };
        dice.roll();
        dice
    }

    /// Throws all the dice, and returns their total.
    pub fn roll(&mut self) -> u32 {
        self.faces.fill_with(|| 1 + self.random.below(FACES as u32) as u8);
        self.faces.iter().map(|&face| u32::from(face)).sum()
    }

    /// The faces that show, each from 1 to 6.
    pub fn values(&self) -> &[u8] {
        &self.faces
    }

    /// Whether any two faces match.
    pub fn has_doubles(&self) -> bool {
        self.faces.iter().enumerate().any(|(index, face)| self.faces[..index].contains(face))
    }
}

impl Default for Dice {
    fn default() -> Self {
        Self::rolled(Self::DEFAULT_COUNT, None)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, face) in self.faces.iter().enumerate() {
            write!(out, "{}{face}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}
