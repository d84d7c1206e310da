//! Power spectra of a few frames at once. A library's planner, which serves any length, would weigh more in the
//! download than all the rest of this crate, and would round differently on each processor.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use wide::f32x8;

/// Samples in a frame.
pub const WINDOW: usize = 400;
pub const BINS: usize = WINDOW / 2 + 1;
const RADICES: [usize; 4] = [5, 5, 4, 4];
/// Two real frames make one complex one, and the same step is taken in so many of those side by side.
const LANES: usize = 8;
pub const FRAMES: usize = 2 * LANES;

/// The real and the imaginary parts.
type Complex = [f32x8; 2];

/// The cosine and the sine of each step of a clockwise turn.
static TURN: LazyLock<[(f32, f32); WINDOW]> = LazyLock::new(|| {
    let angles: [f64; WINDOW] = std::array::from_fn(|n| -TAU * n as f64 / WINDOW as f64);
    angles.map(|angle| (angle.cos() as f32, angle.sin() as f32))
});

/// Stockham's transform: each pass joins the spectra of `radix` interleaved series into one.
fn transform(mut values: Vec<Complex>) -> Vec<Complex> {
    let (turn, mut joined, mut series) = (&*TURN, values.clone(), WINDOW);
    for radix in RADICES {
        series /= radix;
        let sources = values.chunks_exact(series * radix).cycle();
        for (bin, (sums, parts)) in joined.chunks_exact_mut(series).zip(sources).enumerate() {
            sums.copy_from_slice(&parts[..series]);
            for part in 1..radix {
                let (cos, sin) = turn[part * bin * series % WINDOW];
                for (sum, &[re, im]) in sums.iter_mut().zip(&parts[part * series..]) {
                    *sum = [sum[0] + (re * cos - im * sin), sum[1] + (im * cos + re * sin)];
                }
            }
        }
        std::mem::swap(&mut values, &mut joined);
    }
    values
}

/// For each bin, its power in each frame under a Hann window. `sample` takes a frame and a place in it.
pub fn power_spectra(sample: impl Fn(usize, usize) -> f32) -> Vec<[f32; FRAMES]> {
    let windowed = |(n, &(cos, _)): (usize, &(f32, f32))| {
        [0, 1].map(|part| f32x8::from_array(std::array::from_fn(|lane| sample(2 * lane + part, n))) * (0.5 - 0.5 * cos))
    };
    let spectrum = transform(TURN.iter().enumerate().map(windowed).collect());
    let powers = |bin: usize| {
        let ([re, im], [mirror_re, mirror_im]) = (spectrum[bin], spectrum[(WINDOW - bin) % WINDOW]);
        let parts = [[re + mirror_re, im - mirror_im], [re - mirror_re, im + mirror_im]];
        let powers = parts.map(|[a, b]| ((a * a + b * b) * 0.25).to_array());
        std::array::from_fn(|frame| powers[frame % 2][frame / 2])
    };
    (0..BINS).map(powers).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_power_is_that_of_the_plain_sum() {
        let sample = |frame: usize, n: usize| ((n * n + 31 * frame * n) % 101) as f32 / 50.0 - 1.0;
        for (bin, powers) in power_spectra(sample).iter().enumerate() {
            for (frame, &power) in powers.iter().enumerate() {
                let angle = |n: usize| TAU * n as f64 / WINDOW as f64;
                let term = |n: usize| f64::from(sample(frame, n)) * (angle(n) / 2.0).sin().powi(2);
                let parts = [f64::cos, f64::sin].map(|wave| (0..WINDOW).map(|n| term(n) * wave(angle(n * bin))).sum());
                assert!((f64::from(power).sqrt() - f64::hypot(parts[0], parts[1])).abs() < 1e-4, "{frame} {bin}");
            }
        }
    }
}
