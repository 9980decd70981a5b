//! Reviews of simulated games, held against the deal.

use proptest::prelude::*;

use super::*;
use crate::notebook::case::edition::Edition;
use crate::notebook::case::ending::{GameOver, Winner};
use crate::notebook::case::log::Event;
use crate::notebook::solver::pace::finish;
use crate::notebook::solver::simulated_askers::{Habit, position};
use crate::notebook::solver::simulation::SimulatedGame;
use crate::notebook::solver::{Claim, Deals};
use crate::notebook::testing::seeded;

/// A longer game, closed with its answer and with the hands whose bits are set in `shown`.
fn finished(seed: u64, shown: u8) -> SimulatedGame {
    let mut game = position(&Habit::ALL, seed);
    (0..14).for_each(|_| game.play(|_, _| None));
    let answer = Some(game.envelope);
    game.case.game_over = Some(GameOver {
        answer,
        ..GameOver::default()
    });
    for place in (1..game.hands.len()).filter(|place| shown >> place & 1 == 1) {
        game.case
            .set_shown_hand(SeatId(place as u8), game.hands[place]);
    }
    game
}

/// By trying every length of the player's own notebook in turn.
fn truly_knew(game: &SimulatedGame, seat: SeatId) -> Option<usize> {
    let notebook = game.notebook_of(seat.0.into());
    (0..=notebook.log.len()).find(|&entries| {
        let known = finish(deduce(&Knowledge::of(&notebook.as_it_stood(entries)))).unwrap();
        known.certain(Place::Envelope) == game.envelope
    })
}

fn turn(case: &Case, entry: usize) -> &crate::notebook::case::log::Suggestion {
    hands::turns(case)
        .find(|&(number, _)| number == entry)
        .unwrap()
        .1
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_review_claims_nothing_false_of_the_deal(seed in 0..1u64 << 40, shown: u8) {
        let game = finished(seed, shown);
        let review = finish(Review::of(&game.case));
        prop_assert_eq!(review.sound_until, Some(game.case.log.len()));
        prop_assert_eq!(&review.slips, &[]);
        let mine = truly_knew(&game, SeatId(0));
        prop_assert_eq!(review.i_could_have_known, mine.map(|entry| (entry, game.envelope)));
        prop_assert_eq!(review.answers.iter().position(|&count| count == 1), mine);
        let truth = |seat| truly_knew(&game, seat).unwrap_or(usize::MAX);
        for &(seat, entry) in &review.could_have_known {
            prop_assert!(truth(seat) <= entry.unwrap_or(usize::MAX));
            if let Some(first) = review.first.filter(|&first| first != seat) {
                prop_assert!(truth(first) < truth(seat));
            }
        }
        for (seat, hand) in &review.worked_out {
            let dealt = game.hands[usize::from(seat.0)];
            prop_assert!(hand.cards.is_within(dealt) && (!hand.is_whole || hand.cards == dealt));
        }
        for Bluff { seat, card, entries } in review.bluffs {
            prop_assert!(game.hands[usize::from(seat.0)].contains(card));
            for turn in entries.into_iter().map(|entry| turn(&game.case, entry)) {
                prop_assert!(turn.asker == seat && turn.heard().contains(card));
            }
        }
    }

    #[test]
    fn a_wrong_pass_is_found_if_that_hand_was_shown_and_never_leads_to_a_false_answer(seed in 0..1u64 << 40, shown: u8, place in 0..12usize) {
        let mut game = finished(seed, shown);
        let Event::Suggestion(turn) = &mut game.case.log[place].event else { unreachable!() };
        prop_assume!(!turn.shown.is_empty());
        let seat = turn.shown.remove(0).seat.unwrap();
        turn.passed.push(seat);
        let (entry, held) = (place + 1, turn.heard() & game.hands[usize::from(seat.0)]);
        let review = finish(Review::of(&game.case));
        if hands::known(&game.case).contains_key(&seat) {
            prop_assert_eq!(review.slips, [Slip::Passed { entry, seat, held }]);
            prop_assert_eq!((review.sound_until, review.answers.len()), (Some(place), place + 1));
        } else {
            prop_assert_eq!(review.slips, []);
        }
        prop_assert!(review.i_could_have_known.is_none_or(|(_, cards)| cards == game.envelope));
    }
}

