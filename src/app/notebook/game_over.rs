//! Closing a case with what was in the envelope.

use dioxus::prelude::*;

use super::desk::{Desk, Filed};
use super::help::use_progress;
use super::pieces::CardChoices;
use super::sheets::Sheets;
use crate::app::ui::{Button, Look, Sheet};
use crate::notebook::card::Card;
use crate::notebook::case::GameOver;
use crate::notebook::library::Action;

#[component]
pub(super) fn GameOverSheet(filed: Filed) -> Element {
    let (desk, sheets) = (use_context::<Desk>(), use_context::<Sheets>());
    let Filed { id, case } = filed;
    let groups = case.deck.groups();
    let solved = use_progress(&case).solved();
    let mut tapped = use_signal(|| [None; 3]);
    let picked = [0, 1, 2].map(|kind| tapped()[kind].or(solved[kind]));
    let answer = match picked {
        [Some(suspect), Some(weapon), Some(room)] => Some([suspect, weapon, room]),
        _ => None,
    };
    let close_case = move |answer| {
        sheets.close();
        if desk.edit(id, Action::GameOver, |case| {
            case.game_over = Some(GameOver { answer })
        }) {
            desk.offer_undo(id, "Case closed. It stays under All cases.");
        }
    };
    rsx! {
        Sheet {
            title: "Game over",
            full: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                Button { label: "Nobody looked", onclick: move |_| close_case(None) }
                Button { label: "Close the case", look: Look::Primary, disabled: answer.is_none(), onclick: move |_| close_case(answer) }
            },
            p { class: "hint", "What was in the envelope? Choose one of each." }
            CardChoices {
                deck: case.deck.clone(),
                chosen: picked.into_iter().flatten().collect(),
                ontap: move |card: Card| {
                    if let Some(kind) = groups.iter().position(|group| group.contains(card)) {
                        tapped.write()[kind] = Some(card);
                    }
                },
            }
        }
    }
}
