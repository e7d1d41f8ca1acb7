//! The `tictactoe` program, run as a person or a script runs it.

#![cfg(not(target_arch = "wasm32"))]

mod analyse;
mod command_line;
mod console;
mod convert;
mod dice;
mod encodings;
mod every_command;
mod gomocup;
mod matches;
mod play;
mod program;
mod prove;
mod puzzle;
mod record_files;
mod review;
mod rules;
mod running;
mod yixin;
