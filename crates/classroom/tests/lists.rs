//! Lists as teachers type and save them.

use std::sync::LazyLock;

use proptest::prelude::*;
use saywell::Inventory;
use saywell_classroom::list::{self, List};

mod seeded;

static INVENTORY: LazyLock<Inventory> =
    LazyLock::new(|| Inventory::parse(include_str!("../../../models/en/phones.toml")).unwrap());

fn lines(list: &List) -> Vec<String> {
    let line = |item: &saywell_classroom::Item| format!("{}\t{}", item.text, item.note).trim_end().to_owned();
    list.items.iter().map(line).collect()
}

fn file(name: &str, text: &str) -> List {
    list::read_file(name, text.as_bytes(), &INVENTORY).unwrap_or_else(|problem| panic!("{text:?}: {problem:?}"))
}

/// Each text gives these items, whatever the file is called.
#[track_caller]
fn all_give(expected: &[&str], texts: &[&str]) {
    for text in texts {
        for name in ["list.txt", "list.csv"] {
            assert_eq!(lines(&file(name, text)), expected, "{name}: {text:?}");
        }
    }
}

#[test]
fn bullets_numbers_and_blank_rows_make_no_difference() {
    all_give(
        &["think", "ice cream", "thumb"],
        &[
            "think\nice cream\nthumb",
            "\u{feff}think\r\n\r\n  ice\u{a0} cream \r\nthumb\r\n\r\n",
            "think\rice cream\rthumb",
            "- think\n* ice cream\n•thumb",
            "\u{f0b7}\tthink\n\u{f0b7}\tice cream\n\u{f0b7}\tthumb",
            "1. think\n2) ice cream\n(3) thumb",
            "1.think\n2 - ice cream\n#3 thumb",
            "1.\tthink\n2.\tice cream\n3.\tthumb\n4.\t",
            "1 think\n2 ice cream\n3 thumb",
            "1,think\n2,ice cream\n3,thumb\n4,",
            "a) think\nb. ice cream\niii. thumb",
            "A. think\nB. ice cream\nC. thumb",
            "- [ ] think\n- [x] ice cream\n- [ ] thumb",
            "```text\n1. **think**\n2. **ice cream**\n3. **thumb**\n```",
            "think;;\n;;\nice cream;;\nthumb;;",
            ",think\n,ice cream\n,thumb",
            "\"think\"\n\"ice\ncream\"\n\"thumb\"",
            "think,ice cream,thumb",
            "sep=;\nthink\nice cream\nthumb",
        ],
    );
}

#[test]
fn titles_and_headings_are_no_items() {
    all_give(
        &["think", "ice cream", "thumb"],
        &[
            "Word\nthink\nice cream\nthumb",
            "WORDS:\nthink\nice cream\nthumb",
            "Week 3: the TH sound\nthink\nice cream\nthumb",
            "Pronunciation homework\nMs Lee\n\nthink\nice cream\nthumb",
            "text\nthink\nice cream\nthumb",
            "Homework\nthink\nice cream\nthumb",
            "Tricky ones\n\nthink\nice cream\nthumb",
            "Tricky ones\n-----\nthink\nice cream\nthumb",
            "Animals\n1. think\n2. ice cream\n3. thumb",
            "# Monday\nthink\nPart 2\nice cream\nHarder:\nthumb",
            "واجب الأسبوع\nthink\nice cream\nthumb",
            "Class 7B,,\n,,\nNo.,Word,Level\n1,think,A1\n2,ice cream,A1\nNo.,Word,Level\n3,thumb,B1",
            "Words\n1,think\n2,ice cream\n3,thumb",
            "Item;Word\n1;think\n2;ice cream\n3;thumb",
            "| # | Word |\n|---|---|\n| 1 | think |\n| 2 | ice cream |\n| 3 | thumb |",
            "Unit 5 vocabulary\n\nWord\nthink\nice cream\nthumb",
        ],
    );
    let list = file("list.txt", "# Week 3\nWords\nthink");
    assert_eq!((list.title.unwrap(), list.passed_over), ("Week 3".into(), vec!["Week 3".into(), "Words".into()]));
}

#[test]
fn what_only_resembles_a_title_or_a_marker_stays() {
    for text in [
        "word\nworld\nwork",
        "Word\nWorld\nWork",
        "think\nWord\nthumb",
        "Good morning\nThank you\nthink",
        "Good morning\nthink\nthumb",
        "Thursday\n\nthink\nthumb",
        "I like my English class.\nthink",
        "next week\nlast week",
        "13\n30\n14\n40",
        "1\n2\n3",
        "3.5 million people\n3:30\n-5 degrees\n10 green bottles\n1984 was cold.\n2 - 1",
        "A. Smith\ne.g. this\nI. M. Pei",
        "yes / no\nand/or\nI have read /rɛd/ it",
    ] {
        assert_eq!(lines(&file("list.txt", text)), text.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>());
    }
}

#[test]
fn a_sentence_stays_whole() {
    let sentences = [
        "Well, I think so, thanks.",
        "It costs 1,250 dollars.",
        "\"Hello,\" she said, \"come in.\"",
        "I came; I saw.",
        "Yes,please.",
        "\"Unclosed, he said",
        "red, white, blue",
    ];
    let quoted = sentences.map(|sentence| format!("\"{}\"", sentence.replace('"', "\"\"")));
    let (plain, quoted) = (sentences.join("\n"), quoted.join("\r\n"));
    all_give(
        &sentences,
        &[&plain, &quoted, &format!("Sentence\n{plain}"), &format!("text,pronunciation,note\n{plain}")],
    );
    sentences.iter().for_each(|sentence| all_give(&[sentence], &[sentence]));
}

