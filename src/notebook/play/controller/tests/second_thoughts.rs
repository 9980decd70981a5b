//! A turn that is changed or left half way records only what was said.

use super::turns::{asker, pick, showed};
use super::*;
use crate::notebook::case::event::LeftCards;
use crate::notebook::play::turn::{Answer, NextInput, TurnTap};

fn everyone_answering() -> Notebook {
    let mut case = holding_three(Help::Deduce).case().clone();
    case.rules.everyone_answers = true;
    Notebook::of(case)
}

fn answer(seat: u8, answer: Answer) -> TurnTap {
    TurnTap::Answer(SeatId(seat), answer)
}

fn begin_the_next(is_accusation: bool) -> TurnTap {
    TurnTap::Begin {
        slot: Slot::End,
        is_accusation,
    }
}

impl Notebook {
    /// How the last turn was answered.
    fn answers(&self) -> String {
        let said = Words(self.case()).event(self.events().last().unwrap());
        said.split_once(". ").unwrap().1.to_owned()
    }

    pub(super) fn question(&self) -> NextInput {
        self.controller.open_turn().unwrap().question()
    }
}

#[test]
fn a_player_who_was_ticked_has_shown_whatever_is_said_of_the_others() {
    let mut notebook = everyone_answering();
    notebook.tap(&[
        asker(1),
        pick(4),
        pick(7),
        pick(20),
        showed(2),
        TurnTap::ShowerNotCaught,
    ]);
    notebook.tap(&[
        answer(5, Answer::Showed(None)),
        answer(3, Answer::Excused),
        TurnTap::AnswersDone,
    ]);
    assert_eq!(
        notebook.answers(),
        "Auntie and you had none of them. Grandad did not have to answer. Gran showed one of them. Uncle showed one of them."
    );
}

#[test]
fn two_players_cannot_show_the_same_card() {
    let mut notebook = everyone_answering();
    notebook.tap(&[
        pick(4),
        pick(7),
        pick(20),
        showed(1),
        showed(2),
        TurnTap::NobodyElse,
        pick(7),
        pick(7),
    ]);
    assert_eq!(notebook.question(), NextInput::WhichCard(Some(SeatId(2))));
}

#[test]
fn an_excusal_outlives_a_change_of_asker_or_of_who_showed() {
    let mut notebook = holding_three(Help::Deduce);
    let excusing_gran = [
        asker(0),
        pick(4),
        pick(7),
        pick(20),
        answer(2, Answer::Excused),
        TurnTap::AnswersDone,
    ];
    notebook.tap(&excusing_gran);
    notebook.tap(&[asker(1), showed(3)]);
    assert_eq!(
        notebook.answers(),
        "Gran did not have to answer. Grandad showed one of them."
    );
    notebook.tap(&excusing_gran);
    notebook.tap(&[showed(4), showed(3), pick(7)]);
    assert_eq!(
        notebook.answers(),
        "Dad had none of them. Gran did not have to answer. Grandad showed Dagger."
    );
}

#[test]
fn an_entry_that_was_only_looked_at_does_not_take_the_next_turns_cards() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.tap(&[asker(1), pick(3), pick(6), pick(12), showed(2)]);
    notebook.begin_correcting(0, &[]);
    notebook.reload();
    notebook.send(Message::LookAway).unwrap();
    notebook.tap(&[pick(5)]);
    notebook.send(Message::LookAway).unwrap();
    assert_eq!(
        notebook.events(),
        [suggestion(1, [3, 6, 12], &[], Some((2, None)))]
    );
    assert_eq!(notebook.picks(), [Some(5), None, None]);
}

#[test]
fn a_card_that_was_filled_in_is_asked_for_once_i_could_have_shown_another() {
    let mut case = classic();
    case.hand = [0, 6, 12].map(card).into_iter().collect();
    let mut notebook = Notebook::of(case);
    notebook.tap(&[asker(5), pick(0), pick(7), pick(20), showed(0)]);
    assert_eq!(notebook.answers(), "You showed Miss Scarlett.");
    notebook.begin_correcting(0, &[pick(12)]);
    assert_eq!(notebook.question(), NextInput::WhichCard(Some(SeatId(0))));
    notebook.tap(&[pick(12), TurnTap::Save]);
    assert_eq!(notebook.answers(), "You showed Kitchen.");
}

#[test]
fn hiding_puts_off_the_card_that_i_saw_even_if_i_missed_who_showed_it() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.tap(&[pick(3), pick(6), pick(12), TurnTap::ShowerNotCaught]);
    notebook.tap_while(true, &[TurnTap::NameCardLater]);
    let [Prompt::WhichCard(shown)] = notebook.controller.prompts()[..] else {
        panic!("the card was never asked for")
    };
    notebook
        .change(Edit::NameCard(shown, Some(card(6))))
        .unwrap();
    assert_eq!(notebook.answers(), "Someone showed Candlestick.");
}

#[test]
fn adding_an_entry_neither_logs_nor_loses_the_cards_already_picked() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.tap(&[
        asker(1),
        pick(3),
        pick(6),
        pick(12),
        showed(2),
        pick(4),
        pick(7),
    ]);
    notebook.correct(0, &[begin_the_next(false), pick(20), begin_the_next(true)]);
    assert_eq!(notebook.events().len(), 1);
    assert_eq!(notebook.picks(), [Some(4), Some(7), Some(20)]);
}

#[test]
fn a_half_entered_turn_does_not_pass_to_the_next_player_when_its_asker_goes_home() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.tap(&[asker(2), pick(3), pick(6), pick(12)]);
    notebook.log(Event::WentHome {
        seat: SeatId(2),
        cards: LeftCards::SetAside,
    });
    assert_eq!(notebook.picks(), [None; 3]);
}

#[test]
fn a_finger_that_misses_the_card_shown_changes_nothing() {
    let mut case = classic();
    case.hand = [0, 6, 12].map(card).into_iter().collect();
    let mut notebook = Notebook::of(case);
    notebook.tap(&[
        asker(5),
        pick(0),
        pick(7),
        pick(12),
        showed(0),
        pick(13),
        pick(12),
    ]);
    assert_eq!(
        notebook.events(),
        [suggestion(5, [0, 7, 12], &[], Some((0, Some(12))))]
    );
}

#[test]
fn a_player_who_is_ticked_after_done_has_shown() {
    let mut notebook = everyone_answering();
    notebook.tap(&[
        pick(4),
        pick(7),
        pick(20),
        showed(1),
        TurnTap::NobodyElse,
        showed(2),
    ]);
    notebook.tap(&[TurnTap::NobodyElse, pick(4), pick(7)]);
    assert_eq!(notebook.events()[0].shown().len(), 2);
}
