//! What each of the user's changes does to a case, and what is said about it.

use super::turns::just_logged;
use super::{Controller, Edit, Effect, Report};
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::dealing;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::{Entry, EntryId, Event, Slot};
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::case::rules::Help;
use crate::notebook::play::library::{Action, CaseId, Direction, StepId};
use crate::notebook::play::setup::Setup;
use crate::notebook::record::{Dispute, Draft, Noted, Said, ShownCard, TextField, Writer};
use crate::notebook::solver::progress::Progress;

const SECOND_TAP_MS: u64 = 500;

/// The step that would undo a change, if it changed anything.
pub(super) type UndoStep = Result<Option<StepId>, CaseError>;

/// A mark whose consequences the solver has yet to find.
pub(super) struct FreshMark {
    id: CaseId,
    step: StepId,
    solved_before: CardSet,
}

/// Refuses to act on an entry that is no longer as the user saw it.
fn as_seen<'a>(case: &'a Case, seen: &Entry) -> Result<&'a Entry, CaseError> {
    let now = case
        .entry(seen.id)
        .filter(|(_, now)| now.event.is_same_in_public(&seen.event));
    now.map(|(_, now)| now).ok_or(CaseError::Overtaken)
}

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
    ) -> UndoStep {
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

    fn set_help(&mut self, id: CaseId, help: Help, is_checklist: bool, now: u64) -> UndoStep {
        self.write(id, Action::Help, now, |writer| {
            if help != writer.record.case.help {
                writer.note(Noted::Help(help));
            }
            if is_checklist != writer.record.notes.is_checklist {
                writer.note(Noted::Checklist(is_checklist));
            }
        })
    }

    /// `place` is where the entry was meant to go. One that was merged with another phone's may be just before.
    fn note_logged(&mut self, id: CaseId, place: usize, step: Option<StepId>) {
        let log = self.library.case(id).map_or(&[][..], |case| &case.log);
        if let Some(entry) = log.get(place).or(log.last()).filter(|_| step.is_some()) {
            self.note_latest(id, entry.id, step);
        }
    }

    /// A card is struck with Self in my column, which says only that it is not in the envelope.
    fn strike(
        &mut self,
        id: CaseId,
        card: Card,
        now: u64,
    ) -> Result<(Option<StepId>, Option<Report>), CaseError> {
        let case = self.library.case(id).ok_or(CaseError::Gone)?;
        let Some(mine) = case.me.map(|seat| Cell { card, seat }) else {
            self.effects.push(Effect::AskForSeat);
            return Ok((None, None));
        };
        if case.cards_seen_at_the_table().contains(card) {
            self.tell(id, Report::SeenAtTheTable);
            return Ok((None, None));
        }
        let cells = case.seats.iter().map(|seat| Cell {
            card,
            seat: seat.id,
        });
        let striking = Vec::from_iter(cells.filter(|&cell| case.mark(cell).eliminates()));
        let says_more = striking
            .iter()
            .any(|&cell| cell != mine || case.is_in_my_hand(cell));
        let step = self.write(id, Action::Pick(mine), now, |writer| {
            match striking.is_empty() {
                true => writer.mark(mine, Mark::Seen),
                false => striking
                    .iter()
                    .for_each(|&cell| writer.mark(cell, Mark::Empty)),
            }
        })?;
        Ok((step, says_more.then_some(Report::MarksCleared(card))))
    }

    /// On phones a second tap can be on its way before the first has closed the sheet.
    fn is_second_tap(&self, edit: &Edit, now: u64) -> bool {
        let (Edit::Log { draft, .. }, Some((event, then))) = (edit, &self.last_logged) else {
            return false;
        };
        draft.from.is_none() && draft.event == *event && now.abs_diff(*then) < SECOND_TAP_MS
    }

    /// `None` is the next mark in turn.
    fn mark(
        &mut self,
        id: CaseId,
        cell: Cell,
        mark: Option<Mark>,
        now: u64,
    ) -> Result<(), CaseError> {
        let in_my_hand = self
            .library
            .case(id)
            .is_some_and(|case| case.is_in_my_hand(cell));
        if in_my_hand && mark.is_none() {
            // A stray tap must not take a card out of my hand.
            self.tell(id, Report::InMyHand);
            return Ok(());
        }
        let solved_before = self.solved_cards();
        let action = mark.map_or(Action::Tap(cell), |_| Action::Pick(cell));
        let step = self.write(id, action, now, |writer| {
            writer.mark(
                cell,
                mark.unwrap_or_else(|| writer.record.case.mark(cell).next()),
            );
        })?;
        match step {
            Some(step) if in_my_hand => {
                self.effects
                    .push(Effect::OfferUndo(id, step, Report::TakenOutOfHand))
            }
            _ => {
                self.fresh_mark = step.map(|step| FreshMark {
                    id,
                    step,
                    solved_before,
                })
            }
        }
        Ok(())
    }

    fn solved_cards(&self) -> CardSet {
        let progress = self
            .open_case()
            .map(|(_, case)| self.findings().progress(case));
        progress
            .iter()
            .flat_map(Progress::solved)
            .flatten()
            .collect()
    }

    /// For once the findings are up to date.
    pub(super) fn report_what_a_mark_solved(&mut self) {
        let Some(FreshMark {
            id,
            step,
            solved_before,
        }) = self.fresh_mark.take()
        else {
            return;
        };
        let solved = self.solved_cards() - solved_before;
        let is_last = self
            .library
            .next_step(id, Direction::Undo)
            .is_some_and(|(last, _)| last == step);
        // Working that out is the whole of a mystery.
        let is_played = self
            .library
            .case(id)
            .is_some_and(|case| case.mystery.is_none());
        if self.open == Some(id) && is_last && is_played && !solved.is_empty() {
            self.effects
                .push(Effect::OfferUndo(id, step, Report::MarkSolves(solved)));
        }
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

    fn say_whole_hand(&mut self, id: CaseId, cards: CardSet, now: u64) -> UndoStep {
        self.library.act(id, Action::HandSize, now, |writer| {
            let case = &writer.record.case;
            let seat = case
                .me
                .filter(|_| case.my_cards() == cards)
                .ok_or(CaseError::Overtaken)?;
            if dealing::may_be_my_whole_hand(case, cards.len()) {
                writer.say(Said::HandSize {
                    seat,
                    size: Some(cards.len() as u8),
                });
            }
            Ok(())
        })
    }

    fn log(&mut self, id: CaseId, mut draft: Draft, is_another_turn: bool, now: u64) -> UndoStep {
        let record = self.library.record(id).ok_or(CaseError::Gone)?;
        dealing::check_shown_hand(&record.case, &draft.event)?;
        if let (Slot::End, Event::Suggestion(turn), Some(began)) =
            (draft.slot, &draft.event, &draft.began)
            && just_logged(record, turn.asker, turn.cards, began).is_some()
        {
            if !is_another_turn {
                return Err(CaseError::MayBeSameTurn);
            }
            // Coming after the other entry is what tells the table that these are two turns.
            draft.began = None;
        }
        self.library.log(id, draft, now)
    }

    fn log_as_well(
        &mut self,
        id: CaseId,
        entry: EntryId,
        cards: [Option<Card>; 3],
        now: u64,
    ) -> UndoStep {
        self.library.act(id, Action::Log, now, |writer| {
            let row = writer.record.log.row(entry).ok_or(CaseError::Overtaken)?;
            let Some(Event::Suggestion(turn)) = row.event() else {
                return Err(CaseError::Overtaken);
            };
            writer.log_as_well(row, Event::Suggestion(turn.with_cards_from(cards)));
            Ok(())
        })
    }

    fn name_card(
        &mut self,
        id: CaseId,
        shown: ShownCard,
        card: Option<Card>,
        now: u64,
    ) -> UndoStep {
        self.library.act(id, Action::NameCard, now, |writer| {
            let record = writer.record;
            let is_asked = record.notes.cards_to_name.contains(&shown);
            let entry = (record.case.entry(shown.entry).map(|(_, entry)| entry)).filter(|entry| {
                is_asked && card.is_none_or(|card| entry.event.cards().contains(card))
            });
            writer.saw(
                entry.ok_or(CaseError::Overtaken)?,
                shown.shower,
                card.into(),
            );
            Ok(())
        })
    }

    fn undo_correction(&mut self, id: CaseId, entry: EntryId, now: u64) -> UndoStep {
        self.library.act(id, Action::EditEntry, now, |writer| {
            let row = writer
                .record
                .log
                .row(entry)
                .filter(|row| row.correction().is_some());
            writer.take_back_correction(row.ok_or(CaseError::Overtaken)?);
            Ok(())
        })
    }

    fn settle(&mut self, id: CaseId, dispute: Dispute, event: Option<Event>, now: u64) -> UndoStep {
        self.library.act(id, Action::Settle, now, |writer| {
            writer
                .record
                .log
                .choices(dispute)
                .ok_or(CaseError::Overtaken)?;
            match &event {
                Some(event) => writer.settle(dispute, event),
                None => writer.say_both_happened(dispute),
            }
            Ok(())
        })
    }

    fn split(&mut self, id: CaseId, entry: EntryId, now: u64) -> UndoStep {
        self.library.act(id, Action::Settle, now, |writer| {
            let row = writer
                .record
                .log
                .row(entry)
                .filter(|row| row.accounts.len() > 1);
            writer.split(row.ok_or(CaseError::Overtaken)?);
            Ok(())
        })
    }
}
