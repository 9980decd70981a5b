//! The entry that was last logged or changed, and what was learned from it.

use std::rc::Rc;

use super::Controller;
use crate::notebook::case::log::EntryId;
use crate::notebook::play::library::{CaseId, Direction, StepId};
use crate::notebook::solver::{Claim, Deductions};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Latest {
    pub(crate) entry: Option<EntryId>,
    /// Takes it back, while that is the next step for Undo.
    pub(crate) undo: Option<StepId>,
    /// `None` if that is not known, as after a reload or with no help.
    pub(crate) learned: Option<Vec<Claim>>,
}

pub(super) struct LatestEntry {
    /// The case, and how long its log was. Another length means that this is old news.
    log: (CaseId, usize),
    latest: Latest,
    /// The deductions without the entry, until the solver has answered.
    before: Option<Rc<Deductions>>,
}

impl Controller {
    pub(crate) fn latest(&self) -> Option<Latest> {
        let (id, case) = self.open_case()?;
        let noted = self
            .latest
            .as_ref()
            .filter(|noted| noted.log == (id, case.log.len()));
        let Some(LatestEntry { latest, .. }) = noted.filter(|noted| {
            noted
                .latest
                .entry
                .is_some_and(|entry| case.entry(entry).is_some())
        }) else {
            return Some(Latest {
                entry: Some(case.log.last()?.id),
                ..Latest::default()
            });
        };
        let next_step = self
            .library
            .next_step(id, Direction::Undo)
            .map(|(step, _)| step);
        let learned =
            latest
                .learned
                .clone()
                .zip(self.findings().deductions)
                .map(|(mut claims, now)| {
                    claims.retain(|&claim| now.claim(claim.card, claim.place) == Some(claim));
                    claims
                });
        Some(Latest {
            entry: latest.entry,
            undo: latest.undo.filter(|&step| next_step == Some(step)),
            learned,
        })
    }

    /// For straight after the change, while the findings are still those from before it.
    pub(super) fn note_latest(&mut self, id: CaseId, entry: EntryId, undo: Option<StepId>) {
        let log = (id, self.library.case(id).map_or(0, |case| case.log.len()));
        let before = self.findings().deductions.filter(|_| self.open == Some(id));
        self.latest = Some(LatestEntry {
            log,
            latest: Latest {
                entry: Some(entry),
                undo,
                learned: None,
            },
            before,
        });
    }

    /// For once the findings are up to date.
    pub(super) fn note_what_was_learned(&mut self) {
        let now = self.findings().deductions;
        if let Some(noted) = &mut self.latest
            && let Some((before, now)) = noted.before.take().zip(now)
        {
            noted.latest.learned = Some(now.claims_beyond(&before));
        }
    }
}
