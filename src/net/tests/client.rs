//! What the app's connection does, with no screen and no socket.

use super::*;
use crate::net::client::ClientEffect;
use crate::notebook::play::controller::FromTable;
use crate::support::store::testing::Memory;
use crate::text::Language;

fn hear(client: &mut Client, notice: Notice) -> Vec<ClientEffect> {
    client.take(SocketEvent::Notice(Box::new(notice)));
    client.take_effects()
}

fn welcome_as(client: &mut Client, name: &str, token: Option<&str>) -> Vec<ClientEffect> {
    let (name, guest) = (name.to_owned(), name == "Anonymous");
    hear(client, welcome(Profile { name, guest }, token))
}

fn token_in_hello(client: &mut Client, wire: &Wire) -> Option<String> {
    client.take(SocketEvent::Opened);
    match wire.sent.borrow_mut().pop_back() {
        Some(Request::Hello { token, .. }) => token,
        other => panic!("it sent {other:?}"),
    }
}

#[test]
fn being_signed_out_from_elsewhere_is_said_and_remembered_but_signing_out_is_not() {
    let (wire, store) = (Rc::default(), Rc::<Memory>::default());
    welcome_as(&mut client_on(&wire, store.clone()), "Gran", Some("b2xk"));
    let mut client = client_on(&wire, store.clone());
    assert_eq!(token_in_hello(&mut client, &wire).as_deref(), Some("b2xk"));
    let said = welcome_as(&mut client, "Anonymous", Some("bmV3"));
    assert!(
        matches!(&said[..], [ClientEffect::Say(text)] if text == "You are no longer signed in as Gran.")
    );

    let mut reloaded = client_on(&wire, store);
    assert!(welcome_as(&mut reloaded, "Anonymous", None).is_empty());
    assert_eq!(reloaded.state.signed_out_of.as_deref(), Some("Gran"));
    welcome_as(&mut reloaded, "Gran", Some("b2xk"));
    reloaded.ask(Request::SignOut).unwrap();
    let answered = welcome_as(&mut reloaded, "Anonymous", Some("bmV3"));
    assert!(
        matches!(answered[..], [ClientEffect::Answered(Ok(()))])
            && reloaded.state.signed_out_of.is_none()
    );
}

#[test]
fn a_token_that_cannot_be_stored_lasts_while_the_app_runs() {
    let (wire, store) = (Rc::default(), Rc::<Memory>::default());
    store.full.set(true);
    let mut client = client_on(&wire, store);
    assert!(matches!(
        welcome_as(&mut client, "Anonymous", Some("bmV3"))[..],
        [ClientEffect::Say(_)]
    ));
    client.close();
    assert_eq!(token_in_hello(&mut client, &wire).as_deref(), Some("bmV3"));
}

#[test]
fn with_no_connection_nothing_looks_done_and_leaving_waits_for_one() {
    let mut world = World::lobby(PAIRS, 2, 1);
    world.phones[1].client.ask(Request::SignOut).unwrap();
    world.drop_after(1, 0);
    let client = &mut world.phones[1].client;
    assert!(client.ask(Request::SignOut).is_err() && !client.send(Request::Start));
    assert!(matches!(
        client.take_effects()[..],
        [ClientEffect::Answered(Err(_)), ClientEffect::Say(_)]
    ));
    client.in_room(RoomSession::leave);
    assert!(matches!(world.place(1), RoomPlace::Inside(_)) && world.session(1).is_leaving);
    world.reconnect(1);
    assert_eq!(
        (world.place(1), world.names(0).len()),
        (&RoomPlace::Gone(Exit::Left), 1)
    );
}

#[test]
fn the_home_screen_learns_of_a_lost_seat_without_sitting_in_one() {
    let mut world = World::game(PAIRS, 3);
    let code = world.code();
    world.drop_after(2, 0);
    let home = world.tab_of(2);
    let mut is_mine_after = |wait| {
        world.wait(wait);
        world.phones[home].client.check_seat(code);
        world.settle();
        world.phones[home].client.state.seats[&code]
    };
    assert_eq!([29_000, 1_000].map(&mut is_mine_after), [true, false]);
}

#[test]
fn one_socket_goes_from_opening_a_room_to_sitting_in_it_and_a_new_one_follows_walking_away() {
    let mut world = World::new(1);
    world.newcomer();
    let (client, settings) = (&mut world.phones[0].client, listed(PAIRS));
    (0..2).for_each(|_| {
        client.open_room(Request::Create {
            settings: settings.clone(),
        })
    });
    world.settle();
    let code = world.code();
    world.enter(0, code, Want::Look);
    let Phone { client, wire, .. } = &mut world.phones[0];
    client.step_out_of_room(None);
    assert_eq!((world.disk.len(), wire.sockets_opened.get()), (1, 0));

    client.follow_table();
    client.step_out_of_room(Some(code));
    let effects = client.take_effects();
    assert!(matches!(
        effects[..],
        [
            ..,
            ClientEffect::Table(FromTable::Connected),
            ClientEffect::Table(FromTable::Disconnected)
        ]
    ));
    assert_eq!(
        (wire.sockets_opened.get(), &client.state.room.place),
        (1, &RoomPlace::Nowhere)
    );
}

#[test]
fn the_host_sees_their_own_choices_only_until_the_server_answers_refuses_or_drops() {
    let mut world = World::lobby(PAIRS, 3, 1);
    let shown = |world: &World| world.session(0).settings().unwrap().kind().id;
    for kind in [
        SUIT_CLASH,
        kind_of::<crate::games::tests::last_stone::LastStone>(),
    ] {
        world.phones[0].client.configure(listed(kind));
        assert_eq!(shown(&world), kind.id);
    }
    world.settle();
    assert_eq!(shown(&world), "suit_clash", "three cannot play the other");
    world.phones[0].client.configure(listed(PAIRS));
    world.carry_up(0);
    world.drop_after(0, 0);
    world.reconnect(0);
    assert_eq!(shown(&world), "pairs");
}

#[test]
fn a_fault_goes_on_the_wire_in_english_whichever_language_is_in_use() {
    let german = Language::of_locale("de").unwrap();
    assert_eq!(
        german.speaking(|| encode(&Notice::from(Fault::BadName))),
        r#"{"type":"error","code":"bad_name","message":"A name has 1 to 20 characters."}"#
    );
}

#[test]
fn the_servers_message_is_shown_only_for_a_code_that_the_app_does_not_know() {
    let mut client = client_on(&Rc::default(), Rc::default());
    welcome_as(&mut client, "Gran", None);
    Language::of_locale("de").unwrap().speaking(|| {
        for (code, wanted) in [
            ("not_host", Fault::NotHost.to_string()),
            ("closed_today", "From the server.".into()),
        ] {
            let sent =
                format!(r#"{{"type":"error","code":"{code}","message":"From the server."}}"#);
            let said = hear(&mut client, serde_json::from_str(&sent).unwrap());
            assert!(matches!(&said[..], [ClientEffect::Say(text)] if *text == wanted));
        }
    });
}
