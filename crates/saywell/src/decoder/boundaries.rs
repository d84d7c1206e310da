//! Where two words meet, a string of symbols can be shared out between them in more than one way at the same cost.
//! Timing decides.

use super::account::{Account, Passage, is_silent};
use super::graph::Place;
use super::viterbi::Said;
use crate::grammar::Grammar;
use crate::hearing::NOTHING;

/// Frames that a consonant lasts when it ends one word and starts the next.
const DOUBLED: usize = 5;

/// Gives a sound that was added between two words to the one whose spike is nearer.
pub fn attach_additions(path: &mut [Said], grammar: &Grammar) {
    for n in 1..path.len().saturating_sub(1) {
        let [before, added, after] = [path[n - 1], path[n], path[n + 1]];
        let (Place::Slot { word: first, form: first_form, .. }, Place::Slot { word: second, form, .. }) =
            (before.place, after.place)
        else {
            continue;
        };
        let last = grammar.words[first].forms[first_form].len() - 1;
        let (closing, opening) =
            (Place::Slot { word: first, form: first_form, slot: last }, Place::Slot { word: second, form, slot: 0 });
        let costs = [
            grammar.words[first].forms[first_form][last][added.symbol],
            grammar.words[second].forms[form][0][added.symbol],
        ];
        if second == first + 1 && [closing, opening].contains(&added.place) && costs[0] == costs[1] {
            path[n].place = if after.frame - added.frame < added.frame - before.frame { opening } else { closing };
        }
    }
}

/// In "red day" one long /d/ serves both words. So where a word seems to lack its first consonant after a long
/// one, that one was said in its place.
pub fn share_doubled(account: &mut Account, grammar: &Grammar) {
    for n in 1..account.len() {
        let [Passage::Word { units: first, .. }, Passage::Word { word, form, units: second }] = &mut account[n - 1..=n]
        else {
            continue;
        };
        let Some(last) = first.iter().rposition(|unit| unit.said != NOTHING) else { continue };
        let (symbol, frames) = (first[last].said, first[last].frames.clone());
        let attempted = !is_silent(second);
        let [gap, opening, ..] = &mut second[..] else { continue };
        let lacks_opening =
            attempted && gap.said == NOTHING && opening.said == NOTHING && opening.frames.start <= frames.end + 1;
        let (expected, costs) = (grammar.words[*word].expected[*form][0], &grammar.words[*word].forms[*form][1]);
        // Where dropping the sound is good speech, it needs no explanation.
        let unlikely = costs[NOTHING] > grammar.variant && !grammar.is_vowel(expected);
        if lacks_opening && unlikely && frames.len() >= DOUBLED && !grammar.is_vowel(symbol) {
            let middle = frames.start + frames.len() / 2;
            first[last].frames.end = middle;
            first[last + 1..].iter_mut().chain([gap]).for_each(|unit| unit.frames = middle..middle);
            (opening.said, opening.frames.start) = (symbol, middle);
            opening.belief.swap(NOTHING, symbol);
        }
    }
}
