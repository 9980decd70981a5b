//! Cases in the store. Each change adds a row, and a row is never written again, so two tabs cannot overwrite each other.

use std::collections::{BTreeMap, BTreeSet};

use super::{CaseId, HeldCase, Library, case_of, open_turns, undo};
use crate::notebook::case::{PublicId, RandomId};
use crate::notebook::formats::saved::{SavedCase, SavedRow, UnreadableCase};
use crate::notebook::record::{Additions, Record};
use crate::support::checksum::crc32;
use crate::support::random::Random;
use crate::support::store::StoreError;

const ROW: &str = "record-";
/// Left by a case that is deleted for good, so that no tab which still has it can bring it back.
const GONE: &str = "gone-";
/// A whole case, as formats 1 to 3 saved it.
const OLDER_CASE: &str = "case-";
/// A case with more rows than this is packed into one when the app starts, to be quick to read.
const MOST_ROWS: usize = 8;

/// A saved case, or a part of one, that cannot be read. It stays in the store until the user discards it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SetAside {
    pub(crate) key: String,
    pub(crate) reason: UnreadableCase,
    /// As much of it as could be read.
    pub(crate) text: String,
}

impl Library {
    /// Takes in what other tabs have written, and tries again to save what could not be.
    pub(crate) fn refresh(&mut self) {
        self.save();
        let keys = match self.store.keys() {
            Ok(keys) => keys,
            Err(error) => return self.store_error = Some(error),
        };
        let gone = BTreeSet::from_iter(keys.iter().filter_map(|key| case_of(key, GONE)));
        self.held.retain(|id, _| !gone.contains(id));
        self.set_aside.retain(|key, _| keys.contains(key));
        let mut rows = BTreeMap::<CaseId, Vec<&String>>::new();
        rows.extend(self.held.keys().map(|&id| (id, Vec::new())));
        for (id, key) in keys
            .iter()
            .filter_map(|key| Some((case_of(key, ROW)?, key)))
        {
            match gone.contains(&id) {
                true => _ = self.unsaved.insert(key.clone(), None),
                false if self.unsaved.get(key) == Some(&None) => {}
                false => rows.entry(id).or_default().push(key),
            }
        }
        let is_left_over = |key: &&String| {
            [undo::KEY_PREFIX, open_turns::KEY_PREFIX]
                .iter()
                .any(|it| case_of(key, it).is_some_and(|id| gone.contains(&id)))
        };
        self.unsaved.extend(
            keys.iter()
                .filter(is_left_over)
                .map(|key| (key.clone(), None)),
        );
        rows.into_iter()
            .for_each(|(id, keys)| self.read_rows(id, &keys));
        for key in &keys {
            if let Some(id) = case_of(key, OLDER_CASE).filter(|_| !self.unsaved.contains_key(key)) {
                self.move_older_case(id, key, gone.contains(&id));
            }
        }
        self.save();
    }

    /// `None`, and the row is set aside, if it cannot be read.
    fn read<T>(
        &mut self,
        key: &str,
        parse: impl Fn(&str) -> Result<T, UnreadableCase>,
    ) -> Option<T> {
        let (text, reason) = match self.store.read(key) {
            _ if self.set_aside.contains_key(key) => return None,
            Ok(None) => return None,
            Ok(Some(text)) => match parse(&text) {
                Ok(value) => return Some(value),
                Err(reason) => (text, reason),
            },
            Err(StoreError::Garbled { salvage, .. }) => (salvage, UnreadableCase::Damaged),
            Err(error) => (String::new(), UnreadableCase::NotRead(error.to_string())),
        };
        let key = key.to_owned();
        self.set_aside
            .insert(key.clone(), SetAside { key, reason, text });
        None
    }

    fn read_rows(&mut self, id: CaseId, keys: &[&String]) {
        let mut held = self.held.remove(&id).unwrap_or_default();
        let had = held.rows.len();
        held.rows
            .retain(|key, _| keys.contains(&key) || self.unsaved.contains_key(key));
        let has_lost_rows = held.rows.len() < had;
        let mut games = BTreeMap::<PublicId, (Additions, Vec<&String>)>::new();
        for &key in keys.iter().filter(|key| !held.rows.contains_key(**key)) {
            if let Some(row) = self.read(key, SavedRow::parse) {
                let (changes, keys) = games.entry(row.game).or_default();
                changes.append(row.changes);
                keys.push(key);
            }
        }
        // No tab has put anything in their place, so the store was cleared and this is the only copy left.
        let is_only_here = has_lost_rows && games.is_empty();
        for (game, (changes, keys)) in games {
            let record = match held.game_with(game) {
                Some(known) => Some(known.with(&changes)),
                None => Record::new(game, changes),
            };
            if let Some(record) = record {
                held.put(record);
                held.rows
                    .extend(keys.into_iter().map(|key| (key.clone(), None)));
            }
        }
        if held.game().is_some() {
            self.held.insert(id, held);
        }
        if is_only_here {
            self.pack(id);
        }
    }

