//! Mum, Dad and Gran log the same game apart, and every turn is kept, once and in its place.

use super::*;
use crate::notebook::case::event::LeftCards;
use crate::notebook::play::turn::TurnTap;
use crate::notebook::solver::Place;

const MUM: usize = 0;
const DAD: usize = 1;
const GRAN: usize = 2;

/// Turn `number`, counted from 1, answered by the next player. No two share more than a card.
fn played(number: u8) -> Event {
    let (asker, cards) = (
        (number - 1) % 3,
        [number % 6, 6 + number * 5 % 6, 12 + number % 9],
    );
    suggestion(asker, cards, &[], Some(((asker + 1) % 3, None)))
}

fn three() -> World {
    World::seated_at(with_players(3), 3)
}

impl World {
    /// Each turn is logged by its phones, 33 seconds after the last.
    fn play(&mut self, turns: &[(Event, &[usize])]) {
        for (event, phones) in turns {
            self.wait(33_000);
            phones
                .iter()
                .for_each(|&phone| self.phones[phone].log(event.clone()));
            self.settle();
        }
    }

    fn assert_log_is(&mut self, numbers: &[u8]) {
        let log = Vec::from_iter(numbers.iter().map(|&number| (played(number), false)));
        assert_eq!((self.agreed(), self.phones[MUM].questions()), (log, vec![]));
    }
}

impl Phone {
    pub(super) fn tap(&mut self, taps: impl IntoIterator<Item = TurnTap>) {
        for tap in taps {
            self.send(Message::Turn {
                id: self.id(),
                tap,
                is_hidden: false,
            });
        }
    }
}

#[test]
fn a_question_asked_again_while_a_phone_is_offline_is_a_turn_of_its_own() {
    let mut world = three();
    world.offline(GRAN);
    world.play(&[
        (played(1), &[MUM, GRAN]),
        (played(2), &[MUM]),
        (played(3), &[GRAN]),
        (played(4), &[MUM]),
        (played(2), &[GRAN]),
        (played(6), &[GRAN]),
    ]);
    world.online(GRAN);
    world.assert_log_is(&[1, 2, 3, 4, 2, 6]);
    let dads = &world.phones[DAD];
    let asked = |place: usize| {
        dads.record()
            .notes
            .cards_to_name
            .iter()
            .any(|it| it.entry == dads.ids()[place])
    };
    assert!(asked(1) && asked(4));
}

#[test]
fn a_late_joiners_repeat_is_kept_and_so_is_the_card_that_she_saw_in_it() {
    let mut world = World::seated_at(with_players(3), 2);
    world.invite(MUM);
    world.phones[GRAN].set_up(|setup| setup.set_me(Some(SeatId(2))));
    world.play(&[1, 2, 3, 4].map(|number| (played(number), &[MUM][..])));
    let seen = suggestion(2, [3, 9, 15], &[], Some((0, Some(9))));
    world.play(&[
        (played(5), &[MUM, GRAN]),
        (seen.clone(), &[GRAN]),
        (played(7), &[MUM]),
    ]);
    world.online(GRAN);
    world.assert_log_is(&[1, 2, 3, 4, 5, 3, 7]);
    let log = world.phones[GRAN].events();
    assert_eq!([&log[2], &log[5]], [&played(3), &seen]);
}

#[test]
fn a_turn_that_may_lie_after_a_share_out_says_nothing_false_of_the_deal() {
    for clock_error in [0, -10, 10] {
        let mut world = World::seated_at(with_players(4), 1);
        let dad = world.invite(MUM);
        world.phones[dad].set_up(|setup| setup.set_me(Some(SeatId(1))));
        let gone = Event::WentHome {
            seat: SeatId(3),
            cards: LeftCards::SharedOut,
        };
        world.play(
            &[
                turn(0, 0),
                turn(2, 2),
                suggestion(3, [3, 6, 12], &[], Some((0, None))),
                gone,
            ]
            .map(|event| (event, &[MUM][..])),
        );
        world.phones[dad].clock_error = clock_error * MINUTE as i64;
        world.play(&[(suggestion(1, [1, 7, 13], &[], Some((2, Some(7)))), &[dad])]);
        world.phones[dad].clock_error = 0;
        world.online(dad);
        let deductions = world.phones[dad].controller.findings().deductions.unwrap();
        for seat in [2, 3] {
            assert!(
                deductions
                    .possible(Place::Seat(SeatId(seat)))
                    .contains(card(7))
            );
        }
    }
}

#[test]
fn a_half_heard_turn_a_round_later_is_another_turn() {
    let mut world = three();
    world.offline(GRAN);
    let Event::Suggestion(mut half) = played(1) else {
        unreachable!()
    };
    (0..2).for_each(|kind| half.miss_card(kind));
    let log = [played(1), played(2), played(3), Event::Suggestion(half)];
    for (event, phone) in log.iter().zip([MUM, MUM, MUM, GRAN]) {
        world.wait(24_000);
        world.phones[phone].log(event.clone());
    }
    world.online(GRAN);
    assert_eq!(world.agreed(), log.map(|event| (event, false)));
    assert_eq!(world.phones[MUM].questions(), []);
}

