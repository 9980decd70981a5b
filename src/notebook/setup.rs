//! The setup sheet's answers, before they are saved.

use super::card::{Card, CardSet};
use super::case::{Case, TableId};
use super::deck::Deck;
use super::deck_lists::DeckLists;
use super::edition::Edition;
use super::limits::{self, CaseError, tidy_name};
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
    /// My cards, and the deck that they were chosen from. Following them through
    /// each keystroke would lose a card that is deleted and typed again.
    hand: (CardSet, Deck),
}

impl Setup {
    pub(crate) fn blank(table: TableId, deck: Deck) -> Self {
        let mut setup = Self::of(&Case::new(table, deck, Vec::new()));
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
            hand: (case.hand, case.deck.clone()),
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
        match edition {
            _ if edition == self.before.deck.edition() => self.deck = self.before.deck.clone(),
            Some(edition) => self.deck = edition.into(),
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
            self.deck = deck;
        }
    }

    pub(crate) fn deck_error(&self) -> Option<CaseError> {
        self.lists.as_ref()?.to_deck(self.edition).err()
    }

    pub(crate) fn hand(&self) -> CardSet {
        let (cards, deck) = &self.hand;
        cards
            .iter()
            .filter_map(|card| deck.counterpart(card, &self.deck))
            .collect()
    }

    pub(crate) fn toggle_in_hand(&mut self, card: Card) {
        let mut cards = self.hand();
        cards.set(card, !cards.contains(card));
        self.hand = (cards, self.deck.clone());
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
        Some(Seat {
            id,
            name: String::new(),
            colour: Colour::Red,
            hand_size: None,
        })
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
        if self.hand() != self.before.hand || self.deck != self.before.deck {
            case.hand = self.hand();
        }
        let name = tidy_name(&self.name);
        if name != self.before.name && !name.is_empty() {
            case.name = name;
        }
        case.check()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notebook::case::RandomId;
    use crate::notebook::log::Event;
    use crate::notebook::mark::Mark;
    use crate::notebook::testing::{card, cell, classic, entry};

    fn marked() -> Case {
        let mut case = classic();
        (0..6).for_each(|seat| case.set_mark(cell(seat, seat), Mark::Check));
        case
    }

    #[test]
    fn a_blank_sheet_is_ready_to_start() {
        let case = Setup::blank(RandomId(1), Edition::CLASSIC.into())
            .to_case()
            .unwrap();
        let labels: Vec<_> = case
            .seats
            .iter()
            .map(|seat| (seat.label(), seat.colour))
            .collect();
        assert_eq!(labels[3], ("Player 4".into(), Colour::Green));
        assert_eq!((labels.len(), case.me), (4, Some(SeatId(0))));
    }

    #[test]
    fn marks_follow_their_players_and_a_newcomer_starts_clean() {
        let mut setup = Setup::of(&marked());
        setup.shift(SeatId(5), -1);
        setup.remove(SeatId(2));
        setup.set_count(6);
        let case = setup.to_case().unwrap();
        let order: Vec<_> = case.seats.iter().map(|seat| seat.id.0).collect();
        assert_eq!(order, [0, 1, 3, 5, 4, 6]);
        let cells: Vec<_> = case.marks.iter().map(|(cell, _)| cell).collect();
        assert_eq!(cells, [0, 1, 3, 4, 5].map(|seat| cell(seat, seat)));
    }

    #[test]
    fn lowering_the_count_and_raising_it_again_changes_nothing() {
        let mut setup = Setup::of(&marked());
        setup.set_count(2);
        setup.set_count(6);
        assert_eq!(setup.to_case(), Ok(marked()));
    }

    #[test]
    fn a_newcomer_is_not_mistaken_for_a_player_in_the_log() {
        let mut case = classic();
        case.log.push(entry(
            0,
            Event::Holds {
                seat: SeatId(5),
                card: card(0),
            },
        ));
        case.set_seats(case.seats[..5].to_vec());
        let mut setup = Setup::of(&case);
        setup.set_count(6);
        assert_eq!(setup.seats[5].id, SeatId(6));
    }

    #[test]
    fn a_card_added_mid_game_moves_nothing_that_was_written() {
        let mut case = marked();
        case.hand.set(card(20), true);
        case.set_note(card(10), "frayed".into());
        let mut setup = Setup::of(&case);
        setup.edit_lists(|lists| lists.cards[0].insert_str(0, "Dr Black\n"));
        let case = setup.to_case().unwrap();
        assert_eq!(case.deck.name(case.hand.only().unwrap()), "Study");
        assert_eq!(
            (case.deck.name(card(11)), case.note(card(11))),
            ("Rope", "frayed")
        );
        assert_eq!(case.mark(cell(1, 0)), Mark::Check);
    }

    #[test]
    fn a_card_deleted_and_typed_again_stays_in_my_hand() {
        let mut case = classic();
        case.hand.set(card(10), true);
        let mut setup = Setup::of(&case);
        let weapons = DeckLists::of(&case.deck).cards[1].clone();
        setup.edit_lists(|lists| lists.cards[1] = weapons.replace("Rope", ""));
        assert_eq!(
            setup.losses().unwrap(),
            "Saving removes what you wrote about Rope."
        );
        setup.edit_lists(|lists| lists.cards[1] = weapons);
        assert_eq!((setup.losses(), setup.to_case()), (None, Ok(case)));
    }

    #[test]
    fn lowering_the_count_keeps_me_and_says_whose_marks_will_go() {
        let mut setup = Setup::of(&Case {
            me: Some(SeatId(5)),
            ..marked()
        });
        setup.set_count(4);
        assert_eq!(setup.to_case().unwrap().me, Some(SeatId(5)));
        assert_eq!(
            setup.losses().unwrap(),
            "Saving removes what you wrote about Grandad, Auntie."
        );
    }

    #[test]
    fn only_a_big_deck_seats_ten() {
        let mut setup = Setup::of(&classic());
        setup.set_edition(Edition::with_id("master-detective"));
        setup.set_count(10);
        assert!(setup.to_case().is_ok());
        setup.set_edition(Some(Edition::CLASSIC));
        assert_eq!(
            setup.to_case(),
            Err(CaseError::TooManyForDeck { most: 6, found: 10 })
        );
    }

    #[test]
    fn taking_a_colour_swaps_it() {
        let mut setup = Setup::of(&classic());
        setup.set_colour(SeatId(0), Colour::Blue);
        assert_eq!(
            (setup.seats[0].colour, setup.seats[4].colour),
            (Colour::Blue, Colour::Red)
        );
    }
}
