//! A reason for a draw that a player can follow: whatever one side takes, the other takes its partner.

use crate::engine::{Budget, Engine};
use crate::game::{Game, Mark, Window};

/// What the search for a pairing may spend. No clock has a say, so every device finds the same pairs.
const NODES: u64 = 200_000;

/// A way for one side never to lose. The pairs are empty cells, no cell is in two, and each line that the opponent
/// could still make has both cells of a pair. The opponent never gets both, so it never makes a line.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Pairing {
    /// The side that takes the partners.
    pub defender: Mark,
    /// There are none if the opponent has no room left for a line.
    pub pairs: Vec<[usize; 2]>,
}

/// Looks for a pairing with which `defender` stops the opponent, whoever is to move. Finding none proves nothing.
/// A game that has ended, or whose rule is unknown, has none.
///
/// ```
/// use tic_tac_toe::{Game, Mark, pairing};
///
/// let mut game = "5x5x5".parse::<Game>()?;
/// let found = pairing(&game, Mark::O).unwrap();
/// let [taken, partner] = found.pairs[0];
/// game.play(taken)?;
/// assert_eq!(found.reply(&game), Some(partner));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn pairing(game: &Game, defender: Mark) -> Option<Pairing> {
    game.is_searchable().then_some(())?;
    let pairs = Engine::new().pairing(game, defender, &mut Budget::of_nodes(NODES))?;
    Some(Pairing { defender, pairs: Pairing { defender, pairs }.pairs_left(game) })
}

impl Pairing {
    /// The pairs that still matter later in the game: both cells are empty, and the opponent could make a line there.
    pub fn pairs_left(&self, game: &Game) -> Vec<[usize; 2]> {
        let is_empty = |&cell: &usize| game.cells()[cell].is_none();
        self.open_pairs(game).into_iter().filter(|pair| pair.iter().all(is_empty)).collect()
    }

    /// The defender's move later in the game, if it is to move. It wins at once if it can, and else takes the partner
    /// of the opponent's mark. Where there is no partner to take, any move will do.
    pub fn reply(&self, game: &Game) -> Option<usize> {
        (game.require_move().is_ok() && game.turn() == self.defender).then_some(())?;
        let pairs = self.open_pairs(game);
        let broken = pairs.iter().filter(|pair| pair.iter().any(|&cell| game.cells()[cell].is_some()));
        (game.winning_cells(self.defender))
            .chain(broken.chain(&pairs).flatten().copied())
            .chain(game.legal_moves())
            .find(|&cell| game.is_legal(cell))
    }

    /// The pairs that lie in a window that is open to the opponent.
    fn open_pairs(&self, game: &Game) -> Vec<[usize; 2]> {
        let open: Vec<Window> =
            Window::all(game.rules()).filter(|&window| game.is_open(window, self.defender.other())).collect();
        let lies_in = |pair: &[usize; 2], window: &Window| {
            pair.iter().all(|&paired| window.cells().any(|cell| cell == paired))
        };
        self.pairs.iter().filter(|pair| open.iter().any(|window| lies_in(pair, window))).copied().collect()
    }
}
