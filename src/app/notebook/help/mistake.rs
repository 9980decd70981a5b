//! When no deal fits: the few notes that clash, each to be mended on the spot.

use dioxus::prelude::*;

use crate::app::notebook::log::{EntryActions, SourceText};
use crate::app::notebook::marks::{MarkChoices, NumberedCards};
use crate::app::notebook::sheets::{CaseSheet, Sheets, Then};
use crate::app::state::notebook::OpenCase;
use crate::app::state::solving::in_slices;
use crate::app::ui::{Button, Icon, Look, Sheet, icons};
use crate::notebook::case::Case;
use crate::notebook::solver::{Knowledge, Source, blame, deduce};
use crate::text::t;

/// `None` if everything fits.
async fn notes_that_clash(case: &Case) -> Option<Vec<Source>> {
    // Only a nudge reads numbered marks, and so finds that they clash.
    let knowledge = match case.help.deduces() {
        true => Knowledge::of(case),
        false => Knowledge::with_numbered_marks(case),
    };
    if deduce(&knowledge).await.is_some() {
        return None;
    }
    let clues = blame::conflict(&knowledge).await.clues.into_iter();
    Some(clues.map(|clue| knowledge.clues[clue].source).collect())
}

#[component]
pub(crate) fn MistakeSheet(open_case: OpenCase) -> Element {
    let (id, sheets) = (open_case.id, use_context::<Sheets>());
    // Where a game writes the log, only a mark can be wrong.
    let can_change_all = open_case.case.is_mine_to_log();
    let suspects = use_resource(use_reactive((&open_case.case,), |(case,)| async move {
        in_slices(notes_that_clash(&case)).await
    }));
    rsx! {
        Sheet {
            title: t!("mistake-title"),
            full: true,
            onclose: move |()| sheets.close(),
            done: true,
            if suspects.cloned() == Some(None) {
                p { class: "callout", role: "alert", Icon { icon: icons::LuCheck } {t!("mistake-mended")} }
            } else if let Some(Some(sources)) = suspects.cloned() {
                p { class: "hint", {t!("mistake-clash", count = sources.len())} }
                ul { class: "entries open", aria_label: t!("mistake-notes"),
                    for source in sources {
                        li { key: "{source:?}",
                            SourceText { open_case: open_case.clone(), source }
                            match source {
                                Source::Entry(_) | Source::Hand if !can_change_all => rsx! {},
                                Source::Entry(entry) => rsx! { EntryActions { open_case: open_case.clone(), entry, then: Then::Mistake } },
                                Source::Mark(cell) => rsx! { MarkChoices { open_case: open_case.clone(), cell, compact: true } },
                                Source::Number(seat, number) => rsx! { NumberedCards { open_case: open_case.clone(), seat, number } },
                                Source::Hand => rsx! { Button { look: Look::Quiet, label: t!("mistake-change-hand"), onclick: move |_| sheets.about(id, CaseSheet::Seat) } },
                                Source::Undealt => rsx! { Button { look: Look::Quiet, label: t!("rules-title"), onclick: move |_| sheets.about(id, CaseSheet::Deal) } },
                                Source::FaceUp => rsx! { Button { look: Look::Quiet, label: t!("mistake-change-face-up"), onclick: move |_| sheets.about(id, CaseSheet::Deal) } },
                            }
                        }
                    }
                }
                if can_change_all {
                    div { class: "prompt",
                        span { {t!("mistake-hand-size")} }
                        Button { look: Look::Quiet, label: t!("mistake-check-deal"), onclick: move |_| sheets.about(id, CaseSheet::Deal) }
                    }
                }
            } else {
                p { class: "hint", {t!("mistake-looking")} }
            }
        }
    }
}
