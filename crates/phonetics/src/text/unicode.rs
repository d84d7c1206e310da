//! Characters without their accents, ligatures and styles.

// `MARK_EDGES` lists where runs of combining marks start and stop. Each line of `FORMS` is a character and its form.
include!(concat!(env!("OUT_DIR"), "/unicode.rs"));

pub fn is_combining_mark(c: char) -> bool {
    MARK_EDGES.partition_point(|&edge| edge <= c) % 2 == 1
}

/// Appends what is left of a character's compatibility decomposition (NFKD) without marks and spaces.
/// Where that holds a letter of another script, it may be any such letter.
pub fn push_plain(plain: &mut String, c: char) {
    let listed = if c.is_ascii() { None } else { FORMS.split_once(&format!("\n{c}")) };
    match listed {
        Some((_, rest)) => plain.extend(rest.split('\n').next()),
        None if is_combining_mark(c) || c.is_whitespace() => {}
        None => plain.push(c),
    }
}

#[cfg(test)]
mod tests {
    use unicode_normalization::{UnicodeNormalization, char};

    use super::*;

    #[test]
    fn the_tables_agree_with_unicode() {
        let latin = |form: String| (!form.contains(|c: char| c.is_alphanumeric() && !c.is_ascii())).then_some(form);
        for c in ('\0'..'\u{3400}').chain('\u{fb00}'..'\u{ffff}').chain('\u{1d400}'..'\u{1d800}') {
            let mut plain = String::new();
            push_plain(&mut plain, c);
            let wanted = c.nfkd().filter(|&part| !char::is_combining_mark(part) && !part.is_whitespace()).collect();
            assert_eq!((latin(plain), is_combining_mark(c)), (latin(wanted), char::is_combining_mark(c)), "{c:?}");
        }
    }
}
