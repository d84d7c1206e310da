//! What a track costs a learner who already speaks well.

use std::path::Path;

use saywell::{Engine, WordVerdict};
use saywell_lessons::MistakeLists;
use serde::Deserialize;

use crate::data::{self, Reading};

#[derive(Deserialize)]
struct Truth {
    kind: String,
}

pub fn measure(engine: &mut Engine, set: &Path) -> anyhow::Result<()> {
    let (tracks, items) = (data::tracks()?.tracks, data::items::<Truth>(set)?);
    let right = items.iter().filter(|item| item.truth.kind == "right");
    let readings: Vec<_> = right.map(|item| Reading::new(item, set, engine)).collect::<Result<_, _>>()?;
    anyhow::ensure!(!readings.is_empty(), "the set has no item of the kind “right”");
    let none = MistakeLists::default();
    for (id, mistakes) in [("none", &none)].into_iter().chain(tracks.iter().map(|track| (&*track.id, &track.mistakes)))
    {
        engine.language_mut().expect_mistakes(mistakes)?;
        let passes = |reading: &&Reading<Truth>| {
            let mut words = reading.judge(engine).words.into_iter().map(|word| word.verdict);
            words.rfind(|&verdict| verdict != WordVerdict::Inserted) == Some(WordVerdict::Correct)
        };
        println!("{id}: {:.1}% passed", 100.0 * readings.iter().filter(passes).count() as f32 / readings.len() as f32);
    }
    Ok(())
}
