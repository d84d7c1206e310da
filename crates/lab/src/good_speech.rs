//! What expecting mistakes costs a learner who speaks well.

use std::path::Path;

use saywell::{Engine, Strictness, WordVerdict};
use serde::Deserialize;

use crate::data::{self, Reading};

#[derive(Deserialize)]
struct Truth {
    kind: String,
}

/// Recordings whose last word was said right.
pub struct GoodSpeech(Vec<Reading<Truth>>);

impl GoodSpeech {
    pub fn hear(set: &Path, engine: &Engine) -> anyhow::Result<Self> {
        let readings = data::hear::<Truth>(set, engine, |item| item.truth.kind == "right")?;
        anyhow::ensure!(!readings.is_empty(), "{} has no item of the kind “right”", set.display());
        Ok(Self(readings))
    }

    /// The percentage with no error in that word.
    pub fn passed(&self, engine: &Engine) -> f32 {
        let passes = |reading: &&Reading<Truth>| {
            let mut words = reading.judge(engine, Strictness::Normal).words.into_iter().map(|word| word.verdict);
            words.rfind(|&verdict| verdict != WordVerdict::Inserted) == Some(WordVerdict::Correct)
        };
        100.0 * self.0.iter().filter(passes).count() as f32 / self.0.len() as f32
    }
}

pub fn measure(engine: &mut Engine, set: &Path) -> anyhow::Result<()> {
    let set = GoodSpeech::hear(set, engine)?;
    println!("none: {:.1}% passed", set.passed(engine));
    for track in data::tracks()?.tracks {
        engine.language_mut().expect_mistakes(&track.mistakes)?;
        println!("{}: {:.1}% passed", track.id, set.passed(engine));
    }
    Ok(())
}
