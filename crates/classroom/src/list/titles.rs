//! Titles above a list, and headings within it.

use super::cells::Row;
use super::header::MOST_TITLES;
use super::markers::has_marker;

/// Words of the titles of lists.
const TITLE_WORDS: &str = "assignment chapter class day drill english exercise grade homework lesson level list module \
    pairs part practice pronunciation section sentences sounds unit vocab vocabulary week word words";

fn is_title_word(word: &str) -> bool {
    TITLE_WORDS.split(' ').any(|known| known.eq_ignore_ascii_case(word.trim_matches(|c: char| !c.is_alphanumeric())))
}

/// Without the marks that made it a heading.
pub fn plain(title: &str) -> String {
    title.trim_matches(['#', '*', '=', ':', '：', ' ']).into()
}

/// Whether it is a heading wherever it stands: `# Vowels`, `Sentences:` or `Part 2`.
pub fn is_heading(text: &str) -> bool {
    let is_numbered = |(name, number): (&str, &str)| is_title_word(name) && number.parse::<u16>().is_ok();
    text.ends_with([':', '：']) && !has_marker(text)
        || text.starts_with('#') && !has_marker(text)
        || text.starts_with(char::is_uppercase) && text.split_once(' ').is_some_and(is_numbered)
}

/// Whether it is written as titles are: with a capital, and no end of a sentence.
pub fn may_be_title(text: &str) -> bool {
    let is_phrase = text.contains(' ') || is_title_word(text) || !text.is_ascii();
    is_heading(text)
        || is_phrase && !text.starts_with(char::is_lowercase) && !text.ends_with(['.', '?', '!', '"', '”', '/'])
}

/// How many of the first rows are titles.
pub fn count(rows: &[Row]) -> usize {
    let is_marked = |row: &Row| has_marker(&row.joined());
    // Whatever stands above a list with bullets or numbers is no part of it.
    let unmarked = rows.iter().take_while(|row| !is_marked(row)).count();
    let is_marked_list = rows[unmarked..].iter().all(|row| is_marked(row) || row.lone().is_some_and(is_heading));
    let has_no_word = || rows[..unmarked].iter().all(|row| !row.joined().starts_with(char::is_lowercase));
    if unmarked <= 3 && rows.len() >= unmarked + 2 && is_marked_list && has_no_word() {
        return unmarked;
    }
    let is_title = |&place: &usize| {
        let (row, below) = (&rows[place], &rows[place + 1..]);
        row.lone().is_some_and(|text| !is_marked(row) && may_be_title(text) && stands_out(text, row, below))
    };
    // A title may have a date or a teacher's name under it, which passes for a title only by the gap that follows.
    let candidates = rows.iter().take(MOST_TITLES.min(rows.len().saturating_sub(1)));
    let candidates = candidates.take_while(|row| row.lone().is_some_and(may_be_title)).count();
    (0..candidates).rfind(is_title).map_or(0, |place| place + 1)
}

fn stands_out(text: &str, row: &Row, below: &[Row]) -> bool {
    let (words, known) = (text.split(' ').count(), text.split(' ').filter(|word| is_title_word(word)).count());
    let is_dated = text.contains(|c: char| c.is_ascii_digit() || ":–—(".contains(c)) || text.contains(" - ");
    let is_unlike_the_rest =
        !below.iter().any(|row| row.filled().next().is_some_and(|text| may_be_title(text) && !is_heading(text)));
    let is_apart = row.is_set_apart && !below.iter().take(2).all(|row| row.is_set_apart)
        || below.len() > 1 && below.iter().all(|row| row.lone().is_none());
    is_heading(text)
        || !text.contains(|c: char| c.is_ascii_alphabetic()) && text.contains(char::is_alphabetic)
        || known > 1
        || known == 1 && (is_dated || is_apart && words > 1 || is_unlike_the_rest && (words > 1 || text.len() > 7))
        || is_apart && is_unlike_the_rest
}
