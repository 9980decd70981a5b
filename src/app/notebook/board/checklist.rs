//! The paper pad: large names, and one tap to strike one through.

use dioxus::prelude::*;

use super::lettering;
use crate::app::notebook::pieces::picture;
use crate::app::platform;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Icon, icons};
use crate::notebook::case::card::CardSet;
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::case::question::Asks;
use crate::notebook::play::controller::Edit;
use crate::notebook::solver::progress::Progress;
use crate::text::t;

#[component]
pub(in crate::app::notebook) fn Checklist(open_case: OpenCase) -> Element {
    let (notebook, OpenCase { id, case }) = (use_context::<NotebookState>(), open_case);
    let (deck, progress) = (&case.deck, Progress::on_paper(&case));
    let (is_closed, has_no_hands) = (
        case.game_over.is_some(),
        case.rules.variant.asks == Asks::Nothing,
    );
    let solved = if has_no_hands {
        progress.solved()
    } else {
        CardSet::EMPTY
    };
    let is_found = |card| {
        case.me
            .is_some_and(|seat| case.mark(Cell { card, seat }) == Mark::Cross)
    };
    let change = move |edit| _ = (!is_closed).then(|| notebook.change(id, edit));
    use_hook(platform::want_card_pictures);
    rsx! {
        section { class: "checklist secret", aria_label: t!("checklist-name"), "data-in-pictures": has_no_hands,
            div {
                for (kind, (category, cards)) in deck.categories().iter().zip(deck.groups()).enumerate() {
                    div { key: "{kind}", class: "checks", role: "group", aria_label: category.heading(), style: "--usual-ems: {lettering::usual_width(deck, cards):.1}",
                        p { class: "kind-title", aria_hidden: true, bdi { {category.heading()} } }
                        for card in cards.iter() {
                            div { key: "{card.index()}", class: "check", "data-answer": solved.contains(card),
                                button {
                                    role: "checkbox",
                                    aria_checked: progress.eliminated.contains(card),
                                    aria_label: deck.name(card),
                                    aria_readonly: is_closed,
                                    style: "--ems: {lettering::width(deck.short_name(card)):.1}",
                                    onclick: move |_| change(Edit::Strike(card)),
                                    {picture(deck.name(card))}
                                    bdi { "{deck.short_name(card)}" }
                                }
                                // Only the culprit can be found outright.
                                if has_no_hands && kind == 0 {
                                    button { class: "found", aria_label: t!("checklist-found", card = deck.name(card)), aria_pressed: is_found(card), onclick: move |_| change(Edit::Found(card)),
                                        Icon { icon: icons::LuSearchCheck }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
