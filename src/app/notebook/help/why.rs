//! Why a deduction must be true.

use dioxus::prelude::*;

use crate::app::notebook::context::analysis::Analysis;
use crate::app::notebook::log::SourceText;
use crate::app::notebook::marks::MarkChoices;
use crate::app::notebook::sheets::Sheets;
use crate::app::state::notebook::OpenCase;
use crate::app::state::solving::in_slices;
use crate::app::ui::{Icon, Sheet, icons};
use crate::notebook::case::card::CardSet;
use crate::notebook::play::words::Words;
use crate::notebook::solver::steps::{self, Step};
use crate::notebook::solver::{Claim, Knowledge, Source, blame};
use crate::text::t;

#[component]
pub(crate) fn WhySheet(open_case: OpenCase, claim: Claim) -> Element {
    rsx! { WhyFrame { Reason { open_case, claim } } }
}

/// Why `cards`, each the last of its category, are in the envelope. Marks come first, since one may be a slip.
#[component]
pub(crate) fn AnswerSheet(open_case: OpenCase, cards: CardSet) -> Element {
    let (case, findings) = (&open_case.case, use_context::<Analysis>().findings());
    let solved = cards & findings.progress(case).solved();
    let marks = findings.marks_behind(case, solved.iter());
    let marks_on = |card| {
        findings
            .marks_behind(case, [card])
            .iter()
            .any(|cell| cell.card == card)
    };
    rsx! {
        WhyFrame {
            if !marks.is_empty() {
                p { class: "callout warning",
                    Icon { icon: icons::LuPencil }
                    {t!("why-rests-on-marks", count = marks.len())}
                }
                ul { class: "entries open", aria_label: t!("why-marks"),
                    for cell in marks {
                        li { key: "{cell:?}",
                            SourceText { open_case: open_case.clone(), source: Source::Mark(cell) }
                            MarkChoices { open_case: open_case.clone(), cell, compact: true }
                        }
                    }
                }
            }
            for card in cards.iter() {
                section { key: "{card.index()}", class: "reason", aria_label: "{case.deck.name(card)}",
                    if cards.len() > 1 {
                        h3 { class: "reason-title", dir: "auto", "{case.deck.name(card)}" }
                    }
                    if case.help.deduces() {
                        Reason { open_case: open_case.clone(), claim: Claim::answer(card) }
                    } else if solved.contains(card) {
                        p { class: "conclusion",
                            if marks_on(card) { {t!("why-row-of-crosses", card = Words(case).card(card))} } else { {t!("why-last-of-its-kind", card = Words(case).card(card))} }
                        }
                    } else {
                        NoLongerCertain {}
                    }
                }
            }
        }
    }
}

#[component]
fn WhyFrame(children: Element) -> Element {
    let sheets = use_context::<Sheets>();
    rsx! {
        Sheet {
            title: t!("why-title"),
            onclose: move |()| sheets.close(),
            done: true,
            div { class: "reason", tabindex: 0, role: "region", aria_label: t!("why-reason"), {children} }
        }
    }
}

#[component]
fn NoLongerCertain() -> Element {
    rsx! { p { class: "hint", {t!("why-no-longer-certain")} } }
}

#[component]
fn Reason(open_case: OpenCase, claim: Claim) -> Element {
    let analysis = use_context::<Analysis>();
    let reason = use_resource(move || async move {
        let problem = analysis.solved()?;
        let deductions = analysis.findings().deductions?;
        deductions
            .claim(claim.card, claim.place)
            .filter(|&known| known == claim)?;
        Some(in_slices(Explanation::of(&problem.knowledge, claim)).await)
    });
    match reason.cloned() {
        Some(None) if !analysis.is_deducing() => rsx! { NoLongerCertain {} },
        None | Some(None) => rsx! { p { class: "hint", {t!("why-working")} } },
        Some(Some(explanation)) => rsx! { Explained { open_case, explanation } },
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Explanation {
    claim: Claim,
    clues: Vec<Source>,
    steps: Vec<Step>,
}

impl Explanation {
    /// `claim` must follow from `knowledge`.
    pub(crate) async fn of(knowledge: &Knowledge, claim: Claim) -> Self {
        let reason = knowledge.keeping(&blame::reason(knowledge, claim).await.clues);
        Self {
            claim,
            clues: reason.clues.iter().map(|clue| clue.source).collect(),
            steps: steps::towards(&reason, claim),
        }
    }
}

#[component]
pub(crate) fn Explained(open_case: OpenCase, explanation: Explanation) -> Element {
    let (
        words,
        Explanation {
            claim,
            clues,
            steps,
        },
    ) = (Words(&open_case.case), explanation);
    rsx! {
        if !clues.is_empty() {
            h3 { class: "eyebrow", {t!("why-clues")} }
            ul { class: "entries", aria_label: t!("why-clues"),
                for (place, &source) in clues.iter().enumerate() {
                    li { key: "{place}", style: "--order: {place}", SourceText { open_case: open_case.clone(), source } }
                }
            }
        }
        if !steps.is_empty() {
            h3 { class: "eyebrow", {t!("why-steps")} }
            ol { class: "steps", aria_label: t!("why-steps"),
                for (place, &step) in steps.iter().enumerate() {
                    li { key: "{place}", style: "--order: {clues.len() + place}", "{words.step(step)}" }
                }
            }
        }
        p { class: "conclusion", style: "--order: {clues.len() + steps.len()}", {words.conclusion(claim)} }
        if let Some(line) = words.about_the_first_deal() {
            p { class: "hint", "{line}" }
        }
    }
}
