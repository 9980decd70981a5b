use super::*;
use crate::games::{GameRules, Happening, Run, TurnClock};

fn moves_made(world: &World) -> (u32, Option<u8>) {
    let view = world.tiles(0);
    (view.moves, view.lone)
}

#[test]
fn under_lag_two_different_taps_count_and_a_double_tap_or_a_third_does_not() {
    let mut world = World::game(PAIRS, 2);
    let tiles = world.tiles_in_pairs();
    [0, 0, 1, 1, 2]
        .into_iter()
        .for_each(|index| world.tap(0, &tiles[index]));
    world.settle();
    assert_eq!(
        (moves_made(&world), world.scene(0).turn),
        ((1, None), Some(SeatIndex(0)))
    );
}

#[test]
fn a_resent_move_acts_once_and_never_answers_the_next_prompt() {
    let mut world = World::game(PAIRS, 2);
    let tiles = world.tiles_in_pairs();
    let sent = [0, 0, 1, 1, 2].map(|index| {
        world.send(
            0,
            Request::Move {
                deal: 1,
                prompt: 0,
                chosen: tiles[index].clone(),
            },
        )
    });
    assert_eq!(
        sent,
        [
            None,
            Some(Fault::IllegalMove),
            None,
            Some(Fault::Stale),
            Some(Fault::Stale)
        ]
    );
}

#[test]
fn a_move_lost_with_its_socket_is_sent_again() {
    let mut world = World::game(PAIRS, 2);
    world.tap(0, &flip(7));
    world.drop_after(0, 0);
    world.reconnect(0);
    assert_eq!(moves_made(&world), (0, Some(7)));
}

#[test]
fn three_time_outs_in_a_row_forfeit_and_a_move_starts_the_count_again() {
    let mut world = World::lobby(PAIRS, 2, 1);
    let mut settings = listed(PAIRS);
    settings.terms.turn_clock = Some(TurnClock::Hard);
    world.configure(settings);
    world.send(0, Request::Start);
    let left = |world: &World| [0, 1].map(|phone| world.room(phone).time_outs_left);
    world.wait(4 * 15_000);
    assert_eq!(left(&world), [Some(1); 2]);
    world.play(0, &[flip(0)]);
    assert_eq!(left(&world), [None, Some(1)]);
    world.wait(2 * 15_000 - 1);
    assert!(world.results.is_empty());
    world.wait(1);
    assert_eq!(world.points(), [[3, 0]]);
    assert_eq!(left(&world), [Some(2), Some(0)]);
}

#[test]
fn running_out_in_suit_clash_plays_the_whole_turn() {
    let mut world = World::game(SUIT_CLASH, 3);
    let first = world.scene(0).turn.unwrap();
    world.wait(30_000);
    let events = &world.session(0).update.as_ref().unwrap().events;
    assert_eq!(
        events[0].read(),
        Some(Happening::<suit_clash::Event>::TimedOut { seat: first })
    );
    assert!(matches!(
        events[1].read(),
        Some(suit_clash::Event::Played { .. } | suit_clash::Event::Drew { .. })
    ));
    assert_eq!(world.scene(0).turn, Some(first.next(3)));
}

#[test]
fn ties_share_the_higher_places_points() {
    let mut world = World::game(PAIRS, 4);
    let tiles = world.tiles_in_pairs();
    world.play(
        0,
        &[&tiles[..6], &[tiles[6].clone(), tiles[8].clone()]].concat(),
    );
    world.play(
        1,
        &[&tiles[6..12], &[tiles[12].clone(), tiles[14].clone()]].concat(),
    );
    world.play(2, &tiles[12..]);
    assert_eq!(world.points(), [[3, 3, 1, 0]]);
}

#[test]
fn a_ranked_solo_clock_runs_through_drops_and_restarts_and_quick_taps_all_count() {
    let (mut world, rules) = (World::new(1), GameRules::usual(PAIRS));
    world.newcomer();
    world.send(0, Request::Solo(SoloRules(rules.clone())));
    let tiles = world.tiles_in_pairs();
    world.wait(9_000);
    world.play(0, &tiles[..1]);
    world.drop_after(0, 8_000);
    world.wait(60_000);
    world.restart(40_000);
    world.reconnect(0);
    let stranger = world.arrive(Want::Watch);
    assert!(matches!(world.place(stranger), RoomPlace::Refused(_)));
    for quick in tiles[1..].chunks(5) {
        quick.iter().for_each(|chosen| world.tap(0, chosen));
        world.settle();
    }
    world.drop_after(0, 0);
    world.wait(60_000);
    world.reconnect(0);
    assert!(world.scene(0).outcome.is_some());
    world.drop_after(0, 0);
    world.wait(50 * 60_000);
    world.reconnect(0);
    assert!(world.scene(0).outcome.is_some());
    // The next ranked game takes its place.
    let finished = world.room(0).code;
    world.drop_after(0, 0);
    world.phones[0].client.step_out_of_room(None);
    world.reconnect(0);
    world.send(0, Request::Solo(SoloRules(rules.clone())));
    assert!(world.disk.len() == 1 && !world.disk.contains_key(&finished));
    let run = Run {
        time: 100_000,
        moves: 8,
    };
    assert_eq!(
        world.results,
        [GameResult::Solo {
            player: PlayerId(0),
            rules,
            run
        }]
    );
}
