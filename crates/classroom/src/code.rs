//! Bytes as a code that survives a chat app and suits a QR code: a version digit, then capitals and digits alone.

use base32::Alphabet;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use rawzip::crc32;
use saywell_coach::Message;
use serde::Serialize;
use serde::de::DeserializeOwned;

const VERSION: u8 = b'1';
const ALPHABET: Alphabet = Alphabet::Rfc4648 { padding: false };
/// Three bytes of length, and four of checksum.
const HEADER: usize = 7;
/// The most bytes that a code may unpack to.
const LARGEST: usize = 2_000_000;

pub const DAMAGED: &str = "link-damaged";

/// What a code holds. The checksum covers this and the version, so that a change to either is seen as damage.
#[derive(Clone, Copy)]
#[repr(u8)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Kind {
    Assignment = b'A',
    Result = b'R',
    Recording = b'W',
}

fn sealed(kind: Kind, version: u8, bytes: &[u8]) -> String {
    let checksum = crc32(&[&[kind as u8, version], bytes].concat());
    let whole = [&(bytes.len() as u32).to_le_bytes()[..3], &checksum.to_le_bytes(), bytes].concat();
    let mut code = base32::encode(ALPHABET, &whole);
    code.insert(0, version.into());
    code
}

/// The code of some bytes, of which there are under 16 million.
pub fn seal(kind: Kind, bytes: &[u8]) -> String {
    sealed(kind, VERSION, bytes)
}

/// Reads the code that a text starts with. Mail wraps and quotes lines, and anything may follow the code.
pub fn unseal(kind: Kind, text: &str) -> Result<Vec<u8>, Message> {
    let start = |bytes: usize| {
        let symbols = text.chars().filter(|c| !c.is_whitespace() && !">\u{ad}\u{200b}".contains(*c));
        let code: String = symbols.take(1 + (bytes * 8).div_ceil(5)).map(|c| c.to_ascii_uppercase()).collect();
        Some((base32::decode(ALPHABET, code.get(1..)?).filter(|read| read.len() == bytes)?, code))
    };
    let (header, _) = start(HEADER).ok_or(DAMAGED)?;
    let length = u32::from_le_bytes([header[0], header[1], header[2], 0]) as usize;
    let (mut bytes, code) = start(HEADER + length).ok_or(DAMAGED)?;
    bytes.drain(..HEADER);
    match code.as_bytes()[0] {
        version if sealed(kind, version, &bytes) != code => Err(DAMAGED.into()),
        VERSION => Ok(bytes),
        _ => Err("link-newer".into()),
    }
}

pub fn bytes_of(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn pack(kind: Kind, value: &impl Serialize) -> String {
    seal(kind, &compress_to_vec(&bytes_of(value), 9))
}

pub fn unpack<T: DeserializeOwned>(kind: Kind, text: &str) -> Result<T, Message> {
    match decompress_to_vec_with_limit(&unseal(kind, text)?, LARGEST) {
        Ok(bytes) => postcard::from_bytes(&bytes).map_err(|_| DAMAGED.into()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_large()),
        Err(_) => Err(DAMAGED.into()),
    }
}

/// Refuses what could be packed but not unpacked.
pub fn check_size(value: &impl Serialize) -> Result<(), Message> {
    if bytes_of(value).len() > LARGEST { Err(too_large()) } else { Ok(()) }
}

fn too_large() -> Message {
    Message::about("link-too-large", LARGEST / 1_000_000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_version_is_told_from_a_changed_digit() {
        let refusal = |code: &str| unseal(Kind::Result, code).unwrap_err().id;
        assert_eq!(refusal(&sealed(Kind::Result, b'2', b"anything")), "link-newer");
        assert_eq!(refusal(&seal(Kind::Result, b"anything").replacen('1', "2", 1)), DAMAGED);
        assert_eq!(refusal(&seal(Kind::Assignment, b"anything")), DAMAGED);
    }

    #[test]
    fn a_code_that_unpacks_to_too_much_is_refused() {
        let bomb = seal(Kind::Result, &compress_to_vec(&vec![0; 2 * LARGEST], 1));
        assert_eq!(unpack::<u8>(Kind::Result, &bomb), Err(too_large()));
    }
}
