//! The little linear algebra that the model needs.

use std::array::from_fn;

use wide::f32x8;

use crate::engine::network::weights::Embedding;

#[inline(always)]
pub(super) fn add<const N: usize>(sum: &mut [f32; N], numbers: &[f32; N], scale: f32) {
    sum.iter_mut().zip(numbers).for_each(|(sum, number)| *sum += number * scale);
}

#[inline(always)]
pub(super) fn product<const N: usize>(left: &[f32; N], right: &[f32; N]) -> [f32; N] {
    from_fn(|lane| left[lane] * right[lane])
}

/// The length must be a multiple of 8.
#[inline(always)]
pub(super) fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let lanes = left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0);
    lanes
        .fold(f32x8::ZERO, |sum, (&left, &right)| sum + f32x8::from_array(left) * f32x8::from_array(right))
        .reduce_add()
}

#[inline(always)]
pub(super) fn relu<const N: usize>(units: [f32; N]) -> [f32; N] {
    where_active(&units, units)
}

/// The error before a ReLU, from its output and the error after it.
#[inline(always)]
pub(super) fn where_active<const N: usize>(units: &[f32; N], error: [f32; N]) -> [f32; N] {
    from_fn(|lane| if units[lane] > 0.0 { error[lane] } else { 0.0 })
}

/// Weighted sums of `input`. The row of `weights` after the last input's is the bias.
pub(super) fn dense<const OUT: usize>(input: &[f32], weights: &[[f32; OUT]]) -> [f32; OUT] {
    let mut output = weights[input.len()];
    input.iter().zip(weights).for_each(|(&input, row)| add(&mut output, row, input));
    output
}

/// Adds a dense layer's gradient to `gradient`, and returns the error of its first `IN` inputs.
pub(super) fn backpropagate<const IN: usize, const OUT: usize>(
    input: &[f32],
    weights: &[[f32; OUT]],
    error: &[f32; OUT],
    gradient: &mut [[f32; OUT]],
) -> [f32; IN] {
    gradient.iter_mut().zip(input.iter().chain([&1.0])).for_each(|(row, &input)| add(row, error, input));
    from_fn(|index| dot(&weights[index], error))
}

/// The sum of both sides' rows for one line.
#[inline(always)]
pub(super) fn embed<const N: usize>(rows: &Embedding<f32, N>, [own, other]: [u8; 2]) -> [f32; N] {
    let (own, other) = (&rows[0][usize::from(own)], &rows[1][usize::from(other)]);
    from_fn(|lane| own[lane] + other[lane])
}

/// Adds the error of that sum to the gradient of both rows.
#[inline(always)]
pub(super) fn unembed<const N: usize>(
    gradient: &mut Embedding<f32, N>,
    codes: [u8; 2],
    error: &[f32; N],
    scale: f32,
) {
    gradient.iter_mut().zip(codes).for_each(|(rows, code)| add(&mut rows[usize::from(code)], error, scale));
}

pub(super) fn logistic(number: f32) -> f32 {
    1.0 / (1.0 + (-number).exp())
}
