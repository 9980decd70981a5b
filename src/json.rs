//! Writing JSON.

use serde::Serialize;

/// Enough for most messages and saved games. Growing a buffer was a visible part of a move's cost.
const USUAL_LENGTH: usize = 2_048;

/// Only a map with keys that are not text can fail to be written, and none is passed here.
pub(crate) fn encode(value: &impl Serialize) -> String {
    let mut bytes = Vec::with_capacity(USUAL_LENGTH);
    let written = serde_json::to_writer(&mut bytes, value).ok();
    written
        .and_then(|()| String::from_utf8(bytes).ok())
        .unwrap_or_default()
}
