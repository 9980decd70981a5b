//! Keeping the library and its store in step.

use super::history::History;
use super::record::{Record, RecordError};
use super::{CaseId, HeldCase, Library};
use crate::sorting::distinct;
use crate::store::StoreError;

const KEY_PREFIX: &str = "case-";

/// A saved case that cannot be read. It stays in the store until the user discards it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SetAside {
    pub(crate) key: String,
    pub(crate) reason: RecordError,
    /// As much of it as could be read.
    pub(crate) text: String,
}

pub(super) fn key(id: CaseId) -> String {
    format!("{KEY_PREFIX}{id}")
}

impl Library {
    /// Takes in what other tabs have written, and tries again to save what could not be.
    pub(crate) fn refresh(&mut self) {
        let keys = self.store.keys();
        self.unlisted = keys.as_ref().err().cloned().or(self.store.trouble());
        let Ok(keys) = keys else { return };
        self.set_aside.clear();
        let stored = keys
            .iter()
            .filter_map(|key| CaseId::try_from(key.strip_prefix(KEY_PREFIX)?.to_owned()).ok());
        let ids = distinct(stored.chain(self.held.keys().copied()));
        ids.into_iter().for_each(|id| self.reread(id));
        self.save_unsaved();
    }

    /// Why what is on screen may not be there after a restart.
    pub(crate) fn store_error(&self) -> Option<&StoreError> {
        let unsaved = self.held.values().find_map(|slot| slot.unsaved.as_ref());
        unsaved.or(self.unlisted.as_ref())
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

    pub(super) fn reread(&mut self, id: CaseId) {
        let slot = self.held.get_mut(&id);
        let (text, parsed) = match (self.store.read(&key(id)), slot) {
            (Ok(text), Some(slot)) if text == slot.stored => return,
            (Ok(None), Some(slot)) if slot.record.deleted => {
                self.held.remove(&id);
                return;
            }
            // The store was cleared under us, so this is the only copy left.
            (Ok(None), Some(_)) => return self.save(id),
            (Ok(None), None) => return,
            (Ok(Some(text)), _) => {
                let parsed = Record::parse(&text);
                (text, parsed)
            }
            (Err(StoreError::Garbled { cause, salvage }), _) => {
                (salvage, Err(RecordError::Damaged(cause)))
            }
            (Err(_), Some(_)) => return,
            (Err(error), None) => (String::new(), Err(RecordError::Damaged(error.to_string()))),
        };

        let mut history = History::default();
        if let Some(ours) = self.held.remove(&id) {
            // Where ours has something that the store's version may lack, both are kept.
            match &parsed {
                Ok(_) if ours.unsaved.is_none() => history = ours.history,
                _ => _ = self.file(ours.record.on_its_own()),
            }
        }
        match parsed {
            Ok(record) => {
                self.held.insert(
                    id,
                    HeldCase {
                        record,
                        history,
                        stored: Some(text),
                        unsaved: None,
                    },
                );
            }
            Err(reason) => {
                self.set_aside.insert(
                    key(id),
                    SetAside {
                        key: key(id),
                        reason,
                        text,
                    },
                );
            }
        }
    }

    pub(super) fn save(&mut self, id: CaseId) {
        let Some(slot) = self.held.get(&id) else {
            return;
        };
        let text = slot
            .record
            .to_json()
            .map_err(|error| StoreError::Denied(error.to_string()));
        let written = text.and_then(|text| {
            match self.store.write(&key(id), &text) {
                Err(StoreError::Full) if self.drop_saved_histories() => {
                    self.store.write(&key(id), &text)
                }
                written => written,
            }
            .map(|()| text)
        });
        if let Some(slot) = self.held.get_mut(&id) {
            slot.unsaved = written.as_ref().err().cloned();
            slot.stored = written.ok().or(slot.stored.take());
        }
    }

    pub(super) fn save_unsaved(&mut self) {
        let unsaved = self.held.iter().filter(|(_, slot)| slot.unsaved.is_some());
        let ids: Vec<CaseId> = unsaved.map(|(&id, _)| id).collect();
        ids.into_iter().for_each(|id| self.save(id));
    }
}
