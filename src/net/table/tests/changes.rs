//! Sending what has changed, and how large a table may grow.

use super::*;
use crate::net::Fault;
use crate::net::hub::{Limit, Quota, Quotas};

#[test]
fn a_phone_that_misses_a_change_asks_for_it() {
    let mut world = World::seated(2);
    world.phones[0].log(turn(0, 0));
    world.serve_one(0);
    let missed = world.phones[1].incoming.pop_front().unwrap();
    assert!(missed.starts_with(r#"{"type":"table_news""#));
    world.phones[0].log(turn(1, 1));
    world.phones[0].log(turn(2, 2));
    assert_eq!(world.agreed_events(), [turn(0, 0), turn(1, 1), turn(2, 2)]);
}

#[test]
fn past_its_networks_bytes_a_large_table_waits_and_loses_nothing() {
    let mut world = World::hosted(classic());
    let bytes = Limit {
        in_all: usize::MAX,
        per_network: 1,
    };
    let tables = Quota {
        bytes,
        ..QUOTAS.tables
    };
    world.hub = Hub::new(Quotas { tables, ..QUOTAS }, Random::seeded(0));
    world.online(0);
    let mut logged = 0;
    while world.phones[0].controller.table_status().refusal.is_none() {
        world.phones[0].log(turn(logged % 6, logged / 6 % 6));
        world.settle();
        logged += 1;
    }
    let refusal = world.phones[0].controller.table_status().refusal;
    assert!(logged > 100 && refusal == Some(Fault::TooManyRooms.to_string()));
    world.restart_server();
    world.invite(0);
    world.all_online();
    assert_eq!(world.agreed().len(), usize::from(logged));
}
