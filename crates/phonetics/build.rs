//! Picks from Unicode's tables the little that `text/unicode.rs` needs. The whole would be a fifth of the engine.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

fn main() -> std::io::Result<()> {
    let (mut edges, mut forms) = (Vec::new(), String::new());
    for c in char::MIN..=char::MAX {
        if is_combining_mark(c) == edges.len().is_multiple_of(2) {
            edges.push(c);
        }
        let form: String = c.nfkd().filter(|&part| !is_combining_mark(part) && !part.is_whitespace()).collect();
        let is_foreign = |c: char| c.is_alphanumeric() && !c.is_ascii();
        // A letter of another script is refused whatever its form.
        let matters = form != c.to_string() && !(is_foreign(c) && form.contains(is_foreign));
        if matters && !c.is_ascii() && !is_combining_mark(c) {
            // One foreign letter stands for any, so that the table compresses.
            forms += &format!("\n{c}{}", if form.contains(is_foreign) { "ж" } else { &form });
        }
    }
    let source = format!("const MARK_EDGES: &[char] = &{edges:?};\nconst FORMS: &str = {forms:?};\n");
    println!("cargo::rerun-if-changed=build.rs");
    std::fs::write(
        std::path::Path::new(&std::env::var_os("OUT_DIR").expect("cargo sets it")).join("unicode.rs"),
        source,
    )
}
