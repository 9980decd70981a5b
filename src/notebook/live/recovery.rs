//! Giving a table back what its server has lost, as when it was restored from a backup.

use super::{Edit, Ledger, Logging, Revision, RevisionKind};
use crate::notebook::case::limits::CaseError;
use crate::sorting::Arrange;
use crate::text::phrase;

impl Ledger {
    /// The edits that bring `now` up to this earlier ledger. Any number of phones can send theirs, in any order.
    pub(super) fn edits_lost_from(&self, now: &Self) -> Vec<Edit> {
        if !now.is_current() {
            return Vec::new();
        }
        let setting = (now.setting_changed < self.setting_changed).then(|| Edit::RestoreSetting {
            setting: Box::new(self.setting.clone()),
            cap: self.cap,
            changed: self.setting_changed,
        });
        let ending = (now.ending_changed < self.ending_changed).then(|| Edit::RestoreEnding {
            ending: self.ending.clone(),
            changed: self.ending_changed,
        });
        let (mut loggings, mut corrections, mut after) = (Vec::new(), Vec::new(), None);
        for row in &self.rows {
            let kept = row
                .revisions
                .iter()
                .find_map(|revision| now.row(revision.entry));
            let is_behind = kept.is_none_or(|kept| kept.changed < row.changed);
            // A phone's later revision under the same id is a rival correction, and no logging.
            let is_logging = |&(place, revision): &(usize, &Revision)| {
                !revision.is_correction()
                    && row.revisions[..place]
                        .iter()
                        .all(|earlier| earlier.entry != revision.entry)
            };
            for (_, revision) in row.revisions.iter().enumerate().filter(is_logging) {
                if is_behind || now.row(revision.entry).is_none() {
                    // The first release's server did not keep where an entry was logged.
                    let logging = revision.logging.or(Some(Logging {
                        after,
                        seen: row.since,
                        at: None,
                    }));
                    loggings.push((
                        revision.since,
                        Revision {
                            logging,
                            ..revision.clone()
                        },
                        row.changed,
                    ));
                }
            }
            after = row.id_for(0);
            let is_changed = row.changed > 0 || row.correction().is_some();
            if let Some(entry) = after.filter(|_| is_behind && is_changed) {
                corrections.push(Edit::RestoreEntry {
                    entry,
                    version: row.public_entry(),
                    changed: row.changed.max(1),
                });
            }
        }
        loggings.arrange_by_key(|&(since, ..)| since);
        let loggings = loggings
            .into_iter()
            .map(|(_, revision, changed)| Edit::RestoreRevision {
                revision: Box::new(revision),
                changed,
            });
        setting
            .into_iter()
            .chain(loggings)
            .chain(corrections)
            .chain(ending)
            .collect()
    }

    /// Logs an entry again in the name of the phone that first did, so that it is aligned as it was then.
    pub(super) fn restore_revision(
        &mut self,
        lost: Revision,
        changed: u32,
    ) -> Result<(), CaseError> {
        let (RevisionKind::Logged(version) | RevisionKind::Withdrawn(version), Some(logging)) =
            (&lost.kind, lost.logging)
        else {
            return Err(CaseError::Inconsistent(phrase!("case-error-not-a-logging")));
        };
        let event = version.event().clone();
        let revision = Revision {
            seat: lost.seat,
            logging: lost.logging,
            ..self.revision(lost.by, lost.entry, lost.kind)?
        };
        match self
            .rows
            .iter_mut()
            .find(|row| row.is_called(revision.entry))
        {
            None => self.align(revision, logging, &event),
            Some(row) if row.changed < changed => {
                if let Some(kept) = row.logged_mut(revision.by, revision.entry) {
                    kept.kind = revision.kind;
                }
            }
            Some(_) => {}
        }
        Ok(())
    }
}
