//! What happened at the table, entry by entry.

use serde::{Deserialize, Serialize};

pub(crate) use super::id::EntryId;
use crate::notebook::case::Case;
pub(crate) use crate::notebook::case::event::Event;
pub(crate) use crate::notebook::case::suggestion::{Shown, Suggestion};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    pub(crate) id: EntryId,
    pub(crate) event: Event,
    /// Switched off: kept, but nothing follows from it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) unsure: bool,
}

/// Where in the log an entry is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Slot {
    End,
    Before(EntryId),
    Over(EntryId),
}

impl Slot {
    /// The end, if the entry that it names has gone.
    pub(crate) fn place(self, case: &Case) -> usize {
        match self {
            Self::Before(id) | Self::Over(id) => {
                case.entry(id).map_or(case.log.len(), |(place, _)| place)
            }
            Self::End => case.log.len(),
        }
    }

    /// The entry that would be replaced.
    pub(crate) fn entry(self, case: &Case) -> Option<&Entry> {
        case.log
            .get(self.place(case))
            .filter(|_| matches!(self, Self::Over(_)))
    }
}

impl Case {
    /// An entry and its place in the log.
    pub(crate) fn entry(&self, id: EntryId) -> Option<(usize, &Entry)> {
        self.log
            .iter()
            .enumerate()
            .find(|(_, entry)| entry.id == id)
    }

    pub(crate) fn put_entry(&mut self, slot: Slot, author: u64, event: Event) {
        let id = EntryId::after(author, self.log.iter().map(|entry| entry.id));
        self.put_entry_as(slot, id, event);
    }

    /// A corrected entry stays switched off if it was, and keeps its id unless it goes from private to public or back.
    pub(crate) fn put_entry_as(&mut self, slot: Slot, id: EntryId, event: Event) {
        let place = slot.place(self);
        let old = slot.entry(self).is_some().then(|| self.log.remove(place));
        let unsure = old.as_ref().is_some_and(|old| old.unsure);
        let kept = old.filter(|old| old.is_private() == (id.author == EntryId::PRIVATE));
        let id = kept.map_or(id, |old| old.id);
        self.log.insert(place, Entry { id, event, unsure });
    }

    pub(crate) fn last_turn(&self) -> Option<EntryId> {
        let last = self
            .log
            .iter()
            .rfind(|entry| entry.event.player_in_turn().is_some());
        last.map(|entry| entry.id)
    }

    pub(crate) fn knows_everyone_in(&self, entry: &Entry) -> bool {
        entry
            .event
            .seats()
            .into_iter()
            .all(|seat| self.seat(seat).is_some())
    }

    /// The entries that facts may be drawn from.
    pub(crate) fn trusted_log(&self) -> impl Iterator<Item = &Entry> {
        self.log
            .iter()
            .filter(|entry| !entry.unsure && self.knows_everyone_in(entry))
    }
}

impl Entry {
    pub(crate) fn is_private(&self) -> bool {
        self.id.author == EntryId::PRIVATE
    }

    /// The entry as everyone at the table saw it.
    pub(crate) fn public_part(&self) -> Option<Self> {
        (!self.is_private()).then(|| Self {
            event: self.event.clone().without_shown_cards(),
            ..*self
        })
    }
}
