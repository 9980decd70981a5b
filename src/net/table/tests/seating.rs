use super::*;
use crate::notebook::case::hand_sizes;
use crate::notebook::case::mark::Mark;
use crate::notebook::case::rules::Help;
use crate::notebook::solver::Place;
use crate::notebook::testing::cell;

fn seats_held(world: &World) -> Vec<Option<u8>> {
    let record = world.phones[0].record();
    let phones = &record.joined().unwrap().phones;
    let held = |&phone: &_| {
        (0..6).find(|&seat| {
            record
                .table
                .phones_in(SeatId(seat), phones)
                .contains(&phone)
        })
    };
    phones.iter().map(held).collect()
}

fn hands(phone: &Phone) -> Vec<Vec<u8>> {
    hand_sizes::possible(phone.case())
        .into_iter()
        .map(|deal| deal.hands)
        .collect()
}

fn enter(phone: &mut Phone, cards: std::ops::Range<u8>) {
    phone.set_up(|setup| cards.for_each(|number| setup.toggle_in_hand(card(number))));
}

fn say_that_is_all(phone: &mut Phone) {
    let Prompt::IsThatAll(cards) = phone.controller.prompts()[0] else {
        panic!("it was not asked")
    };
    phone.change(Edit::WholeHand(cards));
}

#[test]
fn neither_a_part_of_a_hand_nor_a_check_gives_its_size() {
    let mut world = World::seated_at(with_players(4), 2);
    let open = hands(&world.phones[0]);
    enter(&mut world.phones[1], 0..4);
    world.settle();
    assert_eq!(hands(&world.phones[0]), open);
    let deduced = world.phones[1].controller.findings().deductions.unwrap();
    assert_eq!(deduced.claim(card(10), Place::Seat(SeatId(1))), None);
    world.phones[1].change(Edit::Mark(cell(10, 1), Mark::Check));
    world.settle();
    assert_eq!(hands(&world.phones[0]), open);
}

#[test]
fn stated_sizes_settle_the_deal_and_a_wrong_seat_takes_its_size_away() {
    let mut world = World::seated_at(with_players(4), 3);
    for (phone, cards) in [(0, 0..5), (1, 6..11)] {
        enter(&mut world.phones[phone], cards);
        say_that_is_all(&mut world.phones[phone]);
    }
    world.settle();
    assert_eq!(hands(&world.phones[2]), [[5, 5, 4, 4]]);
    world.phones[1].set_up(|setup| setup.set_me(Some(SeatId(3))));
    say_that_is_all(&mut world.phones[1]);
    world.settle();
    assert_eq!(hands(&world.phones[2]), [[5, 4, 4, 5]]);
}

#[test]
fn a_guest_mends_their_size_under_the_hosts_open_form_and_it_stays_when_they_leave() {
    let mut world = World::seated_at(with_players(4), 2);
    enter(&mut world.phones[1], 0..4);
    say_that_is_all(&mut world.phones[1]);
    world.settle();
    let mut form = world.phones[0].form();
    form.seat_mut(SeatId(2)).unwrap().name = "Nan".into();
    enter(&mut world.phones[1], 6..7);
    say_that_is_all(&mut world.phones[1]);
    world.settle();
    world.phones[0].change(Edit::Setup(form));
    world.settle();
    world.phones[1].at_table(TableAction::Leave);
    world.settle();
    for phone in &world.phones {
        assert_eq!(
            (
                phone.case().hand_size(SeatId(1)),
                phone.case().seats[2].label()
            ),
            (Some(5), "Nan".into())
        );
    }
    assert_eq!(seats_held(&world), [Some(0)]);
}

