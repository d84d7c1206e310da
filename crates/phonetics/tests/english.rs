//! The English pack reads text as people do.

use std::sync::LazyLock;

use proptest::prelude::*;
use saywell_phonetics::{Accent, Form, Language, LanguageFiles, Prompt, Source, Stress, TextError};

macro_rules! pack {
    ($name:literal) => {
        include_bytes!(concat!("../../../models/en/", $name))
    };
}

fn files() -> LanguageFiles<'static> {
    LanguageFiles {
        phones: pack!("phones.toml"),
        lexicon: pack!("lexicon.txt"),
        accents: pack!("accents.toml"),
        mistakes: pack!("mistakes.toml"),
        text: pack!("text.toml"),
        spelling: pack!("spelling.safetensors"),
    }
}

static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::load(&files()).unwrap());

fn prompt(text: &str) -> Result<Prompt, TextError> {
    ENGLISH.prompt(text, None, Accent::Any)
}

fn names(form: &Form) -> String {
    form.sounds().map(|sound| ENGLISH.inventory[sound.phone].name.as_str()).collect::<Vec<_>>().join(" ")
}

/// The usual form of each word.
fn usual(text: &str) -> String {
    prompt(text).unwrap().words.iter().map(|word| names(&word.forms[0])).collect::<Vec<_>>().join(" ")
}

/// Whether these phones are an accepted way to say the text.
fn accepts(text: &str, said: &str, accent: Accent) -> bool {
    let said: Vec<_> = said.split(' ').map(|name| ENGLISH.inventory.find(name).unwrap()).collect();
    let mut reached = vec![0];
    for word in ENGLISH.prompt(text, None, accent).unwrap().words {
        let through = |form: &Form| {
            form.slots.iter().fold(reached.clone(), |reached: Vec<usize>, slot| {
                let filled = reached.iter().filter(|&&n| said.get(n).is_some_and(|&phone| slot.accepts(Some(phone))));
                let mut next: Vec<_> =
                    filled.map(|n| n + 1).chain(reached.iter().copied().filter(|_| slot.accepts(None))).collect();
                next.sort();
                next.dedup();
                next
            })
        };
        reached = word.forms.iter().flat_map(through).collect();
    }
    reached.contains(&said.len())
}

#[test]
fn written_forms_are_usually_read_as_these_words() {
    for (written, spoken) in [
        ("THINK!", "think"),
        ("“Don’t,” she said—twice…", "don't she said twice"),
        ("Hello,world", "hello world"),
        ("café naïve ﬁne cafe\u{301}", "cafe naive fine cafe"),
        ("sun-dried and/or", "sun dried and or"),
        ("yes / no / maybe", "yes no maybe"),
        ("42 0 007", "forty two zero zero zero seven"),
        ("1,250,000", "one million two hundred fifty thousand"),
        ("3.14 -5 .5", "three point one four minus five zero point five"),
        ("1st 22nd 103RD", "first twenty second one hundred third"),
        ("1984 1905 2007 2024", "nineteen eighty four nineteen oh five two thousand seven twenty twenty four"),
        ("the 1990s", "the nineteen nineties"),
        ("7:05 12:00 9:30pm", "seven oh five twelve o'clock nine thirty p. m."),
        ("at 8 AM", "at eight a.m."),
        ("$1 $3.50 £0.01 20€", "one dollar three dollars and fifty cents one penny twenty euros"),
        ("$5 million", "five million dollars"),
        ("50% 1 km 2km 1½", "fifty percent one kilometer two kilometers one and a half"),
        ("May 5, 4 July", "may fifth the fourth of july"),
        ("Mr. Dr. Mrs. St. vs. etc.", "mister doctor mrs saint versus etc"),
        ("No. 7 R&D", "number seven r and d"),
        ("pages 10-12, 5-year-old", "pages ten to twelve five year old"),
        ("the US, a PDF", "the u.s. a p d f"),
        ("realise, analyse", "realize analyze"),
        ("think 🙂", "think"),
    ] {
        assert_eq!(usual(written), usual(spoken), "{written}");
    }
}

