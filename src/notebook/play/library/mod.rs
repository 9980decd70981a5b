//! Every case on this device: its record, its steps for Undo, and its rows in the store.

mod backup;
mod editing;
mod games;
mod history;
mod import;
mod mysteries;
mod names;
mod news;
mod next_game;
mod open_turns;
mod storage;
mod table;
mod table_news;
#[cfg(test)]
mod tests;
mod undo;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

pub(crate) use backup::{BackupError, MOST_BACKUP_BYTES, Restored, starts_like_a_backup};
use history::History;
pub(crate) use history::{Action, Direction, QUICK_TAPS_MS, StepId};
pub(crate) use import::Familiarity;
pub(crate) use news::{EndingNews, News, NewsKind};
pub(crate) use storage::SetAside;
pub(crate) use table::Heard;
#[cfg(any(feature = "room-server", test))]
pub(crate) use table_news::Welcome;
pub(crate) use table_news::{HostRequest, NextGame, Presence, TableNews};
pub(crate) use undo::Stepped;

use crate::notebook::after::family::{Career, careers};
use crate::notebook::case::limits::{self, CaseError};
use crate::notebook::case::{Case, PublicId, RandomId};
use crate::notebook::formats::saved::SavedCase;
use crate::notebook::record::{CaseCopy, Noted, Record};
use crate::support::random::Random;
use crate::support::sorting::SharedSort;
use crate::support::store::{Store, StoreError};

/// Local to this device: a case gets a new one when it is imported or restored.
pub(crate) type CaseId = RandomId;

pub(crate) const MOST_DELETED: usize = 20;

pub(crate) struct Library {
    store: Rc<dyn Store>,
    random: Random,
    /// Tells this run's changes from another tab's.
    run: u32,
    held: BTreeMap<CaseId, HeldCase>,
    /// By key. These rows are never written to.
    set_aside: BTreeMap<String, SetAside>,
    /// Rows to write, or with `None` to remove, that the store has yet to take.
    unsaved: BTreeMap<String, Option<String>>,
    store_error: Option<StoreError>,
}

#[derive(Default)]
struct HeldCase {
    /// There is more than one after the board has been cleared, so that Undo can go back.
    games: Vec<Record>,
    history: History,
    /// The keys of the rows that have been read or written. Beside one that holds only a last value, that value.
    rows: BTreeMap<String, Option<(PublicId, Noted)>>,
}

impl HeldCase {
    /// The one that is shown.
    fn game(&self) -> Option<&Record> {
        (self.games.iter()).max_by_key(|record| (record.notes.number, record.game()))
    }

    fn game_with(&self, id: PublicId) -> Option<&Record> {
        self.games.iter().find(|record| record.game() == id)
    }

    fn put(&mut self, record: Record) {
        self.games.retain(|old| old.game() != record.game());
        self.games.push(record);
    }
}

impl Library {
    pub(crate) fn open(store: Rc<dyn Store>, seed: u64) -> Self {
        let mut random = Random::seeded(seed);
        let mut library = Self {
            store,
            run: random.any() as u32,
            random,
            held: BTreeMap::new(),
            set_aside: BTreeMap::new(),
            unsaved: BTreeMap::new(),
            store_error: None,
        };
        library.refresh();
        library.load_histories();
        library.pack_rows();
        library
    }

    pub(crate) fn new_id(&mut self) -> RandomId {
        RandomId(self.random.any())
    }

    /// A case that is not deleted.
    pub(crate) fn case(&self, id: CaseId) -> Option<&Rc<Case>> {
        Some(&self.record(id)?.case)
    }

    pub(crate) fn record(&self, id: CaseId) -> Option<&Record> {
        self.record_even_if_deleted(id)
            .filter(|record| !record.notes.is_deleted)
    }

    pub(crate) fn record_even_if_deleted(&self, id: CaseId) -> Option<&Record> {
        self.held.get(&id)?.game()
    }

    /// The cases on file that are not deleted, the last changed first.
    pub(crate) fn cases(&self) -> Vec<(CaseId, &Record)> {
        let mut records = self.records(false);
        records.retain(|(_, record)| record.case.is_on_file());
        records
    }

