//! What a listener would have understood: the common word that is nearest to what was said.

use saywell::{Language, PhoneResult, PhoneVerdict, WordResult};
use saywell_phonetics::{Inventory, Phone};

/// An expected phone and what a learner often says for it. Either may be no sound.
pub type Habit = (Option<String>, Option<String>);

// What it costs to hear something other than the engine did.
/// For a runner-up: this, and this again for each nat by which it was unlikely.
const RUNNER_UP: f32 = 0.2;
/// For one of the learner's habits, in a sound that was not clear.
const HABIT: f32 = 0.3;
/// For any other phone, besides its distance.
const OTHER: f32 = 0.5;
const MISSING: f32 = 1.2;
/// A word is suggested only if it costs no more than this for each of its sounds.
const NEAR: f32 = 0.15;
/// For each nat of a word's rank: a listener thinks of common words first.
const RARITY: f32 = 0.04;

/// The words that may be suggested, commonest first, with their pronunciations.
#[derive(Default)]
pub struct Vocabulary(Vec<(String, Vec<Phone>)>);

/// The cost of hearing each phone, and last of hearing nothing, in one place of a word.
struct Place(Vec<f32>);

fn pronunciations(word: &str, language: &Language) -> impl Iterator<Item = Vec<Phone>> + use<> {
    language.listed(word).into_iter().map(|sounds| sounds.iter().map(|sound| sound.phone).collect())
}

impl Vocabulary {
    /// Reads one word a line. Nothing outside the list is ever suggested, so it must hold no offensive word.
    pub fn new(list: &str, language: &Language) -> Self {
        let forms = |word: &str| {
            let word = word.to_owned();
            pronunciations(&word, language).map(move |phones| (word.clone(), phones))
        };
        Self(list.lines().flat_map(forms).collect())
    }

    /// Nothing if no word is near, or if the intended one is as near as any.
    pub fn understand(&self, word: &WordResult, habits: &[Habit], language: &Language) -> Option<String> {
        let inventory = &language.inventory;
        let places: Vec<Place> = word.phones.iter().map(|phone| Place::new(phone, habits, inventory)).collect();
        let expected = word.phones.iter().filter_map(|phone| inventory.find(phone.expected.as_ref()?)).collect();
        let intended = pronunciations(&word.text.to_lowercase(), language).chain([expected]);
        let as_intended = intended.map(|phones| cost(&places, &phones)).fold(f32::MAX, f32::min);
        // No word costs less than its phones do, each in its cheapest place. That rules out nearly all at once.
        let cheapest = |phone: usize| places.iter().map(|place| place.0[phone]).fold(MISSING, f32::min);
        let cheapest: Vec<f32> = (0..inventory.phones().len()).map(cheapest).collect();
        let near = self.0.iter().enumerate().filter(|(_, (_, phones))| {
            let least = || phones.iter().map(|phone| cheapest[usize::from(phone.0)]).sum::<f32>();
            phones.len().abs_diff(places.len()) <= 2 && least() <= NEAR * phones.len() as f32
        });
        let ranked = near.filter_map(|(rank, (text, phones))| {
            let cost = cost(&places, phones);
            (cost <= NEAR * phones.len() as f32 && cost < as_intended)
                .then(|| (cost + RARITY * (rank as f32 + 10.0).ln(), text))
        });
        ranked.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, text)| text.clone())
    }
}

impl Place {
    fn new(result: &PhoneResult, habits: &[Habit], inventory: &Inventory) -> Self {
        let find = |name: &Option<String>| inventory.find(name.as_ref()?);
        let heard = find(&result.heard);
        let unlike = |phone| heard.map_or(MISSING, |heard| OTHER + inventory.distance(heard, phone));
        let mut costs: Vec<f32> = inventory.phones().map(unlike).chain([MISSING]).collect();
        let rivals = result.runners_up.iter().map(|rival| (&rival.phone, RUNNER_UP * (1.0 - rival.share.ln())));
        let habitual =
            habits.iter().filter(|habit| result.verdict != PhoneVerdict::Correct && habit.0 == result.expected);
        for (name, cost) in rivals.chain(habitual.map(|habit| (&habit.1, HABIT))).chain([(&result.heard, 0.0)]) {
            let slot = &mut costs[find(name).map_or(inventory.phones().len(), |phone| phone.0.into())];
            *slot = slot.min(cost);
        }
        Self(costs)
    }
}

/// The cheapest way to hear these phones in these places: an edit distance.
fn cost(places: &[Place], phones: &[Phone]) -> f32 {
    let mut row: Vec<f32> = (0..=phones.len()).map(|count| count as f32 * MISSING).collect();
    for Place(costs) in places {
        let (nothing, mut diagonal) = (costs[costs.len() - 1], row[0]);
        row[0] += nothing;
        for (n, phone) in phones.iter().enumerate() {
            let best = (diagonal + costs[usize::from(phone.0)]).min(row[n + 1] + nothing).min(row[n] + MISSING);
            diagonal = std::mem::replace(&mut row[n + 1], best);
        }
    }
    row[phones.len()]
}

#[cfg(test)]
mod tests {
    use saywell::{Engine, Pack};

    use super::*;
    use crate::testing::word_said;

    #[test]
    fn the_nearest_common_word_is_named_and_never_an_offensive_one() {
        let engine = Engine::load(&Pack::english()).unwrap();
        let vocabulary = Vocabulary::new(include_str!("../../../web/lessons/frequent-words.txt"), engine.language());
        let understand = |text, sounds, habits: &[Habit]| {
            vocabulary.understand(&word_said(text, sounds), habits, engine.language()).unwrap_or_default()
        };
        assert_eq!(understand("think", "TH>S IH NG K", &[]), "sink");
        assert_eq!(understand("smile", "S> M AY L", &[]), "mile");
        assert_eq!(understand("sport", ">AH S P AO R T", &[]), "");
        assert_eq!(understand("light", "L>R AY T", &[]), "right", "the commonest of its homophones");
        assert_eq!(understand("vegetable", "V>B EH JH T AH B AH L", &[]), "");
        assert_eq!(understand("sheet", "SH IY>IH T", &[]), "");
        assert_eq!(understand("beach", "B IY>IH CH", &[]), "");

        let habit = (Some("V".into()), Some("W".into()));
        assert_eq!(understand("vine", "V>ZH AY N", &[]), "");
        assert_eq!(understand("vine", "V>ZH AY N", &[habit]), "wine");
    }
}
