//! A ledger as the first release of the app can read it, and reason truly from it.

use super::{Edit, Ledger, Said, Version};
use crate::notebook::departure::Departures;
use crate::notebook::log::Event;

impl Ledger {
    /// That app knows nothing of going home. So it gets no such entry, no pass by an empty chair, and, switched off,
    /// whatever says who holds a card after cards were shared out. `None` if it can read the ledger as it is.
    pub(crate) fn for_first_release(&self) -> Option<Self> {
        let is_new = |version: &Version| version.event().is_about_going_home();
        let mut versions = self
            .rows
            .iter()
            .flat_map(|row| &row.words)
            .filter_map(|word| word.version());
        if !versions.any(is_new) {
            return None;
        }
        let (mut ledger, mut departures) = (self.clone(), Departures::default());
        ledger.rows.retain_mut(|row| {
            let entry = row.version().zip(row.id_for(0));
            for word in &mut row.words {
                if let Said::Logged(version) | Said::Withdrawn(version) | Said::Corrected(version) =
                    &mut word.said
                {
                    make_safe(version, &departures);
                }
            }
            entry.inspect(|(version, id)| departures.note(&version.to_entry(*id)));
            !row.words
                .iter()
                .filter_map(|word| word.version())
                .any(is_new)
        });
        Some(ledger)
    }

    /// An entry that such an app logs straight after another comes after any departure that it was not shown.
    pub(crate) fn as_meant_by_first_release(&self, mut edit: Edit) -> Edit {
        if let Edit::Log { after, seen, .. } = &mut edit {
            let start = after
                .map_or(Some(0), |id| Some(self.place(id)? + 1))
                .unwrap_or(self.rows.len());
            let unshown = self.rows[start..]
                .iter()
                .take_while(|row| row.event().is_none_or(Event::is_about_going_home));
            let last = unshown
                .filter(|row| row.is_in_log() && row.since <= *seen)
                .last();
            *after = last.and_then(|row| row.id_for(0)).or(*after);
        }
        edit
    }
}

fn make_safe(version: &mut Version, departures: &Departures) {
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
