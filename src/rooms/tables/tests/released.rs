//! What a release stored of a table in mid-game, and what its app is sent and believed in.

use super::*;
use crate::notebook::departure::LeftCards;
use crate::notebook::link::Linked;
use crate::notebook::rules::Help;
use crate::store::Store;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/fixtures/",
            $name
        ))
    };
}

#[test]
fn a_saved_case_a_saved_table_and_their_link_carry_on_together() {
    let mut world = World::hosted(classic());
    world.disk.insert(
        "BCD346".parse().unwrap(),
        fixture!("v2/live-table.json").into(),
    );
    world.restart_server();
    let host = &mut world.phones[0];
    host.store
        .write(
            &format!("case-{}", host.id()),
            fixture!("v2/live-case.json"),
        )
        .unwrap();
    world.restart_app(0);
    let linked = Linked::find(fixture!("v2/live-link.txt")).unwrap();
    assert_eq!(linked.server.as_deref(), Some(SERVER));
    world.add(linked.case);
    (0..2).for_each(|phone| world.online(phone));

    assert_eq!(
        world.agreed(),
        [
            (turn(0, 0), false),
            (turn(1, 5), false),
            (turn(3, 3), true),
            (turn(4, 4), false)
        ]
    );
    let host = &world.phones[0];
    assert!(host.table().i_am_host() && host.table().ledger.cap == Help::Deduce);
    assert_eq!(host.events()[0].shown()[0].card, Some(card(6)));
}

#[test]
fn the_first_release_is_sent_only_what_it_can_read_and_reason_truly_from() {
    let mut world = World::seated(1);
    let old = world.invite(0);
    world.phones[old].speaks_as_released = true;
    world.online(old);
    let before = suggestion(0, [0, 6, 12], &[1, 2], Some((3, None)));
    let went_home = Event::WentHome {
        seat: SeatId(2),
        cards: LeftCards::SharedOut,
    };
    [before.clone(), went_home]
        .into_iter()
        .for_each(|event| world.phones[0].log(event));
    world.settle();
    world.phones[old].log(suggestion(1, [1, 7, 13], &[2], Some((3, None))));
    world.settle();

    let log = world.phones[old].public_log();
    let [first, (Event::Suggestion(after), true)] = &log[..] else {
        panic!("it has {log:?}")
    };
    assert_eq!(
        (first, &after.passed[..], &after.excused[..]),
        (&(before, false), &[][..], &[SeatId(2)][..])
    );
    let deduced = world.phones[0].controller.findings().deductions.unwrap();
    assert!(
        deduced
            .possible(crate::notebook::solver::Place::Seat(SeatId(2)))
            .contains(card(7)),
        "an empty chair did not pass"
    );
}

#[test]
fn the_first_releases_count_of_cards_is_a_hand_size_only_when_no_hand_is_bigger() {
    let mut world = World::seated_at(with_players(4), 3);
    for (phone, held) in [(1, 4), (2, 5)] {
        let (table, done) = (
            world.phones[phone].case().table,
            world.phones[phone].live().unwrap().unsent().0,
        );
        let edit = serde_json::json!({ "sit": { "seat": phone, "hand_size": held } });
        let sit = serde_json::json!({ "type": "edit_table", "table": table, "done": done, "edits": [edit] });
        world.phones[phone]
            .outgoing
            .extend([sit.to_string(), r#"{"type":"leave_table"}"#.into()]);
        world.serve_one(phone);
        world.serve_one(phone);
        world.offline(phone);
    }
    world.settle();
    assert_eq!(
        [1, 2].map(|seat| world.phones[0].case().hand_size(SeatId(seat))),
        [None, Some(5)]
    );
}