#[test]
fn other_readings_are_accepted_too() {
    for (written, spoken) in [
        ("105", "a hundred and five"),
        ("1984", "one thousand nine hundred eighty four"),
        ("Dr.", "drive"),
        ("3:30", "half past three"),
        ("$3.50", "three fifty"),
        ("e.g.", "for example"),
    ] {
        assert!(accepts(written, &usual(spoken), Accent::Any), "{written}");
    }
}

#[test]
fn every_dictionary_form_is_kept_with_its_stress() {
    let forms = prompt("record").unwrap().words.remove(0).forms;
    let stresses: Vec<Vec<Stress>> =
        forms.iter().map(|form| form.sounds().filter_map(|sound| sound.stress).collect()).collect();
    assert!(
        stresses.contains(&vec![Stress::Primary, Stress::Weak])
            && stresses.contains(&vec![Stress::Weak, Stress::Primary])
    );
}

#[test]
fn a_word_keeps_its_spelling_and_its_punctuation_apart() {
    let words = prompt("“Café,” - he said").unwrap().words;
    assert_eq!((&*words[0].text, &*words[0].written, words.len()), ("Café", "“Café,” -", 3));
}

#[test]
fn an_unknown_word_is_guessed_and_says_so() {
    let words = prompt("blick glorpish keyboard's").unwrap().words;
    assert_eq!((names(&words[1].forms[0]).as_str(), words[1].source), ("G L AO R P IH SH", Source::Guessed));
    assert_eq!((names(&words[2].forms[0]).as_str(), words[2].source), ("K IY B AO R D Z", Source::Dictionary));
}

#[test]
fn most_held_out_words_are_guessed_exactly() {
    let lines = str::from_utf8(pack!("lexicon.txt")).unwrap().lines().map(|line| line.split_once('\t').unwrap());
    let held_out = lines.filter(|(word, _)| crc32fast::hash(word.as_bytes()).is_multiple_of(20));
    let held_out: Vec<_> =
        held_out.filter(|(word, _)| word.bytes().all(|letter| letter.is_ascii_lowercase())).collect();
    let right = held_out.iter().filter(|(word, forms)| {
        let guess = names(&Form::exact(&ENGLISH.guess(word)[0]));
        forms.split('\t').any(|form| form.replace(char::is_numeric, "") == guess)
    });
    let share = right.count() as f32 / held_out.len() as f32;
    println!("{:.1}% of {} held-out words", 100.0 * share, held_out.len());
    assert!(share >= 0.65);
}

#[test]
fn a_pronunciation_can_be_given_by_hand() {
    for (text, wanted) in [
        ("read /rɛd/", "R EH D"),
        ("read /R IY1 D/.", "R IY D"),
        ("read /r iy d/", "R IY D"),
        ("tomato /təˈmɑː.təʊ/ soup", "T AH M AA T OW S UW P"),
        ("church /t͡ʃɜːrtʃ/", "CH ER CH"),
        ("北京 /beɪˈdʒɪŋ/", "B EY JH IH NG"),
    ] {
        assert_eq!(usual(text), wanted);
    }
    let given = ENGLISH.prompt("the - cat", Some(&["DH IY0".into(), "kæt".into()]), Accent::British).unwrap();
    assert_eq!(given.words.iter().flat_map(|word| &word.forms).map(names).collect::<Vec<_>>(), ["DH IY", "K AE T"]);
}

