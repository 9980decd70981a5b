//! A room between games.

use dioxus::prelude::*;

use super::host_controls::HostControls;
use super::invitation::InvitationSheet;
use super::leaving::{LeaveSheet, RemoveSheet};
use super::reactions::Reactions;
use crate::app::games::{Counter, HelpButton, summary, use_has_lasted};
use crate::app::state::connection::Connection;
use crate::app::ui::{Button, IconButton, Look, Sheet, TopBar, icons};
use crate::app::widgets::{NameField, Named, RoomCode, StatusPill, use_naming};
use crate::games::SeatIndex;
use crate::net::Code;
use crate::net::client::room::RoomSession;
use crate::net::protocol::{MemberView, Request, RoomView, Want};
use crate::text::{and_list, t};

#[component]
pub(super) fn Lobby(room: RoomView) -> Element {
    let connection = use_context::<Connection>();
    let (mut inviting, mut leaving) = (use_signal(|| false), use_signal(|| false));
    let asks_first = room.is_mid_match() && room.you.is_some();
    let (terms, is_host, has_room) = (&room.settings.terms, room.i_am_host(), room.has_free_seat());
    let kind = terms.rules.kind;
    let status = [
        terms.target.map(|count| t!("lobby-target", count = count)),
        Some(match terms.turn_clock {
            Some(clock) => t!("lobby-clock", count = clock.length() / 1000),
            None => t!("lobby-no-clock"),
        }),
        Some(t!("lobby-waiting-for-host")),
    ];
    let status = Vec::from_iter(status.into_iter().flatten()).join(" ");
    rsx! {
        div { class: "screen game lobby", "data-arrival": room.members.len(),
            TopBar { h1 { {t!("room-title")} } StatusPill {} Reactions { room: room.clone() } HelpButton { kind } }
            LeavingNotice {}
            div { class: "scroller",
                if room.abandoned {
                    p { class: "callout warning", {t!("lobby-abandoned")} }
                }
                div { class: "invitation",
                    RoomCode { code: room.code }
                    Button { icon: icons::LuQrCode, label: t!("lobby-invite"), onclick: move |_| inviting.set(true) }
                }
                ul { class: "members", aria_label: t!("lobby-players"),
                    for (seat , member) in SeatIndex::all(room.members.len()).zip(room.members.iter()) {
                        MemberRow { key: "{member.id.0}", room: room.clone(), member: member.clone(), seat }
                    }
                }
                if is_host && has_room && !kind.skills.is_empty() {
                    div { class: "chips", role: "group", aria_label: t!("lobby-add-bot"),
                        span { class: "eyebrow", aria_hidden: true, {t!("lobby-add-bot-heading")} }
                        for &skill in kind.skills {
                            button { class: "choice", onclick: move |_| connection.send(Request::AddBot { skill }), {kind.skill_title(skill)} }
                        }
                    }
                }
                if is_host {
                    HostControls { room: room.clone() }
                } else {
                    section { class: "panel",
                        h2 { "{summary(&terms.rules)}" }
                        p { class: "hint", role: "status", "{status}" }
                    }
                }
            }
            div { class: "actions",
                Button { icon: icons::LuLogOut, label: t!("room-leave"), onclick: move |_| if asks_first { leaving.set(true) } else { connection.in_room(RoomSession::leave) } }
                if is_host {
                    StartButton { room: room.clone(), label: if room.is_mid_match() { t!("room-next-deal") } else { t!("lobby-start") } }
                } else if room.you.is_none() && has_room {
                    TakeSeatButton { code: room.code }
                }
            }
        }
        if leaving() {
            LeaveSheet { room: room.clone(), is_mid_deal: false, onclose: move |()| leaving.set(false) }
        }
        if inviting() {
            InvitationSheet { code: room.code, onclose: move |()| inviting.set(false) }
        }
    }
}

#[component]
fn MemberRow(room: RoomView, member: MemberView, seat: SeatIndex) -> Element {
    let connection = use_context::<Connection>();
    let (id, is_me) = (member.id, room.you == Some(member.id));
    let (mut removing, asks_first) = (use_signal(|| false), room.is_mid_match());
    let facts = [
        is_me.then(|| t!("player-you")),
        (id == room.host).then(|| t!("lobby-host")),
        member
            .bot
            .map(|skill| room.settings.kind().bot_title(skill)),
        member.away.then(|| t!("lobby-away")),
        room.is_mid_match()
            .then(|| t!("lobby-points", count = member.points)),
        (member.tally.won > 0).then(|| t!("lobby-won", count = member.tally.won)),
    ];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    rsx! {
        li {
            Counter { seat, name: member.profile.shown_name(), is_bot: member.bot.is_some() }
            span { class: "who", Named { profile: member.profile.clone() } small { " {facts}" } }
            if room.i_am_host() && !is_me {
                IconButton { icon: icons::LuX, label: t!("lobby-remove", name = member.profile.shown_name()), onclick: move |_| if asks_first { removing.set(true) } else { connection.send(Request::Remove { member: id }) } }
                if removing() {
                    RemoveSheet { member: member.clone(), onclose: move |()| removing.set(false) }
                }
            }
        }
    }
}

/// A deal with someone missing would only wait for them, and then be forfeited.
#[component]
pub(super) fn StartButton(room: RoomView, #[props(into)] label: String) -> Element {
    let connection = use_context::<Connection>();
    let absent = Vec::from_iter(room.absent().map(|member| member.profile.shown_name()));
    rsx! {
        Button {
            icon: if absent.is_empty() { icons::LuPlay } else { icons::LuHourglass },
            label: if absent.is_empty() { label } else { t!("room-waiting-for", players = and_list(&absent)) },
            look: Look::Primary,
            disabled: !absent.is_empty() || !room.has_enough_players(),
            onclick: move |_| connection.send(Request::Start),
        }
    }
}

#[component]
pub(super) fn LeavingNotice() -> Element {
    let connection = use_context::<Connection>();
    let is_held_up = use_has_lasted(connection.read(|state| state.room.is_leaving), 600)
        && connection.read(|state| state.room.is_leaving);
    rsx! {
        if is_held_up {
            p { class: "callout warning leaving", role: "alert", {t!("room-leaving-held-up")} }
        }
    }
}

#[component]
pub(super) fn TakeSeatButton(code: Code) -> Element {
    let connection = use_context::<Connection>();
    let mut open = use_signal(|| false);
    let naming = use_naming(false, move |()| {
        open.set(false);
        connection.in_room(|room| room.enter(code, Want::Seat));
    });
    rsx! {
        Button { label: t!("room-take-seat"), look: Look::Primary, onclick: move |_| open.set(true) }
        if open() {
            Sheet {
                title: t!("room-take-seat"),
                onclose: move |()| open.set(false),
                footer: rsx! { Button { label: t!("room-join"), look: Look::Primary, onclick: move |_| (naming.submit)(()) } },
                NameField { naming }
            }
        }
    }
}
