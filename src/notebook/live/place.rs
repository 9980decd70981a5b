//! One notebook's place at a live table. It is saved with the case.

use std::collections::BTreeMap;
use std::net::SocketAddrV4;

use serde::{Deserialize, Serialize};

use super::projection::put_after_missed_departures;
use super::sightings::Sightings;
use super::{Edit, Ending, Ledger, PhoneId, Refusal};
use crate::json::is_default;
use crate::notebook::case::ending::GameOver;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::{EntryId, Event};
use crate::notebook::case::mark::Marks;
use crate::notebook::case::rules::Help;
use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{Case, PublicId, RandomId};

const MOST_UNSENT: usize = 2_000;
/// In milliseconds. Noting each ledger's time would save the case whenever another phone came or went.
const CONTACT_NOTED_EVERY: u64 = 10 * 60_000;

/// A ledger, as it came from the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Snapshot {
    pub(crate) code: String,
    pub(crate) you: PhoneId,
    pub(crate) ledger: Ledger,
}

impl Snapshot {
    pub(crate) fn i_am_host(&self) -> bool {
        self.you == self.ledger.host
    }

    /// Whether any other phone has joined.
    pub(crate) fn has_company(&self) -> bool {
        self.ledger.phones.len() > 1
    }

    fn done(&self) -> u32 {
        self.ledger.phone(self.you).map_or(0, |phone| phone.done)
    }

