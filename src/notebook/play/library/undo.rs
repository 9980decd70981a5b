//! Taking a step back or forward, and keeping the latest steps through a reload.

use super::history::{Action, Direction, History, StepId};
use super::patch::Patch;
use super::{CaseId, Library};
use crate::notebook::case::limits::CaseError;
use crate::notebook::live::Intent;
use crate::sorting::Arrange;
use crate::versioned;

const KEY_PREFIX: &str = "undo-";
/// The cases whose steps are kept, the last changed first.
const MOST_CASES: usize = 5;

fn key(id: CaseId) -> String {
    format!("{KEY_PREFIX}{id}")
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stepped {
    pub(crate) action: Action,
    /// My entry was taken back, but another phone has logged the same turn.
    pub(crate) entry_stays: bool,
}

impl Library {
    pub(crate) fn next_step(&self, id: CaseId, direction: Direction) -> Option<(StepId, Action)> {
        let step = self.held.get(&id)?.history.next(direction)?;
        Some((step.id, step.action))
    }

    /// Undoes or redoes one step. If it is refused, neither the case nor its history changes.
    pub(crate) fn step(
        &mut self,
        id: CaseId,
        direction: Direction,
        now: u64,
    ) -> Result<Option<Stepped>, CaseError> {
        self.reread(id);
        let slot = self.held.get_mut(&id).ok_or(CaseError::Gone)?;
        let Some(step) = slot.history.next(direction) else {
            return Ok(None);
        };
        let after = step
            .patch
            .applied_to(&slot.record)
            .filter(|after| after.case.check().is_ok());
        let after = after.ok_or(CaseError::Overtaken)?;
        let intent = Intent {
            withdraws: step.action == Action::Log,
            now,
            ..Intent::default()
        };
        let told = after.clone().told(&slot.record, intent)?;
        let table = told.live().and_then(|live| live.expected());
        let rows = step
            .patch
            .removed_entries()
            .filter_map(|entry| table.as_ref()?.ledger.row(entry));
        let staying: Vec<_> = rows.filter(|row| row.public_entry().is_some()).collect();
        if staying.iter().any(|row| row.correction().is_some()) {
            return Err(CaseError::Overtaken);
        }
        let stepped = Stepped {
            action: step.action,
            entry_stays: !staying.is_empty(),
        };
        slot.history
            .advance(direction, Patch::between(&after, &slot.record));
        (slot.record, slot.record.changed) = (told, now);
        self.save_with_history(id);
        Ok(Some(stepped))
    }

    /// Gives up on a step that cannot be taken, to get at those behind it.
    pub(crate) fn skip_step(&mut self, id: CaseId, skipped: StepId) {
        if let Some(slot) = self.held.get_mut(&id) {
            slot.history.forget(|step| step.id == skipped);
            self.save_with_history(id);
        }
    }

    /// Steps that cannot be written still work until the app closes, so that is no error.
    pub(super) fn save_with_history(&mut self, id: CaseId) {
        self.save(id);
        let saved = self.held.get(&id).filter(|slot| slot.unsaved.is_none());
        if saved.is_none_or(|slot| {
            versioned::save(&*self.store, &key(id), &slot.history.latest()).is_err()
        }) {
            self.drop_saved_history(id);
        }
    }

    pub(super) fn drop_saved_history(&self, id: CaseId) {
        let _ = self.store.remove(&key(id));
    }

    fn ids_with_saved_history(&self) -> Vec<CaseId> {
        let keys = self.store.keys().unwrap_or_default();
        let id = |key: &String| CaseId::try_from(key.strip_prefix(KEY_PREFIX)?.to_owned()).ok();
        keys.iter().filter_map(id).collect()
    }

    /// Notes matter more than the steps that led to them. Says whether there were any to drop.
    pub(super) fn drop_saved_histories(&self) -> bool {
        let ids = self.ids_with_saved_history();
        ids.iter().for_each(|&id| self.drop_saved_history(id));
        !ids.is_empty()
    }

    pub(super) fn load_histories(&mut self) {
        let mut ids = self.ids_with_saved_history();
        ids.arrange_by_key(|id| {
            std::cmp::Reverse(self.held.get(id).map(|slot| slot.record.changed))
        });
        for (place, id) in ids.into_iter().enumerate() {
            let text = self
                .store
                .read(&key(id))
                .ok()
                .flatten()
                .filter(|_| place < MOST_CASES);
            let history = text.and_then(|text| versioned::parse::<History>(&text).ok());
            match self.held.get_mut(&id).zip(history) {
                Some((slot, history)) => slot.history = history,
                None => self.drop_saved_history(id),
            }
        }
    }
}
