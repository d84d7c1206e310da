//! The class as a CSV file, and its faults in a few signs.

use saywell_coach::{Sounds, Wording};

use crate::class::{Class, Column, Row, Weakness};
use crate::submission::{Fault, Slip};

fn ipa<'a>(phone: &'a str, sounds: &'a Sounds) -> &'a str {
    sounds.get(phone).map_or("?", |sound| &sound.ipa)
}

impl Slip {
    /// As `θ→s`, `−t` or `+ə`, or in a word or two.
    pub fn brief(&self, sounds: &Sounds, wording: &Wording) -> String {
        match self {
            Self::Sound(Some(expected), Some(heard)) => format!("{}→{}", ipa(expected, sounds), ipa(heard, sounds)),
            Self::Sound(Some(expected), None) => format!("−{}", ipa(expected, sounds)),
            Self::Sound(None, heard) => format!("+{}", ipa(heard.as_deref().unwrap_or_default(), sounds)),
            Self::Omitted => wording.get("slip-omitted"),
            Self::Stress => wording.get("slip-stress"),
        }
    }
}

impl Column {
    /// A fault with its word, as `think: θ→s`.
    pub fn told(&self, fault: &Fault, sounds: &Sounds, wording: &Wording) -> String {
        format!("{}: {}", self.word(fault), fault.slip.brief(sounds, wording))
    }
}

impl Weakness {
    /// As `/θ/ 3/4`, or `+/ə/ ×2` for an added sound.
    pub fn brief(&self, sounds: &Sounds) -> String {
        match self.chances {
            Some(chances) => format!("/{}/ {}/{chances}", ipa(&self.phone, sounds), self.times),
            None => format!("+/{}/ ×{}", ipa(&self.phone, sounds), self.times),
        }
    }
}

/// Text that a spreadsheet would take for a formula, a number or a date gets an apostrophe before it.
fn as_text(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let is_risky = text.trim_start().starts_with(|c: char| "=+-@＝＋－＠".contains(c) || c.is_ascii_digit());
    if is_risky { format!("'{text}") } else { text }
}

impl Class {
    /// A row for each learner. The byte-order mark makes Excel read it as UTF-8. Excel expects semicolons where
    /// numbers have a decimal comma. `time` words a time in seconds since 1970.
    pub fn csv(&self, separator: u8, sounds: &Sounds, wording: &Wording, time: &dyn Fn(u32) -> String) -> Vec<u8> {
        let number = |value: Option<u8>| value.map(|value| value.to_string()).unwrap_or_default();
        let heading = |name: &str| wording.get(&format!("column-{name}"));
        let items = self.columns.iter().map(|column| as_text(&column.text));
        let headings = ["name", "done", "mean", "weak"].map(heading).into_iter().chain(items);
        let headings: Vec<String> = headings.chain(["faults", "tries", "time"].map(heading)).collect();
        let record = |row @ Row { submission, .. }: &Row| {
            let weak: Vec<String> = row.weak.iter().map(|weakness| weakness.brief(sounds)).collect();
            let mut cells =
                vec![as_text(&row.name), submission.done().to_string(), number(row.mean), as_text(&weak.join(", "))];
            let (mut faults, mut tries) = (Vec::new(), 0);
            for (n, column) in self.columns.iter().enumerate() {
                cells.push(number(submission.answer(n).map(|answer| answer.score)));
                let Some(answer) = submission.answer(n) else { continue };
                let told = answer.faults.iter().map(|fault| column.told(fault, sounds, wording));
                faults.extend(told);
                tries += u64::from(answer.tries);
            }
            // Excel's cells hold no more.
            let faults: String = faults.join(", ").chars().take(32_000).collect();
            cells.extend([as_text(&faults), tries.to_string(), time(submission.time)]);
            cells
        };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(separator)
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(Vec::from("\u{feff}"));
        for cells in [headings].into_iter().chain(self.rows.iter().map(record)) {
            assert!(writer.write_record(cells).is_ok(), "memory takes any write");
        }
        writer.into_inner().unwrap_or_default()
    }
}
