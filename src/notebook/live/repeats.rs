//! Two rows that may be one turn, until someone at the table says.

use super::{Ledger, PhoneId, PublicEntry, RevisionKind, Row};
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::EntryId;

impl Ledger {
    /// The row that `row` may repeat, while that is an open question: both are in the log, and no phone logged both.
    pub(crate) fn original_of(&self, row: &Row) -> Option<&Row> {
        let original = self.row(row.may_repeat?)?;
        let mut loggers = row
            .revisions
            .iter()
            .filter(|revision| revision.logging.is_some());
        let logged_both = loggers.any(|own| {
            original
                .revisions
                .iter()
                .any(|revision| revision.by == own.by && revision.logging.is_some())
        });
        (self.is_current() && row.is_in_log() && original.is_in_log() && !logged_both)
            .then_some(original)
    }

    /// Each pair of rows that may be one turn, the one logged first first.
    pub(crate) fn possible_repeats(&self) -> impl Iterator<Item = [&Row; 2]> {
        self.rows
            .iter()
            .filter_map(|row| Some([self.original_of(row)?, row]))
    }

    /// Whether the entry is one of a pair that may be one turn, or has answers that differ.
    pub(crate) fn needs_settling(&self, id: EntryId) -> bool {
        self.row(id).is_some_and(Row::is_disputed)
            || self
                .possible_repeats()
                .flatten()
                .any(|row| row.is_called(id))
    }

    /// Whether nothing may follow from an entry until someone says which of two accounts is right.
    pub(crate) fn is_in_question(&self, id: EntryId) -> bool {
        let mut differing = self
            .possible_repeats()
            .filter(|[a, b]| a.event() != b.event());
        self.row(id).is_some_and(Row::is_disputed)
            || differing.any(|pair| pair.iter().any(|row| row.is_called(id)))
    }

    /// Makes one row of two, with `version` as what happened. If someone has just done so with the other account,
    /// the two stand side by side as a dispute.
    pub(super) fn merge_turns(
        &mut self,
        by: PhoneId,
        [kept, other]: [EntryId; 2],
        version: PublicEntry,
    ) -> Result<(), CaseError> {
        let is_the_pair = |pair: [&Row; 2]| {
            [kept, other]
                .iter()
                .all(|&id| pair.iter().any(|row| row.is_called(id)))
        };
        let is_open = self.possible_repeats().any(is_the_pair);
        let kind = if is_open {
            RevisionKind::Corrected(version.clone())
        } else {
            RevisionKind::Logged(version.clone())
        };
        let revision = self.revision(by, kept, kind)?;
        match self.place(kept).zip(self.place(other)) {
            Some((kept, other)) if is_open && kept != other => self.fold(other, kept),
            Some((kept, other)) if kept == other => {}
            _ => return Err(CaseError::Overtaken),
        }
        if let Some(row) = self.rows.iter_mut().find(|row| row.is_called(kept)) {
            (row.may_repeat, row.changed) = (None, self.version);
            if row.public_entry() != Some(version) {
                row.revisions.push(revision);
            }
        }
        Ok(())
    }
}
