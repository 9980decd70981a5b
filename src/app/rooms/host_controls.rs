//! The host's choice of game.

use dioxus::prelude::*;

use crate::app::games::{ClockChoices, RulesChoices, TargetChoices};
use crate::app::state::connection::Connection;
use crate::app::ui::{Button, Choice, Look, Sheet, Switch};
use crate::games::{GameRules, Kind, Terms};
use crate::net::protocol::{RoomView, Settings};
use crate::text::t;

#[component]
pub(super) fn HostControls(room: RoomView) -> Element {
    let connection = use_context::<Connection>();
    let latest = move || connection.read(|state| state.room.settings().cloned());
    let configure = move |settings| connection.act(|client| client.configure(settings));
    let (mut to_confirm, is_mid_match, players) =
        (use_signal(|| None), room.is_mid_match(), room.members.len());
    let mut choose = move |change: &dyn Fn(&mut Settings)| {
        let Some(before) = latest() else { return };
        let mut settings = before.clone();
        change(&mut settings);
        match is_mid_match && !settings.is_same_match_as(&before) {
            true => to_confirm.set(Some(settings)),
            false => configure(settings),
        }
    };
    let people = room.members.iter().filter(|member| member.bot.is_none());
    let people = Vec::from_iter(people.map(|member| member.profile.shown_name()));
    let Settings { terms, private } = latest().unwrap_or(room.settings);
    let current = terms.rules.kind;
    rsx! {
        section { class: "host-controls", aria_label: t!("lobby-settings"),
            div { class: "segments", role: "group", aria_label: t!("lobby-game"),
                for kind in Kind::all().filter(|kind| kind.is_for_rooms()) {
                    Choice {
                        chosen: kind == current,
                        disabled: players > *kind.seats.end(),
                        onclick: move |_| if kind != current { choose(&|settings| settings.terms = Terms { turn_clock: settings.terms.turn_clock, ..Terms::usual(kind) }) },
                        {kind.title()}
                    }
                }
            }
            TargetChoices { kind: current, target: terms.target, onchange: move |target| choose(&|settings| settings.terms.target = target) }
            RulesChoices { rules: terms.rules, people, onchange: move |rules: GameRules| choose(&|settings| settings.terms.rules = rules.clone()) }
            ClockChoices { clock: terms.turn_clock, onchange: move |clock| choose(&|settings| settings.terms.turn_clock = clock) }
            Switch { label: t!("lobby-public"), on: !private, onchange: move |listed: bool| choose(&|settings| settings.private = !listed) }
        }
        if to_confirm.read().is_some() {
            Sheet {
                title: t!("lobby-end-match-title"),
                close_label: t!("lobby-play-on"),
                onclose: move |()| to_confirm.set(None),
                footer: rsx! { Button { label: t!("lobby-end-match"), look: Look::Danger, onclick: move |_| to_confirm.take().into_iter().for_each(configure) } },
                p { {t!("lobby-end-match-detail")} }
            }
        }
    }
}
