//! `saywell list`.

use std::fs::File;
use std::io::{Read, Write, stdin, stdout};
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use saywell::{Accent, Language, Pack};
use saywell_classroom::list::{self, LARGEST_LIST};
use saywell_coach::{Locale, Message, Wording};

const MESSAGES: &str =
    concat!(include_str!("../../../web/locales/en.ftl"), include_str!("../../../web/locales/teacher/en.ftl"));

/// Prints the items, and on standard error what the page would remark on.
pub fn run(path: &Path) -> Result<()> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    let mut read = |source: &mut dyn Read| source.take(LARGEST_LIST as u64 + 1).read_to_end(&mut bytes);
    if name == "-" { read(&mut stdin()) } else { File::open(path).and_then(|mut file| read(&mut file)) }
        .with_context(|| format!("cannot read {name}"))?;
    let (language, wording) =
        (Language::load(&Pack::english().language())?, Wording::new(Locale::ALL[0], MESSAGES.into()));
    let list =
        list::read_file(&name, &bytes, &language.inventory).map_err(|problem| anyhow!(wording.message(&problem)))?;
    let passed_over = list.passed_over.iter().map(|text| Message::about("list-passed-over", text));
    passed_over.chain(list.remarks).for_each(|remark| eprintln!("saywell: {}", wording.message(&remark)));
    for (number, item) in (1..).zip(list.items) {
        if let Err(problem) = language.prompt(&item.text, None, Accent::Any) {
            eprintln!("saywell: item {number} cannot be practised: {problem}");
        }
        writeln!(stdout(), "{}", format!("{}\t{}", item.text, item.note).trim_end())?;
    }
    Ok(())
}
