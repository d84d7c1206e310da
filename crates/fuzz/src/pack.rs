//! A language pack's files. An input is a few edits to one real file, since nothing made from scratch would load.

use saywell::{Accent, Engine, Language, Pack, Recording, Strictness};

const TEXT: &str = "Dr. Zorblax's 21st bath, at 3:30";

/// Each edit is three bytes of place within the first `reach` bytes, how many to take out, and up to four to put in.
fn edited(file: &[u8], reach: usize, edits: &[u8], keeps_length: bool) -> Vec<u8> {
    let mut file = file.to_vec();
    for edit in edits.chunks(8).take(4) {
        let [a, b, c, removed, added @ ..] = edit else { break };
        let start = (u32::from_le_bytes([*a, *b, *c, 0]) as usize % reach.max(1)).min(file.len());
        let added = &added[..added.len().min(usize::from(removed >> 4))];
        let removed = if keeps_length { added.len() } else { usize::from(removed & 15) };
        file.splice(start..file.len().min(start + removed), added.iter().copied());
    }
    file
}

/// Edits one of the pack's files whose name is wanted, and hands the pack on.
fn with_edits(input: &[u8], is_wanted: fn(&str) -> bool, then: impl Fn(&Pack)) {
    let Some((&choice, edits)) = input.split_first() else { return };
    let wanted: Vec<usize> = (0..Pack::FILES.len()).filter(|&n| is_wanted(Pack::FILES[n])).collect();
    let (place, mut pack) = (wanted[usize::from(choice) % wanted.len()], Pack::english());
    let (name, file) = (Pack::FILES[place], pack.0[place]);
    // Nearly all of a file of weights is numbers, so most edits go to its header, and leave the rest in place.
    let header = file.first_chunk().map(|length| u64::from_le_bytes(*length) as usize + 8).filter(|_| is_weights(name));
    let file = edited(file, header.filter(|_| choice < 224).unwrap_or(file.len()), edits, header.is_some());
    if file != pack.0[place] {
        pack.0[place] = &file;
        then(&pack);
    }
}

fn is_weights(name: &str) -> bool {
    name.ends_with(".safetensors")
}

fn is_engine_s(name: &str) -> bool {
    ["acoustic", "scorer", "tuning"].iter().any(|start| name.starts_with(start))
}

/// The phones, the lexicon, the rules and the letter-to-sound model.
pub fn rules(input: &[u8]) {
    with_edits(
        input,
        |name| !is_engine_s(name),
        |pack| {
            if let Ok(language) = Language::load(&pack.language()) {
                let _ = saywell_classroom::words(TEXT, Accent::British, &language);
            }
        },
    );
}

/// The acoustic model, the scorer and their tuning.
pub fn weights(input: &[u8]) {
    with_edits(input, is_engine_s, |pack| {
        let Ok(engine) = Engine::load(pack) else { return };
        let wav = &include_bytes!("../../../tests/fixtures/think.wav")[44..];
        let samples: Vec<f32> =
            wav.as_chunks().0.iter().map(|sample| f32::from(i16::from_le_bytes(*sample)) / 32768.0).collect();
        let (prompt, recording) =
            (engine.language().prompt("think", None, Accent::Any), Recording::new(&[samples], 22_050));
        engine.assess(&prompt.expect("its rules are whole"), &recording.expect("it is short"), Strictness::Normal);
    });
}
