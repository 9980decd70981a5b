//! Logs kept apart end as the turns that were played.

use super::*;
use crate::notebook::record::Draft;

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
fn apart(players: u8, logs: [&[Event]; 2], pause: Millis) -> World {
    let mut world = World::seated_at(with_players(players.into()), 2);
    (0..2).for_each(|phone| world.offline(phone));
    for (phone, log) in logs.into_iter().enumerate() {
        log.iter()
            .for_each(|event| world.phones[phone].log(event.clone()));
        world.wait(pause);
    }
    (0..2).for_each(|phone| world.online(phone));
    world
}

#[test]
fn two_logs_of_turns_as_they_were_played_become_one_with_no_question() {
    let games: [(u8, [&[u8]; 2], u8); 3] = [
        (3, [&[1, 2, 3, 4, 5, 6], &[5, 6]], 6),
        (3, [&[1, 2, 4, 5, 7, 8], &[2, 3, 5, 6, 7]], 8),
        (4, [&[1, 2, 3, 4, 5, 6], &[5, 6, 7, 8, 9]], 9),
    ];
    for ((players, logs, count), first) in games.into_iter().flat_map(|game| [(game, 0), (game, 1)])
    {
        let mut world = World::hosted(with_players(players.into()));
        world.online(0);
        world.invite(0);
        world.phones[1].clock_error = 7 * MINUTE as i64;
        world.all_online();
        (0..2).for_each(|phone| world.offline(phone));
        for number in 1..=count {
            world.wait(25_000);
            for phone in (0..2).filter(|&phone| logs[phone].contains(&number)) {
                world.phones[phone].log(played(players, number));
            }
        }
        [first, 1 - first]
            .into_iter()
            .for_each(|phone| world.online(phone));
        let game = Vec::from_iter((1..=count).map(|number| played(players, number)));
        assert_eq!(
            (world.agreed_events(), world.phones[0].questions()),
            (game, vec![])
        );
    }
}

#[test]
fn someone_catching_up_long_after_is_asked_only_where_the_logs_begin_and_end_to_agree() {
    let game = Vec::from_iter((1..=8).map(|number| played(3, number)));
    let mut world = apart(3, [&game, &game[2..]], 10 * MINUTE);
    assert_eq!(
        (world.agreed().len(), world.phones[0].questions().len()),
        (10, 2)
    );
    (0..2).for_each(|_| world.phones[0].settle(Some(0)));
    assert_eq!(world.agreed_events(), game);
}

#[test]
fn two_turns_logged_the_wrong_way_round_cost_one_question() {
    let [all, some] = [&[1, 2, 3, 4, 5][..], &[4, 3, 5]]
        .map(|log| Vec::from_iter(log.iter().map(|&number| played(6, number))));
    let mut world = apart(6, [&all, &some], 0);
    world.phones[0].settle(Some(0));
    assert_eq!(world.agreed_events(), all);
    assert_eq!(world.phones[1].questions(), []);
}

#[test]
fn one_question_with_two_answers_cannot_have_happened_both_ways() {
    let other = suggestion(1, [5, 7, 17], &[2], Some((0, None)));
    let mut world = apart(3, [std::slice::from_ref(&other), &[played(3, 5)]], 0);
    assert_eq!(
        world.agreed(),
        [(other.clone(), true), (played(3, 5), true)]
    );
    let choices = world.phones[1]
        .record()
        .log
        .choices(world.phones[1].questions()[0]);
    assert!(!choices.unwrap().can_all_be_true);
    world.phones[1].settle(Some(0));
    assert_eq!(world.agreed(), [(other, false)]);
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
    );
    let twice = [1, 2, 1].map(|number| (played(3, number), false));
    assert_eq!(world.agreed(), twice);
    let ids = world.phones[0].ids();
    assert_eq!(
        world.phones[0].questions(),
        [Dispute::Repeat([ids[0], ids[2]])]
    );
    world.phones[0].settle(None);
    assert_eq!(
        (world.agreed(), world.phones[1].questions()),
        (twice.into(), vec![])
    );
}

#[test]
fn nothing_follows_from_two_accounts_a_slip_apart_until_one_is_chosen() {
    for slip in [turn(0, 1), turn(1, 0)] {
        let mut world = apart(6, [&[turn(0, 0)], std::slice::from_ref(&slip)], 0);
        assert_eq!(world.agreed(), [(turn(0, 0), true), (slip, true)]);
        let wrong = world.phones[0].entry(1);
        world.phones[0].change(Edit::DeleteEntry(wrong));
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
