//! The loudness of live audio: a level meter, and where sound gave way to a pause.

const BLOCKS_A_SECOND: usize = 50;
/// How far a sound stands above the background, in decibels.
const ABOVE_BACKGROUND: f32 = 10.0;
/// How far below the loudest block a sound may be. Breath and echo lie further down.
const BELOW_PEAK: f32 = 38.0;
/// Anything shorter is a click.
const SHORTEST_SOUND: usize = 3;
/// Quieter than any live microphone: a device gives this while it starts, or when it is gated.
const DIGITAL_SILENCE: f32 = -100.0;

/// The level of each 20 ms block of a stream so far.
pub struct Levels {
    block: usize,
    /// The start of the next block.
    pending: Vec<f32>,
    /// Decibels from full scale.
    decibels: Vec<f32>,
}

impl Levels {
    /// For a stream at `rate` hertz.
    pub fn new(rate: u32) -> Self {
        Self { block: (rate as usize / BLOCKS_A_SECOND).max(1), pending: Vec::new(), decibels: Vec::new() }
    }

    /// Adds the stream's next samples.
    pub fn extend(&mut self, samples: &[f32]) {
        self.pending.extend(samples);
        for block in self.pending.chunks_exact(self.block) {
            let mean = block.iter().sum::<f32>() / block.len() as f32;
            let power = block.iter().map(|sample| (sample - mean).powi(2)).sum::<f32>() / block.len() as f32;
            self.decibels.push((10.0 * power.log10()).max(DIGITAL_SILENCE));
        }
        self.pending.drain(..self.pending.len() / self.block * self.block);
    }

    /// The latest level for a meter, from 0 (-60 dB) to 1 (-10 dB).
    pub fn meter(&self) -> f32 {
        self.decibels.last().map_or(0.0, |level| ((level + 60.0) / 50.0).clamp(0.0, 1.0))
    }

    /// The stream's length in seconds.
    pub fn seconds(&self) -> f32 {
        self.decibels.len() as f32 / BLOCKS_A_SECOND as f32
    }

    /// When the latest sound ended, in seconds. The background is judged afresh each time, so a speaker who
    /// starts with the first sample is not taken for it.
    pub fn end_of_sound(&self) -> Option<f32> {
        let mut live: Vec<f32> = self.decibels.iter().copied().filter(|&level| level > DIGITAL_SILENCE).collect();
        let (peak, tenth) = (live.iter().copied().reduce(f32::max)?, live.len() / 10);
        let gated = self.decibels.last() == Some(&DIGITAL_SILENCE);
        let background = if gated { DIGITAL_SILENCE } else { *live.select_nth_unstable_by(tenth, f32::total_cmp).1 };
        let threshold = (background + ABOVE_BACKGROUND).max(peak - BELOW_PEAK);
        let sound =
            self.decibels.windows(SHORTEST_SOUND).rposition(|run| run.iter().all(|&level| level > threshold))?;
        Some((sound + SHORTEST_SOUND) as f32 / BLOCKS_A_SECOND as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn end_of_sound(parts: &[(f32, f32)]) -> Option<f32> {
        let part =
            |&(gain, seconds): &(f32, f32)| crate::tone(300.0, 48_000, seconds).into_iter().map(move |x| x * gain);
        let mut levels = Levels::new(48_000);
        levels.extend(&parts.iter().flat_map(part).collect::<Vec<_>>());
        levels.end_of_sound()
    }

    #[test]
    fn a_sound_ends_where_the_background_returns() {
        assert_eq!(end_of_sound(&[(0.02, 0.5), (1.0, 0.5), (0.02, 1.0)]), Some(1.0));
        assert_eq!(end_of_sound(&[(1.0, 0.5), (0.02, 1.0)]), Some(0.5));
        assert_eq!(end_of_sound(&[(0.0, 0.5), (0.01, 0.5), (0.0, 1.0)]), Some(1.0));
    }

    #[test]
    fn steady_noise_and_clicks_are_not_sounds() {
        assert_eq!(end_of_sound(&[(0.0, 0.5), (0.1, 1.0)]), None);
        assert_eq!(end_of_sound(&[(0.01, 0.5), (1.0, 0.02), (0.01, 0.5)]), None);
        assert_eq!(end_of_sound(&[(0.0, 1.0)]), None);
    }
}
