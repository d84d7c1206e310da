//! A linear layer with 7-bit weights. Each input row is scaled to 8 bits on its way in.

use bytemuck::cast;
use wide::{f32x4, i32x4, i32x8};

use crate::kernel::{self, Block, PANEL, ROW_STEP};
use crate::vector::{LANES, ROUNDER, Vector, padded};
use crate::weights::{Weights, WeightsError};

/// Added to each weight to rid it of its sign.
const ZERO_POINT: u8 = 64;

/// As many values as a panel has outputs. Inputs are quantised so many at a time, too.
type Pair = [Vector; PANEL / LANES];

/// A layer's input. Rows that overlap make the layer a convolution.
pub trait Rows<'a>: ExactSizeIterator<Item = &'a [Vector]> {}
impl<'a, T: ExactSizeIterator<Item = &'a [Vector]>> Rows<'a> for T {}

/// The weights of [`PANEL`] outputs.
struct Panel {
    blocks: Vec<Block>,
    /// The sum of each output's integers.
    totals: Pair,
    scales: Pair,
    bias: Pair,
}

/// Its outputs are filled up with zeros to a multiple of [`PANEL`].
pub struct Linear {
    panels: Vec<Panel>,
    /// Groups of four inputs.
    depth: usize,
}

/// How one row's integers stand for its values.
#[derive(Clone, Copy)]
struct Scale {
    /// The size of one integer step.
    step: f32,
    /// The steps that the integer 0 stands for.
    centre: f32,
    /// What the weights' zero point adds to each of the row's products.
    excess: i32,
}

impl Linear {
    pub fn load(weights: &Weights, name: &str, inputs: usize, outputs: usize) -> Result<Self, WeightsError> {
        let matrix = weights.quantised(&format!("{name}.weight"), outputs, inputs)?;
        let bias = weights.vector(&format!("{name}.bias"), outputs)?;
        if inputs == 0 || outputs == 0 || !inputs.is_multiple_of(PANEL) {
            return Err(WeightsError::Tensor(name.into()));
        }
        let panel = |((rows, scales), bias): ((&[u8], &[f32]), &[f32])| {
            let mut blocks = vec![Block::default(); inputs / 4];
            for (output, row) in rows.chunks(inputs).enumerate() {
                for (block, &group) in blocks.iter_mut().zip(row.as_chunks().0) {
                    // In seven bits, adding the zero point only flips the top one.
                    let unsigned = (u32::from_ne_bytes(group) ^ u32::from_ne_bytes([ZERO_POINT; 4])) & 0x7f7f_7f7f;
                    block.0[output % PANEL] = unsigned.to_ne_bytes();
                }
            }
            let total = |row: &[u8]| row.iter().map(|&weight| i32::from(weight.cast_signed())).sum::<i32>() as f32;
            let totals: Vec<f32> = rows.chunks(inputs).map(total).collect();
            Panel { blocks, totals: padded(&totals), scales: padded(scales), bias: padded(bias) }
        };
        let parts = matrix.values.chunks(PANEL * inputs).zip(matrix.scales.chunks(PANEL)).zip(bias.chunks(PANEL));
        Ok(Self { panels: parts.map(panel).collect(), depth: inputs / 4 })
    }

    /// The vectors in a row of output.
    pub fn width(&self) -> usize {
        self.panels.len() * PANEL / LANES
    }

    /// Maps `[rows, inputs]` to `[rows, outputs]`, through `activation`.
    pub fn apply<'a>(&self, rows: impl Rows<'a>, activation: impl Fn(Vector) -> Vector) -> Vec<Vector> {
        let mut output = bytemuck::zeroed_vec(rows.len() * self.width());
        self.merge(rows, &mut output, |_, value| activation(value));
        output
    }

    /// Sets each value of `output`, `[rows, outputs]`, to `join` of itself and the layer's value.
    pub fn merge<'a>(&self, rows: impl Rows<'a>, output: &mut [Vector], join: impl Fn(Vector, Vector) -> Vector) {
        if rows.len() == 0 {
            return;
        }
        let padded = rows.len().next_multiple_of(ROW_STEP);
        let mut groups = vec![[0; 4]; padded * self.depth];
        let scales: Vec<_> = rows.zip(groups.chunks_mut(self.depth)).map(|(row, out)| quantise(row, out)).collect();
        let (groups, mut products) = (kernel::arrange(groups), vec![[0; PANEL]; padded]);
        for (number, panel) in self.panels.iter().enumerate() {
            kernel::multiply(&groups, &panel.blocks, &mut products);
            panel.finish(&products, &scales, &mut output.as_chunks_mut().0[number..], self.panels.len(), &join);
        }
    }
}

impl Panel {
    /// Turns products into floats while they are still in the cache. Rows of `output` start `stride` apart.
    #[inline(never)]
    fn finish(
        &self,
        products: &[[i32; PANEL]],
        scales: &[Scale],
        output: &mut [Pair],
        stride: usize,
        join: impl Fn(Vector, Vector) -> Vector,
    ) {
        for (row, (&products, &Scale { step, centre, excess })) in products.iter().zip(scales).enumerate() {
            let sums: Pair = cast(cast::<_, [i32x4; 4]>(products).map(|sum| f32x4::from_i32x4(sum - excess)));
            for (n, value) in output[row * stride].iter_mut().enumerate() {
                *value = join(*value, (sums[n] + self.totals[n] * centre) * (self.scales[n] * step) + self.bias[n]);
            }
        }
    }
}

/// The integers span the row's own range, which is lopsided after GELU and where one channel stands out.
#[inline(never)]
fn quantise(row: &[Vector], groups: &mut [[i8; 4]]) -> Scale {
    let pairs: &[Pair] = row.as_chunks().0;
    let widen = |[low, high]: Pair, &[a, b]: &Pair| [low.fast_min(a.fast_min(b)), high.fast_max(a.fast_max(b))];
    let [low, high] = pairs.iter().fold([Vector::ZERO, Vector::splat(1e-20)], widen);
    let (low, high) = (low.fast_reduce_min(), high.fast_reduce_max());
    // Rounding the centre may add half a step at either end.
    let step = (high - low) / 253.0;
    let (gain, centre) = (step.recip(), (low.midpoint(high) / step).round_ties_even());
    let mut sums = i32x8::ZERO;
    for (pair, groups) in pairs.iter().zip(groups.as_chunks_mut().0) {
        let rounded = pair.map(|values| cast::<_, i32x8>(values * gain + (ROUNDER - centre)));
        sums += rounded[0] + rounded[1];
        *groups = cast::<_, [_; 4]>(cast::<_, [i32; PANEL]>(rounded).map(|bits| bits as i8));
    }
    let rounders = ROUNDER.to_bits().cast_signed().wrapping_mul((pairs.len() * PANEL) as i32);
    Scale { step, centre, excess: sums.reduce_add().wrapping_sub(rounders).wrapping_mul(ZERO_POINT.into()) }
}
