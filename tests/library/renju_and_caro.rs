//! The levels and the coach where a move can be forbidden, or a five can be shut.

use std::collections::HashMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tic_tac_toe::{
    Analyser, AnalysisOptions, Error, Explanation, ForbiddenBlock, FoulKind, Game, Goal, Hint, Judgement,
    Knowledge, Level, Mark, MistakeKind, Move, Opponent, Outcome, Progress, Puzzle, Reason, RemarkKind,
    Review, Setup, Value, analyse, judge_move, mistake_puzzles, solution, threats,
};

use crate::naive::value;
use crate::support::{AMPLE_NODES, after, choice, empty_cells, finishes, game, is_over, nodes, positions};

/// Black's h7 has made h8 a double three, and White's g7 or l12 will make a four that only h8 stops.
const TRAP: &str = "15x15x5r:f8,i9,g8,j10,h6,k11,m13,a1,h7";
/// X's d8 to g8 are shut at c8, so O can answer at h8 or at i8.
const SHUT_FOUR: &str = "15x15x5c:d8,c8,e8,a1,f8,o1,g8";
const BRIEF_NODES: u64 = 5_000;

fn trap(moves: &str) -> Game {
    game(&format!("{TRAP},{moves}"))
}

fn cell(name: &str) -> usize {
    game(TRAP).rules().cell_named(name).unwrap()
}

fn named(block: Option<ForbiddenBlock>) -> Option<(usize, FoulKind)> {
    block.map(|block| (block.cell, block.kind))
}

fn double_three_at_h8() -> Option<(usize, FoulKind)> {
    Some((cell("h8"), FoulKind::DoubleThree))
}

fn hint(game: &Game) -> Result<Hint, Error> {
    Analyser::new().hint(game, nodes(BRIEF_NODES), Progress::ignore)
}

fn review(game: &Game, limit: u64) -> Review {
    Analyser::new().review(game, nodes(limit), |_| {}, Progress::ignore)
}

/// Any seed would do. `best` gets few nodes.
fn player(level: Level) -> Opponent {
    let mut opponent = Opponent::new(level).with_seed(1);
    opponent.set_limits(nodes(BRIEF_NODES));
    opponent
}