    /// Those of them that were played beside a board.
    pub(crate) fn games(&self) -> impl Iterator<Item = &Case> {
        let cases = self.cases().into_iter().map(|(_, record)| &*record.case);
        cases.filter(|case| case.is_beside_a_board())
    }

    /// With or without a board.
    pub(crate) fn games_on_file(&self) -> usize {
        self.cases()
            .iter()
            .filter(|(_, record)| record.case.mystery.is_none())
            .count()
    }

    pub(crate) fn last_game(&self) -> Option<&Record> {
        let mut records = self.cases().into_iter().map(|(_, record)| record);
        records.find(|record| record.case.is_beside_a_board())
    }

    pub(crate) fn careers(&self) -> Vec<Career> {
        let mut records = self.cases();
        records.retain(|(_, record)| record.case.mystery.is_none());
        records.shared_sort_by_key(|(_, record)| Reverse(record.ending_said()));
        careers(records.into_iter().map(|(_, record)| &*record.case))
    }

    pub(crate) fn deleted(&self) -> Vec<(CaseId, &Record)> {
        self.records(true)
    }

    fn records(&self, deleted: bool) -> Vec<(CaseId, &Record)> {
        let all = self
            .held
            .iter()
            .filter_map(|(&id, held)| Some((id, held.game()?)));
        let mut records = Vec::from_iter(all.filter(|(_, it)| it.notes.is_deleted == deleted));
        records.shared_sort_by_key(|(_, record)| Reverse(record.notes.changed));
        records
    }

    pub(crate) fn add(&mut self, case: Case, now: u64) -> Result<CaseId, CaseError> {
        let key = self.new_id();
        self.add_saved(SavedCase::new(CaseCopy::from(case), now), key)
    }

    pub(crate) fn duplicate(&mut self, id: CaseId, now: u64) -> Result<CaseId, CaseError> {
        let mut copy = SavedCase::of(self.record(id).ok_or(CaseError::Gone)?);
        (copy.changed, copy.origin) = (now, None);
        let key = self.new_id();
        self.add_saved(copy, key)
    }

    /// Under a new id, and under a name that no other case has.
    fn add_saved(&mut self, saved: SavedCase, key: RandomId) -> Result<CaseId, CaseError> {
        let id = self.new_id();
        self.add_as(id, saved, key)
    }

    fn add_as(
        &mut self,
        id: CaseId,
        mut saved: SavedCase,
        key: RandomId,
    ) -> Result<CaseId, CaseError> {
        saved.case.check()?;
        if !saved.deleted && self.cases().len() >= limits::CASES {
            return Err(CaseError::TooManyCases);
        }
        saved.case.name = self.free_name(&saved.case.name);
        self.hold(id, saved.to_record(key, 0)?);
        self.save();
        Ok(id)
    }

    pub(crate) fn delete(&mut self, id: CaseId, now: u64) -> Result<Option<StepId>, CaseError> {
        let step = self.act(id, Action::Delete, now, |writer| {
            if !writer.record.notes.is_deleted {
                writer.note(Noted::Deleted(true));
            }
            Ok(())
        })?;
        self.forget_deleted(MOST_DELETED);
        Ok(step)
    }

    /// Brings a case back as it was, so that Undo carries on from before the deletion.
    pub(crate) fn undelete(&mut self, id: CaseId, now: u64) {
        if let Some(held) = self.held.get_mut(&id) {
            held.history.forget(|step| step.action == Action::Delete);
            self.keep_history(id);
            let _ = self.write(id, now, |writer| writer.note(Noted::Deleted(false)));
        }
    }

    /// Removes for good all but the `keep` most recently deleted cases.
    pub(crate) fn forget_deleted(&mut self, keep: usize) {
        // Another tab may have brought one back.
        self.refresh();
        let oldest = Vec::from_iter(self.deleted().iter().skip(keep).map(|&(id, _)| id));
        oldest.into_iter().for_each(|id| self.remove_for_good(id));
    }
}

/// The case that a key with this prefix is about.
fn case_of(key: &str, prefix: &str) -> Option<CaseId> {
    let id = key.strip_prefix(prefix)?.split('-').next()?;
    CaseId::try_from(id.to_owned()).ok()
}
