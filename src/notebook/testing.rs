//! Cases for tests: a plain one, and any one at all.

use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use crate::notebook::case::card::{Card, CardSet, Trio};
use crate::notebook::case::deck::{Category, Deck};
use crate::notebook::case::departure::LeftCards;
use crate::notebook::case::edition::Edition;
use crate::notebook::case::ending::{GameOver, Winner};
use crate::notebook::case::log::{Entry, EntryId, Event, Shown, Suggestion};
use crate::notebook::case::mark::NumberedMark;
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::case::rules::{Help, Leftovers, Rules};
use crate::notebook::case::seat::{Colour, Seat, SeatId};
use crate::notebook::case::{Case, RandomId};

pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1949),
        failure_persistence: None,
        ..Config::default()
    }
}

pub(crate) fn card(number: u8) -> Card {
    Card::try_from(number).unwrap()
}

pub(crate) fn cell(number: u8, seat: u8) -> Cell {
    Cell {
        card: card(number),
        seat: SeatId(seat),
    }
}

pub(crate) fn entry(counter: u32, event: Event) -> Entry {
    Entry {
        id: EntryId { author: 0, counter },
        event,
        unsure: false,
    }
}

/// `shown` is who showed, and the card if I saw it.
pub(crate) fn suggestion(
    asker: u8,
    cards: [u8; 3],
    passed: &[u8],
    shown: Option<(u8, Option<u8>)>,
) -> Event {
    Event::Suggestion(Suggestion {
        asker: SeatId(asker),
        cards: cards.map(card).map(Some),
        passed: passed.iter().copied().map(SeatId).collect(),
        excused: Vec::new(),
        shown: Vec::from_iter(shown.map(|(seat, seen)| Shown {
            seat: Some(SeatId(seat)),
            card: seen.map(card),
        })),
    })
}

pub(crate) fn seats(names: &[&str]) -> Vec<Seat> {
    (0..)
        .zip(names)
        .map(|(id, &name)| Seat {
            name: name.into(),
            ..Seat::numbered(id)
        })
        .collect()
}

/// Six players at the classic edition, with me in the first seat.
pub(crate) fn classic() -> Case {
    let seats = seats(&["Mum", "Dad", "Gran", "Grandad", "Auntie", "Uncle"]);
    Case {
        name: "Boxing Day".into(),
        me: Some(SeatId(0)),
        ..Case::new(
            RandomId(0x5eed_0000_0000_0001),
            Edition::CLASSIC.into(),
            seats,
        )
    }
}

fn text(most: usize) -> impl Strategy<Value = String> {
    vec(any::<char>(), 0..=most).prop_map(String::from_iter)
}

fn name() -> impl Strategy<Value = String> {
    text(8).prop_map(|rest| format!("N{rest}"))
}

fn any_deck() -> impl Strategy<Value = Deck> {
    let category =
        || (name(), vec(name(), 1..=12)).prop_map(|(name, cards)| Category { name, cards });
    let custom = [category(), category(), category()]
        .prop_map(|categories| Deck::new(None, categories).unwrap());
    let renames = vec((0..3usize, 0..7usize, name()), 0..3);
    let built_in =
        (select(Vec::from_iter(Edition::all())), renames).prop_map(|(edition, renames)| {
            let mut categories = Deck::from(edition).categories().clone();
            for (kind, place, name) in renames {
                let Category {
                    name: heading,
                    cards,
                } = &mut categories[kind];
                *cards.get_mut(place).unwrap_or(heading) = name;
            }
            Deck::new(Some(edition), categories).unwrap()
        });
    prop_oneof![custom, built_in]
}

fn any_card(cards: CardSet) -> impl Strategy<Value = Card> + Clone {
    select(Vec::from(cards))
}

fn any_cards(cards: CardSet) -> impl Strategy<Value = CardSet> {
    vec(any_card(cards), 0..6).prop_map(CardSet::from)
}

fn any_trio(groups: [CardSet; 3]) -> impl Strategy<Value = Trio> {
    groups.map(any_card)
}

fn any_event(deck: &Deck) -> impl Strategy<Value = Event> + use<> {
    let (seat, card) = ((0..14u8).prop_map(SeatId), any_card(deck.cards()));
    let answers = vec(0..6usize, 14);
    let missed = [(); 4].map(|()| proptest::bool::weighted(0.1));
    let suggestion = (seat.clone(), any_trio(deck.groups()), answers, missed).prop_map(
        |(asker, cards, answers, missed)| {
            let cards = [0, 1, 2].map(|kind| Some(cards[kind]).filter(|_| !missed[kind]));
            let (mut passed, mut excused, mut shown) = (vec![], vec![], vec![]);
            for (seat, answer) in (0..)
                .map(SeatId)
                .zip(answers)
                .filter(|&(seat, _)| seat != asker)
            {
                match answer {
                    0..4 => shown.push(Shown {
                        seat: Some(seat),
                        card: cards.get(answer).copied().flatten(),
                    }),
                    4 => passed.push(seat),
                    _ => excused.push(seat),
                }
            }
            if missed[3] {
                shown = vec![Shown {
                    seat: None,
                    card: cards[0],
                }];
            }
            Event::Suggestion(Suggestion {
                asker,
                cards,
                passed,
                excused,
                shown,
            })
        },
    );
    prop_oneof![
        suggestion,
        (seat.clone(), any_trio(deck.groups()))
            .prop_map(|(accuser, cards)| Event::WrongAccusation { accuser, cards }),
        (seat.clone(), card.clone()).prop_map(|(seat, card)| Event::Holds { seat, card }),
        (seat.clone(), card.clone()).prop_map(|(seat, card)| Event::Lacks { seat, card }),
        (seat, any_cards(deck.cards()), 0..5).prop_map(|(seat, cards, kind)| match kind {
            0 => Event::WholeHand { seat, cards },
            1 => Event::Received { from: seat, cards },
            2 => Event::WentHome {
                seat,
                cards: LeftCards::ShownToAll(cards)
            },
            3 => Event::WentHome {
                seat,
                cards: LeftCards::SetAside
            },
            _ => Event::WentHome {
                seat,
                cards: LeftCards::SharedOut
            },
        }),
        card.clone().prop_map(|card| Event::NobodyHolds { card }),
        card.clone().prop_map(|card| Event::TurnedUp { card }),
        card.prop_map(|card| Event::Peeked { card }),
    ]
}

