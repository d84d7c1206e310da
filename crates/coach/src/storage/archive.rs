//! Exports and imports. Archives are not compressed, so none can unpack to more than its own size.

use std::io::{Read, Write};

use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter};
use saywell_profile::Attempt;
use serde::{Deserialize, Serialize};

use super::{ATTEMPTS, Files, HOMEWORK, HOMEWORK_TAKE, LEARNERS, Learner, RECORDINGS, TEACHER, json};
use crate::wording::Message;

/// In bytes: over four hours of kept recordings.
pub const LARGEST_IMPORT: u32 = 500_000_000;
const MANIFEST: &str = "saywell.json";
/// Version 1 is the same, but for having no homework and nothing of a teacher's.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
}

fn zip(files: &mut dyn Iterator<Item = (&str, &[u8])>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut write = || -> Result<(), rawzip::Error> {
        let mut archive = ZipArchiveWriter::new(&mut bytes);
        for (path, contents) in &mut *files {
            let (mut entry, settings) = archive.new_file(path).compression_method(CompressionMethod::Store).start()?;
            let mut writer = settings.wrap(&mut entry);
            writer.write_all(contents)?;
            let (_, descriptor) = writer.finish()?;
            entry.finish(descriptor)?;
        }
        archive.finish().map(drop)
    };
    assert!(write().is_ok(), "memory takes any write");
    bytes
}

/// An archive of these files, which [`import`] reads.
pub fn export(files: &Files) -> Vec<u8> {
    let manifest = json(&Manifest { version: VERSION });
    zip(&mut [(MANIFEST, &manifest[..])].into_iter().chain(files.iter().map(|(path, bytes)| (&path[..], &bytes[..]))))
}

/// An archive of the recordings alone, with a folder for each speaker. Those for homework have no alignment.
pub fn export_corpus(files: &Files) -> Vec<u8> {
    let aligned = files.iter().filter(|(path, _)| !path.contains(HOMEWORK_TAKE));
    zip(&mut aligned.filter_map(|(path, bytes)| Some((path.strip_prefix(RECORDINGS)?, &bytes[..]))))
}

/// Every file of an export, or else why none can be trusted.
pub fn import(bytes: &[u8]) -> Result<Files, Message> {
    let unreadable = if bytes.starts_with(b"PK") { "import-broken" } else { "import-foreign" };
    let mut files = unzip(bytes).map_err(|problem| problem.unwrap_or(unreadable.into()))?;
    let manifest = files.remove(MANIFEST).ok_or("import-foreign")?;
    match serde_json::from_slice(&manifest) {
        Ok(Manifest { version: 1..=VERSION }) => {}
        Ok(Manifest { version }) if version > VERSION => return Err("import-newer".into()),
        _ => return Err(Message::about("import-damaged", MANIFEST)),
    }
    match files.iter().find(|(path, bytes)| !is_sound(path, bytes, &files)) {
        Some((path, _)) => Err(damaged(path)),
        None => Ok(files),
    }
}

fn damaged(path: &str) -> Message {
    Message::about("import-damaged", path.chars().take(100).collect::<String>())
}

/// The error is absent where the archive's own structure is at fault.
fn unzip(bytes: &[u8]) -> Result<Files, Option<Message>> {
    let archive = ZipArchive::from_slice(bytes).map_err(|_| None)?;
    let (mut files, mut entries, mut room) = (Files::new(), archive.entries(), bytes.len());
    while let Some(header) = entries.next_entry().map_err(|_| None)? {
        if header.compression_method() != CompressionMethod::Store {
            return Err(Some("import-foreign".into()));
        }
        let path = String::from_utf8_lossy(header.file_path().as_ref()).into_owned();
        let entry = archive.get_entry(header.wayfinder()).map_err(|_| None)?;
        // Entries that overlap could otherwise fill the memory.
        room = room.checked_sub(entry.data().len()).ok_or(None)?;
        let mut contents = Vec::new();
        entry.verifying_reader(entry.data()).read_to_end(&mut contents).map_err(|_| damaged(&path))?;
        files.insert(path, contents);
    }
    if files.len() as u64 == archive.entries_hint() { Ok(files) } else { Err(None) }
}

