//! What every sheet that writes an entry does with it.

use dioxus::prelude::*;

use crate::app::notebook::sheets::{CaseSheet, OpenSheet, Sheets, Then};
use crate::app::platform;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::{Event, Slot};
use crate::notebook::play::controller::{Edit, Message};
use crate::notebook::record::Draft;

#[derive(Clone, Copy)]
pub(super) struct EntryWriter {
    pub(super) leave: Callback,
    /// Takes the event, and whether only I know of it.
    pub(super) save: Callback<(Event, bool)>,
    /// The same, but the sheet stays open. Says whether it was logged.
    pub(super) log: Callback<(Event, bool), bool>,
}

pub(super) fn use_writer(open_case: &OpenCase, slot: Slot, then: Then) -> EntryWriter {
    let (notebook, sheets, id) = (
        use_context::<NotebookState>(),
        use_context::<Sheets>(),
        open_case.id,
    );
    let began =
        use_hook(|| notebook.peek(|it| Some(it.library().record(id)?.begin(platform::now()))));
    let from = use_hook(|| slot.entry(&open_case.case).cloned());
    let leave = use_callback(move |()| match then {
        Then::Grid => sheets.close(),
        Then::Log => sheets.keeping_the_message(OpenSheet::About(id, CaseSheet::Log)),
        Then::Mistake => sheets.keeping_the_message(OpenSheet::About(id, CaseSheet::Mistake)),
    });
    let log = use_callback(move |(event, private)| {
        let draft = Box::new(Draft {
            slot,
            from: from.clone(),
            event,
            private,
            began: began.clone(),
            puts_off_cards: false,
        });
        let logged = notebook.try_send(Message::Edit(
            id,
            Edit::Log {
                draft,
                is_another_turn: false,
            },
        ));
        if logged == Err(CaseError::EntryChanged) {
            leave(());
        }
        logged.map_err(|error| notebook.toasts.say(error)).is_ok()
    });
    let save = use_callback(move |entry| {
        if log(entry) {
            leave(());
        }
    });
    EntryWriter { leave, save, log }
}
