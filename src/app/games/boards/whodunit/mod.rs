//! Whodunit on screen. Its cards, marks and sheets are the notebook's own.

mod bar;
mod choices;
mod coach;
mod guide;
mod note;
mod picks;
mod players;
mod table;

use choices::Choices;
use coach::{Afterword, CoachSwitch};
use dioxus::prelude::*;
use table::Table;

use crate::app::games::game_board::{GameBoard, Sound};
use crate::app::state::match_view::MatchView;
use crate::games::SeatIndex;
use crate::games::registry::whodunit::{Event, Move, Options, Phase, Rating, View, Whodunit};
use crate::notebook::play::words::Words;
use crate::text::t;

impl GameBoard for Whodunit {
    const ART: &str = include_str!("../../../../../assets/art/whodunit.svg");

    const KEEPS_ITS_RESULT: bool = true;

    fn blurb() -> String {
        t!("whodunit-blurb")
    }

    fn how_to_play() -> Vec<String> {
        vec![
            t!("whodunit-how-to-aim"),
            t!("whodunit-how-to-ask"),
            t!("whodunit-how-to-answer"),
            t!("whodunit-how-to-note"),
            t!("whodunit-how-to-accuse"),
        ]
    }

    fn board(shown: MatchView, view: View, onmove: Callback<Move>) -> Element {
        rsx! { Table { shown, view, onmove } }
    }

    fn score_in_words(score: usize) -> String {
        t!("count-cards", count = score)
    }

    fn progress(view: &View) -> String {
        t!(
            "whodunit-turn-number",
            number = view.log.len() + usize::from(view.phase != Phase::Deciding)
        )
    }

    fn finish(view: &View, seat: SeatIndex) -> String {
        match view.phase {
            Phase::Over { winner } if winner == Some(seat) => t!("whodunit-solved-it"),
            _ if view.is_out(seat) => t!("whodunit-accused-wrongly"),
            _ => String::new(),
        }
    }

    fn sentence(shown: &MatchView, view: &View, event: Event) -> Option<String> {
        let case = view.notebook();
        let named = |cards| Words(&case).cards(cards);
        Some(match event {
            Event::Asked { seat, cards } => {
                t!("log-asked", player = shown.who(seat), cards = named(cards))
            }
            Event::Passed { seat } => t!("whodunit-passed", player = shown.who(seat)),
            Event::Showed { seat } => t!("log-showed-one", player = shown.who(seat)),
            Event::Accused {
                seat,
                cards,
                is_right: false,
            } => t!(
                "log-accused",
                player = shown.who(seat),
                cards = named(cards)
            ),
            Event::Accused { seat, .. } => t!("game-wins", player = shown.who(seat)),
            Event::Unsolved => t!("ending-nobody-won"),
            Event::Rolled { .. } => return None,
        })
    }

    fn sound(event: Event) -> Option<Sound> {
        Some(match event {
            Event::Rolled { .. } => Sound::Draw,
            Event::Asked { .. } | Event::Showed { .. } => Sound::Flip,
            Event::Accused { .. } => Sound::Miss,
            Event::Passed { .. } | Event::Unsolved => return None,
        })
    }

    fn choices(options: Options, people: Vec<String>, onchange: Callback<Options>) -> Element {
        rsx! { Choices { options, people, onchange } }
    }

    fn options_in_words(options: &Options) -> Vec<String> {
        let short = options.short.then(|| t!("whodunit-short-deck"));
        [options.deck.title()].into_iter().chain(short).collect()
    }

    fn best_in_words(rating: &Rating, _: &Options) -> Option<String> {
        (rating.games > 0).then(|| {
            t!(
                "whodunit-rating-after",
                rating = rating.now().to_string(),
                count = rating.games
            )
        })
    }

    fn afterword(shown: MatchView, view: View) -> Element {
        rsx! { Afterword { shown, view } }
    }

    fn looks() -> Element {
        rsx! { CoachSwitch {} }
    }
}
