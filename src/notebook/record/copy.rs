//! A case as it travels without its record, in a link or a backup, and how it becomes a record again.

use super::{
    Additions, Author, Change, ChangeId, Logging, Noted, PhoneId, PrivateChange, PrivateId, Record,
    Said, Seen, Setting, ShownCard, Writer,
};
use crate::notebook::case::limits::{self, CaseError, ensure};
use crate::notebook::case::log::Entry;
use crate::notebook::case::{Case, RandomId};
use crate::support::checksum::crc32;
use crate::support::json::encode;
use crate::support::sorting::distinct;
use crate::text::phrase;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CaseCopy {
    pub(crate) case: Case,
    /// Those that shaped its public log. With them, two copies of a game can be put together.
    pub(crate) changes: Vec<Change>,
}

impl From<Case> for CaseCopy {
    fn from(case: Case) -> Self {
        let changes = Vec::new();
        Self { case, changes }
    }
}

impl CaseCopy {
    pub(crate) fn check(&self) -> Result<(), CaseError> {
        self.case.check()?;
        ensure(self.has_a_sound_history(), phrase!("case-error-history"))
    }

    fn has_a_sound_history(&self) -> bool {
        let setting = Setting::of(&self.case);
        let is_sound = |change: &Change| {
            (change.said.shapes_the_log() || matches!(change.said, Said::Undo(_)))
                && change.fits(&setting)
                && change.clock < limits::CLOCK_STEP * limits::CHANGES as u64
        };
        let accounts = self
            .changes
            .iter()
            .filter(|it| matches!(it.said, Said::Log(_)));
        self.changes.len() <= limits::CHANGES
            && accounts.count() <= limits::ACCOUNTS
            && self.changes.iter().all(is_sound)
    }

    /// Its changes. For the entries that came without any, every phone makes up the same ones.
    pub(crate) fn history(&self) -> Vec<Change> {
        let logs = self
            .changes
            .iter()
            .filter(|it| matches!(it.said, Said::Log(_)));
        let logged = distinct(logs.filter_map(|it| it.said.entry()));
        let log = Vec::from_iter(self.case.log.iter().filter_map(Entry::public_part));
        let author = Author::made_up(crc32(encode(&log).as_bytes()));
        let mut previous = None;
        let said = log.into_iter().flat_map(|entry| {
            let logging = Logging {
                entry: entry.id,
                event: Some(entry.event.into()),
                after: Vec::from_iter(previous.replace(entry.id)),
                before: Vec::new(),
            };
            [
                Some(Said::Log(logging)),
                entry.unsure.then_some(Said::SwitchOff(entry.id)),
            ]
        });
        let change =
            |(number, said)| Change::new(ChangeId(author, number), number.into(), None, said);
        let has_none = |change: &Change| {
            change
                .said
                .entry()
                .is_some_and(|it| logged.binary_search(&it).is_err())
        };
        let made_up = (0..).zip(said.flatten()).map(change).filter(has_none);
        made_up.chain(self.changes.iter().cloned()).collect()
    }

    /// Its changes, less the first `count` accounts that nothing more was said about. The log has those already.
    pub(crate) fn changes_without_the_first(&self, count: usize) -> Vec<Change> {
        let others = self
            .changes
            .iter()
            .filter(|it| !matches!(it.said, Said::Log(_)));
        let (mut touched, mut undone) = (Vec::new(), Vec::new());
        for change in others {
            match change.said {
                Said::Undo(target) => undone.push(target),
                Said::OneTurn(pair) | Said::TwoTurns(pair) => touched.extend(pair),
                ref said => touched.extend(said.entry()),
            }
        }
        let mut left = count;
        let is_kept = |change: &&Change| {
            let is_plain = matches!(&change.said, Said::Log(it) if !touched.contains(&it.entry))
                && !undone.contains(&change.id);
            let is_dropped = is_plain && left > 0;
            left -= usize::from(is_dropped);
            !is_dropped
        };
        self.changes.iter().filter(is_kept).cloned().collect()
    }
}

impl Record {
    /// It has no history if that would keep it from opening.
    pub(crate) fn copy(&self) -> CaseCopy {
        let case = Case {
            no_suggestion: None,
            ..Case::clone(&self.case)
        };
        let copy = CaseCopy {
            case,
            changes: self.log_changes(),
        };
        if copy.has_a_sound_history() {
            copy
        } else {
            copy.case.into()
        }
    }

    /// A notebook with only the setting and these changes.
    pub(crate) fn start(
        case: &Case,
        public: Vec<Change>,
        key: RandomId,
        origin: Option<u32>,
    ) -> Option<Self> {
        let setting = Noted::Setting(Box::new(Setting::of(case)));
        let change = |(clock, noted)| PrivateChange {
            id: PrivateId(clock, Author::new(PhoneId::of(key), 0)),
            seen: 0,
            at: 0,
            noted,
        };
        let noted = [Noted::Identity { key, origin }, setting];
        let private = (0..).zip(noted).map(change).collect();
        Self::new(case.public_id, Additions { public, private })
    }
}

impl Writer<'_> {
    /// Fills a notebook that has just been started. Of the cards that I saw and did not name, only `to_name` are asked for.
    pub(crate) fn fill_from(&mut self, case: &Case, to_name: &[ShownCard]) {
        self.write_differences(case);
        for entry in case.log.iter().filter(|it| !it.is_private()) {
            for showing in entry.event.shown().iter().filter(|it| it.card.is_none()) {
                let (shower, asker) = (showing.seat, entry.event.player_in_turn());
                let is_asked = to_name.contains(&ShownCard {
                    entry: entry.id,
                    shower,
                });
                if case.me.is_some() && [asker, shower].contains(&case.me) && !is_asked {
                    self.saw_as(case.me, entry, shower, Seen::NotKnown);
                }
            }
        }
    }
}
