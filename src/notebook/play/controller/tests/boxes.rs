//! Turns in boxes other than the classic one.

use super::turns::{asker, pick, showed};
use super::*;
use crate::notebook::case::edition::Edition;
use crate::notebook::case::question::Asks;
use crate::notebook::case::rules::{Leftovers, Peeks, Variant};
use crate::notebook::play::turn::{NextInput, TurnTap};

/// Four players at a box, with me first.
fn playing(edition: &str, change: impl FnOnce(&mut Case)) -> Notebook {
    let edition = Edition::with_id(edition).unwrap();
    let mut case = Case {
        deck: edition.into(),
        ..classic()
    };
    case.seats.truncate(4);
    (case.rules.variant, case.rules.everyone_answers) = (edition.variant, edition.everyone_answers);
    change(&mut case);
    Notebook::of(case)
}

impl Notebook {
    fn sentences(&self) -> Vec<String> {
        let words = crate::notebook::play::words::Words(self.case());
        Vec::from_iter(self.events().iter().map(|event| words.event(event)))
    }
}

#[test]
fn two_cards_of_one_kind_are_a_question_and_a_third_is_too_many_unless_it_accuses() {
    let mut notebook = playing("card-game", |_| {});
    notebook.tap(&[asker(1), pick(6), pick(7), showed(3)]);
    notebook.tap(&[
        pick(0),
        pick(6),
        pick(10),
        showed(3),
        TurnTap::CardsNotCaught,
    ]);
    assert_eq!(notebook.question(), NextInput::Cards);
    notebook.reload();
    notebook.tap(&[
        TurnTap::Accusation(true),
        TurnTap::Verdict { is_right: false },
    ]);
    assert_eq!(
        notebook.sentences()[0],
        "Dad asked about Knife and Revolver. Gran had none of them. Grandad showed one of them."
    );
    assert_eq!(
        notebook.events()[1],
        Event::WrongAccusation {
            accuser: SeatId(2),
            cards: cards(&[0, 6, 10])
        }
    );
}

#[test]
fn a_card_that_was_missed_may_be_of_any_category_that_the_box_allows() {
    let may_have_named = |edition, heard: &[u8]| {
        let mut notebook = playing(edition, |_| {});
        notebook.tap(&Vec::from_iter(heard.iter().copied().map(pick)));
        notebook.tap(&[asker(1), TurnTap::CardsNotCaught, showed(2)]);
        notebook.reload();
        let [Event::Suggestion(turn)] = &notebook.events()[..] else {
            panic!()
        };
        turn.may_have_named(&notebook.case().deck).len()
    };
    assert_eq!(may_have_named("cluedo", &[0, 12]), 2 + 6);
    assert_eq!(may_have_named("card-game", &[0]), 15);
    assert_eq!(may_have_named("dvd", &[0, 21]), 2 + 11 + 10);
}

#[test]
fn a_class_is_put_to_everyone_or_to_one_player() {
    let mut notebook = playing("card-game-2003", |_| {});
    notebook.tap(&[
        asker(1),
        pick(1),
        pick(3),
        pick(5),
        showed(2),
        showed(3),
        TurnTap::NobodyElse,
    ]);
    notebook.tap(&[pick(6), pick(7), TurnTap::PutTo(SeatId(1)), showed(1)]);
    notebook.tap(&[pick(12), TurnTap::PutTo(SeatId(2)), TurnTap::NobodyElse]);
    let answers = |event: &Event| match event {
        Event::Suggestion(turn) => [
            turn.heard().len(),
            turn.passed.len(),
            turn.excused.len(),
            turn.shown.len(),
        ],
        _ => panic!(),
    };
    assert_eq!(
        Vec::from_iter(notebook.events().iter().map(answers)),
        [[3, 1, 0, 2], [2, 0, 2, 1], [1, 1, 2, 0]]
    );
}

#[test]
fn answers_that_go_right_pass_over_the_other_players() {
    let mut notebook = playing("cluedo", |case| case.rules.variant.answers_go_right = true);
    notebook.tap(&[asker(1), pick(0), pick(6), pick(12), showed(3)]);
    assert_eq!(
        notebook.events(),
        [suggestion(1, [0, 6, 12], &[0], Some((3, None)))]
    );
    assert_eq!(
        notebook.controller.open_turn().unwrap().turn.asker(),
        SeatId(2)
    );
}

