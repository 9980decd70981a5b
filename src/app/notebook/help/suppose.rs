//! What would follow if the Maybe marks were true.

use dioxus::prelude::*;

use crate::app::notebook::marks::MarkChoices;
use crate::app::notebook::sheets::Sheets;
use crate::app::state::notebook::OpenCase;
use crate::app::state::solving::in_slices;
use crate::app::ui::{Icon, Sheet, icons};
use crate::notebook::case::mark::Cell;
use crate::notebook::play::words::Words;
use crate::notebook::solver::suppose::{Supposed, hunches, suppose};
use crate::notebook::solver::{Claim, Place};
use crate::text::t;

#[component]
pub(crate) fn SupposeSheet(open_case: OpenCase) -> Element {
    let (sheets, case) = (use_context::<Sheets>(), open_case.case.clone());
    let supposed = use_resource(use_reactive((&case,), |(case,)| async move {
        (in_slices(suppose(&case)).await, case)
    }));
    let supposed = supposed.cloned().filter(|(_, about)| *about == case);
    let (words, hunches) = (Words(&case), hunches(&case));
    let held = |Cell { card, seat }| {
        words.statement(Claim {
            card,
            place: Place::Seat(seat),
            is_there: true,
        })
    };
    rsx! {
        Sheet { title: t!("suppose-title"), done: true, onclose: move |()| sheets.close(),
            if hunches.is_empty() {
                p { class: "hint", {t!("suppose-empty")} }
            } else {
                h3 { class: "eyebrow", {t!("suppose-if")} }
                ul { class: "remarks", aria_label: t!("suppose-marks"),
                    for &cell in &hunches {
                        li { {held(cell)} }
                    }
                }
                match supposed.map(|(supposed, _)| supposed) {
                    None => rsx! { p { class: "hint", {t!("why-working")} } },
                    Some(None) => rsx! { p { class: "hint", {t!("suppose-notes-clash")} } },
                    Some(Some(Supposed::Follows(claims))) => rsx! {
                        section { class: "supposed", aria_label: t!("suppose-follows"),
                            h3 { class: "eyebrow", {t!("suppose-then")} }
                            ul { class: "remarks",
                                for &claim in &claims {
                                    li { {words.statement(claim)} }
                                }
                                if claims.is_empty() {
                                    li { {t!("suppose-nothing-follows")} }
                                }
                            }
                            p { class: "hint", {t!("suppose-not-known")} }
                        }
                    },
                    Some(Some(Supposed::Clash(cells))) => rsx! {
                        p { class: "callout warning", role: "status",
                            Icon { icon: icons::LuTriangleAlert }
                            {t!("suppose-clash", count = cells.len())}
                        }
                        ul { class: "entries open", aria_label: t!("suppose-clashing-marks"),
                            for cell in cells {
                                li { key: "{cell:?}",
                                    span { class: "entry", {held(cell)} }
                                    MarkChoices { open_case: open_case.clone(), cell, compact: true }
                                }
                            }
                        }
                    },
                }
            }
        }
    }
}
