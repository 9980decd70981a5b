//! Logs kept apart end as the turns that were played.

use super::*;
use crate::notebook::play::library::Draft;

/// Turn `number` of a game, counted from 1. No two share more than a card.
fn played(players: u8, number: u8) -> Event {
    let asker = (number - 1) % players;
    suggestion(
        asker,
        [number % 6, 6 + number * 5 % 6, 12 + number % 9],
        &[],
        Some(((asker + 1) % players, None)),
    )
}

/// Each phone logs its turns unaware of the other, and they reach the table in the order given.
fn apart(players: u8, logs: [&[Event]; 2], pause: Millis, as_released: bool) -> World {
    let mut world = World::seated_at(with_players(players.into()), 2);
    (0..2).for_each(|phone| world.offline(phone));
    for (phone, log) in logs.into_iter().enumerate() {
        world.phones[phone].speaks_as_released = as_released;
        log.iter()
            .for_each(|event| world.phones[phone].log(event.clone()));
        world.wait(pause);
    }
    (0..2).for_each(|phone| world.online(phone));
    world
}

#[test]
fn two_logs_are_aligned_as_wholes_whichever_comes_first_and_whatever_app_sends_them() {
    let games: [(u8, [&[u8]; 2], u8); 4] = [
        (3, [&[1, 2, 3, 4, 5, 6], &[5, 6]], 6),
        (6, [&[1, 2, 3, 4, 5], &[4, 3, 5]], 5),
        (3, [&[1, 2, 4, 5, 7, 8], &[2, 3, 5, 6, 7]], 8),
        (4, [&[1, 2, 3, 4, 5, 6], &[5, 6, 7, 8, 9]], 9),
    ];
    for (players, logs, count) in games {
        let [a, b] =
            logs.map(|log| Vec::from_iter(log.iter().map(|&number| played(players, number))));
        let game = Vec::from_iter((1..=count).map(|number| played(players, number)));
        for (logs, as_released) in [
            ([&a[..], &b], false),
            ([&b, &a], false),
            ([&a, &b], true),
            ([&b, &a], true),
        ] {
            let mut world = apart(players, logs, 0, as_released);
            assert_eq!(
                world.agreed_events(),
                game,
                "{players} players, released: {as_released}"
            );
            assert_eq!(world.phones[0].questions(), []);
        }
    }
}

#[test]
fn someone_catching_up_long_after_doubles_nothing() {
    for (players, logs, count) in [
        (3, [&[5, 6][..], &[1, 2, 3, 4, 5, 6]], 6),
        (6, [&[1, 2, 3, 4, 5], &[4, 3, 5]], 5),
    ] {
        let [a, b] =
            logs.map(|log| Vec::from_iter(log.iter().map(|&number| played(players, number))));
        let mut world = apart(players, [&a, &b], 10 * MINUTE, false);
        assert_eq!(
            world.agreed_events(),
            Vec::from_iter((1..=count).map(|number| played(players, number)))
        );
        assert_eq!(world.phones[0].questions(), []);
    }
}

#[test]
fn one_answer_that_differs_is_put_to_the_table() {
    for as_released in [false, true] {
        let game = Vec::from_iter((1..=6).map(|number| played(3, number)));
        let other = suggestion(1, [5, 7, 17], &[2], Some((0, None)));
        let mut world = apart(3, [&[other, played(3, 6)], &game], 0, as_released);
        let unsure = Vec::from_iter(world.agreed().into_iter().map(|(_, unsure)| unsure));
        assert_eq!(unsure, [false, false, false, false, true, false]);
        assert!(
            world
                .phones
                .iter()
                .all(|phone| phone.questions() == [Prompt::Dispute(phone.ids()[4])])
        );
    }
}

#[test]
fn rounds_with_no_turn_in_common_go_by_when_they_were_logged() {
    let mut world = World::seated_at(with_players(3), 2);
    world.offline(1);
    for (number, phone) in (1..=9).zip([1, 1, 1, 0, 0, 1, 0, 0, 0]) {
        world.wait(MINUTE);
        world.phones[phone].log(played(3, number));
        world.settle();
    }
    world.online(1);
    assert_eq!(
        world.agreed_events(),
        Vec::from_iter((1..=9).map(|number| played(3, number)))
    );
}

#[test]
fn one_question_logged_far_apart_stays_two_entries_and_the_table_is_asked() {
    let mut world = apart(
        3,
        [&[played(3, 1), played(3, 2)], &[played(3, 1)]],
        5 * MINUTE,
        false,
    );
    let twice = [1, 2, 1].map(|number| (played(3, number), false));
    assert_eq!(world.agreed(), twice);
    let ids = world.phones[0].ids();
    assert_eq!(
        world.phones[0].questions(),
        [Prompt::PossibleRepeat([ids[0], ids[2]])]
    );
    world.phones[0].at_table(TableAction::KeepBoth(ids[2]));
    assert_eq!(
        (world.agreed(), world.phones[1].questions()),
        (twice.into(), vec![])
    );
}

#[test]
fn nothing_follows_from_two_accounts_a_slip_apart_until_one_is_chosen() {
    for slip in [turn(0, 1), turn(1, 0)] {
        let mut world = apart(6, [&[turn(0, 0)], std::slice::from_ref(&slip)], 0, false);
        assert_eq!(world.agreed(), [(turn(0, 0), true), (slip, true)]);
        let wrong = world.phones[0].entry(1);
        world.phones[0].change(Change::DeleteEntry(wrong));
        assert_eq!(
            (world.agreed(), world.phones[1].questions()),
            (vec![(turn(0, 0), false)], vec![])
        );
    }
}

#[test]
fn the_cards_of_a_turn_that_has_just_arrived_are_no_new_turn_until_i_say_so() {
    let mut world = World::seated(2);
    world.phones[0].log(turn(0, 0));
    world.settle();
    let phantom: Draft = world.phones[1].draft(Slot::End, turn(1, 0));
    assert_eq!(
        world.phones[1].try_save(phantom.clone(), false),
        Err(CaseError::MayBeSameTurn)
    );
    assert_eq!(world.agreed_events(), [turn(0, 0)]);
    for _tap in 0..2 {
        world.phones[1].try_save(phantom.clone(), true).unwrap();
    }
    assert_eq!(world.agreed(), [(turn(0, 0), false), (turn(1, 0), false)]);
}

#[test]
fn redoing_a_turn_that_another_phone_has_logged_meanwhile_does_not_double_it() {
    let mut world = World::seated(2);
    world.phones[0].log(turn(0, 0));
    world.phones[0].step(Direction::Undo);
    world.settle();
    world.phones[1].log(turn(0, 0));
    world.settle();
    world.phones[0].step(Direction::Redo);
    assert_eq!(world.agreed_events(), [turn(0, 0)]);
}
