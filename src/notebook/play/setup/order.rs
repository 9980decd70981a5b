//! Passes are filled in from the order of play, so a wrong order leaves false ones in the log.

use super::Setup;
use crate::notebook::case::Case;
use crate::notebook::case::departure::{Departures, passing_round};
use crate::notebook::case::log::{EntryId, Event, Shown, Suggestion};
use crate::notebook::case::seat::SeatId;
use crate::support::sorting::distinct;

impl Setup {
    /// The entries that would be different in the sheet's order, as they would be.
    pub(crate) fn passes_in_the_new_order(&self) -> Vec<(EntryId, Event)> {
        let (old, new) = (&self.before, self.preview());
        let turns = old.log.iter().enumerate().filter_map(|(place, entry)| {
            let turn = match &entry.event {
                Event::Suggestion(turn) => turn,
                Event::ChangedHands { pairs } => {
                    return Some((entry.id, self.round_in_the_new_order(pairs, place)?));
                }
                _ => return None,
            };
            let [
                Shown {
                    seat: Some(shower), ..
                },
            ] = turn.shown[..]
            else {
                return None;
            };
            let departures = Departures::before(old, place);
            let could_answer = |&seat: &SeatId| {
                old.seat(seat).and(new.seat(seat)).is_some() && !departures.has_gone(seat)
            };
            let [was, is] = [old, &new].map(|case| {
                let before_shower = case
                    .answering(turn.asker)
                    .into_iter()
                    .take_while(|&seat| seat != shower);
                Vec::from_iter(before_shower.filter(could_answer))
            });
            let are_alike = |a: &[SeatId], b: &[SeatId]| distinct(a.iter()) == distinct(b.iter());
            let mut asked = [&turn.passed[..], &turn.excused].concat();
            asked.retain(could_answer);
            // A turn that was played in some earlier order, or is in question, is not this change's to mend.
            let is_to_mend = are_alike(&asked, &was)
                && !are_alike(&was, &is)
                && !entry.unsure
                && !old.rules.everyone_answers
                && [turn.asker, shower].iter().all(could_answer);
            let passed = is.into_iter().filter(|seat| !turn.excused.contains(seat));
            let excused = turn
                .excused
                .iter()
                .copied()
                .filter(|&seat| new.seat(seat).is_some());
            let mended = Suggestion {
                passed: passed.collect(),
                excused: excused.collect(),
                ..turn.clone()
            };
            is_to_mend.then_some((entry.id, Event::Suggestion(mended)))
        });
        turns.collect()
    }

    /// If these `pairs` are of everyone passing a card to a neighbour, who now has another.
    fn round_in_the_new_order(&self, pairs: &[[SeatId; 2]], place: usize) -> Option<Event> {
        let old = &self.before;
        let goes_right = [false, true].into_iter().find(|&it| {
            distinct(passing_round(old, place, it).into_iter()) == distinct(pairs.iter().copied())
        })?;
        let [was, is] = [&old.seats, &self.seats].map(|seats| {
            let seats = seats
                .iter()
                .filter(|seat| old.seat(seat.id).is_some() && self.place(seat.id).is_some());
            passing_round(
                &Case {
                    seats: seats.cloned().collect(),
                    ..old.clone()
                },
                place,
                goes_right,
            )
        });
        (distinct(was.into_iter()) != distinct(is.iter().copied()))
            .then_some(Event::ChangedHands { pairs: is })
    }
}
