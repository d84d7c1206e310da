//! The one int8 matrix product. Weights have 7 bits and no sign, so that every processor's paired
//! multiply-add is exact, wasm's relaxed one included.

#[cfg(target_arch = "wasm32")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

/// Outputs that are computed side by side.
pub const PANEL: usize = 16;
/// Input rows come in multiples of this, which the height of each of the target's tiles divides.
pub const ROW_STEP: usize = if cfg!(target_arch = "wasm32") { 2 } else { 8 };

/// Four consecutive weights for each output of a panel, each from 0 to 127.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Block(pub [[u8; 4]; PANEL]);

/// One instruction set's way to keep a panel's running sums.
trait Sums: Copy {
    /// # Safety
    /// For all three methods, the processor must have the instruction set.
    unsafe fn zero() -> Self;
    unsafe fn add(self, inputs: [i8; 4], weights: &Block) -> Self;
    unsafe fn total(self) -> [i32; PANEL];
}

#[cfg(not(target_arch = "wasm32"))]
impl Sums for [i32; PANEL] {
    unsafe fn zero() -> Self {
        [0; PANEL]
    }

    #[inline(always)]
    unsafe fn add(self, inputs: [i8; 4], weights: &Block) -> Self {
        std::array::from_fn(|n| {
            self[n] + (0..4).map(|k| i32::from(inputs[k]) * i32::from(weights.0[n][k])).sum::<i32>()
        })
    }

    unsafe fn total(self) -> Self {
        self
    }
}

/// # Safety
/// The processor must have the instruction set of `S`.
#[inline(always)]
unsafe fn tiles<S: Sums, const ROWS: usize>(inputs: &[[i8; 4]], panel: &[Block], products: &mut [[i32; PANEL]]) {
    let depth = panel.len();
    for (tile, products) in inputs.chunks_exact(ROWS * depth).zip(products.as_chunks_mut::<ROWS>().0) {
        // SAFETY: the caller vouches for the instruction set, and a tile holds ROWS rows of `depth` groups.
        unsafe {
            let mut sums = [S::zero(); ROWS];
            for (k, weights) in panel.iter().enumerate() {
                for (row, sum) in sums.iter_mut().enumerate() {
                    *sum = sum.add(*tile.get_unchecked(row * depth + k), weights);
                }
            }
            for (product, sum) in products.iter_mut().zip(sums) {
                *product = sum.total();
            }
        }
    }
}

#[cfg(target_arch = "wasm32")]
pub use wasm::{arrange, multiply};

/// Puts rows of inputs in the form that [`multiply`] reads.
#[cfg(not(target_arch = "wasm32"))]
pub fn arrange(inputs: Vec<[i8; 4]>) -> Vec<[i8; 4]> {
    inputs
}

/// Multiplies `inputs`, `[rows, panel.len()]` with rows a multiple of [`ROW_STEP`], by one panel of weights.
#[cfg(not(target_arch = "wasm32"))]
pub fn multiply(inputs: &[[i8; 4]], panel: &[Block], products: &mut [[i32; PANEL]]) {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = x86::kernels().next() {
        // SAFETY: `kernels` lists only what this processor has.
        return unsafe { kernel(inputs, panel, products) };
    }
    // SAFETY: plain integers need no instruction set.
    unsafe { tiles::<[i32; PANEL], 4>(inputs, panel, products) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const DEPTH: usize = 5;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn every_kernel_gives_the_exact_product(
            inputs in prop::collection::vec(prop_oneof![-127..=127_i8, Just(127), Just(-127)], 16 * 4 * DEPTH),
            weights in prop::collection::vec(prop_oneof![0..=127_u8, Just(127)], PANEL * 4 * DEPTH),
        ) {
            let dot = |row: &[i8], n: usize| (0..4 * DEPTH).map(|k| row[k] as i32 * weights[n * 4 * DEPTH + k] as i32).sum();
            let wanted: Vec<[i32; PANEL]> = inputs.chunks(4 * DEPTH).map(|row| std::array::from_fn(|n| dot(row, n))).collect();
            let panel: Vec<_> = (0..DEPTH).map(|k| Block(std::array::from_fn(|n| weights.as_chunks().0[n * DEPTH + k]))).collect();
            let kernels = [multiply, tiles::<[i32; PANEL], 4>].into_iter();
            #[cfg(target_arch = "x86_64")]
            let kernels = kernels.chain(x86::kernels());
            for kernel in kernels {
                let mut products = vec![[0; PANEL]; 16];
                // SAFETY: only kernels that this processor has are listed.
                unsafe { kernel(inputs.as_chunks().0, &panel, &mut products) };
                prop_assert_eq!(&products, &wanted);
            }
        }
    }
}
