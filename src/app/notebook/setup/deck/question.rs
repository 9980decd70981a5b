//! Asking how to read a pasted deck, with a preview of each way.

use dioxus::prelude::*;

use super::shortened;
use crate::app::ui::{Button, Look};
use crate::notebook::formats::deck_lists::{
    Answer, DeckLists, Doubt, Layout, List, Reading, Stray,
};
use crate::text::t;

#[component]
pub(super) fn PasteQuestion(lists: DeckLists, onanswer: Callback<Answer>) -> Element {
    let Some(question) = lists.question() else {
        return rsx! {};
    };
    let doubt = question.doubt();
    let title = match doubt {
        Doubt::NotThreeLists => t!("paste-not-three"),
        Doubt::WholeDeck => t!("paste-whole-deck"),
        Doubt::Layout => t!("paste-layout"),
        Doubt::Headings => t!("paste-headings"),
        Doubt::Stray => t!("paste-which"),
    };
    rsx! {
        div { class: "paste-question", role: "group", aria_label: "{title}",
            p { class: "asking", role: "status", "{title}" }
            if doubt == Doubt::NotThreeLists {
                p { {t!("paste-advice")} }
            }
            for (place, reading) in question.readings.iter().enumerate() {
                button { class: "reading", onclick: move |_| onanswer(Answer::Reading(place)),
                    strong { "{label(doubt, reading)}" }
                    if let Some(stray) = stray(reading).filter(|_| doubt != Doubt::Stray) {
                        small { "{stray}" }
                    }
                    for (kind, list) in reading.lists.iter().enumerate() {
                        span { class: "reading-list",
                            b { "{list.cards.len()}" }
                            " "
                            bdi { "{shortened(&lists.name_for(kind, list))}" }
                            " "
                            small { "{first_and_last(list)}" }
                        }
                    }
                }
            }
            div { class: "button-row",
                Button { look: Look::Quiet, label: t!("paste-one-list"), onclick: move |_| onanswer(Answer::OneList) }
                Button { look: Look::Quiet, label: t!("paste-cancel"), onclick: move |_| onanswer(Answer::Cancel) }
            }
        }
    }
}

fn label(doubt: Doubt, reading: &Reading) -> String {
    match (doubt, reading.layout, reading.headings()) {
        (Doubt::Stray, ..) => stray(reading).unwrap_or_else(|| t!("paste-keep-all")),
        (Doubt::NotThreeLists | Doubt::WholeDeck, ..) => t!("paste-use-three"),
        (Doubt::Headings, _, 3) => t!("paste-all-headings"),
        (Doubt::Headings, _, 0) => t!("paste-no-headings"),
        (Doubt::Headings, ..) => t!("paste-some-headings"),
        (Doubt::Layout, Layout::Rows, 0) => t!("paste-rows"),
        (Doubt::Layout, Layout::Rows, _) => t!("paste-rows-headed"),
        (Doubt::Layout, Layout::Columns, 0) => t!("paste-columns"),
        (Doubt::Layout, Layout::Columns, _) => t!("paste-columns-headed"),
        (Doubt::Layout, Layout::Blocks, 0) => t!("paste-blocks"),
        (Doubt::Layout, Layout::Blocks, _) => t!("paste-blocks-headed"),
    }
}

fn stray(reading: &Reading) -> Option<String> {
    match &reading.stray {
        Stray::Kept => None,
        Stray::LeftOut(words) => Some(t!("paste-leave-out", text = shortened(words))),
        Stray::MovedToLastList(words) => Some(t!("paste-to-last-list", text = shortened(words))),
    }
}

/// The ends of a list are where two readings differ.
fn first_and_last(list: &List) -> String {
    match list.cards.as_slice() {
        [first, _, .., last] => format!("{} … {}", shortened(first), shortened(last)),
        cards => Vec::from_iter(cards.iter().map(|card| shortened(card))).join(", "),
    }
}
