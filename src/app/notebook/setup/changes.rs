//! The questions that a change in mid-game raises: what happened to a player or to the order, and which cards were only renamed.

use dioxus::prelude::*;

use crate::app::notebook::log::LeftCardsChoices;
use crate::app::ui::{Button, Choice, Look, Switch, icons};
use crate::notebook::play::setup::{Replacement, Setup};
use crate::text::t;

#[component]
pub(super) fn Leavers(setup: Signal<Setup>) -> Element {
    let now = setup.read();
    rsx! {
        for (id, name) in now.leavers().into_iter().map(|seat| (seat.id, seat.label())) {
            section { key: "{id.0}", class: "setup-section",
                if now.has_gone_home(id) && !now.never_played(id) {
                    p { class: "hint", {t!("setup-gone-home", name = name)} }
                }
                LeftCardsChoices {
                    label: t!("setup-what-happened", name = name),
                    deck: now.deck().clone(),
                    chosen: now.left_cards_of(id),
                    onchange: move |cards| setup.write().say_went_home(id, cards),
                    Choice { chosen: now.never_played(id), onclick: move |_| setup.write().say_never_played(id),
                        {t!("setup-never-played")}
                        small { " " {t!("setup-never-played-detail")} }
                    }
                }
                Button { look: Look::Quiet, icon: icons::LuUndo2, label: t!("setup-still-playing", name = name), onclick: move |_| setup.write().put_back(id) }
            }
        }
    }
}

#[component]
pub(super) fn NewOrder(setup: Signal<Setup>) -> Element {
    let (turns, answer) = (
        setup.read().passes_in_the_new_order().len(),
        setup.read().was_order_wrong,
    );
    let answers = [
        (
            true,
            t!("setup-order-was-wrong"),
            t!("setup-order-was-wrong-detail", count = turns),
        ),
        (
            false,
            t!("setup-order-swapped"),
            t!("setup-order-swapped-detail"),
        ),
    ];
    rsx! {
        if turns > 0 {
            section { class: "setup-section",
                h3 { {t!("setup-order-why")} }
                div { class: "fates", role: "group", aria_label: t!("setup-order-why"),
                    for (was_wrong, label, detail) in answers {
                        Choice { chosen: answer == Some(was_wrong), onclick: move |_| setup.write().was_order_wrong = Some(was_wrong), "{label}" small { " {detail}" } }
                    }
                }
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
            section { class: "setup-section", aria_label: t!("setup-renamed-label"),
                h3 { {t!("setup-same-card")} " " small { {t!("setup-same-card-detail")} } }
                div {
                    if cards.len() > 2 {
                        Switch { label: t!("setup-all-renamed"), on: are_all_renamed, onchange: move |on| cards.iter().for_each(|&card| setup.write().set_renamed(card, on)) }
                    }
                    for Replacement { card, old_name, new_name, is_renamed } in replacements {
                        Switch { key: "{card.index()}", label: t!("setup-renamed", old_name = old_name, new_name = new_name), on: is_renamed, onchange: move |on| setup.write().set_renamed(card, on) }
                    }
                }
            }
        }
    }
}
