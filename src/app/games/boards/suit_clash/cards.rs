//! Playing cards, drawn.

use dioxus::prelude::*;

use crate::app::ui::{Icon, icons};
use crate::games::registry::suit_clash::{Move, PlayingCard, Suit, View};
use crate::text::t;

/// Drawn, because some phones turn the suits' characters into emoji.
#[component]
pub(super) fn Pip(suit: Suit) -> Element {
    let icon = match suit {
        Suit::Clubs => icons::LuClub,
        Suit::Diamonds => icons::LuDiamond,
        Suit::Hearts => icons::LuHeart,
        Suit::Spades => icons::LuSpade,
    };
    rsx! { span { class: "pip", "data-suit": suit.key(), Icon { icon } } }
}

#[component]
pub(super) fn CardFace(card: PlayingCard) -> Element {
    rsx! {
        span { class: "playing-card", "data-suit": card.suit().key(), role: "img", aria_label: card.name(),
            span { class: "corner", "{card.index_mark()}" Pip { suit: card.suit() } }
            Pip { suit: card.suit() }
        }
    }
}

#[component]
pub(super) fn Hand(
    view: View,
    my_turn: bool,
    #[props(!optional)] sent: Option<Move>,
    onmove: Callback<Move>,
) -> Element {
    let size = match view.hand.len() {
        ..=5 => "large",
        6..=14 => "medium",
        _ => "small",
    };
    let cards = view
        .hand
        .iter()
        .map(|&card| (card, my_turn && view.playable().any(|other| other == card)));
    rsx! {
        div { class: "hand {size}", class: if my_turn { "choosing" }, role: "group", aria_label: t!("suit-clash-your-hand"),
            for (card , playable) in cards {
                button { key: "{String::from(card)}", class: if sent == Some(Move::Play { card }) { "sent" }, aria_disabled: !playable, onclick: move |_| if playable { onmove(Move::Play { card }) },
                    CardFace { card }
                }
            }
        }
    }
}
