//! Every case on this device.
//!
//! Each case has a key of its own, and is read again before each change, so one
//! bad case takes no other with it and two tabs build on each other's work.

mod backup;
mod history;
mod import;
mod live;
mod mysteries;
mod next_game;
mod open_turns;
mod patch;
mod questions;
mod record;
mod splice;
mod sync;
#[cfg(test)]
mod tests;
mod undo;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::notebook::case::limits::{self, CaseError};
use crate::notebook::case::log::{Entry, EntryId, Event, Slot};
use crate::notebook::case::{Case, RandomId};
use crate::notebook::live::Intent;
use crate::notebook::play::setup::Setup;
use crate::notebook::play::turn::OpenTurns;
use crate::random::Random;
use crate::sorting::Arrange;
use crate::store::{Store, StoreError};
use crate::text::t;
use history::History;

pub(crate) use backup::{BackupError, MOST_BACKUP_BYTES, starts_like_a_backup};
pub(crate) use history::{Action, Direction, QUICK_TAPS_MS, StepId};
pub(crate) use import::Familiarity;
pub(crate) use live::Heard;
pub(crate) use questions::ShownCard;
pub(crate) use record::Record;
pub(crate) use sync::SetAside;
pub(crate) use undo::Stepped;

/// Local to this device: a case gets a new one when it is imported or restored.
pub(crate) type CaseId = RandomId;

pub(crate) const MOST_DELETED: usize = 20;

pub(crate) struct Library {
    store: Rc<dyn Store>,
    random: Random,
    held: BTreeMap<CaseId, HeldCase>,
    /// By key. These entries are never written to.
    set_aside: BTreeMap<String, SetAside>,
    /// Why the store could not be listed.
    unlisted: Option<StoreError>,
}

/// An entry on its way into a log.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub(crate) slot: Slot,
    /// The entry being corrected, as the user found it.
    pub(crate) from: Option<Entry>,
    pub(crate) event: Event,
    /// Only I know of it.
    pub(crate) private: bool,
    /// The version of the live table's ledger when the user began on it.
    pub(crate) began_at: Option<u32>,
    /// I am to be asked later which cards I saw.
    pub(crate) puts_off_cards: bool,
}

struct HeldCase {
    record: Record,
    history: History,
    /// The text last read from or written to the store.
    stored: Option<String>,
    /// Why `record` is newer than `stored`.
    unsaved: Option<StoreError>,
}

impl Library {
    pub(crate) fn open(store: Rc<dyn Store>, seed: u64) -> Self {
        let mut library = Self {
            store,
            random: Random::seeded(seed),
            held: BTreeMap::new(),
            set_aside: BTreeMap::new(),
            unlisted: None,
        };
        library.refresh();
        library.load_histories();
        library
    }

    pub(crate) fn new_id(&mut self) -> RandomId {
        RandomId(self.random.any())
    }

    /// A case that is not deleted.
    pub(crate) fn case(&self, id: CaseId) -> Option<&Rc<Case>> {
        Some(&self.record(id)?.case)
    }

    pub(crate) fn case_even_if_deleted(&self, id: CaseId) -> Option<&Rc<Case>> {
        Some(&self.held.get(&id)?.record.case)
    }

    pub(crate) fn record(&self, id: CaseId) -> Option<&Record> {
        Some(&self.held.get(&id)?.record).filter(|record| !record.deleted)
    }

    /// The author of the public entries that this device logs in a case, away from a live table.
    fn author(&self, id: CaseId) -> u8 {
        self.held.get(&id).map_or(0, |slot| slot.record.author)
    }

    /// The cases that are not deleted, the last changed first.
    pub(crate) fn cases(&self) -> Vec<(CaseId, &Record)> {
        self.records(false)
    }

    /// Those of them that are of real games, and no mysteries.
    pub(crate) fn games(&self) -> impl Iterator<Item = &Case> {
        let cases = self.cases().into_iter().map(|(_, record)| &*record.case);
        cases.filter(|case| case.mystery.is_none())
    }

    pub(crate) fn deleted(&self) -> Vec<(CaseId, &Record)> {
        self.records(true)
    }

