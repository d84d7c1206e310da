//! Bytes to and from the browser's blobs and files.

use js_sys::Uint8Array;
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileList, FilePropertyBag, HtmlAnchorElement, Url};

pub fn blob(bytes: &[u8], kind: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    Blob::new_with_u8_array_sequence_and_options(&js_sys::Array::of1(&Uint8Array::from(bytes)), &options)
}

/// A file's name from what someone typed, without the characters that a system may refuse.
pub fn file_name(stem: &str, kind: &str) -> String {
    let safe = stem.chars().take(60).map(|c| if c.is_control() || r#"/\:*?"<>|"#.contains(c) { '_' } else { c });
    safe.chain(kind.chars()).collect()
}

/// A text file in UTF-8.
pub fn text_file(text: &str, name: &str) -> Result<File, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type("text/plain");
    File::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), name, &options)
}

/// The files that were chosen or dropped.
pub fn listed(files: Option<FileList>) -> Vec<File> {
    files.map(|files| (0..files.length()).filter_map(|n| files.get(n)).collect()).unwrap_or_default()
}

pub async fn bytes(blob: &Blob) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?).to_vec())
}

/// Hands the user a file.
pub fn download(blob: &Blob, name: &str) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Safari reads the blob only once the user has agreed to the download.
    set_timeout(move || drop(Url::revoke_object_url(&url)), std::time::Duration::from_secs(300));
    Ok(())
}
