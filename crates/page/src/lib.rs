//! What the learner's page and the teacher's share: the browser's services, and the parts of a screen.

#![allow(missing_docs, reason = "only the two pages use this, and most names say it")]

#[macro_use]
pub mod locale;

pub mod address;
pub mod blobs;
pub mod device;
pub mod fields;
pub mod names;
pub mod parts;
pub mod share;
pub mod site;
pub mod store;
