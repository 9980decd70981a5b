//! A nudge on request: that something follows, then where, then why.

use std::rc::Rc;

use dioxus::prelude::*;

use super::{Explained, Explanation};
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::state::solving::in_slices;
use crate::app::ui::{Button, Look, Sheet};
use crate::notebook::play::controller::Edit;
use crate::notebook::play::words::Words;
use crate::notebook::solver::Claim;
use crate::notebook::solver::nudges::Nudges;
use crate::text::t;

/// How much of a nudge has been asked for.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum NudgeDetail {
    Roughly,
    Where,
    Why,
}

#[component]
pub(crate) fn NudgeSheet(open_case: OpenCase) -> Element {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let found = use_resource(use_reactive((&open_case.case,), |(case,)| async move {
        in_slices(Nudges::of(&case)).await.map(Rc::new)
    }));
    // Kept by what it is about, since a turn that arrives meanwhile may reorder them or take this one away.
    let mut asked = use_signal(|| None::<(Claim, NudgeDetail)>);
    let (id, found) = (open_case.id, found.cloned());
    let all = found.iter().flatten().flat_map(|nudges| &nudges.all);
    let (place, detail) = asked()
        .and_then(|(claim, detail)| Some((all.clone().position(|it| it.claim == claim)?, detail)))
        .unwrap_or((0, NudgeDetail::Roughly));
    let nudge = all.clone().nth(place).cloned();
    let mut later = all.clone().skip(place).chain(all).map(|it| it.claim);
    let next = nudge
        .as_ref()
        .and_then(|now| later.find(|&claim| claim != now.claim));
    let footer = match nudge.clone() {
        Some(nudge) if detail < NudgeDetail::Why => {
            let (label, more) = match detail {
                NudgeDetail::Roughly => (t!("nudge-where"), NudgeDetail::Where),
                _ => (t!("button-why"), NudgeDetail::Why),
            };
            rsx! { Button { label, onclick: move |_| asked.set(Some((nudge.claim, more))) } }
        }
        Some(nudge) if !nudge.marks.is_empty() => rsx! {
            Button {
                label: if nudge.wrong_mark.is_some() { t!("nudge-rub-out") } else { t!("nudge-mark-it") },
                onclick: move |_| {
                    sheets.close();
                    notebook.change(id, Edit::FollowHint(nudge.marks.clone()));
                },
            }
        },
        None if found == Some(None) => {
            rsx! { Button { label: t!("note-find-mistake"), onclick: move |_| sheets.about(id, CaseSheet::Mistake) } }
        }
        _ => rsx! {},
    };
    rsx! {
        Sheet { title: t!("nudge-title"), done: true, onclose: move |()| sheets.close(), footer,
            div { class: "reason nudge", role: "status", aria_label: t!("nudge-title"), aria_busy: found.is_none(), tabindex: 0,
                match (found.clone(), nudge) {
                    (Some(Some(nudges)), Some(nudge)) => {
                        let [roughly, exactly] = Words(&open_case.case).nudge(&nudge);
                        rsx! {
                            p { "{roughly}" if detail >= NudgeDetail::Where { " {exactly}" } }
                            if detail == NudgeDetail::Why {
                                Why { open_case: open_case.clone(), nudges, claim: nudge.claim }
                            }
                        }
                    }
                    (Some(Some(_)), None) => rsx! { p { {t!("nudge-nothing")} } },
                    (Some(None), _) => rsx! { p { {t!("nudge-clash")} } },
                    (None, _) => rsx! { p { {t!("why-working")} } },
                }
            }
            if let Some(claim) = next {
                Button { look: Look::Quiet, label: t!("nudge-another"), onclick: move |_| asked.set(Some((claim, NudgeDetail::Roughly))) }
            }
        }
    }
}

#[component]
fn Why(open_case: OpenCase, nudges: Rc<Nudges>, claim: Claim) -> Element {
    let explanation = use_resource(use_reactive(
        (&nudges, &claim),
        |(nudges, claim)| async move { in_slices(Explanation::of(&nudges.knowledge, claim)).await },
    ));
    rsx! {
        if let Some(explanation) = explanation.cloned() {
            Explained { open_case, explanation }
        }
    }
}
