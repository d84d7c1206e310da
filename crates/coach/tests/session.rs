//! The worker's side of the page, with the real model.

use saywell::{Accent, Engine, Pack, Recording, Strictness};
use saywell_coach::{Exercise, Feedback, Judged, Reply, Request, Session};
use saywell_prosody::Norms;

fn session() -> Session {
    let mut session = Session::new(Engine::load(&Pack::english()).unwrap(), Norms::english());
    session.answer(Request::Vocabulary(include_str!("../../../web/lessons/frequent-words.txt").into()), &[]);
    session
}

/// The reply goes through JSON, as it does on its way to the page.
fn judge(session: &mut Session, text: &str, file: &str) -> Judged {
    let mut file = hound::WavReader::open(format!("../../tests/fixtures/{file}")).unwrap();
    let samples: Vec<f32> = file.samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32768.0).collect();
    let exercise = Exercise { text: text.into(), ..Exercise::default() };
    let reply = session.answer(Request::Assess { attempt: 1, exercise, rate: file.spec().sample_rate }, &samples);
    match serde_json::from_str(&serde_json::to_string(&reply).unwrap()).unwrap() {
        Reply::Done { outcome: Ok(judged), .. } => *judged,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_listener_is_said_to_have_understood_the_word_that_was_really_said() {
    let mut session = session();
    for (text, file, understood) in [
        ("think", "sink.wav", Some("sink")),
        ("smile", "mile.wav", Some("mile")),
        ("mile", "smile.wav", Some("smile")),
        ("think", "think.wav", None),
    ] {
        let judged = judge(&mut session, text, file);
        assert_eq!(judged.understood, [understood.map(String::from)], "{text}");
        assert_eq!(judged.worst, understood.map(|_| (0, 0)), "{text}");
    }
}

#[test]
fn of_two_errors_in_a_word_the_grosser_comes_first_wherever_it_stands() {
    let mut session = session();
    // "Fresh" was said: /tʃ/ and /p/ are near misses, and /m/ is far from either end of it.
    let cases = [("/M R EH1 CH/", 0), ("/P R EH1 M/", 3)].map(|(asked, grosser)| {
        let judged = judge(&mut session, &format!("The boy likes fresh {asked} bread and cheese."), "sentence.wav");
        assert_eq!(judged.worst, Some((3, grosser)), "{asked}");
        judged.assessment.words[3].phones.iter().filter(|phone| phone.verdict.is_error()).count()
    });
    assert!(cases.contains(&2), "there was no choice to make");
}

#[test]
fn half_a_word_is_not_praised() {
    let engine = Engine::load(&Pack::english()).unwrap();
    let file = hound::WavReader::open("../../tests/fixtures/smile.wav").unwrap();
    let half: Vec<f32> = file.into_samples::<i16>().take(11_500).map(|sample| sample.unwrap().into()).collect();
    let prompt = engine.language().prompt("smile", None, Accent::Any).unwrap();
    let assessment = engine.assess(&prompt, &Recording::new(&[half], 16_000).unwrap(), Strictness::Normal);
    let feedback = Feedback::new(&assessment, &engine.language().inventory);
    assert_eq!((feedback.headline.as_str(), feedback.flawless), ("Please say it once more", false));
}
