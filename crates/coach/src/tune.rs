//! What is said of an attempt's prosody: stress, the final rise or fall, pace and pauses.

use saywell::Assessment;
use saywell_prosody::{Ending, Pace, Prosody, StressVerdict, Tone, WordStress};

use crate::feedback::Mark;
use crate::wording::{Wording, name_of, starred};

/// In a text of more words than this, only wrong stress is remarked on.
const FEW_WORDS: usize = 3;
/// From this many words on, a text is a passage, and its words correct per minute mean something.
const PASSAGE_WORDS: usize = 25;
const MOST_PAUSES: usize = 5;

/// One thing that was found.
#[derive(Debug, Clone, PartialEq)]
pub struct Remark {
    /// Absent for a plain measurement, which is neither right nor wrong.
    pub mark: Option<Mark>,
    /// A sentence or two, with words to be said between asterisks.
    pub text: String,
    /// For stress: each syllable's vowel, and whether it is the one to stress.
    pub syllables: Vec<(String, bool)>,
}

fn remark(mark: Option<Mark>, text: String) -> Remark {
    Remark { mark, text, syllables: Vec::new() }
}

pub(crate) fn remarks(prosody: &Prosody, assessment: &Assessment, wording: &Wording) -> Vec<Remark> {
    let words = &assessment.words;
    let worth_saying = |found: &&WordStress| found.verdict == StressVerdict::Wrong || words.len() <= FEW_WORDS;
    let mut remarks: Vec<Remark> =
        prosody.stress.iter().filter(worth_saying).map(|found| stress(found, assessment, wording)).collect();
    // A lone word may be said with any tune.
    remarks.extend(prosody.ending.as_ref().filter(|_| words.len() > 1).map(|found| ending(found, wording)));
    if let Some(rate) = &prosody.rate {
        let with_rate = |id: &str, rate: f32| wording.with(id, &[("rate", (rate.round() as u32).into())]);
        let mark = if rate.pace == Pace::Natural { Mark::Correct } else { Mark::Accented };
        remarks.push(remark(Some(mark), with_rate(&format!("pace-{}", name_of(rate.pace)), rate.words_per_minute)));
        if words.len() >= PASSAGE_WORDS {
            remarks.push(remark(None, with_rate("words-correct", rate.words_correct_per_minute)));
        }
    }
    let misplaced = prosody.pauses.iter().filter(|pause| pause.misplaced).take(MOST_PAUSES);
    let before = misplaced.map(|pause| starred(&words[pause.before].text)).reduce(|a, b| wording.two_items(a, b));
    let paused = before.map(|words| wording.with("pause-misplaced", &[("words", words.into())]));
    remarks.extend(paused.map(|text| remark(Some(Mark::Accented), text)));
    remarks
}

fn stress(found: &WordStress, assessment: &Assessment, wording: &Wording) -> Remark {
    let word = &assessment.words[found.word];
    let arguments = [
        ("word", starred(&word.text).into()),
        ("expected", (found.expected + 1).into()),
        ("heard", (found.heard + 1).into()),
    ];
    let vowels =
        found.vowels.iter().enumerate().map(|(n, &vowel)| (word.phones[vowel].ipa.clone(), n == found.expected));
    Remark {
        mark: match found.verdict {
            StressVerdict::Right => Some(Mark::Correct),
            StressVerdict::Wrong => Some(Mark::Substituted),
            StressVerdict::Unsure => None,
        },
        text: wording.with(&format!("stress-{}", name_of(found.verdict)), &arguments),
        syllables: vowels.collect(),
    }
}

/// Tunes vary, so the usual one is only ever suggested.
fn ending(found: &Ending, wording: &Wording) -> Remark {
    let heard = wording.get(&format!("ending-{}", name_of(found.heard)));
    match found.expected {
        Some(usual) if (usual == Tone::Rise) != (found.heard == Tone::Rise) => {
            let usual = wording.get(&format!("ending-wants-{}", name_of(usual)));
            remark(Some(Mark::Accented), wording.two_sentences(heard, usual))
        }
        usual => remark(usual.map(|_| Mark::Correct), heard),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_tune_that_misleads_is_marked() {
        let mark = |expected, heard| ending(&Ending { expected, heard }, &Wording::english()).mark;
        assert_eq!(mark(Some(Tone::Rise), Tone::Level), Some(Mark::Accented));
        assert_eq!(mark(Some(Tone::Fall), Tone::Rise), Some(Mark::Accented));
        assert_eq!(mark(Some(Tone::Fall), Tone::Level), Some(Mark::Correct));
        assert_eq!(mark(None, Tone::Rise), None);
    }
}
