//! What the unit tests are made of.

use proptest::test_runner::{Config, RngSeed};
use saywell::{Inventory, PhoneResult, PhoneVerdict, WordResult, WordVerdict};

use crate::{Audio, Sounds};

pub fn seeded() -> Config {
    Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn english_sounds() -> Sounds {
    Sounds::new(&Inventory::parse(include_str!("../../../models/en/phones.toml")).unwrap())
}

pub fn fixture(name: &str) -> Audio {
    let mut file = hound::WavReader::open(format!("../../tests/fixtures/{name}")).unwrap();
    let samples = file.samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32768.0).collect();
    Audio { samples, rate: file.spec().sample_rate }
}

/// A word such as `TH>S IH NG K>`, whose sounds last 0.1 s each from 0.1 s on.
pub fn word_said(text: &str, sounds: &str) -> WordResult {
    let phone = |(n, sound): (u8, &str)| {
        let (expected, heard) = sound.split_once('>').unwrap_or((sound, sound));
        let verdict = match (expected, heard) {
            ("", _) => PhoneVerdict::Inserted,
            (_, "") => PhoneVerdict::Deleted,
            _ if expected == heard => PhoneVerdict::Correct,
            _ => PhoneVerdict::Substituted,
        };
        let [expected, heard] = [expected, heard].map(|name| (!name.is_empty()).then(|| name.to_owned()));
        let [start, end] = [n, n + 1].map(|n| f32::from(n) / 10.0);
        let (ipa, runners_up) = (String::new(), Vec::new());
        PhoneResult {
            expected,
            heard,
            ipa,
            verdict,
            score: 50.0,
            error_chance: 0.5,
            start,
            end,
            runners_up,
            inaudible: false,
        }
    };
    let phones: Vec<PhoneResult> = (1..).zip(sounds.split(' ')).map(phone).collect();
    let end = phones[phones.len() - 1].end;
    WordResult {
        text: text.into(),
        start: 0.1,
        end,
        score: 50.0,
        verdict: WordVerdict::Mispronounced,
        source: None,
        phones,
    }
}
