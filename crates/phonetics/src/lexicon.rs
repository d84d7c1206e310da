//! The pronouncing dictionary, searched where it lies so that loading costs next to nothing.

/// Bytes between the lines that are indexed.
const STRIDE: usize = 256;

pub struct Lexicon {
    /// Lines of `word<TAB>form<TAB>form…`, sorted by their bytes. Forms are ARPAbet.
    text: String,
    /// Some of the lines' openings, and where they start.
    index: Vec<(u64, usize)>,
}

/// The first eight bytes, as a number that sorts as they do.
fn opening(text: &[u8]) -> u64 {
    u64::from_be_bytes(std::array::from_fn(|n| text.get(n).copied().unwrap_or(0)))
}

fn line_around(text: &[u8], place: usize) -> usize {
    text[..place].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)
}

impl Lexicon {
    pub fn new(text: &str) -> Self {
        let starts = (0..text.len()).step_by(STRIDE).map(|place| line_around(text.as_bytes(), place));
        Self { index: starts.map(|start| (opening(&text.as_bytes()[start..]), start)).collect(), text: text.into() }
    }

    /// Every word with its forms.
    pub fn entries(&self) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
        self.text.lines().filter_map(|line| line.split_once('\t')).map(|(word, forms)| (word, forms.split('\t')))
    }

    /// The forms of a lower-case word; none if it is not listed.
    pub fn forms(&self, word: &str) -> Vec<&str> {
        let (text, key) = (self.text.as_bytes(), format!("{word}\t"));
        let wanted = opening(key.as_bytes());
        let (before, rest) = self.index.split_at(self.index.partition_point(|&(opening, _)| opening < wanted));
        let after = rest.iter().find(|&&(opening, _)| opening > wanted);
        // A tab sorts before any letter, so whole lines compare as their words do.
        let (mut low, mut high) = (before.last().map_or(0, |line| line.1), after.map_or(text.len(), |line| line.1));
        while low < high {
            let middle = low.midpoint(high);
            let start = line_around(text, middle);
            if text[start..] < *key.as_bytes() { low = middle + 1 } else { high = start }
        }
        let line = self.text[high..].strip_prefix(&key).and_then(|rest| rest.lines().next());
        line.map(|forms| forms.split('\t').collect()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_word_is_found_with_all_its_forms() {
        let text = include_str!("../../../models/en/lexicon.txt");
        let lexicon = Lexicon::new(text);
        assert_eq!(lexicon.entries().count(), text.lines().count());
        for (word, forms) in lexicon.entries() {
            assert_eq!(lexicon.forms(word), forms.collect::<Vec<_>>());
        }
        assert!(["", "!", "thinkk", "~"].iter().all(|word| lexicon.forms(word).is_empty()));
    }
}
