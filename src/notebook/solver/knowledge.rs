//! A case reduced to what it says about the deal, clue by clue.

use crate::notebook::card::{Card, CardSet};
use crate::notebook::case::Case;
use crate::notebook::dealing::{self, Dealing};
use crate::notebook::log::{EntryId, Event};
use crate::notebook::mark::{Cell, Mark};
use crate::notebook::seat::SeatId;

/// Where a card can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    Seat(SeatId),
    /// Face up or face down beside the board.
    Leftovers,
    Envelope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    /// The place has all of these cards.
    All(Place, CardSet),
    None(Place, CardSet),
    /// The seat holds at least one of these cards.
    Some(SeatId, CardSet),
    /// The envelope does not hold all of these.
    NotTheAnswer(CardSet),
}

/// That one card is, or is not, in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) card: Card,
    pub(crate) place: Place,
    pub(crate) is_there: bool,
}

impl Claim {
    pub(crate) fn opposite(self) -> Self {
        Self {
            is_there: !self.is_there,
            ..self
        }
    }

    pub(crate) fn fact(self) -> Fact {
        match self.is_there {
            true => Fact::All(self.place, self.card.into()),
            false => Fact::None(self.place, self.card.into()),
        }
    }
}

/// Something the user said, and can take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Hand,
    FaceUp,
    Entry(EntryId),
    Mark(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub(crate) source: Source,
    pub(crate) facts: Vec<Fact>,
}

/// Two cases with equal knowledge have equal deductions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Knowledge {
    pub(crate) groups: [CardSet; 3],
    pub(crate) seats: Vec<SeatId>,
    /// Every way that the hands may have been sized.
    pub(crate) dealings: Vec<Dealing>,
    pub(crate) clues: Vec<Clue>,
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
        for entry in case.trusted_log() {
            clues.push(Clue {
                source: Source::Entry(entry.id),
                facts: facts_of(&entry.event, case),
            });
        }
        for (cell, _) in case.marks.iter() {
            clues.extend(
                claim_of_mark(case, cell).map(|claim| clue(Source::Mark(cell), claim.fact())),
            );
        }
        Self {
            groups: case.deck.groups(),
            seats: case.seats.iter().map(|seat| seat.id).collect(),
            dealings: dealing::possible(case),
            clues,
        }
    }

    pub(crate) fn cards(&self) -> CardSet {
        self.groups[0] | self.groups[1] | self.groups[2]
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
            seats: self.seats.clone(),
            dealings: self.dealings.clone(),
            clues: clues
                .iter()
                .map(|&index| self.clues[index].clone())
                .collect(),
        }
    }
}

/// What a mark of mine says, if it says anything. A cell of my hand is the hand's to speak for.
fn claim_of_mark(case: &Case, cell: Cell) -> Option<Claim> {
    let (place, is_there) = match case.marks.get(cell) {
        _ if case.is_in_my_hand(cell) => return None,
        Mark::Empty | Mark::Maybe => return None,
        // People put this in their own column for any card that they have seen.
        Mark::Seen if case.me == Some(cell.seat) => (Place::Envelope, false),
        Mark::Check | Mark::Seen => (Place::Seat(cell.seat), true),
        Mark::Cross => (Place::Seat(cell.seat), false),
    };
    Some(Claim {
        card: cell.card,
        place,
        is_there,
    })
}

fn facts_of(event: &Event, case: &Case) -> Vec<Fact> {
    match *event {
        Event::Suggestion(ref suggestion) => {
            let asked = CardSet::from_iter(suggestion.cards);
            let passes = suggestion
                .passed
                .iter()
                .map(|&seat| Fact::None(Place::Seat(seat), asked));
            let showings = suggestion.shown.iter().map(|showing| match showing.card {
                Some(card) => Fact::All(Place::Seat(showing.seat), card.into()),
                None => Fact::Some(showing.seat, asked),
            });
            passes.chain(showings).collect()
        }
        Event::WrongAccusation { cards, .. } => vec![Fact::NotTheAnswer(CardSet::from_iter(cards))],
        Event::Holds { seat, card } => vec![Fact::All(Place::Seat(seat), card.into())],
        Event::Lacks { seat, card } => vec![Fact::None(Place::Seat(seat), card.into())],
        Event::WholeHand { seat, cards } => {
            vec![
                Fact::All(Place::Seat(seat), cards),
                Fact::None(Place::Seat(seat), case.deck.cards() - cards),
            ]
        }
        Event::NobodyHolds { card } => case
            .seats
            .iter()
            .map(|seat| Fact::None(Place::Seat(seat.id), card.into()))
            .collect(),
        Event::TurnedUp { card } | Event::Peeked { card } => {
            vec![Fact::All(Place::Leftovers, card.into())]
        }
    }
}
