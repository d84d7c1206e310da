//! What the acoustic model makes of a recording, before any text is known.

use ndarray::{Array2, s};
use saywell_audio::{RATE, Recording, Spectrogram};
use saywell_network::{log_softmax, sigmoid};
use saywell_phonetics::Phone;

/// Seconds in one of the model's frames.
pub const FRAME_SECONDS: f32 = 0.02;
/// The network's guesses at human ratings: the phone's, then the sentence's total, accuracy, fluency and prosody.
pub const RATINGS: usize = 5;

/// A column of the posteriors: [`NOTHING`], then the phones.
pub type Symbol = usize;
/// CTC's blank, the frame head's silence, and the choice to say nothing in a slot.
pub const NOTHING: Symbol = 0;

pub fn symbol(phone: Phone) -> Symbol {
    usize::from(phone.0) + 1
}

pub fn phone(symbol: Symbol) -> Option<Phone> {
    symbol.checked_sub(1).map(|number| Phone(number as u8))
}

/// Treble that never rises above this, in decibels from the peak, has been filtered out.
const NO_TREBLE: f32 = -66.0;
/// A frame within this many decibels of loud speech is speech too.
const STILL_SOUNDING: f32 = 25.0;

/// A recording's phone posteriors and quality.
pub struct Hearing {
    /// Log-probabilities, `[frames, symbols]`: a spike for each phone.
    pub(crate) spikes: Array2<f32>,
    /// Log-probabilities, `[frames, symbols]`: each phone for as long as it lasts.
    pub(crate) spans: Array2<f32>,
    /// Log-probabilities, `[frames, symbols + 1]`: spikes for the phones as human raters would take them, which
    /// forgives an accent. The last column is for a sound that they would call wrong.
    pub(crate) rated: Array2<f32>,
    /// From 0 to 1, `[frames, RATINGS]`.
    pub(crate) ratings: Array2<f32>,
    /// Decibels by which loud speech stands above the background, up to 80.
    pub(crate) clearance: f32,
    /// The loudest treble, in decibels from the peak.
    pub(crate) treble: f32,
    /// Whether the voice is sounding in the very first frames, and in the very last.
    pub(crate) cut_off: [bool; 2],
    pub(crate) clipped: bool,
    /// Seconds of digital silence before the first frame.
    start: f32,
}

impl Hearing {
    /// `logits` holds the four heads side by side, in the order of the fields. They and the spectrogram are of
    /// the part of the recording that is not digital silence.
    pub(crate) fn new(logits: &Array2<f32>, spectrogram: &Spectrogram, recording: &Recording) -> Self {
        let symbols = (logits.ncols() - RATINGS) / 3;
        let head = |first: usize, width: usize| {
            let mut head = logits.slice(s![.., first..first + width]).as_standard_layout().into_owned();
            head.rows_mut().into_iter().for_each(|mut row| log_softmax(row.as_slice_mut().expect("standard layout")));
            head
        };
        let [mut voice, mut treble] = [300.0..3400.0, 4600.0..7000.0].map(|hertz| spectrogram.levels(hertz));
        let ends = [1, voice.len().wrapping_sub(2)].map(|frame| voice.get(frame).copied().unwrap_or(f32::MIN));
        voice.sort_unstable_by(f32::total_cmp);
        treble.sort_unstable_by(f32::total_cmp);
        let background = voice.get(voice.len() / 10).copied().unwrap_or_default();
        // Counted from the top in frames, not as a share, so that long silences change nothing.
        let loud = |levels: &[f32]| levels.get(levels.len().saturating_sub(5)).copied().unwrap_or_default();
        let live = recording.live();
        let sounding = ends.map(|level| level > (loud(&voice) - STILL_SOUNDING).max(background + 10.0));
        Self {
            spikes: head(0, symbols),
            spans: head(symbols, symbols),
            rated: head(2 * symbols, symbols + 1),
            ratings: logits.slice(s![.., 3 * symbols + 1..]).mapv(sigmoid),
            clearance: loud(&voice) - background,
            cut_off: [sounding[0] && live.start == 0, sounding[1] && live.end == recording.samples().len()],
            treble: loud(&treble),
            clipped: recording.is_clipped(),
            start: live.start as f32 / RATE as f32,
        }
    }

    /// How sure the model is, in nats, that some phone was said in the likeliest second.
    pub(crate) fn speech(&self) -> f32 {
        let frames: Vec<f32> = self.spikes.column(NOTHING).iter().map(|blank| -blank).collect();
        frames.windows(frames.len().clamp(1, 50)).map(|second| second.iter().sum()).fold(0.0, f32::max)
    }

    /// When a frame starts, to the hundredth below. It is centred on its time, so that is half a frame sooner.
    pub(crate) fn seconds(&self, frame: usize) -> f32 {
        ((self.start * 100.0).floor() + ((frame as f32 - 0.5).max(0.0) * FRAME_SECONDS * 100.0).round()) / 100.0
    }

    /// When the last phone ends, in seconds.
    pub(crate) fn end_of_speech(&self) -> f32 {
        let silence = self.spans.column(NOTHING).to_vec();
        let last = silence.windows(3).rposition(|frames| frames.iter().all(|log| log.exp() < 0.5));
        last.map_or(0.0, |frame| self.seconds(frame + 3))
    }

    pub(crate) fn is_narrowband(&self) -> bool {
        self.treble < NO_TREBLE
    }
}
