//! Where the case stands: what is left, the accusation, or the answer.

use dioxus::prelude::*;

use super::desk::{Desk, Filed};
use super::help::{Analysis, MistakeBanner};
use super::live::NextGame;
use super::sheets::{CaseSheet, Sheets};
use crate::app::ui::{Button, Icon, Look, icons};
use crate::notebook::card::CardSet;
use crate::notebook::controller::Change;
use crate::notebook::progress::Standing;
use crate::notebook::rules::Help;
use crate::notebook::words::Words;

#[component]
pub(super) fn Status(filed: Filed) -> Element {
    let (desk, sheets) = (use_context::<Desk>(), use_context::<Sheets>());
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
    let is_open = case.game_over.is_none();
    let solved: CardSet = progress
        .solved()
        .into_iter()
        .flatten()
        .filter(|_| is_open)
        .collect();
    let marks = findings.marks_behind(&case, solved.iter());
    let verdict = match (is_open, progress.accusation(), marks.len()) {
        (false, ..) => Some("Case closed"),
        (_, None, _) => None,
        // On paper there is nothing else for it to rest on.
        (.., count) if count == 0 || case.help == Help::Paper => Some("Make your accusation"),
        (.., 1) => Some("If your mark is right"),
        _ => Some("If your marks are right"),
    };
    let ask_why = move |cards| sheets.about(id, CaseSheet::Answer(cards));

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
                                Standing::Solved(card) if verdict.is_none() => rsx! {
                                    dd { class: "solved",
                                        button { aria_label: "{case.deck.name(card)}. Why?", onclick: move |_| ask_why(card.into()), bdi { "{case.deck.name(card)}" } }
                                    }
                                },
                                Standing::Solved(card) => rsx! { dd { class: "solved", dir: "auto", "{case.deck.name(card)}" } },
                                Standing::Mistake => rsx! { dd { class: "mistake", "Mistake?" } },
                            }
                        }
                    }
                }
                if let Some(line) = Words(&case).resting_on(&marks) {
                    p { class: "rests-on", "{line}" }
                }
            }
            if verdict.is_some() && is_open {
                button { class: "why-answer", onclick: move |_| ask_why(solved), Icon { icon: icons::LuLightbulb } "Why?" }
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
                    onclick: move |_| _ = desk.change(id, Change::Reopen),
                }
                NextGame { id, in_menu: false }
            }
        }
    }
}
