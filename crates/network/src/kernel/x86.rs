//! The kernel on AVX-512 VNNI and on AVX2.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Block, PANEL, Sums, tiles};

type Kernel = unsafe fn(&[[i8; 4]], &[Block], &mut [[i32; PANEL]]);

/// The kernels that this processor can run, fastest first.
pub fn kernels() -> impl Iterator<Item = Kernel> {
    let vnni = is_x86_feature_detected!("avx512vnni").then_some(on_vnni as Kernel);
    vnni.into_iter().chain(is_x86_feature_detected!("avx2").then_some(on_avx2 as Kernel))
}

#[target_feature(enable = "avx512vnni")]
fn on_vnni(inputs: &[[i8; 4]], panel: &[Block], products: &mut [[i32; PANEL]]) {
    // SAFETY: this function has the feature.
    unsafe { tiles::<__m512i, 8>(inputs, panel, products) }
}

#[target_feature(enable = "avx2")]
fn on_avx2(inputs: &[[i8; 4]], panel: &[Block], products: &mut [[i32; PANEL]]) {
    // SAFETY: this function has the feature.
    unsafe { tiles::<[__m256i; 2], 4>(inputs, panel, products) }
}

#[inline(always)]
fn word(inputs: [i8; 4]) -> i32 {
    i32::from_le_bytes(inputs.map(i8::cast_unsigned))
}

impl Sums for __m512i {
    #[inline(always)]
    unsafe fn zero() -> Self {
        // SAFETY: the trait's contract.
        unsafe { _mm512_setzero_si512() }
    }

    #[inline(always)]
    unsafe fn add(self, inputs: [i8; 4], weights: &Block) -> Self {
        // SAFETY: the trait's contract; a block is 64 plain bytes.
        unsafe { _mm512_dpbusd_epi32(self, transmute::<Block, Self>(*weights), _mm512_set1_epi32(word(inputs))) }
    }

    #[inline(always)]
    unsafe fn total(self) -> [i32; PANEL] {
        // SAFETY: both are 16 integers.
        unsafe { transmute(self) }
    }
}

impl Sums for [__m256i; 2] {
    #[inline(always)]
    unsafe fn zero() -> Self {
        // SAFETY: the trait's contract.
        unsafe { [_mm256_setzero_si256(); 2] }
    }

    #[inline(always)]
    unsafe fn add(mut self, inputs: [i8; 4], weights: &Block) -> Self {
        // SAFETY: the trait's contract; a block is 64 plain bytes.
        unsafe {
            for (sum, half) in self.iter_mut().zip(transmute::<Block, Self>(*weights)) {
                let pairs = _mm256_maddubs_epi16(half, _mm256_set1_epi32(word(inputs)));
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
            }
        }
        self
    }

    #[inline(always)]
    unsafe fn total(self) -> [i32; PANEL] {
        // SAFETY: both are 16 integers.
        unsafe { transmute(self) }
    }
}
