//! Games of every kind of box, with every kind of event, checked against the deal.

use proptest::prelude::*;

use super::answers::Answers;
use super::pace::finish;
use super::progress::Progress;
use super::whereabouts::Whereabouts;
use super::{Deals, Fact, Knowledge, Place, advice, deduce, reference, showing};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::{Category, Deck};
use crate::notebook::case::departure::{Departures, passing_round};
use crate::notebook::case::event::LeftCards;
use crate::notebook::case::log::{EntryId, Event, Shown, Slot, Suggestion};
use crate::notebook::case::question::Asks;
use crate::notebook::case::rules::{Leftovers, Peeks, Variant};
use crate::notebook::case::seat::{Seat, SeatId};
use crate::notebook::case::{Case, RandomId};
use crate::notebook::testing::{card, cards, classic, entry, seeded, suggestion};
use crate::support::random::Random;

const ME: SeatId = SeatId(0);

/// A table that knows where every card is.
struct Table {
    case: Case,
    envelope: CardSet,
    dealt: Vec<CardSet>,
    hands: Vec<CardSet>,
    /// Face down, and not yet drawn.
    pile: CardSet,
    playing: Vec<SeatId>,
    random: Random,
}

impl Table {
    fn deal(seed: u64, most_cards: usize) -> Self {
        let mut random = Random::seeded(seed);
        let count = 2 + random.below(4);
        let category = |kind| Category {
            name: format!("Kind {kind}"),
            cards: (0..2 + random.below(most_cards / count - 1))
                .map(|it| format!("{kind}.{it}"))
                .collect(),
            by_dice: random.below(3) == 0,
        };
        let deck = Deck::new(None, (0..count).map(category).collect()).unwrap();
        let players = 2 + random.below(5);
        let mut case = Case::new(
            RandomId(seed),
            deck,
            (0..players as u8).map(Seat::numbered).collect(),
        );
        let rooms = case.deck.rooms().iter().take(2).collect();
        case.rules.everyone_answers = random.below(4) == 0;
        case.rules.variant = Variant {
            asks: Asks::ALL[random.below(4)],
            answers_go_right: random.below(3) == 0,
            undealt: (random.below(4) == 0).then(|| random.below(count) as u8),
            peeks: [Peeks::Never, Peeks::AfterNoAnswer, Peeks::InRooms(rooms)][random.below(3)],
        };
        let envelope: CardSet = case
            .deck
            .groups()
            .iter()
            .filter_map(|it| random.pick(it.iter()))
            .collect();
        let mut rest = Vec::from(case.deck.cards() - envelope - case.undealt());
        random.shuffle(&mut rest);
        let aside = random.below(4).min(rest.len());
        let pile = (case.undealt() - envelope) | rest.drain(..aside).collect();
        let mut hands = vec![CardSet::EMPTY; players];
        (0..)
            .zip(rest)
            .for_each(|(turn, card)| hands[turn % players].set(card, true));
        case.seats
            .iter_mut()
            .zip(&hands)
            .for_each(|(seat, hand)| seat.hand_size = Some(hand.len() as u8));
        case.rules.leftovers = Some(Leftovers {
            face_up: 0,
            face_down: pile.len() as u8,
        });
        (case.me, case.hand) = (Some(ME), hands[0]);
        let playing = case.seats.iter().map(|it| it.id).collect();
        Self {
            case,
            envelope,
            dealt: hands.clone(),
            hands,
            pile,
            playing,
            random,
        }
    }

    fn hand(&self, seat: SeatId) -> CardSet {
        self.hands[usize::from(seat.0)]
    }

    fn give(&mut self, seat: SeatId, cards: CardSet) {
        self.hands.iter_mut().for_each(|hand| *hand = *hand - cards);
        self.hands[usize::from(seat.0)] = self.hand(seat) | cards;
    }

    fn log(&mut self, event: Event) -> EntryId {
        self.case.put_entry(Slot::End, 0, event);
        self.case.log.last().unwrap().id
    }

    fn any_of(&mut self, cards: CardSet) -> Option<Card> {
        self.random.pick(cards.iter())
    }

