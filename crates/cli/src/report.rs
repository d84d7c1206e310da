//! An assessment for the terminal. Marks and words carry everything that colour does.

use anstyle::{AnsiColor, Style};
use saywell::{Assessment, Language};
use saywell_coach::{Feedback, Mark, WordFeedback};

fn paint(mark: Mark, text: &str) -> String {
    let style = match mark {
        Mark::Correct => AnsiColor::Green.on_default(),
        Mark::Accented => AnsiColor::Yellow.on_default(),
        Mark::Unjudged => Style::new().dimmed(),
        Mark::Substituted | Mark::Deleted | Mark::Inserted => AnsiColor::Red.on_default().bold(),
    };
    format!("{style}{text}{style:#}")
}

fn word(word: &WordFeedback, width: usize) -> Vec<String> {
    let text: String = word.text.chars().filter(|c| !c.is_control()).collect();
    let sounds: Vec<String> = word.sounds.iter().map(|sound| paint(sound.mark, &sound.ipa)).collect();
    let score = word.score.map_or(String::new(), |score| score.to_string());
    let remark = word.remark.as_ref().map_or(String::new(), |remark| format!("  ({remark})"));
    let mut lines = vec![format!(
        "{} {text:width$} {score:>3}  /{}/{remark}",
        paint(word.mark, word.mark.glyph()),
        sounds.join(" ")
    )];
    for sound in word.sounds.iter().filter(|sound| sound.needs_attention) {
        let mark = paint(sound.mark, sound.mark.glyph());
        lines.push(format!("    {mark} /{}/: {}", sound.ipa, sound.finding.replace('*', "\"")));
        lines.extend(sound.tip.iter().map(|tip| format!("      {tip}")));
    }
    lines
}

pub fn render(assessment: &Assessment, language: &Language) -> String {
    let feedback = Feedback::new(assessment, &language.inventory);
    let width = feedback.words.iter().map(|word| word.text.chars().count()).max().unwrap_or(0);
    let bold = Style::new().bold();
    let mut lines = vec![format!("{bold}{}{bold:#}", feedback.headline)];
    lines.extend(feedback.notes.iter().cloned());
    if let Some(scores) = assessment.scores {
        lines.push(String::new());
        lines.extend(feedback.words.iter().flat_map(|each| word(each, width)));
        lines.push(format!(
            "\n{bold}Score {:.0}{bold:#}  accuracy {:.0}, fluency {:.0}, prosody {:.0}, completeness {:.0}",
            scores.overall, scores.accuracy, scores.fluency, scores.prosody, scores.completeness
        ));
    }
    lines.join("\n")
}
