//! What happens at a table while one of its phones, or one of its players, is away.

use super::*;
use crate::notebook::case::event::LeftCards;
use crate::notebook::case::mark::Mark;
use crate::notebook::solver::Place;
use crate::notebook::testing::cell;

const GRAN_LEAVES: Event = Event::WentHome {
    seat: SeatId(2),
    cards: LeftCards::SharedOut,
};

#[test]
fn two_phones_that_settle_a_repeat_at_once_lose_no_turn() {
    let mut world = World::seated(2);
    (0..2).for_each(|phone| world.offline(phone));
    (0..2).for_each(|phone| world.phones[phone].log(turn(0, phone as u8)));
    world.all_online();
    for phone in 0..2 {
        world.phones[phone].settle(Some(phone));
    }
    let log = world.agreed();
    assert!(
        matches!(
            (&log[..], &world.phones[0].questions()[..]),
            ([(_, true)], [Dispute::Versions(_)])
        ),
        "{log:?}"
    );
}

#[test]
fn the_next_game_is_dealt_without_whoever_went_home() {
    let mut world = World::seated(2);
    world.phones[0].log(GRAN_LEAVES);
    world.settle();
    world.phones[0].at_table(TableAction::StartNextGame);
    world.settle();
    for phone in &world.phones {
        let names = Vec::from_iter(phone.case().seats.iter().map(|seat| seat.label()));
        assert_eq!(names, ["Mum", "Dad", "Grandad", "Auntie", "Uncle"]);
    }
}

#[test]
fn a_card_seen_out_of_touch_may_have_been_the_leavers() {
    let mut world = World::seated(2);
    world.offline(1);
    world.phones[0].log(GRAN_LEAVES);
    world.settle();
    world.phones[1].put(
        Slot::End,
        Event::Holds {
            seat: SeatId(4),
            card: card(7),
        },
        true,
    );
    world.online(1);
    let deductions = world.phones[1].controller.findings().deductions.unwrap();
    assert!(
        deductions
            .possible(Place::Seat(SeatId(2)))
            .contains(card(7))
    );
}

#[test]
fn a_correction_made_after_leaving_reaches_the_table_on_coming_back() {
    let mut world = World::seated(2);
    world.phones[0].log(turn(3, 0));
    world.settle();
    world.phones[1].at_table(TableAction::Leave);
    world.settle();
    world.phones[1].correct(0, turn(3, 1));
    world.phones[1].at_table(TableAction::GoLive(SERVER.into()));
    world.online(1);
    assert_eq!(world.agreed(), [(turn(3, 1), false)]);
}

#[test]
fn my_marks_on_a_removed_player_never_pass_to_a_newcomer_and_i_am_told_of_the_change() {
    let mut world = World::seated(2);
    world.phones[1].change(Edit::Mark(cell(7, 5), Mark::Check));
    world.phones[0].edit(|case| case.set_seats(case.seats[..5].to_vec()));
    world.settle();
    assert_eq!(world.phones[1].told.last(), Some(&Report::PlayersChanged));
    world.phones[0].set_up(|setup| {
        setup.set_count(6);
        setup.seats[5].name = "Cousin".into();
    });
    world.settle();
    let case = world.phones[1].case();
    assert_eq!(
        (case.seats[5].id, case.marks.iter().count()),
        (SeatId(5), 0)
    );
}
