//! Games to carry on with, for the home screen.

use dioxus::prelude::*;

use super::{board_of, lid_of};
use crate::app::route::{Route, go_to};
use crate::app::state::saved_games::saved_match;
use crate::app::ui::{Icon, Toasts, icons};
use crate::games::{Kind, SeatIndex};
use crate::text::t;

/// Each with a line on how far it has got.
pub(crate) fn unfinished_games(toasts: Toasts) -> Vec<(Kind, String)> {
    let unfinished = |kind| {
        let saved = saved_match(kind, toasts).filter(|saved| saved.runner.is_unfinished())?;
        let scene = saved.runner.scene(Some(SeatIndex(0)));
        let of_deal = board_of(kind)
            .progress(&scene.view)
            .filter(|_| scene.outcome.is_none());
        let of_match = scene.score.map(|score| {
            t!(
                "game-points-of-target",
                points = score.of(SeatIndex(0)),
                target = score.target
            )
        });
        Some((
            kind,
            Vec::from_iter(of_match.into_iter().chain(of_deal)).join(" · "),
        ))
    };
    Kind::all().filter_map(unfinished).collect()
}

#[component]
pub(crate) fn GameRow(kind: Kind, progress: String) -> Element {
    rsx! {
        button { class: "case-row", "data-game": kind.slug, onclick: move |_| go_to(Route::Game { kind }),
            span { class: "game-art", aria_hidden: true, dangerous_inner_html: lid_of(kind).art }
            span { class: "case-summary",
                strong {
                    span { class: "visually-hidden", {t!("game-resume", game = kind.title())} }
                    span { aria_hidden: true, {kind.title()} }
                }
                small { " {progress}" }
            }
            Icon { icon: icons::LuPlay }
        }
    }
}
