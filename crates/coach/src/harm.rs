//! Which error to mend first: in the word that scored worst, the one whose repair raises that score most.

use saywell::{Assessment, Engine, Hearing, PhoneResult, Prompt, Strictness, WordResult, WordVerdict};
use saywell_phonetics::{Form, Inventory, Sound, Stress};

/// Seconds of the recording on each side of a word that are judged again with it.
const MARGIN: f32 = 0.2;

/// The places of a word in the assessment, and of a phone in it.
pub(crate) fn worst_error(
    engine: &Engine,
    prompt: &Prompt,
    hearing: &Hearing,
    strictness: Strictness,
    assessment: &Assessment,
) -> Option<(usize, usize)> {
    let wrong = assessment.words.iter().enumerate().filter(|(_, word)| word.verdict == WordVerdict::Mispronounced);
    let (w, word) = wrong.min_by(|a, b| a.1.score.total_cmp(&b.1.score))?;
    let errors = (0..word.phones.len()).filter(|&p| word.phones[p].verdict.is_error());
    // The plainest error comes last, and so wins a tie.
    let plainness = |p: usize| word.phones[p].error_chance * (100.0 - word.phones[p].score);
    let errors = saywell_phonetics::sorted(errors, |&p| plainness(p).into());
    let by_repair =
        (errors.len() > 1).then(|| best_repair(engine, prompt, hearing, strictness, word, &errors)).flatten();
    Some((w, by_repair.or(errors.last().copied())?))
}

/// Scores the word again for each error, as though what was said there had been asked for.
fn best_repair(
    engine: &Engine,
    prompt: &Prompt,
    hearing: &Hearing,
    strictness: Strictness,
    word: &WordResult,
    errors: &[usize],
) -> Option<usize> {
    let hearing = hearing.excerpt(word.start - MARGIN..word.end + MARGIN);
    let mut prompt = Prompt { words: prompt.words[..1].into() };
    let scores = errors.iter().filter_map(|&repaired| {
        let inventory = &engine.language().inventory;
        let sounds = word.phones.iter().enumerate().filter_map(|(p, phone)| sound(phone, p == repaired, inventory));
        let mut sounds: Vec<Sound> = sounds.collect();
        sounds.last_mut()?.ends_word = true;
        prompt.words[0].forms = vec![Form::exact(&sounds)];
        let again = engine.judge(&prompt, &hearing, strictness);
        Some((repaired, again.words.iter().find(|word| word.verdict != WordVerdict::Inserted)?.score.round()))
    });
    scores.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(repaired, _)| repaired)
}

fn sound(result: &PhoneResult, as_heard: bool, inventory: &Inventory) -> Option<Sound> {
    let phone = inventory.find(if as_heard { &result.heard } else { &result.expected }.as_ref()?)?;
    let weak = inventory[phone].weak_ipa.as_ref() == Some(&result.ipa);
    Some(Sound { phone, stress: weak.then_some(Stress::Weak), ends_word: false })
}
