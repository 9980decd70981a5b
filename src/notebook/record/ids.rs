//! Who made a change, and which of theirs it is.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::notebook::case::RandomId;

const RUN_BITS: u32 = 20;

/// One notebook, as the others know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PhoneId(pub(crate) u32);

impl PhoneId {
    /// Only whoever has the key can speak as this phone, even to a server that has never seen it.
    /// The top bit is set, which leaves the lower ids for changes that are made from older formats.
    pub(crate) fn of(key: RandomId) -> Self {
        let hash = Sha256::digest(key.0.to_be_bytes());
        Self(u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]) | 1 << 31)
    }
}

/// A phone during one run of the app. Each run numbers its own changes, so two tabs need no lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Author(pub(crate) u64);

impl Author {
    /// It has 52 bits, so no JSON reader rounds it.
    pub(crate) fn new(phone: PhoneId, run: u32) -> Self {
        Self(u64::from(phone.0) << RUN_BITS | u64::from(run) & ((1 << RUN_BITS) - 1))
    }

    /// Stands in for whoever logged the entries of a copy that came without its history.
    pub(super) fn made_up(checksum: u32) -> Self {
        Self(checksum.into())
    }

    pub(crate) fn is_made_up(self) -> bool {
        self.0 <= u64::from(u32::MAX)
    }

    pub(crate) fn phone(self) -> PhoneId {
        PhoneId((self.0 >> RUN_BITS) as u32)
    }
}

/// An author, and how many public changes they had made before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct ChangeId(pub(crate) Author, pub(crate) u32);

impl ChangeId {
    pub(crate) fn phone(self) -> PhoneId {
        self.0.phone()
    }
}
