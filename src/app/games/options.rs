//! The choices that a table makes before it plays.

use dioxus::prelude::*;

use crate::app::ui::{Choice, Switch};
use crate::games::pairs::{Grid, Theme};
use crate::games::{Rules, TurnClock};

#[component]
pub(crate) fn RulesChoices(rules: Rules, onchange: Callback<Rules>) -> Element {
    match rules {
        Rules::ClickTwice { .. } => rsx! {},
        Rules::Pairs { grid, theme } => rsx! {
            div { class: "side-by-side",
                div { class: "segments", role: "group", aria_label: "Grid",
                    for other in Grid::ALL {
                        Choice { chosen: other == grid, onclick: move |_| onchange(Rules::Pairs { grid: other, theme }), "{other.title()}" }
                    }
                }
                div { class: "segments", role: "group", aria_label: "Tiles",
                    for other in Theme::ALL {
                        Choice { chosen: other == theme, onclick: move |_| onchange(Rules::Pairs { grid, theme: other }), "{other.title()}" }
                    }
                }
            }
        },
        Rules::SuitClash { draw_until } => rsx! {
            Switch { label: "Draw until you can play", on: draw_until, onchange: move |draw_until| onchange(Rules::SuitClash { draw_until }) }
        },
    }
}

#[component]
pub(crate) fn HardSwitch(clock: TurnClock, onchange: Callback<TurnClock>) -> Element {
    let [usual, hard] = [TurnClock::Usual, TurnClock::Hard].map(|clock| clock.length() / 1000);
    rsx! {
        Switch {
            label: "Hard: {hard} seconds a turn, not {usual}",
            on: clock == TurnClock::Hard,
            onchange: move |on| onchange(if on { TurnClock::Hard } else { TurnClock::Usual }),
        }
    }
}
