//! A stay in one room, from outside it to leaving it.

use dioxus::prelude::*;

use super::lobby::Lobby;
use super::playing::Playing;
use super::preview::Preview;
use super::ranked::RankedGame;
use crate::app::games::{go_to_setup, use_buzz};
use crate::app::platform;
use crate::app::route::{Route, go_home, go_to};
use crate::app::state::connection::{Connection, use_connection};
use crate::app::ui::{Button, Look, Notice, Toasts, TopBar, icons};
use crate::app::widgets::{SignedOutNotice, StatusPill, Waiting};
use crate::net::client::room::RoomPlace;
use crate::net::client::{LastSeat, Server};
use crate::net::protocol::{Exit, Want};
use crate::net::{Code, Fault};
use crate::notebook::formats::link::Linked;
use crate::text::{phrase, t};

/// Keeps the home screen's offer of a way back true to what the server last said.
fn use_last_seat(connection: Connection, code: Code) {
    let seat = use_memo(move || {
        connection.read(|state| {
            let is_under_way = state.room.update.as_ref().is_some_and(|update| {
                update.scene.elapsed.is_some() && update.scene.outcome.is_none()
            });
            let server = connection.server();
            match &state.room.place {
                RoomPlace::Nowhere | RoomPlace::Knocking(_) | RoomPlace::Gone(Exit::Replaced) => {
                    None
                }
                // The seat may still be the account's.
                RoomPlace::Outside(_) | RoomPlace::Refused(_) if state.signed_out_of.is_some() => {
                    None
                }
                RoomPlace::Inside(room) if room.you.is_some() && (!room.solo || is_under_way) => {
                    Some(Some(LastSeat {
                        code,
                        server,
                        ranked: room.solo.then(|| room.settings.kind()),
                    }))
                }
                _ => Some(None),
            }
        })
    });
    use_effect(move || match seat() {
        None => {}
        Some(None) => LastSeat::forget(&*platform::settings(), code),
        Some(Some(seat)) => seat.remember(&*platform::settings(), platform::now()),
    });
}

/// Says what becomes of a game whose screen is left.
fn use_parting_message(connection: Connection) {
    let (toasts, here) = (use_context::<Toasts>(), use_route::<Route>());
    use_hook(|| {
        for stale in [
            t!("room-not-left"),
            t!("room-game-goes-on"),
            t!("room-game-waits"),
        ] {
            toasts.withdraw(&stale);
        }
    });
    let mut message = use_hook(|| CopyValue::new(None));
    message.set(connection.read(|state| {
        let room = state.room.room().filter(|room| !room.solo)?;
        if state.room.is_leaving {
            return Some(phrase!("room-not-left"));
        }
        let is_playing =
            room.my_seat().is_some() && state.room.update.as_ref()?.scene.outcome.is_none();
        is_playing.then_some(match room.plays_on_without_you {
            true => phrase!("room-game-goes-on"),
            false => phrase!("room-game-waits"),
        })
    }));
    use_drop(move || {
        if let Ok(Some(message)) = message.try_peek().map(|message| *message) {
            toasts.offer(message, t!("room-go-back"), move || go_to(here.clone()));
        }
    });
}

