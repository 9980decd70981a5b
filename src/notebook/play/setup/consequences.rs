//! All that saving the sheet would lose or read differently, to be said first.

use super::Setup;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::event::LeftCards;
use crate::notebook::case::log::{Entry, EntryId, Event};
use crate::notebook::case::mark::Cell;
use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{Case, hand_sizes};

/// Cards and seats are those of the case as it was.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Consequence {
    /// What was written about these cards goes, and so does each entry that names one.
    CardsGo {
        cards: CardSet,
        marks: usize,
        notes: usize,
        entries: usize,
        in_hand: usize,
    },
    /// The entries in which they only passed stay, and the rest are ignored.
    PlayerGoes {
        seat: SeatId,
        marks: usize,
        ignored: usize,
    },
    /// Nothing is assumed of a newcomer in the turns so far.
    PlayerComes {
        name: String,
        turns: usize,
    },
    /// The fewest and the most cards in a hand.
    HandsResized {
        from: (u8, u8),
        to: (u8, u8),
    },
    /// So many wrong accusations no longer have a card of each category.
    AccusationsGo(usize),
    HandSizesForgotten,
    FaceUpForgotten(CardSet),
    /// My cards become those of another player.
    HandMoves {
        to: String,
    },
    /// Marks have no time, so each check may now be a card that came from the sharer.
    ChecksWeaken {
        sharer: SeatId,
        checks: usize,
    },
}

impl Setup {
    /// The case that the consequences speak of.
    pub(crate) fn before(&self) -> &Case {
        &self.before
    }

    pub(crate) fn consequences(&self) -> Vec<Consequence> {
        let old = &self.before;
        let mut new = old.clone();
        self.write(
            &mut new,
            EntryId {
                author: 0,
                counter: 0,
            },
        );
        let turns = old
            .log
            .iter()
            .filter(|entry| matches!(entry.event, Event::Suggestion(_)))
            .count();
        let newcomers = new
            .seats
            .iter()
            .filter(|seat| old.seat(seat.id).is_none() && turns > 0);
        let moves_hand = old.me.is_some() && new.me != old.me && !new.hand.is_empty();
        let new_me = new.me.and_then(|me| new.seat(me)).filter(|_| moves_hand);
        let is_dropped = |entry: &&Entry| {
            new.entry(entry.id).is_none()
                && entry
                    .event
                    .cards()
                    .iter()
                    .all(|card| self.follow(card, &old.deck).is_some())
        };
        let dropped = old.log.iter().filter(is_dropped).count();
        (self.lost_cards().into_iter())
            .chain((dropped > 0).then_some(Consequence::AccusationsGo(dropped)))
            .chain(self.removed().filter_map(|seat| self.lost_player(seat.id)))
            .chain(newcomers.map(|seat| Consequence::PlayerComes {
                name: seat.label(),
                turns,
            }))
            .chain(self.changes_of_deal(&new))
            .chain(new_me.map(|seat| Consequence::HandMoves { to: seat.label() }))
            .chain(
                self.departures()
                    .filter_map(|event| Consequence::of_departure(old, &event)),
            )
            .collect()
    }

    fn lost_cards(&self) -> Option<Consequence> {
        let old = &self.before;
        let is_lost = |&card: &_| self.follow(card, &old.deck).is_none();
        let cards: CardSet = old.cards_written_about().iter().filter(is_lost).collect();
        (!cards.is_empty()).then(|| Consequence::CardsGo {
            cards,
            marks: old
                .marked_cells()
                .filter(|cell| cards.contains(cell.card))
                .count(),
            notes: old
                .notes
                .keys()
                .filter(|&&card| cards.contains(card))
                .count(),
            entries: old
                .log
                .iter()
                .filter(|entry| !(entry.event.cards() & cards).is_empty())
                .count(),
            in_hand: (old.hand & cards).len(),
        })
    }

    fn lost_player(&self, seat: SeatId) -> Option<Consequence> {
        let mut case = self.before.clone();
        case.forget_answers_of(seat);
        let names_them = |entry: &&Entry| entry.event.seats().contains(&seat);
        let marks = case.marked_cells().filter(|cell| cell.seat == seat).count();
        let ignored = case.log.iter().filter(names_them).count();
        (marks + ignored > 0).then_some(Consequence::PlayerGoes {
            seat,
            marks,
            ignored,
        })
    }

    fn changes_of_deal(&self, new: &Case) -> Vec<Consequence> {
        let old = &self.before;
        let is_other_table =
            new.seats.len() != old.seats.len() || new.deck.cards() != old.deck.cards();
        let (from, to) = (
            hand_sizes::any_hand_range(old),
            hand_sizes::any_hand_range(new),
        );
        let is_in_play = old.has_begun() || !old.hand.is_empty();
        let is_resized = is_in_play && is_other_table && from != to;
        let is_forgotten =
            |seat: &_| old.hand_size(*seat).is_some() && new.hand_size(*seat).is_none();
        let others = old
            .seats
            .iter()
            .map(|seat| seat.id)
            .filter(|&seat| Some(seat) != new.me);
        let forgets_sizes = !is_resized
            && others
                .filter(|&seat| new.seat(seat).is_some())
                .any(|seat| is_forgotten(&seat));
        let face_up = Some(old.rules.face_up)
            .filter(|cards| !cards.is_empty() && new.rules.face_up.is_empty());
        let consequences = [
            is_resized.then_some(Consequence::HandsResized { from, to }),
            forgets_sizes.then_some(Consequence::HandSizesForgotten),
            face_up.map(Consequence::FaceUpForgotten),
        ];
        consequences.into_iter().flatten().collect()
    }
}

impl Consequence {
    pub(crate) fn of_departure(case: &Case, event: &Event) -> Option<Self> {
        let &Event::WentHome {
            seat: sharer,
            cards: LeftCards::SharedOut,
        } = event
        else {
            return None;
        };
        let is_weakened = |cell: Cell| cell.seat != sharer && case.me != Some(cell.seat);
        let checks = case
            .marks
            .iter()
            .filter(|&(cell, mark)| mark.eliminates() && is_weakened(cell))
            .count();
        (checks > 0).then_some(Self::ChecksWeaken { sharer, checks })
    }
}
