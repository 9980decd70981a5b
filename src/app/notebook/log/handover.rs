//! Logging that cards changed hands, and which were mine.

use dioxus::prelude::*;

use super::writer::use_writer;
use crate::app::notebook::pieces::{CardChoices, SeatChoices};
use crate::app::notebook::sheets::Then;
use crate::app::state::notebook::OpenCase;
use crate::app::ui::{Button, Choice, Look, Sheet};
use crate::notebook::case::card::CardSet;
use crate::notebook::case::departure::passing_round;
use crate::notebook::case::log::{EntryId, Event, Slot};
use crate::notebook::play::words::Words;
use crate::text::{Phrase, phrase, t};

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Left,
    Right,
    Swap,
    Gift,
}

const WAYS: [(Way, Phrase); 4] = [
    (Way::Left, phrase!("handover-left")),
    (Way::Right, phrase!("handover-right")),
    (Way::Swap, phrase!("handover-swap")),
    (Way::Gift, phrase!("handover-gift")),
];

#[component]
pub(crate) fn ChangedHandsSheet(open_case: OpenCase, slot: Slot, then: Then) -> Element {
    let (writer, case) = (use_writer(&open_case, slot, then), &open_case.case);
    let old = match slot.entry(case).map(|entry| &entry.event) {
        Some(Event::ChangedHands { pairs }) => &pairs[..],
        _ => &[],
    };
    let (mut from, mut to) = (
        use_signal(|| old.first().map(|it| it[0])),
        use_signal(|| old.first().map(|it| it[1])),
    );
    let two = from().zip(to()).filter(|(from, to)| from != to);
    let pairs = |way| match way {
        Way::Left | Way::Right => passing_round(case, slot.place(case), way == Way::Right),
        Way::Swap => Vec::from_iter(
            two.into_iter()
                .flat_map(|(a, b)| [[a.min(b), a.max(b)], [a.max(b), a.min(b)]]),
        ),
        Way::Gift => Vec::from_iter(two.map(<[_; 2]>::from)),
    };
    let mut way = use_signal(|| {
        WAYS.map(|it| it.0)
            .into_iter()
            .find(|&way| !old.is_empty() && pairs(way) == old)
    });
    let event = way()
        .map(pairs)
        .filter(|pairs| !pairs.is_empty())
        .map(|pairs| Event::ChangedHands { pairs });
    rsx! {
        Sheet {
            title: t!("fact-changed-hands"),
            full: true,
            onclose: writer.leave,
            footer: rsx! {
                Button { label: t!("button-save"), look: Look::Primary, disabled: event.is_none(), onclick: move |_| _ = event.clone().map(|event| writer.save.call((event, false))) }
            },
            div { class: "fates", role: "group", aria_label: t!("fact-title"),
                for (one, label) in WAYS {
                    Choice { chosen: way() == Some(one), onclick: move |_| way.set(Some(one)), "{label}" }
                }
            }
            if matches!(way(), Some(Way::Swap | Way::Gift)) {
                SeatChoices { label: t!("handover-from"), seats: case.seats.clone(), chosen: Vec::from_iter(from()), ontap: move |seat| from.set(Some(seat)) }
                SeatChoices { label: t!("handover-to"), seats: case.seats.clone(), chosen: Vec::from_iter(to()), ontap: move |seat| to.set(Some(seat)) }
            }
            p { class: "hint", {t!("handover-hint")} }
        }
    }
}

#[component]
pub(crate) fn TradedSheet(open_case: OpenCase, entry: EntryId, slot: Slot, then: Then) -> Element {
    let (writer, case) = (use_writer(&open_case, slot, then), &open_case.case);
    let (first_gave, first_got) = match slot.entry(case).map(|entry| &entry.event) {
        Some(&Event::Traded { gave, got, .. }) => (gave, got),
        _ => Default::default(),
    };
    let (mut gave, mut got) = (use_signal(|| first_gave), use_signal(|| first_got));
    let pairs = match case.entry(entry).map(|(_, entry)| &entry.event) {
        Some(Event::ChangedHands { pairs }) => &pairs[..],
        _ => &[],
    };
    let partner = |side: usize| {
        pairs
            .iter()
            .find(|pair| Some(pair[side]) == case.me)
            .map(|pair| Words(case).name(pair[1 - side]))
    };
    let (me, held) = (
        case.me,
        Some(case.cards_i_hold() | first_gave).filter(|cards| !cards.is_empty()),
    );
    let save = move |gave, got| {
        if let Some(seat) = me {
            writer.save.call((
                Event::Traded {
                    entry,
                    seat,
                    gave,
                    got,
                },
                true,
            ));
        }
    };
    let (giving, getting) = (partner(0), partner(1));
    // Half an answer would end the reminder, and leave my hand wrong.
    let is_whole =
        (giving.is_none() || !gave().is_empty()) && (getting.is_none() || !got().is_empty());
    rsx! {
        Sheet {
            title: t!("prompt-traded"),
            full: true,
            onclose: writer.leave,
            footer: rsx! {
                Button { label: t!("prompt-do-not-know"), onclick: move |_| save(CardSet::EMPTY, CardSet::EMPTY) }
                Button { label: t!("button-save"), look: Look::Primary, disabled: !is_whole, onclick: move |_| save(gave(), got()) }
            },
            if let Some(label) = giving.map(|name| t!("handover-gave", name = name)) {
                section { class: "setup-section", aria_label: "{label}",
                    h3 { "{label}" }
                    CardChoices { deck: case.deck.clone(), among: held, chosen: gave(), ontap: move |card| gave.write().toggle(card) }
                }
            }
            if let Some(label) = getting.map(|name| t!("handover-got", name = name)) {
                section { class: "setup-section", aria_label: "{label}",
                    h3 { "{label}" }
                    CardChoices { deck: case.deck.clone(), chosen: got(), ontap: move |card| got.write().toggle(card) }
                }
            }
        }
    }
}
