//! Closing a case, and laying hands down afterwards.

use super::{Controller, Edited};
use crate::notebook::case::card::CardSet;
use crate::notebook::case::ending::{GameOver, Winner};
use crate::notebook::case::hand_sizes;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::library::{Action, CaseId};
use crate::notebook::record::{Noted, Record, Said};

impl Controller {
    /// Whether naming a winner would end the game on other phones too.
    pub(crate) fn shares_endings(&self, id: CaseId) -> bool {
        self.library.record(id).and_then(Record::joined).is_some()
    }

    pub(crate) fn has_shared_ending(&self, id: CaseId) -> bool {
        let record = self.library.record(id);
        record.is_some_and(|record| record.joined().is_some() && record.table.ending.is_some())
    }

    /// Whether this player has shown their hand to the live table.
    pub(crate) fn has_laid_down(&self, id: CaseId, seat: SeatId) -> bool {
        let ending = self
            .library
            .record(id)
            .and_then(|record| record.table.ending.as_ref());
        ending.is_some_and(|ending| ending.hands.contains_key(&seat))
    }

    pub(super) fn close(
        &mut self,
        id: CaseId,
        (winner, answer): (Option<Winner>, Option<CardSet>),
        is_confirmed: bool,
        now: u64,
    ) -> Edited {
        let is_shared = self.has_shared_ending(id);
        let ends_it_for_all = !is_shared && winner.is_some() && self.shares_endings(id);
        self.library.act(id, Action::GameOver, now, |writer| {
            let (record, case) = (writer.record, &writer.record.case);
            if case.game_over.map(GameOver::result) == Some((winner, answer)) && !ends_it_for_all {
                return Ok(());
            } else if is_shared {
                // Another phone ended it while this sheet was open.
                return Err(CaseError::Overtaken);
            }
            let doubted = answer.is_some_and(|cards| cards.overlaps(case.cards_seen()));
            if doubted && !is_confirmed {
                return Err(CaseError::AnswerInDoubt);
            }
            // A game keeps its place in a streak if it is reopened, or its winner is named later.
            let closed =
                (case.game_over.filter(|_| !ends_it_for_all)).map(|_| record.notes.changed);
            let at = winner.and(record.first_decided().or(closed).or(Some(now)));
            let game_over = GameOver { answer, winner, at };
            if ends_it_for_all {
                writer.say(Said::End(game_over));
            } else {
                // Away from the table that ended it, it is mine to change.
                if record.table.ending.is_some() {
                    writer.say(Said::Reopen);
                }
                writer.note(Noted::GameOver(Some(game_over)));
            }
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
        self.library.write(id, now, |writer| {
            if let Some(ending) = writer.record.table.ending.as_ref().map(|it| it.change) {
                writer.say(Said::ShowHand {
                    ending,
                    seat,
                    cards,
                });
            }
        })
    }

    pub(super) fn note_hand(
        &mut self,
        id: CaseId,
        seat: SeatId,
        cards: CardSet,
        now: u64,
    ) -> Edited {
        let is_laid_down = self.has_laid_down(id, seat);
        self.library.act(id, Action::NoteHand, now, |writer| {
            let case = &writer.record.case;
            if is_laid_down || case.me == Some(seat) {
                return Err(CaseError::Overtaken);
            }
            let most = hand_sizes::most_dealt_to(case, seat).filter(|_| case.game_over.is_some());
            let (held, most) = (cards.len(), most.ok_or(CaseError::Overtaken)?);
            if held > most.into() {
                return Err(CaseError::HandTooBig { held, most });
            }
            if cards != case.shown_hand(seat) {
                writer.note(Noted::ShownHand(seat, cards));
            }
            Ok(())
        })
    }
}
