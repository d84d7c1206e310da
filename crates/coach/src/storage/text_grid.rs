//! An alignment in Praat's long text format.

use saywell::{Assessment, PhoneResult};

use crate::wording::name_of;

type Interval = (f32, f32, String);

/// Four tiers: the words, then for each phone what was heard, what was expected, and the verdict.
/// A sound that was left out takes no time, so it has no interval.
pub fn text_grid(assessment: &Assessment, seconds: f32) -> String {
    let phones = |label: fn(&PhoneResult) -> String| -> Vec<Interval> {
        let all = assessment.words.iter().flat_map(|word| &word.phones);
        all.map(|phone| (phone.start, phone.end, label(phone))).collect()
    };
    let tiers = [
        ("words", assessment.words.iter().map(|word| (word.start, word.end, word.text.clone())).collect()),
        ("phones", phones(|phone| phone.heard.clone().unwrap_or_default())),
        ("expected", phones(|phone| phone.expected.clone().unwrap_or_default())),
        ("verdicts", phones(|phone| name_of(phone.verdict))),
    ];
    let mut grid = format!(
        "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\nxmin = 0\nxmax = {seconds}\ntiers? <exists>\n\
         size = {}\nitem []:\n",
        tiers.len()
    );
    for (n, (name, intervals)) in (1..).zip(tiers) {
        let intervals = without_gaps(intervals, seconds);
        grid += &format!(
            "    item [{n}]:\n        class = \"IntervalTier\"\n        name = \"{name}\"\n        xmin = 0\n        \
             xmax = {seconds}\n        intervals: size = {}\n",
            intervals.len()
        );
        for (n, (start, end, label)) in (1..).zip(intervals) {
            grid += &format!(
                "        intervals [{n}]:\n            xmin = {start}\n            xmax = {end}\n            \
                 text = \"{}\"\n",
                label.replace('"', "\"\"")
            );
        }
    }
    grid
}

/// Praat wants a tier covered from end to end by intervals that neither overlap nor are empty.
fn without_gaps(labelled: Vec<Interval>, seconds: f32) -> Vec<Interval> {
    let mut tier: Vec<Interval> = Vec::new();
    let mut extend_to = |end: f32, label: String| {
        let (start, end) = (tier.last().map_or(0.0, |last| last.1), end.min(seconds));
        tier.extend((end > start).then_some((start, end, label)));
    };
    for (start, end, label) in labelled.into_iter().filter(|(start, end, _)| end > start) {
        extend_to(start, String::new());
        extend_to(end, label);
    }
    extend_to(seconds, String::new());
    tier
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn a_tier_is_covered_whatever_the_times(times in prop::collection::vec((0.0_f32..3.0, 0.0_f32..3.0), 0..8)) {
            let tier = without_gaps(times.iter().map(|&(start, end)| (start, end, "a".into())).collect(), 2.0);
            prop_assert_eq!((tier[0].0, tier[tier.len() - 1].1), (0.0, 2.0));
            prop_assert!(tier.iter().all(|(start, end, _)| start < end));
            prop_assert!(tier.windows(2).all(|pair| pair[0].1 == pair[1].0));
        }
    }
}
