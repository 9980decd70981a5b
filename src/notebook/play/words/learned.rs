//! What an entry taught, in a line.

use super::Words;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::seat::SeatId;
use crate::notebook::solver::{Claim, OpenShowing, Place};
use crate::text::{Person, t};

impl Words<'_> {
    /// The most telling of `claims` as a sentence or two, with the one to ask "Why?" about.
    /// `showing` is what the entry leaves open.
    pub(crate) fn learned(
        self,
        claims: &[Claim],
        showing: Option<OpenShowing>,
    ) -> (String, Option<Claim>) {
        let cards = |place: Place, is_there: bool| -> CardSet {
            let alike = claims
                .iter()
                .filter(|claim| (claim.place, claim.is_there) == (place, is_there));
            alike.map(|claim| claim.card).collect()
        };
        let solved = cards(Place::Envelope, true);
        let by_player = |is_there: bool| {
            let all = self
                .0
                .seats
                .iter()
                .map(|seat| (seat.id, cards(Place::Seat(seat.id), is_there)));
            Vec::from_iter(all.filter(|(_, cards)| !cards.is_empty()))
        };
        let (holders, ruled_out) = (by_player(true), cards(Place::Envelope, false));
        let first = |cards: CardSet, place, is_there| {
            cards.iter().next().map(|card| Claim {
                card,
                place,
                is_there,
            })
        };
        // A holding is the cause only if it takes away all that the answer still had for rivals.
        let cause = holders.iter().find_map(|&(seat, held)| {
            let is_caused = |&kind: &CardSet| {
                let rivals = ruled_out & kind;
                !(solved & kind).is_empty() && !rivals.is_empty() && rivals.is_within(held)
            };
            let kinds = self.0.deck.groups().into_iter().filter(is_caused);
            Some((seat, kinds.reduce(|all, kind| all | kind)?))
        });
        if let Some((seat, kinds)) = cause {
            let (effect, others) = (solved & kinds, solved - kinds);
            let mut sentences = vec![t!(
                "learned-holds-so-envelope",
                player = self.who(seat),
                held = self.all(ruled_out & kinds),
                cards = self.all(effect),
                count = effect.len(),
            )];
            sentences.extend((!others.is_empty()).then(|| self.in_the_envelope(others)));
            return (sentences.join(" "), first(effect, Place::Envelope, true));
        }
        let lackers = by_player(false);
        // Two cards say more than a pass does, and three more than nothing.
        let showing = showing.filter(|it| it.cards.len() == 2 || lackers.is_empty());
        match (holders.first(), showing, lackers.first()) {
            _ if !solved.is_empty() => (
                self.in_the_envelope(solved),
                first(solved, Place::Envelope, true),
            ),
            (Some(&(seat, held)), ..) => (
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
            (None, Some(showing), _) => (self.holds_one(showing), None),
            (None, None, Some(&(seat, lacked))) => {
                let names = self.any_of(lacked.iter());
                let mut sentences =
                    vec![t!("learned-lacks", player = self.who(seat), cards = names)];
                sentences.extend((claims.len() > lacked.len()).then(|| t!("learned-more")));
                (sentences.join(" "), first(lacked, Place::Seat(seat), false))
            }
            (None, None, None) => (t!("learned-nothing"), None),
        }
    }

    fn in_the_envelope(self, cards: CardSet) -> String {
        t!(
            "learned-in-envelope",
            cards = self.all(cards),
            count = cards.len()
        )
    }

    fn holds_one(self, OpenShowing { seat, cards, .. }: OpenShowing) -> String {
        t!(
            "learned-holds",
            player = self.who(seat),
            cards = self.any_of(cards.iter())
        )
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
