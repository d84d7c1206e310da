//! The scorer's inputs. Training reads these same numbers, so they are computed in one place only.

use std::ops::Range;

use saywell_network::{log_sum_exp, sigmoid};
use saywell_phonetics::{Form, Language, Phone, Prompt, Slot, Stress};
use serde::Serialize;

use crate::decoder::{Account, Passage, Unit, is_silent};
use crate::hearing::{FRAME_SECONDS, Hearing, NOTHING, RATINGS, Symbol, phone, symbol};

/// The lengths of the three kinds of input; a slot's is followed by its phone, one-hot.
pub const UNIT: usize = 3 * GIST + 39 + WORD;
pub const WORD: usize = 9 + 4 * GIST + SENTENCE;
pub const SENTENCE: usize = 14 + RATINGS + GIST;
/// Frames of silence that count as a pause.
const PAUSE: usize = 12;
const LONG_PAUSE: usize = 100;

/// Everything that the scorer sees of one recording.
#[derive(Serialize)]
pub struct Features {
    pub(crate) values: Vec<f32>,
    pub(crate) words: Vec<WordFeatures>,
}

#[derive(Serialize)]
pub struct WordFeatures {
    pub values: Vec<f32>,
    pub units: Vec<UnitFeatures>,
}

#[derive(Serialize)]
pub struct UnitFeatures {
    pub values: Vec<f32>,
    /// Training needs these two to find the label.
    slot: usize,
    accepted: Vec<Symbol>,
    #[serde(skip)]
    pub rivals: Rivals,
}

/// How good speech in a slot fares against errors.
#[derive(Clone, Copy)]
pub struct Rivals {
    /// The likeliest error: a phone or [`NOTHING`].
    pub error: Symbol,
    /// The log-odds of any error.
    pub margin: f32,
}

impl Rivals {
    fn new(unit: &Unit, slot: &Slot) -> Self {
        let side = |accepted: bool| (0..unit.belief.len()).filter(move |&said| slot.accepts(phone(said)) == accepted);
        let total = |accepted: bool| log_sum_exp(side(accepted).map(|said| unit.belief[said]));
        let error = side(false).max_by(|&a, &b| unit.belief[a].total_cmp(&unit.belief[b])).unwrap_or(NOTHING);
        Self { error, margin: total(false) - total(true) }
    }
}

/// Keeps the sign and order of a log-ratio, and tames its size.
fn squash(nats: f32) -> f32 {
    (nats.clamp(-60.0, 60.0) / 3.0).asinh()
}

fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0_u32), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f32
}

fn flag(holds: bool) -> f32 {
    holds.into()
}

fn log_count(count: usize) -> f32 {
    (count as f32).ln_1p()
}

/// For one head: errors of any kind, the likeliest one, and silence, each against good speech.
fn margins(ratios: &[f32], slot: &Slot, error: Symbol) -> [f32; 3] {
    let side = |accepted| {
        (0..ratios.len()).filter(move |&said| slot.accepts(phone(said)) == accepted).map(|said| ratios[said])
    };
    let good = log_sum_exp(side(true));
    [log_sum_exp(side(false)), ratios[error], ratios[NOTHING]].map(|rival| squash(rival - good))
}

/// The few numbers that say most of a slot. Its neighbours, its word and its sentence are given them too.
type Gist = [f32; GIST];
const GIST: usize = 8;

fn gist(unit: &Unit, slot: &Slot, Rivals { error, margin }: Rivals) -> Gist {
    let (&wrong, named) = unit.by_raters.split_last().expect("there are symbols");
    let [by_raters, _, left_out] = margins(named, slot, error);
    let share_wrong = (wrong - log_sum_exp(unit.by_raters.iter().copied())).exp();
    [
        squash(margin),
        sigmoid(margin),
        squash(wrong),
        sigmoid(wrong),
        share_wrong,
        by_raters,
        left_out,
        log_count(unit.frames.len()),
    ]
}

fn mean_gist<'a>(gists: impl Iterator<Item = &'a Gist> + Clone) -> Gist {
    std::array::from_fn(|n| mean(gists.clone().map(|gist| gist[n])))
}

/// A prompt word, as the account has it.
struct Word<'a> {
    form: &'a Form,
    units: &'a [Unit],
    rivals: Vec<Rivals>,
    gists: Vec<Gist>,
    /// Symbols of unprompted speech next to it.
    extra: usize,
}

