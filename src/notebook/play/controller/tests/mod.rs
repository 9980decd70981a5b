//! One phone on its own. `net/table/tests` has several round a table.

mod accusing;
mod boxes;
mod correcting;
mod games;
mod hand;
mod second_thoughts;
mod turns;

use super::*;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::event::LeftCards;
use crate::notebook::case::log::{Slot, Suggestion};
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::case::rules::Help;
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::words::Words;
use crate::notebook::record::Draft;
use crate::notebook::solver::Place;
use crate::notebook::solver::pace::finish;
use crate::notebook::testing::{card, cell, classic, suggestion};
use crate::support::store::testing::Memory;

struct Notebook {
    controller: Controller,
    store: Rc<Memory>,
    id: CaseId,
    now: u64,
}

impl Notebook {
    fn of(case: Case) -> Self {
        let store = Rc::new(Memory::default());
        let mut library = Library::open(store.clone(), 1);
        let id = library.add(case, 0).unwrap();
        let mut notebook = Self {
            controller: Controller::new(library, Some(id)),
            store,
            id,
            now: 0,
        };
        notebook.send(Message::Resume).unwrap();
        notebook
    }

    /// Returns the last effect, once the solver has answered.
    fn send(&mut self, message: Message) -> Result<Option<Effect>, CaseError> {
        self.now += 10_000;
        let (outcome, mut effects) = self.controller.update(message, self.now);
        outcome?;
        let solving = effects
            .iter()
            .position(|effect| matches!(effect, Effect::Solve(_)));
        match solving.map(|place| effects.remove(place)) {
            Some(Effect::Solve(problem)) => Ok(self
                .send(Message::Solved(finish(problem.solve())))?
                .or(effects.pop())),
            _ => Ok(effects.pop()),
        }
    }

    fn change(&mut self, change: Edit) -> Result<Option<Effect>, CaseError> {
        self.send(Message::Edit(self.id, change))
    }

    fn log(&mut self, event: Event) {
        let private = matches!(event, Event::Received { .. });
        let draft = Box::new(Draft {
            slot: Slot::End,
            from: None,
            event,
            private,
            began: None,
            puts_off_cards: false,
        });
        self.change(Edit::Log {
            draft,
            is_another_turn: false,
        })
        .unwrap();
    }

    fn case(&self) -> &Case {
        self.controller.open_case().unwrap().1
    }

    fn marks_behind(&self, number: u8) -> Vec<Cell> {
        self.controller
            .findings()
            .marks_behind(self.case(), [card(number)])
    }

    fn places_of(&self, number: u8) -> Vec<Place> {
        let (findings, problem) = (
            self.controller.findings(),
            self.controller.solved_problem().unwrap(),
        );
        let deductions = findings.deductions.unwrap();
        problem
            .knowledge
            .places()
            .filter(|&place| deductions.possible(place).contains(card(number)))
            .collect()
    }
}

fn cards(numbers: &[u8]) -> CardSet {
    numbers.iter().copied().map(card).collect()
}

/// I hold three suspects.
fn holding_three(help: Help) -> Notebook {
    Notebook::of(Case {
        hand: cards(&[0, 1, 2]),
        help,
        ..classic()
    })
}

#[test]
fn a_mark_that_solves_a_category_says_so_and_is_named_until_the_log_proves_as_much() {
    let mut notebook = holding_three(Help::Deduce);
    notebook
        .change(Edit::Mark(cell(20, 1), Mark::Check))
        .unwrap();
    notebook.log(suggestion(0, [3, 6, 12], &[], Some((1, Some(3)))));
    let Ok(Some(Effect::OfferUndo(_, _, report))) = notebook.change(Edit::NextMark(cell(4, 2)))
    else {
        panic!("nothing was offered")
    };
    let words = Words(notebook.case());
    assert_eq!(
        words.report(&report),
        "That mark puts Professor Plum in the envelope."
    );
    assert_eq!(
        words.resting_on(&notebook.marks_behind(5)).unwrap(),
        "Rests on your mark: Gran holds Mrs Peacock"
    );

    notebook.log(suggestion(0, [4, 6, 12], &[1], Some((2, Some(4)))));
    assert_eq!(
        (notebook.places_of(5), notebook.marks_behind(5)),
        (vec![Place::Envelope], vec![])
    );
}

