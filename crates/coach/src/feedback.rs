//! An assessment, arranged for showing.

use saywell::{Assessment, Notice, PhoneResult, PhoneVerdict, Source, Status, WordResult, WordVerdict};
use saywell_profile::Position;
use serde::Serialize;

use crate::advice::how_to_mend;
use crate::session::Judged;
use crate::sounds::{SoundInfo, Sounds};
use crate::tune::{Remark, remarks};
use crate::wording::{Wording, name_of, starred};

/// How a word or a sound is marked: by its verdict, unless the recording could not carry it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "as in `PhoneVerdict`")]
pub enum Mark {
    Correct,
    Accented,
    Substituted,
    Deleted,
    Inserted,
    Unjudged,
}

impl Mark {
    /// A shape that tells the marks apart without colour.
    pub fn glyph(self) -> &'static str {
        match self {
            Self::Correct => "✓",
            Self::Accented => "~",
            Self::Substituted => "×",
            Self::Deleted => "−",
            Self::Inserted => "+",
            Self::Unjudged => "?",
        }
    }
}

/// One sound of an attempt.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct SoundFeedback {
    /// The engine's own result.
    #[serde(skip)]
    pub result: PhoneResult,
    /// The expected sound, or the extra one.
    pub ipa: String,
    /// How it is marked.
    pub mark: Mark,
    /// A word or two to stand beneath it; empty if it was right.
    pub caption: String,
    /// Such as "you said /s/ as in \*see\*": example words stand between asterisks.
    pub finding: String,
    /// How to mend it.
    pub tip: Option<String>,
    /// Whether it is listed among the things to work on.
    #[serde(skip)]
    pub needs_attention: bool,
}

/// One word of an attempt.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct WordFeedback {
    /// Without punctuation.
    pub text: String,
    /// How it is marked.
    pub mark: Mark,
    /// Absent for a word that was left out or added.
    pub score: Option<u8>,
    /// Such as "left out".
    pub remark: Option<String>,
    /// When it starts and ends, in seconds.
    #[serde(skip)]
    pub times: (f32, f32),
    /// Its sounds, extra ones included.
    pub sounds: Vec<SoundFeedback>,
}

/// Everything to show of one attempt.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Feedback {
    /// The outcome in a few words.
    pub headline: String,
    /// What to do about a recording that was refused or poor.
    pub notes: Vec<String>,
    /// Absent unless the recording was assessed.
    pub score: Option<u8>,
    /// Whether nothing needs mending.
    pub flawless: bool,
    /// Empty unless the recording was assessed.
    pub words: Vec<WordFeedback>,
    /// On prosody, where that was measured.
    #[serde(skip)]
    pub remarks: Vec<Remark>,
}

impl Feedback {
    /// Words an assessment in English.
    pub fn new(assessment: &Assessment, inventory: &saywell::Inventory) -> Self {
        Self::worded(assessment, &Sounds::new(inventory), &Wording::english())
    }

    /// Words an attempt in any locale, with its prosody.
    pub fn of_attempt(judged: &Judged, sounds: &Sounds, wording: &Wording) -> Self {
        let remarks = remarks(&judged.prosody, &judged.assessment, wording);
        let mut feedback = Self { remarks, ..Self::worded(&judged.assessment, sounds, wording) };
        if feedback.flawless && feedback.wrong_stress().is_some() {
            (feedback.flawless, feedback.headline) = (false, wording.get("headline-stress"));
        }
        feedback
    }

    /// The first word whose stress was wrong.
    pub fn wrong_stress(&self) -> Option<&Remark> {
        self.remarks.iter().find(|remark| remark.mark == Some(Mark::Substituted))
    }

    fn worded(assessment: &Assessment, sounds: &Sounds, wording: &Wording) -> Self {
        let words: Vec<WordFeedback> = assessment.words.iter().map(|result| word(result, sounds, wording)).collect();
        let refusal = wording.find(&format!("status-{}-advice", name_of(assessment.status)), &[]);
        let notices = assessment.notices.iter().map(|notice| wording.get(&format!("notice-{}", name_of(notice))));
        Self {
            headline: headline(assessment, wording),
            notes: refusal.into_iter().chain(notices).collect(),
            score: assessment.scores.map(|scores| scores.shown() as u8),
            flawless: !words.is_empty()
                && !assessment.notices.contains(&Notice::CutOff)
                && assessment.words.iter().all(|word| word.verdict == WordVerdict::Correct),
            words,
            remarks: Vec::new(),
        }
    }

