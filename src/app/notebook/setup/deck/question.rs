//! Asking how to read a pasted deck, with a preview of each way.

use dioxus::prelude::*;

use super::shortened;
use crate::app::ui::{Button, Look};
use crate::notebook::deck_lists::{Answer, DeckLists, Doubt, Layout, List, Reading, Stray};

#[component]
pub(super) fn PasteQuestion(lists: DeckLists, onanswer: Callback<Answer>) -> Element {
    let Some(question) = lists.question() else {
        return rsx! {};
    };
    let doubt = question.doubt();
    let title = match doubt {
        Doubt::NotThreeLists => "Parlour could not find three lists in this.",
        Doubt::WholeDeck => "Is this a whole deck?",
        Doubt::Layout => "Which way do the lists run?",
        Doubt::Headings => "Does each list start with a heading?",
        Doubt::Stray => "Which of these is your deck?",
    };
    rsx! {
        div { class: "paste-question", role: "group", aria_label: title,
            p { class: "asking", role: "status", "{title}" }
            if doubt == Doubt::NotThreeLists {
                p { "Put a heading with a colon, such as “Rooms:”, above each of the three, and paste again. Or paste each list into its own box." }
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
                Button { look: Look::Quiet, label: "It is all one list", onclick: move |_| onanswer(Answer::OneList) }
                Button { look: Look::Quiet, label: "Cancel the paste", onclick: move |_| onanswer(Answer::Cancel) }
            }
        }
    }
}

fn label(doubt: Doubt, reading: &Reading) -> String {
    let label = match (doubt, reading.layout, reading.headings()) {
        (Doubt::Stray, ..) => return stray(reading).unwrap_or_else(|| "Keep all of it".into()),
        (Doubt::NotThreeLists | Doubt::WholeDeck, ..) => "Yes, use these three lists",
        (Doubt::Headings, _, 3) => "Yes, those are headings",
        (Doubt::Headings, _, 0) => "No, those are cards",
        (Doubt::Headings, ..) => "Only some do",
        (Doubt::Layout, Layout::Rows, 0) => "Across, in rows",
        (Doubt::Layout, Layout::Rows, _) => "Across, after headings",
        (Doubt::Layout, Layout::Columns, 0) => "Down, in columns",
        (Doubt::Layout, Layout::Columns, _) => "Down, under headings",
        (Doubt::Layout, Layout::Blocks, 0) => "Between the blank lines",
        (Doubt::Layout, Layout::Blocks, _) => "Between the blank lines, with headings",
    };
    label.into()
}

fn stray(reading: &Reading) -> Option<String> {
    match &reading.stray {
        Stray::Kept => None,
        Stray::LeftOut(words) => Some(format!("Leave out “{}”", shortened(words))),
        Stray::MovedToLastList(words) => {
            Some(format!("Put “{}” in the last list", shortened(words)))
        }
    }
}

/// The ends of a list are where two readings differ.
fn first_and_last(list: &List) -> String {
    match list.cards.as_slice() {
        [first, _, .., last] => format!("{} … {}", shortened(first), shortened(last)),
        cards => Vec::from_iter(cards.iter().map(|card| shortened(card))).join(", "),
    }
}
