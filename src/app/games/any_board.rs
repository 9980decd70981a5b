//! A [`GameBoard`] without its types, for the screens that serve every game.

use std::marker::PhantomData;

use dioxus::prelude::*;

use super::game_board::{GameBoard, Sound, Standing};
use crate::app::state::match_view::MatchView;
use crate::games::records::Records;
use crate::games::registry::for_each_game;
use crate::games::{AnyEvent, AnyMove, AnyView, GameRules, Happening, Kind, Scene, SeatIndex};
use crate::support::json::Json;
use crate::text::t;

pub(crate) trait AnyBoard {
    fn keeps_its_result(&self) -> bool;

    fn how_to_play(&self) -> Vec<String>;
    /// These two call a hook, so their component must be keyed by the game.
    fn use_board(&self, shown: MatchView, onmove: Callback<AnyMove>) -> Element;
    fn use_choices(
        &self,
        rules: &GameRules,
        people: Vec<String>,
        onchange: Callback<GameRules>,
    ) -> Element;
    fn score_in_words(&self, score: usize) -> String;
    fn progress(&self, view: &AnyView) -> Option<String>;
    fn finish(&self, view: &AnyView, seat: SeatIndex) -> Option<String>;
    fn sentence(&self, shown: &MatchView, event: &AnyEvent) -> Option<String>;
    fn sound(&self, event: &AnyEvent) -> Option<Sound>;
    fn options_in_words(&self, rules: &GameRules) -> Vec<String>;
    fn best_in_words(&self, records: &Records, rules: &GameRules) -> Option<String>;
    fn solo_result(&self, scene: &Scene, standing: Standing) -> Option<Element>;
    fn is_lost(&self, view: &AnyView) -> bool;
    fn ending_note(&self, view: &AnyView) -> Option<String>;
    fn afterword(&self, shown: &MatchView) -> Option<Element>;
    fn looks(&self) -> Element;
    fn advanced_settings(&self) -> Element;
}

struct ErasedBoard<G>(PhantomData<fn() -> G>);

const fn erased<G: GameBoard>() -> &'static dyn AnyBoard {
    &ErasedBoard::<G>(PhantomData)
}

const BOARDS: &[&dyn AnyBoard] = for_each_game!(erased);

pub(crate) fn boards() -> impl Iterator<Item = &'static dyn AnyBoard> {
    BOARDS.iter().copied()
}

pub(crate) fn board_of(kind: Kind) -> &'static dyn AnyBoard {
    BOARDS[kind.index()]
}

impl<G: GameBoard> AnyBoard for ErasedBoard<G> {
    fn keeps_its_result(&self) -> bool {
        G::KEEPS_ITS_RESULT
    }

    fn how_to_play(&self) -> Vec<String> {
        G::how_to_play()
    }

    fn use_board(&self, shown: MatchView, onmove: Callback<AnyMove>) -> Element {
        let onmove = use_callback(move |chosen: G::Move| onmove(Json::of(&chosen)));
        match shown.scene.view.read() {
            Some(view) => G::board(shown, view, onmove),
            None => {
                rsx! { p { class: "callout warning", role: "alert", {t!("server-unreadable")} } }
            }
        }
    }

    fn use_choices(
        &self,
        rules: &GameRules,
        people: Vec<String>,
        onchange: Callback<GameRules>,
    ) -> Element {
        G::choices(
            rules.options::<G>(),
            people,
            use_callback(move |options| onchange(GameRules::of::<G>(&options))),
        )
    }

    fn score_in_words(&self, score: usize) -> String {
        G::score_in_words(score)
    }

    fn progress(&self, view: &AnyView) -> Option<String> {
        Some(G::progress(&view.read()?))
    }

    fn finish(&self, view: &AnyView, seat: SeatIndex) -> Option<String> {
        Some(G::finish(&view.read()?, seat))
    }

    fn sentence(&self, shown: &MatchView, event: &AnyEvent) -> Option<String> {
        match event.read()? {
            Happening::TimedOut { seat } => Some(t!("game-timed-out", player = shown.who(seat))),
            Happening::Forfeited { seat } => {
                Some(t!("game-player-forfeited", player = shown.who(seat)))
            }
            Happening::Own(event) => G::sentence(shown, &shown.scene.view.read()?, event),
        }
    }

    fn sound(&self, event: &AnyEvent) -> Option<Sound> {
        match event.read()? {
            Happening::TimedOut { .. } => Some(Sound::Miss),
            Happening::Forfeited { .. } => None,
            Happening::Own(event) => G::sound(event),
        }
    }

    fn options_in_words(&self, rules: &GameRules) -> Vec<String> {
        G::options_in_words(&rules.options::<G>())
    }

    fn best_in_words(&self, records: &Records, rules: &GameRules) -> Option<String> {
        G::best_in_words(&records.of::<G>(), &rules.options::<G>())
    }

    fn solo_result(&self, scene: &Scene, standing: Standing) -> Option<Element> {
        G::solo_result(&scene.read()?, standing)
    }

    fn is_lost(&self, view: &AnyView) -> bool {
        view.read().is_some_and(|view| G::is_lost(&view))
    }

    fn ending_note(&self, view: &AnyView) -> Option<String> {
        G::ending_note(&view.read()?)
    }

    fn afterword(&self, shown: &MatchView) -> Option<Element> {
        Some(G::afterword(shown.clone(), shown.scene.view.read()?))
    }

    fn looks(&self) -> Element {
        G::looks()
    }

    fn advanced_settings(&self) -> Element {
        G::advanced_settings()
    }
}
