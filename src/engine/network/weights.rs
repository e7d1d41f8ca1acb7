//! The network's shape, and its weights as `weights.bin` has them.
//!
//! The file is [`HEADER`] and then the fields of [`Weights`] in order, a byte to a weight. A byte is its weight
//! plus 128, and never 0. An optimiser would split the file at runs of zeros, and the site's build must find it whole
//! in the WebAssembly, to make a download of its own out of it.

use std::array::from_fn;
use std::hint::black_box;

use bytemuck::{Pod, Zeroable};
use strum::EnumCount;

use super::block::{HALF, LANES};
use super::inputs::{CONTEXT, OFFSETS, Role};
use crate::engine::patterns::Pattern;

/// It names the version of the layout, which changes with any of the sizes here.
const HEADER: &[u8] = b"tic-tac-toe network 2\n";

/// The file that the engine plays with. The type makes one of another length a compile error.
pub static FILE: &[u8; HEADER.len() + size_of::<Weights>()] = include_bytes!("weights.bin");

/// The number that stands for a weight of 1, and for a feature of 1.
pub const WEIGHT_UNIT: i32 = 64;

/// The blocks of features that a cell has. A line has one.
pub const CELL_BLOCKS: usize = 2;
pub const HIDDEN_INPUTS: usize = (CELL_BLOCKS + 1) * LANES + CONTEXT;
pub const HIDDEN: usize = 64;
/// A weight for each of a cell's features, and for each that it receives from its lines.
pub const QUERY: usize = (CELL_BLOCKS + 1) * LANES;

type ByPattern<T> = [T; Pattern::CODES];

/// Half a block for each pair of patterns on a line, as one side sees them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Embedding {
    /// By its role and its own pattern, and by its role and the opponent's pattern.
    own: [ByPattern<[i8; HALF]>; Role::COUNT],
    other: [ByPattern<[i8; HALF]>; Role::COUNT],
    /// By both patterns, in any role.
    pair: ByPattern<ByPattern<[i8; HALF]>>,
}

impl Embedding {
    pub fn sum(&self, role: Role, own: usize, other: usize) -> [i16; HALF] {
        let terms =
            [&self.own[role as usize][own], &self.other[role as usize][other], &self.pair[own][other]];
        from_fn(|lane| terms.iter().map(|term| i16::from(term[lane])).sum())
    }
}

/// All of the network's weights. A dense layer has a row for each output.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    pub(super) features: [Embedding; CELL_BLOCKS],
    pub(super) send: Embedding,
    /// For the mover's half of a line's features, and for its opponent's.
    pub(super) receive: [Embedding; 2],
    pub(super) line_threshold: [i8; HALF],
    pub(super) hidden: [[i8; HIDDEN_INPUTS]; HIDDEN],
    pub(super) hidden_bias: [[i8; HIDDEN]; Role::COUNT],
    pub(super) value_hidden: [[i8; HIDDEN]; LANES],
    pub(super) value_hidden_bias: [i8; LANES],
    pub(super) value: [i8; LANES],
    pub(super) query: [[i8; HIDDEN]; QUERY],
    pub(super) query_bias: [i8; QUERY],
    /// For the last move, and the one before it.
    pub(super) offset_bias: [[i8; OFFSETS]; 2],
}

impl Weights {
    /// Those that the engine plays with.
    pub fn trained() -> Box<Self> {
        // On the site the bytes arrive later, so the compiler must not read them in advance.
        Self::read(black_box(FILE)).expect("the network's file has loaded")
    }

    /// There are none if the file is not of this version.
    pub fn read(file: &[u8]) -> Option<Box<Self>> {
        let bytes = file.strip_prefix(HEADER).filter(|bytes| bytes.len() == size_of::<Self>())?;
        let mut weights: Box<Self> = bytemuck::zeroed_box();
        for (weight, byte) in bytemuck::bytes_of_mut(&mut *weights).iter_mut().zip(bytes) {
            *weight = byte.wrapping_sub(128);
        }
        Some(weights)
    }

    /// Weights that need no file. Every position is even, and a move is as likely as its patterns are strong, its own
    /// side's counting twice. That is enough to order the moves of a board that is solved at once.
    pub(in crate::engine) fn rule_of_thumb() -> Box<Self> {
        let mut weights: Box<Self> = bytemuck::zeroed_box();
        for patterns in &mut weights.features[0].own {
            (0..).zip(patterns).for_each(|(code, row)| row[0] = code);
        }
        (weights.query_bias[0], weights.query_bias[HALF]) = (i8::MAX, i8::MAX / 2);
        weights
    }
}
