//! The network's shape, and its weights as `weights.bin` has them.

use bytemuck::{Pod, Zeroable};

use super::inputs::{CONTEXT, OFFSETS};
use crate::engine::patterns::Pattern;

/// The features of a cell.
pub const WIDTH: usize = 32;
/// Those of them that a cell passes along its lines.
pub const LINE_WIDTH: usize = 8;
/// The units of the hidden layer, and of the value head's own.
pub const HIDDEN: usize = 32;
pub const VALUE_HIDDEN: usize = 16;

/// The byte that stands for a weight of 1.
pub const WEIGHT_UNIT: i32 = 32;

/// A row for each of the mover's patterns, and one for each of its opponent's. A line adds one of each.
pub type Embedding<T, const N: usize> = [[[T; N]; Pattern::CODES]; 2];

/// The file has a signed byte to a weight. In a dense layer, the row after the last input's is the bias.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Weights<T> {
    pub features: Embedding<T, WIDTH>,
    /// How much of each feature a cell sends along a line, and what it makes of the line's sum.
    pub send: Embedding<T, LINE_WIDTH>,
    pub receive: Embedding<T, LINE_WIDTH>,
    pub hidden: [[T; HIDDEN]; WIDTH + CONTEXT + 1],
    pub value_hidden: [[T; VALUE_HIDDEN]; HIDDEN + 1],
    pub value: [T; VALUE_HIDDEN],
    pub query: [[T; WIDTH]; HIDDEN + 1],
    /// For the last move, and the one before it.
    pub offset_bias: [[T; OFFSETS]; 2],
}

impl<T: Pod> Weights<T> {
    pub fn zero() -> Box<Self> {
        Box::new(Self {
            features: Zeroable::zeroed(),
            send: Zeroable::zeroed(),
            receive: Zeroable::zeroed(),
            hidden: Zeroable::zeroed(),
            value_hidden: Zeroable::zeroed(),
            value: Zeroable::zeroed(),
            query: Zeroable::zeroed(),
            offset_bias: Zeroable::zeroed(),
        })
    }

    /// In the order of the file.
    pub fn layers(&mut self) -> [&mut [T]; 8] {
        [
            self.features.as_flattened_mut().as_flattened_mut(),
            self.send.as_flattened_mut().as_flattened_mut(),
            self.receive.as_flattened_mut().as_flattened_mut(),
            self.hidden.as_flattened_mut(),
            self.value_hidden.as_flattened_mut(),
            &mut self.value,
            self.query.as_flattened_mut(),
            self.offset_bias.as_flattened_mut(),
        ]
    }

    pub fn each(&mut self) -> impl Iterator<Item = &mut T> {
        self.layers().into_iter().flatten()
    }
}

impl<T: Pod + From<i8>> Weights<T> {
    pub fn read(file: &WeightsFile) -> Box<Self> {
        let mut weights = Self::zero();
        weights.each().zip(file).for_each(|(weight, byte)| *weight = byte.cast_signed().into());
        weights
    }
}

pub type WeightsFile = [u8; size_of::<Weights<i8>>()];

/// The type makes a file of any other length a compile error.
pub const TUNED: &WeightsFile = include_bytes!("weights.bin");