#[test]
fn on_paper_too_a_mark_that_solves_a_category_can_be_undone_from_its_message() {
    let mut notebook = holding_three(Help::Paper);
    assert_eq!(
        notebook.change(Edit::NextMark(cell(3, 1))),
        Ok(Some(Effect::ClearMessage))
    );
    let Ok(Some(Effect::OfferUndo(id, step, Report::MarkSolves(solved)))) =
        notebook.change(Edit::NextMark(cell(4, 2)))
    else {
        panic!("nothing was offered")
    };
    assert_eq!(
        (solved, notebook.marks_behind(5)),
        (cards(&[5]), vec![cell(3, 1), cell(4, 2)])
    );
    let undo = Message::Step {
        id,
        direction: Direction::Undo,
        offered: Some(step),
    };
    notebook.send(undo.clone()).unwrap();
    assert_eq!(
        notebook.send(undo),
        Err(CaseError::Overtaken),
        "a second tap takes back nothing else"
    );
    assert_eq!(
        Vec::from_iter(notebook.case().marks.iter()),
        [(cell(3, 1), Mark::Check)]
    );
}

#[test]
fn a_certainty_goes_with_its_mark_before_the_solver_has_answered() {
    let mut notebook = holding_three(Help::Deduce);
    for mark in [cell(3, 1), cell(4, 2)] {
        notebook.change(Edit::NextMark(mark)).unwrap();
    }
    let solved = |notebook: &Notebook| {
        notebook
            .controller
            .findings()
            .progress(notebook.case())
            .solved()
            .only()
    };
    assert_eq!(solved(&notebook), Some(card(5)));
    let taken_back = Message::Edit(notebook.id, Edit::Mark(cell(4, 2), Mark::Empty));
    notebook.controller.update(taken_back, 0).0.unwrap();
    assert_eq!(solved(&notebook), None);
}

#[test]
fn findings_about_a_board_that_has_been_reset_are_never_shown() {
    let mut notebook = holding_three(Help::Deduce);
    notebook
        .controller
        .update(Message::Edit(notebook.id, Edit::Reset), 0)
        .0
        .unwrap();
    assert!(
        notebook.controller.is_solving() && notebook.controller.findings().deductions.is_none()
    );
}

#[test]
fn my_own_card_closes_the_case_only_once_i_have_been_asked() {
    let mut notebook = holding_three(Help::Deduce);
    let close = |is_confirmed| Edit::GameOver {
        winner: None,
        answer: Some(CardSet::from_iter([0, 6, 12].map(card))),
        is_confirmed,
    };
    assert_eq!(notebook.change(close(false)), Err(CaseError::AnswerInDoubt));
    notebook.change(close(true)).unwrap();
    assert!(notebook.case().game_over.is_some());
}

#[test]
fn after_cards_are_shared_out_a_pass_still_holds_and_a_showing_may_be_the_leavers() {
    let mut notebook = holding_three(Help::Deduce);
    let seat = |id| Place::Seat(SeatId(id));
    notebook.log(suggestion(0, [3, 6, 12], &[], Some((1, Some(3)))));
    notebook.log(Event::WentHome {
        seat: SeatId(5),
        cards: LeftCards::SharedOut,
    });
    notebook.log(suggestion(0, [4, 7, 13], &[1], Some((2, Some(7)))));
    assert_eq!(notebook.places_of(3), [seat(1)]);
    assert_eq!(notebook.places_of(7), [seat(2), seat(5)]);
    assert!(!notebook.places_of(13).contains(&seat(1)));

    notebook.log(suggestion(0, [0, 8, 14], &[1, 2, 3, 4], None));
    assert_eq!(
        notebook.places_of(14),
        [seat(5), Place::Envelope],
        "I may have got it myself"
    );
    assert_eq!(notebook.controller.prompts(), [Prompt::Received(SeatId(5))]);
    notebook.log(Event::Received {
        from: SeatId(5),
        cards: cards(&[8]),
    });
    assert_eq!(
        (notebook.places_of(14), notebook.places_of(8)),
        (vec![Place::Envelope], vec![seat(5)])
    );
}

#[test]
fn cards_set_aside_are_never_taken_for_the_envelope() {
    let mut notebook = holding_three(Help::Deduce);
    notebook.log(Event::WentHome {
        seat: SeatId(5),
        cards: LeftCards::SetAside,
    });
    notebook.log(suggestion(0, [0, 8, 14], &[1, 2, 3, 4], None));
    notebook.log(Event::NobodyHolds { card: card(15) });
    for number in [14, 15] {
        assert_eq!(
            notebook.places_of(number),
            [Place::Seat(SeatId(5)), Place::Envelope]
        );
    }
}
