//! A client that is written from the protocol's page alone plays in a room.

use serde_json::{Value, json};

use crate::support::Server;

fn scene_in(message: &Value) -> Value {
    let update = if message["type"] == "room" {
        &message["update"]
    } else {
        message
    };
    update["scene"].clone()
}

#[test]
fn a_room_is_played_to_its_leaderboard() {
    let server = Server::start(&[]);
    let mut players = [server.guest(), server.guest()];
    let settings = json!({ "rules": { "game": "suit_clash", "draw_until": false }, "clock": "hard", "private": false });
    players[0].send(json!({ "type": "create", "settings": settings }));
    let room = players[0].next().unwrap()["room"].clone();
    assert_eq!(room["settings"], settings);
    let mut outsider = server.guest();
    assert_eq!(outsider.join(&room["code"], "look")["type"], "doorstep");
    players[1].join(&room["code"], "seat");
    players[0].next().unwrap();
    players[0].send(json!({ "type": "start" }));
    let mut scenes = players
        .each_mut()
        .map(|player| scene_in(&player.next().unwrap()));
    while let Some(turn) = scenes[0]["turn"].as_u64() {
        let (prompt, view) = (
            &scenes[turn as usize]["prompt"],
            &scenes[turn as usize]["view"],
        );
        let letter = view["suit"]
            .as_str()
            .map_or(String::new(), |suit| suit[..1].to_uppercase());
        let mut hand = view["hand"].as_array().unwrap().iter();
        let chosen = match hand.find(|card| card.as_str().unwrap().ends_with(&letter)) {
            Some(card) => json!({ "type": "play", "card": card }),
            None => json!({ "type": "draw" }),
        };
        players[turn as usize]
            .send(json!({ "type": "move", "deal": 1, "prompt": prompt, "move": chosen }));
        scenes = players
            .each_mut()
            .map(|player| scene_in(&player.next().unwrap()));
    }
    let fields = Vec::from_iter(scenes[0].as_object().unwrap().keys());
    assert_eq!(
        fields,
        ["elapsed", "outcome", "prompt", "turn", "turn_left", "view"]
    );
    let winner = usize::from(scenes[0]["outcome"]["places"][0] != 1);
    assert_eq!(
        players[winner].my_standing(json!({ "game": "suit_clash" }))["points"],
        3
    );
    assert_eq!(
        outsider.next().unwrap()["members"].as_array().map(Vec::len),
        Some(2),
        "an onlooker hears of each change"
    );
}

#[test]
fn animals_and_no_clock_are_told_beside_a_theme_and_a_clock() {
    let server = Server::start(&[]);
    let rules = json!({ "game": "pairs", "grid": "4x4", "theme": "animals" });
    let mut host = server.guest();
    host.send(json!({ "type": "create", "settings": { "rules": rules, "clock": "usual", "untimed": true, "private": true } }));
    let settings = &server
        .guest()
        .join(&host.next().unwrap()["room"]["code"], "seat")["room"]["settings"];
    assert_eq!(
        (&settings["rules"]["theme"], &settings["clock"]),
        (&json!("icons"), &json!("usual"))
    );
}