#[test]
fn columns_are_found_by_their_headings_or_by_what_they_hold() {
    all_give(
        &["read /rɛd/\tpast, not present", "think", "Well, I think so.\tSlowly"],
        &[
            "text,pronunciation,note\nread,rɛd,\"past, not present\"\nthink,,\n\"Well, I think so.\",,Slowly",
            "text,pronunciation,note\nread,/rɛd/,past, not present\nthink\nWell, I think so.,,Slowly",
            "Word, IPA, Notes\nread, rɛd, \"past, not present\"\nthink, ,\nWell, I think so., , Slowly",
            "Unit 3;;\n\nNOTES;Word or sentence;Pronunciation (optional)\npast, not present;read;[rɛd]\n;think;\nSlowly;Well, I think so.;",
            "sep=|\nPalabra|Pronunciación|Nota\nread|rɛd|past, not present\nthink||\nWell, I think so.||Slowly",
            "read\trɛd\tpast, not present\nthink\nWell, I think so.\t\tSlowly",
            "read;rɛd;past, not present\nthink\nWell, I think so.;Slowly",
            "read,rɛd,past, not present\nthink\nWell, I think so.,Slowly",
            "1;rɛd;read;past, not present\n2;;think;\n3;;Well, I think so.;Slowly",
            "1. read [rɛd]\tpast, not present\n2. think\n3. Well, I think so.\tSlowly",
        ],
    );
}

#[test]
fn a_pronunciation_goes_to_its_words_or_else_into_the_note() {
    all_give(&["read /R EH1 D/"], &["read,R EH1 D", "read, R EH1 D", "read /R EH1 D/"]);
    all_give(&["read /rɛd/"], &["read,r ɛ d", "read (rɛd)", "read - /rɛd/", "read: rɛd"]);
    all_give(&["water /ˈwɔːtər/"], &["water;ˈwɔːtə(r)"]);
    all_give(&["think\t想"], &["think - 想", "think（想）", "想,think"]);
    all_give(&["thank /θæŋk/ you /juː/"], &["thank you,θæŋk juː", "thank you /θæŋk juː/", "thank you;/θæŋk/ /juː/"]);
    all_give(&["the /DH AH0/ cat /K AE1 T/"], &["the cat,DH AH0 | K AE1 T"]);
    for (text, cell) in
        [("through", "throo"), ("think", "/θ/"), ("ice cream", "ˈaɪskriːm"), ("read", "/riːd/ or /rɛd/")]
    {
        let list = file("list.csv", &format!("word,pronunciation\n{text},{cell}"));
        assert_eq!(lines(&list), [format!("{text}\t{cell}")]);
        assert_eq!(list.remarks[0].id, "list-pronunciation-unused");
    }
}

#[test]
fn excel_s_encodings_give_the_same_list() {
    let text = "Word;Note\r\ncafé;it’s French\r\nI’d like a naïve answer.;\r\n";
    let utf_16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = b"Word;Note\r\ncaf\xe9;it\x92s French\r\nI\x92d like a na\xefve answer.;\r\n";
    for bytes in [text.as_bytes(), &utf_16, windows] {
        let list = list::read_file("list.csv", bytes, &INVENTORY).unwrap();
        assert_eq!(lines(&list), ["café\tit’s French", "I’d like a naïve answer."]);
    }
}

#[test]
fn what_cannot_be_used_is_refused_by_cause() {
    let refusal = |bytes: &[u8]| list::read_file("list.csv", bytes, &INVENTORY).unwrap_err().id;
    assert_eq!(file("list.txt", &format!("{}\n", "ab ".repeat(333) + "c").repeat(500)).items.len(), 500);
    assert_eq!(refusal("think\n".repeat(501).as_bytes()), "too-many-items");
    assert_eq!(refusal("think\n".repeat(500_000).as_bytes()), "too-many-items");
    assert_eq!(refusal("a".repeat(1001).as_bytes()), "item-too-long");
    assert_eq!(refusal(&vec![b'a'; list::LARGEST_LIST + 1]), "list-too-large");
    assert_eq!(refusal(b"PK\x03\x04\x14\0\0\0"), "list-not-text");
    assert_eq!(refusal(b"text,note\n,\n"), "list-empty");
}

proptest! {
    #![proptest_config(seeded::config())]

    #[test]
    fn a_table_as_a_spreadsheet_saves_it_comes_back(
        rows in prop::collection::vec(("[A-Z]aa[a-z]{0,6}([,;]? \"?[a-z]{1,8}\"?){0,5}[.?]?", "(zz[a-z,;\"]{1,9})?"), 1..9),
        separator in prop::sample::select(b",;\t".to_vec()),
        quotes_all: bool,
    ) {
        let style = if quotes_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
        let mut writer = csv::WriterBuilder::new().delimiter(separator).quote_style(style).from_writer(Vec::new());
        writer.write_record(["Text", "Note"]).unwrap();
        rows.iter().for_each(|(text, note)| writer.write_record([text, note]).unwrap());
        let list = list::read_file("list.csv", &writer.into_inner().unwrap(), &INVENTORY).unwrap();
        prop_assert_eq!(list.items.into_iter().map(|item| (item.text, item.note)).collect::<Vec<_>>(), rows);
    }
}
