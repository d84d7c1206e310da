//! Numbers as words.

use num2words::Num2Words;
use regex_lite::Regex;

/// The ways of the pack's language with numbers.
pub struct Numbers {
    pub variants: Vec<(Regex, String)>,
    pub filler: String,
    pub leading_zero: String,
}

impl Numbers {
    /// The readings of `written` in a style such as `ordinal`; none if the style is not one for numbers.
    pub fn read(&self, written: &str, style: &str) -> Option<Vec<String>> {
        let digits: String = written.chars().filter(char::is_ascii_digit).collect();
        let spell = |number: Num2Words| number.to_words().unwrap_or_default().replace(&self.filler, "");
        let plain = match (style, digits.parse::<i64>()) {
            ("cardinal", Ok(value)) => spell(Num2Words::new(value)),
            ("ordinal", Ok(value)) => spell(Num2Words::new(value).ordinal()),
            ("year", Ok(value)) if digits.starts_with('0') => {
                format!("{} {}", self.leading_zero, spell(Num2Words::new(value)))
            }
            ("year", Ok(value)) => spell(Num2Words::new(value).year()),
            ("cardinal" | "ordinal" | "year" | "digits", _) => {
                digits.bytes().map(|digit| spell(Num2Words::new(digit - b'0'))).collect::<Vec<_>>().join(" ")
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
}
