//! Cuts the book from the first player's strategy for the empty board.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Book, Link, NODES, Page, RULES, file};
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;
use crate::engine::certifier::step::{Answer, Lemma, Marks, Step};
use crate::engine::mirror::Mirror;
use crate::engine::value::Value;
use crate::engine::{Engine, Strategy};
use crate::game::{Game, Mark};

/// A win of no more plies is taken to be within the engine's reach, without a search to see.
const PLAIN_WIN_PLIES: usize = 7;

/// The bytes of `book.bin`. It tells `on_page` how many pages it has so far.
pub(crate) fn write_book(strategy: &Strategy, on_page: &mut dyn FnMut(usize)) -> Vec<u8> {
    let (links, plies) = Default::default();
    let mut writer = Writer { engine: Engine::new(), book: Book::default(), links, plies, on_page };
    writer.link(&strategy.root, &Marks { own: [].into(), opponent: [].into() });
    file::write(&writer.book)
}

struct Writer<'a> {
    engine: Engine,
    book: Book,
    /// What has been worked out for each lemma.
    links: HashMap<*const Lemma, Option<Link>>,
    plies: HashMap<*const Lemma, usize>,
    on_page: &'a mut dyn FnMut(usize),
}

impl Writer<'_> {
    /// The page for a step with the winner to move, if it needs one.
    fn link(&mut self, step: &Step, marks: &Marks) -> Option<Link> {
        let (cell, answers) = match step {
            Step::Lemma(lemma) => return self.link_of_lemma(lemma),
            Step::Use(lemma, mirror) => {
                return self
                    .link_of_lemma(lemma)
                    .map(|link| Link { mirror: mirror.then(link.mirror), ..link });
            }
            Step::Move(cell, next) if let Step::Replies(answers) = &**next => (*cell, answers),
            _ => return None,
        };
        let plies = Some(self.plies(step))
            .filter(|&plies| plies > PLAIN_WIN_PLIES && !self.is_within_reach(marks))?;
        let own: Box<[Cell]> = [&marks.own[..], &[cell]].concat().into();
        let links: Vec<_> = (answers.iter())
            .map(|Answer { reply, step, .. }| {
                let opponent = marks.opponent.iter().chain(reply).copied().collect();
                self.link(step, &Marks { own: own.clone(), opponent })
            })
            .collect();
        self.book.0.push(page(cell, plies, answers, &links));
        (self.on_page)(self.book.0.len());
        Some(Link { page: self.book.0.len() - 1, mirror: Mirror::default() })
    }

    fn link_of_lemma(&mut self, lemma: &Arc<Lemma>) -> Option<Link> {
        if let Some(&link) = self.links.get(&Arc::as_ptr(lemma)) {
            return link;
        }
        let link = self.link(&lemma.step, &lemma.marks);
        self.links.insert(Arc::as_ptr(lemma), link);
        link
    }

    /// The longest that the game can last from a step.
    fn plies(&mut self, step: &Step) -> usize {
        match step {
            Step::Move(_, next) => 1 + self.plies(next),
            // A reply that is not listed may lose at once.
            Step::Replies(answers) => {
                1 + answers.iter().map(|answer| self.plies(&answer.step)).max().unwrap_or(1)
            }
            Step::Lemma(lemma) | Step::Use(lemma, _) => {
                self.plies.get(&Arc::as_ptr(lemma)).copied().unwrap_or_else(|| {
                    let plies = self.plies(&lemma.step);
                    self.plies.insert(Arc::as_ptr(lemma), plies);
                    plies
                })
            }
            Step::Win(_) | Step::Pairing(_) | Step::Potential => 1,
        }
    }

    /// Whether an engine that knows nothing proves the win in time.
    fn is_within_reach(&mut self, marks: &Marks) -> bool {
        let game = Game::from_setup(marks.to_setup(RULES, Mark::X, Mark::X)).expect("nobody has won");
        self.engine.clear_table(&game);
        self.engine.analyse(&game, &mut Budget::of_nodes(NODES)).value == Value::Win
    }
}

/// `links` has what follows each of the `answers`.
fn page(cell: Cell, plies: usize, answers: &[Answer], links: &[Option<Link>]) -> Page {
    // A reply that no answer names is covered by a pass, or loses to a four, or is on a cell that the strategy took to
    // be the opponent's already. For the last, any answer serves.
    let otherwise = match answers {
        [Answer { reply: None, .. }, ..] => links[0],
        _ if answers.len() < 2 || links.contains(&None) => None,
        _ => links[links.len() - 1],
    };
    let mut replies = Vec::new();
    for (Answer { reply, covered, .. }, &link) in
        answers.iter().zip(links).filter(|&(_, &link)| link != otherwise)
    {
        replies.extend(
            reply
                .iter()
                .copied()
                .chain(covered.iter().flat_map(|cells| cells.iter()))
                .map(|cell| (cell, link)),
        );
    }
    // In order, they compress better.
    replies.sort_by_key(|(reply, _)| reply.index());
    Page { cell, plies, replies, otherwise }
}
