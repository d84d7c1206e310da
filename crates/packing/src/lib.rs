//! LZMA for the site's code and lexicon. It is a fifth smaller than gzip, and needs nothing of the host.

mod table;

use std::io::{self, Read};

use lzma_rust2::LzmaReader;

/// Unpacks what [`pack`] made with the same `is_table`.
pub fn unpack(packed: &[u8], is_table: bool) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    LzmaReader::new_mem_limit(packed, u32::MAX, None)?.read_to_end(&mut bytes)?;
    Ok(if is_table { table::expand(&bytes) } else { bytes })
}

/// Makes a `.lzma` file. A table, which is sorted lines with tabs between their fields, is shortened first.
#[cfg(not(target_arch = "wasm32"))]
pub fn pack(bytes: &[u8], is_table: bool) -> io::Result<Vec<u8>> {
    use lzma_rust2::{LzmaOptions, LzmaWriter};

    let bytes = if is_table { &table::shorten(bytes) } else { bytes };
    // Neither wasm nor text is aligned to anything.
    let options = LzmaOptions { pb: 0, lc: 4, nice_len: 273, dict_size: 1 << 21, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    io::copy(&mut &*bytes, &mut writer)?;
    writer.finish()
}

/// What `web/store.js` calls. An instance serves for one file, so nothing is freed.
#[cfg(target_arch = "wasm32")]
mod exports {
    /// Room for a packed file.
    #[unsafe(no_mangle)]
    extern "C" fn reserve(length: usize) -> *mut u8 {
        vec![0; length].leak().as_mut_ptr()
    }

    /// Where the unpacked file lies. The caller knows its length.
    ///
    /// # Safety
    /// `packed` must be what `reserve` gave for `length`.
    #[unsafe(no_mangle)]
    unsafe extern "C" fn unpack(packed: *const u8, length: usize, is_table: bool) -> *const u8 {
        // SAFETY: the function's contract.
        let packed = unsafe { std::slice::from_raw_parts(packed, length) };
        super::unpack(packed, is_table).unwrap_or_else(|_| std::process::abort()).leak().as_ptr()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_file_comes_back_whole(text in "([ab\t\né]|a{300}){0,60}", is_table: bool) {
            prop_assert_eq!(unpack(&pack(text.as_bytes(), is_table).unwrap(), is_table).unwrap(), text.as_bytes());
        }
    }
}
