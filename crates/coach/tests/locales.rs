//! Every translation says all that the source language does, with the same arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::Entry;
use saywell::Inventory;
use saywell_coach::{Locale, Wording};

/// The messages of both pages.
fn source(locale: Locale) -> String {
    let read = |folder| std::fs::read_to_string(format!("../../web/{folder}/{}.ftl", locale.tag)).unwrap();
    read("locales") + &read("locales/teacher")
}

/// Each message's arguments, apart from those that only choose a plural form.
fn messages(locale: Locale) -> BTreeMap<String, BTreeSet<String>> {
    let resource = fluent_syntax::parser::parse(source(locale)).unwrap();
    let messages = resource.body.into_iter().filter_map(|entry| {
        let Entry::Message(message) = entry else { return None };
        let id = message.id.name.clone();
        let written =
            fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource { body: vec![Entry::Message(message)] });
        let arguments = written.split("{ $").skip(1).filter_map(|rest| Some(rest.split_once(" }")?.0.to_owned()));
        Some((id, arguments.filter(|name| !name.contains("->")).collect()))
    });
    messages.collect()
}

#[test]
fn each_translation_is_whole_and_says_that_a_model_made_it() {
    let inventory = Inventory::parse(include_str!("../../../models/en/phones.toml")).unwrap();
    let mut wanted = messages(Locale::ALL[0]);
    wanted.extend(inventory.phones().map(|phone| (format!("tip-{}", inventory[phone].name), BTreeSet::new())));
    for locale in Locale::ALL.into_iter().skip(1) {
        let found = messages(locale);
        let differing: Vec<_> =
            wanted.keys().chain(found.keys()).filter(|id| wanted.get(*id) != found.get(*id)).collect();
        assert!(differing.is_empty(), "{}: {differing:?}", locale.tag);
        assert!(source(locale).lines().next().unwrap().contains("Model-translated"));
    }
}

fn code_under(folder: &Path) -> String {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| if path.is_dir() { code_under(&path) } else { std::fs::read_to_string(path).unwrap() }).collect()
}

#[test]
fn every_message_that_the_page_names_exists() {
    let code = ["app", "page", "teacher"].map(|name| code_under(&Path::new("..").join(name).join("src"))).concat();
    let known = messages(Locale::ALL[0]);
    let calls = code.split("t!(\"").zip(code.split("t!(\"").skip(1));
    let named = calls
        .filter(|(before, _)| !before.ends_with(char::is_alphabetic))
        .filter_map(|(_, rest)| rest.split('"').next());
    let (found, missing): (Vec<&str>, Vec<&str>) = named.partition(|id| known.contains_key(*id));
    assert!(found.len() > 50 && missing.is_empty(), "{missing:?}");
}

#[test]
fn arabic_counts_in_its_own_plural_forms_and_isolates_symbols() {
    let arabic = Locale::choose(["fr".into(), "ar-EG".into()]);
    let wording = Wording::new(arabic, source(arabic));
    assert!(wording.with("headline-sounds", &[("count", 2.into())]).starts_with("صوتان"));
    assert!(wording.with("practise-sound", &[("sound", "/θ/".into())]).ends_with("\u{2068}/θ/\u{2069}"));
}
