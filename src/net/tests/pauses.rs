use super::*;

#[test]
fn a_drop_pauses_the_room_and_the_player_returns_to_the_time_that_was_left() {
    let mut world = World::game(PAIRS, 3);
    world.play(0, &[flip(3)]);
    let view = world.scene(0).view.clone();
    world.wait(18_000);
    world.drop_after(0, 8_000);
    let pause = world.room(1).pause.clone().unwrap();
    assert_eq!(
        (pause.waiting_for, pause.left),
        (vec![SeatIndex(0)], 30_000)
    );
    world.wait(29_999);
    world.reconnect(0);
    assert_eq!(
        (&world.scene(0).view, world.scene(0).turn_left),
        (&view, Some(20_000))
    );
    assert_eq!(world.room(1).pause, None);
}

#[test]
fn a_turn_that_runs_out_during_the_silence_is_refunded_too() {
    let mut world = World::game(PAIRS, 2);
    world.wait(28_000);
    world.phones[0].silent = true;
    world.wait(SILENCE_LIMIT);
    world.drop_after(0, SILENCE_LIMIT);
    world.reconnect(0);
    assert_eq!(
        (world.scene(1).turn, world.scene(1).turn_left),
        (Some(SeatIndex(0)), Some(2_000))
    );
}

#[test]
fn nobody_moves_in_a_pause() {
    let mut world = World::game(PAIRS, 2);
    world.drop_after(1, 0);
    assert_eq!(
        world.send(
            0,
            Request::Move {
                deal: 1,
                prompt: 0,
                chosen: flip(0)
            }
        ),
        Some(Fault::Paused)
    );
}

#[test]
fn a_player_who_stays_away_forfeits_and_the_last_one_left_wins() {
    let mut world = World::game(SUIT_CLASH, 3);
    world.play_a_move();
    world.drop_after(0, 0);
    world.wait(30_000);
    assert_eq!(world.cards(1).forfeited, [SeatIndex(0)]);
    assert!(world.room(1).pause.is_none() && world.room(1).i_am_host());
    world.reconnect(0);
    assert!(matches!(world.place(0), RoomPlace::Outside(preview) if preview.can_watch));
    assert!(world.session(0).lost_seat);
    world.send(1, Request::Leave);
    assert_eq!(world.points(), [[0, 0, 3]]);
}

#[test]
fn the_host_can_give_longer_and_so_can_anyone_while_the_host_is_away() {
    let mut world = World::game(PAIRS, 3);
    world.drop_after(2, 0);
    assert_eq!(world.send(1, Request::Extend), Some(Fault::NotHost));
    world.send(0, Request::Extend);
    world.wait(89_000);
    world.reconnect(2);
    world.drop_after(0, 0);
    world.send(1, Request::Extend);
    assert_eq!(world.room(2).pause.as_ref().unwrap().left, 90_000);
}

#[test]
fn a_fourth_drop_causes_no_pause() {
    let mut world = World::game(PAIRS, 2);
    let paused = [(); 4].map(|()| {
        let was_warned = world.room(0).plays_on_without_you;
        world.drop_after(0, 0);
        let paused = world.room(1).pause.is_some();
        assert_ne!(paused, was_warned);
        world.reconnect(0);
        paused
    });
    assert_eq!(paused, [true, true, true, false]);
    world.drop_after(0, 0);
    world.wait(30_000);
    assert_eq!(world.scene(1).turn, Some(SeatIndex(1)));
}

#[test]
fn a_player_who_has_finished_causes_no_pause_and_keeps_their_place() {
    let mut world = World::game(SUIT_CLASH, 4);
    let out = loop {
        let turn = world.scene(0).turn.unwrap().index();
        world.play(turn, &world.legal_moves(turn)[..1]);
        if world.cards(turn).hand.is_empty() {
            break turn;
        }
    };
    world.drop_after(out, 0);
    let others: Vec<usize> = (0..4).filter(|&phone| phone != out).collect();
    assert_eq!(world.room(others[0]).pause, None);
    others[..2]
        .iter()
        .for_each(|&phone| _ = world.send(phone, Request::Leave));
    assert_eq!(
        (world.points()[0][out], world.points()[0][others[2]]),
        (3, 2)
    );
}

#[test]
fn if_nobody_returns_the_game_is_abandoned_without_points() {
    let mut world = World::game(PAIRS, 2);
    world.drop_after(0, 0);
    world.wait(5_000);
    world.drop_after(1, 0);
    world.wait(30_000);
    world.reconnect(0);
    assert!(
        world.room(0).abandoned && world.session(0).update.is_none() && world.results.is_empty()
    );
}