    /// Why each of my edits was refused, of those that came after the first `done`.
    fn refusals_since(&self, done: u32) -> Vec<Refusal> {
        let refused = self
            .ledger
            .phone(self.you)
            .into_iter()
            .flat_map(|phone| &phone.refused);
        refused
            .filter(|(edit, _)| *edit >= done)
            .map(|&(_, why)| why)
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Live {
    /// An origin, such as `https://example.com`.
    pub(crate) server: String,
    /// Where a link says that the server is now. The link may be an old one, so both are tried until one answers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) other_address: Option<String>,
    /// Known only to this notebook and the server, which tells it from the others by this.
    pub(crate) key: RandomId,
    /// Whether to open the table if the server has none.
    pub(crate) opens: bool,
    /// `None` until the server has answered. Until then the case is an ordinary one.
    pub(crate) last: Option<Snapshot>,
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
    /// The table's, as it was last put into the case.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) ending: Option<Ending>,
    /// How I had closed my own case before the table's game ended, in case that is undone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) own_ending: Option<GameOver>,
    /// The columns of players whom the host has removed, in case that is undone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) benched: Marks,
    /// Their names, since a newcomer may be given the id of one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) benched_names: BTreeMap<SeatId, String>,
    /// When a ledger last came, by this phone's clock.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) heard_at: Option<u64>,
    /// How far the server's clock is ahead of this phone's, in milliseconds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) clock_ahead: Option<i64>,
    /// The case has left the table, which has yet to get its last edits and to be told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) leaving: bool,
}

impl Live {
    /// A device that hosts on a Wi-Fi can be given another address.
    /// No other link may lead a joined table, and its key, to another server.
    pub(crate) fn may_have_moved_to(&self, server: &str) -> bool {
        let is_on_a_wifi = |origin: &str| {
            let address = origin
                .strip_prefix("http://")
                .and_then(|rest| rest.parse().ok());
            address.is_some_and(|address: SocketAddrV4| address.ip().is_private())
        };
        server != self.server && is_on_a_wifi(&self.server) && is_on_a_wifi(server)
    }

    pub(crate) fn move_to(&mut self, server: &str) {
        (self.server, self.other_address) = (server.into(), None);
    }

    pub(crate) fn new(server: String, key: RandomId, opens: bool) -> Self {
        Self {
            server,
            other_address: None,
            key,
            opens,
            last: None,
            unsent: Vec::new(),
            sightings: Sightings::default(),
            claim: None,
            capped_help: None,
            ending: None,
            own_ending: None,
            benched: Marks::default(),
            benched_names: BTreeMap::new(),
            heard_at: None,
            clock_ahead: None,
            leaving: false,
        }
    }

    /// All that is needed to send my last edits and say that I have left. `None` if the table was never joined.
    pub(crate) fn for_leaving(&self) -> Option<Self> {
        let mut leaving = Self {
            last: Some(self.last.clone()?),
            other_address: self.other_address.clone(),
            unsent: self.unsent.clone(),
            leaving: true,
            ..Self::new(self.server.clone(), self.key, false)
        };
        leaving.drop_next_game();
        Some(leaving)
    }

    /// What is left to send once `snapshot` has come. Edits for a game that is over are of no more use.
    pub(crate) fn leaving_after(&self, snapshot: Snapshot) -> Self {
        let mut leaving = self.clone();
        if self
            .last
            .as_ref()
            .is_none_or(|last| last.ledger.public_id != snapshot.ledger.public_id)
        {
            leaving.unsent.clear();
        }
        leaving.confirm(snapshot);
        leaving
    }

    /// `clock` is the server's, if it has just said.
    pub(crate) fn note_contact(&mut self, now: u64, clock: Option<u64>) {
        if self
            .heard_at
            .is_none_or(|then| then.abs_diff(now) > CONTACT_NOTED_EVERY)
        {
            self.heard_at = Some(now);
        }
        self.clock_ahead = clock
            .map(|clock| clock.wrapping_sub(now).cast_signed())
            .or(self.clock_ahead);
    }

    /// The table as it will be if nobody else changes it before my edits arrive.
    pub(crate) fn expected(&self) -> Option<Snapshot> {
        self.replay().map(|(table, _)| table)
    }

    /// That table, and whether it has room for all my edits.
    fn replay(&self) -> Option<(Snapshot, bool)> {
        let (mut table, mut has_room) = (self.last.clone()?, true);
        // Only the server starts the next game, so that no phone is ever a game ahead of it.
        for edit in self
            .unsent
            .iter()
            .filter(|edit| !matches!(edit, Edit::NextGame { .. }))
        {
            has_room &= table.ledger.apply(table.you, edit) != Err(CaseError::TableLogFull);
        }
        Some((table, has_room))
    }

    /// The edits to send, and how many came before them.
    pub(crate) fn unsent(&self) -> (u32, &[Edit]) {
        (self.last.as_ref().map_or(0, Snapshot::done), &self.unsent)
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
    pub(super) fn send(&mut self, table: &mut Snapshot, edit: Edit) -> Result<(), CaseError> {
        if self.unsent.len() >= MOST_UNSENT {
            return Err(CaseError::TableLogFull);
        }
        table.ledger.apply(table.you, &edit)?;
        self.unsent.push(edit);
        Ok(())
    }

    /// For the edits that are no change to a case.
    pub(crate) fn order(&mut self, edit: Edit) -> Result<(), CaseError> {
        self.send(&mut self.expected().ok_or(CaseError::HostOnly)?, edit)
    }

    /// Whether I may is for the server to say, since it knows if the host is away.
    pub(crate) fn ask_for_next_game(&mut self, public_id: PublicId) {
        if !self.has_asked_for_next_game() {
            self.unsent.push(Edit::NextGame { public_id });
        }
    }

    pub(crate) fn has_asked_for_next_game(&self) -> bool {
        self.unsent
            .iter()
            .any(|edit| matches!(edit, Edit::NextGame { .. }))
    }

    /// It ends everyone's game, so it is never sent on a later connection.
    pub(crate) fn drop_next_game(&mut self) {
        self.unsent
            .retain(|edit| !matches!(edit, Edit::NextGame { .. }));
    }

    /// How many changes to the log or the table have yet to reach the others.
    pub(crate) fn unsent_changes(&self) -> usize {
        self.unsent
            .iter()
            .filter(|edit| !matches!(edit, Edit::Sit { .. }))
            .count()
    }

    /// Asks for my seat again, though another phone has it.
    pub(crate) fn reclaim(&mut self) {
        self.claim = None;
    }

    /// Whether I have said which card `shower` showed in an entry, or that I do not know.
    pub(crate) fn has_answer_for(
        &self,
        table: &Ledger,
        case: &Case,
        entry: EntryId,
        shower: Option<SeatId>,
    ) -> bool {
        match (
            case.entry(entry).map(|(_, entry)| &entry.event),
            table.row(entry),
        ) {
            (Some(Event::Suggestion(turn)), Some(row)) => {
                self.sightings.recall(row, turn, shower, case.me).is_some()
            }
            _ => true,
        }
    }

    /// Keeps a ledger of the same game, and forgets the edits that it counts as done. Returns the ledger before it.
    fn confirm(&mut self, snapshot: Snapshot) -> (Option<Snapshot>, Vec<Refusal>) {
        let before = self.last.take();
        let same_phone = before
            .as_ref()
            .filter(|last| (last.you, &last.code) == (snapshot.you, &snapshot.code));
        let done_before = same_phone.map_or(snapshot.done(), Snapshot::done);
        let done = snapshot.done().saturating_sub(done_before) as usize;
        self.unsent.drain(..self.unsent.len().min(done));
        let refusals = snapshot.refusals_since(done_before);
        (self.last, self.opens) = (Some(snapshot), false);
        (before, refusals)
    }

    /// Takes a newer ledger, and brings `case` into line with it. Says why any of my edits were refused.
    /// Only the `first` ledger of a connection can lack what an earlier one had.
    pub(crate) fn take(
        &mut self,
        snapshot: Snapshot,
        first: bool,
        case: &mut Case,
        own_author: u8,
    ) -> Result<Vec<Refusal>, CaseError> {
        let (before, refusals) = self.confirm(snapshot);
        if let Some((before, now)) = before.as_ref().zip(self.last.as_ref()).filter(|_| first) {
            self.unsent
                .splice(..0, before.ledger.edits_lost_from(&now.ledger));
        }
        let Some((mut table, has_room)) = self.replay() else {
            return Ok(refusals);
        };
        if !has_room || refusals.contains(&Refusal::LogFull) {
            return Err(CaseError::TableLogFull);
        }
        if before.is_none() {
            self.bring_setting(&mut table, case)?;
        }
        self.bring_entries(&mut table, case, before.is_none().then_some(own_author))?;
        let had = first.then(|| case.log.clone());
        self.project(case)?;
        had.inspect(|had| put_after_missed_departures(case, had, before.as_ref()));
        Ok(refusals)
    }

    /// My place at the same table's next game.
    pub(crate) fn for_next_game(&self, snapshot: Snapshot) -> Self {
        Self {
            last: Some(snapshot),
            claim: self.claim,
            capped_help: self.capped_help,
            heard_at: self.heard_at,
            clock_ahead: self.clock_ahead,
            ..Self::new(self.server.clone(), self.key, false)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_host_on_a_wifi_can_have_moved() {
        let moves =
            |from: &str, to| Live::new(from.into(), RandomId(1), false).may_have_moved_to(to);
        assert!(moves(
            "http://192.168.1.4:27270",
            "http://172.20.10.1:27270"
        ));
        for (from, to) in [
            ("http://192.168.1.4:27270", "https://example.com"),
            ("http://192.168.1.4:27270", "http://203.0.113.9:27270"),
            ("https://example.com", "http://192.168.1.9:27270"),
            ("http://127.0.0.1:27270", "http://192.168.1.9:27270"),
        ] {
            assert!(!moves(from, to), "{from} to {to}");
        }
    }
}
