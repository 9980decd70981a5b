//! Marking the grid, and saying what a mark has solved.

use super::{Controller, Edited, Effect, Report};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::EntryId;
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::play::library::{Action, CaseId, Direction, StepId};
use crate::notebook::solver::marking::EntryMarks;
use crate::notebook::solver::progress::Progress;

/// A mark whose consequences the solver has yet to find.
pub(super) struct FreshMark {
    id: CaseId,
    step: StepId,
    solved_before: CardSet,
}

impl Controller {
    /// A card is struck with Self in my column, which says only that it is not in the envelope.
    pub(super) fn strike(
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

    /// A cross in every column marks a card as the answer. A second time rubs them out.
    pub(super) fn mark_as_found(&mut self, id: CaseId, card: Card, now: u64) -> Edited {
        let case = self.library.case(id).ok_or(CaseError::Gone)?.clone();
        let Some(mine) = case.me.map(|seat| Cell { card, seat }) else {
            self.effects.push(Effect::AskForSeat);
            return Ok(None);
        };
        let was_found = case.mark(mine) == Mark::Cross;
        let kind = case
            .deck
            .groups()
            .into_iter()
            .filter(|group| group.contains(card));
        let cells = kind
            .flatten()
            .flat_map(|card| case.seats.iter().map(move |it| Cell { card, seat: it.id }));
        self.write(id, Action::Pick(mine), now, |writer| {
            for cell in cells {
                if cell.card == card && !was_found {
                    writer.mark(cell, Mark::Cross);
                } else if case.mark(cell) == Mark::Cross {
                    writer.mark(cell, Mark::Empty);
                }
            }
        })
    }

    /// `None` is the next mark in turn.
    pub(super) fn mark(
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
        progress.iter().map(Progress::solved).collect()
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

    pub(super) fn mark_clue(&mut self, id: CaseId, entry: EntryId, now: u64) -> Edited {
        self.write(id, Action::Hint, now, |writer| {
            let EntryMarks { marks, numbered } = EntryMarks::of(&writer.record.case, entry);
            marks
                .into_iter()
                .for_each(|(cell, mark)| writer.mark(cell, mark));
            numbered
                .into_iter()
                .for_each(|mark| writer.number(mark, true));
        })
    }
}
