//! A change made from an old view of the table reverts nobody, and Undo says what it did.

use super::*;
use crate::notebook::case::mark::Mark;
use crate::notebook::play::library::{Action, Stepped};
use crate::notebook::testing::cell;

/// Phone 0 has logged a turn. Phone 1 has it, and is offline while phone 2 corrects it.
fn corrected_behind_my_back() -> World {
    let mut world = World::seated(3);
    world.phones[0].log(turn(3, 0));
    world.settle();
    world.offline(1);
    world.phones[2].correct(0, turn(3, 1));
    world.settle();
    world
}

fn switch(phone: &mut Phone, unsure: bool) {
    phone.change(Edit::SetUnsure(phone.entry(0), unsure));
}

#[test]
fn not_sure_and_back_reverts_no_correction() {
    let mut world = corrected_behind_my_back();
    [true, false]
        .into_iter()
        .for_each(|unsure| switch(&mut world.phones[1], unsure));
    world.online(1);
    assert_eq!(world.agreed(), [(turn(3, 1), false)]);
}

#[test]
fn not_sure_and_back_does_not_switch_on_what_someone_else_switched_off() {
    let mut world = World::seated(2);
    world.phones[0].log(turn(3, 0));
    world.settle();
    world.offline(1);
    switch(&mut world.phones[0], true);
    [true, false]
        .into_iter()
        .for_each(|unsure| switch(&mut world.phones[1], unsure));
    world.settle();
    world.online(1);
    assert_eq!(world.agreed(), [(turn(3, 0), true)]);
}

#[test]
fn two_corrections_of_one_entry_are_put_to_the_table_unless_mine_was_undone() {
    for is_undone in [false, true] {
        let mut world = corrected_behind_my_back();
        world.phones[1].correct(0, turn(3, 2));
        if is_undone {
            world.phones[1].step(Direction::Undo);
        }
        world.online(1);
        let log = world.agreed();
        assert!(if is_undone {
            log == [(turn(3, 1), false)]
        } else {
            matches!(log[..], [(_, true)])
        });
        assert_eq!(world.phones[0].questions().len(), usize::from(!is_undone));
    }
}

#[test]
fn deleting_an_entry_that_has_been_put_right_leaves_it() {
    let mut world = corrected_behind_my_back();
    let entry = world.phones[1].entry(0);
    world.phones[1].change(Edit::DeleteEntry(entry.clone()));
    world.online(1);
    assert_eq!(world.agreed_events(), [turn(3, 1)]);
    assert_eq!(
        world.phones[1].try_change(Edit::DeleteEntry(entry)),
        Err(CaseError::Overtaken)
    );
}

#[test]
fn a_sheet_that_was_open_during_a_correction_writes_nothing_over_it() {
    let mut world = corrected_behind_my_back();
    let slot = Slot::Over(world.phones[1].ids()[0]);
    let [unchanged, changed] = [0, 2].map(|suspect| world.phones[1].draft(slot, turn(3, suspect)));
    world.online(1);
    assert_eq!(world.phones[1].try_save(unchanged, false), Ok(()));
    assert_eq!(world.phones[1].undo_on_offer, None);
    assert_eq!(
        world.phones[1].try_save(changed, false),
        Err(CaseError::EntryChanged)
    );
    assert_eq!(world.agreed(), [(turn(3, 1), false)]);
}

#[test]
fn correcting_an_entry_that_is_not_sure_makes_it_count_for_everyone() {
    let mut world = World::seated(2);
    world.phones[0].log(turn(3, 0));
    switch(&mut world.phones[0], true);
    world.phones[0].correct(0, turn(3, 1));
    assert_eq!(world.agreed(), [(turn(3, 1), false)]);
}

#[test]
fn two_phones_answer_different_questions_about_the_deal() {
    let mut world = World::seated_at(with_players(4), 2);
    world.offline(1);
    world.phones[0].set_up(|setup| setup.set_leftovers(Some(Default::default())));
    world.phones[1].set_up(|setup| setup.everyone_answers = true);
    world.settle();
    world.online(1);
    let rules = &world.phones[0].case().rules;
    assert!(rules.everyone_answers && rules.leftovers.is_some());
}

