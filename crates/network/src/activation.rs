//! Functions of single values and rows. The hot ones are plain arithmetic, which compilers vectorise.

/// Adding this to a float under 2²² in size leaves the nearest integer in the low bits.
pub(crate) const ROUNDER: f32 = 12_582_912.0;
const LANES: usize = 16;

/// The larger of two numbers, without the care for NaN that makes `f32::max` slow in wasm.
#[inline(always)]
pub(crate) fn larger(a: f32, b: f32) -> f32 {
    if a < b { b } else { a }
}

/// `eˣ` for `x <= 0`, within 4 parts in a million.
#[inline(always)]
pub(crate) fn decay(x: f32) -> f32 {
    let octaves = larger(x, -60.0) * std::f32::consts::LOG2_E;
    let rounded = octaves + ROUNDER;
    let rest = (octaves - (rounded - ROUNDER)) * std::f32::consts::LN_2;
    let series = 1.0 + rest * (1.0 + rest * (0.5 + rest * (1.0 / 6.0 + rest * (1.0 / 24.0 + rest * (1.0 / 120.0)))));
    f32::from_bits(series.to_bits().wrapping_add(rounded.to_bits() << 23))
}

/// GELU, through the error function of Abramowitz and Stegun, formula 7.1.28.
#[inline(always)]
pub(crate) fn gelu(x: f32) -> f32 {
    const TERMS: [f32; 6] = [4.30638e-5, 2.765672e-4, 1.520143e-4, 9.270527e-3, 4.228201e-2, 7.052308e-2];
    let z = -larger(-x.abs() * std::f32::consts::FRAC_1_SQRT_2, -6.0);
    let base = 1.0 + TERMS.iter().fold(0.0, |sum, term| (sum + term) * z);
    let power = (0..4).fold(base, |power, _| power * power);
    larger(x, 0.0) - 0.5 * x.abs() / power
}

/// Folds a row in independent lanes, so that the order of operations is fixed and still vectorises.
#[inline(always)]
pub(crate) fn reduce(row: &[f32], map: impl Fn(f32) -> f32, join: impl Fn(f32, f32) -> f32) -> f32 {
    let (chunks, rest) = row.as_chunks::<LANES>();
    let mut lanes = [0.0; LANES];
    for chunk in chunks {
        for (lane, &value) in lanes.iter_mut().zip(chunk) {
            *lane = join(*lane, map(value));
        }
    }
    rest.iter().map(|&value| map(value)).chain(lanes).fold(0.0, join)
}

/// The logistic function.
pub fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

/// `ln Σ eˣ`; minus infinity where there is nothing to add.
pub fn log_sum_exp(values: impl Iterator<Item = f32> + Clone) -> f32 {
    let peak = values.clone().fold(f32::NEG_INFINITY, larger);
    if peak.is_finite() { peak + values.map(|value| decay(value - peak)).sum::<f32>().ln() } else { peak }
}

/// Turns logits into log-probabilities.
pub fn log_softmax(logits: &mut [f32]) {
    let total = log_sum_exp(logits.iter().copied());
    logits.iter_mut().for_each(|logit| *logit -= total);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decay_is_the_exponential() {
        for x in (0..5000).map(|n| n as f32 / -100.0) {
            assert!((decay(x) / x.exp() - 1.0).abs() < 1e-5, "{x}");
        }
    }

    #[test]
    fn gelu_is_x_times_the_normal_distribution() {
        for (x, wanted) in [(-40.0, 0.0), (-2.0, -0.045_500), (0.0, 0.0), (1.0, 0.841_345), (900.0, 900.0)] {
            assert!((gelu(x) - wanted).abs() < 1e-5, "{x}");
        }
    }
}
