use super::*;
use crate::notebook::case::RandomId;
use crate::notebook::log::Event;
use crate::notebook::mark::Mark;
use crate::notebook::testing::{card, cell, classic, entry};

fn marked() -> Case {
    let mut case = classic();
    (0..6).for_each(|seat| case.set_mark(cell(seat, seat), Mark::Check));
    case
}

#[test]
fn a_blank_sheet_is_ready_to_start() {
    let case = Setup::blank(RandomId(1), Edition::CLASSIC.into())
        .to_case()
        .unwrap();
    let labels: Vec<_> = case
        .seats
        .iter()
        .map(|seat| (seat.label(), seat.colour))
        .collect();
    assert_eq!(labels[3], ("Player 4".into(), Colour::Green));
    assert_eq!((labels.len(), case.me), (4, Some(SeatId(0))));
}

#[test]
fn marks_follow_their_players_and_a_newcomer_starts_clean() {
    let mut setup = Setup::of(&marked());
    setup.shift(SeatId(5), -1);
    setup.remove(SeatId(2));
    setup.set_count(6);
    let case = setup.to_case().unwrap();
    let order: Vec<_> = case.seats.iter().map(|seat| seat.id.0).collect();
    assert_eq!(order, [0, 1, 3, 5, 4, 6]);
    let cells: Vec<_> = case.marks.iter().map(|(cell, _)| cell).collect();
    assert_eq!(cells, [0, 1, 3, 4, 5].map(|seat| cell(seat, seat)));
}

#[test]
fn lowering_the_count_and_raising_it_again_changes_nothing() {
    let mut setup = Setup::of(&marked());
    setup.set_count(2);
    setup.set_count(6);
    assert_eq!(setup.to_case(), Ok(marked()));
}

#[test]
fn a_newcomer_is_not_mistaken_for_a_player_in_the_log() {
    let mut case = classic();
    case.log.push(entry(
        0,
        Event::Holds {
            seat: SeatId(5),
            card: card(0),
        },
    ));
    case.set_seats(case.seats[..5].to_vec());
    let mut setup = Setup::of(&case);
    setup.set_count(6);
    assert_eq!(setup.seats[5].id, SeatId(6));
}

#[test]
fn a_card_added_mid_game_moves_nothing_that_was_written() {
    let mut case = marked();
    case.hand.set(card(20), true);
    case.set_note(card(10), "frayed".into());
    let mut setup = Setup::of(&case);
    setup.edit_lists(|lists| lists.cards[0].insert_str(0, "Dr Black\n"));
    let case = setup.to_case().unwrap();
    assert_eq!(case.deck.name(case.hand.only().unwrap()), "Study");
    assert_eq!(
        (case.deck.name(card(11)), case.note(card(11))),
        ("Rope", "frayed")
    );
    assert_eq!(case.mark(cell(1, 0)), Mark::Check);
}

#[test]
fn a_card_deleted_and_typed_again_stays_in_my_hand() {
    let mut case = classic();
    case.hand.set(card(10), true);
    let mut setup = Setup::of(&case);
    let weapons = DeckLists::of(&case.deck).cards[1].clone();
    setup.edit_lists(|lists| lists.cards[1] = weapons.replace("Rope", ""));
    assert_eq!(
        setup.losses().unwrap(),
        "Saving removes what you wrote about Rope."
    );
    setup.edit_lists(|lists| lists.cards[1] = weapons);
    assert_eq!((setup.losses(), setup.to_case()), (None, Ok(case)));
}

#[test]
fn lowering_the_count_keeps_me_and_says_whose_marks_will_go() {
    let mut setup = Setup::of(&Case {
        me: Some(SeatId(5)),
        ..marked()
    });
    setup.set_count(4);
    assert_eq!(setup.to_case().unwrap().me, Some(SeatId(5)));
    assert_eq!(
        setup.losses().unwrap(),
        "Saving removes what you wrote about Grandad, Auntie."
    );
}

#[test]
fn the_deal_is_settled_by_its_answers_and_asked_again_for_another_table() {
    let mut setup = Setup::blank(RandomId(1), Edition::CLASSIC.into());
    setup.set_leftovers(Some(Leftovers::default()));
    [0, 1, 2, 3]
        .into_iter()
        .for_each(|seat| setup.toggle_extra_card(SeatId(seat), 5, 2));
    let hands = |setup: &Setup| {
        Vec::from_iter(
            dealing::possible(&setup.to_case().unwrap())
                .into_iter()
                .map(|dealing| dealing.hands),
        )
    };
    assert_eq!(hands(&setup), [[4, 4, 5, 5]]);
    setup.set_count(5);
    assert_eq!(hands(&setup).len(), 11);

    setup.spell_out_deal();
    setup.seats[0].hand_size = Some(9);
    assert_eq!(
        setup.to_case(),
        Err(CaseError::DealDoesNotAddUp {
            found: 23,
            wanted: 18
        })
    );
}

#[test]
fn only_a_big_deck_seats_ten() {
    let mut setup = Setup::of(&classic());
    setup.set_edition(Edition::with_id("master-detective"));
    setup.set_count(10);
    assert!(setup.to_case().is_ok());
    setup.set_edition(Some(Edition::CLASSIC));
    assert_eq!(
        setup.to_case(),
        Err(CaseError::TooManyForDeck { most: 6, found: 10 })
    );
}

#[test]
fn taking_a_colour_swaps_it() {
    let mut setup = Setup::of(&classic());
    setup.set_colour(SeatId(0), Colour::Blue);
    assert_eq!(
        (setup.seats[0].colour, setup.seats[4].colour),
        (Colour::Blue, Colour::Red)
    );
}
