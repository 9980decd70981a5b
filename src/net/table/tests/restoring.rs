//! A server that is put back to a backup gets the rest again from the phones.

use super::*;
use crate::notebook::case::limits::TABLE_LIFE;
use crate::notebook::case::rules::Help;

#[test]
fn corrections_deletions_and_the_setting_come_back_whichever_phone_is_first() {
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        let mut world = World::seated(3);
        (0..2).for_each(|seat| world.phones[0].log(turn(seat, seat)));
        world.settle();
        let backup = world.disk.clone();
        world.phones[1].correct(0, turn(0, 4));
        (2..4).for_each(|seat| world.phones[1].log(turn(seat, seat)));
        world.settle();
        world.offline(2);
        world.phones[1].correct(0, turn(0, 5));
        world.phones[1].edit(|case| _ = case.log.drain(1..3));
        world.phones[0].set_up(|setup| setup.seats[5].name = "Nan".into());
        world.phones[0].at_table(TableAction::Cap(Help::Deduce));
        world.settle();

        world.restore_server(&backup);
        order.into_iter().for_each(|phone| world.online(phone));
        assert_eq!(
            world.agreed(),
            [(turn(0, 5), false), (turn(3, 3), false)],
            "{order:?}"
        );
        let phone = &world.phones[2];
        assert_eq!(
            (phone.case().seats[5].label(), phone.table().ledger.cap),
            ("Nan".into(), Help::Deduce)
        );
    }
}

#[test]
fn a_table_opened_since_opens_again_with_its_code_its_host_and_the_cards_seen() {
    let mut world = World::seated(2);
    let seen = suggestion(1, [0, 6, 12], &[], Some((2, Some(6))));
    world.phones[0].log(seen.clone().without_shown_cards());
    world.phones[1].log(seen.clone());
    world.settle();
    let code = world.phones[0].table().code;
    world.restore_server(&BTreeMap::new());
    [1, 0].into_iter().for_each(|phone| world.online(phone));
    assert_eq!(world.phones[1].events(), [seen]);
    assert_eq!(
        (world.agreed().len(), world.phones[1].table().code),
        (1, code)
    );
    assert!(world.phones[0].table().i_am_host());
}

#[test]
fn only_the_server_says_that_a_table_has_closed() {
    let mut world = World::seated(2);
    world.offline(1);
    for _day in 0..4 {
        world.wait(TABLE_LIFE / 2);
        world.online(0);
        world.connect(1);
        world.offline(1);
    }
    world.online(1);
    assert!(world.phones[1].controller.table_status().is_live);
}
