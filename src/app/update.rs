//! A newer build of the web app, which is on offer until it is taken.

use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use dioxus::router::router;

use super::notebook::SaveAlert;
use super::platform;
use super::route::Route;
use super::state::local_runner::save_open_game;
use super::state::notebook::NotebookState;
use super::ui::{Button, Icon, Look, OpenSheets, Sheet, Toasts, icons};
use crate::games::Kind;
use crate::games::local::LocalMatch;
use crate::games::records::Records;
use crate::text::t;

#[derive(Clone, Copy, PartialEq)]
enum Unsaved {
    Notes,
    Game,
}

static READY: GlobalSignal<bool> = Signal::global(|| false);
/// What stood in the way of the last Reload, while the user is being asked about it.
static ASKING: GlobalSignal<Option<Unsaved>> = Signal::global(|| None);

pub(super) fn note_ready() {
    *READY.write() = true;
}

/// Tries to save everything first, and asks if anything would still be lost.
pub(super) fn reload(notebook: NotebookState) {
    // The toast or row that was tapped may be gone before the store has finished.
    spawn_forever(async move {
        match save_everything(notebook).await {
            None => platform::reload(),
            unsaved => *ASKING.write() = unsaved,
        }
    });
}

async fn save_everything(notebook: NotebookState) -> Option<Unsaved> {
    notebook.refresh();
    let game_is_accepted = save_open_game();
    let unwritten = platform::written().await.err();
    // The library learns how that went.
    notebook.refresh();
    let keys = unwritten
        .map(|unwritten| unwritten.keys)
        .unwrap_or_default();
    let is_of_a_game =
        |key: &String| key == Records::KEY || Kind::all().any(|kind| *key == LocalMatch::key(kind));
    if !keys.is_empty() && keys.iter().all(is_of_a_game) {
        Some(Unsaved::Game)
    } else if notebook.peek(|it| it.library().store_error().is_some()) {
        Some(Unsaved::Notes)
    } else {
        (!game_is_accepted).then_some(Unsaved::Game)
    }
}

/// The lasting offer, for Home and Settings.
#[component]
pub(super) fn UpdateRow() -> Element {
    let notebook = use_context::<NotebookState>();
    rsx! {
        if READY() {
            div { class: "update", role: "group", aria_label: t!("update-label"),
                Icon { icon: icons::LuSparkles }
                p { {t!("update-row")} }
                Button { label: t!("update-reload"), look: Look::Quiet, onclick: move |_| reload(notebook) }
            }
        }
    }
}

/// Says once that there is an update, and asks before a Reload that would lose something.
#[component]
pub(super) fn UpdatePrompts() -> Element {
    let (notebook, toasts, sheets) = (
        use_context::<NotebookState>(),
        use_context::<Toasts>(),
        use_context::<OpenSheets>(),
    );
    let mut announced = use_hook(|| CopyValue::new(false));
    // An open sheet may hold a half-filled form, which nothing saves.
    use_effect(move || {
        if !READY() || announced() || sheets.any() {
            return;
        }
        announced.set(true);
        if !matches!(router().current(), Route::Home {} | Route::Settings {}) {
            toasts.offer(t!("update-toast"), t!("update-reload"), move || {
                if sheets.any() {
                    toasts.say(t!("update-finish-first"));
                } else {
                    reload(notebook);
                }
            });
        }
    });

    let Some(unsaved) = ASKING() else {
        return rsx! {};
    };
    let close = || *ASKING.write() = None;
    rsx! {
        Sheet {
            title: t!("update-unsaved-title"),
            onclose: move |()| close(),
            footer: rsx! {
                Button { label: t!("update-anyway"), look: Look::Danger, onclick: |_| platform::reload() }
                Button { label: t!("update-not-now"), look: Look::Primary, onclick: move |_| close() }
            },
            p {
                {match unsaved {
                    Unsaved::Notes => t!("update-unsaved-notes"),
                    Unsaved::Game => t!("update-unsaved-game"),
                }}
                " "
                {t!("update-waits")}
            }
            SaveAlert {}
        }
    }
}
