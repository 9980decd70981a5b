//! What a table's server tells its phones.

use serde::{Deserialize, Serialize};

use crate::notebook::case::PublicId;
use crate::notebook::play::turn::asking::Asking;
use crate::notebook::record::{Change, Have, PhoneId, Setting, TableState};
use crate::support::json::is_default;

/// It is sent whenever anything at a table has changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableNews {
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) welcome: Option<Welcome>,
    pub(crate) host: PhoneId,
    /// Empty for a phone whose game was an earlier evening's.
    pub(crate) present: Presence,
    /// The server's, in milliseconds since 1970.
    pub(crate) time: u64,
    /// Those that this connection lacked.
    pub(crate) changes: Vec<Change>,
    /// The table has gone on from the game that was asked for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_over: bool,
    /// What it has gone on to, for a phone that may follow.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) playing: Option<NextGame>,
}

/// Who is at a table, and who wants to be.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Presence {
    pub(crate) code: String,
    pub(crate) phones: Vec<PhoneId>,
    /// Those of them that are connected.
    pub(crate) here: Vec<PhoneId>,
    /// The questions that are being tapped in, each with the phone that is logging it.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) asking: Vec<(PhoneId, Asking)>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) is_locked: bool,
    /// The number on the screen of each phone that has typed the code.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) knocks: Vec<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) host_request: Option<HostRequest>,
}

/// A phone's request to become the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HostRequest {
    pub(crate) phone: PhoneId,
    pub(crate) agreed: Vec<PhoneId>,
}

impl HostRequest {
    /// Who must say yes: the host, or while the host is away, every other seated phone that is connected.
    /// With none of those, it is the unseated, such as the host on a spare phone.
    pub(crate) fn deciders(
        &self,
        host: PhoneId,
        table: &TableState,
        phones: &[PhoneId],
        here: &[PhoneId],
    ) -> Vec<PhoneId> {
        if here.contains(&host) {
            return vec![host];
        }
        let others = here.iter().copied().filter(|&phone| phone != self.phone);
        let (seated, unseated): (Vec<_>, _) =
            others.partition(|&phone| table.seat_held_by(phone, phones).is_some());
        if seated.is_empty() { unseated } else { seated }
    }
}

/// It comes with the first news of a connection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Welcome {
    pub(crate) you: PhoneId,
    pub(crate) setting: Setting,
    pub(crate) have: Have,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NextGame {
    #[serde(rename = "table")]
    pub(crate) game: PublicId,
    pub(crate) setting: Setting,
}
