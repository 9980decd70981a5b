//! Adding to the log, and mending it.

use super::turns::just_logged;
use super::{Controller, Edit, Edited};
use crate::notebook::case::card::Card;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::{Entry, EntryId, Event, Slot};
use crate::notebook::case::question::NamedCards;
use crate::notebook::case::{Case, hand_sizes};
use crate::notebook::play::library::{Action, CaseId, StepId};
use crate::notebook::record::{Dispute, Draft, ShownCard};

const SECOND_TAP_MS: u64 = 500;

/// Refuses to act on an entry that is no longer as the user saw it.
pub(super) fn as_seen<'a>(case: &'a Case, seen: &Entry) -> Result<&'a Entry, CaseError> {
    let now = case
        .entry(seen.id)
        .filter(|(_, now)| now.event.is_same_in_public(&seen.event));
    now.map(|(_, now)| now).ok_or(CaseError::Overtaken)
}

impl Controller {
    /// `place` is where the entry was meant to go. One that was merged with another phone's may be just before.
    pub(super) fn note_logged(&mut self, id: CaseId, place: usize, step: Option<StepId>) {
        let log = self.library.case(id).map_or(&[][..], |case| &case.log);
        if let Some(entry) = log.get(place).or(log.last()).filter(|_| step.is_some()) {
            self.note_latest(id, entry.id, step);
        }
    }

    /// On phones a second tap can be on its way before the first has closed the sheet.
    pub(super) fn is_second_tap(&self, edit: &Edit, now: u64) -> bool {
        let (Edit::Log { draft, .. }, Some((event, then))) = (edit, &self.last_logged) else {
            return false;
        };
        draft.from.is_none() && draft.event == *event && now.abs_diff(*then) < SECOND_TAP_MS
    }

    pub(super) fn log(
        &mut self,
        id: CaseId,
        mut draft: Draft,
        is_another_turn: bool,
        now: u64,
    ) -> Edited {
        let record = self.library.record(id).ok_or(CaseError::Gone)?;
        hand_sizes::check_shown_hand(&record.case, &draft.event)?;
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

    pub(super) fn log_as_well(
        &mut self,
        id: CaseId,
        entry: EntryId,
        cards: NamedCards,
        now: u64,
    ) -> Edited {
        self.library.act(id, Action::Log, now, |writer| {
            let row = writer.record.log.row(entry).ok_or(CaseError::Overtaken)?;
            let Some(Event::Suggestion(turn)) = row.event() else {
                return Err(CaseError::Overtaken);
            };
            writer.log_as_well(row, Event::Suggestion(turn.with_cards_from(cards)));
            Ok(())
        })
    }

    pub(super) fn name_card(
        &mut self,
        id: CaseId,
        shown: ShownCard,
        card: Option<Card>,
        now: u64,
    ) -> Edited {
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

    pub(super) fn undo_correction(&mut self, id: CaseId, entry: EntryId, now: u64) -> Edited {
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

    pub(super) fn settle(
        &mut self,
        id: CaseId,
        dispute: Dispute,
        event: Option<Event>,
        now: u64,
    ) -> Edited {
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

    pub(super) fn split(&mut self, id: CaseId, entry: EntryId, now: u64) -> Edited {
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
