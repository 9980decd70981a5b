//! The one thing that the table most needs from me, under the grid. Nothing waits for the answer.

use dioxus::prelude::*;

use super::LiveTable;
use crate::app::notebook::desk::{Desk, Filed};
use crate::app::notebook::sheets::CaseSheet;
use crate::app::notebook::status::{OpenQuestion, Question};
use crate::app::ui::{Icon, icons};
use crate::notebook::card::Card;
use crate::notebook::library::Action;
use crate::notebook::log::{EntryId, Event};
use crate::notebook::seat::SeatId;
use crate::notebook::turn::cards_to_show;
use crate::notebook::words::Words;
use crate::prose::counted;

#[component]
pub(in crate::app::notebook) fn TablePrompt(filed: Filed) -> Element {
    let context = use_context::<LiveTable>();
    let mut put_off = use_signal(Vec::new);
    let Filed { id, case } = filed.clone();
    let Some((live, table)) = context
        .live
        .cloned()
        .zip(context.table.cloned())
        .filter(|_| case.game_over.is_none())
    else {
        return rsx! { OpenQuestion { filed } };
    };
    let unnamed = live.unnamed_cards(&table.ledger, &case);
    let is_disputed = |id| table.ledger.row(id).is_some_and(|row| row.is_disputed());
    let disputed = (1..)
        .zip(&case.log)
        .find(|(_, entry)| entry.unsure && is_disputed(entry.id));
    let my_seat = table.ledger.phone(table.you).and_then(|phone| phone.seat);
    let to_name = unnamed.iter().find(|card| !put_off.read().contains(*card));

    // The seat comes first, because from the wrong one I would be asked about someone else's cards.
    if case.me.is_none() {
        rsx! { Question { id, text: "Take your seat", sheet: CaseSheet::Seat } }
    } else if my_seat != case.me {
        rsx! { Question { id, text: "Another phone has taken your seat", sheet: CaseSheet::Seat } }
    } else if let Some(&(entry, shower)) = to_name {
        rsx! { WhichCard { filed, entry, shower, onlater: move |()| put_off.set(unnamed.clone()) } }
    } else if let Some((number, entry)) = disputed {
        rsx! { Question { id, text: "Two answers to entry {number}. Which is right?", sheet: CaseSheet::Dispute(entry.id) } }
    } else if !unnamed.is_empty() {
        rsx! {
            button { class: "open-question secret", onclick: move |_| put_off.clear(),
                "{counted(unnamed.len(), \"shown card\")} to name"
                Icon { icon: icons::LuChevronRight }
            }
        }
    } else {
        rsx! { OpenQuestion { filed } }
    }
}

#[component]
fn WhichCard(filed: Filed, entry: EntryId, shower: SeatId, onlater: Callback) -> Element {
    let (desk, table, Filed { id, case }) =
        (use_context::<Desk>(), use_context::<LiveTable>(), filed);
    let Some((place, Event::Suggestion(turn))) = case
        .entry(entry)
        .map(|(place, entry)| (place, &entry.event))
    else {
        return rsx! {};
    };
    let words = Words(&case);
    let question = format!(
        "Which did {} show {}?",
        words.who(shower),
        words.who(turn.asker)
    );
    let possible = cards_to_show(&case, shower, turn.cards.into_iter().collect());
    let say = move |card: Card, sentence: String| {
        if desk.edit(id, Action::EditEntry, |case| {
            case.name_shown_card(entry, shower, card)
        }) {
            desk.offer_undo(id, sentence);
        }
    };
    let noted = |card| {
        format!(
            "{} showed {}.",
            words.opening(shower),
            words.cards([card], "")
        )
    };
    rsx! {
        section { class: "which-card secret", aria_label: "{question}",
            h2 { aria_live: "polite",
                span { class: "entry-number", aria_hidden: true, "{place + 1}" }
                span { "{question}" }
            }
            button { class: "later", onclick: move |_| onlater(()), "Later" }
            div { class: "which-cards",
                for (card, sentence) in turn.cards.map(|card| (card, noted(card))) {
                    // Keyed by the question too, so that a press never carries over to the next.
                    button { key: "{place}-{shower.0}-{card.index()}", class: "choice", disabled: !possible.contains(card), onclick: move |_| say(card, sentence.clone()),
                        bdi { "{case.deck.name(card)}" }
                    }
                }
                button {
                    class: "choice unknown",
                    aria_label: "I do not know",
                    onclick: move |_| table.change(id, |live, case| {
                        live.give_up_on(case, entry, shower);
                        Ok(())
                    }),
                    Icon { icon: icons::LuCircleHelp }
                }
            }
        }
    }
}
