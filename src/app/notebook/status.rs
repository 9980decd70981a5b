//! Where the case stands: what is left, the accusation, or the answer.

use dioxus::prelude::*;

use super::desk::{Desk, Filed};
use super::sheets::Sheets;
use crate::app::ui::{Button, Look, icons};
use crate::notebook::library::Action;
use crate::notebook::progress::{Progress, Standing};

#[component]
pub(super) fn Status(filed: Filed) -> Element {
    let (desk, sheets) = (use_context::<Desk>(), use_context::<Sheets>());
    let Filed { id, case } = filed;
    let progress = Progress::on_paper(&case);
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
                Button { look: Look::Primary, icon: icons::LuRepeat, label: "Same table again", onclick: move |_| sheets.same_table_again(id) }
            }
        }
    }
}
