//! Compares zones with a naive minimax: wherever a lemma is said to fit, its prover must reach the goal.

use std::collections::HashMap;

use crate::{Random, name, proof_holds, verdict};

/// X is always the prover.
const X: i8 = 1;
const O: i8 = -1;

struct Game {
    rows: usize,
    columns: usize,
    k: usize,
    is_exact: bool,
    /// The least value that X needs: 1 to win, or 0 not to lose.
    goal: i8,
    cells: Vec<i8>,
    values: HashMap<(Vec<i8>, i8), i8>,
}

impl Game {
    fn name(&self, cell: usize) -> String {
        name(cell / self.columns, cell % self.columns)
    }

    fn cells_of(&self, side: i8) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == side).collect()
    }

    fn position(&self, mover: i8) -> String {
        let list = |side| self.cells_of(side).iter().map(|&it| self.name(it)).collect::<Vec<_>>().join(",");
        let letters = [if self.is_exact { "e" } else { "" }, if mover == O { "o" } else { "" }].concat();
        format!("{}x{}x{}{letters}/{}/{}:", self.rows, self.columns, self.k, list(X), list(O))
    }

    fn claim(&self, mover: i8) -> String {
        format!("{} {}", self.position(mover), ["loss", "draw", "win"][(1 + mover * self.goal) as usize])
    }

    fn wins(&self, cell: usize, side: i8) -> bool {
        let holds = |down: isize, right: isize| {
            let row = (cell / self.columns).wrapping_add_signed(down);
            let column = (cell % self.columns).wrapping_add_signed(right);
            row < self.rows && column < self.columns && self.cells[row * self.columns + column] == side
        };
        [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().any(|(down, right)| {
            let reach =
                |sign: isize| (1..).take_while(|it| holds(sign * it * down, sign * it * right)).count();
            let length = reach(-1) + 1 + reach(1);
            length == self.k || (length > self.k && !self.is_exact)
        })
    }

    fn is_over(&self) -> bool {
        let has_won = |side| self.cells_of(side).into_iter().any(|cell| self.wins(cell, side));
        has_won(X) || has_won(O) || !self.cells.contains(&0)
    }

    fn after<T>(&mut self, cell: usize, side: i8, question: impl FnOnce(&mut Self) -> T) -> T {
        self.cells[cell] = side;
        let answer = question(self);
        self.cells[cell] = 0;
        answer
    }

    /// The value for the side to move.
    fn value(&mut self, mover: i8) -> i8 {
        let key = (self.cells.clone(), mover);
        if let Some(&value) = self.values.get(&key) {
            return value;
        }
        let value = self.cells_of(0).into_iter().map(|cell| self.value_of(cell, mover)).max().unwrap_or(0);
        self.values.insert(key, value);
        value
    }

    fn value_of(&mut self, cell: usize, mover: i8) -> i8 {
        if self.wins(cell, mover) { 1 } else { -self.after(cell, mover, |game| game.value(-mover)) }
    }

    /// Steps by which X reaches the goal. The checker itself is asked which replies to list.
    fn prove(&mut self, mover: i8, random: &mut Random) -> String {
        let empty = random.shuffled(self.cells_of(0));
        if empty.is_empty() {
            return "; pairing".into();
        }
        let start = format!("{}; proof X", self.claim(mover));
        let pairs = empty.chunks_exact(2).map(|it| format!(" {}-{}", self.name(it[0]), self.name(it[1])));
        let pairing = format!("; pairing{}", pairs.take(random.below(4)).collect::<String>());
        if let Some(leaf) = [&pairing, "; potential"].iter().find(|it| proof_holds(&format!("{start}{it}"))) {
            return leaf.to_string();
        }
        if mover == X {
            let goal = self.goal;
            let cell = empty.into_iter().find(|&cell| self.value_of(cell, X) >= goal).unwrap();
            let rest = if self.wins(cell, X) {
                String::new()
            } else {
                self.after(cell, X, |it| it.prove(O, random))
            };
            return format!("; move {}{rest}", self.name(cell));
        }
        let (mut list, mut steps) = ("; replies".to_owned(), String::new());
        while !proof_holds(&format!("{start}{list}{steps}")) {
            let reason = verdict(&format!("{start}{list}{steps}")).unwrap_err().reason;
            let &cell = empty
                .iter()
                .find(|&&it| reason == format!("the reply {} is not covered", self.name(it)))
                .unwrap();
            list += &format!(" {}", self.name(cell));
            steps += &self.after(cell, O, |game| game.prove(X, random));
        }
        list + &steps
    }
}

#[test]
fn a_lemma_fits_only_where_its_prover_reaches_the_goal() {
    let mut random = Random(7);
    let (mut fits, mut false_claims) = (0, 0);
    for round in 0..1200 {
        let (rows, columns, k) = [(3, 4, 3), (4, 4, 3), (2, 7, 3), (4, 4, 4), (1, 12, 3)][round % 5];
        let mut cells = vec![0; rows * columns];
        for cell in random.shuffled((0..rows * columns).collect()).into_iter().skip(7) {
            cells[cell] = [X, O][random.below(2)];
        }
        let (is_exact, goal) = (random.below(2) == 0, random.below(2) as i8);
        let mut game =
            Game { rows, columns, k, is_exact, goal, cells: cells.clone(), values: HashMap::new() };
        if game.is_over() || game.value(X) < goal {
            continue;
        }
        let lemma = format!("lemma 1 {}{}", game.position(X), game.prove(X, &mut random));
        for _ in 0..20 {
            let mut changed = |held| match (held, random.below(16)) {
                (X, _) | (_, 0) => X,
                (_, 1..5) => O - held,
                _ => held,
            };
            game.cells = cells.iter().map(|&held| changed(held)).collect();
            if game.is_over() || game.cells == cells {
                continue;
            }
            let text = format!("{}; {lemma}; proof X; use 1", game.claim(X));
            let (is_accepted, is_true) = (proof_holds(&text), game.value(X) >= goal);
            assert!(is_true || !is_accepted, "{text}");
            fits += usize::from(is_accepted);
            false_claims += usize::from(!is_true);
        }
    }
    assert!(fits > 500 && false_claims > 500, "{fits} {false_claims}");
}
