//! A case reduced to what it says about the deal, clue by clue.

use super::facts::{Fact, Place};
use super::log_reader::LogReader;
use crate::notebook::case::Case;
use crate::notebook::case::card::{ByCategory, CardSet};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::hand_sizes::{self, HandSizes};
use crate::notebook::case::log::{EntryId, Event};
use crate::notebook::case::mark::Cell;
use crate::notebook::case::seat::SeatId;
use crate::support::sorting::distinct;

/// Something the user said, and can take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Hand,
    FaceUp,
    /// The rule that one category is not dealt.
    Undealt,
    Entry(EntryId),
    Mark(Cell),
    /// The marks with this number in this player's column.
    Number(SeatId, u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub(crate) source: Source,
    pub(crate) facts: Vec<Fact>,
}

/// Two cases with equal knowledge have equal deductions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Knowledge {
    pub(crate) groups: ByCategory<CardSet>,
    pub(crate) seats: Vec<SeatId>,
    /// Every way that the hands may have been sized.
    pub(crate) possible_sizes: Vec<HandSizes>,
    pub(crate) clues: Vec<Clue>,
    pub(crate) departures: Departures,
    /// "One of these" is worth showing up to this many cards. A half-heard turn can leave a whole category open.
    pub(crate) longest_question: usize,
}

impl Knowledge {
    pub(crate) fn of(case: &Case) -> Self {
        let clue = |source, fact| Clue {
            source,
            facts: vec![fact],
        };
        let hand = match case.me {
            Some(me) => Fact::All(Place::Seat(me), case.hand),
            None => Fact::None(Place::Envelope, case.hand),
        };
        let face_up = case.rules.face_up;
        let mut clues = Vec::with_capacity(case.log.len() + 2);
        clues.extend((!case.hand.is_empty()).then(|| clue(Source::Hand, hand)));
        clues.extend(
            (!face_up.is_empty())
                .then(|| clue(Source::FaceUp, Fact::All(Place::Leftovers, face_up))),
        );
        let undealt = case.undealt();
        clues.extend((!undealt.is_empty()).then(|| {
            Clue {
                source: Source::Undealt,
                facts: Vec::from_iter(
                    case.seats
                        .iter()
                        .map(|it| Fact::None(Place::Seat(it.id), undealt)),
                ),
            }
        }));
        let mut reading = LogReader::new(case);
        for entry in &case.log {
            if !entry.unsure && case.knows_everyone_in(entry) {
                clues.push(Clue {
                    source: Source::Entry(entry.id),
                    facts: reading.facts_of(&entry.event),
                });
            }
            if case.knows_everyone_in(entry) || matches!(entry.event, Event::ChangedHands { .. }) {
                reading.departures.note(entry);
            }
        }
        // A mark has no time, so it is read as if it had just been made.
        for (cell, _) in case.marks.iter() {
            let (source, facts) = (Source::Mark(cell), reading.facts_of_mark(cell));
            clues.extend((!facts.is_empty()).then_some(Clue { source, facts }));
        }
        let lengths = case.log.iter().map(|entry| match entry.event {
            Event::Suggestion(_) | Event::HoldsOneOf { .. } => entry.event.cards().len(),
            _ => 0,
        });
        Self {
            longest_question: lengths.fold(3, usize::max),
            groups: case.deck.groups(),
            seats: case.seats.iter().map(|seat| seat.id).collect(),
            possible_sizes: hand_sizes::possible(case),
            clues,
            departures: reading.departures,
        }
    }

    /// A number counts once it is on all the cards of a question. Until then, it would say too much.
    pub(crate) fn with_numbered_marks(case: &Case) -> Self {
        let (mut knowledge, mut reading) = (Self::of(case), LogReader::new(case));
        reading.departures = knowledge.departures.clone();
        for (seat, number) in distinct(case.numbered_marks.iter().map(|it| (it.seat, it.number))) {
            let cards = case.cards_numbered(seat, number);
            let form = case.question_form();
            let named = match form.is_by_category() {
                true => form
                    .groups
                    .iter()
                    .filter(|group| group.overlaps(cards))
                    .count(),
                false => cards.len(),
            };
            if form.size().is_some_and(|size| named >= size) {
                knowledge.clues.push(Clue {
                    source: Source::Number(seat, number),
                    facts: vec![reading.holds_one(seat, cards)],
                });
            }
        }
        knowledge
    }

    pub(crate) fn cards(&self) -> CardSet {
        self.groups.into_iter().collect()
    }

    pub(super) fn group_masks(&self) -> ByCategory<u64> {
        self.groups.into_iter().map(CardSet::bits).collect()
    }

    pub(crate) fn places(&self) -> impl Iterator<Item = Place> + Clone {
        let seats = self.seats.iter().copied().map(Place::Seat);
        seats.chain([Place::Leftovers, Place::Envelope])
    }

    pub(crate) fn facts(&self) -> impl Iterator<Item = Fact> {
        self.clues.iter().flat_map(|clue| &clue.facts).copied()
    }

    /// The same table with only the clues at these indexes.
    pub(crate) fn keeping(&self, clues: &[usize]) -> Self {
        Self {
            groups: self.groups,
            longest_question: self.longest_question,
            seats: self.seats.clone(),
            possible_sizes: self.possible_sizes.clone(),
            departures: self.departures.clone(),
            clues: clues
                .iter()
                .map(|&index| self.clues[index].clone())
                .collect(),
        }
    }
}
