//! The win-draw-loss models behind an [`Estimate`](super::Estimate).
//!
//! A side's chance to win is a logistic function of its score less a draw margin, and what neither side wins is drawn.
//! What a score means changes as the board fills, and with its size, so the margin and the logistic's spread depend on
//! both. `benches/calibration.rs` fits the numbers.

use crate::game::Rules;

/// The margin and the spread are each a weighted sum of three terms: 1, the square root of the marks, and the
/// share of the board by which it is larger than the least that the model was fitted on.
#[derive(Clone, Copy, Debug)]
pub struct WdlModel {
    /// The score at which a side wins half of its games.
    pub draw_margin: [f64; 3],
    /// The rise in score that multiplies the odds of a win by e.
    pub spread: [f64; 3],
    /// Of the least and the largest board that it was fitted on. Any other counts as the nearer of those.
    cells: [usize; 2],
}

const USUAL: WdlModel =
    WdlModel { draw_margin: [168.0, 42.2, -117.0], spread: [44.0, 10.7, 16.0], cells: [64, 225] };
/// With room to spare a lead seldom ends in a draw.
const LARGE: WdlModel =
    WdlModel { draw_margin: [51.0, 35.7, 275.0], spread: [82.0, 8.9, -63.0], cells: [361, 676] };
const RENJU: WdlModel =
    WdlModel { draw_margin: [90.0, 18.9, 0.0], spread: [14.0, 30.5, 0.0], cells: [225, 225] };
/// In caro an attack is easier to stop, so it takes a larger lead to win.
const CARO: WdlModel =
    WdlModel { draw_margin: [204.0, 43.3, 0.0], spread: [72.0, 4.3, 0.0], cells: [225, 225] };

/// A board with more cells than 16×16 counts as large.
const MOST_USUAL_CELLS: usize = 256;
/// Too few games last longer to fit a model on.
const MOST_MARKS: usize = 150;

impl WdlModel {
    /// The one that serves these rules.
    pub fn of(rules: Rules) -> Self {
        if rules.can_shut_runs() {
            CARO
        } else if rules.has_fouls() {
            RENJU
        } else if rules.cells() > MOST_USUAL_CELLS {
            LARGE
        } else {
            USUAL
        }
    }

    /// The expected result of a side with this score, with a draw as half.
    pub fn chance(&self, score: i32, marks: usize, cells: usize) -> f64 {
        let [least, most] = self.cells;
        let terms = [
            1.0,
            (marks.clamp(1, MOST_MARKS) as f64).sqrt(),
            1.0 - least as f64 / cells.clamp(least, most) as f64,
        ];
        let [margin, spread]: [f64; 2] = [self.draw_margin, self.spread]
            .map(|weights| weights.iter().zip(terms).map(|(weight, term)| weight * term).sum());
        let wins = |score: i32| 1.0 / (1.0 + ((margin - f64::from(score)) / spread).exp());
        (1.0 + wins(score) - wins(-score)) / 2.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn under_any_rules_the_chance_rises_with_the_score_from_a_half() {
        for board in ["1x1x1", "8x8x5", "16x16x5", "17x17x5", "26x26x8", "9x9x5r", "26x26x5ec"] {
            let rules: Rules = board.parse().unwrap();
            for marks in 0..=rules.cells() {
                let chance = |score| WdlModel::of(rules).chance(score, marks, rules.cells());
                let chances = [-3_000, -300, -30, 0, 30, 300, 3_000].map(chance);
                assert!(chances.is_sorted_by(|lower, higher| lower < higher), "{board} {marks}: {chances:?}");
                assert!((chances[3] - 0.5).abs() < 1e-9 && chances[6] > 0.99, "{board} {marks}: {chances:?}");
            }
        }
    }
}
