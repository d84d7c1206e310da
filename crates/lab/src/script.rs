//! What the model voice has to say.

use std::collections::BTreeSet;
use std::io::Write;

use saywell::{Accent, Language};
use saywell_lessons::Lesson;
use saywell_phonetics::{PromptWord, Sound, Stress};
use serde_json::json;

pub fn print(language: &Language) -> anyhow::Result<()> {
    let course = crate::data::course()?;
    let inventory = &language.inventory;
    let examples = inventory.phones().map(|phone| inventory[phone].example.as_str());
    let name = |sound: Sound| {
        let digit = sound.stress.map_or("", |stress| match stress {
            Stress::Weak => "0",
            Stress::Primary => "1",
            Stress::Secondary => "2",
        });
        format!("{}{digit}", inventory[sound.phone].name)
    };
    let word = |word: &PromptWord| json!({"text": word.text, "written": word.written, "phones": word.forms[0].sounds().map(name).collect::<Vec<_>>()});
    for text in course.lessons.iter().flat_map(Lesson::texts).chain(examples).collect::<BTreeSet<_>>() {
        let words: Vec<_> = language.prompt(text, None, Accent::American)?.words.iter().map(word).collect();
        writeln!(std::io::stdout(), "{}", json!({"text": text, "words": words}))?;
    }
    Ok(())
}
