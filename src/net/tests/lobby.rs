use super::*;
use crate::net::room::IDLE_LIMIT;

#[test]
fn a_room_that_is_unknown_full_or_started_says_so() {
    let closed = |world: &mut World| {
        let phone = world.arrive(Want::Seat);
        let RoomPlace::Outside(preview) = world.place(phone) else {
            panic!("let in")
        };
        (preview.closed, preview.can_watch)
    };
    assert_eq!(
        closed(&mut World::lobby(PAIRS, 4, 1)),
        (Some(Fault::Full), true)
    );
    let mut world = World::game(PAIRS, 2);
    assert_eq!(closed(&mut world), (Some(Fault::Started), true));
    world.enter(2, "BBBBBB".parse().unwrap(), Want::Seat);
    assert_eq!(world.place(2), &RoomPlace::Refused(Fault::NoSuchRoom));
}

#[test]
fn only_the_host_has_the_controls_and_the_next_player_inherits_them() {
    let mut world = World::lobby(PAIRS, 3, 1);
    for request in [
        Request::Configure {
            settings: listed(SUIT_CLASH),
        },
        Request::AddBot {
            skill: Skill::Sharp,
        },
        Request::Remove {
            member: MemberId(0),
        },
        Request::Start,
    ] {
        assert_eq!(world.send(1, request), Some(Fault::NotHost));
    }
    world.send(0, Request::Leave);
    assert!(world.room(1).i_am_host());
    // A double tap on Remove takes out one player.
    (0..2).for_each(|_| {
        _ = world.send(
            1,
            Request::Remove {
                member: MemberId(2),
            },
        )
    });
    assert_eq!(
        (world.place(2), world.room(1).members.len()),
        (&RoomPlace::Gone(Exit::Removed), 1)
    );
    assert_eq!(world.send(1, Request::Start), Some(Fault::TooFewPlayers));
    world.send(
        1,
        Request::AddBot {
            skill: Skill::Sharp,
        },
    );
    world.send(1, Request::Leave);
    assert!(world.disk.is_empty() && world.hub.due().is_none());
}

#[test]
fn the_lobby_and_the_hosts_seat_are_there_ten_minutes_after_the_socket_dies() {
    let mut world = World::lobby(PAIRS, 2, 1);
    world.drop_after(0, 0);
    world.wait(10 * 60_000);
    world.reconnect(0);
    assert!(world.room(0).i_am_host() && !world.room(1).members[0].away);
    // A host who never comes back does not strand the others.
    world.drop_after(0, 0);
    world.wait(15 * 60_000);
    assert!(world.room(1).i_am_host());
}

#[test]
fn an_idle_room_closes_and_a_network_may_open_only_so_many() {
    let mut world = World::lobby(PAIRS, 1, 1);
    let create = Request::Create {
        settings: listed(PAIRS),
    };
    let refusals: Vec<_> = (0..QUOTA.count.per_network)
        .filter_map(|_| world.send(0, create.clone()))
        .collect();
    assert_eq!(refusals, [Fault::TooManyRooms]);
    world.wait(IDLE_LIMIT);
    assert_eq!(
        (world.place(0), world.disk.len()),
        (&RoomPlace::Gone(Exit::Closed), 0)
    );
    assert_eq!(world.send(0, create), None);
}

#[test]
fn the_old_sockets_late_close_leaves_the_player_in_place() {
    let mut world = World::game(PAIRS, 2);
    let old = world.cut(0).unwrap();
    world.reconnect(0);
    world.hub.disconnect(old, 5_000, world.now);
    world.wait(1_000);
    assert!(world.room(1).pause.is_none() && !world.room(1).members[0].away);
}

#[test]
fn a_second_tab_takes_the_seat_and_the_two_do_not_fight() {
    let mut world = World::game(PAIRS, 2);
    let code = world.code();
    let second = world.tab_of(0);
    world.enter(second, code, Want::Look);
    assert_eq!(world.place(0), &RoomPlace::Gone(Exit::Replaced));
    world.reconnect(0);
    assert_eq!(world.room(second).my_seat(), Some(SeatIndex(0)));

    // Nor does a tab that was offline while it lost the seat take it back unasked.
    world.drop_after(second, 0);
    world.enter(0, code, Want::Look);
    world.reconnect(second);
    assert_eq!(
        (world.place(second), world.room(0).my_seat()),
        (&RoomPlace::Gone(Exit::Replaced), Some(SeatIndex(0)))
    );
}

#[test]
fn between_games_a_spectator_takes_a_seat_and_the_host_switches_game() {
    let mut world = World::game(PAIRS, 2);
    let (spectator, code) = (world.arrive(Want::Watch), world.code());
    world.enter(spectator, code, Want::Seat);
    assert_eq!(world.room(spectator).you, None);
    world.play(0, &world.tiles_in_pairs());
    assert_eq!(
        world
            .room(1)
            .members
            .iter()
            .map(|member| member.tally.won)
            .collect::<Vec<_>>(),
        [1, 0]
    );
    world.enter(spectator, code, Want::Seat);
    world.send(
        0,
        Request::Configure {
            settings: listed(SUIT_CLASH),
        },
    );
    world.send(0, Request::Start);
    assert!(world.cards(spectator).hand.len() == 4);
}

#[test]
fn a_failed_write_is_never_acknowledged_and_the_move_is_made_when_the_disk_recovers() {
    let mut world = World::game(PAIRS, 2);
    world
        .phones
        .iter_mut()
        .for_each(|phone| phone.heard.clear());
    world.disk_is_full = true;
    world.play(0, &[flip(5)]);
    for phone in &world.phones {
        assert_eq!(phone.heard, [encode(&Notice::from(Fault::Storage))]);
    }
    world.disk_is_full = false;
    (0..2).for_each(|phone| world.reconnect(phone));
    assert!(world.tiles(1).lone == Some(5));
}
