//! The questions that a change in mid-game raises: what happened to a player, and which cards were only renamed.

use dioxus::prelude::*;

use crate::app::notebook::log::LeftCardsChoices;
use crate::app::ui::{Button, Choice, Look, Switch, icons};
use crate::notebook::setup::{Replacement, Setup};

#[component]
pub(super) fn Leavers(setup: Signal<Setup>) -> Element {
    let now = setup.read();
    rsx! {
        for (id, name) in now.leavers().into_iter().map(|seat| (seat.id, seat.label())) {
            section { key: "{id.0}", class: "setup-section",
                if now.has_gone_home(id) && !now.never_played(id) {
                    p { class: "hint", "{name} has gone home, and keeps a column because of the cards that were dealt. If turns have been logged since, close this and use “Insert before” on the first of them, in the Log." }
                }
                LeftCardsChoices {
                    label: "What happened to {name}?",
                    deck: now.deck().clone(),
                    chosen: now.left_cards_of(id),
                    onchange: move |cards| setup.write().say_went_home(id, cards),
                    Choice { chosen: now.never_played(id), onclick: move |_| setup.write().say_never_played(id),
                        "Never played"
                        small { " Was dealt no cards, and is on the list by mistake." }
                    }
                }
                Button { look: Look::Quiet, icon: icons::LuUndo2, label: "{name} is still playing", onclick: move |_| setup.write().put_back(id) }
            }
        }
    }
}

#[component]
pub(super) fn Replacements(setup: Signal<Setup>) -> Element {
    let replacements = setup.read().replacements();
    let cards = Vec::from_iter(replacements.iter().map(|one| one.card));
    let are_all_renamed = replacements.iter().all(|one| one.is_renamed);
    rsx! {
        if !replacements.is_empty() {
            section { class: "setup-section", aria_label: "Cards with another name",
                h3 { "The same card? " small { "if so, your notes follow it" } }
                div {
                    if cards.len() > 2 {
                        Switch { label: "All of these", on: are_all_renamed, onchange: move |on| cards.iter().for_each(|&card| setup.write().set_renamed(card, on)) }
                    }
                    for Replacement { card, old_name, new_name, is_renamed } in replacements {
                        Switch { key: "{card.index()}", label: "{old_name} is now {new_name}", on: is_renamed, onchange: move |on| setup.write().set_renamed(card, on) }
                    }
                }
            }
        }
    }
}
