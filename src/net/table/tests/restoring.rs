//! A server that is put back to a backup gets the rest again from the phones.

use super::*;
use crate::notebook::case::limits::TABLE_LIFE;
use crate::notebook::case::rules::Help;

#[test]
fn corrections_deletions_and_the_setting_come_back_whichever_phone_is_first() {
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        let mut world = World::seated(3);
        (0..2).for_each(|seat| world.phones[0].log(turn(seat, seat)));
        world.settle();
        let backup = world.disk.clone();
        world.phones[1].correct(0, turn(0, 4));
        (2..4).for_each(|seat| world.phones[1].log(turn(seat, seat)));
        world.settle();
        world.offline(2);
        world.phones[1].correct(0, turn(0, 5));
        world.phones[1].edit(|case| _ = case.log.drain(1..3));
        world.phones[0].set_up(|setup| setup.seats[5].name = "Nan".into());
        world.phones[0].at_table(TableAction::Cap(None, Help::Deduce));
        world.settle();

        world.restore_server(&backup);
        order.into_iter().for_each(|phone| world.online(phone));
        assert_eq!(
            world.agreed(),
            [(turn(0, 5), false), (turn(3, 3), false)],
            "{order:?}"
        );
        let phone = &world.phones[2];
        assert_eq!(
            (phone.case().seats[5].label(), phone.record().table.cap),
            ("Nan".into(), Help::Deduce)
        );
    }
}

#[test]
fn a_table_opened_since_opens_again_with_its_code_its_host_and_the_cards_seen() {
    let mut world = World::seated(2);
    let seen = suggestion(1, [0, 6, 12], &[], Some((2, Some(6))));
    world.phones[0].log(seen.clone().without_shown_cards());
    world.phones[1].log(seen.clone());
    world.settle();
    let code = world.phones[0].record().joined().unwrap().code.clone();
    world.restore_server(&BTreeMap::new());
    [1, 0].into_iter().for_each(|phone| world.online(phone));
    assert_eq!(world.phones[1].events(), [seen]);
    assert_eq!(
        (
            world.agreed().len(),
            world.phones[1].record().joined().unwrap().code.clone()
        ),
        (1, code)
    );
    assert!(world.phones[0].record().i_am_host());
}

#[test]
fn a_phone_that_was_away_for_days_finds_a_table_that_is_still_in_use() {
    let mut world = World::seated(2);
    world.offline(1);
    for _day in 0..4 {
        world.wait(TABLE_LIFE / 2);
        world.online(0);
    }
    world.online(1);
    assert!(world.phones[1].controller.table_status().is_live);
}

#[test]
fn an_idle_table_closes_after_a_day_however_often_its_server_restarts() {
    let mut world = World::seated(2);
    for tables in [1, 0] {
        world.wait(TABLE_LIFE * 3 / 5);
        world.restart_server();
        world.settle();
        assert_eq!(world.disk.len(), tables);
    }
}

#[test]
fn a_case_whose_server_is_never_reached_again_is_ordinary_after_a_day() {
    let mut world = World::seated(2);
    world.phones[0].at_table(TableAction::Cap(None, Help::Paper));
    world.settle();
    world.offline(1);
    for (is_live, help) in [(true, Help::Paper), (false, Help::Deduce)] {
        world.wait(TABLE_LIFE * 3 / 5);
        world.restart_app(1);
        let phone = &mut world.phones[1];
        let (connection, _) = phone.controller.wanted_connection().unwrap();
        phone.send(Message::FromTable(connection, FromTable::Unreachable));
        assert_eq!(
            (
                phone.controller.wanted_connection().is_some(),
                phone.case().help
            ),
            (is_live, help)
        );
    }
}

#[test]
fn what_a_phone_said_before_it_went_for_good_comes_back_from_the_others() {
    let mut world = World::seated(2);
    let backup = world.disk.clone();
    world.phones[0].set_up(|setup| setup.everyone_answers = true);
    (0..3).for_each(|seat| world.phones[0].log(turn(seat, seat)));
    world.phones[0].step(Direction::Undo);
    world.settle();
    world.restore_server(&backup);
    let newcomer = world.add(classic().public_part().into());
    [1, newcomer]
        .into_iter()
        .for_each(|phone| world.online(phone));
    assert_eq!(world.phones[newcomer].events(), [turn(0, 0), turn(1, 1)]);
    assert!(world.phones[newcomer].case().rules.everyone_answers);
    world.phones[0].step(Direction::Redo);
    world.online(0);
    assert_eq!(world.agreed().len(), 3);
}

#[test]
fn a_turn_of_a_player_whom_the_backup_lacks_waits_for_the_host() {
    let mut world = World::seated_at(with_players(5), 2);
    let backup = world.disk.clone();
    world.phones[0].set_up(|setup| setup.set_count(6));
    world.settle();
    world.phones[1].log(turn(5, 5));
    world.restore_server(&backup);
    [1, 0].into_iter().for_each(|phone| world.online(phone));
    assert_eq!(world.agreed(), [(turn(5, 5), false)]);
}

#[test]
fn a_guest_who_opens_a_closed_table_again_keeps_the_players_that_its_host_added() {
    let mut world = World::seated_at(with_players(5), 2);
    world.phones[0].set_up(|setup| setup.set_count(6));
    world.phones[0].log(turn(5, 5));
    world.settle();
    world.wait(TABLE_LIFE);
    world.settle();
    for phone in [1, 0] {
        world.phones[phone].at_table(TableAction::GoLive(SERVER.into()));
        world.online(phone);
    }
    assert_eq!(world.agreed(), [(turn(5, 5), false)]);
    assert!(
        world
            .phones
            .iter()
            .all(|phone| phone.case().seats.len() == 6)
    );
}
