//! What surrounds every screen, and the one task that answers the system.

use dioxus::prelude::*;
use dioxus::router::{RouterContext, router};

use super::notebook::{SaveAlert, use_request_alerts};
use super::platform::{self, PlatformEvent};
use super::route::{Route, go_home, go_to};
use super::screens::Screen;
use super::state::connection::ON_WIFI;
use super::state::language::speak_as_wanted;
use super::state::life_cycle::{VISIBLE, note_waking};
use super::state::notebook::NotebookState;
use super::state::own_server::is_hosting;
use super::state::table_connection::TableConnection;
use super::ui::second_module::SaveAndReload;
use super::ui::{OpenSheets, ToastRegion, Toasts};
use super::update::{self, UpdatePrompts};
use super::widgets::{RecoveryCodeSheet, install, may_sleep, use_hosting_alerts};
use crate::text::t;

#[component]
pub(super) fn Shell() -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<OpenSheets>());
    let toasts = use_context::<Toasts>();
    let reload = use_callback(move |()| update::reload(notebook));
    use_context_provider(|| SaveAndReload(reload));
    use_hook(platform::watch_visibility);
    use_hook(platform::watch_refused_taps);
    use_future(move || async move {
        loop {
            match platform::next_event().await {
                PlatformEvent::Link(link) => {
                    sheets.close_top();
                    go_to(Route::of_link(&link));
                }
                PlatformEvent::Back => go_back(router(), sheets),
                PlatformEvent::Refresh => {
                    notebook.refresh();
                    note_waking();
                    notebook.preferences.language.read_again();
                    speak_as_wanted(notebook.preferences);
                }
                PlatformEvent::Visible(visible) => *VISIBLE.write() = visible,
                PlatformEvent::UnusedFile => toasts.say(t!("restarted-file-unused")),
                PlatformEvent::UpdateReady => update::note_ready(),
                PlatformEvent::ReadyOffline => install::note_ready_offline(),
                PlatformEvent::InstallChanged => install::note_change(),
            }
        }
    });

    let awake = use_memo(move || match router().current() {
        Route::Notebook {} => {
            (notebook.current.read().as_ref()).is_some_and(|open| open.case.game_over.is_none())
        }
        route => matches!(route, Route::Room { .. }) && !may_sleep(),
    });
    // A host that sleeps takes everyone's table with it.
    use_effect(move || platform::keep_awake(awake() || is_hosting()));
    let needs_wifi = use_memo(|| is_hosting() || ON_WIFI() > 0);
    use_effect(move || platform::stay_on_wifi(needs_wifi()));
    use_hosting_alerts();
    use_request_alerts();
    // People wait for the next game on the home screen too.
    let follows_the_table =
        use_memo(|| matches!(router().current(), Route::Home {} | Route::Notebook {}));

    rsx! {
        main { class: "app",
            SaveAlert {}
            Screen {}
            if follows_the_table() {
                TableConnection {}
            }
            UpdatePrompts {}
            RecoveryCodeSheet {}
            if !sheets.any() && !toasts.have_a_place() {
                ToastRegion {}
            }
        }
    }
}

fn go_back(router: RouterContext, sheets: OpenSheets) {
    if sheets.close_top() {
        return;
    }
    match router.current() {
        Route::Home {} => platform::leave(),
        _ => go_home(),
    }
}
