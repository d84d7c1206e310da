//! Takes mains hum out. It is measured in the quietest parts of each second, where a notch filter would still be ringing.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use crate::{RATE, dot};

/// A tenth of a second, which holds a whole number of cycles of each of [`HERTZ`].
const BLOCK: usize = RATE as usize / 10;
const HERTZ: [usize; 11] = [50, 100, 150, 200, 250, 300, 60, 120, 180, 240, 360];
/// The mains drift, so the hum is measured afresh after this many samples.
pub const STRETCH: usize = 10 * BLOCK;
/// It is measured in this many blocks of a stretch.
const QUIETEST: usize = 3;
/// The share of a frequency's power that must be alike in those blocks. A voice is not so steady.
const STEADY: f32 = 0.85;

/// One block of the cosine and of the sine of each of [`HERTZ`].
static WAVES: LazyLock<[[Vec<f32>; 2]; HERTZ.len()]> = LazyLock::new(|| {
    let cosine: Vec<f32> = (0..BLOCK).map(|n| (TAU * n as f64 / BLOCK as f64).cos() as f32).collect();
    let wave = |hertz: usize, phase: usize| (0..BLOCK).map(|n| cosine[(n * (hertz / 10) + phase) % BLOCK]).collect();
    HERTZ.map(|hertz| [0, 3 * BLOCK / 4].map(|phase| wave(hertz, phase)))
});

/// One block of the hum in a stretch.
fn measure(stretch: &[f32]) -> Vec<f32> {
    // Differences weigh the treble, so that the hum itself hardly counts.
    let activity = |block: &[f32]| block.windows(2).map(|two| (two[1] - two[0]).powi(2)).sum::<f32>();
    let mut blocks: Vec<(f32, &[f32])> = stretch.chunks_exact(BLOCK).map(|block| (activity(block), block)).collect();
    let mut hum = vec![0.0; BLOCK];
    if blocks.len() < QUIETEST {
        return hum;
    }
    let quietest = [(); QUIETEST].map(|()| {
        let least = (0..blocks.len()).min_by(|&a, &b| blocks[a].0.total_cmp(&blocks[b].0));
        blocks.remove(least.expect("they were counted")).1
    });
    let power = |parts: &[f32]| parts.iter().map(|part| part * part).sum::<f32>();
    for waves in &*WAVES {
        let parts = waves.each_ref().map(|wave| quietest.map(|block| dot(wave, block)));
        let means = parts.map(|parts| parts.iter().sum::<f32>() / QUIETEST as f32);
        if power(&means) > STEADY * power(parts.as_flattened()) / QUIETEST as f32 {
            for (wave, mean) in waves.iter().zip(means) {
                hum.iter_mut().zip(wave).for_each(|(sample, wave)| *sample += wave * mean * 2.0 / BLOCK as f32);
            }
        }
    }
    hum
}

/// For one stretch of samples at [`RATE`].
pub fn remove_hum(stretch: &mut [f32]) {
    let hum = measure(stretch);
    for block in stretch.chunks_mut(BLOCK) {
        block.iter_mut().zip(&hum).for_each(|(sample, hum)| *sample -= hum);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tone;

    #[test]
    fn hum_goes_and_a_voice_at_its_pitch_stays() {
        let voice = [vec![0.0; 8000], tone(120.0, RATE, 0.5), vec![0.0; 8_123]].concat();
        for mains in [50.0, 60.0] {
            let [low, high] = [mains, 2.0 * mains].map(|hertz| tone(hertz, RATE, 3.0));
            let mut mixed: Vec<f32> = (0..voice.len()).map(|n| voice[n] + 0.2 * low[n + 7] + 0.1 * high[n]).collect();
            remove_hum(&mut mixed);
            assert!(mixed.iter().zip(&voice).all(|(left, wanted)| (left - wanted).abs() < 1e-3), "{mains}");
        }
    }
}
