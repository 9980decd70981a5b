//! A player's counter.

use dioxus::prelude::*;

use super::animals::Animal;
use crate::app::state::match_view::MatchView;
use crate::games::{MOST_SEATS, SeatIndex, bot};
use crate::notebook::case::seat::Colour;
use crate::text::capitals;

pub(super) fn colour_of(seat: SeatIndex) -> Colour {
    use Colour::{Blue, Green, Orange, Pink, Purple, Yellow};
    [Orange, Blue, Pink, Green, Purple, Yellow][seat.index() % MOST_SEATS]
}

/// It is ornament: the name must be given beside it.
#[component]
pub(crate) fn Counter(seat: SeatIndex, #[props(into)] name: String, is_bot: bool) -> Element {
    let colour = colour_of(seat).key();
    if let Some(animal) = bot::animal_of(&name).filter(|_| is_bot) {
        return rsx! { span { class: "token face", "data-colour": colour, aria_hidden: true, Animal { which: animal } } };
    }
    // "Player 2" is known by its number.
    let number = name
        .rsplit_once(' ')
        .map(|(_, last)| last)
        .filter(|last| last.parse::<u8>().is_ok());
    let initial: String = number.map_or_else(|| capitals(&name).take(1).collect(), Into::into);
    rsx! { span { class: "token", "data-colour": colour, "data-initials": initial, aria_hidden: true } }
}

pub(super) fn counter_of(shown: &MatchView, seat: SeatIndex) -> Element {
    rsx! { Counter { seat, name: shown.name(seat), is_bot: shown.is_bot(seat) } }
}
