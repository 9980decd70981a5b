//! The setup sheet's answers, before they are saved.

use super::card::{Card, CardSet};
use super::case::{Case, TableId};
use super::dealing;
use super::deck::Deck;
use super::deck_lists::DeckLists;
use super::edition::Edition;
use super::limits::{self, CaseError, tidy_name};
use super::rules::{Help, Leftovers, Rules};
use super::seat::{Colour, Seat, SeatId};

const USUAL_PLAYERS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    /// The case as the sheet found it.
    before: Case,
    pub(crate) name: String,
    /// The last deck that made sense, and the lists being typed for the next.
    deck: Deck,
    lists: Option<DeckLists>,
    edition: Option<Edition>,
    pub(crate) seats: Vec<Seat>,
    /// Players taken off the sheet, who come back if the count goes up again.
    bench: Vec<(usize, Seat)>,
    pub(crate) me: Option<SeatId>,
    hand: Chosen,
    face_up: Chosen,
    pub(crate) leftovers: Option<Leftovers>,
    pub(crate) everyone_answers: bool,
    pub(crate) help: Help,
}

/// Cards, and the deck that they were chosen from. Following them through each
/// keystroke instead would lose a card that is deleted and typed again.
#[derive(Clone, Debug, PartialEq)]
struct Chosen(CardSet, Deck);

impl Chosen {
    fn in_deck(&self, deck: &Deck) -> CardSet {
        self.0
            .iter()
            .filter_map(|card| self.1.counterpart(card, deck))
            .collect()
    }

    fn toggle(&mut self, card: Card, deck: &Deck) {
        *self = Self(self.in_deck(deck), deck.clone());
        self.0.toggle(card);
    }
}

impl Setup {
    pub(crate) fn blank(table: TableId, deck: Deck) -> Self {
        let mut setup = Self::of(&Case::new(table, deck, Vec::new()));
        setup.everyone_answers = setup.edition.is_some_and(Edition::everyone_answers);
        setup.set_count(USUAL_PLAYERS);
        setup.me = setup.seats.first().map(|seat| seat.id);
        setup
    }

    pub(crate) fn of(case: &Case) -> Self {
        Self {
            before: case.clone(),
            name: case.name.clone(),
            deck: case.deck.clone(),
            lists: None,
            edition: case.deck.edition(),
            seats: case.seats.clone(),
            bench: Vec::new(),
            me: case.me,
            hand: Chosen(case.hand, case.deck.clone()),
            face_up: Chosen(case.rules.face_up, case.deck.clone()),
            leftovers: case.rules.leftovers,
            everyone_answers: case.rules.everyone_answers,
            help: case.help,
        }
    }

    pub(crate) fn deck(&self) -> &Deck {
        &self.deck
    }

    pub(crate) fn edition(&self) -> Option<Edition> {
        self.edition
    }

    pub(crate) fn lists(&self) -> Option<&DeckLists> {
        self.lists.as_ref()
    }

    /// `None` starts a custom deck.
    pub(crate) fn set_edition(&mut self, edition: Option<Edition>) {
        self.edition = edition;
        self.lists = None;
        self.everyone_answers = edition.is_some_and(Edition::everyone_answers);
        match edition {
            _ if edition == self.before.deck.edition() => self.set_deck(self.before.deck.clone()),
            Some(edition) => self.set_deck(edition.into()),
            None => self.lists = Some(DeckLists::blank()),
        }
        if self.seats.len() < *self.deck.players().start() {
            self.set_count(*self.deck.players().start());
        }
    }

    /// Opens the card lists for typing, if they are not open, and applies `edit`.
    pub(crate) fn edit_lists(&mut self, edit: impl FnOnce(&mut DeckLists)) {
        let lists = self.lists.get_or_insert_with(|| DeckLists::of(&self.deck));
        edit(lists);
        if let Ok(deck) = lists.to_deck(self.edition) {
            self.set_deck(deck);
        }
    }

    pub(crate) fn deck_error(&self) -> Option<CaseError> {
        self.lists.as_ref()?.to_deck(self.edition).err()
    }

    pub(crate) fn toggle_in_hand(&mut self, card: Card) {
        self.hand.toggle(card, &self.deck);
    }

