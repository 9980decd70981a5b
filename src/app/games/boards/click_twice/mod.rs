//! Don't Click Twice on screen.

mod gallery;
mod handheld;
mod pokeapi;
mod roster;
mod stage;

use dioxus::prelude::*;
use handheld::{Handheld, RunSummary};
use pokeapi::PokeApiPanel;

use crate::app::games::game_board::{GameBoard, Sound, Standing};
use crate::app::state::match_view::MatchView;
use crate::games::Scene;
use crate::games::registry::click_twice::{ClickTwice, Event, LEVELS, Move, View, picks_to_win};
use crate::text::t;

impl GameBoard for ClickTwice {
    const ART: &str = include_str!("../../../../../assets/art/click-twice.svg");

    fn blurb() -> String {
        t!("click-twice-blurb")
    }

    fn how_to_play() -> Vec<String> {
        vec![
            t!("click-twice-how-to-pick"),
            t!("click-twice-how-to-remember"),
            t!("click-twice-how-to-lose"),
            t!(
                "click-twice-how-to-win",
                boards = LEVELS.len(),
                picks = picks_to_win()
            ),
        ]
    }

    fn board(_: MatchView, view: View, onmove: Callback<Move>) -> Element {
        rsx! { Handheld { view, onmove } }
    }

    fn score_in_words(score: usize) -> String {
        t!("click-twice-score-in-words", score = score)
    }

    fn progress(view: &View) -> String {
        let board = t!(
            "click-twice-board",
            number = view.level + 1,
            boards = LEVELS.len()
        );
        format!("{board} · {}", Self::score_in_words(view.score()))
    }

    fn sound(event: Event) -> Option<Sound> {
        Some(match event {
            Event::Scored { .. } => Sound::Score,
            Event::Dealt => Sound::Level,
            Event::Repeated { .. } => Sound::Lose,
        })
    }

    fn solo_result(scene: &Scene<View>, _: Standing) -> Option<Element> {
        Some(rsx! { RunSummary { view: scene.view.clone() } })
    }

    fn is_lost(view: &View) -> bool {
        view.repeated.is_some()
    }

    fn advanced_settings() -> Element {
        rsx! { PokeApiPanel {} }
    }
}
