use super::*;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::{EntryId, Event, Slot};
use crate::notebook::case::mark::Mark;
use crate::notebook::case::seat::Colour;
use crate::notebook::case::{RandomId, hand_sizes};
use crate::notebook::play::words::Words;
use crate::notebook::solver::Knowledge;
use crate::notebook::testing::{card, cell, classic, entry, suggestion};

fn marked() -> Case {
    let mut case = classic();
    (0..6).for_each(|seat| case.set_mark(cell(seat, seat), Mark::Check));
    case
}

fn said(setup: &Setup) -> Vec<String> {
    setup
        .consequences()
        .iter()
        .map(|one| Words(setup.before()).consequence(one))
        .collect()
}

/// Four players, with the Rope and the Hall face up, and two turns in which Gran passes and one of her own.
fn four_in_mid_game() -> Case {
    let mut case = classic();
    case.seats.truncate(4);
    case.rules.leftovers = Some(Leftovers {
        face_up: 2,
        face_down: 0,
    });
    case.rules.face_up = [10, 19].map(card).into_iter().collect();
    for event in [
        suggestion(0, [0, 6, 13], &[1, 2], Some((3, Some(13)))),
        suggestion(1, [1, 7, 12], &[2], Some((3, None))),
        suggestion(2, [2, 8, 14], &[], Some((3, None))),
    ] {
        case.put_entry(Slot::End, 0, event);
    }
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
    setup.say_never_played(SeatId(2));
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
    setup.edit_lists(|lists| lists.edit(0, |list| list.cards.insert_str(0, "Dr Black\n")));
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
    let weapons = DeckLists::of(&case.deck).all()[1].cards.clone();
    setup.edit_lists(|lists| lists.edit(1, |list| list.cards = weapons.replace("Rope", "")));
    assert_eq!(
        said(&setup),
        [
            "Without Rope, you lose 1 of your cards.",
            "Hands change from 3 cards to 2 or 3 cards, and everything is worked out again."
        ]
    );
    setup.edit_lists(|lists| lists.edit(1, |list| list.cards = weapons));
    assert_eq!((said(&setup), setup.to_case()), (vec![], Ok(case)));
}

#[test]
fn lowering_the_count_keeps_me_and_says_whose_marks_will_go() {
    let mut setup = Setup::of(&Case {
        me: Some(SeatId(5)),
        ..marked()
    });
    setup.set_count(4);
    assert_eq!(
        setup.to_case(),
        Err(CaseError::RemovalUnexplained("Grandad".into()))
    );
    [3, 4]
        .into_iter()
        .for_each(|seat| setup.say_never_played(SeatId(seat)));
    assert_eq!(setup.to_case().unwrap().me, Some(SeatId(5)));
    assert_eq!(
        said(&setup)[..2],
        [
            "You lose 1 mark for Grandad.",
            "You lose 1 mark for Auntie."
        ]
    );
}

#[test]
fn someone_who_never_played_takes_only_their_own_turns_with_them() {
    let mut setup = Setup::of(&four_in_mid_game());
    setup.say_never_played(SeatId(2));
    assert_eq!(
        said(&setup),
        [
            "Nothing more follows from 1 logged turn in which Gran did more than pass.",
            "Hands change from 4 cards to 6 cards, and everything is worked out again.",
            "No longer face up: Rope and Hall.",
        ]
    );
    assert_eq!(setup.to_case().unwrap().trusted_log().count(), 2);
}

#[test]
fn someone_who_went_home_keeps_their_seat_and_costs_nothing_that_was_known() {
    let (case, hand) = (
        four_in_mid_game(),
        [3, 9, 15, 16].map(card).into_iter().collect(),
    );
    for cards in [
        LeftCards::SetAside,
        LeftCards::ShownToAll(hand),
        LeftCards::SharedOut,
    ] {
        let mut setup = Setup::of(&case);
        setup.remove(SeatId(2));
        setup.say_went_home(SeatId(2), cards);
        let after = setup.to_case().unwrap();
        assert_eq!(
            (said(&setup), &after.seats, &after.rules),
            (vec![], &case.seats, &case.rules)
        );
        assert_eq!(
            after.log[3].event,
            Event::WentHome {
                seat: SeatId(2),
                cards
            }
        );
        assert!(
            Knowledge::of(&after)
                .clues
                .starts_with(&Knowledge::of(&case).clues)
        );
    }
    let mut setup = Setup::of(&case);
    setup.say_went_home(SeatId(2), LeftCards::ShownToAll(card(3).into()));
    assert_eq!(
        setup.to_case(),
        Err(CaseError::NotTheWholeHand("Gran".into()))
    );
}

