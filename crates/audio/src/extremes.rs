//! How far a stream's samples swing, and whether their tops are flat.

/// A recording is clipped when this share of its loud samples lie at its extremes.
const CLIPPED_SHARE: f32 = 0.08;

#[derive(Debug, Clone)]
pub struct Extremes {
    count: usize,
    sum: f64,
    low: f32,
    high: f32,
    /// The samples that were far enough out, when they came, to count as loud in the end.
    outliers: Vec<f32>,
}

impl Default for Extremes {
    fn default() -> Self {
        Self { count: 0, sum: 0.0, low: f32::MAX, high: f32::MIN, outliers: Vec::new() }
    }
}

impl Extremes {
    pub fn extend(&mut self, samples: &[f32]) {
        let Self { mut sum, mut low, mut high, .. } = *self;
        for &sample in samples {
            sum += f64::from(sample);
            low = if sample < low { sample } else { low };
            high = if sample > high { sample } else { high };
            if is_beyond(0.4, sample, low, high) {
                self.outliers.push(sample);
            }
        }
        (self.sum, self.low, self.high) = (sum, low, high);
        self.count += samples.len();
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The greatest distance from the mean.
    pub fn peak(&self) -> f32 {
        let mean = (self.sum / self.count.max(1) as f64) as f32;
        (self.high - mean).max(mean - self.low).max(1e-6)
    }

    pub fn is_clipped(&self) -> bool {
        let beyond = |share| {
            self.outliers.iter().filter(|&&sample| is_beyond(share, sample, self.low, self.high)).count() as f32
        };
        beyond(0.98) > CLIPPED_SHARE * beyond(0.5).max(1000.0)
    }
}

/// Whether a sample is more than a share of the way from the middle to an extreme.
fn is_beyond(share: f32, sample: f32, low: f32, high: f32) -> bool {
    (2.0 * sample - (low + high)).abs() > share * (high - low)
}
