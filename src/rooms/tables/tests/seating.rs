use super::*;
use crate::notebook::case::RandomId;
use crate::notebook::dealing;
use crate::notebook::edition::Edition;
use crate::notebook::mark::Mark;
use crate::notebook::rules::Help;
use crate::notebook::testing::cell;

fn seats_held(world: &World) -> Vec<Option<u8>> {
    let phones = world.phones[0].table().ledger.phones;
    phones
        .iter()
        .map(|phone| phone.seat.map(|seat| seat.0))
        .collect()
}

#[test]
fn entering_hands_settles_their_sizes_and_a_wrong_seat_takes_its_size_away() {
    let mut world = World::seated(3);
    world.phones[0].edit(|case| case.seats.truncate(4));
    world.phones[0].edit(|case| case.hand = (0..5).map(card).collect());
    world.phones[1].edit(|case| case.hand = (6..10).map(card).collect());
    world.phones[1].edit(|case| case.set_mark(cell(10, 1), Mark::Check));
    world.settle();
    let hands = |world: &World| {
        Vec::from_iter(
            dealing::possible(world.phones[2].case())
                .into_iter()
                .map(|deal| deal.hands),
        )
    };
    assert_eq!(hands(&world), [[5, 5, 4, 4]]);
    world.phones[1].edit(|case| (case.me, case.hand) = (Some(SeatId(3)), case.my_cards()));
    world.settle();
    assert_eq!(hands(&world), [[5, 4, 4, 5]]);
}

#[test]
fn a_seat_can_be_taken_and_reclaimed_without_a_tug_of_war() {
    let mut world = World::seated(3);
    world.phones[2].edit(|case| case.me = Some(SeatId(1)));
    world.settle();
    assert_eq!(seats_held(&world), [Some(0), None, Some(1)]);
    let phone = &mut world.phones[1];
    let reclaimed = phone.library.at_table(phone.id, 0, |live, _| {
        live.reclaim();
        Ok(())
    });
    world.settle();
    assert_eq!(
        (reclaimed, seats_held(&world)),
        (Ok(()), vec![Some(0), Some(1), None])
    );
}

#[test]
fn only_the_host_changes_the_seating_and_a_removed_column_comes_back() {
    let mut world = World::seated(2);
    assert_eq!(
        world.phones[1].try_edit(|case| case.seats.swap(0, 1)),
        Err(CaseError::HostOnly)
    );
    world.phones[1].edit(|case| case.set_mark(cell(3, 5), Mark::Check));
    world.phones[0].edit(|case| case.set_seats(case.seats[..5].to_vec()));
    world.settle();
    assert_eq!(world.phones[1].case().seats.len(), 5);
    world.phones[0].step(Direction::Undo);
    world.settle();
    assert_eq!(world.phones[1].case().mark(cell(3, 5)), Mark::Check);
}

#[test]
fn other_cards_are_refused_in_company_and_make_a_new_game_alone() {
    let bigger = || {
        Edition::all()
            .map(crate::notebook::deck::Deck::from)
            .find(|deck| deck.cards().len() > 21)
            .unwrap()
    };
    assert_eq!(
        World::seated(2).phones[0].try_edit(|case| case.set_deck(bigger())),
        Err(CaseError::CardsFixed)
    );
    let alone = &mut World::seated(1).phones[0];
    alone.edit(|case| case.set_deck(bigger()));
    assert!(alone.library.live(alone.id).is_none() && alone.case().table != classic().table);
}

#[test]
fn a_host_whose_phone_has_died_is_host_on_another() {
    let mut world = World::seated(2);
    world.phones[1].edit(|case| case.me = Some(SeatId(0)));
    world.settle();
    assert!(!world.phones[1].table().i_am_host());
    world.phones[1].edit(|case| case.me = Some(SeatId(1)));
    world.settle();
    let spare = world.invite(1);
    world.phones[spare].edit(|case| case.me = Some(SeatId(0)));
    world.online(spare);
    world.offline(0);
    world.settle();
    assert!(world.phones[spare].table().i_am_host());
    world.online(0);
    assert!(world.phones[0].table().i_am_host());
}

#[test]
fn ten_phones_fit_and_an_eleventh_waits_for_one_to_go() {
    let mut world = World::seated(1);
    for _ in 0..10 {
        let guest = world.invite(0);
        world.online(guest);
    }
    assert_eq!(
        world.phones[10].session.refusal.as_deref(),
        Some("Ten phones are at this table already.")
    );
    world.offline(4);
    world.phones[10].session.retry();
    world.settle();
    assert!(world.phones[10].session.is_live());
}

#[test]
fn the_cap_on_help_binds_everyone_until_it_is_lifted() {
    let mut world = World::seated(2);
    world.phones[1].edit(|case| case.help = Help::Odds);
    assert_eq!(
        world.phones[1].order(Edit::Cap { help: Help::Paper }),
        Err(CaseError::HostOnly)
    );
    world.phones[0]
        .order(Edit::Cap { help: Help::Paper })
        .unwrap();
    world.settle();
    assert!(
        world
            .phones
            .iter()
            .all(|phone| phone.case().help == Help::Paper)
    );
    assert_eq!(
        world.phones[1].try_edit(|case| case.help = Help::Deduce),
        Err(CaseError::HelpCapped)
    );
    world.phones[0]
        .order(Edit::Cap { help: Help::Odds })
        .unwrap();
    world.settle();
    assert_eq!(
        [0, 1].map(|phone| world.phones[phone].case().help),
        [Help::Deduce, Help::Odds]
    );
}

#[test]
fn the_next_game_is_a_fresh_case_for_everyone_and_the_last_is_kept() {
    let mut world = World::seated(3);
    let late = world.invite(0);
    world.offline(2);
    world.phones[2].log(turn(2, 2));
    let last = world.phones[2].id;
    for table in [7, 8].map(RandomId) {
        world.phones[0].order(Edit::NextGame { table }).unwrap();
    }
    world.settle();
    world.restart_server();
    (0..=late).for_each(|phone| world.online(phone));
    assert_eq!(world.agreed(), []);
    assert!(
        world
            .phones
            .iter()
            .all(|phone| phone.case().table == RandomId(7))
    );
    assert_eq!(seats_held(&world), [Some(0), Some(1), Some(2), None]);
    assert_eq!(
        world.phones[late].library.cases().len(),
        1,
        "a latecomer has no case for a game that they missed"
    );
    let library = &world.phones[2].library;
    assert!(library.case(last).unwrap().game_over.is_some());
    assert_eq!(
        (library.case(last).unwrap().log.len(), library.live(last)),
        (1, None)
    );
    let phone = &mut world.phones[2];
    phone.id = last;
    phone.library.go_live(last, SERVER, true, 0);
    world.online(2);
    assert_eq!(
        world.phones[2].id, last,
        "sharing the last game does not lead to this one"
    );
}

#[test]
fn copies_and_backups_carry_no_key() {
    let phone = &mut World::seated(1).phones[0];
    let copy = phone.library.duplicate(phone.id, 0).unwrap();
    assert!(!phone.library.is_original(copy));
    let key = phone.library.live(phone.id).unwrap().key.to_string();
    assert!(phone.library.live(copy).is_none() && !phone.library.backup().contains(&key));
}