    fn ask(&mut self, asker: SeatId) -> Event {
        let (form, mut named) = (self.case.question_form(), CardSet::EMPTY);
        let size = form.size().unwrap_or(1 + self.random.below(4));
        while named.len() < size {
            named = form.adding(named, self.any_of(self.case.deck.cards()).unwrap());
        }
        let missed = self.any_of(named).filter(|_| self.random.below(6) == 0);
        let cards = missed.map_or(named.into(), |it| form.partly(named - it.into()));
        let mut turn = Suggestion {
            asker,
            cards,
            passed: vec![],
            excused: vec![],
            shown: vec![],
        };
        let only = self
            .random
            .pick(self.playing.iter().copied())
            .filter(|&it| it != asker && self.random.below(4) == 0);
        for seat in self.case.answering(asker) {
            let held = self.any_of(self.hand(seat) & named);
            match held {
                _ if !self.playing.contains(&seat) => {}
                _ if only.is_some_and(|it| it != seat) => turn.excused.push(seat),
                None => turn.passed.push(seat),
                Some(_) => {
                    let card = held.filter(|&it| [asker, seat].contains(&ME) && Some(it) != missed);
                    turn.shown.push(Shown {
                        seat: Some(seat),
                        card,
                    });
                    if !self.case.rules.everyone_answers {
                        break;
                    }
                }
            }
        }
        Event::Suggestion(turn)
    }

    fn pass_cards(&mut self, pairs: Vec<[SeatId; 2]>) {
        let moved = Vec::from_iter(
            pairs
                .iter()
                .map(|&[from, _]| CardSet::from_iter(self.any_of(self.hand(from)))),
        );
        let mine = |side: usize| {
            pairs
                .iter()
                .zip(&moved)
                .filter(|it| it.0[side] == ME)
                .map(|it| *it.1)
                .collect()
        };
        let (gave, got) = (mine(0), mine(1));
        pairs
            .iter()
            .zip(&moved)
            .for_each(|(pair, &cards)| self.give(pair[1], cards));
        let entry = self.log(Event::ChangedHands { pairs });
        if self.random.below(4) > 0 {
            self.log(Event::Traded {
                entry,
                seat: ME,
                gave,
                got,
            });
        }
    }

    fn leave(&mut self, seat: SeatId) -> Event {
        let held = self.hand(seat);
        self.playing.retain(|&it| it != seat);
        match self.random.below(4) {
            0 => Event::LaidDown { seat, cards: held },
            1 => Event::WentHome {
                seat,
                cards: LeftCards::SetAside,
            },
            2 => Event::WentHome {
                seat,
                cards: LeftCards::ShownToAll(held),
            },
            _ => {
                for card in held {
                    let taker = self.random.pick(self.playing.iter().copied()).unwrap();
                    self.give(taker, card.into());
                }
                self.log(Event::WentHome {
                    seat,
                    cards: LeftCards::SharedOut,
                });
                Event::Received {
                    from: seat,
                    cards: held & self.hand(ME),
                }
            }
        }
    }

    /// Some things go unlogged, and some cannot happen in this deal.
    fn play(&mut self, moves_cards: bool) -> Option<()> {
        let [seat, other] =
            [(); 2].map(|()| self.random.pick(self.playing.iter().copied()).unwrap());
        let (hand, any) = (self.hand(seat), self.any_of(self.case.deck.cards())?);
        let event = match self.random.below(if moves_cards { 22 } else { 17 }) {
            0..8 => self.ask(seat),
            8 => Event::Holds {
                seat,
                card: self.any_of(hand)?,
            },
            9 => Event::Lacks {
                seat,
                card: self.any_of(self.case.deck.cards() - hand)?,
            },
            10 => Event::HoldsOneOf {
                seat,
                cards: [self.any_of(hand)?, any].into_iter().collect(),
            },
            11 if seat != other => Event::Saw {
                viewer: other,
                holder: seat,
                card: self.any_of(hand),
            },
            12 => Event::Peeked {
                card: self.any_of(self.pile)?,
                room: None,
            },
            13 => Event::PeekedBy {
                seat,
                room: self.any_of(self.case.rooms_with_cards()),
            },
            14 => Event::NobodyHolds {
                card: self.any_of(self.pile | self.envelope)?,
            },
            15 if !self.envelope.contains(any) => {
                let cards = self
                    .case
                    .question_form()
                    .for_accusing()
                    .adding(self.envelope, any);
                Event::WrongAccusation {
                    accuser: seat,
                    cards,
                }
            }
            16 => {
                let drawn = self.any_of(self.pile & self.case.undealt())?.into();
                self.pile = self.pile - drawn;
                self.give(seat, drawn);
                return None;
            }
            17 => {
                let goes_right = self.random.below(2) == 0;
                let pairs = passing_round(&self.case, self.case.log.len(), goes_right);
                self.pass_cards(pairs);
                return None;
            }
            18 | 19 if seat != other => {
                let count = 1 + self.random.below(2);
                self.pass_cards([[seat, other], [other, seat]][..count].to_vec());
                return None;
            }
            20 if seat != ME && self.playing.len() > 2 => self.leave(seat),
            21 => Event::WholeHand { seat, cards: hand },
            _ => return None,
        };
        self.log(event);
        Some(())
    }

