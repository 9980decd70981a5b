//! One notebook's place at a live table. It is saved with the case.

use serde::{Deserialize, Serialize};

use super::sightings::Sightings;
use super::{Edit, Ledger, PhoneId};
use crate::notebook::case::{Case, RandomId, is_default};
use crate::notebook::limits::CaseError;
use crate::notebook::log::{EntryId, Event};
use crate::notebook::mark::Marks;
use crate::notebook::rules::Help;
use crate::notebook::seat::SeatId;

const MOST_UNSENT: usize = 2_000;

/// A ledger, as it came from the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arrival {
    pub(crate) code: String,
    pub(crate) you: PhoneId,
    pub(crate) ledger: Ledger,
}

impl Arrival {
    pub(crate) fn i_am_host(&self) -> bool {
        self.you == self.ledger.host
    }

    fn done(&self) -> u32 {
        self.ledger.phone(self.you).map_or(0, |phone| phone.done)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Live {
    /// An origin, such as `https://example.com`.
    pub(crate) server: String,
    /// Known only to this notebook and the server, which tells it from the others by this.
    pub(crate) key: RandomId,
    /// Whether to open the table if the server has none.
    pub(crate) opens: bool,
    /// `None` until the server has answered. Until then the case is an ordinary one.
    pub(crate) last: Option<Arrival>,
    /// Edits that the last ledger does not count as done, in order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) unsent: Vec<Edit>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) sightings: Sightings,
    /// The seat that was last asked for. If another phone takes it, only the user asks again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) claim: Option<SeatId>,
    /// The level to go back to when the cap is lifted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) capped_help: Option<Help>,
    /// The columns of players whom the host has removed, in case that is undone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) benched: Marks,
}

impl Live {
    pub(crate) fn new(server: String, key: RandomId, opens: bool) -> Self {
        Self {
            server,
            key,
            opens,
            last: None,
            unsent: Vec::new(),
            sightings: Sightings::default(),
            claim: None,
            capped_help: None,
            benched: Marks::default(),
        }
    }

    /// The table as it will be if nobody else changes it before my edits arrive.
    pub(crate) fn expected(&self) -> Option<Arrival> {
        let mut table = self.last.clone()?;
        // Only the server starts the next game, so that no phone is ever a game ahead of it.
        for edit in self
            .unsent
            .iter()
            .filter(|edit| !matches!(edit, Edit::NextGame { .. }))
        {
            let _ = table.ledger.apply(table.you, edit);
        }
        Some(table)
    }

    /// The edits to send, and how many came before them.
    pub(crate) fn unsent(&self) -> (u32, &[Edit]) {
        (self.last.as_ref().map_or(0, Arrival::done), &self.unsent)
    }

    /// The version of the last ledger.
    pub(crate) fn seen(&self) -> u32 {
        self.last.as_ref().map_or(0, |last| last.ledger.version)
    }

    /// An id for a public entry, once the table has been joined.
    pub(crate) fn new_id(&self) -> Option<EntryId> {
        self.expected().map(|table| table.ledger.new_id(table.you))
    }

    /// Applies an edit to `table`, which is what [`Self::expected`] gave, and queues it.
    pub(super) fn send(&mut self, table: &mut Arrival, edit: Edit) -> Result<(), CaseError> {
        if self.unsent.len() >= MOST_UNSENT {
            return Err(CaseError::TableLogFull);
        }
        table.ledger.apply(table.you, &edit)?;
        self.unsent.push(edit);
        Ok(())
    }

    /// For the host's edits that are no change to a case.
    pub(crate) fn order(&mut self, edit: Edit) -> Result<(), CaseError> {
        self.send(&mut self.expected().ok_or(CaseError::HostOnly)?, edit)
    }

    /// Asks for my seat again, though another phone has it.
    pub(crate) fn reclaim(&mut self) {
        self.claim = None;
    }

    /// Each card that I saw shown and have yet to name, the latest first.
    pub(crate) fn unnamed_cards(&self, table: &Ledger, case: &Case) -> Vec<(EntryId, SeatId)> {
        let mut unnamed = Vec::new();
        for entry in case.trusted_log() {
            if let (Event::Suggestion(turn), Some(row)) = (&entry.event, table.row(entry.id)) {
                let to_ask = turn.shown.iter().filter(|showing| {
                    showing.card.is_none()
                        && [Some(turn.asker), Some(showing.seat)].contains(&case.me)
                        && self
                            .sightings
                            .recall(row, turn, showing.seat, case.me)
                            .is_none()
                });
                unnamed.extend(to_ask.map(|showing| (entry.id, showing.seat)));
            }
        }
        unnamed.reverse();
        unnamed
    }

    /// Stops asking which card `shower` showed.
    pub(crate) fn give_up_on(&mut self, case: &Case, entry: EntryId, shower: SeatId) {
        if let Some((_, entry)) = case.entry(entry) {
            self.sightings.note(entry, |seat, _| seat == shower);
        }
    }

    /// Takes a newer ledger, and brings `case` into line with it.
    pub(crate) fn take(
        &mut self,
        arrival: Arrival,
        case: &mut Case,
        own_author: u8,
    ) -> Result<(), CaseError> {
        let before = self
            .last
            .take()
            .filter(|last| (last.you, &last.code) == (arrival.you, &arrival.code));
        let done = before
            .as_ref()
            .map_or(u32::MAX, |last| arrival.done().saturating_sub(last.done()));
        self.unsent.drain(..self.unsent.len().min(done as usize));
        (self.last, self.opens) = (Some(arrival), false);
        let Some(mut table) = self.expected() else {
            return Ok(());
        };
        if before.is_none() {
            self.bring_setting(&mut table, case)?;
        }
        self.bring_entries(&mut table, case, before.is_none().then_some(own_author))?;
        self.project(case)
    }

    /// My place at the same table's next game.
    pub(crate) fn for_next_game(&self, arrival: Arrival) -> Self {
        Self {
            last: Some(arrival),
            claim: self.claim,
            capped_help: self.capped_help,
            ..Self::new(self.server.clone(), self.key, false)
        }
    }
}