fn any_log(deck: &Deck) -> impl Strategy<Value = Vec<Entry>> + use<> {
    let author = select(vec![0, 7, 1 << 51, EntryId::PRIVATE]);
    vec((author, any_event(deck), any::<bool>()), 0..12).prop_map(|entries| {
        let entry = |(counter, (author, event, unsure))| Entry {
            id: EntryId { author, counter },
            event,
            unsure,
        };
        (0..).step_by(50).zip(entries).map(entry).collect()
    })
}

fn any_seats() -> impl Strategy<Value = Vec<Seat>> {
    let ids = subsequence(Vec::from_iter(0..12u8), 2..=10).prop_shuffle();
    let people = vec(
        (text(6), select(Colour::ALL.to_vec()), option::of(0..20u8)),
        10,
    );
    (ids, people).prop_map(|(ids, people)| {
        let seat = |(id, (name, colour, hand_size))| Seat {
            id: SeatId(id),
            name,
            colour,
            hand_size,
        };
        ids.into_iter().zip(people).map(seat).collect()
    })
}

pub(crate) fn any_case() -> impl Strategy<Value = Case> {
    (any::<u64>(), any_deck(), any_seats()).prop_flat_map(|(public_id, deck, seats)| {
        let (cards, seat) = (
            deck.cards(),
            select(Vec::from_iter(seats.iter().map(|seat| seat.id))),
        );
        let leftovers =
            (0..5u8, 0..5u8).prop_map(|(face_up, face_down)| Leftovers { face_up, face_down });
        let rules = (any::<bool>(), option::of(leftovers), any_cards(cards)).prop_map(
            |(everyone_answers, leftovers, face_up)| Rules {
                everyone_answers,
                leftovers,
                face_up,
            },
        );
        let marks = vec(
            (any_card(cards), seat.clone(), select(Mark::CYCLE.to_vec())),
            0..60,
        );
        let numbered = vec(
            (any_card(cards), seat.clone(), 1..=NumberedMark::HIGHEST),
            0..6,
        );
        let winner =
            option::of(seat.clone()).prop_map(|seat| seat.map_or(Winner::Nobody, Winner::Seat));
        let ending = (
            option::of(any_trio(deck.groups())),
            option::of((winner, any::<u64>())),
        )
            .prop_map(|(answer, won)| {
                let (winner, at) = won.unzip();
                GameOver { answer, winner, at }
            });
        let game_over = (
            option::of(ending),
            btree_map(
                seat.clone(),
                any_cards(cards).prop_filter("a hand has cards", |hand| !hand.is_empty()),
                0..3,
            ),
        );
        let notes = btree_map(any_card(cards), name(), 0..3);
        let public = (rules, any_log(&deck));
        let private = (
            text(12),
            option::of(seat),
            any_cards(cards),
            (marks, numbered),
            notes,
            text(200),
        );
        let blank = Case::new(RandomId(public_id), deck, seats);
        (public, private, select(Help::ALL.to_vec()), game_over).prop_map(
            move |(
                (rules, log),
                (name, me, hand, (marks, numbered), notes, journal),
                help,
                (game_over, shown_hands),
            )| {
                let marks = marks
                    .into_iter()
                    .map(|(card, seat, mark)| (Cell { card, seat }, mark))
                    .collect();
                Case {
                    rules,
                    log,
                    name,
                    me,
                    hand,
                    marks,
                    numbered_marks: (numbered.into_iter())
                        .map(|(card, seat, number)| NumberedMark { seat, number, card })
                        .collect(),
                    notes,
                    journal,
                    help,
                    game_over,
                    shown_hands,
                    ..blank.clone()
                }
            },
        )
    })
}

pub(crate) fn events_of(case: &Case) -> Vec<Event> {
    case.log.iter().map(|entry| entry.event.clone()).collect()
}

impl Case {
    /// Replaces an entry, adds it at the end, or with `None` removes it.
    pub(crate) fn set_entry(&mut self, id: EntryId, entry: Option<Entry>) {
        let places = self
            .entry(id)
            .map_or(self.log.len()..self.log.len(), |(place, _)| {
                place..place + 1
            });
        self.log.splice(places, entry);
    }

    pub(crate) fn set_unsure(&mut self, id: EntryId, unsure: bool) {
        let entries = self.log.iter_mut().filter(|entry| entry.id == id);
        entries.for_each(|entry| entry.unsure = unsure);
    }
}
