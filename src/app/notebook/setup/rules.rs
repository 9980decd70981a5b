//! The rules that a box sets, for a box that Parlour does not know or a house rule.

use dioxus::prelude::*;

use crate::app::notebook::pieces::CardChoices;
use crate::app::ui::{Choice, Disclosure, Switch};
use crate::notebook::case::hand_sizes;
use crate::notebook::case::question::Asks;
use crate::notebook::case::rules::Peeks;
use crate::notebook::play::setup::Setup;
use crate::text::{Phrase, phrase, t};

const ASKS: [(Asks, Phrase); 4] = [
    (Asks::OneOfEach, phrase!("rules-one-of-each")),
    (Asks::AllButOne, phrase!("rules-all-but-one")),
    (Asks::TwoCards, phrase!("rules-two-cards")),
    (Asks::AnyCards, phrase!("rules-any-cards")),
];

#[component]
pub(super) fn BoxRules(setup: Signal<Setup>) -> Element {
    let (variant, deck) = (setup.read().variant, setup.read().deck().clone());
    rsx! {
        Disclosure { label: t!("rules-title"), detail: t!("rules-detail"),
            div { class: "chips", role: "group", aria_label: t!("rules-asks"),
                span { class: "eyebrow", aria_hidden: true, {t!("rules-asks")} }
                for (asks, label) in ASKS {
                    Choice { chosen: variant.asks == asks, onclick: move |_| setup.write().variant.asks = asks, "{label}" }
                }
            }
            Switch { label: t!("rules-answers-go-right"), on: variant.answers_go_right, onchange: move |on| setup.write().variant.answers_go_right = on }
            div { class: "chips", role: "group", aria_label: t!("rules-undealt"),
                span { class: "eyebrow", aria_hidden: true, {t!("rules-undealt")} }
                for (kind, category) in (0..).zip(deck.categories()) {
                    Choice { chosen: variant.undealt == Some(kind), onclick: move |_| setup.write().set_undealt((variant.undealt != Some(kind)).then_some(kind)),
                        bdi { {category.heading()} }
                    }
                }
            }
        }
    }
}

/// Draws nothing unless cards lie face down.
#[component]
pub(super) fn PeekRules(setup: Signal<Setup>) -> Element {
    let preview = setup.read().preview();
    let (peeks, rooms) = (preview.rules.variant.peeks, preview.rooms_with_cards());
    if peeks == Peeks::Never
        && preview
            .rules
            .leftovers
            .is_none_or(|left| left.face_down <= hand_sizes::kept_back(&preview))
    {
        return rsx! {};
    }
    let mut choose = move |peeks| setup.write().variant.peeks = peeks;
    let toggled = move |room| {
        let mut rooms = rooms;
        rooms.toggle(room);
        Peeks::InRooms(rooms)
    };
    rsx! {
        div { class: "chips", role: "group", aria_label: t!("rules-peeks"),
            span { class: "eyebrow", aria_hidden: true, {t!("rules-peeks")} }
            Choice { chosen: peeks == Peeks::Never, onclick: move |_| choose(Peeks::Never), {t!("rules-peeks-never")} }
            Choice { chosen: peeks == Peeks::AfterNoAnswer, onclick: move |_| choose(Peeks::AfterNoAnswer), {t!("rules-peeks-unanswered")} }
            if !preview.deck.rooms().is_empty() {
                Choice { chosen: matches!(peeks, Peeks::InRooms(_)), onclick: move |_| choose(Peeks::InRooms(rooms)), {t!("rules-peeks-rooms")} }
            }
        }
        if matches!(peeks, Peeks::InRooms(_)) {
            div { role: "group", aria_label: t!("rules-peeks-rooms"), "data-opens": "",
                CardChoices { deck: preview.deck.clone(), among: preview.deck.rooms(), chosen: rooms, ontap: move |room| choose(toggled(room)) }
            }
        }
    }
}
