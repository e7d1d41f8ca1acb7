//! The library, through its public API.

#![cfg(not(target_arch = "wasm32"))]

mod analyser;
mod book;
mod certificates;
mod coach;
mod diagrams;
mod dice;
mod endgames;
mod explanations;
mod fouls;
mod knowledge;
mod ladder;
mod large_draws;
mod links;
mod matches;
mod naive;
mod notation;
mod opponents;
#[path = "../portable/mod.rs"]
mod portable;
mod puzzles;
mod records;
mod renju_and_caro;
mod review_checks;
mod reviews;
mod rules;
mod setups;
mod summaries;
mod support;
mod swap2;
mod thinking_time;
mod threads;
mod threats;
mod trees;
mod values;
mod variations;
