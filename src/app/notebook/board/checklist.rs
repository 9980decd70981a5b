//! The paper pad: large names, and one tap to strike one through.

use dioxus::prelude::*;

use super::lettering;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::notebook::play::controller::Edit;
use crate::notebook::solver::progress::Progress;
use crate::text::t;

#[component]
pub(in crate::app::notebook) fn Checklist(open_case: OpenCase) -> Element {
    let (notebook, OpenCase { id, case }) = (use_context::<NotebookState>(), open_case);
    let (deck, struck) = (&case.deck, Progress::on_paper(&case).eliminated);
    let is_closed = case.game_over.is_some();
    rsx! {
        section { class: "checklist secret", aria_label: t!("checklist-name"),
            div {
                for (kind, (category, cards)) in deck.categories().iter().zip(deck.groups()).enumerate() {
                    div { key: "{kind}", class: "checks", role: "group", aria_label: category.heading(), style: "--usual-ems: {lettering::usual_width(deck, cards):.1}",
                        p { class: "kind-title", aria_hidden: true, bdi { {category.heading()} } }
                        for card in cards.iter() {
                            button {
                                key: "{card.index()}",
                                role: "checkbox",
                                aria_checked: struck.contains(card),
                                aria_label: deck.name(card),
                                aria_readonly: is_closed,
                                style: "--ems: {lettering::width(deck.short_name(card)):.1}",
                                onclick: move |_| if !is_closed { notebook.change(id, Edit::Strike(card)); },
                                bdi { "{deck.short_name(card)}" }
                            }
                        }
                    }
                }
            }
        }
    }
}
