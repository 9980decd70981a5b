//! Starting a solo game that the server deals and times. It is then played in a room of its own.

use dioxus::prelude::*;

use crate::app::platform;
use crate::app::route::{Route, go_to};
use crate::app::state::connection::{Connection, use_connection};
use crate::app::state::preferences::{Preference, Preferences};
use crate::app::ui::{Button, Look, MenuItem, Sheet, Switch, icons};
use crate::app::widgets::{NameField, Naming, SignedOutNotice, use_naming};
use crate::games::{GameRules, Kind};
use crate::net::client::{LastSeat, Status};
use crate::net::protocol::{Request, SoloRules};
use crate::text::t;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct RankedStart {
    connection: Connection,
    unranked: Preference,
    naming: Naming,
    wanted: CopyValue<Option<GameRules>>,
    /// A phone has one ranked game at a time.
    unfinished: CopyValue<Option<LastSeat>>,
    is_asking_to_give_up: Signal<bool>,
}

pub(super) fn use_ranked_start(kind: Kind) -> RankedStart {
    let preferences = use_context::<Preferences>();
    let connection = use_connection(|| preferences.server().filter(|_| kind.has_ranked_solo));
    let wanted = use_hook(|| CopyValue::new(None));
    let unfinished = use_hook(|| {
        let mut seats = LastSeat::all(&*platform::settings(), platform::now()).into_iter();
        CopyValue::new(seats.find(|seat| seat.ranked.is_some()))
    });
    let naming = use_naming(true, move |()| {
        if let Some(rules) = wanted.cloned() {
            connection.act(|client| client.open_room(Request::Solo(SoloRules(rules))));
        }
    });
    let opened = use_memo(move || {
        connection.read(|state| Some(state.room.room().filter(|room| room.solo)?.code))
    });
    use_effect(move || {
        if let Some(code) = opened().filter(|_| wanted.peek().is_some()) {
            unfinished
                .peek()
                .iter()
                .for_each(|given_up| LastSeat::forget(&*platform::settings(), given_up.code));
            go_to(Route::of_code(code, None));
        }
    });
    use_drop(move || connection.act(|client| client.step_out_of_room(None)));
    RankedStart {
        connection,
        unranked: preferences.unranked,
        naming,
        wanted,
        unfinished,
        is_asking_to_give_up: use_signal(|| false),
    }
}

impl RankedStart {
    pub(super) fn is_on(self) -> bool {
        self.connection.is_online() && !self.unranked.is_on()
    }

    /// A game that started now would be unranked only because the server has yet to answer.
    pub(super) fn is_undecided(self) -> bool {
        self.connection
            .read(|state| state.status == Status::Connecting)
            && !self.unranked.is_on()
    }

    pub(super) fn is_out_of_reach(self) -> bool {
        !self.connection.is_online() && !self.unranked.is_on()
    }

    pub(super) fn start(mut self, rules: GameRules) {
        self.wanted.set(Some(rules));
        match self.unfinished.cloned() {
            Some(_) => self.is_asking_to_give_up.set(true),
            None => (self.naming.submit)(()),
        }
    }
}

#[component]
pub(super) fn RankedChoices(ranked: RankedStart) -> Element {
    let RankedStart {
        connection,
        unranked,
        naming,
        mut is_asking_to_give_up,
        ..
    } = ranked;
    rsx! {
        if matches!(connection.read(|state| state.status), Status::Online | Status::Connecting) {
            Switch { label: t!("ranked-start-switch"), on: !unranked.is_on(), onchange: move |on: bool| unranked.switch(!on) }
        } else {
            p { class: "hint unranked", role: "status", {t!("ranked-start-no-server")} }
        }
        if ranked.is_undecided() {
            p { class: "hint unranked", role: "status", {t!("ranked-start-looking")} }
        }
        if ranked.is_on() {
            SignedOutNotice {}
            NameField { naming, label: t!("ranked-start-name"), on_enter: |()| {} }
        }
        if let Some(seat) = ranked.unfinished.cloned() {
            div { class: "menu boxed",
                MenuItem { icon: icons::LuTimer, label: t!("ranked-start-back"), detail: t!("ranked-start-clock-running"), onclick: move |_| go_to(Route::of_code(seat.code, seat.server.as_ref())) }
            }
        }
        if is_asking_to_give_up() {
            GiveUpSheet { onclose: move |()| is_asking_to_give_up.set(false), onconfirmed: naming.submit }
        }
    }
}

/// A ranked game cannot be brought back, so starting another asks first.
#[component]
pub(crate) fn GiveUpSheet(onclose: Callback, onconfirmed: Callback) -> Element {
    rsx! {
        Sheet {
            title: t!("ranked-start-give-up-title"),
            close_label: t!("ranked-start-keep"),
            onclose,
            footer: rsx! {
                Button { label: t!("ranked-start-give-up"), look: Look::Danger, onclick: move |_| {
                    onclose(());
                    onconfirmed(());
                } }
            },
            p { {t!("ranked-start-give-up-warning")} }
        }
    }
}
