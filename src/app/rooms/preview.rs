//! A room from outside, before joining it.

use dioxus::prelude::*;

use crate::app::games::lid_of;
use crate::app::state::connection::Connection;
use crate::app::ui::{Button, Look, TopBar, icons};
use crate::app::widgets::{NameField, SignedOutNotice, StatusPill, use_naming};
use crate::net::protocol::{RoomPreview, Want};
use crate::text::{and_list, t};

#[component]
pub(super) fn Preview(preview: RoomPreview) -> Element {
    let connection = use_context::<Connection>();
    let RoomPreview {
        code,
        rules,
        members,
        closed,
        can_watch,
    } = preview;
    let naming = use_naming(false, move |()| {
        connection.in_room(|room| room.enter(code, Want::Seat))
    });
    let names: Vec<String> = members
        .iter()
        .map(|member| match member.profile.guest {
            true => t!("room-guest-named", name = member.profile.shown_name()),
            false => member.profile.shown_name(),
        })
        .collect();
    let kind = rules.kind;
    rsx! {
        div { class: "screen", "data-game": kind.slug,
            TopBar { h1 { {t!("room-with-code", code = code.spaced())} } StatusPill {} }
            div { class: "scroller game-setup",
                span { class: "game-art", aria_hidden: true, dangerous_inner_html: lid_of(kind).art }
                div {
                    h2 { {kind.title()} }
                    p { class: "hint", {t!("room-with-players", players = and_list(&names))} }
                }
                SignedOutNotice {}
                if connection.read(|state| state.room.lost_seat && state.signed_out_of.is_none()) {
                    p { class: "callout warning", role: "status", {t!("room-seat-given-up")} }
                }
                if let Some(reason) = closed {
                    p { class: "callout warning", role: "alert",
                        "{reason} "
                        if can_watch { {t!("room-can-watch")} } else { {t!("room-cannot-watch")} }
                    }
                } else {
                    NameField { naming }
                }
            }
            div { class: "actions",
                if can_watch {
                    Button {
                        icon: icons::LuEye,
                        label: t!("room-watch"),
                        look: if closed.is_some() { Look::Primary } else { Look::Plain },
                        onclick: move |_| connection.in_room(|room| room.enter(code, Want::Watch)),
                    }
                }
                if closed.is_none() {
                    Button { label: t!("room-join"), look: Look::Primary, onclick: move |_| (naming.submit)(()) }
                }
            }
        }
    }
}
