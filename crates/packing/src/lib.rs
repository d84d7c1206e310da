//! LZMA for the site's code and lexicon. It is a fifth smaller than gzip, and needs nothing of the host.

// The standard library would make the module four times as large.
#![cfg_attr(target_arch = "wasm32", no_std)]

extern crate alloc;

mod table;
#[cfg(target_arch = "wasm32")]
mod wasm;

use alloc::vec::Vec;
#[cfg(not(target_arch = "wasm32"))]
use std::io::{self, Read};

use lzma_rust2::LzmaReader;
#[cfg(target_arch = "wasm32")]
use lzma_rust2::Read;

/// Bits of the byte before by which a byte is predicted. None of its position count: wasm and text are not aligned.
const CONTEXT_BITS: u32 = 4;
const WINDOW: u32 = 1 << 22;

/// Unpacks what `pack` made with the same `base` and `is_table`.
pub fn unpack(packed: &[u8], base: &[u8], is_table: bool) -> Option<Vec<u8>> {
    let (&length, stream) = packed.split_first_chunk()?;
    let mut bytes = alloc::vec![0; u32::from_le_bytes(length) as usize];
    let reader = LzmaReader::new(stream, bytes.len() as u64, CONTEXT_BITS, 0, 0, WINDOW, Some(base));
    reader.ok()?.read_exact(&mut bytes).ok()?;
    Some(if is_table { table::expand(&bytes) } else { bytes })
}

/// Gives a length in four bytes, then a raw LZMA stream. That may refer to `base`, which its reader will already have.
/// A table, which is sorted lines with tabs between their fields, is shortened first.
#[cfg(not(target_arch = "wasm32"))]
pub fn pack(bytes: &[u8], base: &[u8], is_table: bool) -> io::Result<Vec<u8>> {
    use lzma_rust2::{LzmaOptions, LzmaWriter};

    let bytes = if is_table { &table::shorten(bytes) } else { bytes };
    let (lc, dict_size, preset_dict) = (CONTEXT_BITS, WINDOW, Some(base.to_vec()));
    let options =
        LzmaOptions { lc, lp: 0, pb: 0, nice_len: 273, dict_size, preset_dict, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_no_header((bytes.len() as u32).to_le_bytes().to_vec(), &options, false)?;
    io::copy(&mut &*bytes, &mut writer)?;
    writer.finish()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_file_comes_back_whole(text in "([ab\t\né]|a{300}){0,60}", base in "|[ab\t\n]{0,900}", is_table: bool) {
            let packed = pack(text.as_bytes(), base.as_bytes(), is_table).unwrap();
            prop_assert_eq!(unpack(&packed, base.as_bytes(), is_table).unwrap(), text.as_bytes());
        }
    }
}
