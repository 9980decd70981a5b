//! What an entry taught, in a line.

use super::Words;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::seat::SeatId;
use crate::notebook::solver::{Claim, Place};
use crate::sorting::Arrange;
use crate::text::{Person, t};

impl Words<'_> {
    /// The most telling of `claims` as a sentence or two, with the one to ask "Why?" about.
    pub(crate) fn learned(self, claims: &[Claim]) -> (String, Option<Claim>) {
        let cards = |place: Place, is_there: bool| -> CardSet {
            let alike = claims
                .iter()
                .filter(|claim| (claim.place, claim.is_there) == (place, is_there));
            alike.map(|claim| claim.card).collect()
        };
        let groups = self.0.deck.groups();
        let solved = cards(Place::Envelope, true);
        let solved_kinds = groups
            .into_iter()
            .filter(|&group| !(group & solved).is_empty());
        let solved_kinds = solved_kinds.fold(CardSet::EMPTY, |all, group| all | group);
        let by_player = |is_there: bool| {
            let all = self
                .0
                .seats
                .iter()
                .map(|seat| (seat.id, cards(Place::Seat(seat.id), is_there)));
            let mut players = Vec::from_iter(all.filter(|(_, cards)| !cards.is_empty()));
            players.arrange_by_key(|&(_, cards)| (cards & solved_kinds).is_empty());
            players
        };
        let (holders, ruled_out) = (by_player(true), cards(Place::Envelope, false));
        let first = |cards: CardSet, place, is_there| {
            cards.iter().next().map(|card| Claim {
                card,
                place,
                is_there,
            })
        };
        match (holders.first(), by_player(false).first()) {
            (Some(&(seat, held)), _) if !(held & solved_kinds).is_empty() => (
                t!(
                    "learned-holds-so-envelope",
                    player = self.who(seat),
                    held = self.all(held),
                    cards = self.all(solved),
                    count = solved.len(),
                ),
                first(solved, Place::Envelope, true),
            ),
            _ if !solved.is_empty() => (
                t!(
                    "learned-in-envelope",
                    cards = self.all(solved),
                    count = solved.len()
                ),
                first(solved, Place::Envelope, true),
            ),
            (Some(&(seat, held)), _) => (
                // A sentence names two players at most. The cards show the rest.
                match holders.get(1) {
                    Some(&second) => self.both_hold((seat, held), second),
                    None => t!(
                        "learned-holds",
                        player = self.who(seat),
                        cards = self.all(held)
                    ),
                },
                first(held, Place::Seat(seat), true),
            ),
            _ if !ruled_out.is_empty() => (
                t!(
                    "learned-not-in-envelope",
                    cards = self.all(ruled_out),
                    count = ruled_out.len()
                ),
                first(ruled_out, Place::Envelope, false),
            ),
            (None, Some(&(seat, lacked))) => {
                let names = self.any_of(lacked.iter());
                let mut sentences =
                    vec![t!("learned-lacks", player = self.who(seat), cards = names)];
                sentences.extend((claims.len() > lacked.len()).then(|| t!("learned-more")));
                (sentences.join(" "), first(lacked, Place::Seat(seat), false))
            }
            (None, None) => (t!("learned-nothing"), None),
        }
    }

    fn both_hold(self, first: (SeatId, CardSet), second: (SeatId, CardSet)) -> String {
        let reader = match (self.who(first.0), self.who(second.0)) {
            (Person::You, _) => "first",
            (_, Person::You) => "second",
            _ => "neither",
        };
        t!(
            "learned-both-hold",
            reader = reader,
            first = self.name(first.0),
            first_cards = self.all(first.1),
            second = self.name(second.0),
            second_cards = self.all(second.1),
        )
    }
}
