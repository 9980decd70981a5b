//! Players who went home in mid-game. They keep their seat, because the notebook reasons about the first deal.

use serde::{Deserialize, Serialize};

use crate::notebook::case::Case;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::log::{Entry, Event};
use crate::notebook::case::seat::SeatId;

/// What became of the cards of a player who went home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LeftCards {
    SetAside,
    ShownToAll(CardSet),
    SharedOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Departure {
    seat: SeatId,
    /// `None` while the entry is switched off, when the cards may be anywhere.
    cards: Option<LeftCards>,
}

impl Departure {
    fn may_have_shared_out(&self) -> bool {
        matches!(self.cards, None | Some(LeftCards::SharedOut))
    }
}

/// Who had gone home by some point of the log, the earliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Departures(Vec<Departure>);

impl Departures {
    pub(crate) fn of(case: &Case) -> Self {
        Self::before(case, case.log.len())
    }

    pub(crate) fn before(case: &Case, place: usize) -> Self {
        let mut departures = Self::default();
        let entries = case.log.iter().take(place);
        entries.for_each(|entry| departures.note(entry));
        departures
    }

    /// Moves on past `entry`.
    pub(crate) fn note(&mut self, entry: &Entry) {
        let Event::WentHome { seat, cards } = entry.event else {
            return;
        };
        let cards = Some(cards).filter(|_| !entry.unsure);
        match self.0.iter_mut().find(|earlier| earlier.seat == seat) {
            Some(earlier) => earlier.cards = cards.filter(|_| earlier.cards == cards),
            None => self.0.push(Departure { seat, cards }),
        }
    }

    pub(crate) fn has_gone(&self, seat: SeatId) -> bool {
        self.0.iter().any(|departure| departure.seat == seat)
    }

    /// Whether every card is still with whoever was dealt it.
    pub(crate) fn hands_are_as_dealt(&self) -> bool {
        !self.0.iter().any(Departure::may_have_shared_out)
    }

    /// Those whose cards were certainly shared out.
    pub(crate) fn sharers(&self) -> impl Iterator<Item = SeatId> {
        let sure = |departure: &&Departure| departure.cards == Some(LeftCards::SharedOut);
        self.0.iter().filter(sure).map(|departure| departure.seat)
    }

    /// Who may have been dealt a card that `holder` has: they, or anyone whose cards were shared out while they played.
    pub(crate) fn dealt_to(&self, holder: SeatId) -> Vec<SeatId> {
        let earlier = self.0.iter().take_while(|other| other.seat != holder);
        let sharers = earlier.filter(|other| other.may_have_shared_out());
        [holder]
            .into_iter()
            .chain(sharers.map(|other| other.seat))
            .collect()
    }

    /// The sharers who cannot have been dealt a card, because all who may have got it from them are in `lacking`.
    pub(crate) fn sharers_ruled_out(&self, case: &Case, lacking: &[SeatId]) -> Vec<SeatId> {
        let may_hold =
            |seat: &SeatId| !lacking.contains(seat) && self.sharers().all(|sharer| sharer != *seat);
        let seats = case.seats.iter().map(|seat| seat.id);
        let sources: Vec<SeatId> = seats
            .filter(may_hold)
            .flat_map(|seat| self.dealt_to(seat))
            .collect();
        self.sharers()
            .filter(|sharer| !sources.contains(sharer))
            .collect()
    }
}

impl Case {
    /// My own cards, and those that I got from anyone who went home.
    pub(crate) fn cards_i_hold(&self) -> CardSet {
        let received = self
            .seats
            .iter()
            .filter_map(|seat| self.received_from(seat.id));
        received.fold(self.my_cards(), |all, cards| all | cards)
    }

    /// The cards that I have said I got when those of `sharer` were shared out.
    pub(crate) fn received_from(&self, sharer: SeatId) -> Option<CardSet> {
        let received = self.trusted_log().filter_map(|entry| match entry.event {
            Event::Received { from, cards } if from == sharer => Some(cards),
            _ => None,
        });
        received.reduce(|all, cards| all | cards)
    }
}