#[test]
fn a_seat_in_use_goes_to_another_phone_only_with_a_yes_from_its_holder_or_the_host() {
    for answerer in [0, 1] {
        let mut world = World::seated(4);
        world.phones[2].edit(|case| case.me = Some(SeatId(1)));
        assert_eq!(world.asked(), [0, 1]);
        assert_eq!(seats_held(&world), [Some(0), Some(1), None, Some(3)]);
        assert_eq!(world.phones[2].controller.prompts(), [Prompt::SeatAskedFor]);

        let request = TableRequest::Seat(world.phones[2].record().phone(), SeatId(1));
        for meddler in [2, 3] {
            world.phones[meddler].at_table(TableAction::Answer(request, true));
        }
        world.answer(answerer, false);
        assert_eq!(
            world.phones[2].told.last(),
            Some(&Report::SeatAnswered { is_mine: false })
        );
        world.restart_server();
        world.all_online();
        assert_eq!(world.asked(), [0; 0]);
        assert_eq!(seats_held(&world), [Some(0), Some(1), None, Some(3)]);
        assert_eq!(world.phones[2].controller.prompts(), [Prompt::SeatTaken]);

        world.phones[2].at_table(TableAction::ReclaimSeat);
        world.answer(answerer, true);
        assert_eq!(seats_held(&world), [Some(0), None, Some(1), Some(3)]);
        assert_eq!(world.phones[1].controller.prompts(), [Prompt::SeatTaken]);
    }
}

#[test]
fn a_sleeping_phone_keeps_its_seat_until_it_moves() {
    let mut world = World::seated(3);
    world.offline(1);
    world.phones[2].edit(|case| case.me = Some(SeatId(1)));
    world.settle();
    assert_eq!(seats_held(&world), [Some(0), Some(1), None]);
    world.phones[1].edit(|case| case.me = Some(SeatId(4)));
    world.online(1);
    assert_eq!(seats_held(&world), [Some(0), Some(4), Some(1)]);
    assert_eq!(world.asked(), [0; 0]);
}

