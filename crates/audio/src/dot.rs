//! The one sum on which resampling, hum and pitch spend their time.

use wide::f32x8;

/// The dot product of two rows of one length. The order of the sum is fixed, so every target gives the same bits.
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks(), b.as_chunks());
    let sums = a
        .iter()
        .zip(b)
        .fold(f32x8::ZERO, |sums, (&a, &b)| sums + f32x8::from_array(a) * f32x8::from_array(b))
        .to_array();
    let half = |n: usize| (sums[n] + sums[n + 1]) + (sums[n + 2] + sums[n + 3]);
    a_rest.iter().zip(b_rest).fold(half(0) + half(4), |sum, (a, b)| sum + a * b)
}
