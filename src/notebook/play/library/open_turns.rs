//! Keeping a half-entered turn through a reload. It is beside its case, so a tap on a card writes very little.

use super::{CaseId, Library};
use crate::notebook::play::turn::OpenTurns;
use crate::support::versioned::{self, Versioned};

impl Versioned for OpenTurns {
    const FORMAT: u32 = 2;
}

pub(super) const KEY_PREFIX: &str = "turn-";

pub(super) fn key(id: CaseId) -> String {
    format!("{KEY_PREFIX}{id}")
}

impl Library {
    pub(crate) fn open_turns(&self, id: CaseId) -> OpenTurns {
        let text = self.store.read(&key(id)).ok().flatten();
        text.and_then(|text| versioned::parse(&text).ok())
            .unwrap_or_default()
    }

    /// One that cannot be written stays on screen, and logging it will report the store.
    pub(crate) fn save_open_turns(&self, id: CaseId, turns: &OpenTurns) {
        if *turns == OpenTurns::default() || versioned::save(&*self.store, &key(id), turns).is_err()
        {
            let _ = self.store.remove(&key(id));
        }
    }
}
