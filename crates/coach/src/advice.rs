//! How to mend one sound: a tip for that very confusion, or else one from how the two sounds differ.

use saywell_profile::Position;

use crate::sounds::SoundInfo;
use crate::wording::{Wording, name_of};

/// What to do, in a sentence or two. `heard` is the expected sound itself where that was only unclear.
pub(crate) fn how_to_mend(
    expected: Option<&SoundInfo>,
    heard: Option<&SoundInfo>,
    position: Position,
    wording: &Wording,
) -> String {
    let at = name_of(position);
    let then_tip = |id: &str, sound: &SoundInfo| wording.two_sentences(wording.get(id), sound.tip(wording));
    match (expected, heard) {
        (Some(expected), Some(heard)) if expected == heard => expected.tip(wording),
        (Some(expected), Some(heard)) => wording
            .find(&format!("fix-{}-{}", expected.name, heard.name), &[])
            .unwrap_or_else(|| difference(expected, heard).map_or(expected.tip(wording), |id| then_tip(id, expected))),
        (Some(expected), None) => then_tip(&format!("restore-{at}"), expected),
        (None, Some(heard)) if heard.is("vowel") => wording.get(&format!("drop-vowel-{at}")),
        (None, _) => wording.get("drop-consonant"),
    }
}

/// The message for the largest change that leads from the sound heard to the one expected.
fn difference(expected: &SoundInfo, heard: &SoundInfo) -> Option<&'static str> {
    let gained = |class: &str| f32::from(expected.is(class)) - f32::from(heard.is(class));
    let rounder = expected.roundedness - heard.roundedness;
    let further_back = expected.place - heard.place;
    // Each row: how much of a change there is, then the messages for more and for less.
    let changes = match (expected.is("vowel"), heard.is("vowel")) {
        (true, true) => vec![
            (2.0 * (expected.closedness - heard.closedness), "change-close", "change-open"),
            (further_back, "change-back", "change-forward"),
            (0.7 * rounder, "change-round", "change-unround"),
            (0.45 * gained("gliding"), "change-glide", "change-steady"),
        ],
        (false, false) => {
            let blocks = |sound: &SoundInfo| f32::from(sound.is("stop") || sound.is("affricate") || sound.is("nasal"));
            let by_tongue = !expected.is("labial") && expected.place < 1.0;
            vec![
                (gained("nasal"), "change-nose", "change-mouth"),
                (0.9 * (blocks(expected) - blocks(heard)), "change-block", "change-flow"),
                (0.8 * gained("labial"), "change-lips", "change-tongue"),
                (0.5 * gained("voiced"), "change-voice", "change-unvoice"),
                (if by_tongue { further_back } else { 0.0 }, "change-back", "change-forward"),
                (0.3 * rounder, "change-round", "change-unround"),
            ]
        }
        _ => return None,
    };
    let (amount, more, less) = changes.into_iter().max_by(|a, b| a.0.abs().total_cmp(&b.0.abs()))?;
    (amount.abs() >= 0.1).then_some(if amount > 0.0 { more } else { less })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english_sounds;

    #[test]
    fn the_largest_difference_is_named() {
        let sounds = english_sounds();
        for (expected, heard, change) in [
            ("G", "K", "change-voice"),
            ("CH", "JH", "change-unvoice"),
            ("S", "T", "change-flow"),
            ("K", "T", "change-back"),
            ("M", "B", "change-nose"),
            ("P", "T", "change-lips"),
            ("AE", "IY", "change-open"),
            ("UW", "IY", "change-round"),
            ("AY", "AE", "change-glide"),
        ] {
            let found = difference(sounds.get(expected).unwrap(), sounds.get(heard).unwrap());
            assert_eq!(found, Some(change), "{expected} as {heard}");
        }
    }

    #[test]
    fn every_possible_error_gets_whole_sentences() {
        let (sounds, wording) = (english_sounds(), Wording::english());
        let choices = || sounds.0.iter().map(Some).chain([None]);
        for position in [Position::Start, Position::Middle, Position::End] {
            for (expected, heard) in choices().flat_map(|expected| choices().map(move |heard| (expected, heard))) {
                let advice = how_to_mend(expected, heard, position, &wording);
                assert!(advice.starts_with(char::is_uppercase) && advice.ends_with('.'), "{advice}");
            }
        }
    }
}
