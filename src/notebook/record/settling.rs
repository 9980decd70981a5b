//! Saying which account is right, how many turns there were, and that a correction was wrong.

use super::writing::FROM_A_DISPUTE;
use super::{Dispute, Logging, Row, Said, Writer};
use crate::notebook::case::log::{EntryId, Event};

impl Writer<'_> {
    /// There was one turn, and it went as `event` has it.
    pub(crate) fn settle(&mut self, dispute: Dispute, event: &Event) {
        let log = &self.record.log;
        let rows = Vec::from_iter(dispute.entries().iter().filter_map(|&id| log.row(id)));
        let is_said = rows.iter().any(|row| row.event() == Some(event));
        for row in &rows {
            let is_a_part = row
                .versions
                .iter()
                .all(|(it, _)| event.completes(&it.event));
            if !is_said || !is_a_part {
                self.replace(row, Some(event));
            }
        }
        // Every account is named, so that the answer outlasts an Undo of one of them.
        let mut accounts = rows.iter().flat_map(|row| row.ids());
        if let (Dispute::Repeat(_), Some(first)) = (dispute, accounts.next()) {
            accounts.for_each(|other| self.say(Said::OneTurn([first, other])));
        }
    }

    /// Adds my own account of a turn that is in the log, so that it outlasts its first logger's Undo.
    pub(crate) fn log_as_well(&mut self, row: &Row, event: Event) {
        let entry = self.new_entry_id();
        let logging = Logging {
            entry,
            event: Some(event.into()),
            after: row.ids().collect(),
            before: self.accounts_after(row),
        };
        self.say_at(None, Said::Log(logging));
        row.ids()
            .for_each(|other| self.say(Said::OneTurn([other, entry])));
    }

    /// Those of the next row that is in the log.
    fn accounts_after(&self, row: &Row) -> Vec<EntryId> {
        let later = self
            .record
            .log
            .rows
            .iter()
            .skip_while(|it| it.id != row.id)
            .skip(1);
        let next = later.filter(|it| it.event().is_some()).take(1);
        next.flat_map(Row::ids).collect()
    }

    pub(crate) fn say_both_happened(&mut self, dispute: Dispute) {
        match dispute {
            Dispute::Repeat(entries) => self.say(Said::TwoTurns(entries)),
            Dispute::Versions(entry) => self.log_each_version(entry),
        }
    }

    fn log_each_version(&mut self, entry: EntryId) {
        let Some(row) = self.record.log.row(entry) else {
            return;
        };
        self.replace(row, row.event());
        let mut after = Vec::from_iter(row.ids());
        for (version, _) in row.versions.iter().skip(1) {
            let entry = EntryId {
                author: version.change.0.0,
                counter: version.change.1 | FROM_A_DISPUTE,
            };
            let logging = Logging {
                entry,
                event: Some(version.event.clone().into()),
                after: std::mem::replace(&mut after, vec![entry]),
                before: self.accounts_after(row),
            };
            self.say_at(None, Said::Log(logging));
        }
    }

    /// The last account of a row is of another turn than the rest.
    pub(crate) fn split(&mut self, row: &Row) {
        if let Some((last, rest)) = row.accounts.split_last() {
            (rest.iter()).for_each(|other| self.say(Said::TwoTurns([other.id, last.id])));
        }
    }

    /// Puts a row back as it was before it was last corrected or deleted, whoever did that.
    pub(crate) fn take_back_correction(&mut self, row: &Row) {
        for account in &row.accounts {
            let Some(correction) = account.corrections.last() else {
                continue;
            };
            let mut from = Vec::from_iter(account.versions.iter().map(|it| it.change));
            let earlier = correction.earlier.iter().map(|it| Some(it.clone().into()));
            for to in earlier.chain(correction.earlier.is_empty().then_some(None)) {
                let (entry, from) = (account.id, std::mem::take(&mut from));
                self.say(Said::Correct { entry, from, to });
            }
        }
    }
}
