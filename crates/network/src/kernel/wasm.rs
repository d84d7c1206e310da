//! The kernel on wasm SIMD: with the relaxed dot product where the build allows it, and without.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::{Block, PANEL, Sums, tiles};

type Vectors = [v128; 4];

#[cfg_attr(feature = "relaxed-simd", target_feature(enable = "relaxed-simd"))]
pub fn multiply(inputs: &[[i8; 4]], panel: &[Block], products: &mut [[i32; PANEL]]) {
    // SAFETY: a browser refuses the whole module if it lacks one of its instructions.
    unsafe { tiles::<Vectors, 2>(inputs, panel, products) }
}

#[cfg(feature = "relaxed-simd")]
#[inline(always)]
fn dot_add(inputs: v128, weights: v128, sum: v128) -> v128 {
    i32x4_relaxed_dot_i8x16_i7x16_add(inputs, weights, sum)
}

/// Widens the even and the odd bytes where they lie, which needs no shuffles.
#[cfg(not(feature = "relaxed-simd"))]
#[inline(always)]
fn dot_add(inputs: v128, weights: v128, sum: v128) -> v128 {
    let even = i32x4_dot_i16x8(i16x8_shr(i16x8_shl(inputs, 8), 8), v128_and(weights, i16x8_splat(0xff)));
    let odd = i32x4_dot_i16x8(i16x8_shr(inputs, 8), u16x8_shr(weights, 8));
    i32x4_add(sum, i32x4_add(even, odd))
}

impl Sums for Vectors {
    #[inline(always)]
    unsafe fn zero() -> Self {
        [i32x4_splat(0); 4]
    }

    #[inline(always)]
    unsafe fn add(self, inputs: [i8; 4], weights: &Block) -> Self {
        let inputs = u32x4_splat(u32::from_le_bytes(inputs.map(i8::cast_unsigned)));
        // SAFETY: a block is 64 plain bytes.
        let weights = unsafe { transmute::<Block, Self>(*weights) };
        std::array::from_fn(|n| dot_add(inputs, weights[n], self[n]))
    }

    #[inline(always)]
    unsafe fn total(self) -> [i32; PANEL] {
        // SAFETY: both are 16 integers.
        unsafe { transmute(self) }
    }
}
