//! Deals that follow one another, and a game that the rooms have never heard of.

use super::*;
use crate::games::GameRules;
use crate::games::tests::last_stone::LastStone;

const LAST_STONE: Kind = kind_of::<LastStone>();

fn play_the_deal(world: &mut World) {
    world.send(0, Request::Start);
    while world.scene(0).turn.is_some() {
        world.play_a_move();
    }
}

#[test]
fn a_new_game_is_played_in_a_room_to_its_target_through_a_restart() {
    let mut world = World::lobby(LAST_STONE, 2, 1);
    world.configure(Settings::usual(LAST_STONE));
    let third = world.arrive(Want::Seat);
    assert!(
        matches!(world.place(third), RoomPlace::Outside(preview) if preview.closed == Some(Fault::Full))
    );
    let scores = [(); 3].map(|()| {
        play_the_deal(&mut world);
        world.restart(1_000);
        (0..2).for_each(|phone| world.reconnect(phone));
        let score = world.scene(1).score.clone().unwrap();
        (score.winner(), score.points)
    });
    assert_eq!(
        scores,
        [
            (None, vec![1, 0]),
            (Some(SeatIndex(0)), vec![2, 0]),
            (None, vec![1, 0])
        ]
    );
    assert_eq!(world.points(), [[3, 2]; 3]);
}

#[test]
fn a_new_game_can_offer_ranked_solo_and_another_cannot_be_made_to() {
    let mut world = World::new(1);
    world.newcomer();
    let solo = |kind| Request::Solo(SoloRules(GameRules::usual(kind)));
    assert_eq!(
        [SUIT_CLASH, LAST_STONE].map(|kind| world.send(0, solo(kind))),
        [Some(Fault::NotAllowed), None]
    );
    while world.scene(0).turn.is_some() {
        world.play_a_move();
        world.wait(1_000);
    }
    assert!(
        matches!(&world.results[..], [GameResult::Solo { run, .. }] if (run.time, run.moves) == (4_000, 5))
    );
}

#[test]
fn a_players_points_follow_them_when_the_seats_change() {
    let mut world = World::lobby(SUIT_CLASH, 3, 1);
    world.configure(Settings::usual(SUIT_CLASH));
    play_the_deal(&mut world);
    let before = world.scene(0).score.clone().unwrap().points;
    world.send(1, Request::Leave);
    world.arrive(Want::Seat);
    world.send(0, Request::Start);
    assert_eq!(before.iter().sum::<u32>(), 3);
    assert_eq!(
        world.scene(0).score.clone().unwrap().points,
        [before[0], before[2], 0]
    );
}

#[test]
fn a_deal_in_which_nobody_moved_counts_for_nothing() {
    // A friend who has gone before the deal, and two who only let the clock run.
    for is_away in [true, false] {
        let mut world = World::lobby(PAIRS, 2, 1);
        if is_away {
            world.drop_after(1, 0);
        }
        world.send(0, Request::Start);
        world.wait(10 * 60_000);
        assert!(
            world.scene(0).outcome.is_some() && world.scene(0).unplayed && world.results.is_empty()
        );
        assert!(
            world
                .room(0)
                .players
                .iter()
                .all(|player| player.tally == Default::default())
        );
    }
}

#[test]
fn bots_have_names_and_play_the_next_game_only_as_well_as_it_allows() {
    let mut world = World::lobby(PAIRS, 1, 1);
    let add = Request::AddBot {
        skill: Skill::Perfect,
    };
    (0..2).for_each(|_| _ = world.send(0, add.clone()));
    world.configure(listed(SUIT_CLASH));
    world.send(0, add);
    assert_eq!(world.names(0), ["Player 0", "Hoot", "Jumbo", "Rusty"]);
    assert!(
        world.room(0).members[1..]
            .iter()
            .all(|member| member.bot == Some(Skill::Sharp))
    );
    let settings = listed(LAST_STONE);
    assert_eq!(
        world.send(0, Request::Configure { settings }),
        Some(Fault::TooManyPlayers)
    );
}

#[test]
fn points_outlive_an_abandoned_deal_and_a_new_clock_but_not_a_new_target() {
    let (mut world, mut settings) = (World::lobby(LAST_STONE, 2, 1), Settings::usual(LAST_STONE));
    world.configure(settings.clone());
    play_the_deal(&mut world);
    world.send(0, Request::Start);
    world.restart(0);
    world.wait(31_000);
    (0..2).for_each(|phone| world.reconnect(phone));
    assert!(world.room(0).abandoned);
    settings.terms.turn_clock = None;
    world.configure(settings.clone());
    assert_eq!(world.room(1).members[0].points, 1);
    play_the_deal(&mut world);
    assert_eq!(
        world.scene(1).score.clone().unwrap().winner(),
        Some(SeatIndex(0))
    );
    play_the_deal(&mut world);
    settings.terms.target = None;
    assert!(world.room(1).is_mid_match());
    world.configure(settings);
    assert!(!world.room(1).is_mid_match());
}

#[test]
fn someone_who_leaves_or_is_removed_has_their_points_back_while_that_match_lasts() {
    let (mut world, mut settings) = (World::lobby(SUIT_CLASH, 3, 1), Settings::usual(SUIT_CLASH));
    world.configure(settings.clone());
    play_the_deal(&mut world);
    let (code, members) = (world.room(0).code, world.room(0).members.clone());
    let phone = (1..3).find(|&phone| members[phone].points > 0).unwrap();
    let rejoin = |world: &mut World| {
        world.enter(phone, code, Want::Seat);
        world.room(0).members[2].clone()
    };
    world.send(phone, Request::Leave);
    let back = rejoin(&mut world);
    assert_eq!(back.points, members[phone].points);

    world.send(0, Request::Remove { member: back.id });
    world.restart(0);
    (0..3).for_each(|phone| world.reconnect(phone));
    assert_eq!(rejoin(&mut world).points, members[phone].points);

    world.send(phone, Request::Leave);
    settings.terms.target = Some(10);
    world.configure(settings);
    assert_eq!(rejoin(&mut world).points, 0);
}
