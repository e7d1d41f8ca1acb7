//! Gives the terminal program ten times the work, and compares its time and its peak memory.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use std::io::{self, BufWriter, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tic_tac_toe::{Game, GameState, Level, Opponent};

/// One run of the program: its arguments, and a text that it reads so many times over.
struct Job<'a> {
    arguments: &'a [&'a str],
    input: &'a str,
    repeats: usize,
}

struct Cost {
    seconds: f64,
    peak_kb: f64,
}

impl Job<'_> {
    fn measure(&self) -> io::Result<Cost> {
        let started = Instant::now();
        let mut program = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
        let mut child = program.args(self.arguments).stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        let mut input = BufWriter::new(child.stdin.take().expect("its input is piped"));
        thread::scope(|scope| {
            let feeder = scope
                .spawn(move || (0..self.repeats).try_for_each(|_| input.write_all(self.input.as_bytes())));
            let mut peak_kb = f64::NAN;
            while child.try_wait()?.is_none() {
                peak_kb = peak_kb_of(child.id()).unwrap_or(peak_kb);
                thread::sleep(Duration::from_millis(1));
            }
            feeder.join().expect("the feeder does not panic")?;
            assert!(child.wait()?.success(), "{:?} failed", self.arguments);
            Ok(Cost { seconds: started.elapsed().as_secs_f64(), peak_kb })
        })
    }
}

/// The most resident memory that a running process has had. Only Linux tells it this way.
fn peak_kb_of(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

/// 1,000 lines: the positions of seeded 3×3 games.
fn positions() -> String {
    let mut game = Game::default();
    let next_position = |seed| {
        if game.state() != GameState::InProgress {
            game = Game::default();
        }
        let cell = Opponent::new(Level::Easy).with_seed(seed).choose(&game).expect("the game is in progress");
        game.play(cell).expect("the move is legal");
        game.position() + "\n"
    };
    (0..1_000).map(next_position).collect()
}

fn compare(name: &str, [small, large]: [Job; 2]) -> io::Result<()> {
    let (small, large) = (small.measure()?, large.measure()?);
    println!("{name}");
    println!(
        "  time    {:.3} s, {:.3} s: ×{:.1}",
        small.seconds,
        large.seconds,
        large.seconds / small.seconds
    );
    println!("  memory  {} KB, {} KB: ×{:.2}", small.peak_kb, large.peak_kb, large.peak_kb / small.peak_kb);
    Ok(())
}

fn main() -> io::Result<()> {
    let (positions, megabyte) = (positions(), "3".repeat(1_000_000));
    compare(
        "analyse: 10,000 lines, 100,000 lines",
        [10, 100].map(|repeats| Job { arguments: &["analyse", "--json"], input: &positions, repeats }),
    )?;
    compare(
        "dice: 10 million faces, 100 million faces",
        [&["dice", "--rolls", "5000000"], &["dice", "--rolls", "50000000"]].map(|arguments| Job {
            arguments,
            input: "",
            repeats: 0,
        }),
    )?;
    compare(
        "gomocup: one line of 100 MB, one line of 1,000 MB",
        [100, 1_000].map(|repeats| Job { arguments: &["gomocup"], input: &megabyte, repeats }),
    )
}
