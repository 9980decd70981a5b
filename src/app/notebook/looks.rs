//! How the notebook looks on this device.

use dioxus::prelude::*;

use super::sheets::{CaseSheet, Sheets};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Sheet, Switch};
use crate::app::widgets::TextSize;
use crate::notebook::case::rules::Help;
use crate::notebook::play::controller::Edit;
use crate::text::t;

#[component]
pub(super) fn LooksSheet(open_case: OpenCase) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let preferences = notebook.preferences;
    let is_checklist = notebook.is_checklist(open_case.id);
    rsx! {
        Sheet { title: t!("look-title"), onclose: move |()| sheets.close(), done: true,
            TextSize {}
            div {
                Switch { label: t!("look-checklist"), on: is_checklist, onchange: move |on| set_checklist(notebook, sheets, &open_case, on) }
                if !is_checklist {
                    Switch { label: t!("look-compact"), on: preferences.compact_grid.is_on(), onchange: move |on| preferences.compact_grid.switch(on) }
                    Switch { label: t!("look-cover-answer"), on: preferences.covers_answer.is_on(), onchange: move |on| preferences.covers_answer.switch(on) }
                }
            }
        }
    }
}

/// The checklist is the Paper level with nothing else on screen. It never asked who is playing, so leaving it does.
pub(super) fn set_checklist(
    notebook: NotebookState,
    sheets: Sheets,
    open_case: &OpenCase,
    on: bool,
) {
    let (id, case) = (open_case.id, &open_case.case);
    let edit = if on {
        Edit::Checklist
    } else {
        Edit::Help(Help::Deduce.min(notebook.most_help(id)))
    };
    if notebook.change(id, edit) {
        match !on && case.log.is_empty() && case.seats.iter().all(|seat| seat.name.is_empty()) {
            true => sheets.about(id, CaseSheet::Setup),
            false => sheets.close(),
        }
    }
}
