//! The shipped model, on speech in voices that it was not trained on.

use std::sync::LazyLock;

use proptest::prelude::*;
use saywell::{Accent, Assessment, Engine, Notice, Pack, Recording, Source, Status, Strictness, Take, WordVerdict};
use saywell_audio::{RATE, Spectrogram};
use saywell_network::{Encoder, Weights, log_softmax};

const SENTENCE: &str = "The boy likes fresh bread and cheese.";
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");

static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::load(&Pack::english()).unwrap());

fn clip(name: &str) -> Vec<f32> {
    let reader = hound::WavReader::open(format!("{FIXTURES}/{name}.wav")).unwrap();
    reader.into_samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32768.0).collect()
}

fn hiss(seconds: f32, level: f32) -> Vec<f32> {
    let states =
        std::iter::successors(Some(1_u32), |state| Some(state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223)));
    states.map(|state| state as i32 as f32 / i32::MAX as f32 * level).take((seconds * RATE as f32) as usize).collect()
}

fn mel(samples: &[f32]) -> ndarray::Array2<f32> {
    let spectrogram = Spectrogram::of_samples(samples);
    spectrogram.frames(0..spectrogram.len())
}

fn assess_at(text: &str, samples: &[f32], rate: u32) -> Assessment {
    let prompt = ENGINE.language().prompt(text, None, Accent::Any).unwrap();
    ENGINE.assess(&prompt, &Recording::new(&[samples], rate).unwrap(), Strictness::Normal)
}

fn assess(text: &str, name: &str) -> Assessment {
    assess_at(text, &clip(name), RATE)
}

/// Each error as "expected>heard".
fn errors(assessment: &Assessment) -> Vec<String> {
    assert_eq!(assessment.status, Status::Assessed);
    let errors = assessment.words.iter().flat_map(|word| &word.phones).filter(|phone| phone.verdict.is_error());
    errors.map(|phone| [&phone.expected, &phone.heard].map(|name| name.as_deref().unwrap_or("")).join(">")).collect()
}

fn words_with(assessment: &Assessment, verdict: WordVerdict) -> Vec<&str> {
    assessment.words.iter().filter(|word| word.verdict == verdict).map(|word| word.text.as_str()).collect()
}

#[test]
fn features_and_forward_pass_agree_with_pytorch() {
    let bytes = std::fs::read(format!("{FIXTURES}/pytorch.safetensors")).unwrap();
    let pytorch = Weights::read(&bytes).unwrap();
    let encoder = Encoder::load(&Weights::read(Pack::english().0[0]).unwrap()).unwrap();
    for name in ["think", "sentence"] {
        let mel = mel(&clip(name));
        let mel_gap = &mel - &pytorch.matrix(&format!("{name}.mel")).unwrap();
        assert!(mel_gap.iter().all(|gap| gap.abs() < 2e-3));

        // PyTorch keeps its activations as floats, so the two differ by the rounding to 8 bits.
        let (ours, theirs) = (encoder.run(mel.view()), pytorch.matrix(&format!("{name}.logits")).unwrap());
        let mean_gap = (&ours - &theirs).abs().mean().unwrap();
        assert!(mean_gap < 0.05, "{mean_gap}");
        for (mut ours, mut theirs) in ours.rows().into_iter().zip(theirs.rows()).map(|(a, b)| (a.to_vec(), b.to_vec()))
        {
            log_softmax(&mut ours[..40]);
            log_softmax(&mut theirs[..40]);
            let gap = ours.iter().zip(&theirs).take(40).map(|(a, b)| (a.exp() - b.exp()).abs()).fold(0.0, f32::max);
            assert!(gap < 0.2, "{gap}");
        }
    }
}

#[test]
fn the_network_hears_a_sound_alike_wherever_it_stands() {
    let encoder = Encoder::load(&Weights::read(Pack::english().0[0]).unwrap()).unwrap();
    let mel = mel(&clip("sentence").repeat(8));
    // The frames compared straddle the end of the first block, and nothing outside the excerpt reaches them.
    let whole = encoder.run(mel.view());
    let excerpt = encoder.run(mel.slice(ndarray::s![2 * 600..2 * 940, ..]));
    assert_eq!(whole.slice(ndarray::s![700..840, ..]), excerpt.slice(ndarray::s![100..240, ..]));
}

#[test]
fn good_speech_passes() {
    let british = "My father parked the car by the grass.";
    for (text, name) in [
        ("think", "think"),
        ("smile", "smile"),
        (SENTENCE, "sentence"),
        (SENTENCE, "sentence-paused"),
        (british, "british"),
    ] {
        let assessment = assess(text, name);
        assert_eq!(errors(&assessment), [""; 0], "{name}");
        assert!(
            assessment.scores.unwrap().overall > 75.0 && assessment.words.iter().all(|word| word.score > 80.0),
            "{name}"
        );
        assert_eq!(assessment.notices, []);
    }
}

