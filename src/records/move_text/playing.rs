//! Adds the moves, comments and variations of move text to a draft.

use std::collections::HashMap;

use super::tokens::{Ending, Token, Tokens, cell_named, plain_text};
use crate::error::Error;
use crate::game::{Mark, Move, NodeId};
use crate::records::draft::Draft;
use crate::records::error::{RecordError, RecordFault};
use crate::records::result::{GameResult, WinReason};

/// Plays the text from the draft's current node, and returns the result that it states.
pub(in crate::records) fn play(draft: &mut Draft, text: &str) -> Result<Option<GameResult>, RecordError> {
    let mut player = Player {
        draft,
        brackets: Vec::new(),
        variations: 0,
        is_skipping: false,
        last: Last::Start,
        early_comments: Vec::new(),
        plies_at_numbers: HashMap::new(),
        result: None,
    };
    for token in Tokens::new(text) {
        match player.take(token) {
            Err(error) if player.variations > 0 => {
                player.draft.skip_side_line(error)?;
                player.is_skipping = true;
            }
            taken => taken?,
        }
    }
    // With no closing bracket, the rest of the game may have been taken for a variation.
    if player.variations > 0 {
        return Err(player.draft.refuse(RecordFault::Move, "("));
    }
    Ok(player.result)
}

struct Player<'a, 'text> {
    draft: &'a mut Draft,
    /// The brackets that are open.
    brackets: Vec<Bracket>,
    /// How many of them are variations.
    variations: usize,
    /// The current variation has had a fault, so the rest of it is passed over.
    is_skipping: bool,
    last: Last,
    /// Comments at the start of a variation, which wait for its first move.
    early_comments: Vec<&'text str>,
    /// How many moves had been made when each move number first came.
    plies_at_numbers: HashMap<usize, usize>,
    result: Option<GameResult>,
}

enum Bracket {
    /// Moves that could have followed `fork` in place of the moves `replaced`, which are listed last first.
    Variation { fork: NodeId, replaced: Vec<NodeId> },
    /// Brackets that only wrap moves, as in `[h8, i9]`.
    List,
}

/// What came last. A bracket opens a variation only after a move.
#[derive(PartialEq)]
enum Last {
    Start,
    Move,
    StartOfVariation,
    EndOfList,
}

