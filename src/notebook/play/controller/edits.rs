//! What each of the user's changes does to a case, and what is said about it.

use super::entries::as_seen;
use super::{Controller, Edit, Edited, Effect, Report};
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::Entry;
use crate::notebook::case::rules::Help;
use crate::notebook::play::library::{Action, CaseId, StepId};
use crate::notebook::play::setup::Setup;
use crate::notebook::record::{Noted, Said, TextField, Writer};

fn reopen(writer: &mut Writer) {
    let record = writer.record;
    if record.table.ending.is_some() {
        writer.say(Said::Reopen);
    }
    if record.notes.game_over.is_some() {
        writer.note(Noted::GameOver(None));
    }
}

impl Controller {
    /// A step that has no reasons of its own to refuse.
    pub(super) fn write(
        &mut self,
        id: CaseId,
        action: Action,
        now: u64,
        write: impl FnOnce(&mut Writer),
    ) -> Edited {
        self.library.act(id, action, now, |writer| {
            write(writer);
            Ok(())
        })
    }

    pub(super) fn edit(&mut self, id: CaseId, edit: Edit, now: u64) -> Result<(), CaseError> {
        if self.is_second_tap(&edit, now) {
            return Ok(());
        }
        self.effects.push(Effect::ClearMessage);
        self.fresh_mark = None;
        let was_shared = self.has_shared_ending(id);
        let case = self
            .library
            .record_even_if_deleted(id)
            .ok_or(CaseError::Gone)?
            .case
            .clone();
        let mut note = |action, is_news: bool, noted| {
            let step = self.write(id, action, now, |writer| {
                if is_news {
                    writer.note(noted)
                }
            });
            step.map(|step| (step, None))
        };
        let (step, report) = match edit {
            Edit::NextMark(cell) => return self.mark(id, cell, None, now),
            Edit::Mark(cell, mark) => return self.mark(id, cell, Some(mark), now),
            Edit::Note(card, text) => note(
                Action::Note(card),
                text != case.note(card),
                Noted::Text(TextField::Note(card), text),
            )?,
            Edit::Journal(text) => note(
                Action::Journal,
                text != case.journal,
                Noted::Text(TextField::Journal, text),
            )?,
            Edit::Rename(name) => note(Action::Rename, name != case.name, Noted::Name(name))?,
            Edit::Number(mark, is_written) => {
                let number = |writer: &mut Writer| writer.number(mark, is_written);
                (
                    self.write(id, Action::Pick(mark.cell()), now, number)?,
                    None,
                )
            }
            Edit::MarkClue(entry) => (self.mark_clue(id, entry, now)?, None),
            Edit::HandCard(card) => {
                let step = self.tap_hand_card(id, card, now)?;
                // A second tap no longer takes the last card back, so Undo is offered.
                let is_whole = !self.is_entering_hand();
                (
                    step,
                    is_whole.then(|| Report::WholeHand(case.hand.len() + 1)),
                )
            }
            Edit::StopEnteringHand => (self.stop_entering_hand(id, now)?, None),
            Edit::HandSize(seat, size) => {
                let say = |writer: &mut Writer| writer.say(Said::HandSize { seat, size });
                let report = size.map(|size| Report::HandSize(seat, size));
                (self.write(id, Action::HandSize, now, say)?, report)
            }
            Edit::Help(help) => (self.set_help(id, help, false, now)?, None),
            Edit::Checklist => (self.set_help(id, Help::Paper, true, now)?, None),
            Edit::Check(entry, is_checked) => {
                let event = is_checked.then_some(as_seen(&case, &entry)?.event.clone());
                return (self.library).write(id, now, |writer| {
                    writer.note(Noted::Checked(entry.id, event))
                });
            }
            Edit::FollowHint(marks) => {
                let mark = |writer: &mut Writer| {
                    marks
                        .iter()
                        .for_each(|&(cell, mark)| writer.mark(cell, mark))
                };
                (self.write(id, Action::Hint, now, mark)?, None)
            }
            Edit::Reopen => (
                self.write(id, Action::Reopen, now, reopen)?,
                was_shared.then_some(Report::Reopened),
            ),
            Edit::ShowMyHand(cards) => self.show_my_hand(id, cards, now).map(|()| (None, None))?,
            Edit::NoteHand(seat, cards) => (self.note_hand(id, seat, cards, now)?, None),
            Edit::Setup(setup) => self.set_up(id, &setup, now)?,
            Edit::WholeHand(cards) => (
                self.say_whole_hand(id, cards, now)?,
                Some(Report::WholeHand(cards.len())),
            ),
            Edit::Log {
                draft,
                is_another_turn,
            } => {
                let event = draft.event.clone();
                let place = draft.slot.place(&case);
                let step = self.log(id, *draft, is_another_turn, now)?;
                self.note_logged(id, place, step);
                self.last_logged = Some((event.clone(), now));
                (step, Some(Report::Logged(event)))
            }
            Edit::SameTurn(entry, cards) => {
                let step = self.log_as_well(id, entry, cards, now)?;
                self.note_latest(id, entry, step);
                (step, None)
            }
            Edit::NameCard(shown, card) => {
                let step = self.name_card(id, shown, card, now)?;
                self.note_latest(id, shown.entry, step);
                (step, None)
            }
            Edit::Found(card) => (self.mark_as_found(id, card, now)?, None),
            Edit::Strike(card) => self.strike(id, card, now)?,
            Edit::SetUnsure(entry, unsure) => {
                let old = as_seen(&case, &entry)?;
                let new = Entry {
                    unsure,
                    ..old.clone()
                };
                let switch = |writer: &mut Writer| {
                    if *old != new {
                        writer.correct(old, &new)
                    }
                };
                (
                    self.write(id, Action::EditEntry, now, switch)?,
                    Some(Report::EntrySwitched { is_on: !unsure }),
                )
            }
            Edit::DeleteEntry(entry) => {
                as_seen(&case, &entry)?;
                let step = self.write(id, Action::DeleteEntry, now, |writer| {
                    writer.delete(entry.id)
                })?;
                (step, Some(Report::EntryDeleted))
            }
            Edit::UndoCorrection(entry) => {
                as_seen(&case, &entry)?;
                (
                    self.undo_correction(id, entry.id, now)?,
                    Some(Report::CorrectionUndone),
                )
            }
            Edit::BringBack(entry) if case.entry(entry).is_some() => {
                return Err(CaseError::Overtaken);
            }
            Edit::BringBack(entry) => (
                self.undo_correction(id, entry, now)?,
                Some(Report::EntryBroughtBack),
            ),
            Edit::Settle(dispute, event) => {
                (self.settle(id, dispute, event, now)?, Some(Report::Settled))
            }
            Edit::Split(entry) => (self.split(id, entry, now)?, Some(Report::Settled)),
            Edit::GameOver {
                answer,
                winner,
                is_confirmed,
            } => {
                let step = self.close(id, (winner, answer), is_confirmed, now)?;
                match self.has_shared_ending(id) {
                    true => (step, Some(Report::EndedForEveryone)),
                    false => (step, Some(Report::CaseClosed)),
                }
            }
            Edit::Reset => (self.library.reset(id, now)?, Some(Report::BoardCleared)),
            Edit::Delete => (self.library.delete(id, now)?, Some(Report::CaseDeleted)),
        };
        self.effects.extend(
            step.zip(report)
                .map(|(step, report)| Effect::OfferUndo(id, step, report)),
        );
        Ok(())
    }

    fn set_help(&mut self, id: CaseId, help: Help, is_checklist: bool, now: u64) -> Edited {
        self.write(id, Action::Help, now, |writer| {
            if help != writer.record.case.help {
                writer.note(Noted::Help(help));
            }
            if is_checklist != writer.record.notes.is_checklist {
                writer.note(Noted::Checklist(is_checklist));
            }
        })
    }

    fn set_up(
        &mut self,
        id: CaseId,
        setup: &Setup,
        now: u64,
    ) -> Result<(Option<StepId>, Option<Report>), CaseError> {
        let is_weighty = !setup.consequences().is_empty() || !setup.leavers().is_empty();
        Ok((
            self.library.set_up(id, setup, now)?,
            is_weighty.then_some(Report::SetupChanged),
        ))
    }
}