    pub(crate) fn toggle_face_up(&mut self, card: Card) {
        self.face_up.toggle(card, &self.deck);
    }

    /// Hand sizes depend on the leftovers, so they are asked again.
    pub(crate) fn set_leftovers(&mut self, leftovers: Option<Leftovers>) {
        self.leftovers = leftovers;
        self.seats.iter_mut().for_each(|seat| seat.hand_size = None);
    }

    /// Says whether a player is one of the `extras` who have `size` cards. One too many starts the choice again.
    pub(crate) fn toggle_extra_card(&mut self, id: SeatId, size: u8, extras: usize) {
        let has_extra = |seat: &Seat| seat.hand_size == Some(size);
        let was_chosen = self
            .seats
            .iter()
            .any(|seat| seat.id == id && has_extra(seat));
        let has_room =
            was_chosen || self.seats.iter().filter(|seat| has_extra(seat)).count() < extras;
        for seat in &mut self.seats {
            let chosen = if seat.id == id {
                !was_chosen
            } else {
                has_room && has_extra(seat)
            };
            seat.hand_size = chosen.then_some(size);
        }
    }

    /// Gives every hand a size, to be adjusted from there.
    pub(crate) fn spell_out_deal(&mut self) {
        if self.seats.iter().all(|seat| seat.hand_size.is_some()) {
            return;
        }
        if let Some(dealing) = dealing::possible(&self.preview()).into_iter().next() {
            self.seats
                .iter_mut()
                .zip(dealing.hands)
                .for_each(|(seat, size)| seat.hand_size = Some(size));
            self.leftovers.get_or_insert(Leftovers {
                face_up: 0,
                face_down: dealing.leftovers,
            });
        }
    }

    /// The table as the sheet has it, unchecked.
    pub(crate) fn preview(&self) -> Case {
        let any_face_up = self.leftovers.is_some_and(|left| left.face_up > 0);
        let face_up = if any_face_up {
            self.face_up.in_deck(&self.deck)
        } else {
            CardSet::EMPTY
        };
        Case {
            rules: Rules {
                everyone_answers: self.everyone_answers,
                leftovers: self.leftovers,
                face_up,
            },
            me: self.me,
            hand: self.hand.in_deck(&self.deck),
            ..Case::new(self.before.table, self.deck.clone(), self.seats.clone())
        }
    }

    /// Answers about the deal hold only for so many cards and so many players.
    fn set_deck(&mut self, deck: Deck) {
        if deck.cards() != self.deck.cards() {
            self.set_leftovers(None);
        }
        self.deck = deck;
    }

    /// Whether closing the sheet would throw away more than a tap or two.
    pub(crate) fn has_typing(&self) -> bool {
        let names =
            |seats: &[Seat]| -> String { seats.iter().map(|seat| seat.name.as_str()).collect() };
        self.lists.is_some() || names(&self.seats) != names(&self.before.seats)
    }

    /// A warning, if saving would take away a player or a card that has something written about it.
    pub(crate) fn losses(&self) -> Option<String> {
        let old = &self.before;
        let marked = |seat: &&Seat| old.marks.iter().any(|(cell, _)| cell.seat == seat.id);
        let seats = old
            .seats
            .iter()
            .filter(|seat| self.place(seat.id).is_none())
            .filter(marked);
        let cards = old
            .cards_written_about()
            .iter()
            .filter(|&card| old.deck.counterpart(card, &self.deck).is_none());
        let names: Vec<String> = seats
            .map(Seat::label)
            .chain(cards.map(|card| old.deck.name(card).into()))
            .collect();
        let listed = match names.len() {
            0 => return None,
            1..=4 => names.join(", "),
            count => format!("{} and {} more", names[..3].join(", "), count - 3),
        };
        Some(format!("Saving removes what you wrote about {listed}."))
    }

