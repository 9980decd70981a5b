//! A ledger as the first release of the app can read it, and reason truly from it.

use super::{Edit, Ledger, PublicEntry, Revision, RevisionKind, Row};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::log::Event;

fn is_unreadable(revision: &Revision) -> bool {
    revision
        .public_entry()
        .is_some_and(|version| version.event().is_unknown_to_first_release())
}

/// Whether that app has no entry for this row.
fn is_unshown(row: &Row) -> bool {
    row.public_entry()
        .is_none_or(|version| version.event().is_unknown_to_first_release())
}

impl Ledger {
    /// That app knows nothing of going home or of half-heard turns. So it gets no such entry, no pass by an empty chair,
    /// and, switched off, whatever says who holds a card after cards were shared out. `None` if it can read the ledger as it is.
    pub(crate) fn for_first_release(&self) -> Option<Self> {
        if !self
            .rows
            .iter()
            .flat_map(|row| &row.revisions)
            .any(is_unreadable)
        {
            return None;
        }
        let (mut ledger, mut departures) = (self.clone(), Departures::default());
        ledger.rows.retain_mut(|row| {
            let (entry, is_disputed) = (row.public_entry().zip(row.id_for(0)), row.is_disputed());
            row.revisions
                .retain(|revision| revision.is_correction() || !is_unreadable(revision));
            for revision in &mut row.revisions {
                // What it corrected was wrong, so that must not stand again.
                if is_unreadable(revision) {
                    revision.kind = RevisionKind::Deleted;
                }
                if let RevisionKind::Logged(version)
                | RevisionKind::Withdrawn(version)
                | RevisionKind::Corrected(version) = &mut revision.kind
                {
                    make_safe(version, &departures);
                    version.unsure |= is_disputed;
                }
            }
            entry.inspect(|(version, id)| departures.note(&version.to_entry(*id)));
            row.revisions
                .iter()
                .any(|revision| revision.public_entry().is_some())
        });
        Some(ledger)
    }

    /// An entry that such an app logs straight after another comes after any that it was not shown, or is one of them.
    pub(crate) fn as_meant_by_first_release(&self, mut edit: Edit) -> Edit {
        if let Edit::Log {
            after,
            seen,
            version,
            ..
        } = &mut edit
        {
            let start = after
                .map_or(Some(0), |id| Some(self.place(id)? + 1))
                .unwrap_or(self.rows.len());
            let had = *seen;
            let unshown = self.rows[start..].iter().take_while(|row| is_unshown(row));
            for row in unshown.filter(|row| row.is_in_log() && row.since <= had) {
                if row.is_about(version.event()) {
                    *seen = row.since.saturating_sub(1);
                    break;
                }
                *after = row.id_for(0);
            }
        }
        edit
    }
}

fn make_safe(version: &mut PublicEntry, departures: &Departures) {
    let mut event = version.event().clone();
    let is_moved = !departures.hands_are_as_dealt();
    version.unsure |= match &mut event {
        Event::Suggestion(turn) => {
            turn.excused.extend(
                turn.passed
                    .extract_if(.., |seat| departures.has_gone(*seat)),
            );
            is_moved && !turn.shown.is_empty()
        }
        Event::Holds { .. } | Event::WholeHand { .. } => is_moved,
        Event::NobodyHolds { .. } => *departures != Departures::default(),
        _ => false,
    };
    version.event = event.into();
}
