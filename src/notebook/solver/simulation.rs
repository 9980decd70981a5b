//! Seeded games with a known deal, for mysteries, tests and benchmarks.

use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::Deck;
use crate::notebook::case::log::{EntryId, Event, Shown, Slot, Suggestion};
use crate::notebook::case::rules::Leftovers;
use crate::notebook::case::seat::{Seat, SeatId};
use crate::notebook::case::{Case, RandomId};
use crate::support::random::Random;

/// How many rooms the dice offer each turn.
const ROOMS_IN_REACH: usize = 3;

pub(crate) struct SimulatedGame {
    /// The notebook of the player in the first seat.
    pub(crate) case: Case,
    pub(crate) hands: Vec<CardSet>,
    #[cfg_attr(not(any(test, feature = "bench")), allow(dead_code))]
    pub(crate) envelope: CardSet,
    /// By each player, their own cards included.
    pub(super) seen: Vec<CardSet>,
    /// Each card shown: in which entry, to whom and by whom.
    showings: Vec<(EntryId, SeatId, SeatId, Card)>,
    seed: u64,
    turns: usize,
}

impl SimulatedGame {
    pub(crate) fn deal(deck: Deck, players: usize, face_down: u8, seed: u64) -> Self {
        let (envelope, hands) = deal_cards(&deck, players, face_down, &mut Random::seeded(seed));
        let hands = Vec::from_iter(hands.into_iter().map(CardSet::from));
        let seats = (0..).zip(&hands).map(|(id, hand)| Seat {
            hand_size: Some(hand.len() as u8),
            ..Seat::numbered(id)
        });
        let mut case = Case::new(RandomId(seed), deck, seats.collect());
        (case.me, case.hand) = (Some(SeatId(0)), hands[0]);
        case.rules.leftovers = Some(Leftovers {
            face_up: 0,
            face_down,
        });
        Self {
            case,
            seen: hands.clone(),
            showings: Vec::new(),
            hands,
            envelope,
            seed,
            turns: 0,
        }
    }

    /// Plays the next turn. `ask` is given the rooms in reach; without it, the player asks about cards they have not seen.
    pub(crate) fn play(&mut self, ask: impl FnOnce(CardSet, &mut Random) -> Option<CardSet>) {
        // Each turn has dice of its own, so two ways of playing meet the same luck.
        let mut random = Random::seeded(self.seed << 16 ^ !(self.turns as u64));
        let (players, asker) = (self.hands.len(), self.turns % self.hands.len());
        let in_reach = rooms_in_reach(&self.case.deck, &mut random);
        let unseen = self.case.deck.cards() - self.seen[asker];
        let cards = ask(in_reach, &mut random)
            .unwrap_or_else(|| one_of_each(&self.case.deck, in_reach, unseen, &mut random));
        self.turns += 1;

        let seat = |place: usize| SeatId(place as u8);
        let (mut passed, mut shown) = (Vec::new(), Vec::new());
        let entry = EntryId::after(0, self.case.log.iter().map(|entry| entry.id));
        for other in (1..players).map(|step| (asker + step) % players) {
            let Some(card) = random.pick((self.hands[other] & cards).iter()) else {
                passed.push(seat(other));
                continue;
            };
            self.seen[asker].set(card, true);
            self.showings.push((entry, seat(asker), seat(other), card));
            let i_saw = [asker, other]
                .map(|place| Some(seat(place)))
                .contains(&self.case.me);
            shown.push(Shown {
                seat: Some(seat(other)),
                card: i_saw.then_some(card),
            });
            if !self.case.rules.everyone_answers {
                break;
            }
        }
        let suggestion = Suggestion {
            asker: seat(asker),
            cards: cards.into(),
            passed,
            excused: Vec::new(),
            shown,
        };
        self.case
            .put_entry_as(Slot::End, entry, Event::Suggestion(suggestion));
    }

    /// The notebook of another player, who noted every turn.
    #[cfg(any(test, feature = "bench"))]
    pub(crate) fn notebook_of(&self, place: usize) -> Case {
        let me = SeatId(place as u8);
        let mut case = Case {
            me: Some(me),
            hand: self.hands[place],
            ..self.case.public_part()
        };
        for &(entry, asker, shower, card) in &self.showings {
            if [asker, shower].contains(&me) {
                case.name_shown_card(entry, Some(shower), card);
            }
        }
        case
    }
}

#[cfg(any(test, feature = "bench"))]
impl Case {
    pub(crate) fn name_shown_card(&mut self, id: EntryId, shower: Option<SeatId>, card: Card) {
        for entry in self.log.iter_mut().filter(|entry| entry.id == id) {
            if let Event::Suggestion(Suggestion { shown, .. }) = &mut entry.event {
                let theirs = shown.iter_mut().filter(|showing| showing.seat == shower);
                theirs.for_each(|showing| showing.card = Some(card));
            }
        }
    }
}

/// The envelope, and each hand in the order that it was dealt.
pub(crate) fn deal_cards(
    deck: &Deck,
    players: usize,
    face_down: u8,
    random: &mut Random,
) -> (CardSet, Vec<Vec<Card>>) {
    let groups = deck.groups().into_iter();
    let envelope: CardSet = groups
        .filter_map(|group| random.pick(group.iter()))
        .collect();
    let mut cards = Vec::from(deck.cards() - envelope);
    random.shuffle(&mut cards);
    let mut hands = vec![Vec::new(); players];
    for (turn, &card) in (random.below(players)..).zip(&cards[face_down.into()..]) {
        hands[turn % players].push(card);
    }
    (envelope, hands)
}

/// The rooms that one throw of the dice offers.
pub(crate) fn rooms_in_reach(deck: &Deck, random: &mut Random) -> CardSet {
    let mut rooms = Vec::from(deck.rooms());
    random.shuffle(&mut rooms);
    rooms.into_iter().take(ROOMS_IN_REACH).collect()
}

/// A card of each category, with a room from `in_reach`, from among `preferred` where it can be.
pub(super) fn one_of_each(
    deck: &Deck,
    in_reach: CardSet,
    preferred: CardSet,
    random: &mut Random,
) -> CardSet {
    let pick = |group: CardSet| {
        let group = group - (deck.rooms() - in_reach);
        random
            .pick((group & preferred).iter())
            .or_else(|| random.pick(group.iter()))
    };
    deck.groups().into_iter().filter_map(pick).collect()
}
