//! The screen of a game played on this phone.

use dioxus::prelude::*;

use super::board::Board;
use super::feedback::MuteButton;
use super::help::HelpButton;
use super::local::use_local;
use super::result::ResultCard;
use super::setup::SetupForm;
use crate::app::route::Route;
use crate::app::ui::{Button, ErrorText, IconButton, Look, TopBar, icons};
use crate::games::Kind;
use crate::games::sitting::Setup;

pub(crate) fn route_of(kind: Kind) -> Route {
    match kind {
        Kind::ClickTwice => Route::ClickTwice {},
        Kind::Pairs => Route::Pairs {},
        Kind::SuitClash => Route::SuitClash {},
    }
}

/// The picture on a game's box.
pub(crate) fn art(kind: Kind) -> &'static str {
    match kind {
        Kind::ClickTwice => include_str!("../../../assets/art/click-twice.svg"),
        Kind::Pairs => include_str!("../../../assets/art/pairs.svg"),
        Kind::SuitClash => include_str!("../../../assets/art/suit-clash.svg"),
    }
}

#[component]
pub(crate) fn ClickTwice() -> Element {
    rsx! { GameScreen { kind: Kind::ClickTwice } }
}

#[component]
pub(crate) fn Pairs() -> Element {
    rsx! { GameScreen { kind: Kind::Pairs } }
}

#[component]
pub(crate) fn SuitClash() -> Element {
    rsx! { GameScreen { kind: Kind::SuitClash } }
}

#[component]
fn GameScreen(kind: Kind) -> Element {
    let mut setting_up = use_signal(|| false);
    let local = use_local(kind, setting_up);
    let has_options = kind != Kind::ClickTwice;
    // A finished game is kept for its setup and its tally, and is not shown again.
    use_hook(|| match local.sitting() {
        Some(sitting) if !sitting.table.is_over() => {}
        _ if has_options => setting_up.set(true),
        Some(_) => local.again(),
        None => local.start(Setup::usual(kind)),
    });
    let showing = local.showing.cloned().filter(|_| !setting_up());

    rsx! {
        div { class: "screen game", "data-game": kind.slug(),
            TopBar {
                h1 { "{kind.title()}" }
                HelpButton { kind }
                MuteButton {}
                if showing.is_some() {
                    if has_options {
                        IconButton { icon: icons::LuSlidersHorizontal, label: "Change the game", onclick: move |_| setting_up.set(true) }
                    }
                    IconButton { icon: icons::LuRotateCcw, label: "Restart", onclick: move |_| local.again() }
                }
            }
            ErrorText { message: local.save_error.cloned() }
            if let Some(showing) = showing {
                Board { showing: showing.clone(), onmove: move |chosen| local.play(chosen) }
                ResultCard { showing, new_best: local.new_best.cloned(),
                    Button { icon: icons::LuRotateCcw, label: "Play again", look: Look::Primary, onclick: move |_| local.again() }
                }
            } else {
                SetupForm {
                    initial: local.sitting().map_or_else(|| Setup::usual(kind), |sitting| sitting.setup),
                    can_go_back: local.sitting().is_some_and(|sitting| !sitting.table.is_over()),
                    ondone: move |setup: Option<Setup>| {
                        match (setup, local.sitting()) {
                            (None, _) => {}
                            (Some(setup), Some(last)) if setup == last.setup => local.again(),
                            (Some(setup), _) => local.start(setup),
                        }
                        setting_up.set(false);
                    },
                }
            }
        }
    }
}
