//! What the solver knows of one cell.

use dioxus::prelude::*;

use super::context::analysis::{Analysis, Odds};
use super::sheets::{CaseSheet, Sheets};
use crate::app::state::notebook::OpenCase;
use crate::app::ui::{Icon, icons};
use crate::notebook::case::card::Card;
use crate::notebook::play::words::Words;
use crate::notebook::solver::Place;
use crate::text::t;

/// What the solver knows of one cell: a fact with the way to its reason, or else its odds.
#[component]
pub(crate) fn Deduced(open_case: OpenCase, card: Card, place: Place) -> Element {
    let (analysis, sheets) = (use_context::<Analysis>(), use_context::<Sheets>());
    let (id, words) = (open_case.id, Words(&open_case.case));
    if let Some(claim) = analysis
        .findings()
        .deductions
        .and_then(|deductions| deductions.claim(card, place))
    {
        let label = t!("why-button-label", claim = words.claim(claim, true));
        return rsx! {
            div { class: "finding",
                span { {words.statement(claim)} }
                button { class: "button quiet", aria_label: label, onclick: move |_| sheets.about(id, CaseSheet::Why(claim)),
                    Icon { icon: icons::LuLightbulb }
                    {t!("button-why")}
                }
            }
        };
    }
    let odds = analysis
        .deals()
        .and_then(|_| analysis.findings().odds(card, place));
    let Some(Odds { percent, is_exact }) = odds else {
        return rsx! {};
    };
    rsx! {
        div { class: "finding", span { {words.chance(card, place, percent, is_exact)} } }
    }
}
