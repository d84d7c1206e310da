//! From any rate to [`RATE`], with a windowed sinc.

use std::f64::consts::PI;

use crate::{RATE, dot};

/// The filter reaches this many samples of the lower rate to each side.
const REACH: u32 = 32;
/// As a share of the highest frequency that both rates can carry.
const CUTOFF: f64 = 0.99;
/// Enough for every usual rate. An odd one is placed to this fraction of a sample.
const MOST_PHASES: u32 = 640;

#[derive(Debug, Clone)]
pub struct Resampler {
    rate: u32,
    taps: usize,
    /// The taps for each place that an output may have between two inputs.
    phases: Vec<Vec<f32>>,
    /// The input from the first tap of the first output that is not final. Its first sample is repeated before it.
    pending: Vec<f32>,
    /// The number of outputs that are final.
    done: u64,
}

impl Resampler {
    pub fn new(rate: u32) -> Self {
        let reach = (REACH * rate.max(RATE)).div_ceil(RATE);
        let band = CUTOFF * f64::from(rate.min(RATE)) / f64::from(rate);
        let count = (1..MOST_PHASES).find(|count| (count * rate).is_multiple_of(RATE)).unwrap_or(MOST_PHASES);
        let phase = |phase: u32| {
            let weight = |tap: u32| {
                let angle = PI * (f64::from(tap + 1) - f64::from(reach) - f64::from(phase) / f64::from(count));
                let cos = (angle / f64::from(reach)).cos();
                let blackman = 0.34 + cos * (0.5 + 0.16 * cos);
                blackman * if angle == 0.0 { band } else { (band * angle).sin() / angle }
            };
            let weights: Vec<f64> = (0..2 * reach).map(weight).collect();
            let sum: f64 = weights.iter().sum();
            weights.iter().map(|weight| (weight / sum) as f32).collect()
        };
        Self { rate, taps: 2 * reach as usize, phases: (0..count).map(phase).collect(), pending: Vec::new(), done: 0 }
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Makes `output` that of all the input so far, as though its last sample went on.
    pub fn extend(&mut self, input: &[f32], output: &mut Vec<f32>) {
        let (Some(&first), Some(&last), true) = (input.first(), input.last(), self.rate != RATE) else {
            return output.extend(input);
        };
        if self.pending.is_empty() {
            self.pending.resize(self.taps / 2 - 1, first);
        }
        self.pending.extend(input);
        let known = self.pending.len();
        self.pending.resize(known + self.taps / 2, last);

        let (from, to) = (u64::from(self.rate), u64::from(RATE));
        let origin = self.done * from / to;
        let first_tap = |n: u64| (n * from / to - origin) as usize;
        output.truncate(self.done as usize);
        for n in self.done.. {
            let Some(window) = self.pending.get(first_tap(n)..first_tap(n) + self.taps) else { break };
            let taps = &self.phases[(n * from % to * self.phases.len() as u64 / to) as usize];
            output.push(dot(window, taps));
            self.done += u64::from(first_tap(n) + self.taps <= known);
        }
        self.pending.truncate(known);
        self.pending.drain(..first_tap(self.done));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_new_rate_can_carry_is_kept_and_the_rest_is_stopped() {
        let gain = |hertz: f32, rate: u32| {
            let mut output = Vec::new();
            Resampler::new(rate).extend(&crate::tone(hertz, rate, 0.2), &mut output);
            (output[800..2400].iter().map(|sample| sample * sample).sum::<f32>() / 200.0).sqrt()
        };
        for rate in [22_050, 44_100, 48_000] {
            assert!([100.0, 3000.0, 7200.0].iter().all(|&hertz| (gain(hertz, rate) - 1.0).abs() < 0.01), "{rate}");
            assert!([8700.0, 10_000.0].iter().all(|&hertz| gain(hertz, rate) < 1e-3), "{rate}");
        }
    }
}
