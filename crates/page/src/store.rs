//! The device's store of files. What it will not take stays in memory, where it is read and exported like the rest,
//! and is offered to it again after the next write that succeeds.

use js_sys::{Map, Uint8Array};
use leptos::prelude::*;
use saywell_coach::Message;
use saywell_coach::storage::Files;
use wasm_bindgen::prelude::*;
use web_sys::DomException;

#[wasm_bindgen(raw_module = "./database.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readFiles)]
    async fn read_files(prefix: &str, with_contents: bool) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = changeFiles)]
    async fn change_files(files: Map, prefixes: Vec<String>) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = watchFiles)]
    fn watch_files(listener: JsValue);
    #[wasm_bindgen(catch, js_name = isPersistent)]
    async fn ask_persistent(ask: bool) -> Result<JsValue, JsValue>;
}

/// Whether the browser will keep the store when space runs low.
pub async fn is_persistent(ask: bool) -> bool {
    ask_persistent(ask).await.is_ok_and(|answer| answer.is_truthy())
}

/// Calls back whenever another tab has changed the store.
pub fn watch(listener: impl Fn() + 'static) {
    watch_files(Closure::<dyn Fn()>::new(listener).into_js_value());
}

#[derive(Clone, Copy, Default)]
pub struct Store {
    /// Why the store is not being written.
    pub problem: RwSignal<Option<Message>>,
    unsaved: StoredValue<Files>,
}

impl Store {
    /// The files whose paths start so. The error holds those in memory alone, where the store cannot be read.
    pub async fn read(self, prefix: &str, with_contents: bool) -> Result<Files, Files> {
        let (stored, mut files) = (read_files(prefix, with_contents).await, Files::new());
        if let Ok(stored) = &stored {
            stored.unchecked_ref::<Map>().for_each(&mut |bytes, path| {
                files.insert(path.as_string().unwrap_or_default(), Uint8Array::new(&bytes).to_vec());
            });
        }
        for (path, bytes) in self.unsaved.read_value().iter().filter(|(path, _)| path.starts_with(prefix)) {
            files.insert(path.clone(), if with_contents { bytes.clone() } else { Vec::new() });
        }
        if self.noting(stored).is_some() { Ok(files) } else { Err(files) }
    }

    /// The same, whether or not the store can be read.
    pub async fn read_any(self, prefix: &str, with_contents: bool) -> Files {
        self.read(prefix, with_contents).await.unwrap_or_else(|in_memory| in_memory)
    }

    /// Writes all the files or none, and tells which. They can be read at once either way.
    pub fn write(self, files: Files) -> impl Future<Output = bool> {
        self.unsaved.write_value().extend(files.clone());
        async move {
            let written = self.commit(&files).await;
            if written && self.problem.read_untracked().is_some() && self.commit(&self.unsaved.get_value()).await {
                self.problem.set(None);
            }
            written
        }
    }

    /// Writes without waiting.
    pub fn save(self, files: Files) {
        let written = self.write(files);
        wasm_bindgen_futures::spawn_local(async move {
            written.await;
        });
    }

    /// Deletes the files whose paths start with any of these, and tells whether the store did so.
    pub async fn delete(self, prefixes: Vec<String>) -> bool {
        self.unsaved.write_value().retain(|path, _| !prefixes.iter().any(|prefix| path.starts_with(prefix)));
        self.noting(change_files(Map::new(), prefixes).await).is_some()
    }

    async fn commit(self, files: &Files) -> bool {
        let map = Map::new();
        for (path, bytes) in files {
            map.set(&path.into(), &Uint8Array::from(&bytes[..]));
        }
        let written = self.noting(change_files(map, Vec::new()).await).is_some();
        // A file that was changed meanwhile is still unsaved.
        self.unsaved.write_value().retain(|path, bytes| !written || files.get(path) != Some(bytes));
        written
    }

    fn noting<T>(self, result: Result<T, JsValue>) -> Option<T> {
        if let Err(error) = &result {
            let problem = match error.dyn_ref::<DomException>().map(DomException::name).as_deref() {
                Some("QuotaExceededError") => Some("store-full".into()),
                Some("VersionError") => Some("store-newer".into()),
                _ => Some("store-refused".into()),
            };
            if *self.problem.read_untracked() != problem {
                self.problem.set(problem);
            }
        }
        result.ok()
    }
}
