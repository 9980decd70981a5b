//! Where the case stands: what is left, the accusation, or the answer.

use dioxus::prelude::*;

use super::desk::{Desk, Filed};
use super::help::{Analysis, MistakeBanner};
use super::live::NextGame;
use super::sheets::{CaseSheet, Sheets};
use crate::app::ui::{Button, Icon, Look, icons};
use crate::notebook::dealing;
use crate::notebook::library::{Action, CaseId};
use crate::notebook::progress::Standing;
use crate::notebook::rules::Help;
use crate::notebook::words::Words;

#[component]
pub(super) fn Status(filed: Filed) -> Element {
    let desk = use_context::<Desk>();
    let Filed { id, case } = filed;
    let findings = use_context::<Analysis>().findings();
    if findings.conflict && case.game_over.is_none() {
        return rsx! { MistakeBanner { id } };
    }
    let progress = findings.progress(&case);
    let ((done, all), percent) = (progress.completion(), progress.percent());
    let answer = case.game_over.and_then(|over| over.answer);
    let standings = answer.map_or(progress.standings(), |trio| trio.map(Standing::Solved));
    let categories = case.deck.categories();
    let verdict = match case.game_over {
        Some(_) => Some("Case closed"),
        None => progress.accusation().map(|_| "Make your accusation"),
    };

    rsx! {
        section { class: "status", aria_label: "Progress", "data-solved": verdict.is_some(),
            div { aria_live: "polite",
                if let Some(verdict) = verdict {
                    h2 { class: "verdict", "{verdict}" }
                }
                dl { class: "slots",
                    for (kind, (category, standing)) in categories.iter().zip(standings).enumerate() {
                        div { key: "{kind}",
                            dt { dir: "auto", "{category.name}" }
                            match standing {
                                Standing::Open { left } => rsx! { dd { "{left} left" } },
                                Standing::Solved(card) => rsx! { dd { class: "solved", dir: "auto", "{case.deck.name(card)}" } },
                                Standing::Mistake => rsx! { dd { class: "mistake", "Mistake?" } },
                            }
                        }
                    }
                }
            }
            if verdict.is_none() {
                div {
                    class: "dial",
                    role: "progressbar",
                    aria_label: "Cards eliminated",
                    aria_valuenow: percent,
                    aria_valuetext: "{done} of {all}",
                    style: "--done: {percent}%",
                    "{percent}%"
                }
            }
        }
        if case.game_over.is_some() {
            div { class: "prompt",
                Button {
                    look: Look::Quiet,
                    label: "Reopen",
                    onclick: move |_| _ = desk.edit(id, Action::Reopen, |case| case.game_over = None),
                }
                NextGame { id, in_menu: false }
            }
        }
    }
}

/// What setup has left open, where that holds the deductions back.
#[component]
pub(super) fn OpenQuestion(filed: Filed) -> Element {
    let Filed { id, case } = filed;
    let held = case.my_cards().len();
    let short_handed =
        dealing::my_hand_range(&case).is_some_and(|(fewest, _)| held < usize::from(fewest));
    let face_up = case
        .rules
        .leftovers
        .map_or(0, |left| usize::from(left.face_up));
    let (question, sheet) = match case.rules.leftovers {
        _ if case.help == Help::Paper || case.game_over.is_some() => return rsx! {},
        None if case.seats.len() == 2 && dealing::possible(&case).len() > 1 => {
            ("Are any cards face down?".into(), CaseSheet::Deal)
        }
        _ if dealing::possible(&case).len() > 1 => {
            ("Who has the extra cards?".into(), CaseSheet::Deal)
        }
        _ if short_handed => (
            format!("Your hand: {}", Words(&case).my_hand()),
            CaseSheet::Seat,
        ),
        _ if case.rules.face_up.len() < face_up => {
            ("Which cards are face up?".into(), CaseSheet::Deal)
        }
        _ => return rsx! {},
    };
    rsx! { Question { id, text: question, sheet } }
}

/// A line under the grid that opens the sheet where it is answered.
#[component]
pub(super) fn Question(id: CaseId, #[props(into)] text: String, sheet: CaseSheet) -> Element {
    let sheets = use_context::<Sheets>();
    rsx! {
        button { class: "open-question secret", onclick: move |_| sheets.about(id, sheet),
            "{text}"
            Icon { icon: icons::LuChevronRight }
        }
    }
}
