//! The switch that asks for odds that read the questions.

use dioxus::prelude::*;

use crate::app::notebook::context::analysis::Analysis;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::Switch;
use crate::notebook::play::words::Words;
use crate::notebook::solver::reading::noticed;
use crate::text::t;

const MOST_NOTICED: usize = 4;

#[component]
pub(super) fn ReadTheQuestions(open_case: OpenCase) -> Element {
    let wanted = use_context::<NotebookState>().preferences.reads_questions;
    let (case, findings) = (&open_case.case, use_context::<Analysis>().findings());
    let all = findings
        .deductions
        .map(|known| noticed(case, &known))
        .unwrap_or_default();
    let likeliest = findings.reading.and_then(|reading| reading.likeliest);
    rsx! {
        section { class: "estimate", aria_label: t!("reading-label"),
            Switch { label: t!("reading-switch"), on: wanted.is_on(), onchange: move |on| wanted.switch(on) }
            if wanted.is_on() {
                if let Some((cards, percent)) = likeliest {
                    h3 { class: "eyebrow", {t!("reading-best-guess")} }
                    p { class: "best-guess", span { "{Words(case).cards(cards)} " } strong { "~{percent}" } }
                }
                ul { class: "remarks", aria_label: t!("reading-noticed"),
                    for noticed in all.iter().take(MOST_NOTICED) {
                        li { "{Words(case).noticed(*noticed)}" }
                    }
                    if all.is_empty() {
                        li { {t!("reading-nothing")} }
                    }
                }
                small { {t!("reading-caution")} }
            }
        }
    }
}
