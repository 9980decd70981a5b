use super::*;
use crate::games::registry::suit_clash::PlayingCard;

fn open_list(world: &mut World, phone: usize) {
    world.phones[phone]
        .client
        .in_room(|room| room.show_list(true));
    world.settle();
}

fn list_of(world: &World, phone: usize) -> &[Listing] {
    world.session(phone).list.as_ref().unwrap()
}

#[test]
fn no_message_names_a_card_that_its_receiver_may_not_see() {
    for seed in 0..30 {
        let mut world = World::lobby(SUIT_CLASH, 3, seed);
        world.arrive(Want::Watch);
        world.send(0, Request::Start);
        let mut seen: Vec<Vec<PlayingCard>> = vec![Vec::new(); 4];
        while let Some(turn) = world.scene(0).turn {
            let saved: serde_json::Value =
                serde_json::from_str(&world.disk[&world.code()]).unwrap();
            let table = &saved["value"]["contest"]["table"];
            let game = &table["game"]["suit_clash"];
            // Each time, a first sync as well as the usual update.
            world.reconnect(seed as usize % 4);
            for (index, seen) in seen.iter_mut().enumerate() {
                let cards = [&game["pile"], &game["hands"][index]]
                    .into_iter()
                    .filter_map(|cards| cards.as_array())
                    .flatten();
                seen.extend(
                    cards.map(|card| serde_json::from_value::<PlayingCard>(card.clone()).unwrap()),
                );
                let heard = std::mem::take(&mut world.phones[index].heard).concat();
                // A card can be played and taken back in one step.
                let taken = |card: &PlayingCard| {
                    heard.contains(&format!("\"card\":{},\"lacking\"", encode(card)))
                };
                let mut hidden =
                    PlayingCard::all().filter(|card| !seen.contains(card) && !taken(card));
                assert_eq!(
                    hidden.find(|card| heard.contains(&encode(card))),
                    None,
                    "seed {seed}"
                );
                assert!(!heard.contains(&table["seed"].to_string()));
            }
            world.play(turn.index(), &world.legal_moves(turn.index())[..1]);
        }
    }
}

#[test]
fn a_spectator_starts_from_the_last_fifty_events_and_is_never_noticed() {
    let mut world = World::game(PAIRS, 2);
    let tiles = world.tiles_in_pairs();
    (0..60).for_each(|turn| world.play(turn % 2, &[tiles[0].clone(), tiles[2].clone()]));
    world.phones[0].heard.clear();
    let spectator = world.arrive(Want::Watch);
    assert_eq!(world.session(spectator).commentary.len(), 50);
    assert_eq!(
        world.send(
            spectator,
            Request::Move {
                deal: 1,
                prompt: 60,
                chosen: tiles[0].clone()
            }
        ),
        Some(Fault::NotSeated)
    );
    world.drop_after(spectator, 8_000);
    assert!(world.phones[0].heard.is_empty());
}

#[test]
fn scores_go_to_those_with_the_list_open_and_leave_out_private_games() {
    let mut world = World::game(PAIRS, 2);
    let (reader, bystander) = (world.newcomer(), world.newcomer());
    open_list(&mut world, reader);
    world.play(0, &world.tiles_in_pairs()[..2]);
    world.wait(500);
    assert_eq!(list_of(&world, reader)[0].players[0].score, 1);
    assert!(world.phones[bystander].heard.is_empty());
    assert!(
        world.phones[reader]
            .heard
            .iter()
            .all(|text| text.starts_with(r#"{"type":"list""#))
    );
    world.send(
        0,
        Request::Configure {
            settings: Settings {
                private: true,
                ..listed(PAIRS)
            },
        },
    );
    world.wait(500);
    assert_eq!(list_of(&world, reader), []);
}

#[test]
fn the_list_is_bounded_but_keeps_the_game_being_watched() {
    let mut world = World::game(PAIRS, 2);
    let (code, spectator, reader) = (world.code(), world.arrive(Want::Watch), world.newcomer());
    for _ in 0..35 {
        let host = world.newcomer();
        let settings = listed(PAIRS);
        for request in [
            Request::Create { settings },
            Request::AddBot {
                skill: Skill::Sharp,
            },
            Request::Start,
        ] {
            world.send(host, request);
        }
    }
    for (phone, keeps_it) in [(spectator, true), (reader, false)] {
        open_list(&mut world, phone);
        let games = list_of(&world, phone);
        assert_eq!(
            (games.len(), games.iter().any(|game| game.code == code)),
            (30, keeps_it)
        );
    }
}

#[test]
fn a_room_starts_unlisted_and_someone_at_its_door_sees_the_game_end() {
    let mut world = World::lobby(PAIRS, 2, 1);
    world.configure(Settings::usual(PAIRS));
    world.send(0, Request::Start);
    let outsider = world.arrive(Want::Look);
    open_list(&mut world, outsider);
    let is_closed = |world: &World| matches!(world.place(outsider), RoomPlace::Outside(preview) if preview.closed.is_some());
    assert!(is_closed(&world) && list_of(&world, outsider).is_empty());
    world.play(0, &world.tiles_in_pairs());
    assert!(!is_closed(&world));
    (0..2).for_each(|phone| _ = world.send(phone, Request::Leave));
    assert_eq!(world.place(outsider), &RoomPlace::Gone(Exit::Closed));
}
