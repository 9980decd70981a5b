//! Opening the envelope.

use dioxus::prelude::*;

use super::hands::Hands;
use crate::app::notebook::board::lettering::widest_word;
use crate::app::notebook::live::RequestNote;
use crate::app::notebook::pieces::{Token, picture};
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::notebook::take_it_home::TakeItHome;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Confetti, Icon, Look, Sheet, icons};
use crate::app::widgets::install::InstallOffer;
use crate::notebook::play::controller::Edit;
use crate::notebook::play::words::Words;
use crate::text::{split_emoji, t};

#[component]
pub(crate) fn EndingSheet(open_case: OpenCase) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let OpenCase { id, case } = open_case.clone();
    let is_shared = notebook.has_shared_ending(id);
    let can_change = case.is_mine_to_log();
    rsx! {
        Sheet {
            title: t!("ending-case-closed"),
            full: true,
            may_open_unasked: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                Button { icon: icons::LuChartLine, label: t!("ending-review"), look: Look::Primary, onclick: move |_| notebook.open_with(id, CaseSheet::Review) }
            },
            RequestNote { in_sheet: true }
            Envelope { open_case: open_case.clone() }
            if case.game_over.and_then(|over| case.seat(over.won_by()?)).is_some_and(|winner| winner.name.is_empty()) {
                button { class: "callout", onclick: move |_| sheets.about(id, CaseSheet::Setup), Icon { icon: icons::LuTrophy } {t!("ending-name-the-winner")} }
            }
            Hands { open_case }
            TakeItHome {}
            InstallOffer { is_in_use: true }
            div { class: "button-row",
                if !is_shared && can_change {
                    Button {
                        look: Look::Quiet,
                        label: if case.decided_ending().is_some() { t!("ending-correct") } else { t!("ending-say-who-won") },
                        onclick: move |_| sheets.about(id, CaseSheet::GameOver),
                    }
                }
                if can_change {
                    Button { look: Look::Quiet, label: if is_shared { t!("ending-reopen-for-all") } else { t!("ending-reopen") }, onclick: move |_| _ = notebook.change(id, Edit::Reopen) }
                }
            }
        }
    }
}

/// The flap lifts, the cards rise, and the winner is named.
#[component]
pub(crate) fn Envelope(open_case: OpenCase) -> Element {
    let (case, over) = (
        &open_case.case,
        open_case.case.game_over.unwrap_or_default(),
    );
    let winner = over.won_by().and_then(|seat| case.seat(seat));
    rsx! {
        section { class: "reveal", aria_label: t!("ending-envelope"),
            div { class: "envelope", "data-open": over.answer.is_some(),
                i { class: "flap" }
                ul { aria_label: t!("ending-answer"), style: "--cards: {case.deck.categories().len()}",
                    for (kind, card) in over.answer.into_iter().flatten().enumerate() {
                        li { style: "--place: {kind}; --ems: {widest_word(case.deck.name(card)):.1}", {picture(case.deck.name(card))} bdi { "{split_emoji(case.deck.name(card)).1}" } }
                    }
                }
                i { class: "pocket" }
                span { class: "seal", Icon { icon: icons::LuSearch } }
            }
            h3 {
                if let Some(seat) = winner.filter(|_| case.mystery.is_none()) {
                    Token { seat: seat.clone(), seats: case.seats.clone() }
                }
                "{Words(case).who_won()}"
            }
            if winner.is_some() {
                Confetti {}
            }
        }
    }
}
