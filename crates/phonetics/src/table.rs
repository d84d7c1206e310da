//! A pack's tables are TOML. For wasm the build turns them into JSON, so that browsers download no TOML parser.

#[cfg(target_arch = "wasm32")]
pub use serde_json::{Error as TableError, from_str as read_table};
#[cfg(not(target_arch = "wasm32"))]
pub use toml::{de::Error as TableError, from_str as read_table};
