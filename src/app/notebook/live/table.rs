//! What the notebook's screens know of the open case's table.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::app::notebook::desk::Desk;
use crate::app::platform;
use crate::notebook::case::Case;
use crate::notebook::library::CaseId;
use crate::notebook::limits::CaseError;
use crate::notebook::live::{Arrival, Edit, Live};
use crate::rooms::protocol::Request;
use crate::rooms::tables::TableSession;

/// Sends a request down the open connection.
type Line = Rc<dyn Fn(Request)>;

/// The table that any case has joined.
pub(in crate::app::notebook) fn table_of(desk: Desk, id: CaseId) -> Option<Arrival> {
    desk.library.read().live(id)?.expected()
}

#[derive(Clone, Copy)]
pub(in crate::app::notebook) struct LiveTable {
    desk: Desk,
    pub(in crate::app::notebook) live: Memo<Option<Rc<Live>>>,
    /// With my unsent edits. `None` until the table has been joined.
    pub(in crate::app::notebook) table: Memo<Option<Rc<Arrival>>>,
    pub(super) session: Signal<TableSession>,
    pub(super) is_live: Memo<bool>,
    pub(super) line: CopyValue<Option<Line>>,
}

impl LiveTable {
    pub(in crate::app::notebook) fn use_provider() -> Self {
        let desk = use_context::<Desk>();
        let live = use_memo(move || {
            let id = desk.current.read().as_ref()?.id;
            desk.library.read().live(id).cloned()
        });
        let table = use_memo(move || live.read().as_ref()?.expected().map(Rc::new));
        let session = use_signal(TableSession::default);
        let is_live = use_memo(move || session.read().is_live() && table.read().is_some());
        use_context_provider(|| Self {
            desk,
            live,
            table,
            session,
            is_live,
            line: CopyValue::new(None),
        })
    }

    pub(super) fn change(
        mut self,
        id: CaseId,
        change: impl FnOnce(&mut Live, &mut Case) -> Result<(), CaseError>,
    ) {
        let changed = self
            .desk
            .library
            .write()
            .at_table(id, platform::now(), change);
        self.desk.report(changed);
    }

    pub(super) fn order(self, id: CaseId, edit: Edit) {
        self.change(id, |live, _| live.order(edit));
    }

    pub(in crate::app::notebook) fn reclaim_seat(self, id: CaseId) {
        self.change(id, |live, _| {
            live.reclaim();
            Ok(())
        });
    }

    /// With no connection the server keeps the seat, which any other phone can take.
    pub(super) fn leave(mut self, id: CaseId) {
        if let Some(send) = self.line.cloned().filter(|_| *self.is_live.peek()) {
            send(Request::LeaveTable);
        }
        self.desk.library.write().leave_table(id, platform::now());
        self.desk.left_table.set(Some(id));
    }
}
