//! Whose turn it is.

use dioxus::prelude::*;

use crate::app::notebook::context::board::Board;
use crate::app::notebook::pieces::Pawn;
use crate::app::state::notebook::NotebookState;
use crate::notebook::play::library::CaseId;
use crate::notebook::play::turn::TurnTap;
use crate::text::t;

#[component]
pub(in crate::app::notebook) fn Askers(id: CaseId) -> Element {
    let (notebook, board) = (use_context::<NotebookState>(), use_context::<Board>());
    let (open, pawns) = (board.turn.read(), board.pawns.read());
    let is_entering_hand = board.is_entering_hand.cloned();
    let turn = open
        .as_ref()
        .filter(|_| !is_entering_hand)
        .map(|open| &open.turn);
    rsx! {
        div { class: "askers", role: "group", aria_label: t!("turn-askers"),
            for (seat, pawn) in pawns.iter().map(|pawn| (pawn.seat, pawn)) {
                button {
                    key: "{seat.0}",
                    aria_label: spoken(pawn),
                    aria_pressed: turn.is_some_and(|turn| turn.asker() == seat),
                    disabled: !turn.is_some_and(|turn| turn.is_playing(seat)),
                    onclick: move |_| notebook.tap_turn(id, TurnTap::Asker(seat)),
                    {pawn.token()}
                    bdi { "{pawn.name_or_me()}" }
                }
            }
        }
    }
}

/// Voice control finds a button by the words that it shows, which may be "Me" or a short name.
fn spoken(pawn: &Pawn) -> String {
    let asked_by = t!("turn-asked-by", player = pawn.name);
    match pawn.name_or_me() {
        shown if shown == pawn.name => asked_by,
        shown => format!("{asked_by}, {shown}"),
    }
}
