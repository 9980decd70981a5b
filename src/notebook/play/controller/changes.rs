//! What each of the user's changes does to a case, and what is said about it.

use super::{Change, Controller, Effect, Report};
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::dealing;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::{Entry, EntryId, Event, Slot};
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::live::Row;
use crate::notebook::play::library::{Action, CaseId, Direction, Draft, ShownCard, StepId};
use crate::notebook::play::setup::Setup;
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
fn as_seen(case: &Case, seen: &Entry) -> Result<(), CaseError> {
    let now = case
        .entry(seen.id)
        .filter(|(_, now)| now.event.is_same_in_public(&seen.event));
    now.map(drop).ok_or(CaseError::Overtaken)
}

impl Controller {
    pub(super) fn change(&mut self, id: CaseId, change: Change, now: u64) -> Result<(), CaseError> {
        if self.is_second_tap(&change, now) {
            return Ok(());
        }
        self.effects.push(Effect::ClearMessage);
        self.fresh_mark = None;
        let was_shared = self.has_shared_ending(id);
        let mut edit = |action, edit: &dyn Fn(&mut Case)| {
            self.library.edit(id, action, now, |case| {
                edit(case);
                Ok(())
            })
        };
        let (step, report) = match change {
            Change::NextMark(cell) => return self.mark(id, cell, None, now),
            Change::Mark(cell, mark) => return self.mark(id, cell, Some(mark), now),
            Change::Note(card, note) => (
                edit(Action::Note(card), &|case| {
                    case.set_note(card, note.clone())
                })?,
                None,
            ),
            Change::Journal(text) => (
                edit(Action::Journal, &|case| case.journal.clone_from(&text))?,
                None,
            ),
            Change::Rename(name) => (
                edit(Action::Rename, &|case| case.name.clone_from(&name))?,
                None,
            ),
            Change::Help(help) => (edit(Action::Help, &|case| case.help = help)?, None),
            Change::FollowHint(marks) => (
                edit(Action::Hint, &|case| {
                    marks
                        .iter()
                        .for_each(|&(cell, mark)| case.set_mark(cell, mark))
                })?,
                None,
            ),
            Change::Reopen => (
                edit(Action::Reopen, &Case::reopen)?,
                was_shared.then_some(Report::Reopened),
            ),
            Change::ShowMyHand(cards) => {
                self.show_my_hand(id, cards, now).map(|()| (None, None))?
            }
            Change::NoteHand(seat, cards) => (self.note_hand(id, seat, cards, now)?, None),
            Change::Setup(setup) => self.set_up(id, &setup, now)?,
            Change::WholeHand(cards) => (
                self.say_whole_hand(id, cards, now)?,
                Some(Report::WholeHand(cards.len())),
            ),
            Change::Log {
                draft,
                is_another_turn,
            } => {
                let event = draft.event.clone();
                let place = self.library.case(id).map(|case| draft.slot.place(case));
                let step = self.log(id, *draft, is_another_turn, now)?;
                self.note_logged(id, place, step);
                self.last_logged = Some((event.clone(), now));
                (step, Some(Report::Logged(event)))
            }
            Change::NameCard(shown, card) => {
                let step = self.name_card(id, shown, card, now)?;
                self.note_latest(id, shown.entry, step);
                (step, None)
            }
            Change::Strike(card) => self.strike(id, card, now)?,
            Change::SetUnsure(entry, unsure) => {
                let step = self.replace_entry(id, &entry, Action::EditEntry, now, |case| {
                    case.set_unsure(entry.id, unsure)
                })?;
                (step, Some(Report::EntrySwitched { is_on: !unsure }))
            }
            Change::DeleteEntry(entry) => {
                let step = self.replace_entry(id, &entry, Action::DeleteEntry, now, |case| {
                    case.set_entry(entry.id, None)
                })?;
                (step, Some(Report::EntryDeleted))
            }
            Change::UndoCorrection(entry) => (
                self.undo_correction(id, entry.id, Some(&entry), now)?,
                Some(Report::CorrectionUndone),
            ),
            Change::BringBack(entry) => (
                self.undo_correction(id, entry, None, now)?,
                Some(Report::EntryBroughtBack),
            ),
            Change::Settle(entry, event) => {
                (self.settle(id, entry, event, now)?, Some(Report::Settled))
            }
            Change::GameOver {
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
            Change::Reset => (self.library.reset(id, now)?, Some(Report::BoardCleared)),
            Change::Delete => (self.library.delete(id, now)?, Some(Report::CaseDeleted)),
        };
        self.effects.extend(
            step.zip(report)
                .map(|(step, report)| Effect::OfferUndo(id, step, report)),
        );
        Ok(())
    }

    /// `place` is where the entry was meant to go. One that was merged with another phone's may be just before.
    fn note_logged(&mut self, id: CaseId, place: Option<usize>, step: Option<StepId>) {
        let log = self.library.case(id).map_or(&[][..], |case| &case.log);
        if let Some(entry) = place
            .and_then(|place| log.get(place).or(log.last()))
            .filter(|_| step.is_some())
        {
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
        let step = self.library.edit(id, Action::Pick(mine), now, |case| {
            match striking.is_empty() {
                true => case.set_mark(mine, Mark::Seen),
                false => striking
                    .iter()
                    .for_each(|&cell| case.set_mark(cell, Mark::Empty)),
            }
            Ok(())
        })?;
        Ok((step, says_more.then_some(Report::MarksCleared(card))))
    }

    /// On phones a second tap can be on its way before the first has closed the sheet.
    fn is_second_tap(&self, change: &Change, now: u64) -> bool {
        let (Change::Log { draft, .. }, Some((event, then))) = (change, &self.last_logged) else {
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
        let step = self.library.edit(id, action, now, |case| {
            case.set_mark(cell, mark.unwrap_or_else(|| case.mark(cell).next()));
            Ok(())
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
        self.library.edit(id, Action::HandSize, now, |case| {
            let me = case
                .me
                .filter(|_| case.my_cards() == cards)
                .ok_or(CaseError::Overtaken)?;
            if dealing::may_be_my_whole_hand(case, cards.len()) {
                case.set_hand_size(me, Some(cards.len() as u8));
            }
            Ok(())
        })
    }

    fn log(&mut self, id: CaseId, draft: Draft, is_another_turn: bool, now: u64) -> UndoStep {
        dealing::check_shown_hand(self.library.case(id).ok_or(CaseError::Gone)?, &draft.event)?;
        if let (Slot::End, Event::Suggestion(turn), Some(began_at)) =
            (draft.slot, &draft.event, draft.began_at)
            && let Some(table) = self.library.live(id).and_then(|live| live.expected())
            && table
                .just_logged(turn.asker, turn.cards, began_at)
                .is_some()
        {
            if !is_another_turn {
                return Err(CaseError::MayBeSameTurn);
            }
            // Having seen the other entry is what tells the table that these are two turns.
            return self.library.log(
                id,
                Draft {
                    began_at: None,
                    ..draft
                },
                now,
            );
        }
        self.library.log(id, draft, now)
    }

    fn name_card(
        &mut self,
        id: CaseId,
        shown: ShownCard,
        card: Option<Card>,
        now: u64,
    ) -> UndoStep {
        let is_asked = self
            .library
            .record(id)
            .is_some_and(|record| record.cards_to_name().contains(&shown));
        match card {
            _ if !is_asked => Err(CaseError::Overtaken),
            None => self.library.give_up_on(id, shown, now),
            Some(card) => self.library.edit(id, Action::NameCard, now, |case| {
                let asked = case
                    .entry(shown.entry)
                    .filter(|(_, entry)| entry.event.cards().contains(card));
                asked.ok_or(CaseError::Overtaken)?;
                case.name_shown_card(shown.entry, shown.shower, card);
                Ok(())
            }),
        }
    }

    fn replace_entry(
        &mut self,
        id: CaseId,
        seen: &Entry,
        action: Action,
        now: u64,
        edit: impl FnOnce(&mut Case),
    ) -> UndoStep {
        self.library.edit(id, action, now, |case| {
            as_seen(case, seen)?;
            edit(case);
            Ok(())
        })
    }

    fn row(&self, id: CaseId, entry: EntryId) -> Option<Row> {
        self.library
            .live(id)?
            .expected()?
            .ledger
            .row(entry)
            .cloned()
    }

    /// `seen` is the entry as corrected, or `None` if it was deleted.
    fn undo_correction(
        &mut self,
        id: CaseId,
        entry: EntryId,
        seen: Option<&Entry>,
        now: u64,
    ) -> UndoStep {
        let row = self
            .row(id, entry)
            .filter(|row| row.public_entry().is_some() == seen.is_some());
        let (_, earlier) = row
            .as_ref()
            .and_then(Row::correction)
            .ok_or(CaseError::Overtaken)?;
        self.library.edit(id, Action::EditEntry, now, |case| {
            seen.map_or(Ok(()), |seen| as_seen(case, seen))?;
            case.set_entry(entry, earlier.map(|version| version.to_entry(entry)));
            Ok(())
        })
    }

    fn settle(&mut self, id: CaseId, entry: EntryId, event: Event, now: u64) -> UndoStep {
        self.row(id, entry)
            .filter(Row::is_disputed)
            .ok_or(CaseError::Overtaken)?;
        self.library.edit(id, Action::EditEntry, now, |case| {
            case.set_entry(
                entry,
                Some(Entry {
                    id: entry,
                    event,
                    unsure: false,
                }),
            );
            Ok(())
        })
    }
}
