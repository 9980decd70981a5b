//! Suit Clash on screen.

mod cards;
mod felt;

use dioxus::prelude::*;
use felt::Felt;

use crate::app::games::game_board::{GameBoard, Sound};
use crate::app::state::match_view::MatchView;
use crate::app::state::preferences::Preferences;
use crate::app::ui::Switch;
use crate::games::registry::suit_clash::{
    Event, FOUR_COLOURS, MOST_VOID_ROUNDS, Move, Options, SuitClash, View,
};
use crate::games::{Game, SeatIndex};
use crate::text::t;

impl GameBoard for SuitClash {
    const ART: &str = include_str!("../../../../../assets/art/suit-clash.svg");

    fn blurb() -> String {
        t!("suit-clash-blurb")
    }

    fn how_to_play() -> Vec<String> {
        vec![
            t!("suit-clash-how-to-aim"),
            t!("suit-clash-how-to-follow"),
            t!("suit-clash-how-to-lead"),
            t!("suit-clash-how-to-take"),
            t!("suit-clash-how-to-void", rounds = MOST_VOID_ROUNDS),
            t!("suit-clash-how-to-score"),
        ]
    }

    fn board(shown: MatchView, view: View, onmove: Callback<Move>) -> Element {
        rsx! { Felt { shown, view, onmove } }
    }

    fn score_in_words(score: usize) -> String {
        t!("count-cards", count = score)
    }

    fn progress(view: &View) -> String {
        t!("suit-clash-in-hand", count = view.hand.len())
    }

    fn finish(view: &View, seat: SeatIndex) -> String {
        match Self::score(view, seat) {
            0 => t!("suit-clash-out"),
            left => t!("suit-clash-cards-left", count = left),
        }
    }

    fn sentence(shown: &MatchView, _: &View, event: Event) -> Option<String> {
        Some(match event {
            Event::Played { seat, card } => {
                t!(
                    "suit-clash-played",
                    player = shown.who(seat),
                    card = card.name_as_object()
                )
            }
            Event::Drew {
                seat,
                count,
                lacking,
            } => t!(
                "suit-clash-drew",
                player = shown.who(seat),
                suit = lacking.key(),
                count = count
            ),
            Event::Took { seat, card, .. } => {
                t!(
                    "suit-clash-took",
                    player = shown.who(seat),
                    card = card.name_as_object()
                )
            }
            Event::RoundOver { controller, .. } => {
                t!("suit-clash-leads", player = shown.who(controller))
            }
            Event::LastCard { .. } => t!("suit-clash-last-card-call"),
            Event::WentOut { seat, place } => {
                t!(
                    "suit-clash-went-out",
                    player = shown.who(seat),
                    place = place
                )
            }
            Event::Skipped { .. } => return None,
        })
    }

    fn sound(event: Event) -> Option<Sound> {
        Some(match event {
            Event::Played { .. } => Sound::Flip,
            Event::Drew { .. } => Sound::Draw,
            Event::Took { .. } => Sound::Miss,
            Event::WentOut { .. } => Sound::Level,
            Event::LastCard { .. } => Sound::LastCard,
            Event::Skipped { .. } | Event::RoundOver { .. } => return None,
        })
    }

    fn choices(options: Options, _: Vec<String>, onchange: Callback<Options>) -> Element {
        rsx! { Switch { label: t!("suit-clash-option-draw-until"), on: options.draw_until, onchange: move |draw_until| onchange(Options { draw_until }) } }
    }

    fn options_in_words(options: &Options) -> Vec<String> {
        Vec::from_iter(
            options
                .draw_until
                .then(|| t!("suit-clash-option-draw-until")),
        )
    }

    fn ending_note(view: &View) -> Option<String> {
        (view.void_rounds >= MOST_VOID_ROUNDS)
            .then(|| t!("suit-clash-ended-void", rounds = MOST_VOID_ROUNDS))
    }

    fn looks() -> Element {
        rsx! { FourColoursSwitch {} }
    }
}

#[component]
fn FourColoursSwitch() -> Element {
    let preference = use_context::<Preferences>().named(FOUR_COLOURS);
    rsx! { Switch { label: t!("suit-clash-four-colours"), on: preference.is_on(), onchange: move |on| preference.switch(on) } }
}