    fn dealt_to(&self, place: Place) -> CardSet {
        match place {
            Place::Seat(seat) => self.dealt[usize::from(seat.0)],
            Place::Envelope => self.envelope,
            Place::Leftovers => {
                self.case.deck.cards() - self.envelope - self.dealt.iter().copied().collect()
            }
        }
    }

    #[track_caller]
    fn assert_sound(&self, case: &Case) {
        let knowledge = Knowledge::of(case);
        let known = finish(deduce(&knowledge)).unwrap_or_else(|| panic!("no deal fits {case:#?}"));
        for place in knowledge.places() {
            assert!(
                self.dealt_to(place).is_within(known.possible(place)),
                "{place:?} in {case:#?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_certainty_is_false_in_any_box(seed: u64) {
        let mut table = Table::deal(seed, 48);
        for _ in 0..4 {
            (0..8).for_each(|_| _ = table.play(true));
            table.assert_sound(&table.case);
        }
        let case = &table.case;
        case.check().unwrap();
        let known = finish(deduce(&Knowledge::of(case))).unwrap();
        let places = Whereabouts::of_all(case, &Progress::deduced(case, &known), Some(&known));
        let sharers = Vec::from_iter(Departures::of(case).sharers());
        for (card, place) in case.deck.cards().iter().zip(places) {
            if let Whereabouts::With(seat) = place && !sharers.contains(&seat) {
                prop_assert!(table.hand(seat).contains(card));
            }
        }
    }

    #[test]
    fn a_question_is_still_true_if_it_is_logged_after_cards_that_moved_later(seed: u64) {
        let mut table = Table::deal(seed, 20);
        (0..24).for_each(|_| _ = table.play(true));
        let mut case = table.case.clone();
        case.log.sort_by_key(|entry| matches!(entry.event, Event::Suggestion(_) | Event::Holds { .. } | Event::Lacks { .. }));
        table.assert_sound(&case);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn counts_answers_and_the_likeliest_accusation_agree_with_the_plain_counter(seed: u64) {
        let mut table = Table::deal(seed, 12);
        table.case.rules.variant.undealt = None;
        let mut answers = Answers::default();
        for _ in 0..2 {
            (0..3).for_each(|_| _ = table.play(false));
            let knowledge = Knowledge::of(&table.case);
            let (deals, plain) = (finish(Deals::of(&knowledge)).unwrap(), reference::count(&knowledge));
            prop_assert_eq!(deals.count(), plain.deals);
            for (&(card, place), &count) in &plain.cells {
                prop_assert_eq!(deals.chance(card, place).deals, count);
            }
            let envelopes = knowledge.groups.iter().fold(vec![CardSet::EMPTY], |all, &group| {
                all.iter().flat_map(|&it| group.iter().map(move |card| it | card.into())).collect()
            });
            let deals_with = |&cards: &CardSet| {
                let mut knowledge = knowledge.clone();
                knowledge.clues.push(super::Clue { source: super::Source::Hand, facts: vec![Fact::All(Place::Envelope, cards)] });
                reference::count(&knowledge).deals
            };
            let counts = Vec::from_iter(envelopes.iter().map(deals_with));
            prop_assert_eq!(finish(answers.narrow(&knowledge)), counts.iter().filter(|&&it| it > 0).count());
            let (best, chance) = finish(deals.likeliest_accusation()).unwrap();
            prop_assert_eq!((Some(&chance.deals), chance.deals), (counts.iter().max(), deals_with(&best)));
        }
    }
}

#[test]
fn advice_asks_only_what_the_box_allows() {
    for seed in 0..12 {
        let mut table = Table::deal(seed, 16);
        (0..6).for_each(|_| _ = table.play(true));
        let (case, form) = (&table.case, table.case.question_form());
        let deals = finish(Deals::of(&Knowledge::of(case))).unwrap();
        let questions = finish(advice::questions(&deals, case, ME, case.deck.rooms()));
        assert_eq!(questions.is_empty(), form.asks == Asks::AnyCards);
        assert!(questions.iter().all(|it| form.is_whole(it.cards)));
    }
}

/// Dad and I have seven cards each, and four lie in the corner rooms.
fn two_players() -> Case {
    let mut case = classic();
    case.seats.truncate(2);
    case.hand = cards([0, 1, 6, 7, 10, 13, 15]);
    case.rules.leftovers = Some(Leftovers {
        face_up: 0,
        face_down: 4,
    });
    case.rules.variant.peeks = Peeks::InRooms(cards([12, 14, 18, 20]));
    case
}

#[test]
fn advice_prefers_a_room_with_a_card_that_i_have_yet_to_peek_at() {
    let mut case = two_players();
    for (counter, (seen, room)) in (0..).zip([(2, 12), (8, 14), (16, 20)]) {
        case.log.push(entry(
            counter,
            Event::Peeked {
                card: card(seen),
                room: Some(card(room)),
            },
        ));
    }
    let deals = finish(Deals::of(&Knowledge::of(&case))).unwrap();
    let questions = finish(advice::questions(&deals, &case, ME, case.deck.rooms()));
    assert!(questions[0].cards.contains(card(18)));
    assert!(
        questions
            .iter()
            .all(|it| (it.peek > 0.0) == it.cards.contains(card(18)))
    );
}

#[test]
fn a_card_that_was_snooped_is_the_one_to_show() {
    let (mut case, dad) = (two_players(), SeatId(1));
    for snooped in [0, 10, 13].map(card) {
        case.log = vec![entry(
            0,
            Event::Saw {
                viewer: dad,
                holder: ME,
                card: Some(snooped),
            },
        )];
        assert_eq!(
            finish(showing::card_to_show(&case, dad, cards([0, 10, 13]))),
            Some(snooped)
        );
    }
}

#[test]
fn a_peek_of_theirs_at_a_card_that_i_know_counts_in_what_to_show() {
    let (mut case, dad) = (two_players(), SeatId(1));
    case.log.push(entry(
        0,
        Event::PeekedBy {
            seat: dad,
            room: Some(card(12)),
        },
    ));
    // With one of a kind ruled out for him, each of the others is likelier, and so gives more away.
    for (peeked, best) in [(2, 10), (8, 0)] {
        let mine = Event::Peeked {
            card: card(peeked),
            room: Some(card(12)),
        };
        case.put_entry(Slot::End, EntryId::PRIVATE, mine);
        assert_eq!(
            finish(showing::card_to_show(&case, dad, cards([0, 10]))),
            Some(card(best))
        );
        case.log.pop();
    }
}

#[test]
fn an_unanswered_question_still_finds_the_answer_after_everyone_passes_a_card() {
    let mut case = classic();
    case.seats.truncate(3);
    case.hand = cards([0, 1, 6, 7, 12, 13]);
    let pairs = passing_round(&case, 0, false);
    let trade = Event::Traded {
        entry: EntryId {
            author: 0,
            counter: 0,
        },
        seat: ME,
        gave: cards([0]),
        got: cards([2]),
    };
    let events = [
        Event::ChangedHands { pairs },
        trade,
        suggestion(0, [3, 8, 14], &[1, 2], None),
    ];
    case.log = (0..)
        .zip(events)
        .map(|(counter, event)| entry(counter, event))
        .collect();
    let known = finish(deduce(&Knowledge::of(&case))).unwrap();
    assert_eq!(known.answer(), Some(cards([3, 8, 14])));
    assert_eq!(known.certain(Place::Seat(SeatId(2))), cards([2]));
    assert_eq!(case.cards_i_hold(), cards([1, 2, 6, 7, 12, 13]));
}
