//! What each entry and each mark says about the first deal.

use super::facts::{Fact, LEFTOVERS, Place};
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::event::LeftCards;
use crate::notebook::case::log::{EntryId, Event, Suggestion};
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::case::seat::SeatId;

/// A case, read up to some point of its log.
pub(super) struct LogReader<'a> {
    case: &'a Case,
    pub(super) departures: Departures,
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
            Mark::Cross => self.lacking(&[cell.seat], card),
        }
    }

    pub(super) fn facts_of(&self, event: &Event) -> Vec<Fact> {
        match *event {
            Event::Suggestion(ref suggestion) => self.facts_of_suggestion(suggestion),
            Event::WrongAccusation { cards, .. } => {
                vec![Fact::NotTheAnswer(cards)]
            }
            Event::Holds { seat, card } => self.holds_all(seat, card.into()),
            Event::Lacks { seat, card } => self.lacking(&[seat], card.into()),
            Event::HoldsOneOf { seat, cards } => vec![self.holds_one(seat, cards)],
            Event::Saw { holder, card, .. } => {
                card.map_or(Vec::new(), |card| self.holds_all(holder, card.into()))
            }
            Event::WholeHand { seat, cards }
            | Event::LaidDown { seat, cards }
            | Event::WentHome {
                seat,
                cards: LeftCards::ShownToAll(cards),
            } => {
                let mut facts = self.holds_all(seat, cards);
                facts.extend(self.lacking(&[seat], self.case.deck.cards() - cards));
                facts
            }
            Event::WentHome { .. } | Event::ChangedHands { .. } | Event::PeekedBy { .. } => {
                Vec::new()
            }
            Event::Traded {
                entry,
                seat,
                gave,
                got,
            } => self.facts_of_trade(entry, seat, gave, got),
            Event::Received { from, cards } => self.holds_all(from, cards),
            Event::NobodyHolds { card } => {
                let mut seats = self.present(self.case.seats.iter().map(|seat| seat.id));
                seats.extend(self.departures.sharers());
                self.never_dealt(seats.iter().copied(), &seats, card.into())
            }
            Event::TurnedUp { card } | Event::Peeked { card, .. } => {
                vec![Fact::All(Place::Leftovers, card.into())]
            }
        }
    }

    fn facts_of_suggestion(&self, suggestion: &Suggestion) -> Vec<Fact> {
        let asked = suggestion.heard();
        // A phone that had not heard of a departure fills in a pass for the empty chair.
        let mut passed = self.present(suggestion.passed.iter().copied());
        let mut facts = self.lacking(&passed, asked);
        for showing in &suggestion.shown {
            match (showing.seat, showing.card) {
                (Some(seat), Some(card)) => facts.extend(self.holds_all(seat, card.into())),
                (Some(seat), None) => {
                    facts.push(self.holds_one(seat, suggestion.may_have_named(&self.case.deck)))
                }
                (None, Some(card)) => {
                    let card = CardSet::from(card);
                    facts.push(Fact::None(Place::Envelope, card));
                    facts.push(Fact::None(Place::Leftovers, card - self.case.undealt()));
                    facts.extend(self.lacking(&[suggestion.asker], card));
                }
                (None, None) => {}
            }
        }
        // If nobody answers me, a card that was shared out can only be one of those that I got.
        let is_mine_and_unanswered =
            self.case.me == Some(suggestion.asker) && suggestion.is_unanswered();
        if let Some(received) = self
            .received()
            .filter(|_| is_mine_and_unanswered && !self.departures.have_cards_been_passed())
        {
            passed.extend(self.departures.sharers().chain([suggestion.asker]));
            facts.extend(self.never_dealt(self.departures.sharers(), &passed, asked - received));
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

    /// The cards that I gave and got were where they came from, just before that.
    fn facts_of_trade(
        &self,
        entry: EntryId,
        seat: SeatId,
        gave: CardSet,
        got: CardSet,
    ) -> Vec<Fact> {
        let before = Self {
            departures: self.departures.until(entry),
            ..*self
        };
        let trade = self.departures.handovers().filter(|&(id, _)| id == entry);
        let sources = trade
            .flat_map(|(_, handovers)| handovers)
            .filter_map(|it| match seat {
                _ if it.from == seat => Some((seat, gave)),
                _ => (it.to == seat).then_some((it.from, got)),
            });
        let sources = sources
            .filter(|&(holder, cards)| !cards.is_empty() && self.case.seat(holder).is_some());
        let placed = sources.flat_map(|(holder, cards)| before.holds_all(holder, cards));
        placed
            .chain([Fact::None(Place::Envelope, gave | got)])
            .collect()
    }

    /// None of `seats` holds any of `cards` now.
    fn lacking(&self, seats: &[SeatId], cards: CardSet) -> Vec<Fact> {
        match self.departures.have_cards_been_passed() {
            true => self.never_dealt(seats.iter().copied(), seats, cards),
            false => Vec::from_iter(
                seats
                    .iter()
                    .map(|&seat| Fact::None(Place::Seat(seat), cards)),
            ),
        }
    }

    /// What follows for `seats`, if nobody in `lacking` holds any of `cards` now.
    fn never_dealt(
        &self,
        seats: impl Iterator<Item = SeatId>,
        lacking: &[SeatId],
        cards: CardSet,
    ) -> Vec<Fact> {
        let fact = |seat| {
            let cards = self.departures.never_dealt(self.case, seat, lacking, cards);
            (!cards.is_empty()).then_some(Fact::None(Place::Seat(seat), cards))
        };
        seats.filter_map(fact).collect()
    }

    fn holds_all(&self, seat: SeatId, cards: CardSet) -> Vec<Fact> {
        let drawn = cards & self.case.undealt();
        if drawn.is_empty() && self.departures.dealt_to(seat, cards) == [seat] {
            return vec![Fact::All(Place::Seat(seat), cards)];
        }
        let of_card = |card: Card| {
            let card = CardSet::from(card);
            let dealt_to = self.departures.dealt_to(seat, card);
            if card.is_within(drawn) {
                return vec![Fact::All(Place::Leftovers, card)];
            } else if dealt_to == [seat] {
                return vec![Fact::All(Place::Seat(seat), card)];
            }
            let seats = self.case.seats.iter().map(|seat| seat.id);
            let others = seats
                .filter(|other| !dealt_to.contains(other))
                .map(Place::Seat);
            let places = others.chain([Place::Leftovers, Place::Envelope]);
            places.map(|place| Fact::None(place, card)).collect()
        };
        cards.iter().flat_map(of_card).collect()
    }

    pub(super) fn holds_one(&self, seat: SeatId, cards: CardSet) -> Fact {
        let dealt_to = self.departures.dealt_to(seat, cards);
        let may_be_drawn = cards.overlaps(self.case.undealt());
        if dealt_to == [seat] && !may_be_drawn {
            return Fact::Some(seat, cards);
        }
        let seats = self.case.seats.iter().rev();
        let bits = seats.fold(0, |bits, seat| {
            bits << 1 | u16::from(dealt_to.contains(&seat.id))
        });
        Fact::SomeAmong(bits | u16::from(may_be_drawn) << LEFTOVERS, cards)
    }
}
