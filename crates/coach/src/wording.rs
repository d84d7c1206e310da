//! Every sentence that feedback is made of.

use saywell::{Assessment, Notice, PhoneVerdict, Status, WordVerdict};
use saywell_phonetics::PhoneInfo;

use crate::feedback::Mark;

pub const LEFT_OUT: &str = "left out";
pub const EXTRA: &str = "extra";
pub const REPEATED: &str = "repeated";
pub const GUESSED: &str = "pronunciation guessed";

pub fn headline(assessment: &Assessment) -> String {
    let with = |verdict: WordVerdict| assessment.words.iter().filter(move |word| word.verdict == verdict);
    let errors =
        with(WordVerdict::Mispronounced).flat_map(|word| &word.phones).filter(|phone| phone.verdict.is_error());
    let counted = |count: usize, noun: &str, rest: &str| match count {
        0 => None,
        1 => Some(format!("1 {noun}{rest}")),
        _ => Some(format!("{count} {noun}s{rest}")),
    };
    let faults = [
        counted(errors.count(), "sound", " to work on"),
        counted(with(WordVerdict::Omitted).count(), "word", " left out"),
        counted(with(WordVerdict::Inserted).count(), "addition", ""),
    ];
    let faults: Vec<String> = faults.into_iter().flatten().collect();
    let accented =
        assessment.words.iter().flat_map(|word| &word.phones).any(|phone| phone.verdict == PhoneVerdict::Accented);
    match assessment.status {
        Status::NoSpeech => "No speech was heard".into(),
        Status::DifferentText => "That sounded like something else".into(),
        Status::TooNoisy => "It is too noisy to judge".into(),
        Status::Assessed if !faults.is_empty() => faults.join(", "),
        Status::Assessed if accented => "Good, and nearly clear".into(),
        Status::Assessed => "Well said!".into(),
    }
}

pub fn advice(status: Status) -> Option<&'static str> {
    match status {
        Status::Assessed => None,
        Status::NoSpeech => Some("Check that the right microphone is on, move closer, and try again."),
        Status::DifferentText => Some("Say just the text that is shown, and try again."),
        Status::TooNoisy => Some("Move closer to the microphone or find a quieter place, and try again."),
    }
}

pub fn notice(notice: Notice) -> &'static str {
    match notice {
        Notice::Noisy => "The background is loud, so quiet sounds may have been missed.",
        Notice::CutOff => "The recording starts or stops in the middle of a word, so part of it was not judged.",
        Notice::Clipped => "That was too loud for the microphone. Move it a little further away.",
        Notice::Narrowband => {
            "This recording has no treble, as with a Bluetooth headset, so sounds like /s/ and /f/ were not judged."
        }
    }
}

/// A sound's caption and finding.
pub fn sound(mark: Mark, heard: Option<&PhoneInfo>) -> (String, String) {
    let (ipa, example) = heard.map_or(("", ""), |heard| (&heard.ipa, &heard.example));
    match mark {
        Mark::Correct => (String::new(), "right".into()),
        Mark::Accented => ("nearly".into(), "recognisable, but not yet clear".into()),
        Mark::Substituted => (format!("said /{ipa}/"), format!("you said /{ipa}/ as in *{example}*")),
        Mark::Deleted => (LEFT_OUT.into(), LEFT_OUT.into()),
        Mark::Inserted => (EXTRA.into(), format!("extra: you added /{ipa}/ as in *{example}*")),
        Mark::Unjudged => ("not judged".into(), "it cannot be heard in this recording".into()),
    }
}