    fn records(&self, deleted: bool) -> Vec<(CaseId, &Record)> {
        let all = self.held.iter().map(|(&id, slot)| (id, &slot.record));
        let mut records: Vec<_> = all
            .filter(|(_, record)| record.deleted == deleted)
            .collect();
        records.arrange_by_key(|(_, record)| Reverse(record.changed));
        records
    }

    pub(crate) fn add(&mut self, case: Case, now: u64) -> Result<CaseId, CaseError> {
        self.add_record(Record::new(case, now))
    }

    pub(crate) fn duplicate(&mut self, id: CaseId, now: u64) -> Result<CaseId, CaseError> {
        let case = self.case(id).ok_or(CaseError::Gone)?;
        let mut copy = Record::new(Case::clone(case), now);
        copy.author = self.author(id);
        self.add_record(copy)
    }

    fn add_record(&mut self, record: Record) -> Result<CaseId, CaseError> {
        record.case.check()?;
        if self.cases().len() >= limits::CASES {
            return Err(CaseError::TooManyCases);
        }
        Ok(self.file(record))
    }

    /// Saves `record` under a new id, and under a name that no other case has.
    fn file(&mut self, mut record: Record) -> CaseId {
        Rc::make_mut(&mut record.case).name = self.free_name(&record.case.name);
        let id = self.new_id();
        self.held.insert(
            id,
            HeldCase {
                record,
                history: History::default(),
                stored: None,
                unsaved: None,
            },
        );
        self.save(id);
        id
    }

    pub(crate) fn free_name(&self, wanted: &str) -> String {
        let cases = self.cases();
        let stem = name_stem(wanted);
        let name = |number: usize| match (wanted, number) {
            ("", _) => default_name(cases.len() + number),
            (_, 1) => wanted.to_owned(),
            _ => format!("{stem} ({number})"),
        };
        let is_free = |name: &String| cases.iter().all(|(_, record)| record.case.name != *name);
        (1..).map(name).find(is_free).unwrap_or_default()
    }

    /// Changes a case and saves it. If `edit` or the result is refused, nothing changes.
    /// Returns the step that would undo it, if anything did change.
    pub(crate) fn edit(
        &mut self,
        id: CaseId,
        action: Action,
        now: u64,
        edit: impl FnOnce(&mut Case) -> Result<(), CaseError>,
    ) -> Result<Option<StepId>, CaseError> {
        self.change(id, action, Intent::default(), now, |record| {
            edit(Rc::make_mut(&mut record.case))
        })
    }

    /// Saves a form of the players, the cards or the deal.
    pub(crate) fn set_up(
        &mut self,
        id: CaseId,
        setup: &Setup,
        now: u64,
    ) -> Result<Option<StepId>, CaseError> {
        self.change(id, Action::Setup, Intent::default(), now, |record| {
            let first_id = record.new_entry_id();
            setup.apply(Rc::make_mut(&mut record.case), first_id)?;
            match setup.has_other_cards() {
                true => record.start_another_game(),
                false => Ok(()),
            }
        })
    }

    /// Logs or corrects an entry.
    pub(crate) fn log(
        &mut self,
        id: CaseId,
        draft: Draft,
        now: u64,
    ) -> Result<Option<StepId>, CaseError> {
        let Draft {
            slot,
            from,
            event,
            private,
            began_at,
            puts_off_cards,
        } = draft;
        let action = match slot {
            Slot::Over(_) => Action::EditEntry,
            Slot::End | Slot::Before(_) => Action::Log,
        };
        let intent = Intent {
            began_at,
            puts_off_cards,
            ..Intent::default()
        };
        self.change(id, action, intent, now, |record| {
            if matches!(slot, Slot::Before(next) if record.case.entry(next).is_none()) {
                return Err(CaseError::EntryChanged);
            }
            if let Some(from) = &from {
                let now = record.case.entry(from.id).map(|(_, entry)| &entry.event);
                if (&from.event, from.is_private()) == (&event, private) {
                    return Ok(());
                } else if !now.is_some_and(|now| now.is_same_in_public(&from.event)) {
                    return Err(CaseError::EntryChanged);
                }
            }
            let (new_id, table) = (
                record.new_entry_id(),
                record.live().and_then(|live| live.expected()),
            );
            let case = Rc::make_mut(&mut record.case);
            match private {
                true => case.put_entry(slot, EntryId::PRIVATE, event),
                false => case.put_entry_as(slot, new_id, event),
            }
            // It was off only while accounts differed, and this is the answer.
            if let (Slot::Over(entry), Some(table)) = (slot, table)
                && table.ledger.is_in_question(entry)
            {
                case.set_unsure(entry, false);
            }
            let logged = from.as_ref().map_or(new_id, |from| from.id);
            record.left_unnamed.retain(|card| card.entry != new_id);
            if let Some((_, entry)) = record.case.entry(logged).filter(|_| puts_off_cards) {
                let cards = Vec::from_iter(record.unnamed_in(entry));
                record.left_unnamed.extend(cards);
            }
            Ok(())
        })
    }

