//! What a table takes from a guest whose client says whatever it likes.

use serde_json::{Value, json};

use super::*;
use crate::notebook::case::rules::Help;
use crate::notebook::record::{Author, Rejection};

/// Mum has logged a turn, capped the help and ended the game. Dad is the guest.
fn table() -> World {
    let mut world = World::seated(2);
    let mum = &mut world.phones[0];
    mum.log(turn(3, 3));
    mum.at_table(TableAction::Cap(None, Help::Paper));
    let winner = Some(crate::notebook::case::ending::Winner::Nobody);
    mum.change(Edit::GameOver {
        answer: None,
        winner,
        is_confirmed: true,
    });
    world.settle();
    world
}

/// Sends a change on Dad's connection, in the name of `phone`, and returns the answers.
fn forge(world: &mut World, phone: usize, mut change: Value) -> String {
    let record = world.phones[phone].record();
    change["id"] = json!(record.changes().next_id(Author::new(record.phone(), 7)));
    change["clock"] = json!(record.changes().clock() + 1);
    let request = json!({ "type": "add_changes", "changes": [change] });
    world.phones[1].outgoing.push_back(request.to_string());
    world.serve_one(1);
    let answers = world.phones[1].incoming.iter().cloned().collect();
    world.settle();
    answers
}

#[test]
fn a_guest_changes_nothing_that_is_not_theirs_to_say() {
    let mut world = table();
    let (before, record) = (
        world.phones[0].case().clone(),
        world.phones[0].record().clone(),
    );
    let id_of = |kind: &str| {
        let mut changes = record.changes().iter();
        changes
            .find(|it| json!(it.said).get(kind).is_some())
            .unwrap()
            .id
    };
    let entry = json!({ "author": 9, "counter": 0 });
    let log = |event| json!({ "log": { "entry": entry, "event": event } });
    let unused = json!([id_of("log").0, 99]);
    for (change, why) in [
        (json!({ "said": { "cap": "odds" } }), "host_only"),
        (
            json!({ "said": { "cap": "odds" }, "repeats": unused }),
            "host_only",
        ),
        (
            json!({ "said": { "undo": id_of("cap") }, "repeats": unused }),
            "host_only",
        ),
        (
            json!({ "said": { "players": { "deck": before.deck, "seats": before.seats[..2] } } }),
            "host_only",
        ),
        (json!({ "said": { "undo": id_of("log") } }), "invalid"),
        (
            json!({ "said": { "show_hand": { "ending": id_of("end"), "seat": 0, "cards": [1] } } }),
            "invalid",
        ),
        (
            json!({ "said": { "sit": 3 }, "repeats": unused }),
            "invalid",
        ),
        (
            json!({ "said": { "undo": id_of("log") }, "repeats": unused }),
            "invalid",
        ),
        (json!({ "said": { "sit": 6 } }), "invalid"),
        (
            json!({ "said": log(json!({ "type": "holds", "seat": 6, "card": 1 })) }),
            "invalid",
        ),
        (
            json!({ "said": log(json!({ "type": "holds", "seat": 1, "card": 21 })) }),
            "invalid",
        ),
    ] {
        let answers = forge(&mut world, 1, change.clone());
        assert!(
            answers.contains(&format!(r#""rejected":"{why}""#)),
            "{change}: {answers}"
        );
        assert_eq!(*world.phones[0].case(), before, "{change}");
    }
    let in_mums_name = json!({ "said": log(json!(turn(4, 4))) });
    assert!(forge(&mut world, 0, in_mums_name).contains("not_allowed"));
    assert_eq!(*world.phones[0].case(), before);
}

#[test]
fn what_a_guest_passes_on_is_credited_to_the_guest_and_can_be_put_right() {
    let mut world = table();
    world.offline(0);
    let mums = world.phones[0].record().log.rows[0].versions[0].0.change;
    forge(
        &mut world,
        1,
        json!({ "said": { "undo": mums }, "repeats": [mums.0, 99] }),
    );
    world.online(0);
    let row = world.phones[0].record().log.rows[0].clone();
    assert_eq!(
        row.correction().unwrap().by,
        world.phones[1].record().phone()
    );
    world.phones[0].change(Edit::BringBack(row.id));
    assert_eq!(world.agreed_events(), [turn(3, 3)]);
}

#[test]
fn a_player_added_before_joining_is_refused_and_their_turn_stays_on_my_phone() {
    let mut world = World::seated_at(with_players(5), 1);
    let guest = world.invite(0);
    world.phones[guest].set_up(|setup| setup.set_count(6));
    [turn(5, 5), turn(0, 0)]
        .into_iter()
        .for_each(|event| world.phones[guest].log(event));
    world.online(guest);
    assert_eq!(world.agreed_events(), [turn(0, 0)]);
    let phone = &world.phones[guest];
    assert_eq!(
        (phone.case().seats.len(), phone.events()),
        (5, vec![turn(5, 5), turn(0, 0)])
    );
    assert_eq!(
        phone.told.last(),
        Some(&Report::Rejected(Rejection::Invalid))
    );
}

#[test]
fn an_entry_that_was_spoilt_and_then_deleted_is_taken_all_the_way_back() {
    let mut world = World::seated(2);
    world.phones[0].log(turn(3, 3));
    world.settle();
    world.phones[1].correct(0, turn(3, 4));
    let spoilt = world.phones[1].entry(0);
    world.phones[1].change(Edit::DeleteEntry(spoilt.clone()));
    world.settle();
    world.phones[0].change(Edit::BringBack(spoilt.id));
    world.phones[0].change(Edit::UndoCorrection(spoilt));
    assert_eq!(world.agreed_events(), [turn(3, 3)]);
}
