//! The envelope of a link, the same in every version: a version byte, the
//! body's length, the body and a checksum, in base64url. The length is what
//! tells a link that was cut off from one that was altered, and where a link
//! ends when other words follow it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::LinkFault;
use crate::support::checksum::crc32;

const VERSION: u8 = 1;
const MOST_INFLATED_BYTES: usize = 1 << 20;
const CHECKSUM_BYTES: usize = 4;
/// Enough for the version and any length.
pub(super) const HEAD_CHARS: usize = 8;

pub(super) fn seal(sections: &[u8]) -> String {
    let mut body = compress_to_vec(sections, 9);
    loop {
        let payload = envelope(VERSION, &body);
        // Chat apps leave a final `-` or `_` out of a link. Inflating ignores the padding.
        if !payload.ends_with(['-', '_']) {
            return payload;
        }
        body.push(0);
    }
}

pub(super) fn envelope(version: u8, body: &[u8]) -> String {
    let mut bytes = postcard::to_allocvec(&(version, body)).unwrap_or_default();
    bytes.extend(crc32(&bytes).to_le_bytes());
    BASE64.encode(bytes)
}

/// How many characters a payload has, going by its first [`HEAD_CHARS`].
pub(super) fn announced_length(head: &str) -> Result<usize, LinkFault> {
    let head = head.get(..HEAD_CHARS).ok_or(LinkFault::CutOff)?;
    let bytes = BASE64.decode(head).map_err(|_| LinkFault::Altered)?;
    let ((_version, body), rest): ((u8, u32), _) =
        postcard::take_from_bytes(&bytes).map_err(|_| LinkFault::Altered)?;
    let total = (bytes.len() - rest.len() + CHECKSUM_BYTES).saturating_add(body as usize);
    base64::encoded_len(total, false).ok_or(LinkFault::Altered)
}

/// Returns the sections in a payload of exactly its announced length.
pub(super) fn unseal(payload: &str) -> Result<Vec<u8>, LinkFault> {
    let bytes = BASE64.decode(payload).map_err(|_| LinkFault::Altered)?;
    let (sealed, checksum) = bytes
        .split_last_chunk::<CHECKSUM_BYTES>()
        .ok_or(LinkFault::Altered)?;
    let (version, body): (u8, &[u8]) =
        postcard::from_bytes(sealed).map_err(|_| LinkFault::Altered)?;
    let intact = crc32(sealed).to_le_bytes() == *checksum;
    match (version, intact) {
        (VERSION, true) => {}
        (..=VERSION, _) => return Err(LinkFault::Altered),
        (_, true) => return Err(LinkFault::Newer),
        (_, false) => return Err(LinkFault::NewerOrAltered),
    }
    decompress_to_vec_with_limit(body, MOST_INFLATED_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkFault::TooLarge,
        _ => LinkFault::Altered,
    })
}
