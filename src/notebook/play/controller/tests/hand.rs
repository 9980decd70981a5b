//! From a new case to its first turn.

use super::*;
use crate::notebook::case::edition::Edition;
use crate::notebook::case::{RandomId, hand_sizes};
use crate::notebook::play::setup::Setup;

/// For four, of whom two have five cards unless two cards are left over.
fn started() -> Notebook {
    let mut notebook = Notebook::of(classic());
    let setup = Setup::blank(RandomId(7), Edition::CLASSIC.into());
    notebook.send(Message::Start(Box::new(setup))).unwrap();
    notebook.id = notebook.controller.open_case().unwrap().0;
    notebook
}

impl Notebook {
    fn tap_hand(&mut self, numbers: &[u8]) {
        for &number in numbers {
            self.change(Edit::HandCard(card(number))).unwrap();
        }
    }

    fn hand_sizes(&self) -> Vec<Vec<u8>> {
        Vec::from_iter(
            hand_sizes::possible(self.case())
                .into_iter()
                .map(|it| it.hands),
        )
    }
}

#[test]
fn five_cards_and_one_player_settle_the_deal_through_a_slip_and_a_reload() {
    let mut notebook = started();
    notebook.tap_hand(&[0, 1, 1, 6]);
    notebook.reload();
    notebook.tap_hand(&[7, 12, 13]);
    assert!(!notebook.controller.is_entering_hand());
    assert_eq!(
        notebook.change(Edit::HandCard(card(2))),
        Err(CaseError::Overtaken)
    );

    let (id, direction) = (notebook.id, Direction::Undo);
    notebook
        .send(Message::Step {
            id,
            direction,
            offered: None,
        })
        .unwrap();
    assert_eq!(notebook.case().hand_size(SeatId(0)), None);
    notebook.tap_hand(&[14]);
    assert_eq!(notebook.case().hand, cards(&[0, 6, 7, 12, 14]));
    assert_eq!(notebook.controller.prompts(), [Prompt::WhoHas(5)]);
    notebook.change(Edit::HandSize(SeatId(2), Some(5))).unwrap();
    assert_eq!(notebook.hand_sizes(), [[5, 4, 5, 4]]);
    assert_eq!(notebook.controller.prompts(), []);
}

#[test]
fn a_hand_that_is_left_half_entered_says_nothing_of_its_size() {
    let mut notebook = started();
    notebook.tap_hand(&[0, 1]);
    notebook.change(Edit::StopEnteringHand).unwrap();
    assert!(!notebook.controller.is_entering_hand());
    assert_eq!(notebook.hand_sizes().len(), 7);
}

#[test]
fn with_the_smaller_hand_i_am_asked_for_both_of_the_bigger() {
    let mut notebook = started();
    notebook.tap_hand(&[0, 1, 6, 12]);
    notebook.change(Edit::StopEnteringHand).unwrap();
    for seat in [1, 3] {
        assert_eq!(notebook.controller.prompts(), [Prompt::WhoHas(5)]);
        notebook
            .change(Edit::HandSize(SeatId(seat), Some(5)))
            .unwrap();
    }
    assert_eq!(notebook.hand_sizes(), [[4, 5, 4, 5]]);
}

#[test]
fn once_a_turn_is_logged_a_tap_is_no_longer_for_my_hand() {
    let mut notebook = started();
    notebook.tap_hand(&[0, 6, 7, 12]);
    notebook.log(suggestion(1, [3, 9, 15], &[], Some((2, None))));
    assert!(!notebook.controller.is_entering_hand());
    assert_eq!(
        notebook.change(Edit::HandCard(card(3))),
        Err(CaseError::Overtaken)
    );
    assert_eq!(notebook.case().hand, cards(&[0, 6, 7, 12]));
}

#[test]
fn on_paper_a_row_of_crosses_asks_for_the_deal_that_it_depends_on() {
    let mut notebook = started();
    notebook.tap_hand(&[0, 6, 7, 12]);
    notebook.change(Edit::StopEnteringHand).unwrap();
    notebook.change(Edit::Help(Help::Paper)).unwrap();
    for seat in 0..4 {
        assert_eq!(notebook.controller.prompts(), []);
        notebook
            .change(Edit::Mark(cell(3, seat), Mark::Cross))
            .unwrap();
    }
    assert_eq!(notebook.controller.prompts(), [Prompt::WhoHas(5)]);
}
