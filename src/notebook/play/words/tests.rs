use super::*;
use crate::notebook::case::log::{Event, Slot};
use crate::notebook::solver::pace::finish;
use crate::notebook::solver::{Knowledge, blame, steps};
use crate::notebook::testing::{card, classic, suggestion};

fn why(case: &Case, number: u8, place: Place, is_there: bool) -> Vec<String> {
    let (knowledge, claim) = (
        Knowledge::of(case),
        Claim {
            card: card(number),
            place,
            is_there,
        },
    );
    let reason = knowledge.keeping(&finish(blame::reason(&knowledge, claim)).clues);
    let clues = reason
        .clues
        .iter()
        .map(|clue| Words(case).source(clue.source));
    clues
        .chain(
            steps::towards(&reason, claim)
                .into_iter()
                .map(|step| Words(case).step(step)),
        )
        .collect()
}

#[test]
fn entries_read_as_sentences() {
    let case = classic();
    let read = |event| Words(&case).event(&event);
    assert_eq!(
        read(suggestion(4, [5, 10, 19], &[5, 0], Some((1, None)))),
        "Auntie asked about Professor Plum, Rope and Hall. Uncle and you had none of them. Dad showed one of them."
    );
    assert_eq!(
        read(suggestion(0, [5, 10, 19], &[1, 2, 3, 4, 5], None)),
        "You asked about Professor Plum, Rope and Hall. Nobody else had any of them."
    );
    assert_eq!(
        read(Event::Lacks {
            seat: SeatId(9),
            card: card(10)
        }),
        "A player who left does not hold Rope."
    );
}

#[test]
fn a_reason_names_its_clues_and_then_its_steps() {
    let mut case = Case {
        hand: card(5).into(),
        ..classic()
    };
    case.put_entry(
        Slot::End,
        0,
        suggestion(3, [0, 6, 12], &[], Some((4, None))),
    );
    case.put_entry(
        Slot::End,
        0,
        suggestion(1, [5, 10, 19], &[], Some((2, None))),
    );
    case.put_entry(
        Slot::End,
        0,
        suggestion(1, [1, 7, 19], &[2], Some((3, None))),
    );
    assert_eq!(
        why(&case, 10, Place::Envelope, false),
        [
            "Your hand has Professor Plum.",
            "Dad asked about Professor Plum, Rope and Hall. Gran showed one of them.",
            "Dad asked about Colonel Mustard, Dagger and Hall. Gran had none of them. Grandad showed one of them.",
            "Gran showed Professor Plum, Rope or Hall. It cannot have been Professor Plum or Hall, so it was Rope.",
            "Gran holds Rope, and a card can be in only one place.",
        ]
    );
}

#[test]
fn a_hand_too_small_for_another_card_is_told_by_imagining_one() {
    let mut case = classic();
    for number in 0..3 {
        case.put_entry(
            Slot::End,
            0,
            suggestion(1, [number, 6 + number, 12 + number], &[], Some((2, None))),
        );
    }
    assert_eq!(
        why(&case, 20, Place::Seat(SeatId(2)), false)[3..],
        [
            "Imagine that Gran holds Study.",
            "Then Gran would need more than 3 cards to fit these clues. That cannot be, so what we imagined is wrong.",
        ]
    );
}

#[test]
fn a_half_entered_hand_says_how_much_is_missing() {
    let mut case = Case {
        hand: CardSet::run(0, 3),
        ..classic()
    };
    case.set_seats(case.seats[..4].to_vec());
    assert_eq!(Words(&case).my_hand(), "3 of 4 or 5 cards");
    case.seats[0].hand_size = Some(4);
    assert_eq!(Words(&case).my_hand(), "3 of 4 cards");
    (case.hand, case.seats[0].hand_size) = (CardSet::run(0, 4), None);
    assert_eq!(Words(&case).my_hand(), "4 cards, or one more?");
}
