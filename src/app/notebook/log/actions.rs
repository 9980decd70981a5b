//! What can be done to one entry.

use dioxus::prelude::*;

use super::kinds::edit;
use crate::app::notebook::live::{LiveTable, SecondThoughts};
use crate::app::notebook::sheets::{CaseSheet, Sheets, Then};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Look, icons};
use crate::notebook::case::log::{EntryId, Slot};
use crate::notebook::play::controller::Edit;
use crate::text::t;

#[component]
pub(crate) fn EntryActions(open_case: OpenCase, entry: EntryId, then: Then) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (id, known) = (open_case.id, use_context::<LiveTable>().accounts());
    let Some((_, logged)) = open_case.case.entry(entry) else {
        return rsx! {};
    };
    let (to_edit, unsure) = (logged.clone(), logged.unsure);
    let question = known.and_then(|known| {
        let mut disputes = known.log.disputes.iter().copied();
        disputes
            .find(|dispute| dispute.entries().contains(&entry))
            .map(CaseSheet::Dispute)
    });
    let (to_switch, to_delete) = (logged.clone(), logged.clone());
    rsx! {
        div { class: "tray",
            Button { look: Look::Tool, icon: icons::LuPencil, label: t!("entry-edit"), onclick: move |_| edit(notebook, sheets, id, &to_edit, then) }
            if let Some(question) = question {
                Button { look: Look::Tool, icon: icons::LuScale, label: t!("entry-settle"), onclick: move |_| sheets.about(id, question) }
            } else {
                Button {
                    look: Look::Tool,
                    icon: if unsure { icons::LuCircleCheck } else { icons::LuCircleHelp },
                    label: if unsure { t!("entry-sure") } else { t!("entry-not-sure") },
                    onclick: move |_| _ = notebook.change(id, Edit::SetUnsure(to_switch.clone(), !unsure)),
                }
            }
            if then == Then::Log {
                Button {
                    look: Look::Tool,
                    icon: icons::LuListPlus,
                    label: t!("entry-insert-before"),
                    onclick: move |_| sheets.about(id, CaseSheet::Kinds { slot: Slot::Before(entry), then }),
                }
            }
            Button {
                look: Look::Tool,
                icon: icons::LuTrash2,
                label: t!("button-delete"),
                onclick: move |_| _ = notebook.change(id, Edit::DeleteEntry(to_delete.clone())),
            }
        }
        SecondThoughts { id, entry: logged.clone() }
    }
}
