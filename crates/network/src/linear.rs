//! A linear layer with 7-bit weights. Each input row is scaled to 8 bits on its way in.

use crate::activation::{ROUNDER, larger, reduce};
use crate::kernel::{self, Block, PANEL, ROW_STEP};
use crate::weights::{Weights, WeightsError};

/// Added to each weight to rid it of its sign.
const ZERO_POINT: u8 = 64;

/// A layer's input. Rows that overlap make the layer a convolution.
pub trait Rows<'a>: ExactSizeIterator<Item = &'a [f32]> {}
impl<'a, T: ExactSizeIterator<Item = &'a [f32]>> Rows<'a> for T {}

pub struct Linear {
    /// `[outputs / PANEL, inputs / 4]`, rounded up.
    blocks: Vec<Block>,
    scales: Vec<f32>,
    bias: Vec<f32>,
    inputs: usize,
}

impl Linear {
    pub fn load(weights: &Weights, name: &str, inputs: usize, outputs: usize) -> Result<Self, WeightsError> {
        let matrix = weights.quantised(&format!("{name}.weight"), outputs, inputs)?;
        let depth = inputs.div_ceil(4);
        let mut blocks = vec![Block([[ZERO_POINT; 4]; PANEL]); outputs.div_ceil(PANEL) * depth];
        for (output, row) in matrix.values.chunks(matrix.columns).enumerate() {
            for (block, group) in blocks[output / PANEL * depth..].iter_mut().zip(row.chunks(4)) {
                for (packed, value) in block.0[output % PANEL].iter_mut().zip(group) {
                    *packed = value.wrapping_add(ZERO_POINT) & 127;
                }
            }
        }
        Ok(Self { blocks, scales: matrix.scales, bias: weights.vector(&format!("{name}.bias"), outputs)?, inputs })
    }

    /// Maps `[rows, inputs]` to `[rows, outputs]`, through `activation`.
    pub fn apply<'a>(&self, rows: impl Rows<'a>, activation: impl Fn(f32) -> f32) -> Vec<f32> {
        let mut output = vec![0.0; rows.len() * self.bias.len()];
        self.merge(rows, &mut output, |_, value| activation(value));
        output
    }

    /// Sets each value of `output`, `[rows, outputs]`, to `join` of itself and the layer's value.
    pub fn merge<'a>(&self, rows: impl Rows<'a>, output: &mut [f32], join: impl Fn(f32, f32) -> f32) {
        let (padded, depth, outputs) =
            (rows.len().next_multiple_of(ROW_STEP), self.inputs.div_ceil(4), self.bias.len());
        let mut groups = vec![[0_i8; 4]; padded * depth];
        let steps: Vec<_> =
            rows.zip(groups.chunks_mut(depth)).map(|(row, groups)| quantise(row, groups.as_flattened_mut())).collect();

        let mut products = vec![[0; PANEL]; padded];
        for (panel, first) in self.blocks.chunks(depth).zip((0..).step_by(PANEL)) {
            kernel::multiply(&groups, panel, &mut products);
            let columns = first..outputs.min(first + PANEL);
            let (scales, bias) = (&self.scales[columns.clone()], &self.bias[columns.clone()]);
            for ((row, products), &(step, excess)) in output.chunks_mut(outputs).zip(&products).zip(&steps) {
                for (((value, product), scale), bias) in
                    row[columns.clone()].iter_mut().zip(products).zip(scales).zip(bias)
                {
                    *value = join(*value, (product - excess) as f32 * (step * scale) + bias);
                }
            }
        }
    }
}

/// Returns the size of one integer step, and what the weights' zero point adds to each of the row's products.
fn quantise(row: &[f32], integers: &mut [i8]) -> (f32, i32) {
    let step = larger(reduce(row, f32::abs, larger), 1e-20) / 127.0;
    let (gain, mut sum) = (step.recip(), 0);
    for (integer, value) in integers.iter_mut().zip(row) {
        let rounded = (value * gain + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32;
        *integer = rounded as i8;
        sum = rounded.wrapping_add(sum);
    }
    (step, sum.wrapping_mul(ZERO_POINT.into()))
}
