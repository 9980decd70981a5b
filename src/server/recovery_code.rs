//! The code that gets a player back into an account whose password they have forgotten.

use sha2::{Digest, Sha256};

use crate::net::{Code, Fault};
use crate::support::random::Random;

/// Of six characters each, which makes 80 bits: too many to guess, so a quick hash is enough.
const GROUPS: usize = 3;

pub(super) type RecoveryHash = [u8; 32];

pub(super) fn fresh() -> Result<(String, RecoveryHash), Fault> {
    let mut key = [0; 32];
    getrandom::fill(&mut key).map_err(|_| Fault::Busy)?;
    let mut random = Random::keyed(key);
    let code = [(); GROUPS]
        .map(|()| Code::random(&mut random).to_string())
        .join("-");
    let hash = hash(&code);
    Ok((code, hash))
}

/// Case, spaces and dashes do not matter.
pub(super) fn hash(typed: &str) -> RecoveryHash {
    let plain = typed
        .to_uppercase()
        .replace(|c: char| !c.is_alphanumeric(), "");
    Sha256::digest(plain).into()
}