#[test]
fn either_answer_to_one_turn_or_two_is_undone_and_takes_no_other_turn() {
    for answer in [Some(0), None] {
        let mut world = three();
        world.offline(GRAN);
        world.play(&[(played(3), &[MUM]), (played(1), &[MUM])]);
        world.wait(3 * MINUTE);
        world.play(&[(played(1), &[GRAN])]);
        world.online(GRAN);
        let (log, questions) = (world.agreed(), world.phones[DAD].questions());
        assert_eq!((log.len(), questions.len()), (3, 1));
        world.phones[MUM].settle(answer);
        world.assert_log_is(if answer.is_some() {
            &[3, 1]
        } else {
            &[3, 1, 1]
        });
        world.restart_app(MUM);
        world.phones[MUM].step(Direction::Undo);
        world.online(MUM);
        assert_eq!(
            (world.agreed(), world.phones[DAD].questions()),
            (log, questions)
        );
    }
}

#[test]
fn accounts_that_were_grouped_unasked_can_be_parted_and_each_keeps_its_card() {
    let mut world = three();
    world.phones[DAD].log(played(1));
    world.phones[MUM].log(suggestion(0, [1, 11, 13], &[], Some((1, Some(11)))));
    world.assert_log_is(&[1]);
    let entry = world.phones[GRAN].ids()[0];
    world.phones[GRAN].change(Edit::Split(entry));
    world.assert_log_is(&[1, 1]);
    let cards = Vec::from_iter(
        world.phones[MUM]
            .events()
            .iter()
            .map(|it| it.shown()[0].card),
    );
    assert_eq!(cards, [None, Some(card(11))]);
    world.phones[GRAN].step(Direction::Undo);
    world.assert_log_is(&[1]);
}

#[test]
fn logging_the_turn_before_my_own_asks_whether_it_is_the_same() {
    let mut world = three();
    world.play(&[(played(3), &[MUM]), (played(4), &[GRAN])]);
    let gran = &mut world.phones[GRAN];
    gran.tap([3, 9, 15].map(card).map(TurnTap::Card));
    let news = gran
        .controller
        .same_turn(&gran.controller.open_turn().unwrap());
    assert_eq!(news.map(|it| it.seat), Some(Some(SeatId(0))));
    gran.tap([TurnTap::SameTurn]);
    world.assert_log_is(&[3, 4]);
}

#[test]
fn a_deletion_made_before_leaving_arrives_on_coming_back() {
    let mut world = three();
    world.play(&[(played(1), &[MUM]), (played(2), &[MUM])]);
    world.offline(GRAN);
    let gran = &mut world.phones[GRAN];
    gran.change(Edit::DeleteEntry(gran.entry(0)));
    gran.at_table(TableAction::Leave);
    gran.at_table(TableAction::GoLive(SERVER.into()));
    world.online(GRAN);
    world.assert_log_is(&[2]);
}

#[test]
fn a_card_that_was_filled_in_from_the_wrong_seat_is_forgotten() {
    let mut world = World::seated(1);
    let gran = world.invite(MUM);
    world.phones[gran].set_up(|setup| {
        setup.set_me(Some(SeatId(1)));
        [2, 3, 6]
            .into_iter()
            .for_each(|number| setup.toggle_in_hand(card(number)));
    });
    world.phones[MUM].log(turn(0, 0));
    world.online(gran);
    let phone = &mut world.phones[gran];
    assert_eq!(phone.events()[0].shown()[0].card, Some(card(6)));
    let slot = Slot::Over(phone.ids()[0]);
    phone.tap([
        TurnTap::Begin {
            slot,
            is_accusation: false,
        },
        TurnTap::Card(card(13)),
        TurnTap::Save,
    ]);
    phone.set_up(|setup| setup.set_me(Some(SeatId(2))));
    assert_eq!(
        phone.events(),
        [suggestion(0, [0, 6, 13], &[], Some((1, None)))]
    );
    assert!(!phone.controller.findings().conflict);
}

#[test]
fn no_suggestion_moves_the_asker_on_for_everyone_and_only_once() {
    let mut world = three();
    let askers = |world: &mut World| {
        world.settle();
        Vec::from_iter(
            world
                .phones
                .iter()
                .map(|it| it.controller.open_turn().unwrap().turn.asker().0),
        )
    };
    world.play(&[(played(1), &[MUM])]);
    for phone in [MUM, MUM, GRAN] {
        world.phones[phone].tap([TurnTap::NoSuggestion(SeatId(1))]);
    }
    assert_eq!(askers(&mut world), [2; 3]);
    world.play(&[(played(3), &[DAD])]);
    assert_eq!(askers(&mut world), [0; 3]);
    world.phones[DAD].tap([TurnTap::NoSuggestion(SeatId(0))]);
    assert_eq!(askers(&mut world), [1; 3]);
    world.phones[DAD].step(Direction::Undo);
    assert_eq!(askers(&mut world), [0; 3]);
}
