//! What tells a stressed syllable from the others: length, loudness and pitch. Which vowel it has is left out on
//! purpose, since a model would learn the dictionary from that, and not listen.

use saywell::{Assessment, Inventory, PhoneResult, Prompt, Recording, Source};
use saywell_audio::RATE;
use saywell_phonetics::{Form, Stress};
use serde::Serialize;

use crate::pitch::Contour;
use crate::utterance::{Utterance, Word};

/// The numbers that describe a syllable: its measures, then its length and place.
pub(crate) const CUES: usize = MEASURES + 6;
const MEASURES: usize = 10;
/// Seconds in one of the engine's frames.
const FRAME: f32 = 0.02;
/// Seconds of silence that end a phrase.
const PHRASE_BREAK: f32 = 0.15;
/// Semitones from the word's mean beyond which a pitch tells no more.
const WIDEST_PITCH: f32 = 6.0;

/// One word as the stress model is given it. This is public so that the model can be fitted.
#[derive(Debug, Clone, Serialize)]
pub struct Cues {
    pub(crate) word: usize,
    pub(crate) vowels: Vec<usize>,
    pub(crate) expected: usize,
    /// Whether each syllable is weak in all of the word's pronunciations.
    pub(crate) weak: Vec<bool>,
    /// Whether the word is the whole prompt.
    pub(crate) alone: bool,
    /// The word's score, from 0 to 1.
    pub(crate) score: f32,
    pub(crate) syllables: Vec<[f32; CUES]>,
}

fn mean(values: &[f32]) -> Option<f32> {
    (!values.is_empty()).then(|| values.iter().sum::<f32>() / values.len() as f32)
}

/// The greatest and the mean power of the frames, in bels.
fn levels(samples: &[f32]) -> [f32; 2] {
    let frames = samples.chunks((FRAME * RATE as f32) as usize);
    let powers: Vec<f32> = frames.map(|frame| frame.iter().map(|x| x * x).sum::<f32>() / frame.len() as f32).collect();
    [powers.iter().copied().fold(0.0, f32::max), mean(&powers).unwrap_or(0.0)].map(|power| (power + 1e-6).log10())
}

/// A logarithm, which is 0 for a phone of middling length.
fn length(phone: &PhoneResult) -> f32 {
    ((phone.end - phone.start + FRAME) / 0.1).ln()
}

/// Of the syllable whose vowel is the word's phone `at`.
fn measures(utterance: &Utterance, word: &Word, at: usize) -> [f32; MEASURES] {
    let (phones, contour) = (&word.result.phones, &utterance.pitch);
    let vowel = &phones[at];
    let consonant = |at: usize| phones.get(at).filter(|phone| !utterance.is_vowel(phone.expected.as_deref()));
    let [onset, coda] = [at.wrapping_sub(1), at + 1].map(|at| consonant(at).map_or(0.0, length));

    let (all, gain) = (utterance.recording.samples(), utterance.recording.peak().recip());
    let [start, end] = [vowel.start, vowel.end].map(|time| ((time * RATE as f32) as usize).min(all.len()));
    let samples: Vec<f32> = all[start..end].iter().map(|sample| sample * gain).collect();
    let [peak, level] = levels(&samples);
    // Effort raises the upper harmonics most, and a difference of samples favours them.
    let [_, brightness] = levels(&samples.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>());

    let pitch = contour.between(vowel.start, vowel.end);
    let centre = mean(&contour.between(word.result.start, word.result.end)).unwrap_or(0.0);
    let [height, first, last] = [mean(&pitch), pitch.first().copied(), pitch.last().copied()]
        .map(|value| value.map_or(0.0, |value| (value - centre).clamp(-WIDEST_PITCH, WIDEST_PITCH)));
    let voicing = (pitch.len() as f32 * contour.step / (vowel.end - vowel.start)).min(1.0);
    [length(vowel), onset, coda, brightness, level, peak, height, first, last, voicing]
}

/// Each syllable's measures less the word's mean, then what lengthens or softens a syllable whatever its stress.
fn syllables(utterance: &Utterance, number: usize, vowels: &[usize]) -> Vec<[f32; CUES]> {
    let word = &utterance.words[number];
    let next = utterance.words[number + 1..].iter().find(|next| next.result.end > next.result.start);
    let ends_phrase = next.is_none_or(|next| next.result.start - word.result.end > PHRASE_BREAK);
    let measured: Vec<_> = vowels.iter().map(|&at| measures(utterance, word, at)).collect();
    let syllable = |(n, &at): (usize, &usize)| {
        let last = n + 1 == vowels.len();
        let place = [n == 0, last, last && ends_phrase, at + 1 == word.result.phones.len(), at == 0];
        std::array::from_fn(|cue| match cue {
            ..MEASURES => measured[n][cue] - measured.iter().map(|other| other[cue]).sum::<f32>() / vowels.len() as f32,
            MEASURES => length(&word.result.phones[at]),
            _ => place[cue - MEASURES - 1].into(),
        })
    };
    vowels.iter().enumerate().map(syllable).collect()
}

impl Cues {
    /// Of each word whose stress can be judged.
    pub fn measure(
        recording: &Recording,
        prompt: &Prompt,
        assessment: &Assessment,
        inventory: &Inventory,
    ) -> Vec<Self> {
        Self::of_words(&Utterance::new(Contour::track(recording), recording, prompt, assessment, inventory))
    }

    pub(crate) fn of_words(utterance: &Utterance) -> Vec<Self> {
        let alone = utterance.words.iter().filter(|word| word.asked.is_some()).count() == 1;
        (0..utterance.words.len()).filter_map(|word| Self::of_word(utterance, word, alone)).collect()
    }

    fn of_word(utterance: &Utterance, word: usize, alone: bool) -> Option<Self> {
        let (Word { result, asked }, inventory) = (&utterance.words[word], utterance.inventory);
        let forms = &asked.filter(|word| word.source != Source::Guessed)?.forms;
        let names = || result.phones.iter().filter_map(|phone| phone.expected.as_ref());
        let form = forms.iter().find(|form| form.sounds().map(|sound| &inventory[sound.phone].name).eq(names()))?;
        let stresses = |form: &Form| -> Vec<Option<Stress>> {
            form.sounds().filter(|sound| inventory.is_vowel(sound.phone)).map(|sound| sound.stress).collect()
        };
        let own = stresses(form);
        let [expected] = (0..own.len()).filter(|&n| own[n] == Some(Stress::Primary)).collect::<Vec<_>>()[..] else {
            return None;
        };
        let is_vowel = |&n: &usize| utterance.is_vowel(result.phones[n].expected.as_deref());
        let vowels: Vec<usize> = (0..result.phones.len()).filter(is_vowel).collect();
        let all_said = vowels.iter().all(|&n| result.phones[n].end > result.phones[n].start);
        let is_one_word = form.sounds().filter(|sound| sound.ends_word).count() <= 1;
        (vowels.len() >= 2 && all_said && is_one_word).then(|| {
            let patterns: Vec<_> = forms.iter().map(stresses).filter(|other| other.len() == own.len()).collect();
            let weak = (0..own.len()).map(|n| patterns.iter().all(|other| other[n] == Some(Stress::Weak))).collect();
            let syllables = syllables(utterance, word, &vowels);
            Self { word, vowels, expected, weak, alone, score: result.score / 100.0, syllables }
        })
    }
}
