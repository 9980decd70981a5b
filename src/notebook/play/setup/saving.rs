//! Writing the sheet into a case. Only what the user changed is written, so a change made elsewhere meanwhile stays.

use super::{Chosen, Setup};
use crate::notebook::case::limits::{CaseError, tidy_name};
use crate::notebook::case::log::{EntryId, Event, Slot};
use crate::notebook::case::seat::{Seat, SeatId};
use crate::notebook::case::{Case, hand_sizes};
use crate::support::sorting::distinct;
use crate::text::comparable;

/// Takes `now` unless the user has changed `value` from `before`.
fn follow<T: Clone + PartialEq>(value: &mut T, before: &T, now: &T) {
    if value == before {
        value.clone_from(now);
    }
}

fn ids(seats: &[Seat]) -> Vec<SeatId> {
    seats.iter().map(|seat| seat.id).collect()
}

impl Setup {
    /// Takes in what has changed in the case since the sheet last saw it, and keeps the user's own changes.
    pub(crate) fn catch_up_with(&mut self, now: &Case) {
        if self.before == *now {
            return;
        }
        let cards_of = |setup: &Self| {
            let Case {
                hand, rules, deck, ..
            } = &setup.before;
            [*hand, rules.face_up].map(|cards| setup.in_deck(&Chosen::new(cards, deck)))
        };
        if self.deck == self.before.deck && self.lists.is_none() {
            (self.deck, self.edition) = (now.deck.clone(), now.deck.edition());
        }
        let (old_cards, my_cards) = (
            cards_of(self),
            [&self.hand, &self.face_up].map(|cards| self.in_deck(cards)),
        );
        let before = std::mem::replace(&mut self.before, now.clone());
        let new_cards = cards_of(self);
        for (kind, chosen) in [&mut self.hand, &mut self.face_up].into_iter().enumerate() {
            if old_cards[kind] != new_cards[kind] || before.deck != now.deck {
                *chosen = Chosen::new(
                    new_cards[kind].following(old_cards[kind], my_cards[kind]),
                    &self.deck,
                );
            }
        }
        follow(&mut self.name, &before.name, &now.name);
        follow(&mut self.me, &before.me, &now.me);
        follow(&mut self.help, &before.help, &now.help);
        follow(
            &mut self.everyone_answers,
            &before.rules.everyone_answers,
            &now.rules.everyone_answers,
        );
        follow(&mut self.variant, &before.rules.variant, &now.rules.variant);
        self.catch_up_with_seats(&before, now);
    }

    fn catch_up_with_seats(&mut self, before: &Case, now: &Case) {
        let sorted = |seats: &[Seat]| distinct(seats.iter().map(|seat| seat.id));
        // Answers about the deal hold only for the players that they were given for.
        let is_my_deal = sorted(&self.seats) != sorted(&before.seats);
        let is_their_deal = sorted(&now.seats) != sorted(&before.seats);
        if ids(&self.seats) == ids(&before.seats) {
            let mine = |seat: &Seat| {
                self.seats
                    .iter()
                    .find(|mine| mine.id == seat.id)
                    .unwrap_or(seat)
                    .clone()
            };
            self.seats = now.seats.iter().map(mine).collect();
        } else {
            self.seats
                .retain(|seat| now.seat(seat.id).is_some() || before.seat(seat.id).is_none());
            let is_new =
                |seat: &&Seat| before.seat(seat.id).is_none() && self.place(seat.id).is_none();
            self.seats
                .extend(Vec::from_iter(now.seats.iter().filter(is_new).cloned()));
        }
        for seat in &mut self.seats {
            let Some((old, new)) = before.seat(seat.id).zip(now.seat(seat.id)) else {
                continue;
            };
            follow(&mut seat.name, &old.name, &new.name);
            follow(&mut seat.colour, &old.colour, &new.colour);
            match (is_my_deal, is_their_deal) {
                (false, false) => follow(&mut seat.hand_size, &old.hand_size, &new.hand_size),
                (false, true) => seat.hand_size = new.hand_size,
                (true, _) => {}
            }
        }
        match (is_my_deal, is_their_deal) {
            (false, false) => follow(
                &mut self.leftovers,
                &before.rules.leftovers,
                &now.rules.leftovers,
            ),
            (false, true) => self.leftovers = now.rules.leftovers,
            (true, false) => self.remember_deal_of(now),
            (true, true) => self.forget_the_deal(),
        }
        self.me = self.me.filter(|&me| self.place(me).is_some());
    }

    pub(crate) fn to_case(&self) -> Result<Case, CaseError> {
        let mut case = self.before.clone();
        let first_id = EntryId::after(0, case.log.iter().map(|entry| entry.id));
        self.apply(&mut case, first_id)?;
        Ok(case)
    }

