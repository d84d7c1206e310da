//! The `saywell` command, run as a user runs it.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn saywell(arguments: &[&str]) -> Output {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");
    Command::new(env!("CARGO_BIN_EXE_saywell")).current_dir(fixtures).args(arguments).output().unwrap()
}

fn printed(arguments: &[&str]) -> String {
    let output = saywell(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_report_names_the_error_in_words() {
    let report = printed(&["assess", "--text", "think", "sink.wav"]);
    assert!(
        report.starts_with("1 sound to work on") && report.contains("× /θ/: you said /s/ as in \"see\""),
        "{report}"
    );
    assert!(!report.contains('\u{1b}'), "a pipe gets no colour");
}

#[test]
fn every_format_gives_the_same_verdicts() {
    for file in ["sink.wav", "sink.flac", "sink.mp3", "sink.ogg", "sink.m4a"] {
        let result: Value = serde_json::from_str(&printed(&["assess", "--json", "--text", "think", file])).unwrap();
        let phones = result["words"][0]["phones"].as_array().unwrap();
        assert_eq!(phones.iter().map(|phone| &phone["heard"]).collect::<Vec<_>>(), ["S", "IH", "NG", "K"], "{file}");
        assert_eq!((&phones[0]["expected"], &phones[0]["verdict"]), (&json!("TH"), &json!("substituted")));
    }
}

#[test]
fn bad_input_fails_with_its_cause() {
    for (text, file, cause) in [
        ("think", "missing.wav", "cannot read missing.wav"),
        ("think", "pytorch.safetensors", "it is not a WAV"),
        ("think", ".", "it is a folder"),
        ("думать", "think.wav", "not written in Latin letters"),
        ("", "think.wav", "no words"),
    ] {
        let output = saywell(&["assess", "--text", text, file]);
        assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains(cause), "{cause}");
    }
}

#[test]
fn a_batch_answers_every_request_in_order_and_goes_on_after_a_failure() {
    let lines = [
        json!({"id": "a", "audio": "think.wav", "text": "think"}).to_string(),
        json!({"id": 2, "audio": "missing.wav", "text": "think"}).to_string(),
        "  ".into(),
        "not json".into(),
        json!({"id": "d", "text": "think"}).to_string(),
        json!({"id": "e", "audio": "sink.wav", "text": "think", "pronunciations": ["S IH1 NG K"]}).to_string(),
        json!({"id": "f", "audio": "silence.wav", "text": "think"}).to_string(),
    ];
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("\u{feff}{}\r\n", lines.join("\r\n"))).unwrap();
    let output = printed(&["assess", "--batch", file.path().to_str().unwrap()]);
    let results: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let outcomes: Vec<Value> = results.iter().map(|result| json!([result["id"], result["status"]])).collect();
    let wanted = json!([
        ["a", "assessed"],
        [2, "error"],
        [null, "error"],
        ["d", "error"],
        ["e", "assessed"],
        ["f", "no_speech"]
    ]);
    assert_eq!(json!(outcomes), wanted);
    assert!(results[2]["message"].as_str().unwrap().starts_with("line 4 "));
    assert!(results[3]["message"].as_str().unwrap().contains("audio"));
    assert_eq!(
        (&results[4]["words"][0]["verdict"], &results[4]["words"][0]["phones"][0]["expected"]),
        (&json!("correct"), &json!("S"))
    );
}

#[test]
fn evaluate_counts_hits_and_misses() {
    let items = [
        json!({"audio": "think.wav", "text": "think", "truth": {"kind": "right"}}),
        json!({"audio": "sink.wav", "text": "think", "truth": {"kind": "right"}}),
        json!({"audio": "mile.wav", "text": "smile", "truth": {"kind": "edit", "edit": ["S", null]}}),
        json!({"audio": "cough.wav", "text": "smile", "truth": {"kind": "noise"}}),
        json!({"audio": "sink.wav", "text": "think", "truth": {"heard": ["S", "IY", "NG", "K"], "inserted": {}}}),
        json!({"audio": "sink.m4a", "original": "sink.wav", "text": "sink", "truth": {"group": "all"}}),
        json!({"audio": "sentence.wav", "text": "The boy likes bread and yellow cheese", "truth": {
            "read": ["correct", "correct", "correct", "correct", "correct", "omitted", "correct"], "added": [3]}}),
    ];
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("items.jsonl"), items.map(|item| item.to_string()).join("\n")).unwrap();
    let output: Value =
        serde_json::from_str(&printed(&["evaluate", "--audio", ".", folder.path().to_str().unwrap()])).unwrap();
    let figures = output.as_object().unwrap().values().next().unwrap();
    let wanted = [
        ("right_passed", 50.0),
        ("error_named", 100.0),
        ("noise_refused", 100.0),
        ("recall", 50.0),
        ("f1", 66.7),
        ("false_alarms", 0.0),
        ("same_verdicts", 100.0),
        ("correct_called_correct", 100.0),
        ("omitted_called_omitted", 100.0),
        ("inserted_found", 100.0),
        ("inserted_imagined", 0.0),
    ];
    for (name, value) in wanted {
        assert_eq!(figures[name], value, "{name}");
    }
}

#[test]
fn a_list_is_printed_one_item_a_line() {
    let items = "think\tTongue between your teeth, then blow.\nsmile /smaɪl/\nThe boy likes fresh bread, and cheese.\n";
    assert_eq!(printed(&["list", "list.csv"]), items);
    let refusal = saywell(&["list", "think.wav"]);
    assert_eq!(refusal.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("is not a text file"));
}
