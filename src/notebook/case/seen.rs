//! Who has seen which cards with their own eyes, going by the log.

use super::event::LeftCards;
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::log::{Entry, Event};
use crate::notebook::case::mark::Mark;
use crate::notebook::case::rules::Peeks;
use crate::notebook::case::seat::SeatId;

impl Case {
    /// The cards that I have seen, which therefore were not in the envelope.
    pub(crate) fn cards_seen(&self) -> CardSet {
        let marked = self.marks.iter().filter(|&(_, mark)| mark == Mark::Seen);
        self.my_cards()
            | self.cards_seen_at_the_table()
            | marked.map(|(cell, _)| cell.card).collect()
    }

    /// Those of them that the setup or the log has, which no mark can change.
    pub(crate) fn cards_seen_at_the_table(&self) -> CardSet {
        let (face_up, peeked) = self.leftovers_seen();
        let seen = self.trusted_log().flat_map(Entry::sightings);
        face_up | peeked | seen.map(|(_, cards)| cards).collect()
    }

    /// The cards that I saw in this player's hand.
    pub(crate) fn cards_seen_with(&self, seat: SeatId) -> CardSet {
        let seen = self.trusted_log().flat_map(Entry::sightings);
        seen.filter(|&(holder, _)| holder == Some(seat))
            .map(|(_, cards)| cards)
            .collect()
    }

    /// The leftover cards that lie face up, and those that I have peeked at.
    pub(crate) fn leftovers_seen(&self) -> (CardSet, CardSet) {
        let entries = self.log.iter().filter(|entry| !entry.unsure);
        entries.fold(
            (self.rules.face_up, CardSet::EMPTY),
            |(up, peeked), entry| match entry.event {
                Event::TurnedUp { card } => (up | card.into(), peeked),
                Event::Peeked { card, .. } => (up, peeked | card.into()),
                _ => (up, peeked),
            },
        )
    }

    /// The face-down card that I found in `room`.
    fn card_lying_in(&self, room: Card) -> Option<Card> {
        self.trusted_log().find_map(|entry| match entry.event {
            Event::Peeked {
                card,
                room: Some(here),
            } if here == room => Some(card),
            _ => None,
        })
    }

    /// The rooms in which a face-down card lies.
    pub(crate) fn rooms_with_cards(&self) -> CardSet {
        match self.rules.variant.peeks {
            Peeks::InRooms(rooms) => rooms & self.deck.cards(),
            Peeks::Never | Peeks::AfterNoAnswer => CardSet::EMPTY,
        }
    }

    pub(crate) fn rooms_to_peek_in(&self) -> CardSet {
        let rooms = self.rooms_with_cards().iter();
        rooms
            .filter(|&room| self.card_lying_in(room).is_none())
            .collect()
    }

    /// The cards of mine that `player` has seen: shown to them or to everyone, snooped, or once theirs.
    pub(crate) fn my_cards_seen_by(&self, player: SeatId) -> CardSet {
        let saw = |entry: &&Entry| match entry.event {
            Event::Suggestion(ref turn) => turn.asker == player,
            Event::Saw { viewer, .. } => viewer == player,
            _ => !entry.is_private(),
        };
        let mine = |entry: &Entry| match entry.event {
            Event::WholeHand { seat, cards } => vec![(Some(seat), cards)],
            _ => entry.sightings(),
        };
        let seen = self.trusted_log().filter(saw).flat_map(mine);
        let seen = seen.filter(|&(holder, _)| holder.is_some() && holder == self.me);
        let departures = Departures::of(self);
        let handovers = departures.handovers().flat_map(|(_, all)| all);
        let passed = handovers
            .filter(|it| it.from == player)
            .filter_map(|it| it.cards);
        seen.map(|(_, cards)| cards).chain(passed).collect()
    }

    /// What another player learned from an entry that was a look of theirs, if I know which card they saw.
    pub(crate) fn look_by(&self, player: SeatId, event: &Event) -> Option<Event> {
        match *event {
            Event::Saw {
                viewer,
                card: Some(_),
                ..
            } if viewer == player => Some(event.clone()),
            Event::PeekedBy { seat, room } if seat == player => Some(Event::Peeked {
                card: self.card_lying_in(room?)?,
                room,
            }),
            _ => None,
        }
    }
}

impl Entry {
    /// The cards that it says I saw in a hand, and whose hand, if that was caught.
    fn sightings(&self) -> Vec<(Option<SeatId>, CardSet)> {
        match self.event {
            Event::WentHome {
                seat,
                cards: LeftCards::ShownToAll(cards),
            }
            | Event::LaidDown { seat, cards }
            | Event::Received { from: seat, cards } => vec![(Some(seat), cards)],
            Event::Holds { seat, card } if !self.is_private() => vec![(Some(seat), card.into())],
            Event::Saw {
                holder,
                card: Some(card),
                ..
            } => vec![(Some(holder), card.into())],
            Event::Traded { gave, got, .. } => vec![(None, gave | got)],
            _ => {
                let shown = self.event.shown().iter();
                shown
                    .filter_map(|it| Some((it.seat, it.card?.into())))
                    .collect()
            }
        }
    }
}