impl<'text> Player<'_, 'text> {
    fn take(&mut self, token: Token<'text>) -> Result<(), RecordError> {
        match token {
            Token::Open => self.open(),
            Token::Close => self.close(),
            _ if self.is_skipping => {}
            Token::Cell(name) => {
                self.play(cell_named(self.draft.game().rules(), name).map(Move::Place), name)?
            }
            Token::Pass => self.play(Ok(Move::Pass), "pass")?,
            Token::Comment(text) | Token::Remark(text) if self.last == Last::StartOfVariation => {
                self.early_comments.push(text);
            }
            Token::Comment(text) | Token::Remark(text) => self.draft.comment(text.trim()),
            Token::Annotation(signs) => self.annotate(signs),
            Token::Result(ending) if self.variations == 0 => self.end(ending),
            Token::Number(number) if self.last == Last::StartOfVariation => self.branch_at(number, false)?,
            Token::ReplyNumber(number) if self.last == Last::StartOfVariation => {
                self.branch_at(number, true)?
            }
            // A second game has begun in the middle of a line.
            Token::Number(1) if self.variations == 0 && self.draft.ply() > 1 => {
                return Err(self.draft.refuse(RecordFault::Move, "1."));
            }
            Token::Unknown(word) => return Err(self.draft.refuse(RecordFault::Move, word)),
            Token::Number(number) => _ = self.plies_at_numbers.entry(number).or_insert(self.draft.ply()),
            Token::ReplyNumber(_) | Token::Swap(_) | Token::Result(_) => {}
        }
        Ok(())
    }

    fn play(&mut self, played: Result<Move, Error>, written: &str) -> Result<(), RecordError> {
        self.draft.play(played, written)?;
        self.last = Last::Move;
        self.early_comments.drain(..).for_each(|text| self.draft.comment(text.trim()));
        Ok(())
    }

    fn open(&mut self) {
        if self.last != Last::Move || self.is_skipping {
            self.brackets.push(Bracket::List);
            return;
        }
        let replaced = self.draft.node();
        self.draft.back();
        self.brackets.push(Bracket::Variation { fork: self.draft.node(), replaced: vec![replaced] });
        (self.variations, self.last) = (self.variations + 1, Last::StartOfVariation);
    }

    /// A variation replaces the last move, unless it starts with the number of an earlier one.
    fn branch_at(&mut self, number: usize, is_reply: bool) -> Result<(), RecordError> {
        let ply = self.draft.ply();
        // Text with no numbers of its own may count single moves or pairs.
        let unnumbered =
            [number.checked_sub(1), number.checked_sub(1).and_then(|pairs| pairs.checked_mul(2))];
        let fits = |start: &usize| start.checked_add(is_reply.into()) == Some(ply);
        let start = self.plies_at_numbers.get(&number).copied().or_else(|| {
            unnumbered.into_iter().flatten().find(fits).filter(|_| self.plies_at_numbers.is_empty())
        });
        let Some(wanted) = start.map(|start| start + usize::from(is_reply)).filter(|&wanted| wanted <= ply)
        else {
            return Err(self.draft.refuse(RecordFault::Move, &format!("{number}.")));
        };
        if let Some(Bracket::Variation { fork, replaced }) = self.brackets.last_mut() {
            for _ in wanted..ply {
                replaced.push(self.draft.node());
                self.draft.back();
            }
            *fork = self.draft.node();
        }
        Ok(())
    }

    fn close(&mut self) {
        match self.brackets.pop() {
            Some(Bracket::Variation { fork, replaced }) => {
                self.draft.back_to(fork);
                replaced.into_iter().rev().for_each(|node| self.draft.enter(node));
                self.early_comments.drain(..).for_each(|text| self.draft.comment(text.trim()));
                (self.variations, self.last, self.is_skipping) = (self.variations - 1, Last::Move, false);
            }
            Some(Bracket::List) if self.last == Last::Move => self.last = Last::EndOfList,
            _ => {}
        }
    }

    /// Keeps `!` and `?` as SGF's properties for a good, a bad, an interesting and a doubtful move.
    fn annotate(&mut self, signs: &str) {
        let (name, value) = match plain_text(signs).as_str() {
            _ if self.last != Last::Move => return,
            "!" => ("TE", "1"),
            "?" => ("BM", "1"),
            "!?" => ("IT", ""),
            "?!" => ("DO", ""),
            strong if strong.starts_with('!') => ("TE", "2"),
            _ => ("BM", "2"),
        };
        self.draft.annotate(name, value);
    }

    fn end(&mut self, ending: Ending) {
        // The text names colours, and in renju Black may be O.
        let game = self.draft.game();
        let is_o_black = game.rules().restricts(game.side_of(Mark::O));
        let ending = match ending {
            Ending::Win(colour) if is_o_black => Ending::Win(colour.other()),
            Ending::Resignation(colour) if is_o_black => Ending::Resignation(colour.map(Mark::other)),
            _ => ending,
        };
        let stated = match ending {
            Ending::Win(winner) => GameResult::win(winner, None),
            Ending::Resignation(loser) => GameResult::win(
                loser.unwrap_or(self.draft.game().turn()).other(),
                Some(WinReason::Resignation),
            ),
            Ending::Draw => GameResult::draw(),
            Ending::Unfinished => return,
        };
        // In `resigns 1-0` and `1-0 resigns`, the score says who won and the word says how.
        self.result = Some(match (self.result.take(), ending) {
            (Some(GameResult { reason, .. }), Ending::Win(winner)) => GameResult::win(winner, reason),
            (Some(GameResult { winner: Some(winner), .. }), Ending::Resignation(None)) => {
                GameResult::win(winner, stated.reason)
            }
            _ => stated,
        });
    }
}
