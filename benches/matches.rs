//! `best` against any program that speaks the Gomocup protocol.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::io::{self, BufRead, BufReader, Lines, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use clap::Parser;
use support::{OPENINGS, Tally, play};
use tic_tac_toe::{Game, Level, Mark, Opponent};

#[derive(Parser)]
struct Flags {
    /// The command that starts the other program. Without one, there is no match.
    #[arg(long)]
    opponent: Option<String>,
    /// Milliseconds for a move.
    #[arg(long, default_value_t = 100)]
    time: u64,
    /// Milliseconds that the other program holds back, which it is given on top.
    #[arg(long, default_value_t = 0)]
    reserve: u64,
    /// A file of positions on square boards, one to a line, in place of the built-in openings.
    #[arg(long)]
    openings: Option<PathBuf>,
    /// How many openings to play, starting over when they run out.
    #[arg(long, default_value_t = 24)]
    count: usize,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

/// Some programs drop a command that follows their own move sooner than this.
const PAUSE: Duration = Duration::from_millis(40);

struct Peer {
    child: Child,
    replies: Lines<BufReader<ChildStdout>>,
    moved_at: Option<Instant>,
    thinking: Duration,
}

impl Peer {
    fn start(command: &str, side: usize, ms: u64) -> io::Result<Self> {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec {command}")]);
        let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let replies = BufReader::new(child.stdout.take().expect("its output is piped")).lines();
        let mut peer = Self { child, replies, moved_at: None, thinking: Duration::ZERO };
        peer.ask(&format!("START {side}"), |reply| (reply == "OK").then_some(()))?;
        peer.send(&format!(
            "INFO rule 0\nINFO timeout_turn {ms}\nINFO timeout_match 100000000\nINFO time_left 100000000"
        ))?;
        Ok(peer)
    }

    fn choose(&mut self, game: &Game) -> io::Result<usize> {
        let side = game.rules().columns();
        let place = |cell: usize| format!("{},{}", cell % side, cell / side);
        let request = match (self.moved_at, game.moves().last()) {
            (Some(moved_at), Some(&last)) => {
                thread::sleep(PAUSE.saturating_sub(moved_at.elapsed()));
                format!("TURN {}", place(last))
            }
            _ => {
                let owner = |cell: usize| if game.cells()[cell] == Some(game.turn()) { 1 } else { 2 };
                let marks: String =
                    game.moves().iter().map(|&cell| format!("{},{}\n", place(cell), owner(cell))).collect();
                format!("BOARD\n{marks}DONE")
            }
        };
        let started = Instant::now();
        let cell = self.ask(&request, |reply| {
            let (column, row) = reply.split_once(',')?;
            Some(row.parse::<usize>().ok()? * side + column.parse::<usize>().ok()?)
        });
        self.thinking += started.elapsed();
        self.moved_at = Some(Instant::now());
        cell
    }

    fn send(&mut self, lines: &str) -> io::Result<()> {
        write!(self.child.stdin.as_ref().expect("its input is piped"), "{}\r\n", lines.replace('\n', "\r\n"))
    }

    /// Skips messages until `read` understands a reply.
    fn ask<T>(&mut self, request: &str, read: impl Fn(&str) -> Option<T>) -> io::Result<T> {
        self.send(request)?;
        let answer = self.replies.by_ref().map_while(Result::ok).find_map(|reply| read(reply.trim()));
        answer.ok_or_else(|| io::Error::other("the other program stopped without an answer"))
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // It may have stopped already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let flags = Flags::parse();
    let Some(command) = &flags.opponent else { return Ok(()) };
    let openings = flags.openings.as_ref().map_or(Ok(OPENINGS.to_owned()), fs::read_to_string)?;
    let (mut tally, mut our_time, mut their_time) = (Tally::default(), Duration::ZERO, Duration::ZERO);
    for opening in openings.split_whitespace().cycle().take(flags.count) {
        let opening: Game = opening.parse()?;
        let mut game = |mark| {
            let mut peer = Peer::start(command, opening.rules().rows(), flags.time + flags.reserve)?;
            let mut best = Opponent::new(Level::Best);
            best.set_time(Duration::from_millis(flags.time));
            let mut ours = |game: &Game| {
                let (started, cell) = (Instant::now(), best.choose(game));
                our_time += started.elapsed();
                cell.expect("the game is in progress")
            };
            let outcome =
                play(opening.clone(), mark, &mut ours, &mut |game| peer.choose(game).expect("a move"));
            their_time += peer.thinking;
            io::Result::Ok(outcome)
        };
        tally.0.push([game(Mark::X)?, game(Mark::O)?]);
        eprint!("{tally}  \r");
    }
    println!("best scores {tally}, thinking for {our_time:.0?} against {their_time:.0?}");
    Ok(())
}
