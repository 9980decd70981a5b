//! Odds that read the questions: working them out beside the screen, and the switch that asks for them.

use std::rc::Rc;

use dioxus::prelude::*;

use super::analysis::Analysis;
use crate::app::platform;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::state::solving::in_slices;
use crate::app::ui::Switch;
use crate::notebook::play::controller::Findings;
use crate::notebook::play::words::Words;
use crate::notebook::solver::reading::{Reading, noticed};
use crate::text::t;

const MOST_NOTICED: usize = 4;

/// The open case's reading, if one is wanted. Like the findings, it may be one change behind.
pub(super) fn use_reading(
    notebook: NotebookState,
    exact: Memo<Findings>,
) -> Memo<Option<Rc<Reading>>> {
    // Who asked is no part of what the solver is told, so the log is watched too.
    let asked = use_memo(move || {
        notebook.preferences.reads_questions.is_on().then_some(())?;
        let OpenCase { id, case } = notebook.current.cloned()?;
        (!case.log.is_empty()).then(|| (id, case.log.clone()))
    });
    let counted = use_memo(move || asked.read().is_some().then(|| exact().without_highlight()));
    let reading = use_resource(move || async move {
        let id = asked.read().as_ref()?.0;
        let (deals, case) = (counted()?.deals?, notebook.current.peek().clone()?.case);
        platform::after_paint().await;
        Some((id, Rc::new(in_slices(Reading::of(&case, &deals)).await)))
    });
    use_memo(move || {
        let (id, reading) = reading.cloned().flatten()?;
        (asked.read().as_ref()?.0 == id).then_some(reading)
    })
}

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
