//! A case as plain sentences.

mod consequences;
mod events;
mod hints;
mod learned;
mod nudges;
mod review;
mod story;

pub(crate) use hints::days_in_a_row;
mod reasoning;
mod reports;
#[cfg(test)]
mod tests;

use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::hand_sizes::{self, HandSizes};
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::mark::Cell;
use crate::notebook::case::seat::SeatId;
use crate::notebook::solver::{Claim, Place, Source};
use crate::text::{Person, and_list, isolated, or_list, t};

#[derive(Clone, Copy)]
pub(crate) struct Words<'a>(pub(crate) &'a Case);

impl Words<'_> {
    pub(crate) fn card(self, card: Card) -> String {
        isolated(self.0.deck.name(card))
    }

    fn names(self, cards: impl IntoIterator<Item = Card>) -> Vec<String> {
        Vec::from_iter(cards.into_iter().map(|card| self.card(card)))
    }

    /// "Rope, Dagger and Hall".
    pub(crate) fn cards(self, cards: impl IntoIterator<Item = Card>) -> String {
        and_list(&self.names(cards))
    }

    /// Names the categories of which no card is `picked`.
    pub(crate) fn still_to_tap(self, picked: CardSet) -> String {
        let kinds = self.0.deck.categories().iter().zip(self.0.deck.groups());
        let wanted = kinds.filter(|(_, group)| !group.overlaps(picked));
        let headings = Vec::from_iter(wanted.map(|(category, _)| category.heading()));
        t!("turn-still-to-tap", categories = and_list(&headings))
    }

    /// "Rope, Dagger or Hall".
    pub(crate) fn any_of(self, cards: impl IntoIterator<Item = Card>) -> String {
        or_list(&self.names(cards))
    }

    fn all(self, cards: CardSet) -> String {
        self.cards(cards.iter())
    }

    /// For a message that has a `[you]` variant. A name is left as it was typed.
    pub(crate) fn who(self, seat: SeatId) -> Person {
        match self.0.seat(seat) {
            Some(_) if self.0.me == Some(seat) => Person::You,
            Some(seat) => Person::Named(seat.label()),
            None => Person::Named(t!("player-who-left")),
        }
    }

    /// A phone's owner, who may have no seat.
    pub(crate) fn owner(self, seat: Option<SeatId>) -> Person {
        seat.map_or_else(
            || Person::Named(t!("player-someone")),
            |seat| self.who(seat),
        )
    }

    /// Standing alone, outside any sentence: "You" or "Dad".
    pub(crate) fn name(self, seat: SeatId) -> String {
        match self.who(seat) {
            Person::You => t!("player-you"),
            Person::Named(name) => isolated(&name),
        }
    }

    /// Players as a list that starts a sentence, and the variant for its verb:
    /// `just-you`, `with-you`, `single` or `several`.
    pub(crate) fn group(self, seats: &[SeatId]) -> (String, &'static str) {
        let is_me = |seat| self.who(seat) == Person::You;
        let name = |(place, &seat)| match place > 0 && is_me(seat) {
            true => t!("player-you-in-list"),
            false => self.name(seat),
        };
        let kind = match (seats.iter().any(|&seat| is_me(seat)), seats.len()) {
            (true, 1) => "just-you",
            (true, _) => "with-you",
            (false, 1) => "single",
            (false, _) => "several",
        };
        (
            and_list(&Vec::from_iter(seats.iter().enumerate().map(name))),
            kind,
        )
    }

    pub(crate) fn source(self, source: Source) -> String {
        match source {
            Source::Hand => t!("log-your-hand", cards = self.all(self.0.hand)),
            Source::FaceUp => t!("log-face-up", cards = self.all(self.0.rules.face_up)),
            Source::Undealt => t!("log-undealt", category = self.category(self.0.undealt())),
            Source::Entry(id) => self
                .0
                .entry(id)
                .map(|(_, entry)| self.event(&entry.event))
                .unwrap_or_default(),
            Source::Number(seat, number) => t!(
                "log-marked-one-of",
                player = self.who(seat),
                cards = self.any_of(self.0.cards_numbered(seat, number).iter())
            ),
            Source::Mark(cell) if self.0.is_marked_as_seen(cell) => {
                t!("log-marked-seen", card = self.card(cell.card))
            }
            Source::Mark(cell) => {
                let (claim, player, card) = self.parts(self.marked(cell));
                t!("log-marked", claim = claim, player = player, card = card)
            }
        }
    }

    fn marked(self, cell: Cell) -> Claim {
        held(cell.seat, cell.card, self.0.marks.get(cell).eliminates())
    }

    /// What a mark says, as a main clause that can follow a colon.
    pub(crate) fn mark(self, cell: Cell) -> String {
        match self.0.is_marked_as_seen(cell) {
            true => t!("mark-says-seen", card = self.card(cell.card)),
            false => self.claim(self.marked(cell), false),
        }
    }

    /// Why `cards`, which I have seen, cannot have been the answer.
    pub(crate) fn seen_outside_the_envelope(self, cards: CardSet) -> String {
        match cards.is_within(self.0.my_cards()) {
            true => t!("log-you-hold", cards = self.all(cards)),
            false => t!("log-seen-outside-envelope", cards = self.all(cards)),
        }
    }

    /// One line for the marks that a certainty rests on.
    pub(crate) fn resting_on(self, marks: &[Cell]) -> Option<String> {
        let clauses = marks.iter().map(|&cell| self.mark(cell));
        let said =
            clauses.reduce(|first, next| t!("mark-says-both", first = first, next = next))?;
        Some(t!("mark-says-rests-on", count = marks.len(), marks = said))
    }

    /// What a message about a claim takes: the variant, the player's name if any, and the card.
    fn parts(self, claim: Claim) -> (&'static str, String, String) {
        let (yes, no, player) = match claim.place {
            Place::Seat(seat) => match self.who(seat) {
                Person::You => ("you-hold", "you-lack", String::new()),
                Person::Named(name) => ("holds", "lacks", name),
            },
            Place::Leftovers => ("left-over", "not-left-over", String::new()),
            Place::Envelope => ("in-envelope", "not-in-envelope", String::new()),
        };
        (
            if claim.is_there { yes } else { no },
            player,
            self.card(claim.card),
        )
    }

    /// A main clause with no full stop, which is `first` in its sentence or else follows a colon.
    /// It cannot follow "that" or "so", after which other languages change the order of words.
    pub(crate) fn claim(self, claim: Claim, first: bool) -> String {
        let (claim, player, card) = self.parts(claim);
        match first {
            true => t!("log-claim", claim = claim, player = player, card = card),
            false => t!(
                "log-claim-after-colon",
                claim = claim,
                player = player,
                card = card
            ),
        }
    }

    /// A claim as a sentence.
    pub(crate) fn statement(self, claim: Claim) -> String {
        t!("log-statement", statement = self.claim(claim, true))
    }

    pub(crate) fn without_a_seat_next_game(self) -> Option<String> {
        let next = self.0.next_game(self.0.public_id);
        let gone = Vec::from_iter(
            self.0
                .seats
                .iter()
                .map(|seat| seat.id)
                .filter(|&seat| next.seat(seat).is_none()),
        );
        (!gone.is_empty()).then(|| {
            let (players, group) = self.group(&gone);
            t!("departure-not-dealt-in", players = players, group = group)
        })
    }

    /// "3 cards each", or what is still open.
    pub(crate) fn deal(self) -> String {
        match (hand_sizes::check(self.0), &hand_sizes::possible(self.0)[..]) {
            (Err(CaseError::DealDoesNotAddUp { found, wanted }), _) => {
                t!("log-deal-mismatch", found = found, wanted = wanted)
            }
            (_, [HandSizes { hands, .. }]) if hands.iter().all(|&size| size == hands[0]) => {
                t!("log-deal-even", count = hands[0])
            }
            (_, [HandSizes { hands, .. }]) => {
                let sizes = Vec::from_iter(hands.iter().map(u8::to_string));
                t!("log-deal-uneven", sizes = and_list(&sizes))
            }
            _ => t!("log-deal-open"),
        }
    }

    /// "3 of 4 cards", or "3 of 4 or 5 cards" until the hands are sized.
    pub(crate) fn my_hand(self) -> String {
        let held = self.0.my_cards().len();
        match hand_sizes::my_hand_range(self.0) {
            Some((fewest, most)) if fewest == most || held == usize::from(most) => {
                t!("log-hand-of", held = held, size = most)
            }
            Some((fewest, most)) if fewest + 1 == most && held == usize::from(fewest) => {
                t!("log-hand-or-one-more", held = held)
            }
            Some((fewest, most)) if fewest + 1 == most => {
                t!(
                    "log-hand-of-either",
                    held = held,
                    fewest = fewest,
                    most = most
                )
            }
            _ => t!("count-cards", count = held),
        }
    }
}

fn held(seat: SeatId, card: Card, is_there: bool) -> Claim {
    Claim {
        card,
        place: Place::Seat(seat),
        is_there,
    }
}