impl Word<'_> {
    fn slot(&self, unit: &Unit) -> &Slot {
        &self.form.slots[unit.slot]
    }

    fn sounds(&self) -> impl Iterator<Item = (&Unit, f32)> + Clone {
        self.units
            .iter()
            .zip(&self.rivals)
            .filter(|(unit, _)| unit.slot % 2 == 1)
            .map(|(unit, rivals)| (unit, rivals.margin))
    }

    fn sound_gists(&self) -> impl Iterator<Item = &Gist> + Clone {
        self.units.iter().zip(&self.gists).filter(|(unit, _)| unit.slot % 2 == 1).map(|(_, gist)| gist)
    }

    /// The mean, the largest and the least of its sounds' gists.
    fn summary(&self) -> Vec<f32> {
        let extreme = |pick: fn(f32, f32) -> f32| {
            (0..GIST).filter_map(move |n| self.sound_gists().map(|gist| gist[n]).reduce(pick))
        };
        mean_gist(self.sound_gists()).into_iter().chain(extreme(f32::max)).chain(extreme(f32::min)).collect()
    }

    fn frames(&self) -> Range<usize> {
        self.units[0].frames.start..self.units[self.units.len() - 1].frames.end
    }

    fn errors(&self) -> f32 {
        self.rivals.iter().map(|rivals| sigmoid(rivals.margin)).sum()
    }
}

struct Scene<'a> {
    language: &'a Language,
    hearing: &'a Hearing,
    words: Vec<Word<'a>>,
}

