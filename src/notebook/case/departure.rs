//! Players who left in mid-game, and cards that left the hands that they were dealt to.
//!
//! The notebook reasons about the first deal, so a player who has gone keeps their seat.

use super::event::LeftCards;
use super::id::EntryId;
use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::log::{Entry, Event};
use crate::notebook::case::seat::SeatId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Leaver {
    seat: SeatId,
    /// `None` while the entry is switched off, when the cards may be anywhere.
    cards: Option<LeftCards>,
    /// They are only out of this game.
    stays: bool,
}

impl Leaver {
    fn may_have_shared_out(&self) -> bool {
        matches!(self.cards, None | Some(LeftCards::SharedOut))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Handover {
    pub(crate) from: SeatId,
    pub(crate) to: SeatId,
    /// Known only if it was to me or from me.
    pub(crate) cards: Option<CardSet>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Departure {
    Player(Leaver),
    Cards(EntryId, Vec<Handover>),
}

/// All that had left by some point of the log, the earliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Departures(Vec<Departure>);

impl Departures {
    pub(crate) fn of(case: &Case) -> Self {
        Self::before(case, case.log.len())
    }

    pub(crate) fn before(case: &Case, place: usize) -> Self {
        let mut departures = Self::default();
        let entries = case.log.iter().take(place);
        entries.for_each(|entry| departures.note(entry));
        departures
    }

    /// Moves on past `entry`.
    pub(crate) fn note(&mut self, entry: &Entry) {
        match entry.event {
            Event::WentHome { seat, cards } => self.note_leaver(entry, seat, cards, false),
            Event::LaidDown { seat, cards } => {
                self.note_leaver(entry, seat, LeftCards::ShownToAll(cards), true)
            }
            Event::ChangedHands { ref pairs } => {
                let handover = |&[from, to]: &[SeatId; 2]| Handover {
                    from,
                    to,
                    cards: None,
                };
                self.0.push(Departure::Cards(
                    entry.id,
                    pairs.iter().map(handover).collect(),
                ));
            }
            Event::Traded {
                entry: id,
                seat,
                gave,
                got,
            } if !entry.unsure => {
                for departure in &mut self.0 {
                    if let Departure::Cards(other, handovers) = departure
                        && *other == id
                    {
                        for handover in handovers {
                            let sides = [(handover.from, gave), (handover.to, got)].into_iter();
                            let mut said =
                                sides.filter(|&(side, cards)| side == seat && !cards.is_empty());
                            handover.cards = said.next().map(|(_, cards)| cards).or(handover.cards);
                        }
                    }
                }
            }
            _ => {}
        }
    }

    fn note_leaver(&mut self, entry: &Entry, seat: SeatId, cards: LeftCards, stays: bool) {
        let cards = Some(cards).filter(|_| !entry.unsure);
        for departure in &mut self.0 {
            if let Departure::Player(earlier) = departure
                && earlier.seat == seat
            {
                earlier.cards = cards.filter(|_| earlier.cards == cards);
                return earlier.stays &= stays;
            }
        }
        self.0
            .push(Departure::Player(Leaver { seat, cards, stays }));
    }

    fn leavers(&self) -> impl Iterator<Item = &Leaver> {
        self.0.iter().filter_map(|departure| match departure {
            Departure::Player(leaver) => Some(leaver),
            Departure::Cards(..) => None,
        })
    }

    /// Each entry in which cards changed hands.
    pub(crate) fn handovers(&self) -> impl Iterator<Item = (EntryId, &[Handover])> {
        self.0.iter().filter_map(|departure| match departure {
            Departure::Cards(entry, handovers) => Some((*entry, &handovers[..])),
            Departure::Player(_) => None,
        })
    }

    /// As things stood just before the cards changed hands in `entry`.
    pub(crate) fn until(&self, entry: EntryId) -> Self {
        let is_earlier = |it: &&Departure| !matches!(it, Departure::Cards(id, _) if *id == entry);
        Self(self.0.iter().take_while(is_earlier).cloned().collect())
    }

    /// Whether the player neither asks nor answers any more.
    pub(crate) fn has_gone(&self, seat: SeatId) -> bool {
        self.leavers().any(|leaver| leaver.seat == seat)
    }

    pub(crate) fn went_home(&self, seat: SeatId) -> bool {
        self.leavers()
            .any(|leaver| leaver.seat == seat && !leaver.stays)
    }

    /// Whether anyone who was still playing has given a card away.
    pub(crate) fn have_cards_been_passed(&self) -> bool {
        self.handovers().next().is_some()
    }

    /// Whether every card is still with whoever was dealt it.
    pub(crate) fn hands_are_as_dealt(&self) -> bool {
        !self.have_cards_been_passed() && !self.leavers().any(Leaver::may_have_shared_out)
    }

    /// Those whose cards were certainly shared out.
    pub(crate) fn sharers(&self) -> impl Iterator<Item = SeatId> {
        let sure = |leaver: &&Leaver| leaver.cards == Some(LeftCards::SharedOut);
        self.leavers().filter(sure).map(|leaver| leaver.seat)
    }

    /// Who may have been dealt one of `cards`, if `holder` has it now. A card is only ever taken to have
    /// perhaps moved, so that an entry is still true if it belongs before a departure.
    pub(crate) fn dealt_to(&self, holder: SeatId, cards: CardSet) -> Vec<SeatId> {
        let mut seats = vec![holder];
        for (place, departure) in self.0.iter().enumerate().rev() {
            let had_gone = |seat: &SeatId| {
                self.0[..=place]
                    .iter()
                    .any(|it| matches!(it, Departure::Player(it) if it.seat == *seat))
            };
            let mut givers = match departure {
                Departure::Player(leaver) => {
                    let may_have_given =
                        leaver.may_have_shared_out() && !seats.iter().all(had_gone);
                    Vec::from_iter(may_have_given.then_some(leaver.seat))
                }
                Departure::Cards(_, handovers) => {
                    let may_be_it = |it: &&Handover| {
                        seats.contains(&it.to) && it.cards.is_none_or(|it| it.overlaps(cards))
                    };
                    handovers
                        .iter()
                        .filter(may_be_it)
                        .map(|it| it.from)
                        .collect()
                }
            };
            givers.retain(|giver| !seats.contains(giver));
            seats.extend(givers);
        }
        seats
    }

    /// Those of `cards` that `seat` cannot have been dealt, given that nobody in `lacking` has them now.
    pub(crate) fn never_dealt(
        &self,
        case: &Case,
        seat: SeatId,
        lacking: &[SeatId],
        cards: CardSet,
    ) -> CardSet {
        let holders = Vec::from_iter(
            case.seats
                .iter()
                .map(|it| it.id)
                .filter(|it| !lacking.contains(it)),
        );
        let is_ruled_out = |&card: &Card| {
            !holders
                .iter()
                .any(|&it| self.dealt_to(it, card.into()).contains(&seat))
        };
        cards.iter().filter(is_ruled_out).collect()
    }
}

impl Case {
    /// My own cards, with those that I have since got and without those that I gave away.
    pub(crate) fn cards_i_hold(&self) -> CardSet {
        self.trusted_log()
            .fold(self.my_cards(), |held, entry| match entry.event {
                Event::Received { cards, .. } => held | cards,
                Event::Traded { gave, got, .. } => (held - gave) | got,
                Event::Peeked { card, .. } => held | (self.undealt() & card.into()),
                _ => held,
            })
    }

    /// The cards that I have said I got when those of `sharer` were shared out.
    pub(crate) fn received_from(&self, sharer: SeatId) -> Option<CardSet> {
        let received = self.trusted_log().filter_map(|entry| match entry.event {
            Event::Received { from, cards } if from == sharer => Some(cards),
            _ => None,
        });
        received.reduce(|all, cards| all | cards)
    }
}

/// Each player who is still in the game, with their neighbour. Play goes to the left.
pub(crate) fn passing_round(case: &Case, place: usize, goes_right: bool) -> Vec<[SeatId; 2]> {
    let departures = Departures::before(case, place);
    let seats = Vec::from_iter(
        case.seats
            .iter()
            .map(|seat| seat.id)
            .filter(|&it| !departures.has_gone(it)),
    );
    with_neighbours(&seats, goes_right)
}

/// Whether `pairs` go round the table to the right, or else to the left. Two players only swap.
pub(crate) fn passes_to_the_right(case: &Case, pairs: &[[SeatId; 2]]) -> Option<bool> {
    let seats = case.seats.iter().map(|seat| seat.id);
    let givers = Vec::from_iter(seats.filter(|&seat| pairs.iter().any(|pair| pair[0] == seat)));
    [false, true]
        .into_iter()
        .find(|&goes_right| pairs.len() > 2 && with_neighbours(&givers, goes_right) == pairs)
}

fn with_neighbours(seats: &[SeatId], goes_right: bool) -> Vec<[SeatId; 2]> {
    let neighbours = seats.iter().cycle().skip(if goes_right {
        seats.len().saturating_sub(1)
    } else {
        1
    });
    let pairs = seats
        .iter()
        .zip(neighbours)
        .map(|(&seat, &neighbour)| [seat, neighbour]);
    pairs
        .filter(|[seat, neighbour]| seat != neighbour)
        .collect()
}
