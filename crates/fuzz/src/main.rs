//! Feeds libFuzzer's inputs to the parser that `FUZZ_TARGET` names, and then uses what was read as the product would.

#![no_main]

mod pack;
mod typed;

use std::sync::LazyLock;

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("FUZZ_TARGET").as_deref() {
    Ok("text") => typed::text,
    Ok("lists") => typed::list,
    Ok("links") => typed::link,
    Ok("results") => typed::result,
    Ok("imports") => typed::import,
    Ok("rules") => pack::rules,
    Ok("weights") => pack::weights,
    other => panic!("FUZZ_TARGET names no target: {other:?}"),
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| TARGET(input));
