//! What the notebook's screens know of the open case's table and its shared log.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::app::state::connection::{is_a_static_host, likely_server};
use crate::app::state::notebook::NotebookState;
use crate::net::client::Server;
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::controller::{Controller, TableRequest, TableStatus};
use crate::notebook::play::library::CaseId;
use crate::notebook::record::{Live, PhoneId, Record, SharedLog, TableState};
use crate::support::sorting::SharedSort;

/// A table that has been joined.
#[derive(Clone, PartialEq)]
pub(in crate::app::notebook) struct JoinedTable {
    pub(super) code: String,
    pub(super) you: PhoneId,
    pub(super) host: PhoneId,
    pub(super) phones: Vec<PhoneId>,
    pub(in crate::app::notebook) state: Rc<TableState>,
}

impl JoinedTable {
    fn of(record: &Record) -> Option<Self> {
        let joined = record.joined()?;
        Some(Self {
            code: joined.code.clone(),
            you: record.phone(),
            host: joined.host,
            phones: joined.phones.clone(),
            state: record.table.clone(),
        })
    }

    pub(crate) fn i_am_host(&self) -> bool {
        self.you == self.host
    }

    pub(crate) fn has_company(&self) -> bool {
        self.phones.len() > 1
    }

    /// Mine comes first.
    pub(super) fn phones_in(&self, seat: SeatId) -> Vec<PhoneId> {
        let mut phones = self.state.phones_in(seat, &self.phones);
        phones.shared_sort_by_key(|&phone| phone != self.you);
        phones
    }

    /// The seats that other phones have.
    pub(crate) fn taken(&self) -> Vec<SeatId> {
        let seats = self.state.setting.seats.iter().map(|seat| seat.id);
        seats
            .filter(|&seat| {
                self.phones_in(seat)
                    .first()
                    .is_some_and(|&phone| phone != self.you)
            })
            .collect()
    }
}

/// The table that any case has joined.
pub(in crate::app::notebook) fn table_of(
    notebook: NotebookState,
    id: CaseId,
) -> Option<JoinedTable> {
    notebook.view(move |it| JoinedTable::of(it.library().record(id)?))
}

/// Who said what in a log. It is folded anew only for a public change, so a mark need not compare it row by row.
#[derive(Clone)]
pub(in crate::app::notebook) struct LogAuthors {
    pub(in crate::app::notebook) log: Rc<SharedLog>,
    table: Rc<TableState>,
    pub(super) you: (PhoneId, Option<SeatId>),
}

impl PartialEq for LogAuthors {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.log, &other.log) && self.you == other.you
    }
}

impl LogAuthors {
    /// The last seat that a phone had, which is kept if it leaves.
    pub(super) fn seat_of(&self, phone: PhoneId) -> Option<SeatId> {
        match self.you {
            (you, me) if you == phone => me,
            _ => self.table.seat_of(phone),
        }
    }
}

/// Views of the open case's table.
#[derive(Clone, Copy)]
pub(in crate::app::notebook) struct LiveTable(NotebookState);

impl LiveTable {
    pub(in crate::app::notebook) fn use_provider() {
        let notebook = use_context();
        use_context_provider(|| Self(notebook));
    }

    /// `None` while there is no sign of a server, though the app may be trying one.
    pub(in crate::app::notebook) fn live(self) -> Option<Live> {
        let live = self.0.view(|it| it.open_record()?.live().cloned())?;
        let is_hopeless = || Server::parse(&live.server).is_some_and(|it| is_a_static_host(&it));
        (live.joined.is_some() || !is_hopeless()).then_some(live)
    }

    /// `None` until the table has been joined.
    pub(in crate::app::notebook) fn table(self) -> Option<JoinedTable> {
        self.0.view(|it| JoinedTable::of(it.open_record()?))
    }

    /// A log that was caught up from a link has these too.
    pub(in crate::app::notebook) fn accounts(self) -> Option<LogAuthors> {
        self.0.view(|it| {
            it.open_record().map(|record| LogAuthors {
                log: record.log.clone(),
                table: record.table.clone(),
                you: (record.phone(), record.case.me),
            })
        })
    }

    pub(super) fn status(self) -> TableStatus {
        self.0.view(Controller::table_status)
    }

    /// The first of those that are mine to answer.
    pub(in crate::app::notebook) fn request(self) -> Option<TableRequest> {
        self.0.view(|it| it.table_requests().first().copied())
    }

    pub(crate) fn lacks_server(&self, notebook: NotebookState) -> bool {
        match self.live() {
            Some(live) => live.joined.is_none() && notebook.table_is_unreachable(),
            None => likely_server(notebook.preferences).is_none(),
        }
    }

    pub(crate) fn is_live(&self) -> bool {
        self.0.view(|it| it.table_status().is_live)
    }
}
