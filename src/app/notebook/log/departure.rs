//! Logging that someone went home, and what became of their cards.

use dioxus::prelude::*;

use super::writer::use_writer;
use crate::app::notebook::pieces::{CardChoices, SeatChoices};
use crate::app::notebook::sheets::Then;
use crate::app::state::notebook::OpenCase;
use crate::app::ui::{Button, Choice, Icon, Look, Sheet, icons};
use crate::notebook::case::card::CardSet;
use crate::notebook::case::deck::Deck;
use crate::notebook::case::departure::Departures;
use crate::notebook::case::event::LeftCards;
use crate::notebook::case::log::{Event, Slot};
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::setup::Consequence;
use crate::notebook::play::words::Words;
use crate::text::{Phrase, phrase, t};

const FATES: [(LeftCards, Phrase, Phrase); 3] = [
    (
        LeftCards::SetAside,
        phrase!("departure-set-aside"),
        phrase!("departure-set-aside-meaning"),
    ),
    (
        LeftCards::ShownToAll(CardSet::EMPTY),
        phrase!("departure-shown"),
        phrase!("departure-shown-meaning"),
    ),
    (
        LeftCards::SharedOut,
        phrase!("departure-shared-out"),
        phrase!("departure-shared-out-meaning"),
    ),
];

/// `children` are any other answers, which come first.
#[component]
pub(crate) fn LeftCardsChoices(
    #[props(into)] label: String,
    deck: Deck,
    #[props(!optional)] chosen: Option<LeftCards>,
    onchange: Callback<LeftCards>,
    children: Element,
) -> Element {
    let is_chosen = move |fate: LeftCards| {
        chosen.as_ref().map(std::mem::discriminant) == Some(std::mem::discriminant(&fate))
    };
    rsx! {
        div { class: "fates", role: "group", aria_label: "{label}",
            span { class: "eyebrow", aria_hidden: true, "{label}" }
            {children}
            for (fate, name, meaning) in FATES {
                Choice { key: "{fate:?}", chosen: is_chosen(fate), onclick: move |_| if !is_chosen(fate) { onchange(fate) },
                    "{name}"
                    small { " {meaning}" }
                }
            }
        }
        if let Some(LeftCards::ShownToAll(shown)) = chosen {
            div { class: "setup-section", role: "group", aria_label: t!("departure-cards-shown"),
                CardChoices {
                    deck,
                    chosen: shown,
                    ontap: move |card| {
                        let mut shown = shown;
                        shown.toggle(card);
                        onchange(LeftCards::ShownToAll(shown));
                    },
                }
            }
        }
    }
}

#[component]
pub(crate) fn WentHomeSheet(open_case: OpenCase, slot: Slot, then: Then) -> Element {
    let (writer, case) = (use_writer(&open_case, slot, then), &open_case.case);
    let old = match slot.entry(case).map(|entry| &entry.event) {
        Some(&Event::WentHome { seat, cards }) => Some((seat, cards)),
        _ => None,
    };
    let mut seat = use_signal(|| old.map(|(seat, _)| seat));
    let mut cards = use_signal(|| old.map(|(_, cards)| cards));
    let departures = Departures::of(case);
    let is_here = |id| !departures.went_home(id) || old.is_some_and(|(seat, _)| seat == id);
    let seats = Vec::from_iter(case.seats.iter().filter(|seat| is_here(seat.id)).cloned());
    let chosen = seat().filter(|&seat| is_here(seat)).zip(cards());
    let event = chosen.map(|(seat, cards)| Event::WentHome { seat, cards });
    let consequence = event
        .as_ref()
        .and_then(|event| Consequence::of_departure(case, event));
    rsx! {
        Sheet {
            title: t!("fact-went-home"),
            full: true,
            onclose: writer.leave,
            footer: rsx! {
                if let Some(consequence) = consequence {
                    p { class: "callout warning", role: "status", Icon { icon: icons::LuTriangleAlert } "{Words(case).consequence(&consequence)}" }
                }
                Button { label: t!("button-save"), look: Look::Primary, disabled: event.is_none(), onclick: move |_| _ = event.clone().map(|event| writer.save.call((event, false))) }
            },
            SeatChoices { label: t!("fact-who"), seats, chosen: Vec::from_iter(seat()), ontap: move |id| seat.set(Some(id)) }
            LeftCardsChoices { label: t!("departure-fate"), deck: case.deck.clone(), chosen: cards(), onchange: move |fate| cards.set(Some(fate)) }
            if slot == Slot::End && !case.log.is_empty() {
                p { class: "hint", {t!("departure-turns-since")} }
            }
        }
    }
}

#[component]
pub(crate) fn ReceivedSheet(open_case: OpenCase, from: SeatId, slot: Slot, then: Then) -> Element {
    let (writer, case) = (use_writer(&open_case, slot, then), &open_case.case);
    let mut cards = use_signal(|| {
        slot.entry(case)
            .map_or(CardSet::EMPTY, |entry| entry.event.cards())
    });
    rsx! {
        Sheet {
            title: t!("departure-received-title", player = Words(case).who(from)),
            full: true,
            onclose: writer.leave,
            footer: rsx! {
                Button {
                    label: if cards().is_empty() { t!("departure-got-none") } else { t!("departure-got-all") },
                    look: Look::Primary,
                    onclick: move |_| writer.save.call((Event::Received { from, cards: cards() }, true)),
                }
            },
            p { class: "hint", {t!("departure-choose-received")} }
            CardChoices { deck: case.deck.clone(), chosen: cards(), ontap: move |card| cards.write().toggle(card) }
        }
    }
}
