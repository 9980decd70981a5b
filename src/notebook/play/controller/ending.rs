//! Closing a case, and laying hands down afterwards.

use super::Controller;
use super::changes::UndoStep;
use crate::notebook::case::card::{CardSet, Trio};
use crate::notebook::case::dealing;
use crate::notebook::case::ending::{GameOver, Winner};
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::seat::SeatId;
use crate::notebook::live::Edit;
use crate::notebook::play::library::{Action, CaseId};

impl Controller {
    /// Whether naming a winner would end the game on other phones too.
    pub(crate) fn shares_endings(&self, id: CaseId) -> bool {
        self.library
            .live(id)
            .is_some_and(|live| live.shares_endings())
    }

    pub(crate) fn has_shared_ending(&self, id: CaseId) -> bool {
        self.library.live(id).is_some_and(|live| live.has_ended())
    }

    /// Whether this player has shown their hand to the live table.
    pub(crate) fn has_laid_down(&self, id: CaseId, seat: SeatId) -> bool {
        self.library
            .live(id)
            .is_some_and(|live| live.has_laid_down(seat))
    }

    pub(super) fn close(
        &mut self,
        id: CaseId,
        (winner, answer): (Option<Winner>, Option<Trio>),
        is_confirmed: bool,
        now: u64,
    ) -> UndoStep {
        let is_shared = self.has_shared_ending(id);
        let ends_it_for_all = !is_shared && winner.is_some() && self.shares_endings(id);
        let last_changed = self.library.record(id).map_or(now, |record| record.changed);
        self.library.edit(id, Action::GameOver, now, |case| {
            if case.game_over.map(GameOver::result) == Some((winner, answer)) && !ends_it_for_all {
                return Ok(());
            } else if is_shared {
                // Another phone ended it while this sheet was open.
                return Err(CaseError::Overtaken);
            }
            let doubted = answer
                .into_iter()
                .flatten()
                .any(|card| case.cards_seen().contains(card));
            if doubted && !is_confirmed {
                return Err(CaseError::AnswerInDoubt);
            }
            // A winner who is named later keeps that game's place in a streak.
            let earlier = case.game_over.filter(|_| !ends_it_for_all);
            let at = winner.and(Some(
                earlier.map_or(now, |over| over.at.unwrap_or(last_changed)),
            ));
            case.game_over = Some(GameOver { answer, winner, at });
            Ok(())
        })
    }

    /// It is no step for Undo, which would otherwise send a hand that had been taken back.
    pub(super) fn show_my_hand(
        &mut self,
        id: CaseId,
        cards: CardSet,
        now: u64,
    ) -> Result<(), CaseError> {
        let case = self.library.case(id).ok_or(CaseError::Gone)?;
        let seat = case
            .me
            .filter(|_| self.has_shared_ending(id))
            .ok_or(CaseError::NotMyHandToShow)?;
        if cards == case.shown_hand(seat) {
            return Ok(());
        } else if !cards.is_empty() && cards != case.cards_dealt_to_me() {
            return Err(CaseError::Overtaken);
        }
        self.library
            .at_table(id, now, |live| live.order(Edit::ShowHand { seat, cards }))
    }

    pub(super) fn note_hand(
        &mut self,
        id: CaseId,
        seat: SeatId,
        cards: CardSet,
        now: u64,
    ) -> UndoStep {
        let is_laid_down = self.has_laid_down(id, seat);
        self.library.edit(id, Action::NoteHand, now, |case| {
            if is_laid_down || case.me == Some(seat) {
                return Err(CaseError::Overtaken);
            }
            let most = dealing::most_dealt_to(case, seat).filter(|_| case.game_over.is_some());
            let (held, most) = (cards.len(), most.ok_or(CaseError::Overtaken)?);
            if held > most.into() {
                return Err(CaseError::HandTooBig { held, most });
            }
            case.set_shown_hand(seat, cards);
            Ok(())
        })
    }
}
