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
        let mut rest = self.0.as_str();
        while !rest.is_empty() {
            let start = rest.as_bytes()[..rest.len() / 2].iter().rposition(|&byte| byte == b'\n').map_or(0, |n| n + 1);
            let (line, after) = rest[start..].split_once('\n').unwrap_or((&rest[start..], ""));
            let mut fields = line.split('\t');
            match word.cmp(fields.next().unwrap_or_default()) {
                std::cmp::Ordering::Less => rest = &rest[..start],
                std::cmp::Ordering::Equal => return fields.collect(),
                std::cmp::Ordering::Greater => rest = after,
            }
        }
        Vec::new()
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
