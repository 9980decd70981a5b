//! One live table on the server: its ledger, and whose keys open it.

mod editing;
mod phones;
mod readers;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::hub::Hosted;
use super::protocol::Notice;
use super::room::ConnectionId;
use super::{Code, Fault};
use crate::games::Millis;
use crate::notebook::case::limits::TABLE_LIFE;
use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{PublicId, RandomId};
use crate::notebook::formats::link;
use crate::notebook::live::{LEDGER_FORMAT, Ledger, PhoneId, Setting};
use crate::versioned::Versioned;
use readers::Reader;

/// The start of 2025, in seconds since 1970.
const VERSION_EPOCH: Millis = 1_735_689_600;

/// The phone and the seat of the host of a table that the server had lost.
pub(super) type LostHost = (PhoneId, Option<SeatId>);

#[derive(Serialize, Deserialize)]
pub(super) struct Table {
    code: Code,
    /// Links to these games lead here too.
    earlier: Vec<PublicId>,
    keys: BTreeMap<PhoneId, RandomId>,
    /// The one that the first phone last chose.
    hosts_seat: Option<SeatId>,
    /// The host of a table that was lost and opened again, until that phone is back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    awaited_host: Option<PhoneId>,
    ledger: Ledger,
    #[serde(skip)]
    used: Millis,
    #[serde(skip)]
    readers: BTreeMap<ConnectionId, Reader>,
    /// The ledger that the readers have, while any of them takes changes.
    #[serde(skip)]
    published: Option<Ledger>,
}

impl Versioned for Table {
    const FORMAT: u32 = 2;

    fn is_sound(&self) -> bool {
        self.ledger.invitation().check().is_ok()
    }
}

impl Hosted for Table {
    fn code(&self) -> Code {
        self.code
    }

    fn resume(mut self, now: Millis) -> Self {
        // Beyond any version that the table can have reached, even in play that a backup lacks.
        let version = u32::try_from((now / 1000).saturating_sub(VERSION_EPOCH));
        self.ledger.version = self.ledger.version.max(version.unwrap_or(u32::MAX / 2));
        (self.ledger.format, self.used) = (LEDGER_FORMAT, now);
        self
    }

    fn expires(&self) -> Millis {
        self.used + TABLE_LIFE
    }

    fn connections(&self) -> Vec<ConnectionId> {
        self.readers.keys().copied().collect()
    }

    fn closing_notice() -> Notice {
        Fault::NoSuchTable.into()
    }
}

impl Table {
    pub(super) fn open(
        code: Code,
        game: PublicId,
        setting: Setting,
        host: Option<LostHost>,
        now: Millis,
    ) -> Result<Self, Fault> {
        let table = Self {
            code,
            earlier: Vec::new(),
            keys: BTreeMap::new(),
            hosts_seat: host.and_then(|(_, seat)| seat),
            awaited_host: host.map(|(phone, _)| phone),
            ledger: Ledger::open(game, setting).map_err(|_| Fault::Malformed)?,
            used: now,
            readers: BTreeMap::new(),
            published: None,
        };
        Ok(table.resume(now))
    }

    pub(super) fn games(&self) -> impl Iterator<Item = PublicId> {
        self.earlier.iter().copied().chain([self.ledger.public_id])
    }

    pub(super) fn is_deserted(&self) -> bool {
        self.ledger.phones.is_empty()
    }

    /// What the table's code stands for.
    pub(super) fn invitation(&self) -> Notice {
        let payload = link::payload(&self.ledger.invitation());
        Notice::Invitation { payload }
    }
}
