//! Eight floats at a time. Nothing here is fused or reordered, so every target gives the same bits.

use wide::{f32x8, i32x8};

pub type Vector = f32x8;
pub const LANES: usize = 8;
/// Adding this to a float under 2²² in size leaves the nearest integer in the low bits.
pub const ROUNDER: f32 = 12_582_912.0;

/// Floats as vectors, the last filled up with zeros.
pub fn vectors(floats: &[f32]) -> Vec<Vector> {
    bytemuck::pod_collect_to_vec(floats)
}

/// The first floats as `N` vectors, filled up with zeros.
pub fn padded<const N: usize>(floats: &[f32]) -> [Vector; N] {
    let (mut vectors, length) = ([Vector::ZERO; N], floats.len().min(N * LANES));
    bytemuck::cast_slice_mut(&mut vectors)[..length].copy_from_slice(&floats[..length]);
    vectors
}

pub fn floats(vectors: &[Vector]) -> &[f32] {
    bytemuck::cast_slice(vectors)
}

/// The mean of `map` over a row.
#[inline(always)]
pub fn mean(row: &[Vector], map: impl Fn(Vector) -> Vector) -> f32 {
    let lanes = row.iter().fold(Vector::ZERO, |sum, &values| sum + map(values));
    lanes.to_array().iter().sum::<f32>() / (row.len() * LANES) as f32
}

/// `2ˣ` for `x <= 0`, within a part in ten thousand, and exactly 0 below -60.
#[inline(always)]
pub fn halvings(x: Vector) -> Vector {
    let rounded = x + ROUNDER;
    let rest = x - (rounded - ROUNDER);
    let series = ((rest * 0.055_171_66 + 0.242_611_12) * rest + 0.693_261) * rest + 0.999_928_06;
    let [series, octaves]: [i32x8; 2] = bytemuck::cast([series, rounded]);
    bytemuck::cast::<_, Vector>(series + (octaves << 23)) & x.simd_gt(Vector::splat(-60.0))
}

/// GELU within 0.0002, as `max(x, 0) - |x| Φ(-|x|)`. The tail of Φ is a minimax cubic to the eighth power.
#[inline(always)]
pub fn gelu(x: Vector) -> Vector {
    let size = x.abs().fast_min(Vector::splat(5.0));
    let root = ((size * 0.005_349_457_3 - 0.040_562_604) * size - 0.086_651_05) * size + 0.916_211_96;
    x.fast_max(Vector::ZERO) - size * (0..3).fold(root, |power, _| power * power)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(function: fn(Vector) -> Vector, x: f32) -> f32 {
        function(Vector::splat(x)).to_array()[0]
    }

    #[test]
    fn halvings_are_powers_of_two() {
        for x in (0..5000).map(|n| n as f32 / -100.0) {
            assert!((of(halvings, x) / x.exp2() - 1.0).abs() < 1e-4, "{x}");
        }
        assert_eq!([-61.0, -1e9, f32::NEG_INFINITY].map(|x| of(halvings, x)), [0.0; 3]);
    }

    #[test]
    fn gelu_is_x_times_the_normal_distribution() {
        let mut below = 0.0;
        for x in (-8000..8000).map(|n| f64::from(n) / 1000.0) {
            below += (-(x - 0.0005).powi(2) / 2.0).exp() / std::f64::consts::TAU.sqrt() / 1000.0;
            assert!((of(gelu, x as f32) - (x * below) as f32).abs() < 2e-4, "{x}");
        }
        assert_eq!(of(gelu, 900.0), 900.0);
    }
}
