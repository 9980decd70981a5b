//! Mending a turn, or the table, after the fact.

use super::turns::{asker, pick, showed};
use super::*;
use crate::notebook::play::setup::Setup;
use crate::notebook::play::turn::TurnTap;

impl Notebook {
    fn set_up(&mut self, change: impl FnOnce(&mut Setup)) -> Result<Option<Effect>, CaseError> {
        let mut setup = Setup::of(self.case());
        change(&mut setup);
        self.change(Edit::Setup(Box::new(setup)))
    }
}

#[test]
fn every_tap_of_a_correction_goes_into_it() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.tap(&[asker(1), TurnTap::CardsNotCaught, showed(3)]);
    notebook.correct(0, &[pick(3), pick(6), pick(12)]);
    notebook.correct(0, &[showed(4), pick(7), pick(13)]);
    assert_eq!(
        notebook.events(),
        [suggestion(1, [3, 7, 13], &[2, 3], Some((4, None)))]
    );
    assert_eq!(notebook.picks(), [None; 3]);
}

#[test]
fn the_card_that_i_was_shown_is_changed_by_a_tap_and_outlives_a_change_of_who_showed_it() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.tap(&[pick(3), pick(6), pick(12), showed(1), pick(3)]);
    notebook.correct(0, &[pick(6)]);
    notebook.correct(0, &[showed(2)]);
    assert_eq!(
        notebook.events(),
        [suggestion(0, [3, 6, 12], &[1], Some((2, Some(6))))]
    );
}

#[test]
fn a_wrong_accusation_becomes_a_suggestion_and_back() {
    let mut notebook = holding_three(Help::Deduce);
    let wrong = [
        TurnTap::Accusation(true),
        TurnTap::Verdict { is_right: false },
    ];
    notebook.tap(&[asker(1), pick(3), pick(6), pick(12)]);
    notebook.tap(&wrong);
    let accusation = notebook.events();
    notebook.correct(0, &[TurnTap::Accusation(false), showed(2)]);
    assert_eq!(
        notebook.events(),
        [suggestion(1, [3, 6, 12], &[], Some((2, None)))]
    );
    notebook.begin_correcting(0, &wrong);
    assert_eq!(notebook.events(), accusation);
}

#[test]
fn a_turn_that_was_not_sure_counts_once_it_is_corrected() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.tap(&[pick(3), pick(6), pick(12), showed(1), pick(3)]);
    notebook
        .change(Edit::SetUnsure(notebook.case().log[0].clone(), true))
        .unwrap();
    notebook.correct(0, &[showed(2)]);
    assert_eq!(notebook.places_of(3), [Place::Seat(SeatId(2))]);
}

#[test]
fn a_new_order_of_play_works_out_earlier_passes_again_only_if_the_old_one_was_wrong() {
    let logged = suggestion(1, [3, 6, 12], &[2], Some((3, None)));
    let mended = suggestion(1, [3, 6, 12], &[], Some((3, None)));
    for (was_wrong, expected) in [(true, mended), (false, logged.clone())] {
        let mut notebook = holding_three(Help::Deduce);
        notebook.log(logged.clone());
        let swap = |answer| {
            move |setup: &mut Setup| {
                setup.shift(SeatId(2), 1);
                setup.was_order_wrong = answer;
            }
        };
        assert_eq!(
            notebook.set_up(swap(None)),
            Err(CaseError::OrderUnexplained)
        );
        notebook.set_up(swap(Some(was_wrong))).unwrap();
        assert_eq!(notebook.events(), [expected]);
    }
}

#[test]
fn a_strike_follows_me_to_another_seat() {
    let mut notebook = Notebook::of(classic());
    notebook.change(Edit::Strike(card(6))).unwrap();
    notebook
        .set_up(|setup| setup.set_me(Some(SeatId(2))))
        .unwrap();
    assert_eq!(
        notebook.places_of(6),
        Vec::from_iter((0..6).map(|id| Place::Seat(SeatId(id))))
    );
}

#[test]
fn each_case_keeps_its_kind() {
    let mut notebook = holding_three(Help::Paper);
    let mut setup = Setup::of(notebook.case());
    setup.is_checklist = true;
    notebook.send(Message::Start(Box::new(setup))).unwrap();
    let checklist = notebook.controller.open_case().unwrap().0;
    notebook.send(Message::Duplicate(checklist)).unwrap();
    notebook.reload();
    let cases = notebook.controller.library().cases();
    assert_eq!(
        Vec::from_iter(cases.iter().map(|(_, it)| it.is_checklist())),
        [true, true, false]
    );
}

#[test]
fn a_shown_card_that_i_doubt_is_asked_for_again_and_nobody_is_made_to_pass() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.log(suggestion(0, [3, 6, 12], &[], Some((2, Some(3)))));
    notebook.correct(0, &[pick(3)]);
    assert_eq!(
        notebook.events(),
        [suggestion(0, [3, 6, 12], &[], Some((2, None)))]
    );
    assert!(matches!(
        notebook.controller.prompts()[..],
        [Prompt::WhichCard(_)]
    ));
}

#[test]
fn a_turn_that_was_played_in_an_earlier_order_is_not_mended_with_a_later_one() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.log(suggestion(1, [3, 6, 12], &[5], Some((3, None))));
    let mut setup = Setup::of(notebook.case());
    setup.shift(SeatId(2), 1);
    assert_eq!(setup.passes_in_the_new_order(), []);
}

#[test]
fn my_strikes_are_not_lost_with_my_seat() {
    let mut notebook = Notebook::of(classic());
    notebook.change(Edit::Strike(card(6))).unwrap();
    assert_eq!(
        notebook.set_up(|setup| setup.set_me(None)),
        Err(CaseError::SeatNeeded)
    );
}
