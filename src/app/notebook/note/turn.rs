//! While a turn is being tapped in, here or on another phone.

use dioxus::prelude::*;

use super::Frame;
use crate::app::notebook::help::ShowingAdvice;
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Look};
use crate::notebook::case::log::Slot;
use crate::notebook::case::question::Asks;
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::controller::TableAction;
use crate::notebook::play::turn::asking::Asking;
use crate::notebook::play::turn::{Answer, NextInput, OpenTurn, TurnTap};
use crate::notebook::play::words::Words;
use crate::text::t;

/// It says only what everyone heard, and my part only if my notes are showing.
#[component]
pub(super) fn TurnNote(open_case: OpenCase, open: OpenTurn) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (id, case, words) = (open_case.id, &open_case.case, Words(&open_case.case));
    let (asker, heard) = (open.turn.asker(), open.turn.heard());
    let number = (open.slot != Slot::End).then(|| open.slot.place(case) + 1);
    let same_turn = notebook
        .same_turn(&open)
        .and_then(|news| case.entry(news.entry)?.1.public_part());
    let headline = match (open.slot, open.is_accusation) {
        _ if same_turn.is_some() => t!("note-already-logged"),
        _ if open.question() == NextInput::WhoRevealed => t!("note-clue-card"),
        (_, true) => t!("note-accuses", player = words.who(asker)),
        (Slot::Over(_), _) => t!("note-correcting"),
        _ => t!("note-asks", player = words.who(asker)),
    };
    let is_hidden = notebook.is_hidden.cloned();
    let corrected = open
        .to_event()
        .filter(|_| open.is_correction() && !open.is_accusation);
    let corrected = corrected.map(|event| {
        if is_hidden {
            event.without_shown_cards()
        } else {
            event
        }
    });
    let read_back = same_turn
        .as_ref()
        .map(|entry| entry.event.clone())
        .or(corrected);
    let advises = open.slot == Slot::End
        && !open.is_accusation
        && !is_hidden
        && open.question() != NextInput::WhoRevealed;
    let tap = move |tap| move |_| notebook.tap_turn(id, tap);
    let has_answers =
        same_turn.is_none() && !matches!(open.question(), NextInput::Cards | NextInput::Verdict);
    let is_reveal = open.question() == NextInput::WhoRevealed;
    // They keep their places all through the turn, so that none appears under the finger.
    let actions = rsx! {
        button { class: "button quiet", aria_pressed: open.is_accusation, onclick: tap(TurnTap::Accusation(!open.is_accusation)), {t!("note-accusation")} }
        if open.may_be_a_reveal() {
            button { class: "button quiet", aria_pressed: is_reveal, onclick: tap(TurnTap::Reveal(!is_reveal)), {t!("note-revealed-by")} }
        } else {
            button { class: "button quiet", disabled: !has_answers, onclick: move |_| sheets.about(id, CaseSheet::Answers),
                if open.turn.form().asks == Asks::AnyCards { {t!("note-put-to-one")} } else { {t!("note-excused")} }
            }
        }
        Button { look: Look::Quiet, label: t!("button-cancel"), onclick: tap(TurnTap::Cancel) }
    };
    rsx! {
        Frame { tone: "turn", number, headline, actions,
            if let Some(event) = read_back {
                p { class: "detail", "{words.event_briefly(&event)}" }
            } else if advises && case.me != Some(asker) && !(heard & case.cards_i_hold()).is_empty() {
                ShowingAdvice { open_case: open_case.clone(), asker, asked: heard }
            } else {
                p { class: "detail", {words.cards(heard.iter())} }
            }
            if let Some(line) = words.excused(&open.turn.those_who(Answer::Excused)).filter(|_| open.from.is_none()) {
                p { class: "detail", "{line}" }
            }
        }
    }
}

/// A question that `logger` is tapping in.
#[component]
pub(in crate::app::notebook) fn QuestionNote(
    open_case: OpenCase,
    #[props(!optional)] logger: Option<SeatId>,
    question: Asking,
) -> Element {
    let (notebook, words) = (use_context::<NotebookState>(), Words(&open_case.case));
    let (id, Asking { asker, cards, .. }) = (open_case.id, question);
    let actions = rsx! {
        button { class: "button quiet", "data-arrival": "", onclick: move |_| notebook.at_table(id, TableAction::PutQuestionAway), {t!("button-close")} }
    };
    rsx! {
        Frame { tone: "question", headline: t!("note-asks-about", player = words.who(asker), cards = words.cards(cards)), actions,
            if !notebook.is_hidden.cloned() {
                ShowingAdvice { open_case: open_case.clone(), asker, asked: cards }
            }
            p { class: "detail", {t!("note-being-logged", player = words.owner(logger))} }
        }
    }
}
