use super::*;
use crate::notebook::case::log::Slot;
use crate::notebook::testing::{card, classic, suggestion};

fn asked_by(asker: u8) -> Turn {
    Turn::new(
        SeatId(asker),
        CardSet::from_iter([0, 6, 12].map(card)).into(),
        &classic(),
        0,
    )
}

#[test]
fn the_players_in_between_pass_round_the_end_of_the_table() {
    let mut turn = asked_by(4);
    turn.set_showers(&[SeatId(1)], &classic());
    assert_eq!(
        turn.to_event(),
        Some(suggestion(4, [0, 6, 12], &[5, 0], Some((1, None))))
    );
    turn.set_asker(SeatId(3), &classic());
    assert_eq!(
        turn.to_event(),
        Some(suggestion(3, [0, 6, 12], &[4, 5, 0], Some((1, None))))
    );
    turn.set_asker(SeatId(1), &classic());
    assert_eq!(turn.next_question(), Some(NextInput::WhoShowed));
}

#[test]
fn an_excused_player_never_becomes_a_pass() {
    let (case, mut turn) = (classic(), asked_by(1));
    turn.set_answer(SeatId(2), Answer::Excused, &case);
    turn.fill_in_passes(&case);
    assert_eq!(turn.next_question(), Some(NextInput::WhoShowed));
    for (showers, passed) in [(vec![SeatId(4)], vec![3]), (vec![], vec![3, 4, 5, 0])] {
        turn.set_showers(&showers, &case);
        let Some(Event::Suggestion(logged)) = turn.to_event() else {
            panic!("the turn is complete")
        };
        assert_eq!(logged.excused, [SeatId(2)]);
        assert_eq!(
            logged.passed,
            Vec::from_iter(passed.into_iter().map(SeatId))
        );
    }
}

#[test]
fn when_everyone_answers_all_the_others_pass() {
    let mut case = classic();
    case.rules.everyone_answers = true;
    let mut turn = asked_by(1);
    turn.set_showers(&[SeatId(3)], &case);
    assert_eq!(
        turn.to_event(),
        Some(suggestion(1, [0, 6, 12], &[2, 4, 5, 0], Some((3, None))))
    );
}

#[test]
fn the_card_is_asked_for_only_when_i_saw_it_and_it_is_not_plain() {
    let question = |asker, shower, hand: &[u8]| {
        let case = Case {
            hand: hand.iter().map(|&number| card(number)).collect(),
            ..classic()
        };
        let mut turn = asked_by(asker);
        turn.set_showers(&[SeatId(shower)], &case);
        turn.next_question()
    };
    assert_eq!(
        question(0, 2, &[]),
        Some(NextInput::WhichCard(Some(SeatId(2))))
    );
    assert_eq!(question(1, 2, &[]), None);
    assert_eq!(question(5, 0, &[0, 1, 2]), None);
    assert_eq!(
        question(5, 0, &[0, 6, 2]),
        Some(NextInput::WhichCard(Some(SeatId(0))))
    );
    assert_eq!(
        question(5, 0, &[0]),
        Some(NextInput::WhichCard(Some(SeatId(0))))
    );
}

#[test]
fn correcting_the_card_that_was_shown_asks_for_it_again() {
    let Event::Suggestion(logged) = suggestion(0, [0, 6, 12], &[1], Some((2, Some(6)))) else {
        unreachable!()
    };
    let mut turn = Turn::of(&logged, &classic(), 0);
    assert_eq!(turn.to_event(), Some(Event::Suggestion(logged)));
    turn.set_picks(turn.picks.toggling(card(7), turn.form));
    assert_eq!(
        turn.next_question(),
        Some(NextInput::WhichCard(Some(SeatId(2))))
    );
}

#[test]
fn the_asker_advances_by_seat_and_skips_a_wrong_accuser() {
    let mut case = classic();
    case.put_entry(
        Slot::End,
        0,
        Event::WrongAccusation {
            accuser: SeatId(0),
            cards: CardSet::from_iter([0, 6, 12].map(card)),
        },
    );
    case.put_entry(
        Slot::End,
        0,
        suggestion(5, [0, 6, 12], &[], Some((0, None))),
    );
    case.put_entry(
        Slot::End,
        0,
        Event::Peeked {
            card: card(0),
            room: None,
        },
    );
    assert_eq!(
        [0, 1, 3].map(|entries| next_asker(&case, entries).0),
        [0, 1, 1]
    );
}
