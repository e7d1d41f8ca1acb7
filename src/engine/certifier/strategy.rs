//! A finished strategy, and its text in a certificate.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use super::step::{Lemma, Step};
use crate::engine::cell::Cell;
use crate::game::{Mark, Rules};

/// How one side reaches its goal from a position.
pub struct Strategy {
    rules: Rules,
    prover: Mark,
    pub(in crate::engine) root: Step,
    /// The lemmas that get a heading of their own, each after those that it uses.
    shared: Vec<Arc<Lemma>>,
    steps: u64,
}

impl Strategy {
    pub(super) fn new(rules: Rules, prover: Mark, root: Step) -> Self {
        let mut survey = Survey::default();
        survey.visit(&root);
        let Survey { lemmas, uses, steps } = survey;
        let shared: Vec<_> =
            lemmas.into_iter().filter(|lemma| uses[&Arc::as_ptr(lemma)].elsewhere).cloned().collect();
        // Where a shared lemma was proven, a `use` takes its place.
        let homes = shared.iter().filter(|lemma| uses[&Arc::as_ptr(lemma)].at_home).count();
        Self { rules, prover, shared, steps: steps + homes as u64, root }
    }

    /// The lines of its text that are steps.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn lemmas(&self) -> usize {
        self.shared.len()
    }

    /// Writes its lemmas, numbered on from those that come before it in the file, and then its proof.
    pub fn write(&self, earlier_lemmas: usize, out: &mut fmt::Formatter) -> fmt::Result {
        let numbers = self.shared.iter().map(Arc::as_ptr).zip(earlier_lemmas + 1..).collect();
        let mut writer = Writer { rules: self.rules, numbers, out };
        for (number, lemma) in (earlier_lemmas + 1..).zip(&self.shared) {
            writer.heading(number, lemma, self.prover)?;
            writer.step(&lemma.step)?;
        }
        writeln!(writer.out, "proof {}", self.prover)?;
        writer.step(&self.root)
    }
}

/// Goes through each step once.
#[derive(Default)]
struct Survey<'a> {
    /// Each after those that it uses.
    lemmas: Vec<&'a Arc<Lemma>>,
    uses: HashMap<*const Lemma, Uses>,
    steps: u64,
}

/// Where a lemma is needed. The part that it was proven for may have come to nothing.
#[derive(Default)]
struct Uses {
    at_home: bool,
    elsewhere: bool,
}

impl<'a> Survey<'a> {
    fn visit(&mut self, step: &'a Step) {
        self.steps += u64::from(!matches!(step, Step::Lemma(_)));
        match step {
            Step::Move(_, next) => self.visit(next),
            Step::Replies(answers) => answers.iter().for_each(|answer| self.visit(&answer.step)),
            Step::Lemma(lemma) | Step::Use(lemma, _) => {
                if !self.uses.contains_key(&Arc::as_ptr(lemma)) {
                    self.visit(&lemma.step);
                    self.lemmas.push(lemma);
                }
                let uses = self.uses.entry(Arc::as_ptr(lemma)).or_default();
                *if matches!(step, Step::Lemma(_)) { &mut uses.at_home } else { &mut uses.elsewhere } = true;
            }
            Step::Win(_) | Step::Pairing(_) | Step::Potential => {}
        }
    }
}

struct Writer<'a, 'b> {
    rules: Rules,
    numbers: HashMap<*const Lemma, usize>,
    out: &'a mut fmt::Formatter<'b>,
}

impl Writer<'_, '_> {
    fn name(&self, cell: Cell) -> String {
        self.rules.name(cell.number(self.rules))
    }

    fn heading(&mut self, number: usize, lemma: &Lemma, prover: Mark) -> fmt::Result {
        let list = |cells: &[Cell]| cells.iter().map(|&cell| self.name(cell)).collect::<Vec<_>>().join(",");
        let (own, opponent) = (list(&lemma.marks.own), list(&lemma.marks.opponent));
        match prover {
            Mark::X => writeln!(self.out, "lemma {number} {}/{own}/{opponent}:", self.rules),
            Mark::O => writeln!(self.out, "lemma {number} {}o/{opponent}/{own}:", self.rules),
        }
    }

    fn step(&mut self, step: &Step) -> fmt::Result {
        match step {
            Step::Win(cell) => self.line("move", [self.name(*cell)]),
            Step::Move(cell, next) => self.line("move", [self.name(*cell)]).and_then(|()| self.step(next)),
            Step::Replies(answers) => {
                let names =
                    answers.iter().map(|answer| answer.reply.map_or("pass".into(), |cell| self.name(cell)));
                self.line("replies", names.collect::<Vec<_>>())?;
                answers.iter().try_for_each(|answer| self.step(&answer.step))
            }
            Step::Lemma(lemma) => match self.numbers.get(&Arc::as_ptr(lemma)) {
                Some(number) => self.line("use", [number.to_string()]),
                None => self.step(&lemma.step),
            },
            Step::Use(lemma, mirror) => {
                let mirrors =
                    [(mirror.rows, "rows"), (mirror.columns, "columns"), (mirror.diagonal, "diagonal")];
                let words = mirrors.into_iter().filter(|&(is_used, _)| is_used).map(|(_, word)| word.into());
                self.line("use", [self.numbers[&Arc::as_ptr(lemma)].to_string()].into_iter().chain(words))
            }
            Step::Pairing(pairs) => {
                let names = pairs.iter().map(|pair| pair.map(|cell| self.name(cell)).join("-"));
                self.line("pairing", names.collect::<Vec<_>>())
            }
            Step::Potential => self.line("potential", []),
        }
    }

    fn line(&mut self, kind: &str, words: impl IntoIterator<Item = String>) -> fmt::Result {
        self.out.write_str(kind)?;
        words.into_iter().try_for_each(|word| write!(self.out, " {word}"))?;
        writeln!(self.out)
    }
}