#[test]
fn unusable_text_is_refused_by_cause() {
    let unknown =
        |symbol: &str, whole: &str| TextError::UnknownSound { symbol: symbol.into(), pronunciation: whole.into() };
    assert_eq!(prompt("say привет").unwrap_err(), TextError::Script("привет".into()));
    assert_eq!(prompt("你好").unwrap_err(), TextError::Script("你好".into()));
    assert_eq!(prompt(" ?! 🙂").unwrap_err(), TextError::Empty);
    assert_eq!(prompt(&"a ".repeat(2501)).unwrap_err(), TextError::TooLong);
    assert_eq!(prompt(&"a".repeat(61)).unwrap_err(), TextError::WordTooLong("a".repeat(20)));
    assert_eq!(prompt("loch /lɒx/").unwrap_err(), unknown("x", "lɒx"));
    assert_eq!(prompt("cat /K AX T/").unwrap_err(), unknown("AX", "K AX T"));
    assert_eq!(prompt("/kæt/").unwrap_err(), TextError::PronunciationAlone("kæt".into()));
    let too_few = ENGLISH.prompt("the cat", Some(&["DH AH".into()]), Accent::Any);
    assert_eq!(too_few.unwrap_err(), TextError::PronunciationCount { words: 2, pronunciations: 1 });
}

#[test]
fn other_dictionaries_r_after_a_schwa_passes_in_both_accents() {
    for (text, ways) in [
        ("water /ˈwɔːtər/", ["W AO T ER", "W AO T AH"]),
        ("water /ˈwɔːtə(r)/", ["W AA D ER", "W AO T AH"]),
        ("near /nɪər/", ["N IH R", "N IH AH"]),
        ("hour /ˈaʊər/", ["AW ER", "AW R"]),
    ] {
        ways.iter().for_each(|said| assert!(accepts(text, said, Accent::Any), "{text} as {said}"));
    }
    assert!(!accepts("around /əˈraʊnd/", "AH AW N D", Accent::Any));
}

#[test]
fn each_standard_accent_passes_unless_the_other_is_chosen() {
    let american = [("water", "W AA D ER"), ("car", "K AA R"), ("bath", "B AE TH")];
    let british =
        [("water", "W AO T AH"), ("car", "K AA"), ("bath", "B AA TH"), ("near", "N IH AH"), ("tune", "T Y UW N")];
    for (cases, own, other) in
        [(&american[..], Accent::American, Accent::British), (&british[..], Accent::British, Accent::American)]
    {
        for (text, said) in cases {
            assert!(
                accepts(text, said, Accent::Any) && accepts(text, said, own) && !accepts(text, said, other),
                "{said}"
            );
        }
    }
}

#[test]
fn connected_speech_passes_and_mistakes_do_not() {
    for (text, said) in [
        ("last night", "L AE S N AY T"),
        ("did you", "D IH JH UW"),
        ("big girl", "B IH G ER L"),
        ("ask him", "AE S K IH M"),
    ] {
        assert!(accepts(text, said, Accent::Any), "{said}");
    }
    for (text, said) in
        [("best", "B EH S"), ("think", "S IH NG K"), ("ship", "SH IY P"), ("hat", "AE T"), ("red", "EH D")]
    {
        assert!(!accepts(text, said, Accent::Any), "{said}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_text_gives_words_with_sounds_or_a_reason(
        text in prop_oneof![".{0,12}", "[a-cA-C0-9$£%.,:/'’é½ #&-]{0,24}", "[$#-]?[0-9,]{1,30}(th|s|km|\\.[0-9]{1,9})?"],
        accent in prop::sample::select(&[Accent::Any, Accent::American, Accent::British]),
    ) {
        match ENGLISH.prompt(&text, None, accent) {
            Ok(prompt) => for word in prompt.words {
                prop_assert!(!word.forms.is_empty() && word.forms.iter().all(|form| form.sounds().last().is_some_and(|sound| sound.ends_word)));
            },
            Err(error) => prop_assert!(error != TextError::Empty || !text.contains(|c: char| c.is_ascii_alphanumeric())),
        }
    }
}

#[test]
fn a_lexicon_without_the_names_of_letters_still_reads_initials() {
    let language = Language::load(&LanguageFiles { lexicon: b"a\tAH0\n", ..files() }).unwrap();
    assert_eq!(language.prompt("XKCD zorb", None, Accent::Any).unwrap().words.len(), 2);
}