#[test]
fn each_kind_of_error_is_named_and_lowers_the_score() {
    for (text, name, error) in [("think", "sink", "TH>S"), ("smile", "mile", "S>"), ("mile", "smile", ">S")] {
        let assessment = assess(text, name);
        assert_eq!(errors(&assessment), [error]);
        assert!(assessment.words[0].verdict == WordVerdict::Mispronounced && assessment.words[0].score < 70.0);
    }
    assert_eq!(errors(&assess("The boy likes flesh bread and cheese", "sentence")), ["L>R"]);
}

#[test]
fn skipped_repeated_and_extra_words_leave_the_rest_right() {
    let skipped = assess("The boy likes fresh yellow bread and cheese today", "sentence");
    assert_eq!(words_with(&skipped, WordVerdict::Omitted), ["yellow", "today"]);
    assert_eq!(skipped.scores.unwrap().completeness, 77.8);
    let repeated = assess(SENTENCE, "sentence-repeated");
    assert_eq!(words_with(&repeated, WordVerdict::Inserted), ["likes"]);
    let extra = assess("The boy likes bread and cheese", "sentence");
    assert_eq!(words_with(&extra, WordVerdict::Inserted), [""]);
    for assessment in [skipped, repeated, extra] {
        assert_eq!(words_with(&assessment, WordVerdict::Mispronounced), [""; 0]);
    }
}

#[test]
fn what_is_no_attempt_earns_no_score() {
    for (samples, status) in [
        (clip("silence"), Status::NoSpeech),
        (clip("cough"), Status::NoSpeech),
        (hiss(2.0, 0.5), Status::NoSpeech),
        (vec![0.0; 16_000], Status::NoSpeech),
        (Vec::new(), Status::NoSpeech),
        (clip("british"), Status::DifferentText),
        (clip("smile"), Status::DifferentText),
    ] {
        for text in ["think", SENTENCE] {
            let assessment = assess_at(text, &samples, RATE);
            assert_eq!((assessment.status, assessment.scores, assessment.words.len()), (status, None, 0), "{text}");
        }
    }
}

#[test]
fn a_word_cut_out_at_its_times_is_that_word() {
    let samples = clip("sentence");
    for word in assess(SENTENCE, "sentence").words.iter().filter(|word| word.text.len() > 3) {
        let [start, end] = [word.start, word.end].map(|time| (time * RATE as f32) as usize);
        let alone = assess_at(&word.text, &[&hiss(0.3, 3e-4), &samples[start..end], &hiss(0.3, 3e-4)].concat(), RATE);
        assert_eq!((alone.words.len(), errors(&alone).len()), (1, 0), "{}", word.text);
    }
}

#[test]
fn a_sound_has_its_own_times_and_runners_up() {
    let samples = clip("sink");
    let hissed = assess("think", "sink").words[0].phones[0].clone();
    let part = &samples[(hissed.start * RATE as f32) as usize..(hissed.end * RATE as f32) as usize];
    let crossings = part.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count();
    assert!(hissed.end - hissed.start >= 0.05 && crossings > part.len() / 2, "an /s/ is a high hiss");
    assert!(hissed.runners_up.iter().all(|other| other.phone != hissed.heard && other.share < 0.5));
}

#[test]
fn a_long_reading_is_judged_throughout() {
    let samples = [clip("sentence").repeat(7), clip("sentence-repeated"), clip("sentence").repeat(4)].concat();
    let assessment = assess_at(&format!("{SENTENCE} ").repeat(12), &samples, RATE);
    assert_eq!(words_with(&assessment, WordVerdict::Correct).len(), 84);
    assert_eq!(words_with(&assessment, WordVerdict::Inserted), ["likes"]);
}

#[test]
fn a_passage_that_is_broken_off_blames_no_word_beyond_the_break() {
    let text = format!(
        "{SENTENCE} {}",
        "But a lie, lie, by the free friend who brought a chair, breaks like that. ".repeat(3)
    );
    let (samples, whole) = (clip("sentence"), assess(SENTENCE, "sentence"));
    for (n, word) in whole.words.iter().enumerate().skip(2) {
        let length = ((word.start + word.end) / 2.0 * RATE as f32) as usize;
        let broken = assess_at(&text, &[&samples[..length], &hiss(0.3, 3e-4)].concat(), RATE);
        assert!(broken.words[n + 2..].iter().all(|word| word.verdict == WordVerdict::Omitted), "{}", word.text);
    }
}

