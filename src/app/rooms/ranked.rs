//! A solo game that the server deals and times.

use dioxus::prelude::*;

use super::leaderboards::go_to_leaderboard;
use crate::app::games::{Board, GameBar, GiveUpSheet, ResultCard, go_to_setup};
use crate::app::state::connection::Connection;
use crate::app::state::match_view::MatchView;
use crate::app::state::preferences::Preferences;
use crate::app::state::saved_games::note_record;
use crate::app::ui::{Button, Look, Toasts, icons};
use crate::app::widgets::StatusPill;
use crate::games::{GameRules, Run};
use crate::net::protocol::{Leaderboard, Request, RowScore};
use crate::text::t;

/// My best on any phone, apart from this deal's `run`. `None` until the server has said.
fn use_best_on_server(rules: GameRules, deal: u32, run: Option<Run>) -> Option<Option<Run>> {
    let (connection, board) = (use_context::<Connection>(), Leaderboard::Solo(rules));
    let page = connection.read(|state| state.leaderboard.clone());
    let latest = page
        .filter(|page| page.board == board)
        .map(|page| match page.mine?.score {
            RowScore::Run { time, moves } => Some(Run { time, moves }),
            RowScore::Points { .. } => None,
        });
    // It is asked before the deal, to tell a tie from a new best, and after it, since another phone may have played meanwhile.
    let wanted = connection.is_online().then_some((deal, run, board));
    use_effect(use_reactive!(|wanted| if let Some((.., board)) = wanted {
        connection.send(Request::Leaderboard { board, page: 0 });
    }));
    let mut known = use_hook(|| CopyValue::new(None));
    if run.is_none() || latest != Some(run) || known.peek().is_none() {
        known.set(latest);
    }
    known.cloned()
}

#[component]
pub(super) fn RankedGame(rules: GameRules, shown: MatchView) -> Element {
    let (connection, preferences, toasts) = (
        use_context::<Connection>(),
        use_context::<Preferences>(),
        use_context::<Toasts>(),
    );
    let (kind, scene) = (shown.kind, shown.scene.clone());
    let is_under_way = scene.elapsed.is_some() && scene.outcome.is_none();
    let (mut new_best, mut is_asking) = (use_signal(|| false), use_signal(|| false));
    let run = kind.game().solo_run(&scene);
    let best_on_server = use_best_on_server(rules.clone(), shown.deal, run);
    let beats_it = best_on_server.is_some_and(|best| best.is_none_or(|best| run < Some(best)));
    let ending = scene.outcome.is_some().then_some(scene);
    use_effect(use_reactive!(|ending| new_best.set(
        ending.is_some_and(|scene| note_record(kind, &scene, &[], toasts))
    )));
    let deal_again = move || connection.send(Request::Start);
    rsx! {
        div { class: "screen game", "data-game": kind.slug,
            GameBar { kind, onchange: move |()| go_to_setup(kind), onrestart: move |()| if is_under_way { is_asking.set(true) } else { deal_again() } }
            p { class: "ranked-line", {t!("ranked-line")} " " StatusPill {} }
            Board { shown: shown.clone(), onmove: move |chosen| connection.in_room(|room| room.play(chosen)) }
            ResultCard { shown, new_best: new_best() && beats_it, best_on_server: best_on_server.flatten(),
                Button { label: t!("ranked-leaderboard"), onclick: move |_| go_to_leaderboard(&Leaderboard::Solo(rules.clone()), preferences) }
                Button { label: t!("ranked-play-again"), icon: icons::LuRotateCcw, look: Look::Primary, onclick: move |_| deal_again() }
            }
        }
        if is_asking() {
            GiveUpSheet { onclose: move |()| is_asking.set(false), onconfirmed: move |()| deal_again() }
        }
    }
}
