//! What the first release of the app is sent, and believed in.

use super::*;
use crate::notebook::case::departure::LeftCards;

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
        let (public_id, done) = (
            world.phones[phone].case().public_id,
            world.phones[phone].live().unwrap().unsent().0,
        );
        let edit = serde_json::json!({ "sit": { "seat": phone, "hand_size": held } });
        let sit = serde_json::json!({ "type": "edit_table", "table": public_id, "done": done, "edits": [edit] });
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
