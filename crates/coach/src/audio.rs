//! A recording as the page holds it, to play and to keep.

use std::io::Cursor;

/// Seconds added on each side of a part: a sound cut exactly is hard to recognise.
const MARGIN: f32 = 0.04;
const FADE: f32 = 0.01;

/// One channel of samples.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Audio {
    /// From -1 to 1.
    pub samples: Vec<f32>,
    /// In hertz.
    pub rate: u32,
}

/// The size of the largest sample. Sizes are in the order of their bits, which are quicker to compare.
pub(crate) fn loudest(samples: &[f32]) -> f32 {
    f32::from_bits(samples.iter().fold(0, |most, sample| most.max(sample.abs().to_bits())))
}

impl Audio {
    /// The rate in a WAV or FLAC file's header. A browser resamples a file to whatever rate it is asked for, and does
    /// not tell the file's own, at which the engine would get the samples that the command does.
    pub fn stated_rate(file: &[u8]) -> Option<u32> {
        let four = |at: usize| file.get(at..)?.first_chunk::<4>().copied();
        match &four(0)? {
            b"fLaC" => Some(u32::from_be_bytes(four(18)?) >> 12),
            b"RIFF" => four(file.windows(4).position(|name| name == b"fmt ")? + 12).map(u32::from_le_bytes),
            _ => None,
        }
    }

    /// Browsers divide the positive half of 16-bit samples by 32,767, where the command divides both by 32,768. That is
    /// enough to tip a doubtful verdict, so it is undone.
    pub fn even_out(&mut self) {
        let steps = |sample: f32| (sample * 32767.0).round();
        if self.samples.iter().all(|&sample| sample <= 0.0 || (sample * 32767.0 - steps(sample)).abs() < 0.01) {
            self.samples
                .iter_mut()
                .filter(|sample| **sample > 0.0)
                .for_each(|sample| *sample = steps(*sample) / 32768.0);
        }
    }

    /// How long it lasts.
    pub fn seconds(&self) -> f32 {
        self.samples.len() as f32 / self.rate.max(1) as f32
    }

    /// The samples between two times, as far as there are any.
    pub fn between(&self, (start, end): (f32, f32)) -> &[f32] {
        let index = |time: f32| ((time * self.rate as f32) as usize).min(self.samples.len());
        &self.samples[index(start)..index(end.max(start))]
    }

    /// The largest sample, or a floor that keeps silence from being amplified.
    pub fn peak(&self) -> f32 {
        loudest(&self.samples).max(0.01)
    }

    /// A part to listen to, and the time at which it starts. It is made loud, since automatic gain is off.
    pub fn excerpt(&self, (start, end): (f32, f32)) -> (Self, f32) {
        let start = (start - MARGIN).max(0.0);
        let (part, gain, fade) = (self.between((start, end + MARGIN)), 0.9 / self.peak(), FADE * self.rate as f32);
        let faded = |(n, sample): (usize, &f32)| sample * gain * (n.min(part.len() - n) as f32 / fade).min(1.0);
        (Self { samples: part.iter().enumerate().map(faded).collect(), rate: self.rate }, start)
    }

    /// A 16-bit WAV file.
    pub fn wav(&self) -> Vec<u8> {
        let (sample_rate, sample_format) = (self.rate.max(1), hound::SampleFormat::Int);
        let mut file = Cursor::new(Vec::new());
        let specification = hound::WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format };
        let written = hound::WavWriter::new(&mut file, specification).and_then(|mut writer| {
            self.samples.iter().try_for_each(|sample| writer.write_sample((sample * 32767.0) as i16))?;
            writer.finalize()
        });
        assert!(written.is_ok(), "memory takes any write");
        file.into_inner()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_lossless_file_states_its_rate() {
        let stated = |name| Audio::stated_rate(&std::fs::read(format!("../../tests/fixtures/sink.{name}")).unwrap());
        assert_eq!(["wav", "flac", "mp3"].map(stated), [Some(16_000), Some(44_100), None]);
        assert_eq!([&b""[..], b"fLaC", b"RIFFfmt "].map(Audio::stated_rate), [None; 3]);
    }

    #[test]
    fn samples_are_the_commands_however_a_browser_scaled_them() {
        let wanted = crate::testing::fixture("sink.wav");
        let uneven = wanted.samples.iter().map(|&x| if x > 0.0 { x * 32768.0 / 32767.0 } else { x }).collect();
        for mut audio in [Audio { samples: uneven, rate: wanted.rate }, wanted.clone()] {
            audio.even_out();
            assert!(audio == wanted);
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_excerpt_is_a_wav_file_that_does_not_clip(
            samples in prop::collection::vec(-2.0_f32..2.0, 0..4000),
            times in (-1.0_f32..1.0, -1.0_f32..1.0),
        ) {
            let (part, _) = Audio { samples, rate: 8000 }.excerpt(times);
            let file = part.wav();
            let read: Vec<i16> = hound::WavReader::new(&file[..]).unwrap().samples().map(Result::unwrap).collect();
            prop_assert_eq!(read.len(), part.samples.len());
            prop_assert!(read.iter().all(|sample| sample.unsigned_abs() < 30_000));
        }
    }
}