#[test]
fn the_same_device_takes_its_seat_back_unasked_even_at_a_locked_table() {
    let mut world = World::seated(2);
    world.manage(0, Management::Lock(true));
    world.offline(1);
    let again = world.invite(0);
    world.phones[again].device = world.phones[1].device;
    world.phones[again].edit(|case| case.me = Some(SeatId(1)));
    world.online(again);
    assert_eq!(seats_held(&world), [Some(0), None, Some(1)]);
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
fn ten_phones_fit_and_an_eleventh_waits_for_one_to_go() {
    let mut world = World::seated(1);
    for _ in 0..10 {
        let guest = world.invite(0);
        world.online(guest);
    }
    assert_eq!(
        world.phones[10]
            .controller
            .table_status()
            .refusal
            .as_deref(),
        Some("Ten phones are at this table already.")
    );
    world.offline(4);
    world.phones[10].retry();
    world.settle();
    assert!(world.phones[10].controller.table_status().is_live);
}

#[test]
fn the_cap_on_help_binds_everyone_until_it_is_lifted() {
    let mut world = World::seated(2);
    world.phones[1].edit(|case| case.help = Help::Odds);
    let cap = Message::Table(world.phones[1].id(), TableAction::Cap(None, Help::Paper));
    assert_eq!(world.phones[1].try_send(cap), Err(CaseError::HostOnly));
    world.phones[0].at_table(TableAction::Cap(None, Help::Paper));
    world.settle();
    assert_eq!(
        world.phones[1].told.last(),
        Some(&Report::Capped(Help::Paper))
    );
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
    world.phones[0].at_table(TableAction::Cap(None, Help::Odds));
    world.settle();
    assert_eq!(
        world.phones[1].told.last(),
        Some(&Report::Capped(Help::Odds))
    );
    assert_eq!(
        [0, 1].map(|phone| world.phones[phone].case().help),
        [Help::Deduce, Help::Odds]
    );
}

#[test]
fn a_handicap_binds_one_seat_and_lasts_into_the_next_game() {
    let mut world = World::seated(3);
    let cap = TableAction::Cap(Some(SeatId(1)), Help::Clerk);
    let guest = &mut world.phones[1];
    assert_eq!(
        guest.try_send(Message::Table(guest.id(), cap.clone())),
        Err(CaseError::HostOnly)
    );
    world.phones[0].at_table(cap);
    world.settle();
    let levels = |world: &World| [0, 1, 2].map(|phone| world.phones[phone].case().help);
    assert_eq!(levels(&world), [Help::Deduce, Help::Clerk, Help::Deduce]);
    let is_told = |phone: &Phone| phone.told.contains(&Report::Capped(Help::Clerk));
    assert_eq!(
        [1, 2].map(|phone| is_told(&world.phones[phone])),
        [true, false]
    );

    world.phones[0].at_table(TableAction::StartNextGame);
    world.settle();
    assert_eq!(
        world.phones[1].told.last(),
        Some(&Report::NextGame { unsent: 0 })
    );
    assert_eq!(levels(&world), [Help::Deduce, Help::Clerk, Help::Deduce]);
    assert_eq!(
        world.phones[2].record().table.cap_for(Some(SeatId(1))),
        Help::Clerk
    );
    world.phones[0].at_table(TableAction::Cap(None, Help::Odds));
    world.settle();
    assert_eq!(levels(&world), [Help::Deduce; 3]);
}

#[test]
fn copies_and_backups_carry_no_key() {
    let phone = &mut World::seated(1).phones[0];
    let key = phone.record().notes.key.to_string();
    phone.send(Message::Duplicate(phone.id()));
    assert!(!phone.controller.inviting_opens_a_table(phone.id()));
    assert!(phone.live().is_none() && !phone.library().backup(None).contains(&key));
}

#[test]
fn a_sleeping_phone_has_its_seat_in_the_next_game_too() {
    let mut world = World::seated(3);
    world.phones[2].edit(|case| case.me = Some(SeatId(1)));
    world.answer(1, false);
    world.offline(1);
    world.phones[0].at_table(TableAction::StartNextGame);
    world.settle();
    assert_eq!(seats_held(&world), [Some(0), Some(1), None]);
}

#[test]
fn a_phone_that_was_removed_must_ask_for_its_old_seat() {
    let mut world = World::seated(3);
    world.phones[2].edit(|case| case.me = Some(SeatId(1)));
    world.settle();
    world.manage(0, Management::Remove(world.phones[1].record().phone()));
    world.manage(0, Management::Lock(false));
    world.phones[1].at_table(TableAction::Join(SERVER.into()));
    world.online(1);
    assert_eq!(seats_held(&world), [Some(0), Some(1), None]);
    assert_eq!(world.phones[1].controller.prompts(), [Prompt::SeatAskedFor]);
}

#[test]
fn a_team_shares_a_seat_through_a_restart_and_into_the_next_game() {
    let mut world = World::seated(2);
    let partner = world.invite(0);
    world.online(partner);
    world.phones[partner].set_up(|setup| setup.set_me(Some(SeatId(1))));
    world.settle();
    let asker = world.phones[partner].record().phone();
    assert_eq!(seats_held(&world), [Some(0), Some(1), None]);
    world.phones[1].at_table(TableAction::ShareSeat(asker, SeatId(1)));
    world.settle();
    let is_a_team = |world: &World| {
        let about_seats = |it: &Prompt| matches!(it, Prompt::SeatTaken | Prompt::SeatAskedFor);
        assert!(
            !world
                .phones
                .iter()
                .any(|it| it.controller.prompts().iter().any(about_seats))
        );
        assert_eq!(seats_held(world), [Some(0), Some(1), Some(1)]);
    };
    is_a_team(&world);

    world.phones[0].log(suggestion(1, [0, 6, 12], &[], Some((2, None))));
    world.restart_server();
    world.all_online();
    world.settle();
    is_a_team(&world);
    assert_eq!([1, partner].map(|it| world.phones[it].unnamed()), [1, 1]);

    let last_game = world.phones[partner].case().public_id;
    world.phones[0].at_table(TableAction::StartNextGame);
    world.settle();
    assert_ne!(world.phones[partner].case().public_id, last_game);
    is_a_team(&world);
}

#[test]
fn a_plain_yes_takes_a_seat_from_the_whole_team() {
    let mut world = World::seated(2);
    for is_shared in [true, false] {
        let newcomer = world.invite(0);
        world.online(newcomer);
        world.phones[newcomer].set_up(|setup| setup.set_me(Some(SeatId(1))));
        world.settle();
        let asker = world.phones[newcomer].record().phone();
        match is_shared {
            true => world.phones[0].at_table(TableAction::ShareSeat(asker, SeatId(1))),
            false => world.answer(0, true),
        }
        world.settle();
    }
    assert_eq!(seats_held(&world), [Some(0), None, None, Some(1)]);
}
