//! The things that can be played, and where the model's are among its clips.

use std::sync::Arc;

use saywell_coach::{Audio, Timed};
use saywell_lessons::Clip;

use crate::voice::Clips;

pub enum Part {
    /// The learner's recording between two times, with the phones in it.
    Own(Arc<Audio>, (f32, f32), Vec<Timed>),
    /// The model saying a text: its clip, or else the device's voice reading `spoken`.
    Text { text: String, spoken: String },
    /// The model saying word `index` of a text.
    Word { text: String, index: usize, spoken: String, phones: Vec<String> },
    /// One phone of the model's clip of a text, if there is one.
    Phone { text: String, phone: String },
    /// The mouth alone, going through these phones.
    Mime(Vec<String>),
}

impl Part {
    /// The clip that holds it, and between which times.
    pub(super) fn in_clips(&self, clips: Clips) -> Option<((f32, f32), Clip)> {
        let whole = |clip: Clip| ((0.0, clip.seconds), clip);
        match self {
            Self::Text { text, .. } => clips.find(text).map(whole),
            Self::Word { text, index, spoken, phones } => {
                let in_text = |clip: Clip| match &clip.words[..] {
                    [_] => Some(whole(clip)),
                    words => Some((words.get(*index).map(|word| (word.start, word.end))?, clip)),
                };
                // The word's own clip will do only if it is said the same way: "read" may be either.
                let alike = |clip: &Clip| Timed::of_clip(clip).iter().map(|timed| &timed.phone).eq(phones);
                clips.find(text).and_then(in_text).or_else(|| clips.find(spoken).filter(alike).map(whole))
            }
            Self::Phone { text, phone } => {
                let clip = clips.find(text)?;
                Some((Timed::of_clip(&clip).into_iter().find(|timed| timed.phone == *phone)?.times, clip))
            }
            Self::Own(..) | Self::Mime(_) => None,
        }
    }

    /// What the device's voice reads where there is no clip.
    pub(super) fn spoken(&self) -> Option<&str> {
        match self {
            Self::Text { spoken, .. } | Self::Word { spoken, .. } => Some(spoken),
            Self::Phone { .. } | Self::Own(..) | Self::Mime(_) => None,
        }
    }
}
