//! The note beside the cards.

mod case;
mod turn;

pub(crate) use case::CaseNote;
use dioxus::prelude::*;
pub(super) use turn::QuestionNote;
use turn::TurnNote;

use super::context::board::Board;
use super::context::reach::Reach;
use super::live::{LiveTable, RequestNote};
use crate::app::state::notebook::NotebookState;
use crate::app::ui::ToastPlace;
use crate::notebook::play::words::Words;
use crate::text::t;

#[component]
pub(crate) fn Frame(
    #[props(default)] tone: &'static str,
    number: Option<usize>,
    headline: String,
    /// It may have more lines than fit.
    #[props(default)]
    scrolls: bool,
    actions: Option<Element>,
    children: Element,
) -> Element {
    rsx! {
        section { class: "note", aria_label: t!("note-name"), div { class: "note-body", "data-tone": tone,
            div { class: "note-text", aria_live: "polite", tabindex: (scrolls || matches!(tone, "gold" | "question" | "advice")).then_some(0),
                p { class: "headline",
                    if let Some(number) = number {
                        span { class: "entry-number", span { class: "visually-hidden", {t!("note-entry")} " " } "{number}" }
                        " "
                    }
                    "{headline}"
                }
                {children}
            }
            div { class: "note-actions", {actions} }
        } }
    }
}

#[component]
pub(super) fn CardsNote() -> Element {
    let (notebook, board) = (use_context::<NotebookState>(), use_context::<Board>());
    let (reach, Some(open_case)) = (use_context::<Reach>(), notebook.current.cloned()) else {
        return rsx! {};
    };
    let words = Words(&open_case.case);
    let has_request = use_context::<LiveTable>().request().is_some();
    rsx! {
        div { class: "note-place",
            if has_request && !board.turn.read().as_ref().is_some_and(|open| open.has_begun()) {
                RequestNote {}
            } else if board.is_entering_hand.cloned() {
                Frame { headline: t!("prompt-short-hand", hand = words.my_hand()),
                    p { class: "detail", {t!("note-hand-detail")} }
                }
            } else if let Some(open) = board.turn.cloned().filter(|open| open.has_begun()) {
                TurnNote { open_case: open_case.clone(), open }
            } else if let Some((cards, reason)) = reach.best.cloned() {
                Frame { tone: "advice", headline: words.cards(cards), p { class: "detail", "{reason}" } }
            } else if let Some((logger, question)) = board.being_logged.cloned() {
                QuestionNote { open_case: open_case.clone(), logger, question }
            } else {
                CaseNote { open_case: open_case.clone() }
            }
            ToastPlace {}
        }
    }
}
