//! Closing a case with who won and what was in the envelope.

use dioxus::prelude::*;

use crate::app::notebook::context::analysis::use_progress;
use crate::app::notebook::pieces::{CardChoices, SeatChoices, use_answer_picks};
use crate::app::notebook::sheets::{CaseSheet, OpenSheet, Sheets};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Choice, Icon, Look, Sheet, icons};
use crate::notebook::case::card::CardSet;
use crate::notebook::case::ending::Winner;
use crate::notebook::play::controller::Edit;
use crate::notebook::play::words::Words;
use crate::text::t;

#[component]
pub(crate) fn GameOverSheet(open_case: OpenCase) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let OpenCase { id, case } = open_case;
    let (so_far, solved) = (
        case.game_over.unwrap_or_default(),
        use_progress(&case).solved(),
    );
    let picks = use_answer_picks(&case, so_far.answer.unwrap_or(solved));
    let mut winner = use_signal(|| so_far.winner);
    let won_by = case
        .seats
        .iter()
        .map(|seat| seat.id)
        .find(|&seat| winner() == Some(Winner::Seat(seat)));
    let is_live = notebook.view(move |it| it.shares_endings(id));
    let ends_it_for_all = is_live && winner().is_some();
    let (answer, seen) = (picks.answer(), case.cards_seen() & picks.cards());
    // The cards that the user has been asked about.
    let mut questioned = use_signal(|| CardSet::EMPTY);
    let is_asking = !seen.is_empty() && questioned() == seen;
    let close_case = move |answer: Option<CardSet>| {
        if !notebook.change(
            id,
            Edit::GameOver {
                answer,
                winner: winner(),
                is_confirmed: is_asking,
            },
        ) {
            return;
        }
        // Someone who has accused wrongly needs no fanfare, least of all one that shows the answer.
        match winner() {
            Some(_) => sheets.keeping_the_message(OpenSheet::About(id, CaseSheet::Ending)),
            None => sheets.close(),
        }
    };
    rsx! {
        Sheet {
            title: t!("game-over-title"),
            full: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                if is_asking {
                    p { class: "callout warning", role: "alert",
                        Icon { icon: icons::LuTriangleAlert }
                        "{Words(&case).seen_outside_the_envelope(seen)} "
                        {t!("game-over-really")}
                    }
                    Button { label: t!("game-over-confirm"), onclick: move |_| close_case(answer) }
                    Button { label: t!("game-over-look-again"), look: Look::Primary, onclick: move |_| questioned.set(CardSet::EMPTY) }
                } else {
                    if !ends_it_for_all && so_far.answer.is_none() {
                        Button { label: if won_by.is_some() { t!("game-over-skip-cards") } else { t!("game-over-nobody-looked") }, onclick: move |_| close_case(None) }
                    }
                    Button {
                        label: if ends_it_for_all { t!("game-over-end-for-all") } else { t!("game-over-close") },
                        look: Look::Primary,
                        disabled: answer.is_none(),
                        onclick: move |_| if seen.is_empty() { close_case(answer) } else { questioned.set(seen) },
                    }
                }
            },
            SeatChoices { label: t!("game-over-who-won"), seats: case.seats.clone(), chosen: Vec::from_iter(won_by), ontap: move |seat| winner.set(Some(Winner::Seat(seat))),
                Choice { chosen: winner() == Some(Winner::Nobody), onclick: move |_| winner.set(Some(Winner::Nobody)), {t!("game-over-nobody-won")} }
                Choice { chosen: winner().is_none(), onclick: move |_| winner.set(None), {t!("game-over-not-saying")} }
            }
            p { class: "hint",
                match (is_live, winner()) {
                    (true, Some(_)) => t!("game-over-ends-everywhere"),
                    (true, None) => t!("game-over-accused-wrongly-live"),
                    (false, _) => t!("game-over-accused-wrongly"),
                }
            }
            p { class: "hint", {t!("game-over-choose-cards")} }
            CardChoices { deck: case.deck.clone(), chosen: picks.cards(), ontap: move |card| picks.tap(card) }
        }
    }
}
