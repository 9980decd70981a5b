//! What a backup holds beside the cases: best scores, solved mysteries, kept decks and preferences.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::Kind;
use crate::games::records::Records;
use crate::notebook::after::mystery::Solved;
use crate::notebook::formats::kept_decks::KeptDecks;
use crate::notebook::play::library::{BackupError, Library, Restored};
use crate::support::json::Json;
use crate::support::store::Store;
use crate::support::versioned::{self, Unreadable, Versioned};

/// Those that belong to a person. What is open or hidden just now belongs to the device, and sign-ins are secret.
/// Addresses are left out, so that someone else's backup cannot lead tables and links elsewhere, and so is the language.
const PREFERENCES: [&str; 13] = [
    "theme",
    "text-size",
    "knows-long-press",
    "knows-numbers",
    "grid-view",
    "compact-grid",
    "checklist",
    "covers-answer",
    "reads-questions",
    "muted",
    "no-live-tables",
    "player-name",
    "unranked",
];
const MOST_PREFERENCE_BYTES: usize = 2_000;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Extras {
    records: Option<Json>,
    solved_mysteries: Option<Json>,
    decks: Option<Json>,
    preferences: BTreeMap<String, String>,
}

fn preference_keys() -> impl Iterator<Item = &'static str> {
    let of_games = Kind::all().flat_map(|kind| kind.preferences.iter().copied());
    PREFERENCES.into_iter().chain(of_games)
}

/// The web page writes "system" for itself at every start.
fn chosen(store: &dyn Store, key: &str) -> Option<String> {
    store
        .read(key)
        .ok()?
        .filter(|value| (key, value.as_str()) != ("theme", "system"))
}

/// Says whether that changed anything.
fn merge_into<T: Versioned + Default + Clone + PartialEq>(
    store: &dyn Store,
    key: &str,
    saved: Option<Json>,
    merge: fn(&mut T, T),
) -> Result<bool, Unreadable> {
    let Some(saved) = saved else { return Ok(false) };
    let saved = versioned::parse(&crate::support::json::encode(&saved))?;
    let before: T = versioned::load(store, key)
        .ok()
        .flatten()
        .unwrap_or_default();
    let mut after = before.clone();
    merge(&mut after, saved);
    if after != before {
        versioned::save(store, key, &after)?;
    }
    Ok(after != before)
}

pub(crate) fn backup(library: &Library, store: &dyn Store, settings: &dyn Store) -> String {
    library.backup(Some(Json::of(&Extras::of(store, settings))))
}

pub(crate) fn restore(
    library: &mut Library,
    file: &str,
    store: &dyn Store,
    settings: &dyn Store,
) -> Result<Restored, BackupError> {
    library.restore(file, |extras| {
        let extras: Extras = serde_json::from_str(extras).or(Err(Unreadable::Damaged))?;
        extras.restore(store, settings)
    })
}

impl Extras {
    fn of(store: &dyn Store, settings: &dyn Store) -> Self {
        let json = |key| serde_json::from_str(&store.read(key).ok()??).ok();
        let preferences =
            preference_keys().filter_map(|key| Some((key.into(), chosen(settings, key)?)));
        Self {
            records: json(Records::KEY),
            solved_mysteries: json(Solved::KEY),
            decks: json(KeptDecks::KEY),
            preferences: preferences.collect(),
        }
    }

    /// Keeps the better of two scores, and any preference that this device has. Says whether anything was added.
    fn restore(self, store: &dyn Store, settings: &dyn Store) -> Result<bool, Unreadable> {
        let mut is_added = false;
        for key in preference_keys().filter(|key| chosen(settings, key).is_none()) {
            if let Some(value) = self
                .preferences
                .get(key)
                .filter(|value| value.len() <= MOST_PREFERENCE_BYTES)
            {
                settings.write(key, value)?;
                is_added = true;
            }
        }
        let records = merge_into(store, Records::KEY, self.records, Records::merge);
        let solved = merge_into(store, Solved::KEY, self.solved_mysteries, Solved::merge);
        let decks = merge_into(store, KeptDecks::KEY, self.decks, KeptDecks::merge);
        Ok(is_added | records? | solved? | decks?)
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::support::store::testing::Memory;

    fn device(texts: &[(&str, &str)]) -> (Rc<Memory>, Library) {
        let store = Rc::new(Memory::default());
        texts
            .iter()
            .for_each(|(key, text)| store.write(key, text).unwrap());
        (store.clone(), Library::open(store, 1))
    }

    #[test]
    fn an_earlier_backup_gives_back_its_scores_days_and_preferences() {
        let (store, mut library) = device(&[]);
        let file = include_str!("../../../tests/fixtures/v3/backup.json");
        let restored = restore(&mut library, file, &*store, &*store).unwrap();
        assert_eq!(restored.extras, Ok(true));
        assert_eq!(store.read("theme").unwrap().as_deref(), Some("dark"));
        assert_eq!(library.solved_mysteries().streak(20_815), 2);
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        let kept = json(&store.read("records").unwrap().unwrap());
        let saved = &json(file)["extras"]["records"]["value"];
        assert_eq!(kept["value"]["click_twice"], 2);
        assert_eq!(kept["value"]["pairs"].as_array().unwrap().len(), 2);
        for best in saved["pairs"].as_array().unwrap() {
            assert!(kept["value"]["pairs"].as_array().unwrap().contains(best));
        }
    }

    #[test]
    fn a_backup_adds_scores_days_and_preferences_and_replaces_none() {
        let records = include_str!("../../../tests/fixtures/v1/records.json");
        let (settings, old) = device(&[
            ("records", records),
            (
                "solved-mysteries",
                r#"{"format":1,"value":{"any":true,"days":[4,5]}}"#,
            ),
            (
                "decks",
                include_str!("../../../tests/fixtures/decks/v1.json"),
            ),
            ("theme", "dark"),
            ("player-name", "Mum"),
            ("notes-hidden", "yes"),
            ("token", "SECRET"),
        ]);
        let (store, mut new) = device(&[
            (
                "solved-mysteries",
                r#"{"format":1,"value":{"any":true,"days":[6]}}"#,
            ),
            ("theme", "system"),
            ("player-name", "Dad"),
        ]);
        let backup = backup(&old, &*settings, &*settings);
        assert!(!backup.contains("SECRET"));
        assert_eq!(
            restore(&mut new, &backup, &*store, &*store).unwrap().extras,
            Ok(true)
        );
        let texts = ["theme", "player-name", "notes-hidden"].map(|key| store.read(key).unwrap());
        assert_eq!(texts, [Some("dark".into()), Some("Dad".into()), None]);
        assert_eq!(new.solved_mysteries().streak(6), 3);
        assert!(
            KeptDecks::load(&*store)
                .unwrap()
                .named("Tea time")
                .is_some()
        );
        let wanted = serde_json::from_str::<serde_json::Value>(records).unwrap()["value"].take();
        let kept =
            serde_json::from_str::<serde_json::Value>(&store.read("records").unwrap().unwrap())
                .unwrap();
        assert_eq!(kept["value"], wanted);
        assert_eq!(
            restore(&mut new, &backup, &*store, &*store).unwrap().extras,
            Ok(false)
        );
    }
}
