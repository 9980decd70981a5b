//! The bar while it asks about my hand, the deal, or the rooms within reach.

use dioxus::prelude::*;

use crate::app::notebook::context::board::Board;
use crate::app::notebook::context::reach::Reach;
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::notebook::case::hand_sizes;
use crate::notebook::play::controller::Edit;
use crate::notebook::play::library::CaseId;
use crate::notebook::play::turn::TurnTap;
use crate::text::t;

#[component]
fn Bar(question: String, children: Element) -> Element {
    rsx! {
        section { class: "bar", aria_label: "{question}",
            h2 { aria_live: "polite", "{question}" }
            div { class: "keys", {children} }
        }
    }
}

#[component]
pub(super) fn HandBar(open_case: OpenCase) -> Element {
    let (notebook, OpenCase { id, case }) = (use_context::<NotebookState>(), open_case);
    let (held, stop) = (case.hand.len(), move |_| {
        _ = notebook.change(id, Edit::StopEnteringHand)
    });
    rsx! {
        Bar { question: t!("hand-tap-cards"),
            if hand_sizes::may_be_my_whole_hand(&case, held) {
                button { class: "key primary", onclick: stop, {t!("hand-that-is-all", count = held)} }
            } else {
                button { class: "key", onclick: stop, {t!("prompt-later")} }
            }
        }
    }
}

/// It holds nothing up: a tap on a card begins the first turn. `children` is the last key.
#[component]
pub(super) fn WhoHasBar(open_case: OpenCase, size: u8, children: Element) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let (OpenCase { id, case }, pawns) = (open_case, use_context::<Board>().pawns.cloned());
    let question = match case.me.and_then(|me| case.hand_size(me)) == Some(size) {
        true => t!("hand-who-else-has", count = size),
        false => t!("hand-who-has", count = size),
    };
    let others = pawns.iter().filter(|pawn| !pawn.is_me);
    rsx! {
        Bar { question,
            for (pawn, seat, has) in others.map(|pawn| (pawn, pawn.seat, case.hand_size(pawn.seat) == Some(size))) {
                button { key: "{seat.0}", class: "key small", aria_pressed: has, onclick: move |_| _ = notebook.change(id, Edit::HandSize(seat, (!has).then_some(size))),
                    {pawn.token()}
                    bdi { "{pawn.short_name}" }
                }
            }
            button { class: "key small", onclick: move |_| sheets.about(id, CaseSheet::Deal), {t!("hand-other-deal")} }
            {children}
        }
    }
}

#[component]
pub(super) fn ReachBar(id: CaseId, has_rooms: bool) -> Element {
    let (notebook, reach) = (use_context::<NotebookState>(), use_context::<Reach>());
    let best = reach.best.read().as_ref().map(|&(cards, _)| cards);
    let ask = move |_| {
        (best.into_iter().flatten()).for_each(|card| notebook.tap_turn(id, TurnTap::Card(card)))
    };
    rsx! {
        Bar { question: if has_rooms { t!("reach-tap-rooms") } else { t!("advice-best-questions") },
            button { class: "key", onclick: move |_| reach.set(None), {t!("button-cancel")} }
            button { class: "key primary", disabled: best.is_none(), onclick: ask, {t!("reach-ask")} }
        }
    }
}
