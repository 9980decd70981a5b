//! The way in: opening a room, or finding one by its code.

use dioxus::prelude::*;

use crate::app::notebook::{SheetHost, Sheets, destination, use_inviting_sheets};
use crate::app::route::{Route, go_to};
use crate::app::state::connection::{Connection, use_usual_connection};
use crate::app::state::own_server::is_hosting;
use crate::app::ui::{Button, ErrorText, Look, MenuItem, Notice, TextField, TopBar, icons};
use crate::app::widgets::{
    AccountButton, HostButton, NameField, SignedOutNotice, StatusPill, Waiting, WaysToAServer,
    use_naming,
};
use crate::games::Kind;
use crate::net::protocol::{Request, Settings};
use crate::text::{or_list, t};

#[component]
pub(crate) fn Friends() -> Element {
    // Hosting may resume just after this screen has opened, and brings another server.
    rsx! {
        for is_own in [is_hosting()] {
            OnTheUsualServer { key: "{is_own}" }
        }
    }
}

#[component]
fn OnTheUsualServer() -> Element {
    let connection = use_usual_connection();
    use_inviting_sheets();
    use_drop(move || connection.act(|client| client.step_out_of_room(None)));
    rsx! {
        div { class: "screen",
            TopBar { h1 { {t!("room-friends-title")} } if connection.server().is_some() { StatusPill {} } }
            if connection.server().is_none() {
                Notice { icon: icons::LuUsers, title: t!("ways-title"),
                    WaysToAServer { onstarted: |()| go_to(Route::Host {}) }
                    JoinPanel {}
                }
            } else if connection.read(|state| state.profile.is_none()) {
                Waiting {
                    JoinPanel {}
                    WaysToAServer { onstarted: |()| go_to(Route::Host {}) }
                }
            } else {
                div { class: "scroller",
                    SignedOutNotice {}
                    JoinPanel {}
                    CluedoTable {}
                    CreatePanel {}
                    HostButton { onstarted: |()| go_to(Route::Host {}) }
                    div { class: "menu boxed",
                        MenuItem { icon: icons::LuEye, label: t!("watch-menu"), detail: t!("watch-menu-detail"), onclick: |_| go_to(Route::Watch {}) }
                        MenuItem { icon: icons::LuTrophy, label: t!("leaderboard-title"), onclick: |_| go_to(Route::Leaderboards {}) }
                        AccountButton {}
                    }
                }
            }
        }
        SheetHost {}
    }
}

#[component]
fn JoinPanel() -> Element {
    let (mut typed, mut refusal) = (use_signal(String::new), use_signal(|| None));
    let find = use_callback(move |()| refusal.set(destination(&typed.peek()).map(go_to).err()));
    rsx! {
        section { class: "panel",
            h2 { {t!("room-join-title")} }
            div { class: "field-and-button",
                TextField { label: t!("room-code-or-link"), verbatim: true, value: typed(), on_text: move |text| typed.set(text), on_enter: find }
                Button { label: t!("room-find"), onclick: move |_| find(()) }
            }
            ErrorText { message: refusal() }
        }
    }
}

#[component]
fn CluedoTable() -> Element {
    let sheets = use_context::<Sheets>();
    rsx! {
        div { class: "menu boxed",
            MenuItem { icon: icons::LuNotebookPen, label: t!("room-start-table"), detail: t!("room-start-table-detail"), onclick: move |_| sheets.new_case() }
        }
    }
}

#[component]
fn CreatePanel() -> Element {
    let connection = use_context::<Connection>();
    let kinds = Kind::all().filter(|kind| kind.is_for_rooms());
    let (first, titles) = (kinds.clone().next(), Vec::from_iter(kinds.map(Kind::title)));
    let mut has_asked = use_hook(|| CopyValue::new(false));
    let naming = use_naming(false, move |()| {
        if let Some(settings) = first.map(Settings::usual) {
            has_asked.set(true);
            connection.act(|client| client.open_room(Request::Create { settings }));
        }
    });
    let opened = use_memo(move || connection.read(|state| Some(state.room.room()?.code)));
    use_effect(move || {
        if let Some(code) = opened().filter(|_| has_asked()) {
            go_to(Route::of_code(code, None));
        }
    });
    rsx! {
        section { class: "panel",
            h2 { {or_list(&titles)} }
            NameField { naming }
            Button { icon: icons::LuPlus, label: t!("room-create"), look: Look::Primary, onclick: move |_| (naming.submit)(()) }
        }
    }
}