/// A set-up in progress with about `left` empty cells. It is mostly black, so that many of them are forbidden.
fn crowded(board: &str, left: usize, seed: u64) -> Game {
    let (mut setup, mut random) = (game(board).setup(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let cells = setup.cells().len();
    setup.set_turn(if random.random_bool(0.5) { Mark::X } else { Mark::O });
    for _ in 0..4 * cells {
        let (cell, mut fuller) = (random.random_range(0..cells), setup.clone());
        fuller.set(cell, Some(if random.random_bool(0.6) { Mark::X } else { Mark::O })).unwrap();
        let is_quiet = |game: Game| game.turns_left() >= left && !is_over(&game) && wins(&game).is_empty();
        let mut reversed = fuller.clone();
        reversed.set_turn(setup.turn().other());
        if setup.cells()[cell].is_none()
            && [fuller.clone(), reversed].into_iter().all(|setup| Game::from_setup(setup).is_ok_and(is_quiet))
        {
            setup = fuller;
        }
    }
    Game::from_setup(setup).unwrap()
}

/// Goes on at random to the end. Black's last move may be a foul.
fn played_out(mut game: Game, seed: u64) -> Game {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    while !is_over(&game) {
        let cells = if seed.is_multiple_of(2) { empty_cells(&game) } else { game.legal_moves().collect() };
        let played =
            if game.must_pass() { Move::Pass } else { cells[random.random_range(0..cells.len())].into() };
        game.make_recorded(played).unwrap();
    }
    game
}

fn endings() -> impl Iterator<Item = Game> {
    let boards = [("7x7x5r", 160), ("7x7x5c", 15), ("7x7x5ec", 15)].into_iter();
    let starts =
        boards.flat_map(|(board, games)| (0..games).map(move |seed| (crowded(board, 6, seed), seed)));
    starts.filter(|(start, _)| start.turns_left() <= 8).map(|(start, seed)| played_out(start, seed))
}

/// Plain minimax over the game's own moves.
#[derive(Default)]
struct Minimax(HashMap<(Setup, bool), i32>);

impl Minimax {
    /// For the side to move: 1 for a win, 0 for a draw and -1 for a loss.
    fn score(&mut self, game: &Game) -> i32 {
        if is_over(game) {
            return game.state().winner().map_or(0, |winner| if winner == game.turn() { 1 } else { -1 });
        }
        let key = (game.to_setup(), game.history().last() == Some(&Move::Pass));
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let moves = game.legal_moves().map(Move::Place).chain(game.must_pass().then_some(Move::Pass));
        let score = moves.map(|played| self.score_of(game, played)).max().unwrap();
        self.0.insert(key, score);
        score
    }

    fn score_of(&mut self, game: &Game, played: Move) -> i32 {
        let mut next = game.clone();
        next.make_recorded(played).unwrap();
        -self.score(&next)
    }
}

/// The cells on which the side to move completes a line.
fn wins(game: &Game) -> Vec<usize> {
    game.legal_moves().filter(|&cell| after(game, cell).result(game.turn()) == Outcome::Win).collect()
}

/// The line is legal, ends as its value says, and names a forbidden block just if it ends on one.
#[track_caller]
fn assert_plays_out(position: &Game, line: &Explanation) {
    let context = format!("{} {line:?}", position.position());
    assert_eq!(line.variation.is_empty(), position.legal_moves().next().is_none(), "{context}");
    if line.variation.is_empty() || !matches!(line.value, Value::Win | Value::Lose) {
        return;
    }
    let end = line.variation.iter().fold(position.clone(), |game, &cell| after(&game, cell));
    assert_eq!(end.result(position.turn()) == Outcome::Win, line.value == Value::Win, "{context}");
    assert!(end.state().winner().is_some() && Some(end.ply() - position.ply()) <= line.plies, "{context}");
    if let Some(block) = line.forbidden_block {
        let last_turn = end.rewound(end.ply() - 2);
        assert!(last_turn.ply() >= position.ply() && line.variation.last() == Some(&block.cell), "{context}");
        assert_eq!(last_turn.foul_at(block.cell).map(|foul| foul.kind), Some(block.kind), "{context}");
    }
}

#[test]
fn a_four_that_black_may_not_block_is_named_as_such() {
    let (before, four) = (game(TRAP), trap("l12"));
    assert_eq!(
        (named(threats(&four).forbidden_block), threats(&four).is_fork),
        (double_three_at_h8(), false)
    );

    let win = hint(&before).unwrap();
    assert!([cell("g7"), cell("l12")].contains(&win.cell));
    assert_eq!((win.reason, win.plies), (Reason::BlockIsForbidden, Some(3)));
    let loss = hint(&four).unwrap();
    assert_eq!((four.is_legal(loss.cell), loss.reason, loss.plies), (true, Reason::DelaysLoss, Some(2)));
    let analysis = analyse(&before, AnalysisOptions::from(nodes(BRIEF_NODES)).with_explain(true));
    for block in [win.forbidden_block, loss.forbidden_block, analysis.forbidden_block] {
        assert_eq!(named(block), double_three_at_h8());
    }
    assert_eq!(hint(&trap("l12,o1")).unwrap().forbidden_block, None);
}

#[test]
fn a_review_blames_the_move_that_made_the_block_forbidden() {
    let played = trap("l12,o1,h8");
    let review = review(&played, BRIEF_NODES);
    assert_eq!(review.deciding, Some(8));
    assert_eq!(review.values[9..], [Value::Win, Value::Lose, Value::Win, Value::Lose]);
    let blocks = review.explanations[9..].iter().map(|line| named(line.as_ref().unwrap().forbidden_block));
    assert_eq!(blocks.collect::<Vec<_>>(), [double_three_at_h8(), double_three_at_h8(), None, None]);
    assert!(review.remarks.iter().any(|remark| (remark.index, remark.kind) == (9, RemarkKind::FoundWin)));
    for (position, line) in positions(&played).iter().zip(&review.explanations) {
        assert_plays_out(position, line.as_ref().unwrap());
    }
}

#[test]
fn a_foul_is_a_mistake_but_decides_only_a_game_that_was_not_yet_lost() {
    for (played, before_is_lost, deciding) in
        [(trap("l12,h8"), true, 8), (game("15x15x5r:f8,a1,g8,c1,h6,o1,h7,o3,h8"), false, 8)]
    {
        let review = review(&played, BRIEF_NODES);
        let foul = review.mistakes.last().unwrap();
        assert_eq!((foul.index + 1, foul.kind), (played.ply(), MistakeKind::Foul));
        assert_eq!((foul.foul, foul.after), (Some(FoulKind::DoubleThree), Value::Lose));
        assert_eq!((foul.before == Value::Lose, review.deciding), (before_is_lost, Some(deciding)));
        assert!(played.rewound(foul.index).is_legal(foul.better));
    }
}

#[test]
fn the_same_stones_are_worth_less_to_black_in_renju() {
    for (moves, is_black_to_move) in [("c3,d4,f2", false), ("c3,d4,f2,e3", true)] {
        let [exact, renju] = ["15x15x5e", "15x15x5r"].map(|board| {
            let options = AnalysisOptions::from(nodes(BRIEF_NODES)).with_explain(true);
            let chance = analyse(&game(&format!("{board}:{moves}")), options).estimate.unwrap().chance();
            if is_black_to_move { chance } else { 1.0 - chance }
        });
        assert!(renju < exact - 0.05, "{moves}: {renju} and {exact}");
    }
}

#[test]
fn a_fork_or_a_three_counts_only_if_the_rule_lets_it_win() {
    for (position, forks, is_open_three) in [
        // Two closed threes meet at k8, which is a double four.
        ("15x15x5:h8,g8,i8,k4,j8,a1,k5,o1,k6,a15,k7", "k8", false),
        ("15x15x5r:h8,g8,i8,k4,j8,a1,k5,o1,k6,a15,k7", "", false),
        // The three's one straight four, at j8, would make an overline in its column.
        ("15x15x5r/j5,j6,j7,j9,j10,h8,i8/:k8", "", false),
        ("15x15x5r/h8,i8/:k8", "j8", true),
        // After g8, O at k8 would stop both ends. After k8 the four has room on both sides.
        ("15x15x5c:h8,e8,i8,o1,j8", "k8", true),
        ("15x15x5c:h8,e8,i8,m8,j8", "", false),
    ] {
        let (game, found) = (game(position), threats(&game(position)));
        let names: Vec<_> = found.forks.iter().map(|&cell| game.rules().name(cell)).collect();
        assert_eq!((&*names.join(" "), found.open_three), (forks, is_open_three), "{position}");
    }
}

#[test]
fn in_caro_the_far_end_blocks_and_one_mark_can_stop_two_wins() {
    for (reply, blocks) in [("h8", true), ("i8", true), ("j8", false)] {
        assert_eq!(threats(&game(&format!("{SHUT_FOUR},{reply}"))).blocks, blocks, "{reply}");
    }
    let two_wins = game("15x15x5c:h8,e8,i8,o1,j8,a1,g8");
    assert_eq!((threats(&two_wins).wins.len(), threats(&two_wins).is_fork), (2, false));
    assert_eq!(
        (hint(&two_wins).unwrap().cell, hint(&two_wins).unwrap().reason),
        (cell("k8"), Reason::Blocks)
    );
    for level in [Level::Classic, Level::Careful, Level::Medium, Level::Hard, Level::Best] {
        assert_eq!(player(level).choose(&two_wins), Ok(cell("k8")), "{level}");
    }
}

#[test]
fn in_caro_a_search_takes_the_far_end_when_that_wins() {
    // At i8, O also makes an open four.
    let position = game("15x15x5co/d8,e8,f8,g8/c8,i5,i6,i7:");
    let hint = hint(&position).unwrap();
    assert_eq!((hint.cell, hint.reason, hint.value), (cell("i8"), Reason::Blocks, Value::Win));
    for level in [Level::Sharp, Level::Best] {
        assert_eq!(player(level).choose(&position), Ok(cell("i8")), "{level}");
    }
}

#[test]
fn every_level_plays_every_rule_to_the_end() {
    for board in ["9x9x5r", "9x9x5ro", "9x9x5c", "9x9x5ec"] {
        let slow = [Level::Master, Level::Champion, Level::Grandmaster];
        for &level in Level::ALL.iter().filter(|level| !slow.contains(level)) {
            let (mut game, mut player) = (game(board), player(level));
            while !is_over(&game) {
                let is_own_turn = game.turn() == game.black();
                let cell =
                    if is_own_turn { player.choose(&game).unwrap() } else { choice(Level::Casual, 1, &game) };
                assert!(game.play(cell).is_ok(), "{level} plays {cell} in {}", game.position());
            }
        }
    }
}

#[test]
fn no_level_blocks_on_a_forbidden_cell() {
    let four = trap("l12");
    for &level in Level::ALL {
        assert!(four.is_legal(player(level).choose(&four).unwrap()), "{level}");
    }
}

#[test]
fn valuing_the_cells_ends_with_any_number_of_nodes() {
    finishes(|| {
        let position = game("7x7x5ro:d3,d4,c5,c4,b4,b3,c2,e4,e3,f3");
        for limit in (1..60).chain([2_000]) {
            let cells =
                analyse(&position, AnalysisOptions::from(nodes(limit)).with_cells(true)).cells.unwrap();
            assert_eq!(cells.len(), position.legal_moves().count());
        }
    });
}

#[test]
fn reviews_of_crowded_endings_agree_with_plain_minimax() {
    let (mut minimax, mut passes, mut fouls, mut blocks) = (Minimax::default(), 0, 0, 0);
    for played in endings() {
        let (review, mut knowledge) = (review(&played, AMPLE_NODES), Knowledge::default());
        knowledge.add_review(&played, review.clone());
        for (index, position) in positions(&played).iter().enumerate() {
            let line = review.explanations[index].as_ref().unwrap();
            let expected = value(minimax.score(position));
            assert_eq!(line.value, expected, "{}", position.position());
            assert_plays_out(position, line);
            let known = knowledge.at(position, 3);
            assert_eq!(known.verdict.map(|known| known.value), (!is_over(position)).then_some(expected));
            assert!(
                known.best.iter().all(|line| position.is_legal(line.variation[0])),
                "{}",
                position.position()
            );
            blocks += usize::from(line.forbidden_block.is_some());
        }
        let mut is_faulty = |&index: &usize| {
            let (before, after) = (played.rewound(index), played.rewound(index + 1));
            after.foul().is_some() || value(minimax.score(&before)) != value(-minimax.score(&after))
        };
        let found: Vec<_> = review.mistakes.iter().map(|mistake| mistake.index).collect();
        assert_eq!(
            found,
            (0..played.ply()).filter(&mut is_faulty).collect::<Vec<_>>(),
            "{}",
            played.position()
        );
        passes += usize::from(played.history().contains(&Move::Pass));
        fouls += usize::from(played.foul().is_some());
    }
    assert!(passes >= 5 && fouls >= 5 && blocks >= 5, "{passes} passes, {fouls} fouls, {blocks} blocks");
}

#[test]
fn a_position_with_only_a_pass_has_a_value_and_no_move() {
    let (mut minimax, all) = (Minimax::default(), endings().flat_map(|played| positions(&played)));
    let stuck: Vec<Game> = all.filter(Game::must_pass).collect();
    assert!(stuck.len() >= 5);
    for position in stuck {
        let (expected, limits) = (value(minimax.score(&position)), nodes(AMPLE_NODES));
        let analysis = analyse(&position, AnalysisOptions::from(limits).with_cells(true).with_explain(true));
        assert_eq!((analysis.value, analysis.best, analysis.cells), (expected, None, Some(Vec::new())));
        let best = Analyser::new().best_moves(&position, 3, limits, Progress::ignore);
        assert_eq!((best.verdict.value, best.moves.len()), (expected, 0));
        assert_eq!(review(&position, AMPLE_NODES).values.last(), Some(&expected));
        assert_eq!(hint(&position), Err(Error::MustPass));
        assert_eq!(player(Level::Best).choose(&position), Err(Error::MustPass));
        assert_eq!(solution(&Puzzle::new(position.position(), Goal::Win, 1)), Err(Error::MustPass));
    }
}

#[test]
fn hints_and_puzzles_in_crowded_endings_agree_with_plain_minimax() {
    let mut minimax = Minimax::default();
    for played in endings() {
        for position in positions(&played).iter().filter(|position| position.legal_moves().next().is_some()) {
            let (best, context) = (value(minimax.score(position)), position.position());
            let mut value_of = |cell| value(minimax.score_of(position, Move::Place(cell)));
            assert_eq!(value_of(hint(position).unwrap().cell), best, "{context}");
            let [win, defence] =
                [(Goal::Win, 4), (Goal::Defend, 1)].map(|(goal, moves)| Puzzle::new(&context, goal, moves));
            assert_eq!(solution(&win).unwrap().is_empty(), best != Value::Win, "{context}");
            for cell in position.legal_moves() {
                let is_accepted = |puzzle| {
                    matches!(judge_move(puzzle, cell).unwrap(), Judgement::Solved | Judgement::Wins { .. })
                };
                let expected = (value_of(cell) == Value::Win, value_of(cell) != Value::Lose);
                assert_eq!((is_accepted(&win), is_accepted(&defence)), expected, "{context} {cell}");
            }
        }
        let has_solution = |puzzle: Puzzle| assert!(!solution(&puzzle).unwrap().is_empty(), "{puzzle:?}");
        [Mark::X, Mark::O]
            .into_iter()
            .for_each(|mark| mistake_puzzles(&played, mark, has_solution, Progress::ignore));
    }
}
