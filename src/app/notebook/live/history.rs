//! Who said what in a shared log: credits, corrections to undo, and answers that differ.

use dioxus::prelude::*;

use super::LiveTable;
use crate::app::notebook::desk::{Desk, Filed};
use crate::app::notebook::sheets::Sheets;
use crate::app::ui::{Button, Look, Sheet, icons};
use crate::notebook::case::Case;
use crate::notebook::library::{Action, CaseId};
use crate::notebook::live::{Row, Version};
use crate::notebook::log::{Entry, EntryId};
use crate::notebook::seat::SeatId;
use crate::notebook::words::Words;
use crate::prose::listed;

/// A phone's owner, at the start of a sentence.
pub(super) fn who(case: &Case, seat: Option<SeatId>) -> String {
    seat.map_or("Someone".into(), |seat| Words(case).opening(seat))
}

fn whom(case: &Case, seats: &[Option<SeatId>]) -> String {
    let name = |seat: &Option<SeatId>| seat.map_or("someone".into(), |seat| Words(case).who(seat));
    listed(&Vec::from_iter(seats.iter().map(name)), "and")
}

fn set_entry(desk: Desk, id: CaseId, (entry, to): (EntryId, Option<Entry>), done: &str) {
    if desk.edit(id, Action::EditEntry, |case| case.set_entry(entry, to)) {
        desk.offer_undo(id, done);
    }
}

/// Who logged an entry, or who last corrected it.
#[component]
pub(in crate::app::notebook) fn Credit(filed: Filed, entry: EntryId) -> Element {
    let table = use_context::<LiveTable>().table.cloned();
    let row = table
        .as_ref()
        .filter(|table| table.ledger.phones.len() > 1)
        .and_then(|table| table.ledger.row(entry));
    let credit = row.and_then(|row| match (row.correction(), &row.accounts()[..]) {
        (Some((word, _)), [_]) => Some(format!("Corrected by {}", whom(&filed.case, &[word.seat]))),
        (None, [(_, seats)]) => Some(format!("Logged by {}", whom(&filed.case, seats))),
        _ => None,
    });
    rsx! {
        if let Some(credit) = credit {
            small { class: "byline", " {credit}" }
        }
    }
}

#[component]
pub(in crate::app::notebook) fn UndoCorrection(id: CaseId, entry: EntryId) -> Element {
    let (desk, table) = (
        use_context::<Desk>(),
        use_context::<LiveTable>().table.cloned(),
    );
    let Some((_, before)) = table
        .as_ref()
        .and_then(|table| table.ledger.row(entry)?.correction())
    else {
        return rsx! {};
    };
    let before = before.map(|version| version.to_entry(entry));
    rsx! {
        Button {
            look: Look::Quiet,
            icon: icons::LuUndo2,
            label: "Undo this correction",
            onclick: move |_| set_entry(desk, id, (entry, before.clone()), "Correction undone for everyone."),
        }
    }
}

#[component]
pub(in crate::app::notebook) fn DeletedEntries(filed: Filed) -> Element {
    let (desk, Filed { id, case }) = (use_context::<Desk>(), filed);
    let Some(table) = use_context::<LiveTable>().table.cloned() else {
        return rsx! {};
    };
    let deleted = |row: &Row| {
        let (word, before) = row.correction().filter(|_| row.version().is_none())?;
        Some((
            before
                .as_ref()
                .map(|version: &Version| version.to_entry(word.entry))?,
            word.seat,
        ))
    };
    let deleted: Vec<_> = table.ledger.rows.iter().rev().filter_map(deleted).collect();
    rsx! {
        if !deleted.is_empty() {
            h3 { class: "eyebrow", "Deleted" }
            ul { class: "entries", aria_label: "Deleted entries",
                for (entry, seat) in deleted {
                    li { key: "{entry.id.author}-{entry.id.counter}",
                        p { class: "entry", "data-ignored": true,
                            span {
                                "{Words(&case).event(&entry.event)}"
                                small { class: "byline", " Deleted by {whom(&case, &[seat])}" }
                            }
                        }
                        Button {
                            look: Look::Quiet,
                            icon: icons::LuUndo2,
                            label: "Bring it back",
                            onclick: move |_| set_entry(desk, id, (entry.id, Some(entry.clone())), "It is back for everyone."),
                        }
                    }
                }
            }
        }
    }
}

#[component]
pub(in crate::app::notebook) fn DisputeSheet(filed: Filed, entry: EntryId) -> Element {
    let (desk, sheets, Filed { id, case }) =
        (use_context::<Desk>(), use_context::<Sheets>(), filed);
    let table = use_context::<LiveTable>().table.cloned();
    let row = table.as_ref().and_then(|table| table.ledger.row(entry));
    let accounts = row
        .filter(|row| row.is_disputed())
        .map_or(Vec::new(), Row::accounts);
    let accounts: Vec<_> = accounts
        .into_iter()
        .map(|(event, seats)| (event.clone(), whom(&case, &seats)))
        .collect();
    rsx! {
        Sheet { title: "Which is right?", onclose: move |()| sheets.close(),
            if accounts.is_empty() {
                p { "Someone at the table has settled it." }
                Button { label: "Done", look: Look::Primary, onclick: move |_| sheets.close() }
            } else {
                p { class: "hint", "This turn was logged with different answers. Nothing follows from it until someone chooses." }
            }
            for (event, loggers) in accounts {
                button {
                    class: "choice account",
                    onclick: move |_| {
                        sheets.close();
                        let settled = Entry { id: entry, event: event.clone(), unsure: false };
                        set_entry(desk, id, (entry, Some(settled)), "Settled for everyone.");
                    },
                    "{Words(&case).event(&event)}"
                    small { " Logged by {loggers}" }
                }
            }
        }
    }
}
