//! Choosing who plays on this phone, and how.

use dioxus::prelude::*;

use super::{ClockChoices, Counter, RulesChoices, TargetChoices, board_of, lid_of};
use crate::app::state::saved_games::records;
use crate::app::ui::{Button, Choice, Look, TextField, Toasts, icons};
use crate::games::SeatIndex;
use crate::games::local::LocalSetup;
use crate::text::t;

const LONGEST_NAME: usize = 40;

#[component]
pub(super) fn SetupForm(
    initial: LocalSetup,
    solo_choices: Element,
    can_go_back: bool,
    is_starting: bool,
    onback: Callback,
    onstart: Callback<LocalSetup>,
) -> Element {
    let toasts = use_context::<Toasts>();
    let records = use_hook(|| records(toasts));
    let mut draft = use_signal(|| initial);
    let (kind, count, terms) =
        draft.with(|setup| (setup.kind(), setup.players.len(), setup.terms.clone()));
    let board = board_of(kind);
    rsx! {
        div { class: "scroller game-setup",
            span { class: "game-art", aria_hidden: true, dangerous_inner_html: lid_of(kind).art }
            div { class: "segments", role: "group", aria_label: t!("game-setup-players"),
                for other in kind.seats.clone() {
                    Choice { key: "{other}", chosen: other == count, onclick: move |_| draft.write().seat(other),
                        if other == 1 { {t!("game-setup-solo")} } else { {t!("count-players", count = other)} }
                    }
                }
            }
            if count > 1 {
                ul { class: "seat-list",
                    for seat in SeatIndex::all(count).filter(|seat| !kind.has_hands || seat.0 > 0) {
                        SeatRow { key: "{seat.0}", draft, seat }
                    }
                }
                TargetChoices { kind, target: terms.target, onchange: move |target| draft.write().terms.target = target }
            }
            div { class: "game-options",
                RulesChoices { rules: terms.rules.clone(), onchange: move |rules| draft.write().terms.rules = rules }
                {board.looks()}
            }
            if count == 1 {
                {solo_choices}
            }
            if count == 1 || kind.has_hands {
                p { class: "hint best", {board.best_in_words(&records, &terms.rules)} }
            } else {
                ClockChoices { clock: terms.turn_clock, onchange: move |clock| draft.write().terms.turn_clock = clock }
            }
        }
        div { class: "actions",
            if can_go_back {
                Button { label: t!("game-setup-back"), onclick: move |_| onback(()) }
            }
            Button { icon: if is_starting { icons::LuHourglass } else { icons::LuPlay }, label: t!("game-setup-start"), look: Look::Primary, onclick: move |_| onstart(draft.cloned()) }
        }
    }
}

#[component]
fn SeatRow(draft: Signal<LocalSetup>, seat: SeatIndex) -> Element {
    let setup = draft.read();
    let Some(player) = setup.players.get(seat.index()) else {
        return rsx! {};
    };
    let (kind, name, number) = (setup.kind(), setup.names().remove(seat.index()), seat.0 + 1);
    let mut unnamed = setup.clone();
    unnamed.players[seat.index()].name.clear();
    rsx! {
        li {
            Counter { seat, name: name.clone(), is_bot: player.bot.is_some() }
            if player.bot.is_some() {
                strong { "{name}" }
            } else {
                TextField {
                    label: t!("game-setup-seat-name", number = number),
                    hide_label: true,
                    value: player.name.clone(),
                    placeholder: unnamed.names().remove(seat.index()),
                    on_text: move |typed: String| draft.write().players[seat.index()].name = typed.chars().take(LONGEST_NAME).collect(),
                }
            }
            select {
                aria_label: t!("game-setup-seat-player", number = number),
                onchange: move |event| {
                    let skill = kind.skills.iter().find(|&&skill| kind.skill_key(skill) == event.value());
                    draft.write().players[seat.index()].bot = skill.copied();
                },
                if !kind.has_hands {
                    option { value: "person", selected: player.bot.is_none(), {t!("game-setup-person")} }
                }
                for &skill in kind.skills {
                    option { value: kind.skill_key(skill), selected: player.bot == Some(skill), {kind.bot_title(skill)} }
                }
            }
        }
    }
}
