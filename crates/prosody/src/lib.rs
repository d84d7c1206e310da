//! The tune and the timing of speech: pitch, word stress, the final rise or fall, rate and pauses. Times are seconds
//! from the start of the recording. docs/prosody.md has the methods and their figures.

mod cues;
mod ending;
mod norms;
mod pitch;
mod stress;
mod timing;
mod utterance;

use saywell::{Assessment, Inventory, Prompt, Recording};
use serde::{Deserialize, Serialize};

pub use cues::Cues;
pub use ending::{Ending, Tone};
pub use norms::{Norms, NormsError};
pub use pitch::{Contour, Tracker};
pub use stress::{StressVerdict, WordStress};
pub use timing::{Pace, Pause, Rate};
use utterance::Utterance;

/// All that is measured of one attempt. No number in it is NaN.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Prosody {
    /// Over the whole recording.
    pub pitch: Contour,
    /// For each word of two syllables or more that has one main stress and was said with all its vowels.
    pub stress: Vec<WordStress>,
    /// Absent if the last word was not said, or has too little voice.
    pub ending: Option<Ending>,
    /// Absent under three words.
    pub rate: Option<Rate>,
    /// The silences between words.
    pub pauses: Vec<Pause>,
}

impl Prosody {
    /// `assessment` is of this recording and this prompt. If it was refused, there is only the pitch.
    pub fn measure(
        recording: &Recording,
        prompt: &Prompt,
        assessment: &Assessment,
        inventory: &Inventory,
        norms: &Norms,
    ) -> Self {
        Self::with_pitch(Contour::track(recording), recording, prompt, assessment, inventory, norms)
    }

    /// The same, where a [`Tracker`] has followed the recording.
    pub fn with_pitch(
        pitch: Contour,
        recording: &Recording,
        prompt: &Prompt,
        assessment: &Assessment,
        inventory: &Inventory,
        norms: &Norms,
    ) -> Self {
        let utterance = Utterance::new(pitch, recording, prompt, assessment, inventory);
        Self {
            stress: Cues::of_words(&utterance).iter().map(|cues| norms.stress.judge(cues)).collect(),
            ending: Ending::find(&utterance, &norms.questions),
            rate: Rate::find(&utterance, &norms.timing),
            pauses: Pause::find_all(&utterance, &norms.timing),
            pitch: utterance.pitch,
        }
    }
}
