//! Pairs on screen.

mod faces;
mod tiles;

use dioxus::prelude::*;
use faces::face_name;
use tiles::PairsBoard;

use crate::app::games::game_board::{GameBoard, Sound, Standing};
use crate::app::state::match_view::MatchView;
use crate::app::state::saved_games::records;
use crate::app::ui::{Choice, Icon, Toasts, icons};
use crate::games::registry::pairs::{Bests, Event, Grid, Move, Options, Pairs, Theme, View};
use crate::games::{Game, Run, Scene};
use crate::text::{clock_face_in_tenths, t};

impl GameBoard for Pairs {
    const ART: &str = include_str!("../../../../../assets/art/pairs.svg");

    fn blurb() -> String {
        t!("pairs-blurb")
    }

    fn how_to_play() -> Vec<String> {
        vec![
            t!("pairs-how-to-match"),
            t!("pairs-how-to-miss"),
            t!("pairs-how-to-win"),
        ]
    }

    fn board(shown: MatchView, view: View, onmove: Callback<Move>) -> Element {
        rsx! { PairsBoard { shown, view, onmove } }
    }

    fn score_in_words(score: usize) -> String {
        t!("pairs-count-pairs", count = score)
    }

    fn progress(view: &View) -> String {
        let (found, all) = (
            view.owners.iter().flatten().count() / 2,
            view.owners.len() / 2,
        );
        let progress = t!("pairs-progress", found = found, pairs = all);
        format!("{} · {progress}", view.options.grid.title())
    }

    fn sentence(shown: &MatchView, view: &View, event: Event) -> Option<String> {
        let name = |face| face_name(view.options.theme, face);
        match event {
            Event::Turned { .. } => None,
            Event::Matched { seat, face, .. } => Some(t!(
                "pairs-found",
                player = shown.who(seat),
                face = name(face)
            )),
            Event::Missed { seat, faces, .. } => {
                let [first, second] = faces.map(name);
                Some(t!(
                    "pairs-missed",
                    player = shown.who(seat),
                    first = first,
                    second = second
                ))
            }
        }
    }

    fn sound(event: Event) -> Option<Sound> {
        Some(match event {
            Event::Turned { .. } => Sound::Flip,
            Event::Matched { .. } => Sound::Score,
            Event::Missed { .. } => Sound::Miss,
        })
    }

    fn choices(options: Options, _: Vec<String>, onchange: Callback<Options>) -> Element {
        rsx! {
            div { class: "side-by-side",
                div { class: "segments", role: "group", aria_label: t!("pairs-grid"),
                    for grid in Grid::ALL {
                        Choice { chosen: grid == options.grid, onclick: move |_| onchange(Options { grid, ..options }), "{grid.title()}" }
                    }
                }
                div { class: "segments themes", role: "group", aria_label: t!("pairs-theme"),
                    for theme in Theme::ALL {
                        Choice { chosen: theme == options.theme, onclick: move |_| onchange(Options { theme, ..options }), "{theme.title()}" }
                    }
                }
            }
        }
    }

    fn options_in_words(options: &Options) -> Vec<String> {
        vec![options.grid.title(), options.theme.title()]
    }

    fn best_in_words(bests: &Bests, options: &Options) -> Option<String> {
        Some(
            bests
                .at(*options)
                .map_or_else(|| t!("pairs-no-best"), your_best),
        )
    }

    fn solo_result(scene: &Scene<View>, standing: Standing) -> Option<Element> {
        let (run, options) = (Self::solo_run(scene)?, scene.view.options);
        Some(rsx! { SoloResult { run, options, standing } })
    }
}

fn your_best(best: Run) -> String {
    t!(
        "pairs-your-best",
        time = clock_face_in_tenths(best.time),
        moves = best.moves
    )
}

#[component]
fn SoloResult(run: Run, options: Options, standing: Standing) -> Element {
    let toasts = use_context::<Toasts>();
    let best_here = use_hook(|| records(toasts).of::<Pairs>().at(options));
    let best = best_here.into_iter().chain(standing.best_on_server).min();
    rsx! {
        span { class: "seal", Icon { icon: icons::LuTrophy } }
        h2 { {t!("pairs-all-found")} }
        p { class: "figure", "{clock_face_in_tenths(run.time)} · " {t!("pairs-count-moves", count = run.moves)} }
        if let Some(best) = best.filter(|_| !standing.is_new_best) {
            p { class: "hint", "{your_best(best)}" }
        }
    }
}
