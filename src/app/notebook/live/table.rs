//! What the notebook's screens know of the open case's table.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::app::state::notebook::NotebookState;
use crate::notebook::live::{Live, Snapshot};
use crate::notebook::play::controller::TableStatus;
use crate::notebook::play::library::CaseId;

/// The table that any case has joined.
pub(in crate::app::notebook) fn table_of(notebook: NotebookState, id: CaseId) -> Option<Snapshot> {
    notebook.controller.read().library().live(id)?.expected()
}

#[derive(Clone, Copy)]
pub(in crate::app::notebook) struct LiveTable {
    pub(in crate::app::notebook) live: Memo<Option<Rc<Live>>>,
    /// With my unsent edits. `None` until the table has been joined.
    pub(in crate::app::notebook) table: Memo<Option<Rc<Snapshot>>>,
    pub(super) status: Memo<TableStatus>,
}

impl LiveTable {
    pub(in crate::app::notebook) fn use_provider() {
        let controller = use_context::<NotebookState>().controller;
        let live = use_memo(move || {
            let controller = controller.read();
            controller
                .library()
                .live(controller.open_case()?.0)
                .cloned()
        });
        let table = use_memo(move || live.read().as_ref()?.expected().map(Rc::new));
        let status = use_memo(move || controller.read().table_status());
        use_context_provider(|| Self {
            live,
            table,
            status,
        });
    }

    /// A web app on a static host takes that host for its server, which then never answers.
    pub(crate) fn lacks_server(&self, notebook: NotebookState) -> bool {
        match &*self.live.read() {
            Some(live) => live.last.is_none() && notebook.table_is_unreachable(),
            None => notebook.preferences.server().is_none(),
        }
    }

    pub(crate) fn is_live(&self) -> bool {
        self.status.read().is_live
    }
}
