//! The few settings that belong to the device and not to a learner. The browser may forbid them all.

use leptos::prelude::window;

/// The key of the id of whoever practised last.
pub const LATEST_LEARNER: &str = "learner";

pub fn get(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(&format!("saywell.{key}")).ok()?
}

pub fn set(key: &str, value: Option<&str>) {
    if let Ok(Some(storage)) = window().local_storage() {
        let key = format!("saywell.{key}");
        let _ = value.map_or_else(|| storage.remove_item(&key), |value| storage.set_item(&key, value));
    }
}
