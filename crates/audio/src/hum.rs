//! Takes mains hum out. It is measured in the quietest parts of each second, where a notch filter would still be ringing.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use realfft::num_complex::Complex32;

use crate::RATE;

/// A tenth of a second, which holds a whole number of cycles of each of [`HERTZ`].
const BLOCK: usize = RATE as usize / 10;
const HERTZ: [usize; 11] = [50, 100, 150, 200, 250, 300, 60, 120, 180, 240, 360];
/// The mains drift, so the hum is measured afresh after this many blocks, in so many of them.
const STRETCH: usize = 10;
const QUIETEST: usize = 3;
/// The share of a frequency's power that must be alike in those blocks. A voice is not so steady.
const STEADY: f32 = 0.85;

static TURNS: LazyLock<Vec<Complex32>> =
    LazyLock::new(|| (0..BLOCK).map(|n| Complex32::cis(TAU * n as f32 / BLOCK as f32)).collect());

/// One block of a wave.
fn wave(hertz: usize) -> impl Iterator<Item = Complex32> {
    let turns = &*TURNS;
    (0..BLOCK).map(move |n| turns[n * (hertz / 10) % BLOCK])
}

/// One block of the hum in a stretch.
fn measure(stretch: &[f32]) -> Vec<f32> {
    // Differences weigh the treble, so that the hum itself hardly counts.
    let activity = |block: &[f32]| block.windows(2).map(|two| (two[1] - two[0]).powi(2)).sum::<f32>();
    let mut blocks: Vec<(f32, &[f32])> = stretch.chunks_exact(BLOCK).map(|block| (activity(block), block)).collect();
    blocks.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut hum = vec![0.0; BLOCK];
    let Some(quietest) = blocks.first_chunk::<QUIETEST>() else { return hum };
    for hertz in HERTZ {
        let parts =
            quietest.map(|(_, block)| wave(hertz).zip(block).map(|(turn, x)| turn.conj() * x).sum::<Complex32>());
        let mean = parts.iter().sum::<Complex32>() / QUIETEST as f32;
        if mean.norm_sqr() > STEADY * parts.iter().map(Complex32::norm_sqr).sum::<f32>() / QUIETEST as f32 {
            hum.iter_mut().zip(wave(hertz)).for_each(|(sample, turn)| *sample += (mean * turn).re * 2.0 / BLOCK as f32);
        }
    }
    hum
}

/// For samples at [`RATE`].
pub fn remove_hum(mut samples: &mut [f32]) {
    while !samples.is_empty() {
        // The last stretch takes in what would be too short for another.
        let length = if samples.len() < 2 * STRETCH * BLOCK { samples.len() } else { STRETCH * BLOCK };
        let (stretch, rest) = samples.split_at_mut(length);
        let hum = measure(stretch);
        stretch.iter_mut().zip(hum.iter().cycle()).for_each(|(sample, hum)| *sample -= hum);
        samples = rest;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tone;

    #[test]
    fn hum_goes_and_a_voice_at_its_pitch_stays() {
        let voice = [vec![0.0; 8000], tone(120.0, RATE, 0.5), vec![0.0; 24_123]].concat();
        for mains in [50.0, 60.0] {
            let [low, high] = [mains, 2.0 * mains].map(|hertz| tone(hertz, RATE, 3.0));
            let mut mixed: Vec<f32> = (0..voice.len()).map(|n| voice[n] + 0.2 * low[n + 7] + 0.1 * high[n]).collect();
            remove_hum(&mut mixed);
            assert!(mixed.iter().zip(&voice).all(|(left, wanted)| (left - wanted).abs() < 1e-3), "{mains}");
        }
    }
}