#[test]
fn a_fifth_player_is_explained_and_going_back_to_four_restores_the_deal() {
    let mut setup = Setup::of(&four_in_mid_game());
    setup.set_count(5);
    assert_eq!(
        said(&setup),
        [
            "Player 5 counts as dealt in from the start, and as not asked in the 3 turns so far.",
            "Hands change from 4 cards to 3 or 4 cards, and everything is worked out again.",
            "No longer face up: Rope and Hall.",
        ]
    );
    setup.set_count(4);
    assert_eq!(
        (said(&setup), setup.to_case()),
        (vec![], Ok(four_in_mid_game()))
    );
}

#[test]
fn notes_follow_a_card_into_another_edition_only_by_its_name_or_when_told_to() {
    let mut case = four_in_mid_game();
    case.set_mark(cell(13, 3), Mark::Check);
    let has_guest_house =
        |edition: &Edition| Deck::from(*edition).card_named("Guest House").is_some();
    let mut setup = Setup::of(&case);
    setup.set_edition(Edition::all().find(has_guest_house));
    assert!(setup.to_case().unwrap().marks == Default::default());
    assert!(
        said(&setup)[0].ends_with("you lose 3 logged turns and 1 mark."),
        "{:?}",
        said(&setup)
    );

    setup
        .replacements()
        .iter()
        .for_each(|one| setup.set_renamed(one.card, true));
    let guest_house = setup.deck().card_named("Guest House").unwrap().number();
    assert_eq!(
        setup.to_case().unwrap().mark(cell(guest_house, 3)),
        Mark::Check
    );
    setup.set_edition(Some(Edition::CLASSIC));
    assert_eq!(setup.to_case(), Ok(case));
}

#[test]
fn too_many_cards_and_two_players_of_one_name_are_refused() {
    let mut setup = Setup::blank(RandomId(1), Edition::CLASSIC.into());
    setup.set_count(6);
    (0..4).for_each(|number| setup.toggle_in_hand(card(number)));
    assert_eq!(
        setup.to_case(),
        Err(CaseError::TooManyInHand { held: 4, most: 3 })
    );
    setup.toggle_in_hand(card(0));
    (setup.seats[1].name, setup.seats[4].name) = ("Sam".into(), " sam ".into());
    assert_eq!(
        setup.to_case(),
        Err(CaseError::RepeatedPlayer("Sam".into()))
    );
}

