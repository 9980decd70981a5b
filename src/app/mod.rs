//! The Dioxus app. Its layers are listed from the top down, and each uses only those after it.

mod pages;
mod shell;

mod screens;

mod update;

mod rooms;

mod games;

mod notebook;

mod widgets;

mod route;

mod state;

mod ui;

mod platform;

use dioxus::prelude::*;
use route::{Route, go_home, go_to};
use state::connection::Connections;
use state::notebook::NotebookState;
use state::preferences::Preferences;

/// Runs the app on the platform that this build is for.
pub fn launch() {
    platform::launch(App);
}

#[component]
fn App() -> Element {
    let toasts = use_context_provider(ui::Toasts::new);
    use_context_provider(ui::OpenSheets::default);
    use_context_provider(|| ui::GoHome(go_home));
    use_context_provider(|| Connections::new(toasts));
    let preferences = use_context_provider(Preferences::load);
    state::language::use_language(preferences);
    state::hosting::Hosting::use_provider(preferences);
    NotebookState::use_provider(preferences, toasts, || go_to(Route::Notebook {}));
    use_context_provider(|| route::DrawScreen(|| rsx! { shell::Shell {} }));
    rsx! { Router::<Route> {} }
}