    pub(crate) fn set_count(&mut self, count: usize) {
        let count = count.clamp(*limits::PLAYERS.start(), *limits::PLAYERS.end());
        let count_before = self.seats.len();
        while self.seats.len() > count {
            let last_but_me = self
                .seats
                .iter()
                .rposition(|seat| Some(seat.id) != self.me)
                .unwrap_or(0);
            self.bench
                .push((last_but_me, self.seats.remove(last_but_me)));
        }
        while self.seats.len() < count {
            let Some((place, mut seat)) = self
                .bench
                .pop()
                .or_else(|| Some((usize::MAX, self.newcomer()?)))
            else {
                return;
            };
            let free = |colour: &Colour| self.seats.iter().all(|seat| seat.colour != *colour);
            let mut choices = [seat.colour].into_iter().chain(Colour::ALL);
            seat.colour = choices.find(free).unwrap_or(seat.colour);
            self.seats.insert(place.min(self.seats.len()), seat);
        }
        if count != count_before {
            self.set_leftovers(None);
        }
    }

    /// A newcomer never takes an id that the log remembers for someone else.
    fn newcomer(&self) -> Option<Seat> {
        let seated = self
            .seats
            .iter()
            .chain(&self.before.seats)
            .map(|seat| seat.id);
        let logged = self.before.log.iter().flat_map(|entry| entry.event.seats());
        let taken: Vec<SeatId> = seated.chain(logged).collect();
        let id = (0..=u8::MAX).map(SeatId).find(|id| !taken.contains(id))?;
        Some(Seat::numbered(id.0))
    }

    fn place(&self, id: SeatId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.id == id)
    }

    pub(crate) fn seat_mut(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.id == id)
    }

    pub(crate) fn remove(&mut self, id: SeatId) {
        if let Some(place) = self
            .place(id)
            .filter(|_| self.seats.len() > *limits::PLAYERS.start())
        {
            self.seats.remove(place);
            self.set_leftovers(None);
        }
    }

    pub(crate) fn shift(&mut self, id: SeatId, by: isize) {
        let Some(from) = self.place(id) else { return };
        if let Some(to) = from
            .checked_add_signed(by)
            .filter(|&to| to < self.seats.len())
        {
            self.seats.swap(from, to);
        }
    }

    /// Whoever had `colour` gets this player's old one.
    pub(crate) fn set_colour(&mut self, id: SeatId, colour: Colour) {
        let Some(old) = self.place(id).map(|place| self.seats[place].colour) else {
            return;
        };
        for seat in &mut self.seats {
            if seat.id == id {
                seat.colour = colour;
            } else if seat.colour == colour {
                seat.colour = old;
            }
        }
    }

    pub(crate) fn to_case(&self) -> Result<Case, CaseError> {
        let mut case = self.before.clone();
        self.apply(&mut case)?;
        Ok(case)
    }

    /// Writes only what the sheet changed, so that another tab's changes meanwhile stay.
    pub(crate) fn apply(&self, case: &mut Case) -> Result<(), CaseError> {
        if let Some(error) = self.deck_error() {
            return Err(error);
        }
        let (most, found) = (*self.deck.players().end(), self.seats.len());
        if found > most && (found != self.before.seats.len() || self.deck != self.before.deck) {
            return Err(CaseError::TooManyForDeck { most, found });
        }
        let table = self.preview();
        // At a live table the sizes come from several phones, and this sheet may have nothing to do with them.
        let sizes = |case: &Case| Vec::from_iter(case.seats.iter().map(|seat| seat.hand_size));
        if (&table.deck, sizes(&table), &table.rules)
            != (&self.before.deck, sizes(&self.before), &self.before.rules)
        {
            dealing::check(&table)?;
        }
        if self.deck != self.before.deck {
            case.set_deck(self.deck.clone());
        }
        if self.seats != self.before.seats {
            let tidy = |seat: &Seat| Seat {
                name: tidy_name(&seat.name),
                ..seat.clone()
            };
            case.set_seats(self.seats.iter().map(tidy).collect());
        }
        if self.me != self.before.me {
            case.me = self.me.filter(|&id| case.seat(id).is_some());
        }
        if table.hand != self.before.hand || self.deck != self.before.deck {
            case.hand = table.hand;
        }
        if table.rules != self.before.rules {
            case.rules = table.rules;
        }
        if self.help != self.before.help {
            case.help = self.help;
        }
        let name = tidy_name(&self.name);
        if name != self.before.name && !name.is_empty() {
            case.name = name;
        }
        case.check()
    }
}

#[cfg(test)]
mod tests;
