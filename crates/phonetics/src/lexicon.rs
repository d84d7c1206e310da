//! The pronouncing dictionary, searched where it lies so that loading costs nothing.

/// Lines of `word<TAB>form<TAB>form…`, sorted by their bytes. Forms are ARPAbet.
pub struct Lexicon(String);

impl Lexicon {
    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    /// Every word with its forms.
    pub fn entries(&self) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
        self.0.lines().filter_map(|line| line.split_once('\t')).map(|(word, forms)| (word, forms.split('\t')))
    }

    /// The forms of a lower-case word; none if it is not listed.
    pub fn forms(&self, word: &str) -> Vec<&str> {
        let (text, key) = (self.0.as_bytes(), format!("{word}\t"));
        let line_around = |place: usize| text[..place].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        // A tab sorts before any letter, so whole lines compare as their words do.
        let (mut low, mut high) = (0, text.len());
        while low < high {
            let middle = low.midpoint(high);
            let start = line_around(middle);
            if text[start..] < *key.as_bytes() { low = middle + 1 } else { high = start }
        }
        let line = self.0[high..].strip_prefix(&key).and_then(|rest| rest.lines().next());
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
