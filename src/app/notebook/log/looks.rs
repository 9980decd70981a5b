//! Logging a look at a card outside any question: in a hand, or face down.

use dioxus::prelude::*;

use super::writer::use_writer;
use crate::app::notebook::pieces::{CardChoices, SeatChoices};
use crate::app::notebook::sheets::Then;
use crate::app::state::notebook::OpenCase;
use crate::app::ui::{Button, Choice, Look, Sheet};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::hand_sizes::cards_to_show;
use crate::notebook::case::log::{Event, Slot};
use crate::text::t;

#[component]
pub(crate) fn SawSheet(open_case: OpenCase, slot: Slot, then: Then) -> Element {
    let (writer, case) = (use_writer(&open_case, slot, then), &open_case.case);
    let (me, old) = (case.me, slot.entry(case).map(|entry| &entry.event));
    let (first_viewer, first_holder, first_card) = match old {
        Some(&Event::Saw {
            viewer,
            holder,
            card,
        }) => (Some(viewer), Some(holder), card),
        _ => (None, me, None),
    };
    let (mut viewer, mut holder) = (use_signal(|| first_viewer), use_signal(|| first_holder));
    let mut card = use_signal(|| first_card);
    let both = viewer()
        .zip(holder())
        .filter(|(viewer, holder)| viewer != holder);
    let choices = match both.filter(|_| [viewer(), holder()].contains(&me)) {
        Some((_, holder)) => cards_to_show(
            case,
            &Departures::before(case, slot.place(case)),
            holder,
            case.deck.cards(),
        ),
        None => CardSet::EMPTY,
    };
    let seen = card().filter(|&card| choices.contains(card));
    let save = move |_| {
        _ = both.map(|(viewer, holder)| {
            writer.save.call((
                Event::Saw {
                    viewer,
                    holder,
                    card: seen,
                },
                seen.is_some(),
            ))
        })
    };
    let others = Vec::from_iter(
        case.seats
            .iter()
            .filter(|seat| Some(seat.id) != viewer())
            .cloned(),
    );
    rsx! {
        Sheet {
            title: t!("fact-saw"),
            full: true,
            onclose: writer.leave,
            footer: rsx! { Button { label: t!("button-save"), look: Look::Primary, disabled: both.is_none(), onclick: save } },
            SeatChoices { label: t!("fact-viewer"), seats: case.seats.clone(), chosen: Vec::from_iter(viewer()), ontap: move |seat| viewer.set(Some(seat)) }
            SeatChoices { label: t!("fact-holder"), seats: others, chosen: Vec::from_iter(holder()), ontap: move |seat| holder.set(Some(seat)) }
            CardChoices { deck: case.deck.clone(), among: choices, chosen: CardSet::from_iter(seen), ontap: move |tapped| card.set((seen != Some(tapped)).then_some(tapped)) }
        }
    }
}

/// Whoever may look at all the leftovers at once can choose several.
#[component]
pub(crate) fn PeekSheet(
    open_case: OpenCase,
    #[props(!optional)] room: Option<Card>,
    slot: Slot,
    then: Then,
) -> Element {
    let (writer, case) = (use_writer(&open_case, slot, then), &open_case.case);
    let old = slot.entry(case).map(|entry| &entry.event);
    let (first_seat, first_cards) = match old {
        Some(&Event::PeekedBy { seat, .. }) => (Some(seat), CardSet::EMPTY),
        Some(&Event::Peeked { card, .. }) => (case.me, card.into()),
        _ => (case.me, CardSet::EMPTY),
    };
    let (mut seat, mut cards, mut room) = (
        use_signal(|| first_seat),
        use_signal(|| first_cards),
        use_signal(|| room),
    );
    let other = seat().filter(|&seat| case.me != Some(seat));
    let (rooms, is_one_card) = (case.rooms_with_cards(), old.is_some() || room().is_some());
    let save = move |_| {
        let is_logged = match other {
            Some(seat) => writer
                .log
                .call((Event::PeekedBy { seat, room: room() }, false)),
            None => cards().iter().all(|card| {
                writer
                    .log
                    .call((Event::Peeked { card, room: room() }, true))
            }),
        };
        is_logged.then(|| writer.leave.call(()));
    };
    let is_ready = other.is_some() || cards().len() == 1 || cards().len() > 1 && !is_one_card;
    rsx! {
        Sheet {
            title: t!("fact-peeked"),
            full: true,
            onclose: writer.leave,
            footer: rsx! { Button { label: t!("button-save"), look: Look::Primary, disabled: !is_ready, onclick: save } },
            SeatChoices { label: t!("fact-who"), seats: case.seats.clone(), chosen: Vec::from_iter(seat()), ontap: move |id| seat.set(Some(id)) }
            if !rooms.is_empty() {
                div { class: "chips", role: "group", aria_label: t!("fact-peeked-where"),
                    span { class: "eyebrow", aria_hidden: true, {t!("fact-peeked-where")} }
                    for one in rooms {
                        Choice { key: "{one.index()}", chosen: room() == Some(one), label: t!("fact-peeked-in", room = case.deck.name(one)), onclick: move |_| room.set((room() != Some(one)).then_some(one)),
                            bdi { "{case.deck.name(one)}" }
                        }
                    }
                }
            }
            if other.is_none() {
                h3 { {t!("fact-peeked-which")} }
                CardChoices {
                    deck: case.deck.clone(),
                    chosen: cards(),
                    ontap: move |card: Card| {
                        if is_one_card {
                            cards.set(cards() & card.into());
                        }
                        cards.write().toggle(card);
                    },
                }
            }
        }
    }
}
