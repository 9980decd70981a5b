//! The one thing that the case most needs from me, under the grid. Nothing waits for the answer.

use dioxus::prelude::*;

use super::desk::{Desk, Filed};
use super::sheets::{CaseSheet, Sheets, Then};
use crate::app::ui::{Icon, icons};
use crate::notebook::card::CardSet;
use crate::notebook::controller::{Change, Prompt};
use crate::notebook::departure::Departures;
use crate::notebook::library::{CaseId, ShownCard};
use crate::notebook::log::{Event, Slot};
use crate::notebook::turn::cards_to_show;
use crate::notebook::words::Words;
use crate::prose::counted;

#[component]
pub(super) fn Prompts(filed: Filed) -> Element {
    let desk = use_context::<Desk>();
    let prompts = use_memo(move || desk.controller.read().prompts());
    let mut put_off = use_signal(Vec::<Prompt>::new);
    let Filed { id, case } = filed.clone();
    let is_card = |prompt: &Prompt| matches!(prompt, Prompt::WhichCard(_));
    let cards: Vec<Prompt> = prompts.read().iter().copied().filter(is_card).collect();
    let next = prompts
        .read()
        .iter()
        .copied()
        .find(|prompt| !put_off.read().contains(prompt));
    let is_about_the_log = matches!(
        next,
        Some(Prompt::WhichCard(_) | Prompt::Dispute(_) | Prompt::PossibleRepeat(_))
    );
    if !cards.is_empty() && !is_about_the_log {
        return rsx! {
            button { class: "open-question secret", onclick: move |_| put_off.clear(),
                "{counted(cards.len(), \"shown card\")} to name"
                Icon { icon: icons::LuChevronRight }
            }
        };
    }
    let (words, number) = (Words(&case), |entry| {
        case.entry(entry).map_or(0, |(place, _)| place + 1)
    });
    let (text, sheet) = match next {
        None => return rsx! {},
        Some(Prompt::WhichCard(shown)) => {
            return rsx! { WhichCard { filed, shown, onlater: move |()| put_off.set(cards.clone()) } };
        }
        Some(Prompt::IsThatAll(cards)) => return rsx! { IsThatAll { id, cards } },
        Some(Prompt::TakeSeat) => ("Take your seat".into(), CaseSheet::Seat),
        Some(Prompt::SeatTaken) => ("Another phone has taken your seat".into(), CaseSheet::Seat),
        Some(Prompt::Dispute(entry)) => (
            format!("Two answers to entry {}. Which is right?", number(entry)),
            CaseSheet::Dispute(entry),
        ),
        Some(Prompt::PossibleRepeat(entries)) => {
            let [a, b] = entries.map(number);
            (
                format!("Are entries {} and {} one turn?", a.min(b), a.max(b)),
                CaseSheet::PossibleRepeat(entries),
            )
        }
        Some(Prompt::Received(from)) => (
            format!("Which cards did you get from {}?", words.who(from)),
            CaseSheet::Received {
                from,
                slot: Slot::End,
                then: Then::Grid,
            },
        ),
        Some(Prompt::FaceDown) => ("Are any cards face down?".into(), CaseSheet::Deal),
        Some(Prompt::ExtraCards) => ("Who has the extra cards?".into(), CaseSheet::Deal),
        Some(Prompt::ShortHand) => (format!("Your hand: {}", words.my_hand()), CaseSheet::Seat),
        Some(Prompt::FaceUp) => ("Which cards are face up?".into(), CaseSheet::Deal),
    };
    rsx! { Question { id, text, sheet } }
}

/// A line that opens the sheet where it is answered.
#[component]
fn Question(id: CaseId, text: String, sheet: CaseSheet) -> Element {
    let sheets = use_context::<Sheets>();
    rsx! {
        button { class: "open-question secret", onclick: move |_| sheets.about(id, sheet),
            "{text}"
            Icon { icon: icons::LuChevronRight }
        }
    }
}

#[component]
fn IsThatAll(id: CaseId, cards: CardSet) -> Element {
    let (desk, sheets) = (use_context::<Desk>(), use_context::<Sheets>());
    rsx! {
        section { class: "open-question yes-or-no secret", aria_label: "Is that all your cards?",
            span { "Is that all your cards?" }
            button { onclick: move |_| _ = desk.change(id, Change::WholeHand(cards)), "Yes, all {cards.len()}" }
            button { onclick: move |_| sheets.about(id, CaseSheet::Seat), "No" }
        }
    }
}

#[component]
fn WhichCard(filed: Filed, shown: ShownCard, onlater: Callback) -> Element {
    let (desk, Filed { id, case }) = (use_context::<Desk>(), filed);
    let Some((place, Event::Suggestion(turn))) = case
        .entry(shown.entry)
        .map(|(place, entry)| (place, &entry.event))
    else {
        return rsx! {};
    };
    let (words, shower) = (Words(&case), shown.shower);
    let question = format!(
        "Which did {} show {}?",
        words.who(shower),
        words.who(turn.asker)
    );
    let possible = cards_to_show(
        &case,
        &Departures::before(&case, place),
        shower,
        turn.cards.into_iter().collect(),
    );
    let say = move |card| _ = desk.change(id, Change::NameCard(shown, card));
    rsx! {
        // Keyed, so that each question is new to the finger and a press never carries over to the next.
        for key in [shown] {
            section { key: "{key:?}", class: "which-card secret", aria_label: "{question}",
                h2 { aria_live: "polite",
                    span { class: "entry-number", aria_hidden: true, "{place + 1}" }
                    span { "{question}" }
                }
                button { class: "later", onclick: move |_| onlater(()), "Later" }
                div { class: "which-cards",
                    for card in turn.cards {
                        button { key: "{card.index()}", class: "choice", disabled: !possible.contains(card), onclick: move |_| say(Some(card)),
                            bdi { "{case.deck.name(card)}" }
                        }
                    }
                    button { class: "choice unknown", aria_label: "I do not know", onclick: move |_| say(None), Icon { icon: icons::LuCircleHelp } }
                }
            }
        }
    }
}