/// Whether a file is one of the format's, can be read, and belongs to a learner among `files`.
fn is_sound(path: &str, bytes: &[u8], files: &Files) -> bool {
    let is_id = |id: &str| (1..=64).contains(&id.len()) && id.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'-');
    let kind_in = |folder: &str| {
        let (learner, name) = path.strip_prefix(folder)?.split_once('/')?;
        let (id, kind) = name.split_once('.')?;
        (is_id(id) && files.contains_key(&format!("{LEARNERS}{learner}.json"))).then_some(kind)
    };
    match (kind_in(ATTEMPTS), kind_in(RECORDINGS), kind_in(HOMEWORK)) {
        (Some("json"), ..) => serde_json::from_slice::<Attempt>(bytes).is_ok(),
        (_, Some("wav" | "txt" | "TextGrid"), _) => true,
        // Codes have checksums of their own.
        (.., Some("assignment" | "result")) => true,
        _ if path.starts_with(TEACHER) => path.split(['/', '.']).all(is_id),
        _ => serde_json::from_slice::<Learner>(bytes).is_ok_and(|learner| {
            is_id(&learner.id) && learner.path() == path && learner.name.chars().count() <= Learner::LONGEST_NAME
        }),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use saywell::{Assessment, Scores, Status};

    use super::*;
    use crate::audio::Audio;

    fn files(name: &str) -> Files {
        let scores = Scores { overall: 60.0, accuracy: 60.0, fluency: 90.0, prosody: 80.0, completeness: 100.0 };
        let words = vec![crate::testing::word_said("think", "TH>S IH NG K")];
        let assessment = Assessment { status: Status::Assessed, scores: Some(scores), words, notices: Vec::new() };
        let learner = Learner { id: "a-1".into(), name: name.into(), ..Learner::default() };
        let mut files = learner.files();
        files.extend(learner.attempt_files("b", &Attempt::new(1.0, "think", &assessment).unwrap()));
        files.extend(learner.recording_files("b", "think", &Audio { samples: vec![0.1; 80], rate: 80 }, &assessment));
        files
    }

    fn refusal(files: &[(&str, &str)]) -> String {
        import(&zip(&mut files.iter().map(|(path, text)| (*path, text.as_bytes())))).unwrap_err().id
    }

    #[test]
    fn what_is_no_export_is_refused_by_cause() {
        let manifest = (MANIFEST, r#"{"version":1}"#);
        assert_eq!(import(b"hello").unwrap_err().id, "import-foreign");
        assert_eq!(import(&export(&files(""))[..200]).unwrap_err().id, "import-broken");
        assert_eq!(import(&export_corpus(&files(""))).unwrap_err().id, "import-foreign");
        assert_eq!(refusal(&[(MANIFEST, r#"{"version":3}"#)]), "import-newer");
        assert_eq!(refusal(&[manifest, ("learners/a.json", r#"{"id":"b"}"#)]), "import-damaged");
        assert_eq!(refusal(&[manifest, ("recordings/nobody/a.wav", "")]), "import-damaged");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn an_export_comes_back_whole(name in "\\PC{0,40}") {
            prop_assert_eq!(import(&export(&files(&name))), Ok(files(&name)));
        }

        #[test]
        fn a_changed_byte_never_changes_what_a_file_holds(place: prop::sample::Index, flip in 1_u8..) {
            let mut bytes = export(&files("Sara"));
            *place.get_mut(&mut bytes) ^= flip;
            if let Ok(read) = import(&bytes) {
                prop_assert!(read.values().eq(files("Sara").values()));
            }
        }
    }
}
