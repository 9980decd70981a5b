//! Ending a game for everyone, and showing hands afterwards.

use super::*;
use crate::notebook::case::card::{CardSet, Trio};
use crate::notebook::case::ending::Winner;

fn answer(suspect: u8) -> Trio {
    [suspect, 11, 20].map(card)
}

fn hand(seat: u8) -> CardSet {
    [seat, 6 + seat, 12 + seat].map(card).into_iter().collect()
}

fn game_over(winner: Option<u8>, suspect: u8) -> Change {
    let winner = winner.map(|seat| Winner::Seat(SeatId(seat)));
    Change::GameOver {
        answer: Some(answer(suspect)),
        winner,
        is_confirmed: false,
    }
}

/// Three phones, each with its hand entered.
fn dealt() -> World {
    let mut world = World::seated(3);
    for (seat, phone) in (0..).zip(&mut world.phones) {
        phone.edit(|case| case.hand = hand(seat));
    }
    world.settle();
    world
}

/// The winner and the answer on each phone.
fn endings(world: &mut World) -> Vec<Option<(Option<SeatId>, Option<Trio>)>> {
    world.settle();
    let ending = |phone: &Phone| {
        phone
            .case()
            .game_over
            .map(|over| (over.won_by(), over.answer))
    };
    world.phones.iter().map(ending).collect()
}

fn shown(world: &mut World) -> Vec<Vec<(SeatId, CardSet)>> {
    world.settle();
    world
        .phones
        .iter()
        .map(|phone| Vec::from_iter(phone.case().shown_hands.clone()))
        .collect()
}

#[test]
fn a_win_reaches_a_sleeping_phone_through_a_restart_and_can_be_undone() {
    let mut world = dealt();
    world.offline(2);
    world.phones[1].change(game_over(Some(1), 5));
    world.settle();
    world.restart_server();
    world.all_online();
    assert_eq!(
        endings(&mut world),
        [Some((Some(SeatId(1)), Some(answer(5)))); 3]
    );
    world.phones[1].step(Direction::Undo);
    assert_eq!(endings(&mut world), [None; 3]);
    assert!(matches!(
        world.phones[0].told.last(),
        Some(Report::Reopened)
    ));
}

#[test]
fn what_a_wrong_accuser_saw_is_never_sent_and_outlasts_a_win_that_is_undone() {
    let mut world = dealt();
    let (sent, private) = (world.phones[2].sent.clone(), Some((None, Some(answer(5)))));
    world.phones[2].change(game_over(None, 5));
    assert_eq!(endings(&mut world), [None, None, private]);
    assert_eq!(
        world.phones[2].try_change(Change::ShowMyHand(hand(2))),
        Err(CaseError::NotMyHandToShow)
    );
    assert_eq!(world.phones[2].sent, sent);

    world.phones[0].change(game_over(Some(0), 4));
    assert_eq!(
        endings(&mut world),
        [Some((Some(SeatId(0)), Some(answer(4)))); 3]
    );
    world.phones[1].change(Change::Reopen);
    assert_eq!(endings(&mut world), [None, None, private]);
}

#[test]
fn of_two_endings_at_once_the_first_stands_and_the_same_twice_is_one() {
    for (second_winner, is_refused) in [(0, false), (1, true)] {
        let mut world = dealt();
        world.phones[0].change(game_over(Some(0), 5));
        world.phones[1].change(game_over(Some(second_winner), 5));
        assert_eq!(
            endings(&mut world),
            [Some((Some(SeatId(0)), Some(answer(5)))); 3]
        );
        let refusals = world.phones[1]
            .told
            .iter()
            .filter(|told| matches!(told, Report::Refused(_)));
        assert_eq!(refusals.count(), usize::from(is_refused));
    }
}

#[test]
fn a_hand_goes_out_only_on_its_owners_tap_and_can_be_taken_back() {
    let mut world = dealt();
    world.phones[0].change(game_over(Some(0), 5));
    world.settle();
    let sent = world.phones[2].sent.clone();
    for seat in [0, 1, 1] {
        world.phones[seat as usize].change(Change::ShowMyHand(hand(seat)));
    }
    let hands = [0, 1].map(|seat| (SeatId(seat), hand(seat)));
    assert_eq!(shown(&mut world), [hands; 3]);
    assert_eq!(world.phones[2].sent, sent);

    world.phones[1].change(Change::ShowMyHand(CardSet::EMPTY));
    assert_eq!(shown(&mut world), [[hands[0]]; 3]);
    world.phones[2].change(Change::Reopen);
    world.settle();
    world.phones[2].change(game_over(Some(2), 5));
    assert_eq!(
        shown(&mut world),
        [[]; 3],
        "a second ending asks everyone afresh"
    );
}

