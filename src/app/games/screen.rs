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
pub(crate) fn SuitClash() -> Element {
    rsx! { GameScreen { kind: Kind::SuitClash } }
}

#[component]
pub(crate) fn GameBar(
    kind: Kind,
    onchange: Option<Callback>,
    onrestart: Option<Callback>,
) -> Element {
    rsx! {
        TopBar {
            h1 { "{kind.title()}" }
            HelpButton { kind }
            MuteButton {}
            if let Some(change) = onchange {
                IconButton { icon: icons::LuSlidersHorizontal, label: "Change the game", onclick: move |_| change(()) }
            }
            if let Some(restart) = onrestart {
                IconButton { icon: icons::LuRotateCcw, label: "Restart", onclick: move |_| restart(()) }
            }
        }
    }
}

#[component]
pub(crate) fn GameScreen(
    kind: Kind,
    solo_options: Option<Element>,
    /// Is offered each new game first, and says whether it has taken it.
    play_elsewhere: Option<Callback<Setup, bool>>,
) -> Element {
    let mut setting_up = use_signal(|| false);
    let local = use_local(kind, setting_up);
    let has_options = kind != Kind::ClickTwice;
    let can_go_back = move || {
        local.sitting().is_some_and(|sitting| {
            sitting.is_unfinished() || sitting.setup.players.len() > 1 && !sitting.table.is_over()
        })
    };
    let again = use_callback(move |()| match local.sitting().zip(play_elsewhere) {
        Some((sitting, elsewhere))
            if local.worth_keeping().is_none() && elsewhere(sitting.setup.clone()) => {}
        _ => local.again(),
    });
    let change = use_callback(move |()| setting_up.set(true));
    // A finished game is kept for its setup and its tally, and is not shown again.
    use_hook(|| match local.sitting() {
        Some(sitting) if can_go_back() || !has_options && !sitting.table.is_over() => {}
        _ if has_options => setting_up.set(true),
        Some(_) => local.again(),
        None => local.start(Setup::usual(kind)),
    });
    let showing = local.showing.cloned().filter(|_| !setting_up());

    rsx! {
        div { class: "screen game", "data-game": kind.slug(),
            GameBar {
                kind,
                onchange: (showing.is_some() && has_options).then_some(change),
                onrestart: showing.is_some().then_some(again),
            }
            ErrorText { message: local.save_error.cloned() }
            if let Some(showing) = showing {
                Board { showing: showing.clone(), onmove: move |chosen| local.play(chosen) }
                ResultCard { showing, new_best: local.new_best.cloned(),
                    Button { icon: icons::LuRotateCcw, label: "Play again", look: Look::Primary, onclick: move |_| again(()) }
                }
            } else {
                SetupForm {
                    initial: local.sitting().map_or_else(|| Setup::usual(kind), |sitting| sitting.setup),
                    can_go_back: can_go_back(),
                    solo_options,
                    ondone: move |setup: Option<Setup>| {
                        setting_up.set(false);
                        let Some(setup) = setup else { return };
                        let taken = play_elsewhere.is_some_and(|elsewhere| elsewhere(setup.clone()));
                        match local.sitting() {
                            Some(last) if taken && last.is_unfinished() => {}
                            Some(last) if setup == last.setup => local.again(),
                            // Even if it is played elsewhere, so that its setup is remembered.
                            _ => local.start(setup),
                        }
                    },
                }
            }
        }
    }
}
