//! Certificates that hold, and ones that must fail on a given line.

#![cfg(not(target_arch = "wasm32"))]

mod input;
mod limits;
mod rules;
mod soundness;
mod steps;
mod zones;

use tictactoe_check::{Failure, check};

/// Checks a certificate in which a semicolon also ends a line, and returns its claim.
fn verdict(text: &str) -> Result<String, Failure> {
    check(text.replace(';', "\n").as_bytes()).map(|claim| claim.to_string())
}

#[track_caller]
fn holds(text: &str) {
    let claim = text.split([';', '\n']).next().unwrap();
    assert_eq!(verdict(text).as_deref(), Ok(claim));
}

#[track_caller]
fn fails(text: &str, line: u64, reason: &str) {
    let failure = verdict(text).unwrap_err();
    assert!(failure.line == line && failure.reason.contains(reason), "{failure}");
}

/// Whether the one proof in a certificate holds, though the claim may need a second.
fn proof_holds(text: &str) -> bool {
    verdict(text).err().is_none_or(|failure| failure.reason.contains("needs a proof"))
}

fn name(row: usize, column: usize) -> String {
    format!("{}{}", char::from(b'a' + column as u8), row + 1)
}

/// A seeded xorshift generator.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 32) as usize % bound
    }

    fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
