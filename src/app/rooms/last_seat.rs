//! The way back to a room or a ranked game, for the home screen.

use std::time::Duration;

use dioxus::prelude::*;

use crate::app::games::lid_of;
use crate::app::platform;
use crate::app::route::{Route, go_to};
use crate::app::state::connection::use_connection;
use crate::app::state::preferences::Preferences;
use crate::app::ui::{Icon, icons};
use crate::net::client::LastSeat;
use crate::text::t;

const ASK_EVERY: Duration = Duration::from_secs(5);

/// It promises a seat only once the server has said that there is one.
#[component]
pub(crate) fn LastSeatRow(seat: LastSeat) -> Element {
    let (preferences, code) = (use_context::<Preferences>(), seat.code);
    let connection = use_connection(|| seat.server.clone().or_else(|| preferences.server()));
    let is_online = use_memo(move || connection.is_online());
    let is_mine = use_memo(move || {
        connection.read(|state| {
            state
                .seats
                .get(&code)
                .copied()
                .filter(|&is_mine| is_mine || state.signed_out_of.is_none())
        })
    });
    // A seat is lost in silence, as when a pause runs out, so the question is asked again now and then.
    use_resource(move || async move {
        while is_online() {
            connection.act(|client| client.check_seat(code));
            platform::sleep(ASK_EVERY).await;
        }
    });
    use_effect(move || {
        if is_mine() == Some(false) {
            LastSeat::forget(&*platform::settings(), code);
        }
    });
    let detail = match (seat.ranked, is_mine()) {
        (Some(_), Some(false)) => t!("ranked-closed"),
        (Some(_), _) => t!("ranked-game"),
        (None, Some(true)) => t!("room-back-to-seat"),
        (None, Some(false)) => t!("room-seat-gone"),
        (None, None) => t!("room-last"),
    };
    rsx! {
        button { class: "case-row", "data-game": seat.ranked.map(|kind| kind.slug), onclick: move |_| go_to(Route::of_code(code, seat.server.as_ref())),
            if let Some(kind) = seat.ranked {
                span { class: "game-art", aria_hidden: true, dangerous_inner_html: lid_of(kind).art }
            } else {
                Icon { icon: icons::LuUsers }
            }
            span { class: "case-summary",
                match seat.ranked {
                    Some(kind) => rsx! {
                        strong {
                            span { class: "visually-hidden", {t!("ranked-resume", game = kind.title())} }
                            span { aria_hidden: true, {kind.title()} }
                        }
                    },
                    None => rsx! { strong { {t!("room-with-code", code = code.spaced())} } },
                }
                small { " {detail}" }
            }
            Icon { icon: icons::LuPlay }
        }
    }
}
