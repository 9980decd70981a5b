//! Starting to host, saying how that is going, and the other ways to a server.

use dioxus::prelude::*;
use dioxus::router::router;

use crate::app::platform::host::{self, NotStarted};
use crate::app::route::{Route, go_to};
use crate::app::state::hosting::{FAILURE, GUESTS, HAS_LAPSED, Hosting, Trouble};
use crate::app::state::own_server::is_hosting;
use crate::app::ui::{Button, ErrorText, Icon, Look, MenuItem, Toasts, icons};
use crate::text::{and_list, t};

/// Starts hosting, or leads to its screen if it has started. A browser shows nothing.
#[component]
pub(crate) fn HostButton(onstarted: Callback) -> Element {
    let hosting = use_context::<Hosting>();
    rsx! {
        if is_hosting() {
            HostingRow {}
        } else if host::IS_POSSIBLE {
            if HAS_LAPSED() {
                p { class: "hint", {t!("host-lapsed")} }
            }
            div { class: "menu boxed",
                MenuItem { icon: icons::LuRouter, label: t!("host-start"), detail: t!("host-start-detail"), onclick: move |_| hosting.start(onstarted) }
            }
            ErrorText {
                message: FAILURE().map(|failure| match failure {
                    NotStarted::PortTaken => t!("host-port-taken"),
                    NotStarted::Failed(cause) => t!("host-failed", cause = cause),
                }),
            }
            if FAILURE() == Some(NotStarted::PortTaken) {
                Button {
                    label: t!("host-new-address"),
                    onclick: move |_| hosting.start_elsewhere(onstarted),
                }
            }
        }
    }
}

/// Shown for as long as this device is hosting, or trying to.
#[component]
pub(crate) fn HostingRow() -> Element {
    let trouble = use_context::<Hosting>().trouble();
    rsx! {
        if is_hosting() || trouble.is_some() {
            div { class: "menu boxed hosting", "data-trouble": trouble.is_some(),
                MenuItem {
                    icon: if trouble.is_some() { icons::LuTriangleAlert } else { icons::LuRouter },
                    label: t!("host-title"),
                    detail: trouble.map_or_else(who_is_here, headline),
                    onclick: |_| go_to(Route::Host {}),
                }
            }
        }
    }
}

pub(crate) fn who_is_here() -> String {
    match GUESTS.read().as_slice() {
        [] => t!("host-nobody-here"),
        guests => t!("host-here", names = and_list(guests)),
    }
}

fn headline(trouble: Trouble) -> String {
    match trouble {
        Trouble::NotResumed => t!("host-not-resumed"),
        Trouble::NoNetwork => t!("host-no-network"),
        Trouble::NewNetwork => t!("host-new-network"),
    }
}

/// What is wrong with the network, and what to do.
#[component]
pub(crate) fn HostingTrouble() -> Element {
    let hosting = use_context::<Hosting>();
    let (trouble, advice) = match hosting.trouble() {
        Some(trouble @ Trouble::NoNetwork) => (trouble, t!("host-no-network-advice")),
        Some(trouble @ Trouble::NewNetwork) => (trouble, t!("host-new-network-advice")),
        // The button that starts hosting gives the cause.
        Some(Trouble::NotResumed) | None => return rsx! {},
    };
    rsx! {
        p { class: "callout warning", role: "status",
            Icon { icon: icons::LuWifiOff }
            span {
                b { {headline(trouble)} }
                " {advice}"
            }
        }
        if trouble == Trouble::NewNetwork {
            Button { look: Look::Primary, label: t!("host-on-this-network"), onclick: move |_| hosting.allow_this_network() }
        }
    }
}

/// Stands in for an invitation to this device's server while nobody else can reach it.
#[component]
pub(crate) fn CannotInvite() -> Element {
    rsx! {
        p { {t!("host-cannot-invite")} }
        HostingTrouble {}
        HostButton { onstarted: |()| {} }
    }
}

/// Tells a host who is in the middle of a game.
pub(crate) fn use_hosting_alerts() {
    let (hosting, toasts) = (use_context::<Hosting>(), use_context::<Toasts>());
    let trouble = use_memo(move || hosting.trouble());
    let is_on_hosting_screen = use_memo(|| router().current::<Route>() == Route::Host {});
    use_effect(move || {
        if HAS_LAPSED() {
            toasts.offer(t!("host-lapsed"), t!("host-what-to-do"), || {
                go_to(Route::Host {})
            });
        }
    });
    use_effect(move || {
        // That screen says so itself.
        if let Some(trouble) = trouble().filter(|_| !*is_on_hosting_screen.peek()) {
            toasts.offer(headline(trouble), t!("host-what-to-do"), || {
                go_to(Route::Host {})
            });
        }
    });
}

/// For someone who wants to play together and has no server.
#[component]
pub(crate) fn WaysToAServer(onstarted: Callback) -> Element {
    rsx! {
        div { class: "ways-to-a-server",
            HostButton { onstarted }
            ul {
                if !host::IS_POSSIBLE {
                    li { b { {t!("ways-wifi")} } " " {t!("ways-wifi-detail")} }
                }
                li { b { {t!("ways-friend")} } " " {t!("ways-friend-detail")} }
                li { b { {t!("ways-own")} } " " {t!("ways-own-detail")} }
            }
        }
    }
}
