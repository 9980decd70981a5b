//! Who said what in a shared log: credits, and corrections to undo.

use dioxus::prelude::*;

use super::LiveTable;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Look, icons};
use crate::notebook::case::Case;
use crate::notebook::case::log::{Entry, EntryId};
use crate::notebook::case::seat::SeatId;
use crate::notebook::live::{PublicEntry, Row};
use crate::notebook::play::controller::Change;
use crate::notebook::play::library::CaseId;
use crate::notebook::play::words::Words;
use crate::text::{and_list, t};

/// The list that follows "by" in a credit.
pub(super) fn whom(case: &Case, seats: &[Option<SeatId>]) -> String {
    let name = |&seat: &Option<SeatId>| match seat.map(|seat| case.seat(seat)) {
        None => t!("live-by-someone"),
        Some(None) => t!("live-by-player-who-left"),
        Some(Some(_)) if seat == case.me => t!("live-by-you"),
        Some(Some(seat)) => seat.label(),
    };
    and_list(&Vec::from_iter(seats.iter().map(name)))
}

/// Who logged an entry, or who last corrected it.
#[component]
pub(in crate::app::notebook) fn Credit(open_case: OpenCase, entry: EntryId) -> Element {
    let table = use_context::<LiveTable>().table.cloned();
    let row = table
        .as_ref()
        .filter(|table| table.has_company())
        .and_then(|table| table.ledger.row(entry));
    let credit = row.and_then(|row| match (row.correction(), &row.accounts()[..]) {
        (Some((revision, _)), [_]) => Some(t!(
            "live-corrected-by",
            players = whom(&open_case.case, &[revision.seat])
        )),
        (None, [(_, seats)]) => Some(t!("live-logged-by", players = whom(&open_case.case, seats))),
        _ => None,
    });
    rsx! {
        if let Some(credit) = credit {
            small { class: "byline", " {credit}" }
        }
    }
}

#[component]
pub(in crate::app::notebook) fn UndoCorrection(id: CaseId, entry: Entry) -> Element {
    let (notebook, table) = (
        use_context::<NotebookState>(),
        use_context::<LiveTable>().table.cloned(),
    );
    let row = table.as_ref().and_then(|table| table.ledger.row(entry.id));
    if row.and_then(Row::correction).is_none() {
        return rsx! {};
    }
    rsx! {
        Button {
            look: Look::Quiet,
            icon: icons::LuUndo2,
            label: t!("live-undo-correction"),
            onclick: move |_| _ = notebook.change(id, Change::UndoCorrection(entry.clone())),
        }
    }
}

#[component]
pub(in crate::app::notebook) fn DeletedEntries(open_case: OpenCase) -> Element {
    let (notebook, OpenCase { id, case }) = (use_context::<NotebookState>(), open_case);
    let Some(table) = use_context::<LiveTable>().table.cloned() else {
        return rsx! {};
    };
    let deleted = |row: &Row| {
        let (revision, before) = row.correction().filter(|_| row.public_entry().is_none())?;
        Some((
            before
                .as_ref()
                .map(|version: &PublicEntry| version.to_entry(revision.entry))?,
            revision.seat,
        ))
    };
    let deleted: Vec<_> = table.ledger.rows.iter().rev().filter_map(deleted).collect();
    rsx! {
        if !deleted.is_empty() {
            h3 { class: "eyebrow", {t!("live-deleted")} }
            ul { class: "entries", aria_label: t!("live-deleted-entries"),
                for (entry, seat) in deleted {
                    li { key: "{entry.id.author}-{entry.id.counter}",
                        p { class: "entry", "data-ignored": true,
                            span {
                                "{Words(&case).event(&entry.event)}"
                                small { class: "byline", " " {t!("live-deleted-by", players = whom(&case, &[seat]))} }
                            }
                        }
                        Button {
                            look: Look::Quiet,
                            icon: icons::LuUndo2,
                            label: t!("live-bring-back"),
                            onclick: move |_| _ = notebook.change(id, Change::BringBack(entry.id)),
                        }
                    }
                }
            }
        }
    }
}
