//! A host on a Wi-Fi is given another address.

use super::*;
use crate::net::protocol::SILENCE_LIMIT;
use crate::notebook::case::limits::TABLE_LIFE;

const FIRST: &str = "http://192.168.1.4:27270";
const SECOND: &str = "http://192.168.1.9:27270";

/// Two phones that have been live at `address`, and have lost it.
fn table_at(address: &str) -> World {
    let mut world = World::seated(2);
    for phone in 0..2 {
        world.offline(phone);
        let (id, now) = (world.phones[phone].id(), world.now());
        let library = world.phones[phone].controller.library_mut();
        library.move_table(id, address, now);
        world.restart_app(phone);
    }
    world
}

fn tried(phone: &Phone) -> &str {
    phone.controller.wanted_connection().unwrap().1
}

/// The guest's attempt to connect fails after `time`.
fn fails_after(world: &mut World, time: Millis) {
    world.wait(time);
    let phone = &mut world.phones[1];
    let (connection, _) = phone.controller.wanted_connection().unwrap();
    phone.send(Message::FromTable(connection, FromTable::Disconnected));
}

/// The guest connects, logs a turn and loses the connection, and goes on trying `address` alone.
fn assert_settles_at(world: &mut World, address: &str) {
    world.phones[1].log(turn(1, 1));
    world.all_online();
    assert_eq!(world.agreed(), [(turn(1, 1), false)]);
    world.restart_app(1);
    for _ in 0..2 {
        assert_eq!(tried(&world.phones[1]), address);
        fails_after(world, SILENCE_LIMIT);
    }
}

#[test]
fn a_new_invitation_is_followed_through_a_restart_and_a_time_with_no_network() {
    let mut world = table_at(FIRST);
    world.phones[1].at_table(TableAction::Join(SECOND.into()));
    world.restart_app(1);
    for address in [SECOND, FIRST] {
        fails_after(&mut world, 0);
        assert_eq!(tried(&world.phones[1]), address);
        fails_after(&mut world, SILENCE_LIMIT);
    }
    assert_settles_at(&mut world, SECOND);
}

#[test]
fn an_old_invitation_does_not_lead_away_from_the_address_that_answers() {
    let mut world = table_at(SECOND);
    world.phones[1].at_table(TableAction::Join(FIRST.into()));
    fails_after(&mut world, SILENCE_LIMIT);
    assert_settles_at(&mut world, SECOND);
}

#[test]
fn a_table_is_not_opened_again_on_another_host_that_has_the_old_address() {
    let mut world = table_at(SECOND);
    world.restore_server(&BTreeMap::new());
    world.phones[1].at_table(TableAction::Join(FIRST.into()));
    world.online(1);
    assert!(world.disk.is_empty());

    // Its own host has lost it too, and does get it back.
    world.phones[1].retry();
    assert_eq!(tried(&world.phones[1]), SECOND);
    world.online(1);
    assert_settles_at(&mut world, SECOND);
}

#[test]
fn a_table_that_has_closed_is_let_go_at_either_address() {
    for failures in 0..2 {
        let mut world = table_at(SECOND);
        world.wait(TABLE_LIFE + MINUTE);
        world.restore_server(&BTreeMap::new());
        world.phones[1].at_table(TableAction::Join(FIRST.into()));
        (0..failures).for_each(|_| fails_after(&mut world, SILENCE_LIMIT));
        world.online(1);
        assert_eq!(world.phones[1].live(), None);
    }
}

#[test]
fn a_guest_who_missed_the_move_and_the_next_game_keeps_their_seat() {
    let mut world = table_at(FIRST);
    world.online(0);
    world.phones[0].at_table(TableAction::StartNextGame);
    world.settle();
    let (last_game, linked) = (world.phones[1].id(), world.phones[0].link());
    world.phones[1].send(Message::Import {
        linked: Rc::new(linked),
        server: Some(SECOND.into()),
    });
    world.online(1);
    let guest = &world.phones[1];
    assert_ne!(guest.id(), last_game);
    assert_eq!(guest.case().me, Some(SeatId(1)));
    assert_eq!(guest.record().joined().unwrap().phones.len(), 2);
    assert_eq!(guest.library().live(last_game), None);
}
