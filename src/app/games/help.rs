//! How to play.

use dioxus::prelude::*;

use crate::app::ui::{IconButton, Sheet, icons};
use crate::games::Kind;
use crate::games::click_twice::{LEVELS, picks_to_win};
use crate::games::suit_clash::MOST_VOID_ROUNDS;

fn steps(kind: Kind) -> Vec<String> {
    match kind {
        Kind::ClickTwice => vec![
            "Pick every card on the board once. Each new card scores a point.".into(),
            "After each pick the cards turn over and shuffle, so remember faces, not places.".into(),
            "Pick a card twice and the run is over.".into(),
            format!("Clear all {} boards, {} picks, to win.", LEVELS.len(), picks_to_win()),
        ],
        Kind::Pairs => vec![
            "Turn two tiles. If they match, the pair is yours and you go again.".into(),
            "If not, they turn back and the next player goes. There is no need to wait for them.".into(),
            "The most pairs wins. Alone, beat your best time: the clock starts at your first tap.".into(),
        ],
        Kind::SuitClash => vec![
            "Get rid of your cards. The last player holding any loses.".into(),
            "Play a card of the suit. If you have none, draw: a match is played at once, and otherwise you are skipped.".into(),
            "The highest card wins the round, ace high. Its player becomes the controller and leads any card.".into(),
            "When the deck is empty you take the top of the pile instead. The round is void, and the player after you leads.".into(),
            format!("After {MOST_VOID_ROUNDS} void rounds in a row, the fewest cards ranks highest."),
        ],
    }
}

#[component]
pub(crate) fn HelpButton(kind: Kind) -> Element {
    let mut open = use_signal(|| false);
    rsx! {
        IconButton { icon: icons::LuCircleHelp, label: "How to play", onclick: move |_| open.set(true) }
        if open() {
            Sheet {
                title: "How to play",
                onclose: move |()| open.set(false),
                done: true,
                ol { class: "how-to", tabindex: 0, aria_label: kind.title(),
                    for step in steps(kind) {
                        li { "{step}" }
                    }
                }
            }
        }
    }
}
