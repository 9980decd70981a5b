//! The client's half of a live table: the notebook's messages as requests, and notices as its messages.

use crate::net::Fault;
use crate::net::protocol::{JoinTable, Notice, Reopening, Request};
use crate::notebook::live::{LEDGER_FORMAT, Ledger, Setting};
use crate::notebook::play::controller::{FromTable, ToTable};

pub(super) fn request_for(message: ToTable) -> Request {
    let join = |public_id, key, open: Option<Setting>, reopen: Option<Reopening>| {
        Request::JoinTable(Box::new(JoinTable {
            public_id,
            key,
            open,
            reopen,
            format: LEDGER_FORMAT,
            changes: true,
        }))
    };
    match message {
        ToTable::Join {
            public_id,
            key,
            open,
        } => join(public_id, key, open.map(|setting| *setting), None),
        ToTable::Reopen {
            key,
            last,
            silent_for,
        } => {
            let ledger = last.ledger;
            let lost = Reopening {
                code: last.code.parse().ok(),
                host: ledger.host,
                hosts_seat: ledger.phone(ledger.host).and_then(|host| host.seat),
                setting: ledger.setting,
                silent_for,
            };
            join(ledger.public_id, key, None, Some(lost))
        }
        ToTable::Edits {
            public_id,
            done,
            edits,
        } => Request::EditTable {
            public_id,
            done,
            edits,
        },
        ToTable::Leave => Request::LeaveTable,
    }
}

/// Turns a server's notices into the notebook's messages, which always hold a whole ledger.
#[derive(Default)]
pub(super) struct TableFeed {
    last: Option<Ledger>,
}

impl TableFeed {
    /// `None` for a notice that is nothing to a notebook.
    pub(super) fn message_for(&mut self, notice: Notice) -> Option<FromTable> {
        Some(match notice {
            Notice::TableJoined { code, you, clock } => FromTable::Joined {
                code: code.to_string(),
                you,
                clock,
            },
            Notice::Table { here, ledger } => {
                self.last = Some((*ledger).clone());
                FromTable::Ledger { here, ledger }
            }
            Notice::TableChanges { here, changes } => {
                // After a gap there is no ledger, until the table has been joined again.
                self.last = self.last.take()?.with_changes(*changes);
                match self.last.clone().map(Box::new) {
                    Some(ledger) => FromTable::Ledger { here, ledger },
                    None => FromTable::Gap,
                }
            }
            Notice::TableLeft => FromTable::Left,
            _ => return None,
        })
    }
}

pub(super) fn refusal(fault: Fault, message: String) -> Option<FromTable> {
    match fault {
        Fault::NoSuchTable => Some(FromTable::NoSuchTable(message)),
        // The ledger that follows says which edits were refused.
        Fault::TableLogFull => None,
        _ => Some(FromTable::Refused(message)),
    }
}
