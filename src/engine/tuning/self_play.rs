//! Games of the engine against itself, from openings of its own making.

use super::model::logistic;
use super::sample::Sample;
use crate::engine::board::{Point, Urgency};
use crate::engine::budget::Budget;
use crate::engine::play::network::{Network, SCORE_UNIT};
use crate::engine::play::order::candidates;
use crate::engine::play::score::{is_loss, is_win};
use crate::engine::play::{Choice, Player};
use crate::engine::table::Table;
use crate::game::Rules;
use crate::random::Random;

const SIDE: usize = 15;
/// An opening is kept if its score is within this.
const BALANCE: i32 = 200;
/// A game stops at this many marks, by when it is usually a dead draw.
const MOST_MARKS: usize = 110;
/// One move in so many is random, since a search meets bad moves too.
const STRAY_ODDS: u32 = 24;
/// How much of a position's expected result comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.7;

pub(super) struct SelfPlay {
    player: Player,
    table: Table,
    nodes: u64,
}

/// What the search chose, and what was played.
type Turn = (Choice, Point);

impl SelfPlay {
    pub(super) fn new(weights: &[u8], nodes: u64) -> Self {
        let rules = Rules::new(SIDE, SIDE, 5).expect("15×15 is a board");
        Self { player: Player::new(rules, Network::from_weights(weights)), table: Table::new(), nodes }
    }

    /// The positions of one game, which depends on the seed alone.
    pub(super) fn game(&mut self, seed: u64) -> Vec<Sample> {
        let mut random = Random::new(Some(seed));
        self.table = Table::new();
        self.open(&mut random);
        let turns = self.play_out(&mut random);
        self.look_back(&turns)
    }

    fn choose(&mut self, nodes: u64) -> Choice {
        self.player.search(&mut self.table, &mut Budget::of_nodes(nodes), false)
    }

    /// Tries openings until neither side seems far ahead, growing less fussy as it goes.
    fn open(&mut self, random: &mut Random) {
        for balance in (BALANCE..).step_by(10) {
            self.scatter_marks(random);
            if [self.nodes / 16, self.nodes]
                .into_iter()
                .all(|nodes| self.choose(nodes).score.abs() <= balance)
            {
                return;
            }
        }
    }

    /// Puts a few marks round a random point of an empty board.
    fn scatter_marks(&mut self, random: &mut Random) {
        let board = &mut self.player.board;
        board.rewind(0);
        let centre = [(); 2].map(|()| 1 + random.below(SIDE as u32 - 2));
        let (marks, spread) = (2 + random.below(9) as usize, 2 + random.below(3));
        while board.marks() < marks && board.urgency() == Urgency::Free {
            let [row, column] =
                centre.map(|centre| (centre + random.below(2 * spread + 1)).wrapping_sub(spread) as usize);
            if row < SIDE && column < SIDE && board.is_empty(Point::new(row, column)) {
                board.play(Point::new(row, column));
            }
        }
    }

    fn play_out(&mut self, random: &mut Random) -> Vec<Turn> {
        let mut turns = Vec::new();
        while self.player.board.marks() < MOST_MARKS {
            let is_forced = match self.player.board.urgency() {
                Urgency::Win(..) | Urgency::Lost(_) => break,
                urgency => matches!(urgency, Urgency::Block(_)),
            };
            let choice = self.choose(if is_forced { self.nodes / 4 } else { self.nodes });
            // Only a side that is not behind strays, which keeps games even for longer.
            let strays =
                !is_forced && !is_win(choice.score) && choice.score > -100 && random.below(STRAY_ODDS) == 0;
            let played = if strays { self.near(choice.point, random) } else { choice.point };
            turns.push((choice, played));
            self.player.board.play(played);
        }
        turns
    }

    fn near(&self, point: Point, random: &mut Random) -> Point {
        let mut near = Vec::new();
        candidates(&self.player.board, |other| {
            let (rows, columns) = other.offset(point);
            near.extend((rows.max(columns) <= 2).then_some(other));
        });
        random.pick(&near).unwrap_or(point)
    }

    /// Takes the game back move by move, blending each score with what came after: TD(λ).
    fn look_back(&mut self, turns: &[Turn]) -> Vec<Sample> {
        let (mut samples, mut later) = (Vec::new(), None);
        for &(Choice { point, score }, played) in turns.iter().rev() {
            self.player.board.undo();
            let mut expected = logistic((score as f32 / SCORE_UNIT).clamp(-20.0, 20.0));
            if let Some(later) = later
                && played == point
                && !is_win(score)
                && !is_loss(score)
            {
                expected += (1.0 - later - expected) * HINDSIGHT;
            }
            later = Some(expected);
            samples.extend(Sample::new(&self.player.board, (!is_loss(score)).then_some(point), expected));
        }
        samples
    }
}