#[test]
fn a_restart_gives_a_fresh_grace_that_costs_no_pause_and_no_turn_time() {
    let mut world = World::game(PAIRS, 2);
    world.wait(4_000);
    world.play(0, &[flip(3)]);
    for _ in 0..5 {
        world.restart(600_000);
        world.wait(29_000);
        (0..2).for_each(|phone| world.reconnect(phone));
    }
    assert_eq!(world.scene(1).turn_left, Some(26_000));
    world.drop_after(0, 0);
    assert!(world.room(1).pause.is_some());
}

#[test]
fn a_game_with_a_bot_plays_itself_and_gives_no_points() {
    let mut world = World::lobby(PAIRS, 1, 1);
    (0..2).for_each(|_| {
        _ = world.send(
            0,
            Request::AddBot {
                skill: Skill::Perfect,
            },
        )
    });
    world.send(0, Request::Start);
    world.wait(10 * 60_000);
    assert!(world.scene(0).outcome.is_some() && world.results.is_empty());
}

#[test]
fn the_refund_holds_when_the_phone_notices_first_or_another_drops_with_it() {
    let mut world = World::game(PAIRS, 3);
    world.wait(26_000);
    world.send(0, Request::Pong);
    world.phones[0].silent = true;
    world.wait(6_000);
    world.cut(0);
    world.reconnect(0);
    assert_eq!(world.scene(2).turn_left, Some(4_000));

    world.phones[0].silent = true;
    world.wait(7_000);
    world.drop_after(1, 8_000);
    world.wait(1_000);
    world.drop_after(0, 8_000);
    assert_eq!(world.scene(2).turn_left, Some(4_000));
}

#[test]
fn a_player_who_ignores_the_probe_runs_out_of_time_anyway() {
    let mut world = World::game(PAIRS, 2);
    world.phones[0].silent = true;
    world.wait(40_000);
    assert_eq!(world.scene(1).turn, Some(SeatIndex(1)));
}

#[test]
fn alone_with_bots_every_drop_pauses() {
    let mut world = World::lobby(PAIRS, 1, 1);
    world.send(
        0,
        Request::AddBot {
            skill: Skill::Perfect,
        },
    );
    world.send(0, Request::Start);
    for _ in 0..5 {
        world.drop_after(0, 0);
        world.wait(29_000);
        world.reconnect(0);
    }
    assert_eq!(world.scene(0).turn_left, Some(30_000));
}

/// Three play Suit Clash until one is out. Returns that one, and the other two.
fn one_out_of_three() -> (World, usize, [usize; 2]) {
    let mut world = World::game(SUIT_CLASH, 3);
    while world.cards(0).out.is_empty() {
        world.play_a_move();
    }
    let out = world.cards(0).out[0].index();
    assert!(world.room(out).plays_on_without_you);
    (world, out, [(out + 1) % 3, (out + 2) % 3])
}

#[test]
fn when_the_last_two_are_away_neither_is_placed() {
    let (mut world, out, others) = one_out_of_three();
    for phone in others {
        world.drop_after(phone, 0);
        world.wait(20_000);
    }
    assert!(world.results.is_empty(), "the second has time left");
    world.wait(10_000);
    assert_eq!(
        (world.points()[0][out], world.points()[0].iter().sum()),
        (3, 3)
    );
}

#[test]
fn the_second_of_two_who_were_away_is_placed_if_they_come_back_in_time() {
    let (mut world, _, others) = one_out_of_three();
    for phone in others {
        world.drop_after(phone, 0);
        world.wait(20_000);
    }
    world.reconnect(others[1]);
    world.wait(0);
    assert_eq!(others.map(|phone| world.points()[0][phone]), [0, 2]);
}

#[test]
fn leaving_a_player_who_is_away_gives_them_no_win() {
    let mut world = World::game(PAIRS, 2);
    world.play_a_move();
    world.drop_after(0, 0);
    world.send(1, Request::Leave);
    world.reconnect(0);
    assert!(world.room(0).abandoned && world.results.is_empty());
}

#[test]
fn with_no_clock_no_turn_runs_out_and_every_drop_pauses_for_longer() {
    let (mut world, mut settings) = (World::lobby(PAIRS, 2, 1), listed(PAIRS));
    settings.terms.turn_clock = None;
    world.configure(settings);
    world.send(0, Request::Start);
    world.wait(50 * 60_000);
    for _ in 0..5 {
        world.drop_after(0, 0);
        world.wait(119_000);
        assert_eq!(world.room(1).pause.as_ref().unwrap().left, 120_000);
        world.reconnect(0);
    }
    assert_eq!((world.scene(1).prompt, world.scene(1).turn_left), (0, None));
}
