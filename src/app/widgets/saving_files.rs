//! Handing the user a file, such as a backup.

use dioxus::prelude::*;

use crate::app::platform;
use crate::app::state::backup_extras;
use crate::app::state::notebook::NotebookState;
use crate::app::ui::{Button, Look};
use crate::text::t;

/// A page is never told how its download ended.
pub(crate) fn word_of_saving(name: &str) -> String {
    match platform::own_address() {
        Some(_) => t!("file-downloading", file = name),
        None => t!("file-saved", file = name),
    }
}

pub(crate) async fn save_text(notebook: NotebookState, name: &str, text: String) {
    match platform::save_file(name, text.as_bytes()).await {
        Ok(true) => notebook.toasts.say(word_of_saving(name)),
        Ok(false) => {}
        Err(cause) => notebook
            .toasts
            .say(t!("backup-file-not-saved", cause = cause)),
    }
}

pub(crate) async fn back_up(notebook: NotebookState) {
    notebook.refresh();
    let backup = notebook.peek(|it| {
        backup_extras::backup(it.library(), &*platform::store(), &*platform::settings())
    });
    save_text(notebook, "parlour-backup.json", backup).await;
}

#[component]
pub(crate) fn BackUpButton(look: Look) -> Element {
    let notebook = use_context::<NotebookState>();
    rsx! { Button { look, label: t!("backup-back-up"), onclick: move |_| back_up(notebook) } }
}