#[test]
fn an_undo_that_is_refused_says_so_and_moves_nothing_until_it_is_skipped() {
    for correct in [
        |phone: &mut Phone| phone.correct(0, turn(3, 1)),
        |phone: &mut Phone| switch(phone, true),
    ] {
        let mut world = World::seated(2);
        world.phones[0].change(Edit::Mark(cell(20, 4), Mark::Cross));
        world.phones[0].log(turn(3, 0));
        world.settle();
        correct(&mut world.phones[1]);
        let log = world.agreed();
        for _tap in 0..2 {
            world.phones[0].step(Direction::Undo);
        }
        let phone = &mut world.phones[0];
        let (step, cause) = phone.skip_on_offer.clone().unwrap();
        assert_eq!(
            (cause, phone.case().mark(cell(20, 4))),
            (CaseError::Overtaken, Mark::Cross)
        );
        assert_eq!(phone.library().next_step(phone.id(), Direction::Redo), None);
        phone.send(Message::SkipStep(phone.id(), step));
        phone.step(Direction::Undo);
        assert_eq!(
            (phone.case().mark(cell(20, 4)), world.agreed()),
            (Mark::Empty, log)
        );
    }
}

#[test]
fn undoing_a_turn_that_another_phone_logged_too_says_that_it_stays() {
    let mut world = World::seated(2);
    world
        .phones
        .iter_mut()
        .for_each(|phone| phone.log(turn(3, 0)));
    world.settle();
    world.phones[1].step(Direction::Undo);
    let stepped = Stepped {
        action: Action::Log,
        entry_stays: true,
    };
    assert_eq!(
        world.phones[1].told.last(),
        Some(&Report::Stepped(Direction::Undo, stepped))
    );
}

#[test]
fn i_do_not_know_is_undone_after_a_reload_and_the_question_outlives_leaving() {
    let mut world = World::seated(2);
    world.phones[1].log(turn(0, 0));
    world.settle();
    let Prompt::WhichCard(shown) = world.phones[0].controller.prompts()[0] else {
        panic!("it was not asked")
    };
    world.phones[0].change(Edit::NameCard(shown, None));
    assert_eq!(
        world.phones[0].try_change(Edit::NameCard(shown, Some(card(6)))),
        Err(CaseError::Overtaken)
    );
    world.restart_app(0);
    assert_eq!(world.phones[0].unnamed(), 0);
    world.phones[0].step(Direction::Undo);
    world.phones[0].at_table(TableAction::Leave);
    world.restart_app(0);
    assert_eq!(world.phones[0].unnamed(), 1);
    world.phones[0].change(Edit::NameCard(shown, Some(card(6))));
    assert_eq!(
        (
            world.phones[0].unnamed(),
            world.phones[0].events()[0].shown()[0].card
        ),
        (0, Some(card(6)))
    );
}

#[test]
fn two_corrections_that_both_happened_become_two_turns_however_many_say_so() {
    let mut world = corrected_behind_my_back();
    world.phones[1].correct(0, turn(3, 2));
    world.online(1);
    (0..2).for_each(|phone| world.phones[phone].settle(None));
    let log = world.agreed();
    assert!(
        log.len() == 2 && [1, 2].iter().all(|&it| log.contains(&(turn(3, it), false))),
        "{log:?}"
    );
}

#[test]
fn what_a_full_table_refuses_is_kept_and_explained() {
    let mut world = World::seated(2);
    world.offline(1);
    world.phones[1].log(turn(2, 2));
    let long = "x".repeat(79);
    for round in 0.. {
        world.phones[0].edit(|case| {
            case.seats
                .iter_mut()
                .for_each(|seat| seat.name = format!("{long}{}", round % 2))
        });
        world.settle();
        if world.phones[0].live().is_none() {
            break;
        }
    }
    world.online(1);
    let phone = &world.phones[1];
    assert_eq!(
        phone.told.last(),
        Some(&Report::OnMyOwn(CaseError::TableLogFull))
    );
    assert!(phone.events() == [turn(2, 2)] && phone.live().is_none());
}

#[test]
fn a_fact_that_was_corrected_offline_is_undone_and_redone_after_it_has_gone_out() {
    let fact = |number| Event::NobodyHolds { card: card(number) };
    let mut world = World::seated(2);
    world.offline(1);
    world.phones[1].log(fact(1));
    world.phones[1].correct(0, fact(2));
    world.online(1);
    for (direction, number) in [(Direction::Undo, 1), (Direction::Redo, 2)] {
        world.phones[1].step(direction);
        assert_eq!(world.agreed_events(), [fact(number)]);
    }
}

#[test]
fn the_card_that_i_named_stays_when_one_of_two_who_logged_the_turn_undoes_it() {
    for undoer in [1, 2] {
        let mut world = World::seated(3);
        (1..3).for_each(|phone| world.phones[phone].log(turn(0, 0)));
        world.settle();
        let shown = world.phones[0].record().notes.cards_to_name[0];
        world.phones[0].change(Edit::NameCard(shown, Some(card(6))));
        world.phones[undoer].step(Direction::Undo);
        world.settle();
        assert_eq!(world.phones[0].events()[0].shown()[0].card, Some(card(6)));
    }
}