    pub(crate) fn delete(&mut self, id: CaseId, now: u64) -> Result<Option<StepId>, CaseError> {
        let step = self.change(id, Action::Delete, Intent::default(), now, |record| {
            record.deleted = true;
            Ok(())
        })?;
        self.forget_deleted(MOST_DELETED);
        Ok(step)
    }

    /// Brings a case back as it was, so that Undo carries on from before the deletion.
    pub(crate) fn undelete(&mut self, id: CaseId, now: u64) {
        self.reread(id);
        if let Some(slot) = self.held.get_mut(&id) {
            slot.history.forget(|step| step.action == Action::Delete);
            (slot.record.deleted, slot.record.changed) = (false, now);
            self.save_with_history(id);
        }
    }

    /// Clears the board. The old one goes among the deleted cases, since Undo keeps only so many steps.
    pub(crate) fn reset(&mut self, id: CaseId, now: u64) -> Result<Option<StepId>, CaseError> {
        self.reread(id);
        let mut old = Record::new(Case::clone(self.case(id).ok_or(CaseError::Gone)?), now);
        (old.deleted, old.author) = (true, self.author(id));
        self.file(old);
        self.forget_deleted(MOST_DELETED);
        let table = self.new_id();
        self.edit(id, Action::Reset, now, |case| {
            case.reset(table);
            Ok(())
        })
    }

    fn change(
        &mut self,
        id: CaseId,
        action: Action,
        intent: Intent,
        now: u64,
        change: impl FnOnce(&mut Record) -> Result<(), CaseError>,
    ) -> Result<Option<StepId>, CaseError> {
        self.reread(id);
        let slot = self.held.get_mut(&id).ok_or(CaseError::Gone)?;
        let mut after = slot.record.clone();
        change(&mut after)?;
        after.case.check()?;
        if after == slot.record {
            return Ok(None);
        }
        let told = after.clone().told(&slot.record, Intent { now, ..intent })?;
        let step = slot.history.record(action, &slot.record, &after, now);
        (slot.record, slot.record.changed) = (told, now);
        self.save_with_history(id);
        Ok(step)
    }

    fn remove_for_good(&mut self, id: CaseId) {
        if self.store.remove(&sync::key(id)).is_ok() {
            self.held.remove(&id);
            self.drop_saved_history(id);
            self.save_open_turns(id, &OpenTurns::default());
        }
    }

    /// Removes for good all but the `keep` most recently deleted cases.
    pub(crate) fn forget_deleted(&mut self, keep: usize) {
        // Another tab may have brought one back.
        self.refresh();
        let oldest: Vec<CaseId> = self
            .deleted()
            .iter()
            .skip(keep)
            .map(|&(id, _)| id)
            .collect();
        oldest.into_iter().for_each(|id| self.remove_for_good(id));
        self.save_unsaved();
    }
}

/// It is saved as if it had been typed, so it stays in the language of the day.
fn default_name(number: usize) -> String {
    t!("library-default-name", number = number.to_string())
}

/// A name without the " (2)" that tells copies apart, and short enough to take one.
fn name_stem(name: &str) -> String {
    let numbered = name
        .strip_suffix(')')
        .and_then(|name| name.rsplit_once(" ("));
    let stem = numbered
        .filter(|(_, number)| number.parse().is_ok_and(|n: usize| n <= limits::CASES))
        .map_or(name, |(stem, _)| stem);
    stem.chars()
        .take(limits::NAME.1 - " (1000)".len())
        .collect()
}
