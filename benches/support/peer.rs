//! Another program, which speaks the Gomocup protocol.

use std::io::{self, BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tic_tac_toe::{Game, Limits, Rules, Variant};

/// Some programs drop a command that follows their own move sooner than this.
const PAUSE: Duration = Duration::from_millis(40);

pub struct Peer {
    child: Child,
    replies: Lines<BufReader<ChildStdout>>,
    moved_at: Option<Instant>,
    pub thinking: Duration,
}

impl Peer {
    pub fn start(command: &str, rules: Rules, limits: Limits) -> io::Result<Self> {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec {command}")]);
        let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let replies = BufReader::new(child.stdout.take().expect("its output is piped")).lines();
        let mut peer = Self { child, replies, moved_at: None, thinking: Duration::ZERO };
        peer.ask(&format!("START {}", rules.rows()), |reply| (reply == "OK").then_some(()))?;
        let (rule, ms, nodes) = (rule_code(rules), limits.time.as_millis(), limits.nodes.unwrap_or(0));
        peer.send(&format!("INFO rule {rule}\nINFO timeout_turn {ms}\nINFO max_node {nodes}"))?;
        peer.send("INFO thread_num 1\nINFO timeout_match 100000000\nINFO time_left 100000000")?;
        Ok(peer)
    }

    pub fn choose(&mut self, game: &Game) -> io::Result<usize> {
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

/// The protocol's number for a rule.
fn rule_code(rules: Rules) -> u8 {
    let family = match rules.variant() {
        Variant::Renju => 4,
        Variant::Caro | Variant::ExactCaro => 8,
        _ => 0,
    };
    family + u8::from(rules.is_exact())
}

impl Drop for Peer {
    fn drop(&mut self) {
        // It may have stopped already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
