//! Why a deduction must be true.

use dioxus::prelude::*;

use super::analysis::{Analysis, in_slices};
use crate::app::notebook::desk::Filed;
use crate::app::notebook::log::SourceText;
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::ui::{Button, Icon, Look, Sheet, icons};
use crate::notebook::card::Card;
use crate::notebook::solver::{Claim, Place, blame, steps};
use crate::notebook::words::Words;

/// What the solver knows of one cell: a fact with the way to its reason, or else its odds.
#[component]
pub(crate) fn Deduced(filed: Filed, card: Card, place: Place) -> Element {
    let (analysis, sheets) = (use_context::<Analysis>(), use_context::<Sheets>());
    let (id, words) = (filed.id, Words(&filed.case));
    if let Some(claim) = analysis
        .findings()
        .deductions
        .and_then(|deductions| deductions.claim(card, place))
    {
        let said = words.claim(claim, true);
        return rsx! {
            div { class: "finding",
                span { "{said}." }
                button { class: "button quiet", aria_label: "Why? {said}", onclick: move |_| sheets.about(id, CaseSheet::Why(claim)),
                    Icon { icon: icons::LuLightbulb }
                    "Why?"
                }
            }
        };
    }
    let Some(deals) = analysis.deals() else {
        return rsx! {};
    };
    let about = if deals.is_exact() {
        "A"
    } else {
        "An estimated"
    };
    let what = words.claim(
        Claim {
            card,
            place,
            is_there: true,
        },
        false,
    );
    rsx! {
        div { class: "finding", span { "{about} chance of {deals.chance(card, place).percent()} that {what}." } }
    }
}

#[component]
pub(crate) fn WhySheet(filed: Filed, claim: Claim) -> Element {
    let (analysis, sheets) = (use_context::<Analysis>(), use_context::<Sheets>());
    let reason = use_resource(move || async move {
        let knowledge = analysis.knowledge()?;
        analysis
            .findings()
            .deductions?
            .claim(claim.card, claim.place)
            .filter(|&known| known == claim)?;
        let reason = knowledge.keeping(&in_slices(blame::reason(&knowledge, claim)).await.clues);
        Some((steps::towards(&reason, claim), reason.clues))
    });
    let words = Words(&filed.case);
    rsx! {
        Sheet {
            title: "Why?",
            onclose: move |()| sheets.close(),
            footer: rsx! { Button { label: "Done", look: Look::Primary, onclick: move |_| sheets.close() } },
            div { class: "reason", tabindex: 0, role: "region", aria_label: "Reason",
                match reason.cloned() {
                    None => rsx! { p { class: "hint", "Working it out…" } },
                    Some(None) => rsx! { p { class: "hint", "The notes have changed, and this is no longer certain." } },
                    Some(Some((steps, clues))) => rsx! {
                        if !clues.is_empty() {
                            h3 { class: "eyebrow", "The clues" }
                            ul { class: "entries", aria_label: "The clues",
                                for (place, clue) in clues.iter().enumerate() {
                                    li { key: "{place}", SourceText { filed: filed.clone(), source: clue.source } }
                                }
                            }
                        }
                        if !steps.is_empty() {
                            h3 { class: "eyebrow", "What follows" }
                            ol { class: "steps", aria_label: "What follows",
                                for (place, &step) in steps.iter().enumerate() {
                                    li { key: "{place}", "{words.step(step)}" }
                                }
                            }
                        }
                        p { class: "conclusion", "So {words.claim(claim, false)}." }
                    },
                }
            }
        }
    }
}
