//! The cards that I saw shown. They are kept beside the shared log, so that they outlast its corrections.

use serde::{Deserialize, Serialize};

use super::Row;
use crate::notebook::case::card::Card;
use crate::notebook::case::log::{Entry, EntryId, Event, Suggestion};
use crate::notebook::case::seat::SeatId;

/// Several for each entry that there can be.
const MOST: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Sighting {
    entry: EntryId,
    asker: SeatId,
    /// `None` if that was not caught.
    shower: Option<SeatId>,
    /// `None` is "I do not know", which is not asked again.
    card: Option<Card>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Sightings(Vec<Sighting>);

impl Sightings {
    /// Keeps what `entry` says of each card that was shown, if `wanted`.
    pub(super) fn note(
        &mut self,
        entry: &Entry,
        wanted: impl Fn(Option<SeatId>, Option<Card>) -> bool,
    ) {
        let Event::Suggestion(Suggestion { asker, shown, .. }) = &entry.event else {
            return;
        };
        for showing in shown
            .iter()
            .filter(|showing| wanted(showing.seat, showing.card))
        {
            let sighting = Sighting {
                entry: entry.id,
                asker: *asker,
                shower: showing.seat,
                card: showing.card,
            };
            self.0.retain(|old| *old != sighting);
            self.0.push(sighting);
        }
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    pub(super) fn forget(&mut self, row: &Row, shower: Option<SeatId>) {
        self.0
            .retain(|seen| seen.shower != shower || !row.is_called(seen.entry));
    }

    /// The latest answer that still fits the turn, or `None` if it has to be asked for.
    pub(super) fn recall(
        &self,
        row: &Row,
        turn: &Suggestion,
        shower: Option<SeatId>,
        me: Option<SeatId>,
    ) -> Option<Option<Card>> {
        let fits = |seen: &&Sighting| {
            row.is_called(seen.entry)
                && (seen.shower == shower
                    || seen.shower.is_none() && seen.card.is_some() && turn.shown.len() == 1)
                && (seen.asker == turn.asker || me.is_some() && me == shower)
                && seen.card.is_none_or(|card| turn.heard().contains(card))
        };
        self.0.iter().rev().find(fits).map(|seen| seen.card)
    }
}