#[component]
pub(super) fn Visit(code: Code, server: Server, want: Want) -> Element {
    let connection = use_connection(|| Some(server));
    use_hook(|| connection.in_room(|room| room.enter(code, want)));
    use_drop(move || connection.act(|client| client.step_out_of_room(Some(code))));
    use_last_seat(connection, code);
    use_parting_message(connection);
    let place = use_memo(move || connection.read(|state| state.room.place.clone()));
    let (toasts, mut ranked) = (use_context::<Toasts>(), use_hook(|| CopyValue::new(None)));
    use_effect(move || match place() {
        RoomPlace::Inside(room) => ranked.set(room.solo.then(|| room.settings.kind())),
        // Nobody typed a ranked game's code, so its closing leads to a fresh game.
        RoomPlace::Gone(Exit::Closed) | RoomPlace::Refused(Fault::NoSuchRoom) => {
            if let Some(kind) = ranked
                .cloned()
                .filter(|_| connection.read(|it| it.signed_out_of.is_none()))
            {
                toasts.say(t!("ranked-closed"));
                go_to_setup(kind);
            }
        }
        RoomPlace::Gone(Exit::Left) => go_home(),
        RoomPlace::Table(payload) => {
            let server = connection.server().map(|server| server.origin().to_owned());
            let linked = Linked::find(&payload).map(|linked| Linked { server, ..linked }.payload());
            go_to(Route::IncomingCase {
                payload: linked.unwrap_or(payload),
            });
        }
        _ => {}
    });
    let is_signed_out = use_memo(move || connection.read(|state| state.signed_out_of.is_some()));
    let mut was_signed_out = use_hook(|| CopyValue::new(false));
    use_effect(move || {
        if was_signed_out.replace(is_signed_out()) && !is_signed_out() {
            connection.in_room(|room| room.enter(code, want));
        }
    });
    // The finished deal whose result has been left for the lobby.
    let mut dismissed = use_signal(|| None);
    let shown = connection.match_view();
    use_buzz(
        shown
            .as_ref()
            .is_some_and(|shown| shown.is_my_turn() && shown.players.len() > 1),
    );

    match place() {
        RoomPlace::Nowhere | RoomPlace::Table(_) | RoomPlace::Gone(Exit::Left) => rsx! {
            div { class: "screen",
                TopBar { h1 { {t!("room-with-code", code = code.spaced())} } StatusPill {} }
                Waiting {}
            }
        },
        RoomPlace::Knocking(number) => rsx! {
            div { class: "screen",
                TopBar { h1 { {t!("live-code-label")} } StatusPill {} }
                Notice { icon: icons::LuDoorClosed, title: t!("knock-title"),
                    dl { class: "room-code", dt { class: "eyebrow", {t!("knock-number")} } dd { "{number}" } }
                    p { role: "status", {t!("knock-detail")} }
                }
            }
        },
        RoomPlace::Outside(preview) => rsx! { Preview { preview } },
        RoomPlace::Inside(room) => {
            let joined_since = room.you.is_some() && room.my_seat().is_none();
            match shown.filter(|shown| Some(shown.deal) != dismissed() && !joined_since) {
                Some(shown) if room.solo => {
                    rsx! { RankedGame { rules: room.settings.terms.rules, shown } }
                }
                Some(shown) => {
                    rsx! { Playing { room, shown, ondismiss: move |deal| dismissed.set(Some(deal)) } }
                }
                None => rsx! { Lobby { room } },
            }
        }
        RoomPlace::Refused(_) if is_signed_out() => rsx! {
            div { class: "screen",
                TopBar { h1 { {t!("room-with-code", code = code.spaced())} } StatusPill {} }
                div { class: "scroller", SignedOutNotice {} }
            }
        },
        RoomPlace::Refused(fault @ (Fault::TableLocked | Fault::TableFull | Fault::TurnedAway)) => {
            rsx! {
                div { class: "screen",
                    TopBar { h1 { {t!("live-code-label")} } StatusPill {} }
                    Notice { icon: icons::LuDoorClosed, title: t!("room-refused"), p { role: "alert", "{fault}" } }
                    div { class: "actions",
                        Button { label: t!("button-try-again"), look: Look::Primary, onclick: move |_| connection.in_room(|room| room.enter(code, want)) }
                    }
                }
            }
        }
        RoomPlace::Refused(fault) => {
            rsx! { DeadEnd { title: t!("room-refused"), message: fault.to_string(), server: connection.server() } }
        }
        RoomPlace::Gone(Exit::Closed) => {
            rsx! { DeadEnd { title: t!("room-closed"), message: t!("room-closed-detail") } }
        }
        RoomPlace::Gone(Exit::Removed) => {
            rsx! { DeadEnd { title: t!("room-removed"), message: t!("room-removed-detail") } }
        }
        RoomPlace::Gone(Exit::Replaced) => rsx! {
            div { class: "screen",
                TopBar { h1 { {t!("room-with-code", code = code.spaced())} } StatusPill {} }
                Notice { icon: icons::LuCopy, title: t!("room-replaced"),
                    p { role: "alert", {t!("room-replaced-detail")} }
                }
                div { class: "actions",
                    Button { label: t!("room-play-here"), look: Look::Primary, onclick: move |_| connection.in_room(|room| room.enter(code, Want::Look)) }
                }
            }
        },
    }
}

#[component]
pub(super) fn DeadEnd(
    #[props(into)] title: String,
    #[props(into)] message: String,
    server: Option<Server>,
) -> Element {
    rsx! {
        div { class: "screen",
            TopBar { h1 { {t!("room-title")} } }
            Notice { icon: icons::LuDoorClosed, title,
                p { role: "alert", "{message}" }
                if let Some(server) = server {
                    p { class: "hint", {t!("room-server-asked", server = server.host())} }
                }
            }
            div { class: "actions",
                Button { label: t!("room-try-another"), look: Look::Primary, onclick: |_| go_to(Route::Friends {}) }
            }
        }
    }
}
