//! The log as sentences, the latest first.

use dioxus::prelude::*;

use super::fact::editor_for;
use crate::app::notebook::desk::{Desk, Filed};
use crate::app::notebook::live::{Credit, DeletedEntries, LiveTable, UndoCorrection};
use crate::app::notebook::sheets::{CaseSheet, Sheets, Then};
use crate::app::ui::{Button, Icon, Look, Sheet, icons};
use crate::notebook::controller::{Change, Prompt};
use crate::notebook::log::{EntryId, Slot};
use crate::notebook::solver::Source;
use crate::notebook::words::Words;

#[component]
pub(crate) fn LogSheet(filed: Filed) -> Element {
    let sheets = use_context::<Sheets>();
    let id = filed.id;
    let mut opened = use_signal(|| None);
    rsx! {
        Sheet {
            title: "Log",
            full: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                Button { icon: icons::LuPlus, label: "Add an entry", onclick: move |_| sheets.about(id, CaseSheet::Kinds { slot: Slot::End, then: Then::Log }) }
                Button { label: "Done", look: Look::Primary, onclick: move |_| sheets.close() }
            },
            if filed.case.log.is_empty() {
                p { class: "hint", "Nothing is logged yet. Log every turn, not only your own: other people’s questions tell you as much as yours do." }
            } else {
                ol { class: "entries", aria_label: "Entries",
                    for entry in filed.case.log.iter().rev().map(|entry| entry.id) {
                        li { key: "{entry.author}-{entry.counter}",
                            button { aria_expanded: opened() == Some(entry), onclick: move |_| opened.set((opened() != Some(entry)).then_some(entry)),
                                SourceText { filed: filed.clone(), source: Source::Entry(entry) }
                            }
                            if opened() == Some(entry) {
                                EntryActions { filed: filed.clone(), entry, then: Then::Log }
                            }
                        }
                    }
                }
            }
            DeletedEntries { filed: filed.clone() }
        }
    }
}

/// An entry, a mark or the hand as a sentence. An entry has the number that the grid shows for it.
#[component]
pub(crate) fn SourceText(filed: Filed, source: Source) -> Element {
    let case = &filed.case;
    let entry = match source {
        Source::Entry(id) => case.entry(id),
        _ => None,
    };
    let table = use_context::<LiveTable>().table.cloned();
    let is_in_question = |id| {
        table
            .as_ref()
            .is_some_and(|table| table.ledger.is_in_question(id))
    };
    let flag = entry.and_then(|(_, entry)| match entry {
        _ if !case.knows_everyone_in(entry) => Some("Ignored: it names a player who was removed"),
        _ if entry.unsure && is_in_question(entry.id) => {
            Some("Logged in different ways, so nothing follows from it yet")
        }
        _ if entry.unsure => Some("Not sure, so nothing follows from it"),
        _ => None,
    });
    rsx! {
        span { class: "entry", "data-ignored": flag.is_some(),
            span { class: "entry-number",
                match entry {
                    Some((place, _)) => rsx! { "{place + 1} " },
                    None => rsx! { Icon { icon: icons::LuPencil } },
                }
            }
            span {
                "{Words(case).source(source)}"
                if let Some(flag) = flag {
                    small { " {flag}" }
                } else if entry.is_some_and(|(_, entry)| entry.is_private()) {
                    small { " Only you know this" }
                }
                if let Some((_, entry)) = entry.filter(|_| table.is_some()) {
                    Credit { filed: filed.clone(), entry: entry.id }
                }
            }
        }
    }
}

#[component]
pub(crate) fn EntryActions(filed: Filed, entry: EntryId, then: Then) -> Element {
    let (desk, sheets) = (use_context::<Desk>(), use_context::<Sheets>());
    let id = filed.id;
    let Some((_, logged)) = filed.case.entry(entry) else {
        return rsx! {};
    };
    let (editor, unsure) = (editor_for(logged, then), logged.unsure);
    let question = desk
        .controller
        .read()
        .prompts()
        .into_iter()
        .find_map(|prompt| match prompt {
            Prompt::Dispute(disputed) if disputed == entry => Some(CaseSheet::Dispute(entry)),
            Prompt::PossibleRepeat(pair) if pair.contains(&entry) => {
                Some(CaseSheet::PossibleRepeat(pair))
            }
            _ => None,
        });
    let (to_switch, to_delete) = (logged.clone(), logged.clone());
    rsx! {
        div { class: "tray",
            Button { look: Look::Tool, icon: icons::LuPencil, label: "Edit", onclick: move |_| sheets.about(id, editor) }
            if let Some(question) = question {
                Button { look: Look::Tool, icon: icons::LuScale, label: "Settle it", onclick: move |_| sheets.about(id, question) }
            } else {
                Button {
                    look: Look::Tool,
                    icon: if unsure { icons::LuCircleCheck } else { icons::LuCircleHelp },
                    label: if unsure { "Sure" } else { "Not sure" },
                    onclick: move |_| _ = desk.change(id, Change::SetUnsure(to_switch.clone(), !unsure)),
                }
            }
            if then == Then::Log {
                Button {
                    look: Look::Tool,
                    icon: icons::LuListPlus,
                    label: "Insert before",
                    onclick: move |_| sheets.about(id, CaseSheet::Kinds { slot: Slot::Before(entry), then }),
                }
            }
            Button {
                look: Look::Tool,
                icon: icons::LuTrash2,
                label: "Delete",
                onclick: move |_| _ = desk.change(id, Change::DeleteEntry(to_delete.clone())),
            }
        }
        UndoCorrection { id, entry: logged.clone() }
    }
}