    /// The old row goes in the same write that adds the new one.
    fn move_older_case(&mut self, id: CaseId, key: &str, is_gone: bool) {
        let parse = |text: &str| {
            let mut saved = SavedCase::parse(text)?;
            // Two tabs that move it at once make the same record.
            let mut random = Random::seeded(id.0 ^ u64::from(crc32(text.as_bytes())) << 16);
            let (key, copy) = (RandomId(random.any()), RandomId(random.any()));
            let record = saved.to_record(key, 0)?;
            saved.live = None;
            Ok((record, saved, key, copy))
        };
        let Some((record, saved, secret, copy)) = self.read(key, parse) else {
            return;
        };
        match self.record_even_if_deleted(id) {
            None if !is_gone => self.hold(id, record),
            // A tab with the last release has saved it again. Whatever it has added is kept as a copy.
            Some(moved) if moved.case != record.case => {
                if let Ok(record) = saved.to_record(secret, 0) {
                    self.hold(copy, record);
                }
            }
            _ => {}
        }
        self.unsaved.insert(key.into(), None);
    }

    pub(super) fn hold(&mut self, id: CaseId, record: Record) {
        self.append(id, record.game(), record.everything());
        self.held.entry(id).or_default().put(record);
    }

    /// The case comes in by way of the store, so one that does not fit leaves no trace.
    pub(super) fn hold_if_saved(&mut self, record: Record) -> Result<CaseId, StoreError> {
        let id = self.new_id();
        let key = self.new_key(id);
        self.store
            .write(&key, &SavedRow::write(record.game(), record.everything()))?;
        let mut held = HeldCase::default();
        held.rows.insert(key, None);
        held.put(record);
        self.held.insert(id, held);
        Ok(id)
    }

    /// Lets go of a case if all its rows are among `unwritten`, so that no other tab can have it.
    pub(super) fn drop_if_unwritten(&mut self, id: CaseId, unwritten: &[String]) -> bool {
        let is_unwritten = |held: &HeldCase| held.rows.keys().all(|key| unwritten.contains(key));
        if !self.held.get(&id).is_some_and(is_unwritten) {
            return false;
        }
        let rows = self
            .held
            .remove(&id)
            .into_iter()
            .flat_map(|held| held.rows.into_keys());
        self.unsaved.extend(rows.map(|key| (key, None)));
        true
    }

    pub(super) fn has_ever_held(&self, id: CaseId) -> bool {
        self.held.contains_key(&id) || self.store.read(&format!("{GONE}{id}")) != Ok(None)
    }

    fn new_key(&mut self, id: CaseId) -> String {
        format!("{ROW}{id}-{}", self.new_id())
    }

    /// A row with only a last value, such as the journal, takes the place of the one that this run wrote before.
    pub(super) fn append(&mut self, id: CaseId, game: PublicId, changes: Additions) {
        let last_value = match (&changes.public[..], &changes.private[..]) {
            ([], [only]) if only.noted.keeps_only_its_last_value() => {
                Some((game, only.noted.clone()))
            }
            _ => None,
        };
        let key = self.new_key(id);
        let rows = &mut self.held.entry(id).or_default().rows;
        if let Some((_, new)) = &last_value {
            let is_outdated = |(of, old): &_| *of == game && new.is_about_the_same_as(old);
            let outdated = rows.extract_if(.., |_, value| value.as_ref().is_some_and(is_outdated));
            self.unsaved.extend(outdated.map(|(key, _)| (key, None)));
        }
        rows.insert(key.clone(), last_value);
        self.unsaved
            .insert(key, Some(SavedRow::write(game, changes)));
    }

    pub(super) fn save(&mut self) {
        let rows = Vec::from_iter(self.unsaved.clone());
        self.store_error = (!rows.is_empty())
            .then(|| self.store.apply(rows).err())
            .flatten();
        if self.store_error.is_none() {
            self.unsaved.clear();
        }
    }

    /// Also lets go of the games that Undo can no longer reach.
    pub(super) fn pack_rows(&mut self) {
        let mut loose = Vec::new();
        for (&id, held) in &mut self.held {
            let (shown, games) = (held.game().map(Record::game), held.games.len());
            if held.history.is_empty() {
                held.games
                    .retain(|it| Some(it.game()) == shown || it.notes.connection.is_some());
            }
            loose.extend((held.rows.len() > MOST_ROWS || held.games.len() < games).then_some(id));
        }
        loose.into_iter().for_each(|id| self.pack(id));
        self.save();
    }

    fn pack(&mut self, id: CaseId) {
        if let Some(held) = self.held.get_mut(&id) {
            let rows = std::mem::take(&mut held.rows);
            self.unsaved.extend(rows.into_keys().map(|key| (key, None)));
            for record in held.games.clone() {
                self.append(id, record.game(), record.everything());
            }
        }
    }

    pub(super) fn remove_for_good(&mut self, id: CaseId) {
        let rows = self
            .held
            .remove(&id)
            .into_iter()
            .flat_map(|held| held.rows.into_keys());
        let keys = rows.chain([undo::key(id), open_turns::key(id)]);
        let removals = Vec::from_iter(keys.map(|key| (key, None)));
        // By themselves first, since a store that is full takes no write until it has room.
        let _ = self.store.apply(removals.clone());
        self.unsaved.extend(removals);
        self.unsaved
            .insert(format!("{GONE}{id}"), Some(String::new()));
        self.save();
    }

    /// Why what is on screen may not be there after a restart.
    pub(crate) fn store_error(&self) -> Option<StoreError> {
        self.store_error.clone().or_else(|| self.store.trouble())
    }

    pub(crate) fn set_aside(&self) -> impl Iterator<Item = &SetAside> {
        self.set_aside.values()
    }

    pub(crate) fn discard_set_aside(&mut self, key: &str) -> Result<(), StoreError> {
        if self.set_aside.contains_key(key) {
            self.store.remove(key)?;
            self.refresh();
        }
        Ok(())
    }
}