#[test]
fn unread_words_do_not_pass_however_doubtful_each_sound_is() {
    let mut tuning: serde_json::Value = serde_json::from_str(include_str!("../../../models/en/tuning.json")).unwrap();
    tuning["thresholds"]["deletion"] = 50.into();
    let mut engine = Engine::load(&Pack::english()).unwrap();
    engine.tune(serde_json::from_value(tuning).unwrap());
    let prompt = engine.language().prompt(&format!("{SENTENCE} Go to you."), None, Accent::Any).unwrap();
    let assessment = engine.assess(&prompt, &Recording::new(&[clip("sentence")], RATE).unwrap(), Strictness::Normal);
    assert_eq!(words_with(&assessment, WordVerdict::Omitted), ["Go", "to", "you"]);
}

#[test]
fn errors_elsewhere_raise_the_chance_of_one_but_do_not_condemn_good_sounds() {
    let chance = |assessment: &Assessment| assessment.words[0].phones[0].error_chance;
    let (native, foreign) = (assess(SENTENCE, "sentence"), assess("The toy liked flesh bled and sees", "sentence"));
    assert!(chance(&foreign) > chance(&native));
    assert_eq!(words_with(&foreign, WordVerdict::Correct), ["The", "and"]);
}

#[test]
fn a_guessed_word_is_marked_so() {
    assert_eq!(assess("thingk", "think").words[0].source, Some(Source::Guessed));
}

#[test]
fn a_poor_recording_is_blamed_and_not_the_speaker() {
    let smoothed: Vec<f32> = clip("sink").chunks_exact(2).map(|pair| pair[0] + pair[1]).collect();
    let narrow = assess_at("sink", &smoothed, 8000);
    assert_eq!((errors(&narrow).len(), &narrow.notices[..]), (0, &[Notice::Narrowband][..]));

    let end = assess(SENTENCE, "sentence").words[6].phones[1].end - 0.04;
    let cut = assess_at(SENTENCE, &clip("sentence")[..(end * RATE as f32) as usize], RATE);
    assert_eq!((errors(&cut).len(), &cut.notices[..]), (0, &[Notice::CutOff][..]));

    let overloaded: Vec<f32> = clip("sentence").iter().map(|sample| sample.clamp(-0.1, 0.1)).collect();
    let clipped = assess_at(SENTENCE, &overloaded, RATE);
    assert_eq!((errors(&clipped).len(), &clipped.notices[..]), (0, &[Notice::Clipped][..]));
}

#[test]
fn half_a_word_is_not_blamed_and_earns_no_full_score() {
    let middle = assess("smile", "smile").words[0].phones[2].end - 0.1;
    let half = &clip("smile")[..(middle * RATE as f32) as usize];
    for padding in [0, 8000] {
        let cut = assess_at("smiles", &[half, &vec![0.0; padding]].concat(), RATE);
        assert_eq!((errors(&cut).len(), &cut.notices[..]), (0, &[Notice::CutOff][..]));
        assert!(cut.words[0].phones[4].inaudible && cut.words[0].score < 85.0 && cut.scores.unwrap().overall < 85.0);
    }
}

#[test]
fn digital_silence_moves_the_times_and_nothing_else() {
    let plain = assess("think", "sink");
    let padded = assess_at("think", &[vec![0.0; 32_000], clip("sink"), vec![0.0; 777]].concat(), RATE);
    assert_eq!(errors(&padded), errors(&plain));
    for (padded, plain) in padded.words[0].phones.iter().zip(&plain.words[0].phones) {
        assert!((padded.start - plain.start - 2.0).abs() < 0.011 && (padded.score - plain.score).abs() < 2.0);
    }
}

fn take(text: &str) -> Take {
    Take::new(&ENGINE, ENGINE.language().prompt(text, None, Accent::Any).unwrap(), Strictness::Normal, RATE).unwrap()
}

/// Plays a clip into a take, followed by a quiet room. Gives the seconds after the clip's end, and the result, which
/// must be that of a file of the same samples.
fn live(text: &str, samples: &[f32], noise: f32) -> (f32, Assessment) {
    let (mut take, mut stream) = (take(text), hiss(samples.len() as f32 / RATE as f32 + 30.0, noise));
    stream.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
    let pushed = 640 * (1 + stream.chunks(640).position(|chunk| take.push(&ENGINE, chunk).unwrap()).unwrap());
    let draft = take.finish(&ENGINE).unwrap();
    assert_eq!(draft.assessment, assess_at(text, &stream[..draft.length], RATE));
    ((pushed as f32 - samples.len() as f32) / RATE as f32, draft.assessment.clone())
}

