//! The note beside the cards: the question that is going round, or what the last one taught.

use dioxus::prelude::*;

use super::coach::use_remark;
use super::guide::Guide;
use super::picks::TappedCards;
use crate::app::notebook::{CaseNote, NoteFrame, ShowingAdvice, picture};
use crate::app::state::match_view::MatchView;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Look};
use crate::games::registry::whodunit::{Phase, View};
use crate::notebook::case::card::CardSet;
use crate::notebook::case::question::Asks;
use crate::notebook::case::rules::Help;
use crate::notebook::play::words::Words;
use crate::text::t;

#[component]
pub(super) fn TableNote(shown: MatchView, view: View, picks: TappedCards, guide: Guide) -> Element {
    let remark = use_remark(&shown, &view);
    let Some(open_case) = use_context::<NotebookState>().current.cloned() else {
        return rsx! {};
    };
    let (words, is_mine) = (Words(&open_case.case), view.is_my_move());
    let skip = rsx! { Button { look: Look::Quiet, label: t!("whodunit-skip-guide"), onclick: move |_| guide.finish() } };
    match (&view.phase, guide) {
        _ if is_mine && picks.is_accusation => rsx! {
            NoteFrame { tone: "gold", headline: t!("note-accuses", player = shown.who(view.asker)),
                Fan { open_case: open_case.clone(), cards: picks.cards }
            }
        },
        (_, Guide::FirstQuestion) => rsx! {
            NoteFrame { tone: "advice", headline: t!("whodunit-guide-question"), actions: skip,
                p { class: "detail", if view.rooms.is_empty() || view.options.asks != Asks::OneOfEach { {t!("whodunit-guide-question-cards")} } else { {t!("whodunit-guide-question-rooms")} } }
            }
        },
        (_, Guide::Practice) => rsx! {
            NoteFrame { tone: "advice", headline: t!("whodunit-guide-practice"), actions: skip,
                p { class: "detail", {view.log.last().map(|event| words.event_briefly(event))} }
            }
        },
        (Phase::Answering { question, .. }, _) => rsx! {
            NoteFrame { tone: "asking", scrolls: true, headline: t!("note-asks", player = shown.who(view.asker)),
                if open_case.case.help > Help::Paper && view.cards_to_show().len() > 1 {
                    ShowingAdvice { open_case: open_case.clone(), asker: question.asker, asked: question.heard() }
                }
                Fan { open_case: open_case.clone(), cards: question.heard() }
            }
        },
        (_, Guide::FirstAnswer) => {
            rsx! { CaseNote { open_case: open_case.clone(), remark: t!("whodunit-guide-answer") } }
        }
        _ => rsx! { CaseNote { open_case: open_case.clone(), remark } },
    }
}

/// Some cards, laid on the table.
#[component]
fn Fan(open_case: OpenCase, cards: CardSet) -> Element {
    let deck = &open_case.case.deck;
    rsx! {
        ul { class: "laid-cards", style: "--cards: {cards.len()}",
            for (place, card) in cards.iter().enumerate() {
                li { key: "{card.index()}", style: "--place: {place}", {picture(deck.name(card))} bdi { "{deck.short_name(card)}" } }
            }
        }
    }
}
