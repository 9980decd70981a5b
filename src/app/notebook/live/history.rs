//! Who said what in a shared log: credits, and corrections to undo.

use dioxus::prelude::*;

use super::LiveTable;
use super::table::LogAuthors;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Look, icons};
use crate::notebook::case::Case;
use crate::notebook::case::log::{Entry, EntryId, Event};
use crate::notebook::play::controller::Edit;
use crate::notebook::play::library::CaseId;
use crate::notebook::play::words::Words;
use crate::notebook::record::{PhoneId, Row};
use crate::text::{and_list, t};

/// The list that follows "by" in a credit.
pub(super) fn whom(case: &Case, known: &LogAuthors, phones: &[PhoneId]) -> String {
    let name = |&phone: &PhoneId| match known.seat_of(phone).map(|seat| case.seat(seat)) {
        None => t!("live-by-someone"),
        Some(None) => t!("live-by-player-who-left"),
        Some(Some(seat)) if Some(seat.id) == case.me => t!("live-by-you"),
        Some(Some(seat)) => seat.label(),
    };
    and_list(&Vec::from_iter(phones.iter().map(name)))
}

/// Who logged an entry, or who last corrected it.
#[component]
pub(in crate::app::notebook) fn Credit(open_case: OpenCase, entry: EntryId) -> Element {
    let context = use_context::<LiveTable>();
    let has_company = context
        .table()
        .as_ref()
        .is_some_and(|table| table.has_company());
    let credit = context
        .accounts()
        .as_ref()
        .filter(|_| has_company)
        .and_then(|known| {
            let (row, whom) = (known.log.row(entry)?, |phones| {
                whom(&open_case.case, known, phones)
            });
            match (row.correction(), &row.versions[..]) {
                (Some(correction), [_]) => Some(t!(
                    "live-corrected-by",
                    players = whom(std::slice::from_ref(&correction.by))
                )),
                (None, [(_, phones)]) => Some(t!("live-logged-by", players = whom(phones))),
                _ => None,
            }
        });
    rsx! {
        if let Some(credit) = credit {
            small { class: "byline", " {credit}" }
        }
    }
}

/// Takes back a correction, whoever made it, or the grouping of two accounts as one turn.
#[component]
pub(in crate::app::notebook) fn SecondThoughts(id: CaseId, entry: Entry) -> Element {
    let notebook = use_context::<NotebookState>();
    let known = use_context::<LiveTable>().accounts();
    let Some(row) = known.as_ref().and_then(|known| known.log.row(entry.id)) else {
        return rsx! {};
    };
    let row_id = row.id;
    rsx! {
        if row.correction().is_some() {
            Button {
                look: Look::Quiet,
                icon: icons::LuUndo2,
                label: t!("live-undo-correction"),
                onclick: move |_| _ = notebook.change(id, Edit::UndoCorrection(entry.clone())),
            }
        }
        if row.accounts.len() > 1 && matches!(row.event(), Some(Event::Suggestion(_))) {
            Button {
                look: Look::Quiet,
                icon: icons::LuSplit,
                label: t!("live-split"),
                onclick: move |_| _ = notebook.change(id, Edit::Split(row_id)),
            }
        }
    }
}

#[component]
pub(in crate::app::notebook) fn DeletedEntries(open_case: OpenCase) -> Element {
    let (notebook, OpenCase { id, case }) = (use_context::<NotebookState>(), open_case);
    let context = use_context::<LiveTable>();
    let Some(known) = context.accounts() else {
        return rsx! {};
    };
    // What I deleted on my own is for Undo to bring back.
    let is_live = context.table().is_some();
    let deleted = |row: &Row| {
        let correction = row
            .correction()
            .filter(|it| row.event().is_none() && (is_live || it.by != known.you.0))?;
        Some((
            Entry {
                id: row.id,
                event: correction.earlier.first()?.clone(),
                unsure: false,
            },
            correction.by,
        ))
    };
    let mut deleted = Vec::from_iter(known.log.rows.iter().rev().filter_map(deleted));
    // Each account of one turn is deleted by itself.
    deleted.dedup_by(|a, b| (&a.0.event, a.1) == (&b.0.event, b.1));
    rsx! {
        if !deleted.is_empty() {
            h3 { class: "eyebrow", {t!("live-deleted")} }
            ul { class: "entries", aria_label: t!("live-deleted-entries"),
                for (entry, by) in deleted {
                    li { key: "{entry.id.author}-{entry.id.counter}",
                        p { class: "entry", "data-ignored": true,
                            span {
                                "{Words(&case).event(&entry.event)}"
                                small { class: "byline", " " {t!("live-deleted-by", players = whom(&case, &known, &[by]))} }
                            }
                        }
                        Button {
                            look: Look::Quiet,
                            icon: icons::LuUndo2,
                            label: t!("live-bring-back"),
                            onclick: move |_| _ = notebook.change(id, Edit::BringBack(entry.id)),
                        }
                    }
                }
            }
        }
    }
}
