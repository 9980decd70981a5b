//! What a game must give the app. `boards/last_stone.rs` is the smallest example.
//!
//! No function here may call a hook. One that needs hooks returns a component that has them.

use dioxus::prelude::*;

use crate::app::state::match_view::MatchView;
use crate::games::{Game, Run, Scene, SeatIndex};

/// How a deal played alone compares with the player's others.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Standing {
    pub(super) is_new_best: bool,
    /// It may have been set on another phone.
    pub(super) best_on_server: Option<Run>,
}

pub(super) trait GameBoard: Game {
    /// The picture on its box, as SVG.
    const ART: &str;

    /// A finished deal is shown again when its screen is opened, since there is more to do with it.
    const KEEPS_ITS_RESULT: bool = false;

    /// The line under its title.
    fn blurb() -> String;

    fn how_to_play() -> Vec<String>;

    fn board(shown: MatchView, view: Self::View, onmove: Callback<Self::Move>) -> Element;

    /// A [`Game::score`] with its unit, such as "3 cards".
    fn score_in_words(score: usize) -> String;

    /// How far an unfinished deal has got, for the home screen.
    fn progress(view: &Self::View) -> String {
        Self::score_in_words(Self::score(view, SeatIndex(0)))
    }

    /// How a player ended the deal.
    fn finish(view: &Self::View, seat: SeatIndex) -> String {
        Self::score_in_words(Self::score(view, seat))
    }

    /// For the commentary and for screen readers.
    fn sentence(_shown: &MatchView, _view: &Self::View, _event: Self::Event) -> Option<String> {
        None
    }

    fn sound(_event: Self::Event) -> Option<Sound> {
        None
    }

    /// The controls for its options, with the names of the people in a room.
    fn choices(
        _options: Self::Options,
        _people: Vec<String>,
        _onchange: Callback<Self::Options>,
    ) -> Element {
        rsx! {}
    }

    /// The options that are worth naming beside its title.
    fn options_in_words(_options: &Self::Options) -> Vec<String> {
        Vec::new()
    }

    /// The best to beat when playing alone, or against bots, with these options, as a sentence.
    fn best_in_words(_bests: &Self::Bests, _options: &Self::Options) -> Option<String> {
        None
    }

    /// The result of a deal played alone, in place of a ranking.
    fn solo_result(_scene: &Scene<Self::View>, _standing: Standing) -> Option<Element> {
        None
    }

    /// Whether someone who played alone has lost.
    fn is_lost(_view: &Self::View) -> bool {
        false
    }

    /// Why the deal ended, if that was unusual.
    fn ending_note(_view: &Self::View) -> Option<String> {
        None
    }

    /// More to say under the result, such as what to do better.
    fn afterword(_shown: MatchView, _view: Self::View) -> Element {
        rsx! {}
    }

    /// Switches for how it looks on this phone.
    fn looks() -> Element {
        rsx! {}
    }

    fn advanced_settings() -> Element {
        rsx! {}
    }
}

/// The quietest first: one step of a game makes only its loudest sound.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sound {
    Flip,
    Draw,
    Miss,
    Score,
    Level,
    LastCard,
    Lose,
    Win,
}
