//! Cases for tests: a plain one, and any one at all.

use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use super::case::event::LeftCards;
use super::case::log::EntryId;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::{Category, Deck};
use crate::notebook::case::edition::Edition;
use crate::notebook::case::ending::{GameOver, Winner};
use crate::notebook::case::log::{Entry, Event, Shown, Suggestion};
use crate::notebook::case::mark::{Cell, Mark, NumberedMark};
use crate::notebook::case::question::{Asks, NamedCards, QuestionForm};
use crate::notebook::case::rules::{Help, Leftovers, Peeks, Rules, Variant};
use crate::notebook::case::seat::{Colour, Seat, SeatId};
use crate::notebook::case::{Case, RandomId, limits};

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

pub(crate) fn cards(numbers: impl IntoIterator<Item = u8>) -> CardSet {
    numbers.into_iter().map(card).collect()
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
    named: [u8; 3],
    passed: &[u8],
    shown: Option<(u8, Option<u8>)>,
) -> Event {
    Event::Suggestion(Suggestion {
        asker: SeatId(asker),
        cards: cards(named).into(),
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
    let custom = (2..=5usize).prop_flat_map(|count| {
        let category = (
            name(),
            vec(name(), 1..=limits::CARDS / count),
            any::<bool>(),
        );
        vec(
            category.prop_map(|(name, cards, by_dice)| Category {
                name,
                cards,
                by_dice,
            }),
            count,
        )
    });
    let custom = custom.prop_map(|categories| Deck::new(None, categories).unwrap());
    let renames = vec((0..3usize, 0..7usize, name()), 0..3);
    let built_in =
        (select(Vec::from_iter(Edition::all())), renames).prop_map(|(edition, renames)| {
            let mut categories = Deck::from(edition).categories().to_vec();
            for (kind, place, name) in renames {
                let Category {
                    name: heading,
                    cards,
                    ..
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

fn any_answer(deck: &Deck) -> impl Strategy<Value = CardSet> + use<> {
    Vec::from_iter(deck.groups().into_iter().map(any_card)).prop_map(CardSet::from)
}

/// Of any form, and now and then half heard.
fn any_question(deck: &Deck) -> impl Strategy<Value = NamedCards> + use<> {
    let groups = deck.groups();
    let cards = vec(any_card(deck.cards()), 1..12);
    (
        select(Asks::ALL.to_vec()),
        cards,
        proptest::bool::weighted(0.7),
    )
        .prop_map(move |(asks, cards, is_whole)| {
            let form = QuestionForm { asks, groups };
            let add = |all, card| {
                Some(form.adding(all, card))
                    .filter(|&it| form.has_room_for(it))
                    .unwrap_or(all)
            };
            let heard = cards[usize::from(!is_whole)..]
                .iter()
                .copied()
                .fold(CardSet::EMPTY, add);
            if is_whole {
                heard.into()
            } else {
                form.partly(heard)
            }
        })
}

fn any_event(deck: &Deck) -> impl Strategy<Value = Event> + use<> {
    let (seat, card) = ((0..14u8).prop_map(SeatId), any_card(deck.cards()));
    let answers = vec((0..6usize, any::<proptest::sample::Index>()), 14);
    let suggestion = (
        seat.clone(),
        any_question(deck),
        answers,
        proptest::bool::weighted(0.1),
    )
        .prop_map(|(asker, cards, answers, is_shower_missed)| {
            let (mut passed, mut excused, mut shown) = (vec![], vec![], vec![]);
            let listed = Vec::from_iter(cards.listed());
            for (seat, (answer, which)) in (0..)
                .map(SeatId)
                .zip(answers)
                .filter(|&(seat, _)| seat != asker)
            {
                match answer {
                    0..4 => shown.push(Shown {
                        seat: Some(seat),
                        card: which.get(&listed).filter(|_| answer < 3),
                    }),
                    4 => passed.push(seat),
                    _ => excused.push(seat),
                }
            }
            if is_shower_missed {
                shown = vec![Shown {
                    seat: None,
                    card: cards.listed().last().flatten(),
                }];
            }
            Event::Suggestion(Suggestion {
                asker,
                cards,
                passed,
                excused,
                shown,
            })
        });
    let some_cards = (any_cards(deck.cards()), any_cards(deck.cards()));
    let extras = (
        0..7,
        seat.clone(),
        card.clone(),
        option::of(card.clone()),
        some_cards,
    )
        .prop_map(|(kind, seat, card, other, (some, more))| {
            let next = SeatId(seat.0 + 1);
            match kind {
                0 => Event::HoldsOneOf {
                    seat,
                    cards: some | card.into(),
                },
                1 => Event::LaidDown { seat, cards: some },
                2 => Event::Saw {
                    viewer: seat,
                    holder: next,
                    card: other,
                },
                3 => Event::Peeked { card, room: other },
                4 => Event::PeekedBy { seat, room: other },
                5 => Event::ChangedHands {
                    pairs: vec![[seat, next], [next, seat]],
                },
                _ => Event::Traded {
                    entry: EntryId {
                        author: 1 << 51,
                        counter: 50,
                    },
                    seat,
                    gave: some,
                    got: more,
                },
            }
        });
    prop_oneof![
        suggestion,
        (seat.clone(), any_answer(deck))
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
        extras,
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
        let peeks = prop_oneof![
            Just(Peeks::Never),
            Just(Peeks::AfterNoAnswer),
            any_cards(cards).prop_map(Peeks::InRooms)
        ];
        let variant = (
            select(Asks::ALL.to_vec()),
            any::<bool>(),
            option::of(0..5u8),
            peeks,
        )
            .prop_map(|(asks, answers_go_right, undealt, peeks)| Variant {
                asks,
                answers_go_right,
                undealt,
                peeks,
            });
        let rules = (
            any::<bool>(),
            option::of(leftovers),
            any_cards(cards),
            variant,
        )
            .prop_map(|(everyone_answers, leftovers, face_up, variant)| Rules {
                variant,
                everyone_answers,
                leftovers,
                face_up,
            });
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
            option::of(any_answer(&deck)),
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

impl Suggestion {
    /// Takes the card of this category as not caught.
    pub(crate) fn miss_card(&mut self, kind: usize) {
        let mut cards = Vec::from(self.cards);
        cards[kind] = None;
        self.cards = cards.try_into().unwrap();
    }
}