#[test]
fn a_hand_shown_offline_is_not_laid_down_in_a_game_that_was_reopened_meanwhile() {
    let mut world = dealt();
    world.phones[0].change(game_over(Some(0), 5));
    world.settle();
    world.offline(1);
    world.phones[1].change(Change::ShowMyHand(hand(1)));
    world.phones[0].change(Change::Reopen);
    world.settle();
    world.online(1);
    assert!(!world.phones[1].sent.contains("show_hand"));
    assert_eq!(shown(&mut world), [[]; 3]);
    assert_eq!(endings(&mut world), [None; 3]);
}

#[test]
fn the_next_game_is_open_and_the_last_keeps_its_winner() {
    let mut world = dealt();
    world.phones[1].change(game_over(Some(1), 5));
    world.settle();
    world.phones[0].at_table(TableAction::StartNextGame);
    assert_eq!(endings(&mut world), [None; 3]);
    for phone in &world.phones {
        let winners = phone
            .library()
            .games()
            .filter_map(|case| case.game_over?.won_by());
        assert_eq!(Vec::from_iter(winners), [SeatId(1)]);
    }
}

#[test]
fn the_first_release_plays_on_undisturbed_at_a_table_that_has_ended() {
    let mut world = dealt();
    let old = world.invite(0);
    world.phones[old].speaks_as_released = true;
    world.online(old);
    world.phones[0].change(game_over(Some(0), 5));
    world.settle();
    world.phones[old].log(turn(3, 3));
    assert_eq!(world.agreed_events(), [turn(3, 3)]);
    assert!(endings(&mut world)[..3].iter().all(Option::is_some));
}

#[test]
fn a_hand_that_was_taken_back_is_sent_by_no_undo_and_no_reconnection() {
    let mut world = dealt();
    world.phones[1].change(game_over(Some(0), 5));
    world.settle();
    world.offline(1);
    for cards in [hand(1), CardSet::EMPTY] {
        world.phones[1].change(Change::ShowMyHand(cards));
    }
    world.online(1);
    for direction in [Direction::Undo, Direction::Redo] {
        world.phones[1].step(direction);
        assert_eq!(shown(&mut world), [[]; 3]);
    }
    assert!(!world.phones[1].sent.contains(&encode(&hand(1))));

    world.phones[1].change(Change::ShowMyHand(hand(1)));
    world.settle();
    world.phones[1].change(Change::Reopen);
    world.phones[1].step(Direction::Undo);
    assert_eq!(shown(&mut world), [[]; 3]);
}

#[test]
fn an_ending_that_was_taken_back_offline_never_shows_on_another_phone() {
    let mut world = dealt();
    world.offline(1);
    world.phones[1].change(game_over(Some(1), 5));
    world.phones[1].step(Direction::Undo);
    world.online(1);
    assert_eq!(endings(&mut world), [None; 3]);
    assert!(!world.phones[1].sent.contains(&encode(&answer(5))));
}

#[test]
fn an_ending_from_before_joining_is_shared_only_when_asked() {
    let mut world = dealt();
    let late = world.invite(0);
    world.phones[late].change(game_over(Some(3), 5));
    world.online(late);
    let won = Some((Some(SeatId(3)), Some(answer(5))));
    assert_eq!(endings(&mut world), [None, None, None, won]);
    world.wait(MINUTE);
    world.phones[late].change(game_over(Some(3), 5));
    assert_eq!(endings(&mut world), [won; 4]);
}

#[test]
fn a_hand_that_i_entered_stays_on_my_phone_through_the_tables_ending() {
    let mut world = dealt();
    world.phones[2].change(game_over(None, 5));
    world.phones[2].change(Change::NoteHand(SeatId(3), hand(3)));
    let (answer, winner) = (Some(answer(5)), Some(Winner::Nobody));
    world.phones[0].change(Change::GameOver {
        answer,
        winner,
        is_confirmed: false,
    });
    world.phones[0].change(Change::ShowMyHand(hand(0)));
    let [mums, noted] = [0, 3].map(|seat| (SeatId(seat), hand(seat)));
    assert_eq!(
        shown(&mut world),
        [vec![mums], vec![mums], vec![mums, noted]]
    );
    world.phones[0].change(Change::Reopen);
    assert_eq!(shown(&mut world), [vec![], vec![], vec![noted]]);
}
