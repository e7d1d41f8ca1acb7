//! A review as SGF: the game's own record, with the coach's comments, signs and lines added.

mod additions;

use std::io::{self, Write};

use tic_tac_toe::{
    ForbiddenBlock, Game, Mistake, NodeId, RecordFormat, Remark, RemarkKind, Review, Step, Tree, Value,
    write_record,
};

use self::additions::Sign;
use super::reviewed::Reviewed;
use super::{swap2, words};
use crate::record_files::for_output;
use crate::texts;

/// A game whose rule is not supported is printed as it is.
pub fn print(Reviewed { contest, record, review, .. }: Reviewed) -> io::Result<()> {
    let (mut record, game) = (record.clone(), contest.game());
    if game.rules().require_known().is_ok() {
        additions::remove_all(&mut record.tree);
        Annotator::new(&mut record.tree, game, review).annotate();
    }
    let sgf = write_record(&record, RecordFormat::Sgf).map_err(io::Error::other)?;
    writeln!(io::stdout(), "{}", for_output(sgf))
}

struct Annotator<'a> {
    tree: &'a mut Tree,
    game: &'a Game,
    review: &'a Review,
    /// The node of each move of the game.
    moves: Vec<NodeId>,
}

impl<'a> Annotator<'a> {
    fn new(tree: &'a mut Tree, game: &'a Game, review: &'a Review) -> Self {
        let mut moves = tree.main_line();
        moves.retain(|&node| matches!(tree.step(node), Step::Move(..)));
        // The game starts at the main line's last set-up.
        moves.drain(..moves.len() - game.ply());
        Self { tree, game, review, moves }
    }

    fn annotate(mut self) {
        let review = self.review;
        self.add_choice();
        review.mistakes.iter().for_each(|mistake| self.add_mistake(mistake));
        review.remarks.iter().for_each(|remark| self.add_remark(remark));
        self.add_turning_point();
    }

    fn add_choice(&mut self) {
        let Some(choice) = self.review.choice else { return };
        let taken = if choice.takes_black { "Black" } else { "White" };
        let text = format!("{taken} was chosen here. {}", swap2::verdict(choice, taken));
        additions::comment(self.tree, self.moves[choice.stones - 1], &text);
    }

    fn add_mistake(&mut self, mistake: &Mistake) {
        let (index, node) = (mistake.index, self.moves[mistake.index]);
        let advice = words::advice(mistake, self.review, self.game.rules());
        let sign = if self.review.deciding == Some(index) { Sign::VeryBad } else { Sign::Bad };
        self.add_note(index, &format!("{} {advice}", words::fault(mistake, self.review)), Some(sign));

        let (missed_block, allowed_block) = words::forbidden_blocks(mistake);
        self.add_better_line(index, words::better_line(mistake), words::caveat(mistake), missed_block);
        let text = format!("Best play after {}.{}", self.numbered(index), self.block_note(allowed_block));
        additions::line(self.tree, node, &mistake.refutation, &text);
    }

    fn add_remark(&mut self, &Remark { index, kind, .. }: &Remark) {
        if let Some((_, praise)) = words::PRAISE.iter().find(|(praised, _)| *praised == kind) {
            self.add_note(index, &format!("{praise}."), (kind != RemarkKind::Block).then_some(Sign::Good));
        } else if let Some(win) = &self.review.explanations[index] {
            self.add_note(index, &words::gentle_note(kind, win), Some(Sign::Doubtful));
            self.add_better_line(index, &win.variation, "", win.forbidden_block);
        }
    }

    /// Where no mistake decided a lost game, it says from when the game is proven lost.
    fn add_turning_point(&mut self) {
        let Some(index) = self.review.turning_point else { return };
        if self.review.mistakes.iter().all(|mistake| mistake.index != index) {
            let text = match self.review.values[index] {
                Value::Lose => "came too late: no move could have saved the game.",
                _ => "loses, but no move was found to hold, so the game may have turned earlier.",
            };
            self.add_note(index, text, None);
        }
    }

    /// `text` follows the move's name.
    fn add_note(&mut self, index: usize, text: &str, sign: Option<Sign>) {
        let text = format!("{} {text}", self.played(index));
        additions::comment(self.tree, self.moves[index], &text);
        if let Some(sign) = sign {
            additions::sign(self.tree, self.moves[index], sign);
        }
    }

    fn add_better_line(&mut self, index: usize, line: &[usize], caveat: &str, block: Option<ForbiddenBlock>) {
        let text = format!("Better than {}{caveat}.{}", self.numbered(index), self.block_note(block));
        let before = self.tree.parent(self.moves[index]).expect("a move follows a node");
        additions::line(self.tree, before, line, &text);
    }

    fn block_note(&self, block: Option<ForbiddenBlock>) -> String {
        let note = |block| format!(" In the end {}", texts::forbidden_block(self.game.rules(), block));
        block.map(note).unwrap_or_default()
    }

    /// Such as `b1 (move 2)`.
    fn numbered(&self, index: usize) -> String {
        format!("{} (move {})", self.played(index), index + 1)
    }

    fn played(&self, index: usize) -> String {
        self.game.rules().move_name(self.game.history()[index])
    }
}
