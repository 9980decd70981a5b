//! The client's half of a live table: what to send next, and what each answer means.

use crate::notebook::case::Case;
use crate::notebook::live::{Arrival, Edit, Live, PhoneId, Setting};
use crate::rooms::protocol::{Notice, Request, encode};
use crate::rooms::{Code, Fault};

/// Edits are added to a message until it is this long. With the longest edit on top, it is within the limit.
const FULL_MESSAGE: usize = 4_000;

#[derive(Debug, PartialEq)]
pub(crate) enum TableEvent {
    /// With whether it is the first since joining.
    Ledger(Box<Arrival>, bool),
    /// The server has no such table.
    Missing,
    /// Nothing is sent until [`TableSession::retry`].
    Refused,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Stage {
    #[default]
    Offline,
    Welcomed,
    Asked,
    Joined(Code, PhoneId),
    Live(Code, PhoneId),
    Refused,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TableSession {
    stage: Stage,
    /// How many of my edits will be done once the last message has been.
    sent: u32,
    /// The phones that are connected.
    pub(crate) here: Vec<PhoneId>,
    /// Why the server last said no.
    pub(crate) refusal: Option<String>,
}

impl TableSession {
    pub(crate) fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Live(..))
    }

    pub(crate) fn disconnected(&mut self) {
        *self = Self::default();
    }

    pub(crate) fn retry(&mut self) {
        if self.stage == Stage::Refused {
            self.stage = Stage::Welcomed;
        }
    }

    /// Called after each notice and each change to the case. One message is on its way at a time.
    pub(crate) fn next_request(&mut self, live: &Live, case: &Case) -> Option<Request> {
        let (table, (done, unsent)) = (case.table, live.unsent());
        match self.stage {
            Stage::Welcomed => {
                (self.stage, self.sent) = (Stage::Asked, 0);
                let open = live.opens.then(|| Box::new(Setting::of(case)));
                Some(Request::JoinTable {
                    table,
                    key: live.key,
                    open,
                })
            }
            Stage::Live(..) if self.sent <= done && !unsent.is_empty() => {
                let mut length = 0;
                let has_room = |edit: &&Edit| {
                    let so_far = length;
                    length += encode(edit).len();
                    so_far < FULL_MESSAGE
                };
                let edits: Vec<Edit> = unsent.iter().take_while(has_room).cloned().collect();
                self.sent = done.saturating_add(edits.len() as u32);
                Some(Request::EditTable { table, done, edits })
            }
            _ => None,
        }
    }

    pub(crate) fn receive(&mut self, notice: Notice) -> Option<TableEvent> {
        match (notice, self.stage) {
            (Notice::Welcome { .. }, Stage::Offline) => self.stage = Stage::Welcomed,
            (Notice::TableJoined { code, you }, _) => self.stage = Stage::Joined(code, you),
            (Notice::Table { here, ledger }, Stage::Joined(code, you) | Stage::Live(code, you)) => {
                let is_first = !self.is_live();
                (self.stage, self.here, self.refusal) = (Stage::Live(code, you), here, None);
                let (code, ledger) = (code.to_string(), *ledger);
                return Some(TableEvent::Ledger(
                    Box::new(Arrival { code, you, ledger }),
                    is_first,
                ));
            }
            (Notice::Error { code, message }, stage) => {
                self.refusal = Some(message);
                if stage != Stage::Offline {
                    self.stage = Stage::Refused;
                    return Some(match code {
                        Fault::NoSuchTable => TableEvent::Missing,
                        _ => TableEvent::Refused,
                    });
                }
            }
            _ => {}
        }
        None
    }
}