#[test]
fn a_form_writes_only_what_was_changed_on_it() {
    let (mut case, mut setup) = (four_in_mid_game(), Setup::of(&four_in_mid_game()));
    setup.seats[1].name = "Pa".into();
    setup.toggle_in_hand(card(3));
    setup.shift(SeatId(3), -1);
    case.seats[2].name = "Nan".into();
    case.seats[1].hand_size = Some(4);
    (case.hand, case.rules.everyone_answers) = (card(4).into(), true);
    setup
        .apply(
            &mut case,
            EntryId {
                author: 0,
                counter: 9,
            },
        )
        .unwrap();
    assert_eq!(
        Vec::from_iter(case.seats.iter().map(Seat::label)),
        ["Mum", "Pa", "Grandad", "Nan"]
    );
    assert_eq!(
        (
            Vec::from(case.hand),
            case.hand_size(SeatId(1)),
            case.rules.everyone_answers
        ),
        (vec![card(3), card(4)], Some(4), true)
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
            hand_sizes::possible(&setup.to_case().unwrap())
                .into_iter()
                .map(|hand_sizes| hand_sizes.hands),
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

#[test]
fn a_half_filled_sheet_comes_back_with_a_new_id_and_is_checked_as_before() {
    let store = crate::support::store::testing::Memory::default();
    let mut setup = Setup::blank(RandomId(1), Edition::CLASSIC.into());
    setup.set_count(3);
    setup.choose_deck(None);
    setup.edit_lists(|lists| lists.edit(0, |list| list.cards = "Cook, Maid".into()));
    (setup.seats[0].name, setup.seats[1].name) = (" Sam ".into(), "sam".into());
    setup.keep_unfinished(&store);

    let mut kept = Setup::unfinished(&store, RandomId(2)).unwrap();
    assert_eq!(
        (&kept.seats, kept.lists(), kept.edition()),
        (&setup.seats, setup.lists(), None)
    );
    kept.edit_lists(|lists| {
        lists.put(1, "Rope, Vase".into());
        lists.put(2, "Hall, Attic".into());
    });
    assert!(matches!(kept.to_case(), Err(CaseError::RepeatedPlayer(_))));
    kept.seats[1].name.clear();
    let case = kept.to_case().unwrap();
    assert_eq!((case.public_id, &*case.seats[0].name), (RandomId(2), "Sam"));
    Setup::forget_unfinished(&store);
    assert_eq!(Setup::unfinished(&store, RandomId(3)), None);
}

#[test]
fn names_that_are_pasted_into_a_seat_fill_the_seats() {
    let names = |texts: &[&str]| {
        let mut setup = Setup::blank(crate::notebook::case::RandomId(1), Edition::CLASSIC.into());
        texts
            .iter()
            .for_each(|&text| setup.type_name(SeatId(0), text.into()));
        Vec::from_iter(setup.seats.into_iter().map(|seat| seat.name))
    };
    for text in [
        "Mum, Dad, Gran",
        "Mum,Dad and Gran.",
        "1. Mum\r\n2. Dad\r\n3. Gran\r\n",
        "Mum\tDad\tGran",
    ] {
        assert_eq!(names(&[text]), ["Mum", "Dad", "Gran"], "{text}");
    }
    assert_eq!(
        names(&["Smith", "Smith,", "Smith, J", "Smith, Jr."]),
        ["Smith, Jr.", "", "", ""]
    );
    assert_eq!(names(&["A,B,C,D,E,F,G,H,I,J,K"])[8..], ["I", "J, K"]);
}

#[test]
fn a_box_sets_its_rules_and_they_follow_its_categories() {
    let mut setup = Setup::blank(crate::notebook::case::RandomId(1), Edition::CLASSIC.into());
    setup.set_edition(Edition::with_id("dvd"));
    let case = setup.to_case().unwrap();
    assert_eq!(
        (case.question_form().size(), case.undealt().len()),
        (Some(3), 11)
    );
    assert_eq!(
        Vec::from_iter(
            hand_sizes::possible(&case)
                .into_iter()
                .map(|it| (it.hands, it.leftovers))
        ),
        [(vec![7; 4], 10)]
    );

    setup.edit_lists(|lists| lists.mend(crate::notebook::formats::deck_lists::Mend::MoveUp(1)));
    let case = setup.to_case().unwrap();
    assert_eq!(
        case.deck.name(case.undealt().iter().next().unwrap()),
        "Spyglass"
    );
    setup.set_edition(Some(Edition::CLASSIC));
    assert_eq!(setup.variant, Variant::default());
}

#[test]
fn cards_that_went_round_the_table_follow_a_mended_order_and_skip_an_empty_chair() {
    let mut case = classic();
    case.seats.truncate(4);
    let pairs = crate::notebook::case::departure::passing_round(&case, 0, false);
    case.put_entry(Slot::End, 0, Event::ChangedHands { pairs });
    let route = |setup: &Setup| match &setup.to_case().unwrap().log[0].event {
        Event::ChangedHands { pairs } => {
            Vec::from_iter(pairs.iter().map(|pair| pair.map(|seat| seat.0)))
        }
        other => panic!("{other:?}"),
    };
    let mut setup = Setup::of(&case);
    setup.say_never_played(SeatId(1));
    assert_eq!(route(&setup), [[0, 2], [2, 3], [3, 0]]);
    setup.shift(SeatId(3), -1);
    assert_eq!(setup.to_case(), Err(CaseError::OrderUnexplained));
    setup.was_order_wrong = Some(true);
    assert_eq!(route(&setup), [[0, 3], [3, 2], [2, 0]]);
}
