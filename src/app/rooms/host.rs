//! The screen of a device that is hosting: its address, who is here, and stopping.

use dioxus::prelude::*;

use crate::app::notebook::{SheetHost, use_inviting_sheets};
use crate::app::platform::host;
use crate::app::route::{Route, go_to};
use crate::app::state::hosting::{GUESTS, Hosting, WITHHELD, outside_servers};
use crate::app::state::own_server::is_hosting;
use crate::app::ui::{Button, Icon, Look, MenuItem, Notice, QrCode, Sheet, TopBar, icons};
use crate::app::widgets::{HostingTrouble, WaysToAServer, who_is_here};
use crate::text::{and_list, or_list, t};

#[component]
pub(crate) fn Host() -> Element {
    let (hosting, sheets) = (use_context::<Hosting>(), use_inviting_sheets());
    let mut is_asking = use_signal(|| false);
    let mut stop = move || {
        is_asking.set(false);
        hosting.stop();
    };
    rsx! {
        div { class: "screen",
            if is_hosting() {
                TopBar { h1 { {t!("host-title")} } }
                div { class: "scroller host",
                    HostingTrouble {}
                    p { class: "joined", role: "status", aria_label: t!("host-who-is-here"), Icon { icon: icons::LuUsers } span { {who_is_here()} } }
                    div { class: "menu boxed",
                        MenuItem { icon: icons::LuNotebookPen, label: t!("room-start-table"), detail: t!("room-start-table-detail"), onclick: move |_| sheets.new_case() }
                        MenuItem { icon: icons::LuUsers, label: t!("room-friends-title"), onclick: |_| go_to(Route::Friends {}) }
                    }
                    Address {}
                    if hosting.trouble().is_none() && !WITHHELD.read().is_empty() {
                        Button { look: Look::Quiet, label: t!("host-here-too", addresses = and_list(&WITHHELD.read())), onclick: move |_| hosting.allow_this_network() }
                    }
                    p { class: "hint", {t!("host-keep-open")} }
                }
                div { class: "actions",
                    Button { label: t!("host-stop"), onclick: move |_| if GUESTS.peek().is_empty() { stop() } else { is_asking.set(true) } }
                }
            } else {
                TopBar { h1 { {t!("room-friends-title")} } }
                Notice { icon: icons::LuRouter, title: t!("ways-title"), WaysToAServer { onstarted: |()| {} } }
            }
        }
        if is_asking() {
            Sheet {
                title: t!("host-stop-title"),
                close_label: t!("host-carry-on"),
                onclose: move |()| is_asking.set(false),
                footer: rsx! { Button { label: t!("host-stop"), look: Look::Danger, onclick: move |_| stop() } },
                p { {who_is_here()} }
                p { class: "hint", {t!("host-stop-detail")} }
            }
        }
        SheetHost {}
    }
}

#[component]
fn Address() -> Element {
    let servers = outside_servers();
    let Some((best, others)) = servers.split_first() else {
        return rsx! {};
    };
    let others = Vec::from_iter(others.iter().map(|other| other.origin().to_owned()));
    rsx! {
        section { class: "panel",
            if host::HAS_WEB_APP {
                p { {t!("host-open-address")} }
                div { class: "qr-frame", QrCode { link: best.origin() } }
            } else {
                p { class: "callout warning", Icon { icon: icons::LuSmartphone } {t!("host-apps-only")} }
            }
            input { class: "link-text", aria_label: t!("host-address"), readonly: true, value: best.origin() }
            if !others.is_empty() {
                p { class: "hint", {t!("host-other-addresses", addresses = or_list(&others))} }
            }
        }
    }
}