#[test]
fn a_clue_card_takes_three_taps_and_no_turn() {
    let mut notebook = playing("cluedo-2023", |_| {});
    notebook.tap(&[pick(10), TurnTap::Reveal(true)]);
    notebook.reload();
    let by_gran = TurnTap::RevealedBy(Some(SeatId(2)));
    notebook.tap(&[
        by_gran,
        by_gran,
        pick(3),
        TurnTap::Reveal(true),
        pick(13),
        TurnTap::RevealedBy(None),
    ]);
    assert_eq!(
        notebook.events(),
        [
            Event::Holds {
                seat: SeatId(2),
                card: card(10)
            },
            Event::NobodyHolds { card: card(13) }
        ]
    );
    assert!(notebook.case().log.iter().all(|entry| !entry.is_private()));
    assert_eq!(
        notebook.controller.open_turn().unwrap().turn.asker(),
        SeatId(0)
    );
}

#[test]
fn a_hand_that_is_laid_face_up_is_asked_no_more_and_plays_the_next_game() {
    let mut notebook = playing("cluedo", |_| {});
    notebook.log(Event::LaidDown {
        seat: SeatId(2),
        cards: cards(&[0, 1, 2, 6]),
    });
    notebook.tap(&[asker(1), pick(0), pick(7), pick(12), showed(3)]);
    assert_eq!(
        notebook.events()[1],
        suggestion(1, [0, 7, 12], &[], Some((3, None)))
    );
    assert_eq!(notebook.places_of(0), [Place::Seat(SeatId(2))]);
    assert_eq!(
        notebook
            .case()
            .next_game(notebook.case().public_id)
            .seats
            .len(),
        4
    );
}

#[test]
fn my_turn_asks_for_the_peek_that_the_box_gives() {
    let prompts = |peeks, room, answer| {
        let mut notebook = playing("cluedo", |case| {
            case.rules.leftovers = Some(Leftovers {
                face_up: 0,
                face_down: 2,
            });
            case.rules.variant = Variant {
                peeks,
                asks: Asks::OneOfEach,
                ..Variant::default()
            };
        });
        notebook.tap(&[pick(0), pick(6), pick(room), answer, TurnTap::Saw(None)]);
        let asked = notebook
            .controller
            .prompts()
            .first()
            .copied()
            .filter(|it| matches!(it, Prompt::Peek(_)));
        notebook.log(Event::Peeked {
            card: card(5),
            room: Some(card(room)),
        });
        assert!(!matches!(
            notebook.controller.prompts()[..],
            [Prompt::Peek(_), ..]
        ));
        asked
    };
    let in_rooms = Peeks::InRooms(cards(&[12, 14]));
    assert_eq!(
        prompts(in_rooms, 12, showed(1)),
        Some(Prompt::Peek(Some(card(12))))
    );
    assert_eq!(prompts(in_rooms, 13, TurnTap::NobodyElse), None);
    assert_eq!(
        prompts(Peeks::AfterNoAnswer, 12, TurnTap::NobodyElse),
        Some(Prompt::Peek(None))
    );
    assert_eq!(prompts(Peeks::AfterNoAnswer, 12, showed(1)), None);
    assert_eq!(prompts(Peeks::Never, 12, TurnTap::NobodyElse), None);
}

#[test]
fn in_junior_a_culprit_who_is_found_solves_that_category_until_it_is_taken_back() {
    let mut notebook = playing("junior", |_| {});
    let solved = |notebook: &Notebook| {
        notebook
            .controller
            .findings()
            .progress(notebook.case())
            .solved()
    };
    assert!(notebook.controller.open_record().unwrap().is_checklist());
    for (tapped, found) in [(1, &[1][..]), (2, &[2]), (2, &[])] {
        notebook.change(Edit::Found(card(tapped))).unwrap();
        assert_eq!(solved(&notebook), cards(found));
    }
}
