//! Merges what reviews and searches have found about the positions of a study.
//!
//! A review explains each position of its game, a search explains one position and its best moves, and each of
//! their lines explains every position along it. A proof outranks an estimate, and a tight bound a loose one.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{BestMoves, Explanation, Hint, Review};
use crate::engine::Value;
use crate::game::{Game, Move, Setup};

/// What has been found so far, by any number of [reviews](super::Analyser::review) and searches for
/// [the best moves](super::Analyser::best_moves). A copy shares the findings.
///
/// ```
/// use tic_tac_toe::{Analyser, Game, Knowledge, Limits, Progress, Value};
///
/// let (mut game, mut knowledge) = ("3x3x3:b2,b1".parse::<Game>()?, Knowledge::default());
/// let found = Analyser::new().best_moves(&game, 1, Limits::default(), Progress::ignore);
/// let best = found.verdict.variation[0];
/// knowledge.add_best_moves(&game, found);
///
/// // The next position was never searched, but it lies on the line.
/// game.play(best)?;
/// let verdict = knowledge.at(&game, 3).verdict.unwrap();
/// assert_eq!((verdict.value, verdict.plies), (Value::Lose, Some(4)));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Knowledge {
    reviews: Vec<Arc<(Path, Review)>>,
    searches: Vec<Arc<(Path, BestMoves)>>,
}

/// What is known of one position.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Assessment {
    /// The position's value. Its line is empty if every move that was expected has since been refuted, or
    /// if the side to move must pass.
    pub verdict: Option<Explanation>,
    /// The known moves that keep that value, best first.
    pub best: Vec<Explanation>,
    /// How many of those tie for first place.
    pub best_count: usize,
    /// Whether the position has had a search of its own, and a longer one could add nothing to that.
    pub is_settled: bool,
}

/// The move to play in place of one that a review faults.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Correction {
    /// The move, as a hint for the position before the faulty one.
    #[serde(flatten)]
    pub hint: Hint,
    /// The line that starts with it.
    pub variation: Vec<usize>,
}

/// How a position was reached. It is much cheaper to compare than a [`Game`].
#[derive(Clone, Debug, PartialEq, Eq)]
struct Path {
    start: Setup,
    moves: Vec<Move>,
}

impl Path {
    fn of(game: &Game) -> Self {
        Self { start: game.setup(), moves: game.history().to_vec() }
    }

    fn then(&self, cell: usize) -> Self {
        Self { start: self.start.clone(), moves: [&self.moves[..], &[cell.into()]].concat() }
    }

    /// How many moves the two have in common, if they have the same start.
    fn shared_plies(&self, other: &Self) -> Option<usize> {
        let shared = self.moves.iter().zip(&other.moves).take_while(|(ours, theirs)| ours == theirs);
        (self.start == other.start).then(|| shared.count())
    }
}

impl Knowledge {
    /// Takes in a review of `game`, whole or so far, in place of any earlier one.
    pub fn add_review(&mut self, game: &Game, review: Review) {
        let path = Path::of(game);
        self.reviews.retain(|known| known.0 != path);
        self.reviews.insert(0, Arc::new((path, review)));
    }

    /// Takes in a search of `game`, in place of any earlier one that proved no more. An analyser that starts with
    /// an empty table may not find an earlier proof again.
    pub fn add_best_moves(&mut self, game: &Game, found: BestMoves) {
        let path = Path::of(game);
        if self.search_of(&path).is_none_or(|known| found.verdict.vagueness() <= known.verdict.vagueness()) {
            self.searches.retain(|known| known.0 != path);
            self.searches.push(Arc::new((path, found)));
        }
    }

    /// The search of this very position that has been kept, if there is one.
    pub fn best_moves(&self, game: &Game) -> Option<&BestMoves> {
        self.search_of(&Path::of(game))
    }

    /// The verdict on a position, and up to `count` of the moves that keep it.
    pub fn at(&self, game: &Game, count: usize) -> Assessment {
        let path = Path::of(game);
        let is_settled = self.search_of(&path).is_some_and(BestMoves::is_final);
        if game.must_pass() {
            // A line that goes through this position says nothing of it, since its next cell is the opponent's.
            return Assessment {
                verdict: self.along(game).pop().flatten(),
                is_settled,
                ..Assessment::default()
            };
        }
        let Some(known) = self.sharpest_at(&path) else { return Assessment::default() };
        let mut best = self.moves_at(game, &path);
        let has_win = best.first().is_some_and(|top| top.value == Value::Win);
        let value = if has_win { Value::Win } else { known.value };
        // Where nothing is proven of the position, a move that is proven not to lose is still worth showing.
        best.retain(|line| line.value == value || (value, line.value) == (Value::Unknown, Value::Draw));
        let verdict = verdict(known, value, &best);

        let top = best.first().map(Explanation::merit);
        let ties = best.iter().take_while(|line| Some(line.merit()) == top).count();
        // Only the longest defences are worth showing.
        best.truncate(if value == Value::Lose { ties.min(count) } else { count });
        Assessment { verdict: Some(verdict), best_count: ties.min(best.len()), best, is_settled }
    }

