//! What earlier releases kept in `localStorage`, other than settings.

use super::settings;
use crate::app::platform::moving_over::Texts;

const KEYS: [&str; 4] = ["decks", "pokemon-roster", "records", "solved-mysteries"];
const PREFIXES: [&str; 5] = ["case-", "game-", "set-aside-", "turn-", "undo-"];

pub(super) fn read() -> Texts {
    let (storage, mut old) = (settings(), Texts::new());
    for key in storage.keys().unwrap_or_default() {
        if (KEYS.contains(&&*key) || PREFIXES.iter().any(|prefix| key.starts_with(prefix)))
            && let Ok(Some(text)) = storage.read(&key)
        {
            old.insert(key, text);
        }
    }
    old
}

/// Leaves any that a tab with the old app has changed since.
pub(super) fn remove(moved: &Texts) {
    let storage = settings();
    for (key, text) in moved {
        if storage
            .read(key)
            .is_ok_and(|now| now.as_ref() == Some(text))
        {
            let _ = storage.remove(key);
        }
    }
}