#[test]
fn a_passage_is_followed_word_by_word_and_judged_before_its_take_ends() {
    let (text, sentence) = (format!("{SENTENCE} ").repeat(6), clip("sentence"));
    let louder = |gain: f32| sentence.iter().map(move |sample| sample * gain);
    let voice = [0.1, 0.12, 0.1, 0.1, 0.2, 0.1].into_iter().flat_map(louder).chain([0.0; 32_000]);
    let stream: Vec<f32> = voice.zip(hiss(30.0, 1e-4)).map(|(voice, room)| voice + room).collect();
    let (mut take, mut lit) = (take(&text), Vec::new());
    for chunk in stream.chunks(320) {
        if take.push(&ENGINE, chunk).unwrap() {
            break;
        }
        lit.push(take.words_read());
    }
    let draft = take.finish(&ENGINE).unwrap();
    assert!(draft.length + RATE as usize / 4 < 320 * lit.len() && 320 * lit.len() < stream.len() - RATE as usize);
    assert_eq!(draft.assessment, assess_at(&text, &stream[..draft.length], RATE));
    for (n, word) in draft.assessment.words.iter().enumerate() {
        let lit_at = lit.iter().position(|&count| count > n).unwrap() as f32 / 50.0;
        assert!((word.start..word.end + 0.45).contains(&lit_at), "{n}: {lit_at}");
    }
}

#[test]
fn a_take_that_is_stopped_anywhere_lacks_nothing_that_was_said() {
    let samples = clip("sentence-paused");
    for length in (0..samples.len()).step_by(9001) {
        let mut take = take(SENTENCE);
        assert!(!take.push(&ENGINE, &samples[..length]).unwrap());
        let draft = take.finish(&ENGINE).unwrap();
        assert_eq!(draft.assessment, assess_at(SENTENCE, &samples[..draft.length], RATE));
        assert!(samples[draft.length..length].iter().filter(|sample| sample.abs() > 0.02).count() < 320, "{length}");
    }
}

#[test]
fn a_take_ends_soon_after_the_last_word_but_not_at_a_pause() {
    for (text, name, noise) in
        [("think", "think", 3e-4), (SENTENCE, "sentence-paused", 3e-4), (SENTENCE, "sentence-paused", 0.01)]
    {
        let (late, assessment) = live(text, &clip(name), noise);
        assert!((-0.3..0.8).contains(&late), "{name}: {late}");
        assert_eq!(errors(&assessment).len(), 0);
    }
}

#[test]
fn a_take_outlasts_a_cough_and_gives_up_on_silence() {
    let (_, after_cough) = live("think", &[clip("cough"), hiss(2.0, 3e-4), clip("think")].concat(), 3e-4);
    assert_eq!(words_with(&after_cough, WordVerdict::Correct), ["think"]);
    let (waited, silent) = live("think", &[], 3e-4);
    assert!((10.0..11.1).contains(&waited) && silent.status == Status::NoSpeech);
    let (waited, unfinished) = live(&format!("{SENTENCE} Nobody knows why."), &clip("sentence"), 3e-4);
    assert!((4.0..6.0).contains(&waited));
    assert_eq!(words_with(&unfinished, WordVerdict::Omitted), ["Nobody", "knows", "why"]);
}

#[test]
fn a_damaged_pack_is_refused() {
    for n in [0, 1, 2, 4, 5, 7, 8] {
        let mut pack = Pack::english();
        pack.0[n] = &pack.0[n][..pack.0[n].len() / 20];
        assert!(Engine::load(&pack).is_err(), "{}", Pack::FILES[n]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_piece_of_speech_against_any_text_gives_a_well_formed_result(
        words in prop::collection::vec(prop::sample::select(&["the", "boy", "likes", "fresh", "bread", "a", "1984"]), 1..6),
        start in 0..30_000_usize,
        length in 0..24_000_usize,
    ) {
        let assessment = assess_at(&words.join(" "), &clip("sentence")[start..start + length], RATE);
        let own: Vec<_> = assessment.words.iter().filter(|word| word.verdict != WordVerdict::Inserted).map(|word| &word.text).collect();
        prop_assert!(assessment.status != Status::Assessed || own == words);
        let mut now = 0.0;
        for phone in assessment.words.iter().flat_map(|word| &word.phones) {
            prop_assert!(now <= phone.start && phone.start <= phone.end && phone.end <= length as f32 / RATE as f32);
            prop_assert!((0.0..=100.0).contains(&phone.score) && (0.0..=1.0).contains(&phone.error_chance));
            now = phone.end;
        }
    }
}
