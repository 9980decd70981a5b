//! Writing the log and reading it back.

mod answers;
mod dock;
mod fact;
mod list;
mod turn;

use dioxus::prelude::*;

use super::desk::{Desk, Filed};
use super::sheets::{CaseSheet, Sheets};
use crate::app::platform;
use crate::notebook::library::Draft;
use crate::notebook::log::{Event, Slot};
use crate::notebook::words::Words;

pub(super) use dock::TurnDock;
pub(super) use fact::{FactKind, FactSheet, KindsSheet};
pub(super) use list::{EntryActions, LogSheet, SourceText};
pub(super) use turn::TurnSheet;

/// Where to go once an entry is written or abandoned.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Then {
    Grid,
    Log,
    Mistake,
}

#[derive(Clone, Copy)]
struct Writer {
    leave: Callback,
    /// Takes the event, and whether only I know of it.
    save: Callback<(Event, bool)>,
}

/// Saving reads the entry back, with Undo.
fn use_writer(filed: Filed, slot: Slot, then: Then) -> Writer {
    let (mut desk, sheets) = (use_context::<Desk>(), use_context::<Sheets>());
    let id = filed.id;
    let began_at = use_hook(|| desk.library.peek().live(id).map(|live| live.seen()));
    let leave = use_callback(move |()| match then {
        Then::Grid => sheets.close(),
        Then::Log => sheets.about(id, CaseSheet::Log),
        Then::Mistake => sheets.about(id, CaseSheet::Mistake),
    });
    let save = use_callback(move |(event, private): (Event, bool)| {
        let sentence = Words(&filed.case).event(&event);
        let draft = Draft {
            slot,
            event,
            private,
            began_at,
        };
        let logged = desk.library.write().log(id, draft, platform::now());
        if desk.report(logged) {
            leave(());
            desk.offer_undo(id, sentence);
        }
    });
    Writer { leave, save }
}
