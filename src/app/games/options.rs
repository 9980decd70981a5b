//! The choices that players make before a match.

use dioxus::prelude::*;

use super::board_of;
use crate::app::ui::Choice;
use crate::games::{GameRules, Kind, TurnClock};
use crate::text::t;

/// The game's title, and those of its options that are worth naming.
pub(crate) fn summary(rules: &GameRules) -> String {
    let options = board_of(rules.kind).options_in_words(rules);
    [vec![rules.kind.title()], options].concat().join(" · ")
}

#[component]
pub(crate) fn RulesChoices(
    rules: GameRules,
    #[props(default)] people: Vec<String>,
    onchange: Callback<GameRules>,
) -> Element {
    rsx! {
        for kind in [rules.kind] {
            OneGamesChoices { key: "{kind}", rules: rules.clone(), people: people.clone(), onchange }
        }
    }
}

#[component]
fn OneGamesChoices(
    rules: GameRules,
    people: Vec<String>,
    onchange: Callback<GameRules>,
) -> Element {
    board_of(rules.kind).use_choices(&rules, people, onchange)
}

#[component]
pub(crate) fn ClockChoices(
    #[props(!optional)] clock: Option<TurnClock>,
    onchange: Callback<Option<TurnClock>>,
) -> Element {
    rsx! {
        div { class: "segments", role: "group", aria_label: t!("game-turn-time"),
            Choice { chosen: clock.is_none(), onclick: move |_| onchange(None), {t!("game-no-clock")} }
            for other in [TurnClock::Usual, TurnClock::Hard] {
                Choice { chosen: clock == Some(other), onclick: move |_| onchange(Some(other)), {t!("game-turn-seconds", count = other.length() / 1000)} }
            }
        }
    }
}

#[component]
pub(crate) fn TargetChoices(
    kind: Kind,
    #[props(!optional)] target: Option<u32>,
    onchange: Callback<Option<u32>>,
) -> Element {
    rsx! {
        if !kind.targets.is_empty() {
            div { class: "segments", role: "group", aria_label: t!("game-match-length"),
                Choice { chosen: target.is_none(), onclick: move |_| onchange(None), {t!("game-one-deal")} }
                for &other in kind.targets {
                    Choice { chosen: target == Some(other), onclick: move |_| onchange(Some(other)), {t!("game-first-to", target = other)} }
                }
            }
        }
    }
}
