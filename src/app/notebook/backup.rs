//! Backups, and saying so when something could not be saved or read.

use dioxus::prelude::*;

use crate::app::platform::{self, Unwritten};
use crate::app::route::{Route, go_to};
use crate::app::state::backup_extras;
use crate::app::state::notebook::NotebookState;
use crate::app::ui::{Button, ErrorText, FinalButton, Icon, Look, icons};
use crate::app::widgets::{BackUpButton, back_up, save_text};
use crate::notebook::play::library::{
    BackupError, MOST_BACKUP_BYTES, Restored, SetAside, starts_like_a_backup,
};
use crate::support::store::StoreError;
use crate::text::t;

/// No more is read of a file that may be a video picked by mistake, which could exhaust a phone's memory.
const FIRST_READ_BYTES: usize = 128 << 20;

#[derive(Clone, Debug, thiserror::Error)]
enum NotRestored {
    #[error(transparent)]
    Refused(#[from] BackupError),
    #[error("{}", t!("backup-needs-memory"))]
    NeedsMemory,
    #[error("{}", t!("backup-file-not-read", cause = .0))]
    Unread(String),
    #[error("{}", t!("backup-not-written", cause = .0.to_string()))]
    Unwritten(StoreError),
}

/// What is left of a restore when the store has written all that it can.
async fn once_written(
    notebook: NotebookState,
    mut restored: Restored,
) -> Result<Restored, NotRestored> {
    if let Err(Unwritten { cause, keys }) = platform::written().await {
        notebook.change_library(|library| library.withdraw(&mut restored, &keys, cause));
    }
    match platform::written().await {
        Err(unwritten) if restored.extras == Ok(true) => {
            Err(NotRestored::Unwritten(unwritten.cause))
        }
        _ => Ok(restored),
    }
}

#[component]
pub(crate) fn BackupPanel() -> Element {
    let notebook = use_context::<NotebookState>();
    let mut outcome = use_signal(|| None);
    let mut most_bytes = use_signal(|| FIRST_READ_BYTES);
    let restore = move |_| async move {
        let most = most_bytes();
        let restored = match platform::open_text_file(most).await {
            Ok(None) => return,
            Ok(Some(file)) if !file.is_cut_short => {
                let restored = notebook.change_library(|library| {
                    backup_extras::restore(
                        library,
                        &file.text,
                        &*platform::store(),
                        &*platform::settings(),
                    )
                });
                restored.map_err(NotRestored::from)
            }
            Ok(Some(file)) if !starts_like_a_backup(&file.text) => {
                Err(BackupError::NotABackup.into())
            }
            Ok(Some(_)) if most == MOST_BACKUP_BYTES => Err(BackupError::TooLarge.into()),
            Ok(Some(_)) => {
                most_bytes.set(MOST_BACKUP_BYTES);
                Err(NotRestored::NeedsMemory)
            }
            Err(cause) => Err(NotRestored::Unread(cause)),
        };
        platform::keep_storage();
        notebook.preferences.reload();
        outcome.set(None);
        outcome.set(Some(match restored {
            Ok(restored) => once_written(notebook, restored).await,
            refused => refused,
        }));
    };
    let count = notebook.view(|it| it.library().games_on_file());
    rsx! {
        section { class: "panel",
            h2 { {t!("backup-title")} }
            p { class: "hint", {t!("backup-summary", count = count)} }
            div { class: "button-row",
                Button { icon: icons::LuDownload, label: t!("backup-back-up"), onclick: move |_| back_up(notebook) }
                Button { icon: icons::LuUpload, label: t!("backup-restore"), onclick: restore }
            }
            match outcome() {
                None => rsx! {},
                Some(Ok(restored)) if restored.is_complete() => rsx! {
                    p { class: "callout", role: "alert", Icon { icon: icons::LuCheck } "{restored}" }
                },
                Some(Ok(restored)) => rsx! { ErrorText { message: Some(restored.to_string()) } },
                Some(Err(error)) => rsx! { ErrorText { message: Some(error.to_string()) } },
            }
        }
    }
}

#[component]
pub(crate) fn SaveAlert() -> Element {
    let notebook = use_context::<NotebookState>();
    let Some(error) = notebook.view(|it| it.library().store_error()) else {
        return rsx! {};
    };
    let problem = t!("backup-not-saved", cause = error.to_string());
    let advice = match error {
        StoreError::Full => t!("backup-advice-when-full"),
        _ => t!("backup-advice"),
    };
    rsx! {
        div { class: "banner", role: "alert",
            Icon { icon: icons::LuTriangleAlert }
            span { "{problem} {advice}" }
            BackUpButton { look: Look::Quiet }
        }
    }
}

static SET_ASIDE_REVIEWED: GlobalSignal<bool> = Signal::global(|| false);

#[component]
pub(crate) fn SetAsideAlert() -> Element {
    let notebook = use_context::<NotebookState>();
    let count = notebook.view(|it| it.library().set_aside().count());
    if count == 0 || SET_ASIDE_REVIEWED() {
        return rsx! {};
    }
    rsx! {
        div { class: "banner", role: "alert",
            Icon { icon: icons::LuTriangleAlert }
            span { {t!("backup-set-aside-count", count = count)} }
            Button {
                look: Look::Quiet,
                label: t!("backup-review"),
                onclick: |_| {
                    *SET_ASIDE_REVIEWED.write() = true;
                    go_to(Route::Settings {});
                },
            }
        }
    }
}

#[component]
pub(crate) fn SetAsidePanel() -> Element {
    let notebook = use_context::<NotebookState>();
    let entries: Vec<SetAside> = notebook.view(|it| it.library().set_aside().cloned().collect());
    rsx! {
        for SetAside { key, reason, text } in entries {
            section { key: "{key}", class: "panel",
                h2 { {t!("backup-set-aside-title")} }
                p { "{reason}" }
                p { class: "hint", {t!("backup-set-aside-hint")} }
                Button {
                    icon: icons::LuDownload,
                    label: t!("backup-save-copy"),
                    onclick: move |_| save_text(notebook, "parlour-set-aside.json", text.clone()),
                }
                FinalButton {
                    label: t!("backup-discard"),
                    onconfirmed: move |()| {
                        let discarded = notebook.change_library(|library| library.discard_set_aside(&key));
                        discarded.unwrap_or_else(|error| notebook.toasts.say(t!("backup-not-discarded", cause = error.to_string())));
                    },
                }
            }
        }
    }
}