impl Scene<'_> {
    fn spoken(&self) -> impl Iterator<Item = &Word<'_>> + Clone {
        self.words.iter().filter(|word| !is_silent(word.units))
    }

    fn rating(&self, column: usize, frames: impl Iterator<Item = usize>) -> f32 {
        mean(frames.map(|frame| self.hearing.ratings[[frame, column]]))
    }

    /// The speaker and the recording, on average.
    fn speaker(&self) -> Vec<f32> {
        let frames = self.spoken().flat_map(Word::sounds).flat_map(|(unit, _)| unit.frames.clone());
        let mut values: Vec<f32> = (0..RATINGS).map(|column| self.rating(column, frames.clone())).collect();
        values.extend([
            log_count(self.words.len().min(10)),
            self.hearing.clearance.min(50.0) / 20.0,
            self.hearing.treble / 20.0,
        ]);
        values.extend(mean_gist(self.spoken().flat_map(Word::sound_gists)));
        values
    }

    fn articulation(&self, phone: Option<Phone>) -> [f32; 5] {
        let inventory = &self.language.inventory;
        phone.map_or([0.0; 5], |phone| {
            let (info, vowel) = (&inventory[phone], flag(inventory.is_vowel(phone)));
            [2.0 * vowel - 1.0, info.place, info.closedness, info.roundedness, flag(inventory.is(phone, "voiced"))]
        })
    }

    /// `shared` holds the features of the word and the sentence.
    fn unit(&self, number: usize, n: usize, shared: &[f32]) -> UnitFeatures {
        let word = &self.words[number];
        let (unit, error) = (&word.units[n], word.rivals[n].error);
        let (slot, inventory) = (word.slot(unit), &self.language.inventory);
        let (expected, heard) = (slot.expected.map(|sound| sound.phone), phone(error));
        let is_sound = |&other: &usize| word.units[other].slot % 2 == 1;
        let (before, after) = ((0..n).rfind(is_sound), (n + 1..word.units.len()).find(is_sound));
        let posterior = |said: Symbol| mean(unit.frames.clone().map(|frame| self.hearing.spans[[frame, said]].exp()));
        let near = unit.frames.start.saturating_sub(1)..self.hearing.ratings.nrows().min(unit.frames.end + 1);

        let mut values = word.gists[n].to_vec();
        values.extend([&unit.by_spikes, &unit.by_spans].into_iter().flat_map(|ratios| margins(ratios, slot, error)));
        values.extend([
            flag(expected.is_none()),
            flag(error == NOTHING),
            flag(unit.said == NOTHING),
            flag(slot.accepts(phone(unit.said))),
            flag(self.language.mistakes.is_typical(expected, heard)),
            expected.zip(heard).map_or(0.0, |(expected, heard)| inventory.distance(expected, heard)),
            flag(slot.expected.is_some_and(|sound| sound.stress == Some(Stress::Weak))),
            flag(number + 1 == self.words.len() && after.is_none()),
            posterior(expected.map_or(NOTHING, symbol)),
            posterior(error),
            self.rating(0, near),
        ]);
        for neighbour in [before, after] {
            values.push(flag(neighbour.is_none()));
            values.extend(neighbour.map_or([0.0; GIST], |other| word.gists[other]));
            values.extend(self.articulation(
                neighbour.and_then(|other| word.slot(&word.units[other]).expected).map(|sound| sound.phone),
            ));
        }
        values.extend([expected, heard].into_iter().flat_map(|phone| self.articulation(phone)));
        values.extend(shared);
        values.extend(inventory.phones().map(|phone| flag(Some(phone) == expected)));
        let accepted = (0..unit.belief.len()).filter(|&said| slot.accepts(phone(said))).collect();
        UnitFeatures { values, slot: unit.slot, accepted, rivals: word.rivals[n] }
    }

    fn word(&self, number: usize, sentence: &[f32]) -> WordFeatures {
        let word = &self.words[number];
        let mut values = vec![
            log_count(word.sounds().count()),
            word.errors().ln_1p(),
            self.rating(0, word.frames()),
            self.rating(1, word.frames()),
            flag(is_silent(word.units)),
            log_count(word.extra.min(8)),
        ];
        // A reader hesitates at a word that they do not know.
        let (before, after) = (number.checked_sub(1).map(|n| &self.words[n]), self.words.get(number + 1));
        let pauses = [
            before.map(|other| word.frames().start - other.frames().end),
            after.map(|other| other.frames().start - word.frames().end),
        ];
        values.extend(pauses.map(|frames| log_count(frames.unwrap_or(0).min(LONG_PAUSE))));
        values.push(log_count(word.frames().len()));
        values.extend(word.summary());
        let beside = before.into_iter().chain(after);
        values.extend(mean_gist(beside.flat_map(Word::sound_gists)));
        values.extend(sentence);
        WordFeatures { units: (0..word.units.len()).map(|n| self.unit(number, n, &values)).collect(), values }
    }

    /// All but the length are rates, so that a paragraph looks like a sentence.
    fn sentence(&self, extra: usize) -> Vec<f32> {
        let spans: Vec<Range<usize>> = self.spoken().map(Word::frames).collect();
        let gaps = spans.windows(2).map(|two| two[1].start - two[0].end);
        let sounds = self.spoken().flat_map(Word::sounds);
        let (count, words) = (sounds.clone().count().max(1) as f32, spans.len().max(1) as f32);
        let length = spans.first().zip(spans.last()).map_or(0, |(first, last)| last.end - first.start);
        let durations = sounds.clone().map(|(unit, _)| log_count(unit.frames.len()));
        let typical = mean(durations.clone());
        let mut values = vec![
            count.min(40.0).ln(),
            spans.len() as f32 / self.words.len() as f32,
            extra as f32 / (extra as f32 + count),
            (self.spoken().map(Word::errors).sum::<f32>() / count).ln_1p(),
            squash(mean(sounds.clone().map(|(_, margin)| margin.max(0.0)))),
            mean(sounds.map(|(_, margin)| flag(margin < -2.0))),
            (length as f32 / count).ln_1p(),
            gaps.clone().filter(|&gap| gap >= PAUSE).count() as f32 / words,
            (gaps.clone().sum::<usize>() as f32 * FRAME_SECONDS / words).ln_1p(),
            (gaps.max().unwrap_or(0) as f32 * FRAME_SECONDS).min(3.0).ln_1p(),
            mean(durations.map(|duration| (duration - typical).abs())),
        ];
        values.extend(self.speaker());
        values
    }
}

impl Features {
    pub(crate) fn new(prompt: &Prompt, account: &Account, hearing: &Hearing, language: &Language) -> Self {
        let extra = |n: usize| match account.get(n) {
            Some(Passage::Extra { symbols }) => symbols.len(),
            _ => 0,
        };
        let words = account.iter().enumerate().filter_map(|(n, passage)| {
            let Passage::Word { word, form, units } = passage else { return None };
            let form = &prompt.words[*word].forms[*form];
            let rivals: Vec<Rivals> = units.iter().map(|unit| Rivals::new(unit, &form.slots[unit.slot])).collect();
            let gists =
                units.iter().zip(&rivals).map(|(unit, &rivals)| gist(unit, &form.slots[unit.slot], rivals)).collect();
            Some(Word { form, units, rivals, gists, extra: extra(n.wrapping_sub(1)) + extra(n + 1) })
        });
        let scene = Scene { language, hearing, words: words.collect() };
        let values = scene.sentence((0..account.len()).map(extra).sum());
        Self { words: (0..scene.words.len()).map(|number| scene.word(number, &values)).collect(), values }
    }
}
