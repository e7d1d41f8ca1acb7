//! How the attacker fares in a position, and how the transposition table keeps that.

use crate::engine::cell::Cell;
use crate::engine::side::Side;
use crate::engine::table::TranspositionTable;

/// These entries have keys of their own, for each attacker. The low bits are left alone, so that a
/// position's probes all read one bucket.
const PROVER_KEYS: [u64; 2] = [1 << 59, 1 << 60];

/// A proof number: the nodes that a proof is expected to take still. Sums and products of floats give the
/// same bits on every platform.
pub type Cost = f32;

#[derive(Clone, Copy, Debug)]
pub enum Prospect {
    /// It is proven, in at most so many plies. The move is the winning one, or the longest defence.
    Wins {
        plies: usize,
        cell: Option<Cell>,
    },
    Costs(Cost),
}

pub const HOPELESS: Prospect = Prospect::Costs(Cost::INFINITY);

impl Prospect {
    /// The same for the position before, if `cell` is played there.
    pub fn before(self, cell: Cell) -> Self {
        match self {
            Self::Wins { plies, .. } => Self::Wins { plies: plies + 1, cell: Some(cell) },
            unproven => unproven,
        }
    }

    /// For a position with the attacker to move.
    pub fn winning_move(self) -> Option<Cell> {
        if let Self::Wins { cell, .. } = self { cell } else { None }
    }

    pub fn map_cost(self, change: impl FnOnce(Cost) -> Cost) -> Self {
        if let Self::Costs(cost) = self { Self::Costs(change(cost)) } else { self }
    }

    pub fn probe(table: &TranspositionTable, key: u64, attacker: Side) -> Option<Self> {
        Some(match bytemuck::cast::<u64, [u32; 2]>(table.probe(key ^ PROVER_KEYS[attacker as usize])?) {
            [0, cost] => Self::Costs(Cost::from_bits(cost)),
            [plies, cell] => {
                Self::Wins { plies: plies as usize, cell: cell.checked_sub(1).map(Cell::unpack) }
            }
        })
    }

    /// The table prefers to keep what took the most nodes.
    pub fn store(self, table: &mut TranspositionTable, key: u64, attacker: Side, nodes: u64) {
        let fields = match self {
            Self::Wins { plies, cell } => [plies as u32, cell.map_or(0, |cell| cell.index() as u32 + 1)],
            Self::Costs(cost) => [0, cost.to_bits()],
        };
        table.store(key ^ PROVER_KEYS[attacker as usize], (nodes + 1).ilog2(), bytemuck::cast(fields));
    }
}