    /// Any entries that it logs get ids from `first_id` on.
    pub(crate) fn apply(&self, case: &mut Case, first_id: EntryId) -> Result<(), CaseError> {
        let mut setup = self.clone();
        setup.catch_up_with(case);
        setup.check()?;
        setup.write(case, first_id);
        case.check()
    }

    pub(super) fn write(&self, case: &mut Case, first_id: EntryId) {
        let preview = self.preview();
        if self.was_order_wrong == Some(true) {
            for (id, event) in self.passes_in_the_new_order() {
                case.set_event(id, event);
            }
        }
        if self.deck != self.before.deck {
            case.set_deck(self.deck.clone(), &|card| {
                self.follow(card, &self.before.deck)
            });
        }
        self.removed()
            .for_each(|seat| case.forget_answers_of(seat.id));
        let tidy = |seat: &Seat| match self.before.seat(seat.id) {
            Some(old) if old.name == seat.name => seat.clone(),
            _ => Seat {
                name: tidy_name(&seat.name),
                ..seat.clone()
            },
        };
        case.move_to_seat(self.me);
        case.set_seats(self.seats.iter().map(tidy).collect());
        (case.hand, case.help) = (preview.hand, self.help);
        // Face-up cards whose number nobody gave, as a link can hold, are not this sheet's to drop.
        if preview.rules != Self::of(&self.before).preview().rules || self.deck != self.before.deck
        {
            case.rules = preview.rules;
        }
        let name = tidy_name(&self.name);
        if self.name != self.before.name && !name.is_empty() {
            case.name = name;
        }
        for (counter, event) in (first_id.counter..).zip(self.departures()) {
            case.put_entry_as(
                Slot::End,
                EntryId {
                    counter,
                    ..first_id
                },
                event,
            );
        }
    }

    pub(super) fn departures(&self) -> impl Iterator<Item = Event> {
        let seats = self.seats.iter().map(|seat| seat.id);
        seats.filter_map(|seat| {
            Some(Event::WentHome {
                seat,
                cards: self.left_cards_of(seat)?,
            })
        })
    }

    /// Refuses what the user has made impossible. What was so already is left for the notebook to point out.
    fn check(&self) -> Result<(), CaseError> {
        if let Some(error) = self.deck_error() {
            return Err(error);
        }
        let (old, preview) = (&self.before, self.preview());
        let (most, found) = (*self.deck.players().end(), self.seats.len());
        if found > most && (found != old.seats.len() || self.deck != old.deck) {
            return Err(CaseError::TooManyForDeck { most, found });
        }
        let is_unexplained = |seat: &&Seat| old.has_begun() && !self.never_played(seat.id);
        if let Some(seat) = self.removed().find(is_unexplained) {
            return Err(CaseError::RemovalUnexplained(seat.label()));
        }
        if self.me.is_none() && old.marked_cells().any(|cell| old.is_marked_as_seen(cell)) {
            return Err(CaseError::SeatNeeded);
        }
        if self.was_order_wrong.is_none() && !self.passes_in_the_new_order().is_empty() {
            return Err(CaseError::OrderUnexplained);
        }
        self.departures()
            .try_for_each(|event| hand_sizes::check_shown_hand(old, &event))?;
        self.check_names()?;

        let deal = |case: &Case| {
            (
                case.deck.groups(),
                Vec::from_iter(case.seats.iter().map(|seat| seat.hand_size)),
                case.rules.clone(),
            )
        };
        let is_redealt = deal(&preview) != deal(old);
        if is_redealt {
            hand_sizes::check(&preview)?;
        }
        if is_redealt || (preview.me, preview.hand) != (old.me, old.hand) {
            hand_sizes::check_my_hand(&preview)?;
        }
        Ok(())
    }

    fn check_names(&self) -> Result<(), CaseError> {
        let spoken = |seat: &Seat| {
            Seat {
                name: tidy_name(&seat.name),
                ..seat.clone()
            }
            .label()
        };
        let is_new = |seat: &&Seat| {
            self.before
                .seat(seat.id)
                .is_none_or(|old| old.name != seat.name)
        };
        let has_namesake = |seat: &&Seat| {
            let mut others = self.seats.iter().filter(|other| other.id != seat.id);
            others.any(|other| comparable(&spoken(other)) == comparable(&spoken(seat)))
        };
        match self.seats.iter().filter(is_new).find(has_namesake) {
            Some(seat) => Err(CaseError::RepeatedPlayer(spoken(seat))),
            None => Ok(()),
        }
    }
}