    /// What a review or a search has said of each position of a game, from its set-up on.
    pub fn along(&self, game: &Game) -> Vec<Option<Explanation>> {
        let path = Path::of(game);
        let mut along: Vec<Option<&Explanation>> = vec![None; path.moves.len() + 1];
        let searched = self.searches_on(&path).map(|(ply, found)| (ply, &found.verdict));
        for (ply, line) in self.reviewed_on(&path).chain(searched) {
            along[ply] = sharpest(along[ply].into_iter().chain([line]));
        }
        along.into_iter().map(Option::<&_>::cloned).collect()
    }

    /// The better move, where the review of `game` faults the move at `index`. One that held only as far as the
    /// review saw gives way to a proof, and is withdrawn if it has been refuted since.
    pub fn correction(&self, game: &Game, index: usize) -> Option<Correction> {
        let path = Path::of(game);
        let review = &self.reviews.iter().find(|known| known.0 == path)?.1;
        let is_faulted = review.mistakes.iter().any(|mistake| mistake.index == index)
            || review.remarks.iter().any(|remark| remark.index == index && !remark.praise);
        let mut line = review.explanations.get(index)?.clone().filter(|_| is_faulted)?;
        let before = game.rewound(index);
        if line.value == Value::Unknown {
            let verdict = |game: &Game| self.at(game, 1).verdict;
            let value_after = verdict(&before.after(*line.variation.first()?)).map(|after| after.value);
            match verdict(&before) {
                Some(lost) if lost.value == Value::Lose => return None,
                Some(proven) if proven.value != Value::Unknown => line = proven,
                _ if value_after == Some(Value::Win) => return None,
                _ => {}
            }
        }
        Some(Correction { hint: Hint::of(&before, &line)?, variation: line.variation })
    }

    fn search_of(&self, path: &Path) -> Option<&BestMoves> {
        self.searches.iter().find(|known| known.0 == *path).map(|known| &known.1)
    }

    /// The searches of the positions on a path, each with its ply.
    fn searches_on(&self, path: &Path) -> impl Iterator<Item = (usize, &BestMoves)> {
        self.searches.iter().filter_map(|known| {
            let (searched, found) = &**known;
            (path.moves.starts_with(&searched.moves) && path.start == searched.start)
                .then_some((searched.moves.len(), found))
        })
    }

    /// What the reviews say of the positions on a path, each with its ply. The latest position comes first.
    fn reviewed_on(&self, path: &Path) -> impl Iterator<Item = (usize, &Explanation)> {
        self.reviews.iter().flat_map(|known| {
            let (reviewed, review) = &**known;
            let positions = reviewed.shared_plies(path).map_or(0, |plies| plies + 1);
            let lines = review.explanations.iter().enumerate().take(positions).rev();
            lines.filter_map(|(ply, line)| Some((ply, line.as_ref()?)))
        })
    }

    /// Every explanation of the position at the end of a path. That of its own search comes first.
    fn explanations_at(&self, path: &Path) -> Vec<Explanation> {
        let earlier = self.searches_on(path).filter(|&(ply, _)| ply < path.moves.len());
        let searched = earlier.flat_map(|(ply, found)| found.moves.iter().map(move |line| (ply, line)));
        let lines = self.reviewed_on(path).chain(searched);
        let inherited = lines.filter_map(|(ply, line)| line.followed_by(&path.moves[ply..]));
        self.search_of(path).map(|found| found.verdict.clone()).into_iter().chain(inherited).collect()
    }

    fn sharpest_at(&self, path: &Path) -> Option<Explanation> {
        sharpest(&self.explanations_at(path)).cloned()
    }

    /// One line for each move that anything is known of, best first. `path` is the game's.
    fn moves_at(&self, game: &Game, path: &Path) -> Vec<Explanation> {
        let mut lines = self.search_of(path).map_or(Vec::new(), |found| found.moves.clone());
        lines.extend(self.explanations_at(path));
        let mut moves: Vec<Explanation> = Vec::new();
        for &cell in lines.iter().filter_map(|line| line.variation.first()) {
            if moves.iter().all(|listed| listed.variation[0] != cell) {
                let own = lines.iter().filter(|line| line.variation.first() == Some(&cell));
                let from_next = self.sharpest_at(&path.then(cell)).map(|next| next.preceded_by(game, cell));
                moves.extend(sharpest(own.chain(&from_next)).cloned());
            }
        }
        moves.sort_by_key(|line| Reverse(line.merit()));
        moves
    }
}

/// The explanation that says the most about one position. Among equals it is the first.
fn sharpest<'a>(lines: impl IntoIterator<Item = &'a Explanation>) -> Option<&'a Explanation> {
    lines.into_iter().min_by_key(|line| line.vagueness())
}

/// The verdict on a position that has this value. `known` explains the position, and `best` its moves.
fn verdict(known: Explanation, value: Value, best: &[Explanation]) -> Explanation {
    match best.iter().find(|line| line.value == value) {
        // A loss lasts as long as its longest defence, which need not be among the known moves.
        _ if value == Value::Lose => known,
        // A move's distance may be exact while another move wins sooner. Only a proof about the position says not.
        Some(line) => {
            let exact = line.plies == Some(1) || (known.exact && known.plies == line.plies);
            Explanation { exact, ..line.clone() }
        }
        None => Explanation { variation: Vec::new(), forbidden_block: None, ..known },
    }
}
