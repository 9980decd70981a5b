//! Sending a case as a link.

use dioxus::prelude::*;

use super::desk::{Desk, Filed};
use super::sheets::Sheets;
use crate::app::platform;
use crate::app::preferences::is_loopback;
use crate::app::ui::{Button, Choice, Icon, Look, QrCode, Sheet, Toasts, icons};
use crate::notebook::link;

pub(super) async fn copy_link(toasts: Toasts, link: String, done: &str) {
    match platform::copy(&link).await {
        Ok(()) => toasts.say(done),
        Err(cause) => toasts.say(format!("The link could not be copied: {cause}.")),
    }
}

#[component]
pub(super) fn ShareSheet(filed: Filed) -> Element {
    let (desk, sheets) = (use_context::<Desk>(), use_context::<Sheets>());
    let mut everything = use_signal(|| false);
    let address = desk.preferences.link_address();
    let payload = match everything() {
        true => link::payload(&filed.case),
        false => link::payload(&filed.case.public_part()),
    };
    let link = link::address(address.as_deref(), &payload);
    let (to_copy, to_send) = (link.clone(), link.clone());
    let send =
        move |_| {
            let link = to_send.clone();
            async move {
                let sent = platform::share(&link).await;
                desk.report(sent.map_err(|cause| {
                    format!("The link could not be sent: {cause}. Copy it instead.")
                }));
            }
        };

    rsx! {
        // Full, so that whoever scans the code sees nothing of the grid.
        Sheet {
            title: "Share",
            full: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                Button {
                    icon: icons::LuCopy,
                    label: "Copy link",
                    look: if platform::can_share() { Look::Plain } else { Look::Primary },
                    onclick: move |_| copy_link(desk.toasts, to_copy.clone(), "Link copied."),
                }
                if platform::can_share() {
                    Button { icon: icons::LuShare2, label: "Send", look: Look::Primary, onclick: send }
                }
            },
            div { class: "segments", role: "group", aria_label: "What to share",
                Choice { chosen: !everything(), onclick: move |_| everything.set(false), "Just the table" }
                Choice { chosen: everything(), onclick: move |_| everything.set(true), "Everything" }
            }
            p { class: "callout", class: if everything() { "warning" }, aria_live: "polite",
                Icon { icon: if everything() { icons::LuTriangleAlert } else { icons::LuShieldCheck } }
                if everything() {
                    "Holds your hand, marks, notes and journal. It is for your other device, not for this table."
                } else {
                    "Safe for other players: the edition, the players and what everyone saw. None of your secrets."
                }
            }
            div { class: "qr-frame", QrCode { link: link.clone() } }
            input { class: "link-text", aria_label: "Link", readonly: true, value: "{link}" }
            match address {
                None => rsx! { p { class: "hint", "Your friend needs Parlour. If the link cannot be tapped, they can paste it into “Open a link”." } },
                Some(address) if is_loopback(&address) => rsx! { p { class: "hint", "Only this computer can open a localhost link. Set another address in Settings." } },
                Some(_) => rsx! {},
            }
        }
    }
}
