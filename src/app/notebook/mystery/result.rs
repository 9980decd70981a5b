//! A solved mystery, and a result to share that names no card.

use dioxus::prelude::*;

use super::choosing::use_today;
use crate::app::notebook::after::Envelope;
use crate::app::notebook::help::{Explained, Explanation};
use crate::app::notebook::sheets::{OpenSheet, Sheets};
use crate::app::platform;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::state::solving::in_slices;
use crate::app::ui::{Button, Look, Sheet, Toasts, icons};
use crate::app::widgets::install::InstallOffer;
use crate::notebook::after::mystery::key_claim;
use crate::notebook::case::mystery::{Level, Mystery};
use crate::notebook::play::words::days_in_a_row;
use crate::notebook::solver::Knowledge;
use crate::text::t;

async fn share(toasts: Toasts, text: String) {
    let shared = match platform::can_share() {
        true => platform::share_text(&text).await,
        false => platform::copy(&text)
            .await
            .map(|()| toasts.say(t!("mystery-result-copied"))),
    };
    shared.unwrap_or_else(|cause| toasts.say(t!("mystery-not-shared", cause = cause)));
}

#[component]
pub(crate) fn SolvedSheet(open_case: OpenCase, mystery: Mystery) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let solved = notebook.solved_mysteries();
    let streak = use_today()
        .filter(|_| mystery.day.is_some())
        .map(|today| solved.streak(today));
    let streak = streak.filter(|&days| days > 1).map(days_in_a_row);
    let lines = [
        Some(mystery.title()),
        Some(mystery.result()),
        streak.clone(),
        notebook.preferences.link_address(),
    ];
    let text = Vec::from_iter(lines.into_iter().flatten()).join("\n");
    let is_lesson = mystery.level == Level::Lesson;
    rsx! {
        Sheet {
            title: open_case.case.name.as_str(),
            full: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                if !is_lesson {
                    Button { icon: icons::LuShare2, label: t!("mystery-share"), onclick: move |_| share(notebook.toasts, text.clone()) }
                }
                Button { label: t!("mystery-more-cases"), look: Look::Primary, onclick: move |_| sheets.open(OpenSheet::Mysteries) }
            },
            Envelope { open_case: open_case.clone() }
            if is_lesson {
                p { class: "outcome", {t!("mystery-lesson-over")} }
            } else {
                p { class: "outcome", "{mystery.result()} " {streak} }
            }
            KeyStep { open_case: open_case.clone() }
            if !is_lesson {
                InstallOffer { is_in_use: true }
            }
        }
    }
}

/// Played through one line at a time, once the envelope is open.
#[component]
fn KeyStep(open_case: OpenCase) -> Element {
    let explanation = use_resource(use_reactive((&open_case.case,), |(case,)| async move {
        let knowledge = Knowledge::of(&case.as_it_stood(case.log.len()));
        Some(in_slices(Explanation::of(&knowledge, key_claim(&knowledge)?)).await)
    }));
    rsx! {
        if let Some(explanation) = explanation.cloned().flatten() {
            section { class: "reason replay", aria_label: t!("mystery-key-step"), tabindex: 0,
                h3 { class: "reason-title", {t!("mystery-key-step")} }
                Explained { open_case, explanation }
            }
        }
    }
}