    /// The places of the word and the sound of everything that needs attention, in the order said.
    pub fn faults(&self) -> impl Iterator<Item = (usize, usize)> {
        let places = self.words.iter().enumerate().flat_map(|(w, word)| (0..word.sounds.len()).map(move |s| (w, s)));
        places.filter(|&(w, s)| self.words[w].sounds[s].needs_attention)
    }

    /// Whether there is anything to mend in how a word was said.
    pub fn has_advice(&self) -> bool {
        self.faults().next().is_some() || self.wrong_stress().is_some()
    }

    /// The fault with the lowest score.
    pub fn weakest_fault(&self) -> Option<(usize, usize)> {
        self.faults().min_by_key(|&(w, s)| self.words[w].sounds[s].result.score as u8)
    }
}

fn headline(assessment: &Assessment, wording: &Wording) -> String {
    if assessment.status != Status::Assessed {
        return wording.get(&format!("status-{}", name_of(assessment.status)));
    }
    let with = |verdict: WordVerdict| assessment.words.iter().filter(move |word| word.verdict == verdict);
    let errors =
        with(WordVerdict::Mispronounced).flat_map(|word| &word.phones).filter(|phone| phone.verdict.is_error());
    let counts = [
        ("headline-sounds", errors.count()),
        ("headline-omitted", with(WordVerdict::Omitted).count()),
        ("headline-inserted", with(WordVerdict::Inserted).count()),
    ];
    let faults = counts.into_iter().filter(|(_, count)| *count > 0);
    let faults = faults.map(|(id, count)| wording.with(id, &[("count", count.into())]));
    let accented =
        assessment.words.iter().flat_map(|word| &word.phones).any(|phone| phone.verdict == PhoneVerdict::Accented);
    let without_faults = match accented {
        _ if assessment.notices.contains(&Notice::CutOff) => "headline-cut-off",
        true => "headline-nearly",
        false => "headline-flawless",
    };
    faults.reduce(|first, second| wording.two_items(first, second)).unwrap_or_else(|| wording.get(without_faults))
}

fn word(result: &WordResult, sounds: &Sounds, wording: &Wording) -> WordFeedback {
    let (mark, remark) = match result.verdict {
        WordVerdict::Omitted => (Mark::Deleted, Some("caption-deleted")),
        WordVerdict::Inserted if result.text.is_empty() => (Mark::Inserted, Some("caption-inserted")),
        WordVerdict::Inserted => (Mark::Inserted, Some("word-repeated")),
        WordVerdict::Correct => (Mark::Correct, None),
        WordVerdict::Mispronounced => (Mark::Substituted, None),
    };
    let attempted = remark.is_none();
    let sounds = result.phones.iter().enumerate().map(|(n, phone)| {
        let position = match n {
            0 => Position::Start,
            _ if n + 1 == result.phones.len() => Position::End,
            _ => Position::Middle,
        };
        sound(phone, position, attempted, sounds, wording)
    });
    WordFeedback {
        text: if result.text.is_empty() { "…".into() } else { result.text.clone() },
        mark,
        score: attempted.then(|| result.score.round() as u8),
        remark: remark.or((result.source == Some(Source::Guessed)).then_some("word-guessed")).map(|id| wording.get(id)),
        times: (result.start, result.end),
        sounds: sounds.collect(),
    }
}

fn sound(
    result: &PhoneResult,
    position: Position,
    in_attempted_word: bool,
    sounds: &Sounds,
    wording: &Wording,
) -> SoundFeedback {
    let [expected, heard] = [&result.expected, &result.heard].map(|name| sounds.get(name.as_ref()?));
    let mark = match result.verdict {
        _ if result.inaudible => Mark::Unjudged,
        PhoneVerdict::Correct => Mark::Correct,
        PhoneVerdict::Accented => Mark::Accented,
        PhoneVerdict::Substituted => Mark::Substituted,
        PhoneVerdict::Deleted => Mark::Deleted,
        PhoneVerdict::Inserted => Mark::Inserted,
    };
    let needs_attention = in_attempted_word && !matches!(mark, Mark::Correct | Mark::Unjudged);
    let arguments = [
        ("sound", heard.map(SoundInfo::slashed).unwrap_or_default().into()),
        ("example", heard.map(|heard| starred(&heard.example)).unwrap_or_default().into()),
    ];
    let worded = |kind: &str| wording.find(&format!("{kind}-{}", name_of(mark)), &arguments);
    SoundFeedback {
        result: result.clone(),
        ipa: result.ipa.clone(),
        mark,
        caption: worded("caption").filter(|_| in_attempted_word).unwrap_or_default(),
        finding: worded("finding").unwrap_or_default(),
        tip: needs_attention.then(|| how_to_mend(expected, heard, position, wording)),
        needs_attention,
    }
}
