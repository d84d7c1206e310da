//! Numbers as words.

use regex_lite::Regex;

/// The ways of the pack's language with numbers.
pub struct Numbers {
    /// The numbers that are one word, from zero up.
    pub names: Vec<(u64, String)>,
    /// The first that matches a cardinal makes its ordinal.
    pub ordinals: Vec<(Regex, String)>,
    pub variants: Vec<(Regex, String)>,
    pub leading_zero: String,
}

impl Numbers {
    /// The readings of `written` in a style such as `ordinal`; none if the style is not one for numbers.
    pub fn read(&self, written: &str, style: &str) -> Option<Vec<String>> {
        let digits: String = written.chars().filter(char::is_ascii_digit).collect();
        let plain = match (style, digits.parse()) {
            ("cardinal", Ok(value)) => self.cardinal(value),
            ("ordinal", Ok(value)) => self.ordinal(value),
            ("year", Ok(value)) if digits.starts_with('0') => format!("{} {}", self.leading_zero, self.year(value)),
            ("year", Ok(value)) => self.year(value),
            ("cardinal" | "ordinal" | "year" | "digits", _) => {
                digits.bytes().map(|digit| self.cardinal((digit - b'0').into())).collect::<Vec<_>>().join(" ")
            }
            _ => return None,
        };
        let mut readings = vec![plain];
        for (pattern, replacement) in &self.variants {
            let changed = readings.iter().filter(|reading| pattern.is_match(reading));
            let changed: Vec<String> =
                changed.map(|reading| pattern.replace_all(reading, replacement).into()).collect();
            readings.extend(changed);
        }
        Some(readings)
    }

    /// The largest name that fits, counted if it is a hundred or more, and then the rest.
    fn cardinal(&self, value: u64) -> String {
        match self.names.iter().rfind(|(named, _)| *named <= value) {
            Some((named @ 100.., name)) => {
                let whole = format!("{} {name}", self.cardinal(value / named));
                if value.is_multiple_of(*named) { whole } else { format!("{whole} {}", self.cardinal(value % named)) }
            }
            Some((named, name)) if *named == value => name.clone(),
            Some((named @ 10.., name)) if value < 100 => format!("{name}-{}", self.cardinal(value - named)),
            _ => String::new(),
        }
    }

    fn ordinal(&self, value: u64) -> String {
        let cardinal = self.cardinal(value);
        let rule = self.ordinals.iter().find(|(pattern, _)| pattern.is_match(&cardinal));
        rule.map(|(pattern, replacement)| pattern.replace(&cardinal, replacement).into()).unwrap_or_default()
    }

    /// In two halves, except in the first ten years of a millennium.
    fn year(&self, value: u64) -> String {
        let (century, rest) = (value / 100, value % 100);
        if !(1..100).contains(&century) || value % 1000 < 10 {
            return self.cardinal(value);
        }
        let second = match rest {
            0 => self.names.iter().find(|(named, _)| *named == 100).map(|(_, name)| name.clone()).unwrap_or_default(),
            1..10 => format!("{}-{}", self.leading_zero, self.cardinal(rest)),
            _ => self.cardinal(rest),
        };
        format!("{} {second}", self.cardinal(century))
    }
}