#[test]
fn the_chart_counts_the_envelopes_that_some_deal_has() {
    let game = finished(7, 0);
    let review = finish(Review::of(&game.case));
    let [suspects, weapons, rooms] = [0, 1, 2].map(|kind| game.case.deck.groups()[kind]);
    for entries in [0, 9, 15] {
        let knowledge = Knowledge::of(&game.case.as_it_stood(entries));
        let pairs = suspects
            .iter()
            .flat_map(|a| weapons.iter().map(move |b| [a, b]));
        let trios =
            pairs.flat_map(|[a, b]| rooms.iter().map(move |c| CardSet::from_iter([a, b, c])));
        let counted = trios.filter(|&cards| {
            let mut knowledge = knowledge.clone();
            knowledge.clues[0]
                .facts
                .push(Fact::All(Place::Envelope, cards));
            finish(Deals::of(&knowledge)).is_some()
        });
        assert_eq!(review.answers[entries], counted.count());
    }
}

#[test]
fn hands_that_share_a_card_give_no_verdict_on_anyone() {
    let mut game = finished(3, 0b110);
    game.case.set_shown_hand(SeatId(1), game.hands[2]);
    let review = finish(Review::of(&game.case));
    assert_eq!(
        review,
        Review {
            answers: review.answers.clone(),
            ..Review::default()
        }
    );
}

#[test]
fn asking_about_my_own_cards_is_set_beside_a_better_question_in_that_room() {
    let deal = |seed| SimulatedGame::deal(Edition::CLASSIC.into(), 3, 0, seed);
    let own = |game: &SimulatedGame| {
        [0, 1, 2].map(|kind| {
            (game.case.deck.groups()[kind] & game.hands[0])
                .iter()
                .next()
        })
    };
    let mut game = (0..)
        .map(deal)
        .find(|game| own(game).iter().all(Option::is_some))
        .unwrap();
    let asked = own(&game).map(Option::unwrap);
    game.play(|_, _| Some(CardSet::from_iter(asked)));
    let compared = finish(compare_my_questions(
        &game.case,
        &finish(Review::of(&game.case)),
    ));
    let (better, flaw) = compared[0].better.unwrap();
    let better = Vec::from(better);
    assert_eq!((compared.len(), better[2]), (1, asked[2]));
    let (card, place) = (asked[0], Place::Seat(SeatId(0)));
    assert_eq!(
        flaw,
        Flaw::AlreadyKnown(Claim {
            card,
            place,
            is_there: true
        })
    );
    assert!(!game.hands[0].contains(better[0]));
}

#[test]
fn the_last_hand_follows_from_the_others() {
    let game = finished(3, 0b1111_1100);
    let review = finish(Review::of(&game.case));
    let hand = WorkedOut {
        cards: game.hands[1],
        is_whole: true,
    };
    assert_eq!(Vec::from_iter(review.worked_out), [(SeatId(1), hand)]);
    assert!(review.could_have_known.iter().any(|it| it.0 == SeatId(1)));
}

#[test]
fn i_accused_at_once_unless_a_turn_of_mine_went_by() {
    let mut game = SimulatedGame::deal(Edition::CLASSIC.into(), 3, 0, 5);
    (0..6).for_each(|_| game.play(|_, _| None));
    let at_once = |entries, knew_after, winner| {
        let mut case = game.case.as_it_stood(entries);
        let winner = Some(Winner::Seat(SeatId(winner)));
        case.game_over = Some(GameOver {
            winner,
            ..GameOver::default()
        });
        won_at_once(&case, knew_after)
    };
    // I ask in turns 1 and 4.
    assert_eq!(
        [2, 3, 4, 5].map(|end| at_once(end, 2, 0)),
        [true, true, true, false]
    );
    assert_eq!([4, 5].map(|end| at_once(end, 4, 0)), [true, false]);
    assert!(!at_once(3, 2, 1));
}
