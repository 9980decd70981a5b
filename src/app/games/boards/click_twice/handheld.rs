//! The board, drawn as a handheld device.

use dioxus::prelude::*;

use super::gallery::{Portrait, portrait};
use super::stage::{Stage, use_stage};
use crate::app::state::saved_games::records;
use crate::app::ui::{Button, Icon, Look, Toasts, icons};
use crate::games::registry::click_twice::{
    Characters, ClickTwice, LEVELS, Move, View, picks_to_win,
};
use crate::text::t;

#[component]
pub(super) fn Handheld(view: View, onmove: Callback<Move>) -> Element {
    let toasts = use_context::<Toasts>();
    let best = use_hook(|| records(toasts).of::<ClickTwice>()).max(view.score());
    let (stage, try_again) = use_stage(view.clone());
    let change_deck = move |deck| onmove(Move::ChangeDeck { deck });
    let (other_deck, other_name, switch_label) = match view.deck {
        Characters::Pokemon => (
            Characters::Animals,
            t!("click-twice-deck-animals"),
            t!("click-twice-switch-to-animals"),
        ),
        Characters::Animals => (
            Characters::Pokemon,
            t!("click-twice-deck-pokemon"),
            t!("click-twice-switch-to-pokemon"),
        ),
    };
    rsx! {
        div { class: "handheld",
            div { class: "handheld-top",
                span { class: "lens", aria_hidden: true }
                span { class: "lights", aria_hidden: true, i {} i {} i {} }
                dl { class: "lcd",
                    div { dt { {t!("click-twice-score")} } dd { span { role: "status", aria_label: t!("click-twice-score"), "{view.score()}" } } }
                    div { dt { {t!("click-twice-best")} } dd { "{best}" } }
                }
            }
            div { class: "bezel",
                div { class: "display",
                    Progress { view: view.clone() }
                    match stage {
                        Stage::Loading => rsx! {
                            div { class: "display-notice", role: "status",
                                span { class: "ball rolling", aria_hidden: true }
                                p { {t!("click-twice-fetching")} }
                            }
                        },
                        Stage::Failed(failure) => rsx! {
                            div { class: "display-notice",
                                Icon { icon: icons::LuWifiOff }
                                p { role: "alert", "{failure}" }
                                Button { label: t!("button-try-again"), onclick: move |_| try_again(()) }
                                Button { icon: icons::LuPawPrint, label: t!("click-twice-play-with-animals"), look: Look::Primary, onclick: move |_| change_deck(Characters::Animals) }
                            }
                        },
                        // The second test holds back a tap that lands before the flip has begun.
                        Stage::Cards { view: shown, face_up, ready } => rsx! {
                            Cards { ready: ready && shown == view, view: shown, face_up, onmove }
                        },
                    }
                }
            }
            div { class: "handheld-bottom",
                span { class: "d-pad", aria_hidden: true }
                // Changing deals the board again, so it is offered only while no pick would be lost.
                button { class: "deck-switch", aria_label: switch_label, disabled: view.picks > 0, onclick: move |_| change_deck(other_deck),
                    "{other_name}"
                }
                span { class: "grille", aria_hidden: true }
            }
            p { class: "credit",
                match view.deck {
                    Characters::Pokemon => t!("click-twice-credit-pokemon"),
                    Characters::Animals => t!("click-twice-credit-animals"),
                }
            }
        }
    }
}

#[component]
fn Progress(view: View) -> Element {
    let size = view.board.len();
    rsx! {
        div { class: "display-head",
            span { {t!("click-twice-board", number = view.level + 1, boards = LEVELS.len())} }
            span { class: "pips", role: "img", aria_label: t!("click-twice-picked", picked = view.picks, cards = size),
                for pip in 0..size {
                    i { key: "{pip}", class: if pip < view.picks { "lit" } }
                }
            }
        }
    }
}

#[component]
fn Cards(view: View, face_up: bool, ready: bool, onmove: Callback<Move>) -> Element {
    let columns = match view.board.len() {
        ..=6 => 2,
        7..=12 => 3,
        _ => 4,
    };
    let rows = view.board.len().div_ceil(columns);
    let cards = (view.board.iter())
        .filter_map(|&card| Some((card, portrait(view.deck, card)?, tag_of(&view, card))));
    rsx! {
        div { class: "fit",
            div { class: "creatures", role: "group", aria_label: t!("click-twice-cards"), aria_busy: !ready && !view.is_over(), style: "--columns: {columns}; --rows: {rows}",
                for (card , portrait , tag) in cards {
                    button {
                        key: "{card}",
                        class: "creature flipper",
                        class: if face_up { "up" },
                        class: if view.repeated == Some(card) { "repeated" },
                        aria_label: match &tag {
                            Some(tag) => format!("{}, {tag}", portrait.name),
                            None => portrait.name.to_string(),
                        },
                        aria_disabled: !ready,
                        onclick: move |_| if ready { onmove(Move::Pick { card }) },
                        span { class: "sides", aria_hidden: true,
                            span { class: "back", span { class: "ball" } }
                            span { class: "front",
                                Likeness { portrait: portrait.clone() }
                                if let Some(tag) = &tag {
                                    span { class: "tag", class: if view.repeated != Some(card) { "safe" }, "{tag}" }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// The word on a card once the run is over.
fn tag_of(view: &View, card: u8) -> Option<String> {
    if view.repeated == Some(card) {
        Some(t!("click-twice-tag-twice"))
    } else {
        (view.unpicked.contains(&card)).then(|| t!("click-twice-tag-safe"))
    }
}

#[component]
fn Likeness(portrait: Portrait) -> Element {
    rsx! {
        if let Some(number) = portrait.number {
            small { {t!("click-twice-pokemon-number", number = format!("{number:03}"))} }
        }
        img { src: "{portrait.picture}", alt: "", draggable: false }
        b { "{portrait.name}" }
    }
}

#[component]
pub(super) fn RunSummary(view: View) -> Element {
    rsx! {
        if let Some(portrait) = view.repeated.and_then(|card| portrait(view.deck, card)) {
            img { class: "culprit", src: "{portrait.picture}", alt: "" }
            h2 { {t!("click-twice-picked-twice", card = portrait.name)} }
            p { class: "figure", {t!("click-twice-final-score", score = view.score(), most = picks_to_win())} }
        } else {
            span { class: "seal", Icon { icon: icons::LuTrophy } }
            h2 { {t!("click-twice-won")} }
            p { class: "figure", {t!("click-twice-won-detail", boards = LEVELS.len(), picks = picks_to_win())} }
        }
    }
}
