//! What earlier versions stored of a table.

use super::*;
use crate::notebook::case::departure::LeftCards;
use crate::notebook::case::rules::Help;
use crate::notebook::formats::link::Linked;
use crate::notebook::play::library::Library;
use crate::store::Store;
use crate::store::testing::Memory;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/fixtures/",
            $name
        ))
    };
}

/// The host's app and the server, started on what they had saved, and a guest who has opened the link.
fn resume(table: &str, hosts_files: &[(&str, &str)], link: &str) -> World {
    let mut world = restart(table, hosts_files);
    let linked = Linked::find(link).unwrap();
    assert_eq!(linked.server.as_deref(), Some(SERVER));
    world.add(linked.case);
    (0..2).for_each(|phone| world.online(phone));
    world
}

fn restart(table: &str, hosts_files: &[(&str, &str)]) -> World {
    let saved: serde_json::Value = serde_json::from_str(table).unwrap();
    let code = saved["value"]["code"].as_str().unwrap().parse().unwrap();
    let mut world = World::hosted(classic());
    world.disk.insert(code, table.into());
    world.restart_server();
    let host = &world.phones[0];
    for (kind, text) in hosts_files {
        host.store
            .write(&format!("{kind}-{}", host.id()), text)
            .unwrap();
    }
    world.restart_app(0);
    world
}

#[test]
fn a_format_2_case_its_table_and_their_link_carry_on_together() {
    let mut world = resume(
        fixture!("v2/live-table.json"),
        &[("case", fixture!("v2/live-case.json"))],
        fixture!("v2/live-link.txt"),
    );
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
fn so_do_a_format_3_case_with_unsent_edits_and_its_steps_for_undo() {
    let mut world = resume(
        fixture!("v3/live-table.json"),
        &[
            ("case", fixture!("v3/live-case.json")),
            ("undo", fixture!("v3/undo.json")),
        ],
        fixture!("v3/live-link.txt"),
    );
    let went_home = Event::WentHome {
        seat: SeatId(2),
        cards: LeftCards::SharedOut,
    };
    let mut log = vec![turn(5, 0), turn(3, 2), went_home, turn(4, 4)];
    assert_eq!(world.agreed_events(), log);
    let host = &mut world.phones[0];
    assert_eq!(host.case().received_from(SeatId(2)), Some(card(20).into()));
    assert_eq!(host.unnamed(), 0, "the host has said that they do not know");
    host.step(Direction::Undo);
    log.pop();
    assert_eq!(world.agreed_events(), log);
}

#[test]
fn an_ending_and_its_hands_open_from_a_table_a_case_a_link_and_a_backup() {
    let mut world = restart(
        fixture!("v3/ended-table.json"),
        &[("case", fixture!("v3/ended-case.json"))],
    );
    let guest = world.invite(0);
    world.all_online();
    let mut library = Library::open(Rc::new(Memory::default()), 1);
    let restored = library.restore(fixture!("v3/backup.json")).unwrap();
    assert_eq!((restored.added, restored.extras), (2, Ok(true)));
    let linked = Linked::find(fixture!("v3/ended-link.txt")).unwrap().case;
    for case in [
        world.phones[0].case(),
        world.phones[guest].case(),
        &linked,
        library.games().next().unwrap(),
    ] {
        let over = case.game_over.unwrap();
        assert_eq!(
            (over.won_by(), over.answer),
            (Some(SeatId(1)), Some([5, 11, 20].map(card)))
        );
        assert_eq!(Vec::from(case.shown_hand(SeatId(1))), [1, 7, 13].map(card));
    }
    let mut mysteries = library
        .cases()
        .into_iter()
        .filter_map(|(_, record)| record.case.mystery);
    assert_eq!(
        mysteries.next().map(|mystery| (mystery.day, mystery.hints)),
        Some((Some(20_815), 1))
    );
    assert_eq!(library.solved_mysteries().streak(20_815), 2);
}
