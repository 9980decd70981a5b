//! What each entry and each mark says about the first deal.

use super::knowledge::{Fact, Place};
use crate::notebook::case::Case;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::departure::{Departures, LeftCards};
use crate::notebook::case::log::{Event, Suggestion};
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::case::seat::SeatId;

/// A case, read up to some point of its log.
pub(super) struct LogReader<'a> {
    case: &'a Case,
    pub(super) departures: Departures,
}

fn lacks(seat: SeatId, cards: CardSet) -> Fact {
    Fact::None(Place::Seat(seat), cards)
}

impl<'a> LogReader<'a> {
    pub(super) fn new(case: &'a Case) -> Self {
        let departures = Departures::default();
        Self { case, departures }
    }

    /// A cell of my hand is the hand's to speak for.
    pub(super) fn facts_of_mark(&self, cell: Cell) -> Vec<Fact> {
        let card = cell.card.into();
        match self.case.marks.get(cell) {
            _ if self.case.is_in_my_hand(cell) => Vec::new(),
            Mark::Empty | Mark::Maybe => Vec::new(),
            // People put this in their own column for any card that they have seen.
            Mark::Seen if self.case.me == Some(cell.seat) => {
                vec![Fact::None(Place::Envelope, card)]
            }
            Mark::Check | Mark::Seen => self.holds_all(cell.seat, card),
            Mark::Cross => vec![lacks(cell.seat, card)],
        }
    }

    pub(super) fn facts_of(&self, event: &Event) -> Vec<Fact> {
        match *event {
            Event::Suggestion(ref suggestion) => self.facts_of_suggestion(suggestion),
            Event::WrongAccusation { cards, .. } => {
                vec![Fact::NotTheAnswer(CardSet::from_iter(cards))]
            }
            Event::Holds { seat, card } => self.holds_all(seat, card.into()),
            Event::Lacks { seat, card } => vec![lacks(seat, card.into())],
            Event::WholeHand { seat, cards }
            | Event::WentHome {
                seat,
                cards: LeftCards::ShownToAll(cards),
            } => {
                let mut facts = self.holds_all(seat, cards);
                facts.push(lacks(seat, self.case.deck.cards() - cards));
                facts
            }
            Event::WentHome { .. } => Vec::new(),
            Event::Received { from, cards } => self.holds_all(from, cards),
            Event::NobodyHolds { card } => {
                let present = self.present(self.case.seats.iter().map(|seat| seat.id));
                let sharers = self.departures.sharers_ruled_out(self.case, &present);
                let seats = present.into_iter().chain(sharers);
                seats.map(|seat| lacks(seat, card.into())).collect()
            }
            Event::TurnedUp { card } | Event::Peeked { card } => {
                vec![Fact::All(Place::Leftovers, card.into())]
            }
        }
    }

    fn facts_of_suggestion(&self, suggestion: &Suggestion) -> Vec<Fact> {
        let asked = suggestion.heard();
        // A phone that had not heard of a departure fills in a pass for the empty chair.
        let mut passed = self.present(suggestion.passed.iter().copied());
        let mut facts: Vec<Fact> = passed.iter().map(|&seat| lacks(seat, asked)).collect();
        for showing in &suggestion.shown {
            match (showing.seat, showing.card) {
                (Some(seat), Some(card)) => facts.extend(self.holds_all(seat, card.into())),
                (Some(seat), None) => {
                    facts.push(self.holds_one(seat, suggestion.may_have_named(&self.case.deck)))
                }
                (None, Some(card)) => {
                    let places = [
                        Place::Envelope,
                        Place::Leftovers,
                        Place::Seat(suggestion.asker),
                    ];
                    facts.extend(places.map(|place| Fact::None(place, card.into())));
                }
                (None, None) => {}
            }
        }
        // If nobody answers me, a card that was shared out can only be one of those that I got.
        if let Some(received) = self
            .received()
            .filter(|_| self.case.me == Some(suggestion.asker))
        {
            passed.push(suggestion.asker);
            let sharers = self.departures.sharers_ruled_out(self.case, &passed);
            // A turn that they answered was played before they left, whatever its place in the log.
            let showed = |seat| {
                suggestion
                    .shown
                    .iter()
                    .any(|it| it.seat.is_none_or(|it| it == seat))
            };
            let silent = sharers.into_iter().filter(|&seat| !showed(seat));
            facts.extend(silent.map(|seat| lacks(seat, asked - received)));
        }
        facts
    }

    /// All that I got from others, once I have said so for each of them.
    fn received(&self) -> Option<CardSet> {
        self.departures
            .sharers()
            .try_fold(CardSet::EMPTY, |all, sharer| {
                Some(all | self.case.received_from(sharer)?)
            })
    }

    fn present(&self, seats: impl Iterator<Item = SeatId>) -> Vec<SeatId> {
        seats
            .filter(|&seat| !self.departures.has_gone(seat))
            .collect()
    }

    fn holds_all(&self, seat: SeatId, cards: CardSet) -> Vec<Fact> {
        let dealt_to = self.departures.dealt_to(seat);
        if dealt_to == [seat] {
            return vec![Fact::All(Place::Seat(seat), cards)];
        }
        let seats = self.case.seats.iter().map(|seat| seat.id);
        let others = seats.filter(|other| !dealt_to.contains(other));
        (others.map(Place::Seat))
            .chain([Place::Leftovers, Place::Envelope])
            .map(|place| Fact::None(place, cards))
            .collect()
    }

    pub(super) fn holds_one(&self, seat: SeatId, cards: CardSet) -> Fact {
        let dealt_to = self.departures.dealt_to(seat);
        if dealt_to == [seat] {
            return Fact::Some(seat, cards);
        }
        let seats = self.case.seats.iter().rev();
        let bits = seats.fold(0, |bits, seat| {
            bits << 1 | u16::from(dealt_to.contains(&seat.id))
        });
        Fact::SomeAmong(bits, cards)
    }
}
