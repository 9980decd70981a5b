//! The screen of a game played on this phone.

use dioxus::prelude::*;

use super::ranked_start::{RankedChoices, use_ranked_start};
use super::setup::SetupForm;
use super::{Board, GameBar, ResultCard, board_of};
use crate::app::route::{Route, go_to};
use crate::app::state::local_runner::use_local_runner;
use crate::app::ui::{Button, ErrorText, Look, Toasts, icons};
use crate::games::Kind;
use crate::games::local::LocalSetup;
use crate::text::t;

/// The next game's screen opens at its setup, even if a game is unfinished.
static WANTS_SETUP: GlobalSignal<bool> = Signal::global(|| false);

pub(crate) fn go_to_setup(kind: Kind) {
    *WANTS_SETUP.write() = true;
    go_to(Route::Game { kind });
}

#[component]
pub(crate) fn GameScreen(kind: Kind) -> Element {
    let mut setting_up = use_signal(|| false);
    let (local, ranked) = (use_local_runner(kind, setting_up), use_ranked_start(kind));
    use_context_provider(|| local);
    let has_setup = kind.is_for_rooms() || kind.has_ranked_solo;
    let can_go_back = move || {
        local.current().is_some_and(|current| {
            current.runner.is_unfinished()
                || current.runner.seats() > 1 && !current.runner.is_over()
        })
    };
    // A finished game is kept for its setup and its tally, and as a rule is not shown again.
    use_hook(|| match local.current() {
        _ if std::mem::take(&mut *WANTS_SETUP.write()) => setting_up.set(true),
        Some(current) if can_go_back() || !has_setup && !current.runner.is_over() => {}
        Some(_) if board_of(kind).keeps_its_result() => {}
        _ if has_setup => setting_up.set(true),
        Some(_) => local.again(),
        None => local.start(LocalSetup::usual(kind)),
    });
    let (toasts, mut awaiting_server) = (use_context::<Toasts>(), use_signal(|| None));
    let start = use_callback(move |setup: LocalSetup| {
        let is_solo = setup.players.len() == 1 && kind.has_ranked_solo;
        awaiting_server.set(None);
        if is_solo && ranked.is_undecided() {
            awaiting_server.set(Some(setup));
        } else if is_solo && ranked.is_on() {
            ranked.start(setup.terms.rules.clone());
            // Dealt here too, so that the setup is remembered, unless that would cost a game.
            if !local
                .current()
                .is_some_and(|current| current.runner.is_unfinished())
            {
                local.start(setup);
            }
        } else {
            setting_up.set(false);
            local.start(setup);
        }
    });
    use_effect(move || {
        if let Some(setup) = awaiting_server().filter(|_| !ranked.is_undecided()) {
            if ranked.is_out_of_reach() {
                toasts.say(t!("ranked-start-no-server"));
            }
            start(setup);
        }
    });
    let (change, again) = (
        use_callback(move |()| setting_up.set(true)),
        use_callback(move |()| local.again()),
    );
    let shown = local.view.cloned().filter(|_| !setting_up());

    rsx! {
        div { class: "screen game", "data-game": kind.slug,
            GameBar { kind, onchange: (shown.is_some() && has_setup).then_some(change), onrestart: shown.is_some().then_some(again) }
            ErrorText { message: local.save_error.cloned().map(|error| t!("game-not-saved", cause = error.to_string())) }
            if let Some(shown) = shown {
                Board { shown: shown.clone(), onmove: move |chosen| local.play(&chosen) }
                ResultCard { shown: shown.clone(), new_best: local.current().is_some_and(|current| current.new_best),
                    Button { icon: icons::LuRotateCcw, label: if shown.match_goes_on() { t!("game-next-deal") } else { t!("game-play-again") }, look: Look::Primary, onclick: move |_| again(()) }
                }
            } else {
                SetupForm {
                    initial: local.current().map_or_else(|| LocalSetup::usual(kind), |current| current.setup),
                    can_go_back: can_go_back(),
                    is_starting: awaiting_server.read().is_some(),
                    onback: move |()| {
                        awaiting_server.set(None);
                        setting_up.set(false);
                    },
                    onstart: start,
                    solo_choices: rsx! { if kind.has_ranked_solo { RankedChoices { ranked } } },
                }
            }
        }
    }
}
