//! The kernel on wasm SIMD: with the relaxed dot product where the build allows it, and without.

use std::arch::wasm32::*;

use instructions::dot_add;
pub use instructions::{arrange, multiply};

use super::{Block, PANEL, ROW_STEP, Sums, tiles};

type Vectors = [v128; 4];

#[cfg(feature = "relaxed-simd")]
mod instructions {
    use super::*;

    pub fn arrange(inputs: Vec<[i8; 4]>) -> Vec<[i8; 4]> {
        inputs
    }

    #[inline(never)]
    #[target_feature(enable = "relaxed-simd")]
    pub fn multiply(inputs: &[[i8; 4]], panel: &[Block], products: &mut [[i32; PANEL]]) {
        // SAFETY: a browser refuses the whole module if it lacks one of its instructions.
        unsafe { tiles::<Vectors, ROW_STEP>(inputs, panel, products) }
    }

    #[inline(always)]
    pub fn dot_add(inputs: v128, weights: v128, sum: v128) -> v128 {
        i32x4_relaxed_dot_i8x16_i7x16_add(inputs, weights, sum)
    }
}

/// Plain SIMD multiplies pairs of 16 bits. So each group of four bytes becomes two groups, of its even and of its odd
/// bytes widened, before the loop: inside it, the widening would need more registers than x86 has.
#[cfg(not(feature = "relaxed-simd"))]
mod instructions {
    use super::*;

    pub fn arrange(inputs: Vec<[i8; 4]>) -> Vec<[i8; 4]> {
        let widen = |&groups: &[[i8; 4]; 4]| -> [[i8; 4]; 8] {
            let bytes = bytemuck::cast(groups);
            let (even, odd) = (i16x8_shr(i16x8_shl(bytes, 8), 8), i16x8_shr(bytes, 8));
            bytemuck::cast([i32x4_shuffle::<0, 4, 1, 5>(even, odd), i32x4_shuffle::<2, 6, 3, 7>(even, odd)])
        };
        inputs.as_chunks().0.iter().map(widen).collect::<Vec<_>>().into_flattened()
    }

    #[inline(never)]
    pub fn multiply(inputs: &[[i8; 4]], panel: &[Block], products: &mut [[i32; PANEL]]) {
        let widen = |block: &Block| {
            let bytes: Vectors = bytemuck::cast(block.0);
            let halves =
                [bytes.map(|bytes| v128_and(bytes, i16x8_splat(0xff))), bytes.map(|bytes| u16x8_shr(bytes, 8))];
            halves.map(|half| Block(bytemuck::cast(half)))
        };
        let panel: Vec<_> = panel.iter().map(widen).collect();
        // SAFETY: a browser refuses the whole module if it lacks one of its instructions.
        unsafe { tiles::<Vectors, ROW_STEP>(inputs, panel.as_flattened(), products) }
    }

    #[inline(always)]
    pub fn dot_add(inputs: v128, weights: v128, sum: v128) -> v128 {
        i32x4_add(sum, i32x4_dot_i16x8(inputs, weights))
    }
}

impl Sums for Vectors {
    #[inline(always)]
    unsafe fn zero() -> Self {
        [i32x4_splat(0); 4]
    }

    #[inline(always)]
    unsafe fn add(self, inputs: [i8; 4], weights: &Block) -> Self {
        let inputs = u32x4_splat(bytemuck::cast(inputs));
        let weights: Self = bytemuck::cast(weights.0);
        std::array::from_fn(|n| dot_add(inputs, weights[n], self[n]))
    }

    #[inline(always)]
    unsafe fn total(self) -> [i32; PANEL] {
        bytemuck::cast(self)
    }
}
