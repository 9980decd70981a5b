//! Which of my cards to show.

use super::{Deals, Knowledge, Place};
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::log::Entry;
use crate::notebook::case::seat::SeatId;

/// Which of my `choices` gives `asker` least: one they have seen, or else the
/// one least likely to be in the envelope on what I know that they know.
pub(crate) async fn card_to_show(case: &Case, asker: SeatId, choices: CardSet) -> Option<Card> {
    let seen = case.my_cards_seen_by(asker);
    if let Some(card) = (choices & seen).iter().next().or(choices.only()) {
        return Some(card);
    }
    let as_they_saw_it = |entry: &Entry| match case.look_by(asker, &entry.event) {
        Some(event) => Some(Entry { event, ..*entry }),
        None => entry.public_part(),
    };
    let their_view = Case {
        me: case.me,
        hand: seen & case.cards_dealt_to_me(),
        log: case.log.iter().filter_map(as_they_saw_it).collect(),
        ..case.public_part()
    };
    let deals = Deals::of(&Knowledge::of(&their_view)).await?;
    // Among equals, a card that others have seen keeps the rest of my hand from the table.
    let strangers = |card| {
        case.seats
            .iter()
            .filter(|seat| !case.my_cards_seen_by(seat.id).contains(card))
            .count()
    };
    choices
        .iter()
        .min_by_key(|&card| (deals.chance(card, Place::Envelope).deals, strangers(card)))
}
