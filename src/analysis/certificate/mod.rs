//! Certificates: proofs of a position's value, as text that a separate program can check.

mod checkpoint;
mod options;

use std::fmt;
use std::ops::ControlFlow;
use std::time::Duration;

use checkpoint::Checkpoint;
pub use options::CertifyOptions;

use crate::engine::{
    Budget, Certifier, Engine, Failure, Goal, Progress, SearchResult, Strategy, Tally, Value,
};
use crate::error::{CertificateFault, Error};
use crate::game::{Game, Mark, Move};

/// Where the solver does not apply, the nodes for finding out which side to prove a win for.
const SURVEY_NODES: u64 = 1_000_000;

/// A complete proof of a position's value. It displays as the text that `tictactoe-check` reads.
pub struct Certificate {
    position: String,
    value: Value,
    strategies: Vec<Strategy>,
}

/// How far [`certify`] has got. One comes every 100 ms.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct CertifyProgress {
    /// From 0 to 1. The replies to a move count alike and the hardest come first, so it starts slowly. It falls
    /// back if a move comes to nothing.
    pub done: f64,
    /// The steps that have been made.
    pub steps: u64,
    /// The time since the call began.
    #[serde(rename = "ms", serialize_with = "crate::engine::serialize_ms")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub time: Duration,
}

impl CertifyProgress {
    /// The callback for a caller that wants no reports.
    pub fn ignore(&self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// Proves a position's value from nothing, and gives the whole proof. If the callback returns `Break`, it stops.
///
/// It fails with [`Error::NoCertificate`] if it cannot finish, and never gives a part of a proof.
///
/// ```
/// use tic_tac_toe::{CertifyOptions, CertifyProgress, Value, certify};
///
/// let certificate = certify(&"4x4x4".parse()?, &CertifyOptions::default(), CertifyProgress::ignore)?;
/// assert_eq!(certificate.value(), Value::Draw);
/// assert!(certificate.to_string().starts_with("4x4x4: draw\n"));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn certify(
    game: &Game,
    options: &CertifyOptions,
    mut on_progress: impl FnMut(&CertifyProgress) -> ControlFlow<()>,
) -> Result<Certificate, Error> {
    game.require_searchable()?;
    let game = &claimed_game(game)?;
    let (position, tally) = (game.position(), Tally::default());
    let checkpoint = options.checkpoint.as_deref().map(|path| Checkpoint::open(path, &position));
    let checkpoint = checkpoint.transpose()?.unwrap_or_default();
    let mut saved = Ok(());
    let mut report = |progress: &Progress| {
        saved = checkpoint.save_journal();
        saved.as_ref().map_or(ControlFlow::Break(()), |()| {
            on_progress(&CertifyProgress {
                done: tally.finished(),
                steps: tally.steps(),
                time: progress.time,
            })
        })
    };
    let mut budget = Budget::of_time(options.time).reporting_to(&mut report);
    let certifier = Certifier { game, threads: options.threads, journal: &checkpoint.journal, tally: &tally };
    let value =
        checkpoint.value.unwrap_or_else(|| budget.without_results(|budget| likely_value(game, budget)));
    checkpoint.save_value(value)?;
    let strategies = prove(&certifier, value, &mut budget);
    saved.and(checkpoint.save_journal())?;
    Ok(Certificate { position, value, strategies: strategies? })
}

/// A certificate's position has no passes, so a game with any is claimed as a set-up. In renju that makes X Black.
fn claimed_game(game: &Game) -> Result<Game, Error> {
    if game.must_pass() && game.history().last() == Some(&Move::Pass) {
        // The second pass ends the game, which a set-up could not say.
        Err(CertificateFault::DrawByRule.into())
    } else if game.history().contains(&Move::Pass) {
        Game::from_setup(game.to_setup())
    } else {
        Ok(game.clone())
    }
}

fn prove(
    certifier: &Certifier,
    value: Value,
    budget: &mut Budget,
) -> Result<Vec<Strategy>, CertificateFault> {
    let (mover, rules) = (certifier.game.turn(), certifier.game.rules());
    let mut strategy = |prover, goal, share| certifier.strategy(prover, goal, share, budget);
    let strategies = match value {
        Value::Win => strategy(mover, Goal::Win, 1.0).map(|strategy| vec![strategy]),
        Value::Lose => strategy(mover.other(), Goal::Win, 1.0).map(|strategy| vec![strategy]),
        Value::Draw if !rules.has_plain_threats() => return Err(CertificateFault::DrawByRule),
        Value::Draw => {
            [Mark::X, Mark::O].into_iter().map(|prover| strategy(prover, Goal::AvoidLoss, 0.5)).collect()
        }
        Value::Unknown => Err(Failure::NotFound),
    };
    strategies.map_err(|failure| match failure {
        Failure::TooLarge => CertificateFault::TooLarge,
        _ if budget.is_stopped() => CertificateFault::Stopped,
        _ if budget.is_exhausted() => CertificateFault::OutOfTime,
        _ if value == Value::Draw => CertificateFault::NoPairing,
        _ => CertificateFault::NoProof,
    })
}

/// The value that the engine proves, or else a win for the side that it favours.
fn likely_value(game: &Game, budget: &mut Budget) -> Value {
    let nodes = if Engine::can_solve(game, budget) { u64::MAX } else { SURVEY_NODES };
    match budget.with_node_limit(nodes, |budget| Engine::new().analyse(game, budget)) {
        SearchResult { value: Value::Unknown, score: Some(score), .. } if !budget.is_exhausted() => {
            if score > 0 { Value::Win } else { Value::Lose }
        }
        result => result.value,
    }
}

impl Certificate {
    /// Its first line, such as `5x5x4: draw`.
    pub fn claim(&self) -> String {
        let word = if self.value == Value::Lose { "loss".into() } else { self.value.to_string() };
        format!("{} {word}", self.position)
    }

    /// What it proves, for the side to move. It is never unknown.
    pub fn value(&self) -> Value {
        self.value
    }

    /// The opening book's file, if this is the certificate of the empty 15×15 board. `on_page` is told how many pages
    /// it has so far. It is not part of the supported API.
    #[cfg(feature = "training")]
    #[doc(hidden)]
    pub fn to_book(&self, mut on_page: impl FnMut(usize)) -> Option<Vec<u8>> {
        let is_solution = self.position == Game::new(crate::Rules::GOMOKU, Mark::X).position();
        is_solution.then(|| crate::engine::write_book(&self.strategies[0], &mut on_page))
    }

    /// How many steps it has.
    pub fn steps(&self) -> u64 {
        self.strategies.iter().map(Strategy::steps).sum()
    }
}

impl fmt::Display for Certificate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.claim())?;
        let mut lemmas = 0;
        for strategy in &self.strategies {
            strategy.write(lemmas, out)?;
            lemmas += strategy.lemmas();
        }
        Ok(())
    }
}

impl fmt::Debug for Certificate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Certificate").field("claim", &self.claim()).finish_non_exhaustive()
    }
}
