use std::collections::BTreeMap;

use proptest::prelude::*;

use super::advice::questions;
use super::facts::Fact;
use super::odds::Chance;
use super::pace::finish;
use super::showing::card_to_show;
use super::simulation::SimulatedGame;
use super::steps::Step;
use super::*;
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::{Category, Deck};
use crate::notebook::case::edition::Edition;
use crate::notebook::case::log::{Event, Slot};
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::case::seat::SeatId;
use crate::notebook::formats::link;
use crate::notebook::testing::{card, cell, classic, seeded, suggestion};
use crate::support::random::Random;

fn deck(sizes: [usize; 3]) -> Deck {
    let category = |size| Category {
        name: "Kind".into(),
        by_dice: false,
        cards: (0..size).map(|card| format!("C{card}")).collect(),
    };
    let mut categories = Vec::from(sizes.map(category));
    categories[2].by_dice = true;
    Deck::new(None, categories).unwrap()
}

fn played(mut game: SimulatedGame, turns: usize) -> SimulatedGame {
    (0..turns).for_each(|_| game.play(|_, _| None));
    game
}

/// A small game with every kind of clue. Some are made up, so no deal may fit.
fn small_case() -> impl Strategy<Value = Case> {
    (
        [2..4usize, 2..4usize, 3..6usize],
        2..5usize,
        0..3u8,
        0..7usize,
        any::<[bool; 3]>(),
        any::<u64>(),
    )
        .prop_map(
            |(sizes, players, face_down, turns, [everyone_answers, onlooker, unsettled], seed)| {
                let mut game = SimulatedGame::deal(deck(sizes), players, face_down, seed);
                game.case.rules.everyone_answers = everyone_answers;
                if onlooker {
                    (game.case.me, game.case.hand) = (None, CardSet::EMPTY);
                }
                let mut case = played(game, turns).case;
                if unsettled {
                    case.rules.leftovers = None;
                    case.seats.iter_mut().for_each(|seat| seat.hand_size = None);
                }
                let mut random = Random::seeded(seed);
                for _ in 0..random.below(4) {
                    let cards = case
                        .deck
                        .groups()
                        .into_iter()
                        .map(|group| random.pick(group.iter()).unwrap())
                        .collect::<CardSet>();
                    let (seat, card) = (
                        SeatId(random.below(players) as u8),
                        random.pick(cards.iter()).unwrap(),
                    );
                    let event = match random.below(9) {
                        0 => Event::Holds { seat, card },
                        1 => Event::Lacks { seat, card },
                        2 => Event::NobodyHolds { card },
                        3 => Event::Peeked { card, room: None },
                        4 => Event::WholeHand {
                            seat,
                            cards: CardSet::from_iter([cards.iter().next().unwrap(), card]),
                        },
                        5 | 6 => Event::WrongAccusation {
                            accuser: seat,
                            cards,
                        },
                        _ => {
                            case.set_mark(Cell { card, seat }, Mark::CYCLE[random.below(5)]);
                            continue;
                        }
                    };
                    case.put_entry(Slot::End, 0, event);
                }
                case
            },
        )
}

fn cells(knowledge: &Knowledge) -> Vec<(Card, Place)> {
    knowledge
        .cards()
        .iter()
        .flat_map(|card| knowledge.places().map(move |place| (card, place)))
        .collect()
}

fn fits(knowledge: &Knowledge, clues: &[usize], also: Option<Claim>) -> bool {
    let mut kept = knowledge.keeping(clues);
    kept.clues.extend(also.map(|claim| knowledge::Clue {
        source: Source::Hand,
        facts: vec![claim.fact()],
    }));
    reference::count(&kept).deals > 0
}

/// The blamed clues clash, and no fewer clues do.
fn assert_smallest(knowledge: &Knowledge, blame: &blame::Blame, also: Option<Claim>) {
    assert!(blame.smallest && !fits(knowledge, &blame.clues, also));
    let count = knowledge.clues.len();
    for set in (0..1u32 << count).filter(|set| set.count_ones() as usize + 1 == blame.clues.len()) {
        let fewer: Vec<usize> = (0..count).filter(|clue| set >> clue & 1 == 1).collect();
        assert!(
            fits(knowledge, &fewer, also),
            "{fewer:?} is smaller than {blame:?}"
        );
    }
}

