//! Laying hands down after the game: my own for a live table, and anyone else's on this phone alone.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::app::notebook::live::LiveTable;
use crate::app::notebook::pieces::{CardChoices, Pawn};
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, ErrorText, Look, Sheet, icons};
use crate::notebook::after::review::{Review, WorkedOut};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::controller::Edit;
use crate::notebook::play::words::Words;
use crate::text::t;

#[component]
pub(super) fn Hands(open_case: OpenCase, review: Option<Rc<Review>>) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (OpenCase { id, case }, is_from_review) = (open_case, review.is_some());
    let worked_out = |pawn: &Pawn| {
        let WorkedOut { cards, is_whole } = *review.as_ref()?.worked_out.get(&pawn.seat)?;
        let cards = Words(&case).cards(cards.iter());
        Some(match is_whole {
            true => t!("hands-worked-out", cards = cards),
            false => t!("hands-partly-worked-out", cards = cards),
        })
    };
    let is_shared = notebook.has_shared_ending(id);
    let is_hidden = notebook.preferences.notes_hidden.is_on() && case.is_beside_a_board();
    let (mine, pawns) = (case.cards_dealt_to_me(), Pawn::all(&case.seats, case.me));
    let has_laid_down = |seat| notebook.view(move |it| it.has_laid_down(id, seat));
    let is_mine_shown = case.me.is_some_and(has_laid_down);
    let is_offline = try_use_context::<LiveTable>().is_none_or(|table| !table.is_live());
    let cards_of = |pawn: &Pawn| match case.shown_hand(pawn.seat) {
        _ if pawn.is_me && !is_mine_shown && is_hidden => t!("hands-hidden"),
        shown if shown.is_empty() && (!pawn.is_me || mine.is_empty()) => t!("hands-not-shown"),
        shown => Words(&case).cards(if shown.is_empty() { mine } else { shown }.iter()),
    };
    rsx! {
        section { class: "panel hands", aria_label: t!("hands-title"),
            h3 { {t!("hands-title")} }
            if is_mine_shown {
                Button { look: Look::Quiet, label: t!("hands-take-back"), onclick: move |_| _ = notebook.change(id, Edit::ShowMyHand(CardSet::EMPTY)) }
                if is_offline {
                    p { class: "hint", {t!("hands-offline")} }
                }
            } else if is_shared && case.me.is_some() && !mine.is_empty() {
                Button { icon: icons::LuEye, label: t!("hands-show-mine"), onclick: move |_| _ = notebook.change(id, Edit::ShowMyHand(mine)) }
                p { class: "hint", {t!("hands-show-mine-hint")} }
            } else if case.is_mine_to_log() {
                p { class: "hint", {t!("hands-enter-hint")} }
            }
            ul {
                for pawn in pawns.iter().cloned() {
                    li { key: "{pawn.seat.0}",
                        {pawn.token()}
                        span {
                            strong { dir: "auto", "{pawn.name_or_me()}" }
                            small {
                                " " {worked_out(&pawn).unwrap_or_else(|| cards_of(&pawn))}
                                if pawn.is_me && is_shared && !is_mine_shown && !mine.is_empty() { " " {t!("hands-this-phone-only")} }
                            }
                        }
                        if !pawn.is_me && !has_laid_down(pawn.seat) && case.is_mine_to_log() {
                            button {
                                class: "button quiet",
                                aria_label: t!("hands-enter-label", name = pawn.name),
                                onclick: move |_| sheets.about(id, CaseSheet::NoteHand { seat: pawn.seat, is_from_review }),
                                {t!("hands-enter")}
                            }
                        }
                    }
                }
            }
        }
    }
}

#[component]
pub(crate) fn NoteHandSheet(open_case: OpenCase, seat: SeatId, is_from_review: bool) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let OpenCase { id, case } = open_case;
    let (name, chosen) = (
        case.seat(seat).map(|seat| seat.label()).unwrap_or_default(),
        case.shown_hand(seat),
    );
    let back = if is_from_review {
        CaseSheet::Review
    } else {
        CaseSheet::Ending
    };
    let answer = case
        .game_over
        .and_then(|over| over.answer)
        .into_iter()
        .flatten();
    let others = case
        .shown_hands
        .iter()
        .filter(|&(&other, _)| other != seat)
        .flat_map(|(_, hand)| hand.iter());
    let twice = chosen
        & answer
            .chain(others)
            .chain(case.cards_dealt_to_me().iter())
            .collect();
    let warning =
        (!twice.is_empty()).then(|| t!("hands-twice", cards = Words(&case).cards(twice.iter())));
    let ontap = move |card: Card| {
        let mut cards = chosen;
        cards.toggle(card);
        notebook.change(id, Edit::NoteHand(seat, cards));
    };
    rsx! {
        Sheet { title: t!("hands-hand-of", name = name), full: true, done: true, onclose: move |()| sheets.about(id, back),
            footer: rsx! { ErrorText { message: warning } },
            p { class: "hint", {t!("hands-choose")} }
            CardChoices { deck: case.deck.clone(), chosen, ontap }
        }
    }
}
