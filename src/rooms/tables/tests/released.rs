//! What a release stored of a table in mid-game: a dispute, a correction, a deletion, and a turn not yet sent.

use super::*;
use crate::notebook::link::Linked;
use crate::notebook::rules::Help;
use crate::store::Store;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/fixtures/v2/",
            $name
        ))
    };
}

#[test]
fn a_saved_case_a_saved_table_and_their_link_carry_on_together() {
    let mut world = World::hosted(classic());
    world.disk.insert(
        "BCD346".parse().unwrap(),
        fixture!("live-table.json").into(),
    );
    world.restart_server();
    let host = &mut world.phones[0];
    host.store
        .write(&format!("case-{}", host.id), fixture!("live-case.json"))
        .unwrap();
    world.restart_app(0);
    let linked = Linked::find(fixture!("live-link.txt")).unwrap();
    assert_eq!(linked.server.as_deref(), Some(SERVER));
    world.add(|library| library.import(&linked.case, 0), false);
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
