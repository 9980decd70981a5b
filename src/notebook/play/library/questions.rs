//! "Which did they show you?": asked when a turn whose card I saw was logged by another phone, or with my notes hidden.

use serde::{Deserialize, Serialize};

use super::{Action, CaseId, Library, Record, StepId};
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::{Entry, EntryId};
use crate::notebook::case::seat::SeatId;
use crate::notebook::live::Intent;

/// The card that one player showed in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct ShownCard {
    pub(crate) entry: EntryId,
    /// `None` if that was not caught.
    pub(crate) shower: Option<SeatId>,
}

impl Record {
    /// Each card that I saw shown and have yet to name, the latest first.
    pub(crate) fn cards_to_name(&self) -> Vec<ShownCard> {
        let table = self.live().and_then(|live| Some((live, live.expected()?)));
        let is_unanswered = |card: &ShownCard| match &table {
            _ if self.not_known.contains(card) => false,
            Some((live, table)) => {
                !live.has_answer_for(&table.ledger, &self.case, card.entry, card.shower)
            }
            None => self.left_unnamed.contains(card),
        };
        let mut cards = Vec::new();
        for entry in self.case.trusted_log() {
            cards.extend(self.unnamed_in(entry).filter(is_unanswered));
        }
        cards.reverse();
        cards
    }

    /// The cards of an entry that I saw, and that it does not name.
    pub(super) fn unnamed_in(&self, entry: &Entry) -> impl Iterator<Item = ShownCard> {
        let unnamed = entry
            .event
            .shown()
            .iter()
            .filter(|showing| showing.card.is_none());
        let (showers, me) = (unnamed.map(|showing| showing.seat), self.case.me);
        showers
            .filter(move |&shower| {
                me.is_some() && [entry.event.player_in_turn(), shower].contains(&me)
            })
            .map(|shower| ShownCard {
                entry: entry.id,
                shower,
            })
    }
}

impl Library {
    /// "I do not know", which stops the question.
    pub(crate) fn give_up_on(
        &mut self,
        id: CaseId,
        card: ShownCard,
        now: u64,
    ) -> Result<Option<StepId>, CaseError> {
        self.change(id, Action::NameCard, Intent::default(), now, |record| {
            record.not_known.insert(card);
            Ok(())
        })
    }
}
