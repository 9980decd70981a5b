//! Free text, saved as it is typed.

use dioxus::prelude::*;

use super::backup::SaveAlert;
use super::sheets::Sheets;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{ErrorText, Sheet, TextField};
use crate::notebook::play::controller::{Edit, Message};
use crate::notebook::play::library::CaseId;
use crate::text::t;

/// A callback that saves each text through `write`, and why the last one was refused.
pub(super) fn use_writing(
    id: CaseId,
    write: impl Fn(String) -> Edit + 'static,
) -> (Callback<String>, Option<String>) {
    let notebook = use_context::<NotebookState>();
    let mut refusal = use_signal(|| None);
    let on_text = use_callback(move |text: String| {
        refusal.set(notebook.try_send(Message::Edit(id, write(text))).err());
    });
    let why = (refusal.read().as_ref()).map(|error| format!("{error} {}", t!("journal-shorten")));
    (on_text, why)
}

#[component]
pub(super) fn JournalSheet(open_case: OpenCase) -> Element {
    let sheets = use_context::<Sheets>();
    let (on_text, refusal) = use_writing(open_case.id, Edit::Journal);
    rsx! {
        Sheet {
            title: t!("journal-title"),
            full: true,
            onclose: move |()| sheets.close(),
            done: refusal.is_none(),
            footer: rsx! { ErrorText { message: refusal.clone() } },
            SaveAlert {}
            div { class: "journal",
                TextField {
                    label: t!("journal-title"),
                    hide_label: true,
                    rows: 4,
                    first: open_case.case.journal.is_empty(),
                    value: open_case.case.journal.as_str(),
                    placeholder: t!("journal-placeholder"),
                    on_text,
                }
            }
        }
    }
}
