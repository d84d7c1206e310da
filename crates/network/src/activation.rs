//! Functions of single values and rows.

use crate::vector::ROUNDER;

/// The larger of two numbers, without the care for NaN that makes `f32::max` slow in wasm.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a < b { b } else { a }
}

/// `eˣ` for `x <= 0`, within 4 parts in a million.
#[inline(always)]
fn decay(x: f32) -> f32 {
    let octaves = larger(x, -60.0) * std::f32::consts::LOG2_E;
    let rounded = octaves + ROUNDER;
    let rest = (octaves - (rounded - ROUNDER)) * std::f32::consts::LN_2;
    let series = 1.0 + rest * (1.0 + rest * (0.5 + rest * (1.0 / 6.0 + rest * (1.0 / 24.0 + rest * (1.0 / 120.0)))));
    f32::from_bits(series.to_bits().wrapping_add(rounded.to_bits() << 23))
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
}
