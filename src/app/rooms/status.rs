//! Saying how the connection is.

use dioxus::prelude::*;

use super::online::{Online, Status};
use crate::app::route::Route;
use crate::app::ui::{Button, Look, Notice, go_to, icons};

#[component]
pub(super) fn StatusPill() -> Element {
    let label = match use_context::<Online>().status.cloned() {
        Status::Connecting => "Connecting",
        Status::Online => "Online",
        Status::Reconnecting => "Reconnecting",
        Status::Unreachable => "Offline",
    };
    rsx! { span { class: "pill", "data-status": label, role: "status", aria_label: "Connection", "{label}" } }
}

/// Stands in for a screen that has yet to hear from its server. `children` are shown if there is none.
#[component]
pub(super) fn Waiting(children: Element) -> Element {
    let online = use_context::<Online>();
    if online.status.cloned() != Status::Unreachable {
        return rsx! { Notice { icon: icons::LuWifi, title: "Connecting…" } };
    }
    let server = online.server.cloned();
    rsx! {
        Notice { icon: icons::LuWifiOff, title: "No room server",
            p { role: "alert",
                match (online.rejection.cloned(), &server) {
                    (Some(reason), _) => reason,
                    (None, Some(server)) => format!("Nothing answered at {}. Check your connection, or name another server in Settings, under Advanced.", server.host()),
                    (None, None) => "Open a friend’s room link, or name a server in Settings, under Advanced.".to_owned(),
                }
            }
            p { class: "hint", "The notebook and all three games work without one." }
            {children}
        }
        div { class: "actions",
            Button { label: "Settings", onclick: |_| go_to(Route::Settings {}) }
            if server.is_some() {
                Button { label: "Try again", look: Look::Primary, onclick: move |_| online.wake() }
            }
        }
    }
}
