//! Entering my hand on the cards, and saying how many cards each player has.

use super::{Controller, Edited};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::{Case, hand_sizes};
use crate::notebook::play::library::{Action, CaseId};
use crate::notebook::record::{Noted, Record, Said, Writer};

fn has_room_in_my_hand(case: &Case) -> bool {
    hand_sizes::my_hand_range(case).is_some_and(|(_, most)| case.hand.len() < most.into())
}

/// Only until play begins, after which a tap on a card is likelier to be for a turn.
fn is_entering_hand(record: &Record) -> bool {
    record.notes.is_entering_hand
        && !record.is_checklist_only()
        && record.case.log.is_empty()
        && record.case.game_over.is_none()
        && has_room_in_my_hand(&record.case)
}

/// Where the deal leaves that open.
fn say_my_hand_size(writer: &mut Writer, held: usize) {
    let case = &writer.record.case;
    if let Some(seat) = case
        .me
        .filter(|_| hand_sizes::may_be_my_whole_hand(case, held))
    {
        let size = Some(held as u8);
        writer.say(Said::HandSize { seat, size });
    }
}

impl Controller {
    /// Whether a tap on a card of the open case is for my hand.
    pub(crate) fn is_entering_hand(&self) -> bool {
        self.open_record().is_some_and(is_entering_hand)
            && self.open_turn().is_none_or(|open| !open.has_begun())
            && self.question_being_logged().is_none()
    }

    pub(super) fn ask_for_my_hand(&mut self, id: CaseId, now: u64) -> Result<(), CaseError> {
        self.library
            .write(id, now, |writer| writer.note(Noted::EnteringHand(true)))
    }

    /// The card that fills my hand needs no Done after it.
    pub(super) fn tap_hand_card(&mut self, id: CaseId, card: Card, now: u64) -> Edited {
        self.library.act(id, Action::Hand, now, |writer| {
            if !is_entering_hand(writer.record) {
                return Err(CaseError::Overtaken);
            }
            let mut case = Case::clone(&writer.record.case);
            case.hand.toggle(card);
            hand_sizes::check_my_hand(&case)?;
            writer.note(Noted::Hand(case.hand));
            if !has_room_in_my_hand(&case) {
                writer.note(Noted::EnteringHand(false));
                say_my_hand_size(writer, case.hand.len());
            }
            Ok(())
        })
    }

    pub(super) fn stop_entering_hand(&mut self, id: CaseId, now: u64) -> Edited {
        self.write(id, Action::Hand, now, |writer| {
            if is_entering_hand(writer.record) {
                writer.note(Noted::EnteringHand(false));
                say_my_hand_size(writer, writer.record.case.hand.len());
            }
        })
    }

    pub(super) fn say_whole_hand(&mut self, id: CaseId, cards: CardSet, now: u64) -> Edited {
        self.library.act(id, Action::HandSize, now, |writer| {
            let case = &writer.record.case;
            if case.me.is_none() || case.my_cards() != cards {
                return Err(CaseError::Overtaken);
            }
            say_my_hand_size(writer, cards.len());
            Ok(())
        })
    }
}
