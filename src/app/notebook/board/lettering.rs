//! How wide a name is, so that the style sheet can set it as large as fits without cutting it.

use crate::notebook::case::card::CardSet;
use crate::notebook::case::deck::Deck;

/// A name wider than this is set smaller on its own, rather than shrinking its neighbours.
const WIDEST_USUAL: f32 = 7.6;

/// The width for which all of `cards` are set, so that their names are of one size.
pub(super) fn usual_width(deck: &Deck, cards: CardSet) -> f32 {
    let widths = cards.iter().map(|card| width(deck.short_name(card)));
    widths.fold(1.0, f32::max).min(WIDEST_USUAL)
}

/// In ems of a bold serif, on the generous side.
pub(super) fn width(text: &str) -> f32 {
    let of = |letter: char| match letter {
        'i' | 'j' | 'l' | ' ' | '.' | '\'' | '’' => 0.34,
        'f' | 't' | 'I' | 'J' => 0.47,
        'r' => 0.53,
        'H' => 0.82,
        'm' | 'w' | 'M' | 'W' => 0.98,
        'a' | 'c' | 'e' | 's' | 'z' | 'é' | 'è' => 0.57,
        '\u{2e80}'.. => 1.05,
        _ if letter.is_uppercase() => 0.74,
        _ => 0.65,
    };
    text.chars().map(of).sum::<f32>().max(1.0)
}

pub(in crate::app::notebook) fn widest_word(name: &str) -> f32 {
    name.split(' ').map(width).fold(1.0, f32::max)
}

/// Of the wider line, when the name is broken in two between its words.
pub(super) fn width_on_two_lines(name: &str) -> f32 {
    let breaks = name
        .match_indices(' ')
        .map(|(at, _)| width(&name[..at]).max(width(&name[at + 1..])));
    breaks.fold(width(name), f32::min)
}
