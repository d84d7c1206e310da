//! Export and import.

use leptos::prelude::*;
use saywell_coach::Message;
use saywell_coach::storage::{self, ATTEMPTS, Files, LARGEST_IMPORT, LEARNERS, Learner, RECORDINGS, TEACHER};
use web_sys::File;

use crate::blobs;
use crate::library::Library;

const MEGABYTES: u32 = LARGEST_IMPORT / 1_000_000;

fn hand_over(bytes: &[u8], name: &str) -> Result<(), Message> {
    let day: String = js_sys::Date::new_0().to_iso_string().slice(0, 10).into();
    blobs::blob(bytes, "application/zip")
        .and_then(|blob| blobs::download(&blob, &format!("{name}-{day}.zip")))
        .map_err(|_| Message::about("unexpected", name))
}

/// Everything of every learner, and the teacher's.
pub async fn export(library: Library) -> Result<(), Message> {
    let (mut files, mut whole) = (Files::new(), true);
    let mut folders = vec![TEACHER.into()];
    for learner in library.learners.get_untracked() {
        files.extend(learner.files());
        folders.extend(learner.folders());
    }
    for folder in folders {
        let found = library.store.read(&folder, true).await;
        whole &= found.is_ok();
        files.extend(found.unwrap_or_else(|in_memory| in_memory));
    }
    let archive = storage::export(&files);
    hand_over(&archive, "saywell")?;
    if archive.len() > LARGEST_IMPORT as usize {
        return Err(Message::about("export-too-large", MEGABYTES));
    }
    if whole { Ok(()) } else { Err("export-partial".into()) }
}

/// The present learner's recordings.
pub async fn export_corpus(library: Library) -> Result<(), Message> {
    let files = library.store.read_any(&library.learner.get_untracked().folder(RECORDINGS), true).await;
    hand_over(&storage::export_corpus(&files), "saywell-recordings")
}

/// Adds what the device lacks, and changes nothing that it has.
pub async fn import(library: Library, file: File) -> Result<Message, Message> {
    if file.size() > LARGEST_IMPORT.into() {
        return Err(Message::about("import-too-large", MEGABYTES));
    }
    let mut files = storage::import(&blobs::bytes(&file).await.map_err(|_| "import-broken")?)?;
    let present = library.store.read_any("", false).await;
    files.retain(|path, _| !present.contains_key(path));
    let attempts = files.keys().filter(|path| path.starts_with(ATTEMPTS)).count();
    let newcomer = storage::read_folder::<Learner>(&files, LEARNERS).into_iter().next();
    library.store.write(files).await;

    // On a new device, the learner whom the first visit made gives way.
    let own = library.learner.get_untracked();
    let is_blank = own.name.is_empty() && library.store.read_any(&own.folder(ATTEMPTS), false).await.is_empty();
    if let Some(newcomer) = newcomer.filter(|newcomer| is_blank && newcomer.id != own.id) {
        library.switch_to(newcomer.id);
        library.store.delete(vec![own.path()]).await;
    }
    library.refresh().await;
    Ok(Message::about("imported", attempts))
}