fn deductions(case: &Case) -> Deductions {
    finish(deduce(&Knowledge::of(case))).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn counts_and_deductions_equal_brute_force(case in small_case()) {
        let knowledge = Knowledge::of(&case);
        let truth = reference::count(&knowledge);
        let (deals, deduced) = (finish(Deals::of(&knowledge)), finish(deduce(&knowledge)));
        prop_assert_eq!((deals.is_some(), deduced.is_some()), (truth.deals > 0, truth.deals > 0));
        if let Some((deals, deduced)) = deals.zip(deduced) {
            for (card, place) in cells(&knowledge) {
                let count = truth.cells.get(&(card, place)).copied().unwrap_or(0);
                prop_assert_eq!(deals.chance(card, place), Chance { deals: count, out_of: truth.deals });
                let agreed = [0, truth.deals].contains(&count).then_some(count > 0);
                prop_assert_eq!(deduced.claim(card, place).map(|claim| claim.is_there), agreed);
            }
        }
    }

    #[test]
    fn each_reason_and_conflict_is_sufficient_and_smallest(case in small_case(), seed in any::<u64>()) {
        let knowledge = Knowledge::of(&case);
        match finish(deduce(&knowledge)) {
            None => assert_smallest(&knowledge, &finish(blame::conflict(&knowledge)), None),
            Some(deduced) => {
                let claims: Vec<Claim> = cells(&knowledge).into_iter().filter_map(|(card, place)| deduced.claim(card, place)).collect();
                if let Some(&claim) = Random::seeded(seed).pick(claims.iter()) {
                    assert_smallest(&knowledge, &finish(blame::reason(&knowledge, claim)), Some(claim.opposite()));
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_likeliest_accusation_is_the_likeliest(case in small_case()) {
        let knowledge = Knowledge::of(&case);
        if let Some(deals) = finish(Deals::of(&knowledge)) {
            let deals_with = |cards: CardSet| {
                let mut supposed = knowledge.clone();
                let facts = vec![Fact::All(Place::Envelope, cards)];
                supposed.clues.push(knowledge::Clue { source: Source::Hand, facts });
                reference::count(&supposed).deals
            };
            let [a, b, c] = [0, 1, 2].map(|kind| knowledge.groups[kind]);
            let trios = a.iter().flat_map(|a| b.iter().flat_map(move |b| c.iter().map(move |c| CardSet::from_iter([a, b, c]))));
            let (trio, chance) = finish(deals.likeliest_accusation()).unwrap();
            prop_assert_eq!(chance.deals, deals_with(trio));
            prop_assert_eq!(Some(chance.deals), trios.map(deals_with).max());
        }
    }

    #[test]
    fn no_deduction_contradicts_the_true_deal(edition in 0..9usize, players in 3..11usize, unsettled in any::<bool>(), seed in any::<u64>()) {
        let edition = Edition::all().nth(edition).unwrap();
        let mut game = SimulatedGame::deal(edition.into(), players.min(*edition.players.end()), 0, seed);
        game.case.rules.everyone_answers = seed % 3 == 0;
        if unsettled {
            game.case.rules.leftovers = None;
            game.case.seats.iter_mut().for_each(|seat| seat.hand_size = None);
        }
        for _ in 0..8 {
            game = played(game, 4);
            let deduced = deductions(&game.case);
            let hands = (0..).map(|seat| Place::Seat(SeatId(seat))).zip(game.hands.iter().copied());
            for (place, truth) in hands.chain([(Place::Envelope, game.envelope)]) {
                prop_assert!(deduced.certain(place).is_within(truth) && truth.is_within(deduced.possible(place)));
            }
        }
    }

    #[test]
    fn thirty_turns_of_six_players_fit_a_link_of_600_characters(seed in any::<u64>()) {
        let mut case = played(SimulatedGame::deal(Edition::CLASSIC.into(), 6, 0, seed), 30).case;
        (case.name, case.seats) = (classic().name, classic().seats);
        let link = link::address(Some("https://parlour.example.com"), &link::payload(&case));
        prop_assert!(link.len() < 600, "{} characters", link.len());
    }
}

#[test]
fn most_deductions_of_real_games_are_told_in_steps_that_hold() {
    let (mut told, mut all) = (0, 0);
    for seed in 0..4 {
        let game = played(
            SimulatedGame::deal(Edition::CLASSIC.into(), 3 + seed as usize, 0, seed),
            14,
        );
        let (knowledge, deduced) = (Knowledge::of(&game.case), deductions(&game.case));
        let claims = cells(&knowledge)
            .into_iter()
            .filter(|&(_, place)| place != Place::Leftovers);
        for claim in claims.filter_map(|(card, place)| deduced.claim(card, place)) {
            let reason = knowledge.keeping(&finish(blame::reason(&knowledge, claim)).clues);
            let steps = steps::towards(&reason, claim);
            for step in steps
                .iter()
                .take_while(|step| !matches!(step, Step::Suppose(_)))
            {
                let (place, cards) = match *step {
                    Step::MustHaveShown { seat, card, .. } => (Place::Seat(seat), card.into()),
                    Step::OnlyPlace { card, place } | Step::Elsewhere { card, place } => {
                        (place, card.into())
                    }
                    Step::Full { place, cards } | Step::AllNeeded { place, cards } => {
                        (place, cards)
                    }
                    _ => continue,
                };
                assert!(cards.is_within(deduced.certain(place)), "{step:?}");
            }
            told += usize::from(steps != [Step::TryEveryDeal]);
            all += 1;
        }
    }
    assert!(told * 100 >= all * 95, "{told} of {all}");
}

#[test]
fn marks_mean_what_the_legend_says() {
    let mut case = classic();
    for (number, seat, mark) in [
        (0, 0, Mark::Seen),
        (1, 1, Mark::Seen),
        (2, 0, Mark::Check),
        (3, 2, Mark::Maybe),
    ] {
        case.set_mark(cell(number, seat), mark);
    }
    let deduced = deductions(&case);
    assert_eq!(deduced.certain(Place::Seat(SeatId(0))), card(2).into());
    assert_eq!(deduced.certain(Place::Seat(SeatId(1))), card(1).into());
    assert_eq!(
        deduced.possible(Place::Envelope) & case.deck.groups()[0],
        CardSet::run(3, 3)
    );
}

#[test]
fn a_half_entered_hand_rules_nothing_out() {
    let mut case = Case {
        hand: CardSet::run(0, 2),
        ..classic()
    };
    assert_eq!(
        deductions(&case).possible(Place::Seat(SeatId(0))),
        case.deck.cards()
    );
    case.hand = CardSet::run(0, 3);
    assert_eq!(
        deductions(&case).possible(Place::Seat(SeatId(0))),
        case.hand
    );
}

#[test]
fn an_unanswered_question_proves_the_envelope_only_once_nothing_can_be_face_down() {
    let mut case = Case {
        hand: CardSet::run(12, 5),
        ..classic()
    };
    case.set_seats(case.seats[..4].to_vec());
    case.hand.set(card(16), false);
    (0..21)
        .filter(|number| !(12..16).contains(number))
        .for_each(|number| case.set_mark(cell(number, 0), Mark::Cross));
    case.put_entry(Slot::End, 0, suggestion(0, [0, 6, 20], &[1, 2, 3], None));
    assert_eq!(deductions(&case).certain(Place::Envelope), CardSet::EMPTY);
    case.rules.leftovers = Some(Default::default());
    assert_eq!(deductions(&case).certain(Place::Envelope).len(), 3);
}

#[test]
fn unsure_entries_and_those_of_a_removed_seat_say_nothing() {
    let mut case = classic();
    case.put_entry(
        Slot::End,
        0,
        suggestion(1, [0, 6, 12], &[2], Some((5, None))),
    );
    assert_eq!(deductions(&case).open_showings.len(), 1);
    let mut unsure = case.clone();
    unsure.log[0].unsure = true;
    case.set_seats(case.seats[..5].to_vec());
    assert_eq!(
        (Knowledge::of(&unsure).clues, Knowledge::of(&case).clues),
        (vec![], vec![])
    );
}

#[test]
fn a_showing_is_open_until_a_card_explains_it() {
    let mut case = classic();
    case.put_entry(
        Slot::End,
        0,
        suggestion(1, [0, 6, 12], &[], Some((2, None))),
    );
    case.put_entry(
        Slot::End,
        0,
        suggestion(1, [0, 6, 13], &[], Some((2, None))),
    );
    case.set_mark(cell(13, 2), Mark::Cross);
    let open: Vec<_> = deductions(&case)
        .open_showings
        .iter()
        .map(|open| (open.entry, Vec::from(open.cards)))
        .collect();
    assert_eq!(open, [(case.log[1].id, vec![card(0), card(6)])]);
    case.set_mark(cell(6, 2), Mark::Check);
    assert_eq!(deductions(&case).open_showings, []);
}

#[test]
fn samples_and_estimates_agree_with_the_exact_odds() {
    let knowledge =
        Knowledge::of(&played(SimulatedGame::deal(Edition::CLASSIC.into(), 5, 0, 7), 6).case);
    let exact = finish(Deals::of(&knowledge)).unwrap();
    let estimated = finish(Deals::within(&knowledge, 10)).unwrap();
    assert!(exact.is_exact() && !estimated.is_exact());

    let mut drawn = BTreeMap::<_, f64>::new();
    for deal in finish(exact.sample(8_000, &mut Random::seeded(1))) {
        for place in knowledge.places() {
            puzzle::cards_at(&knowledge, &deal, place)
                .iter()
                .for_each(|card| *drawn.entry((card, place)).or_default() += 1.0 / 8_000.0);
        }
    }
    for (card, place) in cells(&knowledge) {
        let truth = exact.chance(card, place).fraction();
        assert!((drawn.get(&(card, place)).unwrap_or(&0.0) - truth).abs() < 0.025);
        assert!((estimated.chance(card, place).fraction() - truth).abs() < 0.05);
    }
}

#[test]
fn the_biggest_table_is_counted_without_overflow() {
    let mut case = SimulatedGame::deal(deck([12, 12, 12]), 10, 3, 1).case;
    case.hand = CardSet::EMPTY;
    let ways_to_deal: u128 = (1..=33u128).product::<u128>() / 6u128.pow(11);
    assert_eq!(
        finish(Deals::of(&Knowledge::of(&case))).unwrap().count(),
        ways_to_deal * 12 * 12 * 12
    );
}

#[test]
fn what_is_not_certain_never_reads_as_certain() {
    let percent = |deals| {
        Chance {
            deals,
            out_of: 1000,
        }
        .percent()
        .to_string()
    };
    assert_eq!(
        [1, 5, 785, 994, 999].map(percent),
        ["<1%", "1%", "79%", "99%", ">99%"]
    );
}

#[test]
fn advice_uses_my_own_cards_to_settle_the_last_doubt() {
    let mut case = Case {
        hand: [0, 6, 12].map(card).into_iter().collect(),
        ..classic()
    };
    // All but two suspects, one weapon and one room are known to be out of the envelope.
    let unknown = [4, 5, 11, 20];
    (0..21)
        .filter(|number| !unknown.contains(number))
        .for_each(|number| case.set_mark(cell(number, 0), Mark::Seen));
    let deals = finish(Deals::of(&Knowledge::of(&case))).unwrap();
    let best = finish(questions(&deals, &case, SeatId(0), CardSet::run(12, 2)))[0];
    let named = Vec::from(best.cards);
    assert!([card(4), card(5)].contains(&named[0]) && [card(6), card(11)].contains(&named[1]));
    assert_eq!(named[2], card(12));
    assert!((best.unanswered.fraction() - 0.5).abs() < 0.05);
}

#[test]
fn the_card_to_show_is_one_already_seen_or_else_the_least_telling() {
    let mut case = Case {
        hand: [0, 6, 12].map(card).into_iter().collect(),
        ..classic()
    };
    let to = |case: &Case, asker| finish(card_to_show(case, SeatId(asker), case.hand));
    assert_eq!(
        to(&case, 1),
        Some(card(12)),
        "a room is one of nine, so it says least"
    );
    case.put_entry(
        Slot::End,
        0,
        suggestion(5, [0, 7, 13], &[], Some((0, Some(0)))),
    );
    assert_eq!(
        (
            case.my_cards_seen_by(SeatId(5)),
            case.my_cards_seen_by(SeatId(1))
        ),
        (card(0).into(), CardSet::EMPTY)
    );
    assert_eq!(to(&case, 5), Some(card(0)));
}

/// Every deal of the cards from `next` on, as a place for each card.
fn every_deal(
    knowledge: &Knowledge,
    room: &mut [(Place, CardSet, u8)],
    deal: &mut Vec<Place>,
    visit: &mut dyn FnMut(&[Place]),
) {
    let Some(next) = knowledge.cards().iter().nth(deal.len()) else {
        return visit(deal);
    };
    for pile in 0..room.len() {
        let (place, from, left) = room[pile];
        if left > 0 && from.contains(next) {
            room[pile].2 -= 1;
            deal.push(place);
            every_deal(knowledge, room, deal, visit);
            deal.pop();
            room[pile].2 += 1;
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The plain counter deals a hand at a time, and so cannot count "this player or that one".
    #[test]
    fn counts_after_cards_are_shared_out_equal_trying_every_deal(seed: u64, before in 0..3usize, after in 1..6usize) {
        let mut game = played(SimulatedGame::deal(deck([3, 3, 4]), 4, 0, seed), before);
        let went_home = Event::WentHome { seat: SeatId(3), cards: crate::notebook::case::event::LeftCards::SharedOut };
        game.case.put_entry(Slot::End, 0, went_home);
        game.hands[1] = game.hands[1] | std::mem::take(&mut game.hands[3]);
        let knowledge = Knowledge::of(&played(game, after).case);

        let hands = knowledge.places().zip(&knowledge.possible_sizes[0].hands).map(|(place, &size)| (place, knowledge.cards(), size));
        let mut room = Vec::from_iter(hands.chain(knowledge.groups.into_iter().map(|group| (Place::Envelope, group, 1))));
        let mut truth = BTreeMap::<(Card, Place), u128>::new();
        every_deal(&knowledge, &mut room, &mut Vec::new(), &mut |deal| {
            let at = |cards: CardSet| cards.iter().map(|card| deal[card.index()]);
            let is_true = |fact| match fact {
                Fact::All(place, cards) => at(cards).all(|at| at == place),
                Fact::None(place, cards) => at(cards).all(|at| at != place),
                Fact::Some(seat, cards) => at(cards).any(|at| at == Place::Seat(seat)),
                Fact::SomeAmong(seats, cards) => at(cards).any(|at| matches!(at, Place::Seat(seat) if seats >> seat.0 & 1 == 1)),
                Fact::NotTheAnswer(cards) => at(cards).any(|at| at != Place::Envelope),
            };
            if knowledge.facts().all(is_true) {
                knowledge.cards().iter().zip(deal).for_each(|(card, &place)| *truth.entry((card, place)).or_default() += 1);
            }
        });
        let (deals, deduced) = (finish(Deals::of(&knowledge)).unwrap(), finish(deduce(&knowledge)).unwrap());
        for (card, place) in cells(&knowledge) {
            let count = truth.get(&(card, place)).copied().unwrap_or(0);
            prop_assert_eq!((deals.chance(card, place).deals, deduced.possible(place).contains(card)), (count, count > 0));
        }
    }
}
