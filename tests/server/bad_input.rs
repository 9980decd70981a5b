use serde_json::{Value, json};
use tungstenite::Message;

use crate::support::{PASSWORD, Server};
use crate::tables::{TABLE, setting};

#[test]
fn a_bad_message_gets_a_typed_error_and_troubles_nobody_else() {
    let server = Server::start(&[]);
    let (mut host, mut guest, _) = server.game();
    for (message, wanted) in [
        (Message::text("{"), "malformed"),
        (Message::text("[".repeat(4_000)), "malformed"),
        (Message::binary(vec![0, 159]), "malformed"),
        (Message::text(r#"{"type":"shuffle"}"#), "malformed"),
        (
            Message::text(
                r#"{"type":"move","deal":1,"prompt":0,"move":{"type":"flip","tile":-1}}"#,
            ),
            "malformed",
        ),
        (
            Message::text(
                r#"{"type":"move","deal":1,"prompt":0,"move":{"type":"flip","tile":200}}"#,
            ),
            "illegal_move",
        ),
        (
            Message::text(r#"{"type":"move","deal":1,"prompt":0,"move":{"type":"draw"}}"#),
            "illegal_move",
        ),
        (
            Message::text(r#"{"type":"react","emoji":"<b>"}"#),
            "not_allowed",
        ),
        (
            Message::text(r#"{"type":"hello","version":1}"#),
            "hello_first",
        ),
        (Message::text(" ".repeat(5_000)), "too_large"),
    ] {
        host.socket.send(message).unwrap();
        assert_eq!(host.reply(), wanted);
    }
    assert_eq!(host.flip(&json!(0), 0), guest.next().unwrap());
}

#[test]
fn a_connection_needs_a_hello_of_this_version() {
    let server = Server::start(&[]);
    let mut client = server.connect();
    assert_eq!(client.ask(json!({ "type": "start" })), "hello_first");
    assert_eq!(
        client.ask(json!({ "type": "hello", "version": 2, "token": { "new": "shape" } })),
        "version"
    );
    assert_eq!(client.next(), None);
}

#[test]
fn a_huge_message_or_a_flood_closes_the_socket() {
    let server = Server::start(&[]);
    let (mut huge, mut flood) = (server.guest(), server.guest());
    let _ = huge.socket.send(Message::text(" ".repeat(100_000)));
    assert!(
        huge.next()
            .is_none_or(|message| message["code"] == "too_large")
            && huge.next().is_none()
    );
    (0..2_000).for_each(|_| _ = flood.socket.write(Message::text(r#"{"type":"ping"}"#)));
    let _ = flood.socket.flush();
    assert!(std::iter::from_fn(|| flood.next()).count() < 2_000);
    assert_eq!(server.guest().ask(json!({ "type": "ping" })), "pong");
}

#[test]
fn thirty_people_behind_one_router_meet_no_limit() {
    let server = Server::start(&[]);
    let mut people: Vec<_> = (0..30)
        .map(|number| server.account(&format!("Player {number}")))
        .collect();
    let codes: Vec<_> = people.iter_mut().map(|person| person.create()).collect();
    for (number, person) in people.iter().enumerate() {
        let mut phone = server.guest();
        let sign_in = |password| json!({ "type": "sign_in", "name": person.profile["name"], "password": password });
        assert_eq!(
            [phone.ask(sign_in("mistyped")), phone.ask(sign_in(PASSWORD))],
            ["wrong_password", "welcome"]
        );
        assert_eq!(phone.join(&json!("BBBBBB"), "look")["code"], "no_such_room");
        for (want, reply) in [("look", "doorstep"), ("watch", "room"), ("seat", "room")] {
            assert_eq!(phone.join(&codes[(number + 1) % 30], want)["type"], reply);
        }
    }
}

/// Guesses from `address` until the server refuses.
fn exhaust_guesses(server: &Server, address: impl Fn(usize) -> String) {
    let refused = (0..20).any(|round| {
        let mut guesser = server.connect_from(&address(round)).hello(&Value::Null);
        (0..50).any(|_| guesser.join(&json!("BBBBBB"), "look")["code"] == "too_many_guesses")
    });
    assert!(refused);
}

#[test]
fn behind_a_proxy_each_network_has_its_own_guesses_and_a_seat_is_never_a_guess() {
    let server = Server::start(&["--proxies", "1"]);
    let mut host = server.guest();
    let code = host.create();
    exhaust_guesses(&server, |round| format!("198.51.100.{round}, 192.0.2.1"));
    assert_eq!(
        server
            .connect_from("192.0.2.2")
            .hello(&Value::Null)
            .join(&code, "look")["type"],
        "doorstep"
    );
    assert_eq!(
        server.connect().hello(&host.token).join(&code, "look")["type"],
        "room"
    );
    // With no proxy declared, the header buys nothing.
    exhaust_guesses(&Server::start(&[]), |round| format!("198.51.100.{round}"));
}

#[test]
fn a_subscribers_many_ipv6_networks_share_their_guesses() {
    let server = Server::start(&["--proxies", "1"]);
    exhaust_guesses(&server, |round| format!("2001:db8:7:{round:x}00::1"));
}

#[test]
fn asking_for_a_lost_tables_code_is_a_guess() {
    let server = Server::start(&[]);
    exhaust_guesses(&server, |_| "192.0.2.1".into());
    let lost = json!({ "setting": setting("A"), "code": "BBBBBB", "host": 1, "silent_for": 0 });
    let reopen = json!({ "type": "follow_table", "table": TABLE, "key": "1", "reopen": lost });
    // Two guesses come back each second.
    assert!((0..50).any(|_| server.guest().ask(reopen.clone()) == "too_many_guesses"));
}

#[test]
fn wrong_passwords_stop_their_own_network_first_and_many_networks_later() {
    let server = Server::start(&["--proxies", "1"]);
    let mut gran = server.account("Gran");
    let attempt = |network: usize, password| {
        let mut phone = server
            .connect_from(&format!("198.51.100.{network}"))
            .hello(&Value::Null);
        phone.ask(json!({ "type": "sign_in", "name": "gran", "password": password }))
    };
    let refused = (0..60).filter(|_| attempt(0, "not the one") == "too_many_attempts");
    assert!(refused.count() >= 40);
    assert_eq!(attempt(1, PASSWORD), "welcome");
    assert!((2..250).any(|network| attempt(network, "not the one") == "too_many_attempts"));
    let change = json!({ "type": "change_password", "password": PASSWORD, "new_password": "battery staple" });
    gran = server.connect().hello(&gran.token);
    assert_eq!(gran.ask(change), "welcome");
}

#[test]
fn a_silent_player_is_noticed_and_gets_the_lost_time_back() {
    let server = Server::start(&[]);
    let (mut host, mut guest, _) = server.game();
    let before = host.flip(&json!(0), 0)["scene"]["turn_left"]
        .as_u64()
        .unwrap();
    let paused = guest.until(|message| message["room"]["pause"].is_object());
    assert_eq!(paused["room"]["pause"]["waiting_for"], json!([0]));
    // Without the refund, all eight seconds of silence would have gone.
    assert!(paused["update"]["scene"]["turn_left"].as_u64().unwrap() > before - 4_000);
}

#[test]
fn a_client_that_stops_reading_is_dropped_while_its_room_carries_on() {
    let server = Server::start(&["--unlimited"]);
    let (mut host, mut stalled) = (server.guest(), server.guest());
    stalled.join(&host.create(), "seat");
    let rules = json!({ "game": "suit_clash", "draw_until": true });
    let configure = json!({ "type": "configure", "settings": { "rules": rules, "clock": "usual", "private": false } });
    // It takes megabytes to fill the buffers on the way.
    let dropped = (0..2_000).any(|_| {
        // It keeps talking, so only its reading can be at fault.
        let _ = stalled.socket.send(Message::text(r#"{"type":"pong"}"#));
        (0..100).for_each(|_| host.send(configure.clone()));
        (0..100).any(|_| host.next().unwrap()["room"]["members"][1]["away"] == true)
    });
    assert!(dropped);
}
