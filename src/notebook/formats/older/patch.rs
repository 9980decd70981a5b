//! A step for Undo as format 1 has it: the differences that take a case back, each with what it was changed from.

use serde::{Deserialize, Serialize};

use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::Deck;
use crate::notebook::case::ending::GameOver;
use crate::notebook::case::log::Entry;
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::case::rules::{Help, Rules};
use crate::notebook::case::seat::{Seat, SeatId};
use crate::notebook::case::{Case, PublicId};
use crate::notebook::formats::splice::Splice;
use crate::notebook::record::{Noted, Seen, ShownCard, Writer};

/// What something was, and what it becomes.
type Swap<T> = [T; 2];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Difference {
    Deleted(Swap<bool>),
    #[serde(rename = "table")]
    PublicId(Swap<PublicId>),
    Deck(Box<Swap<Deck>>),
    /// Without their hand sizes, which other phones change.
    Seats(Swap<Vec<Seat>>),
    HandSize(SeatId, Swap<Option<u8>>),
    Rules(Swap<Rules>),
    Name(Swap<String>),
    Me(Swap<Option<SeatId>>),
    Hand(Swap<CardSet>),
    Journal(Splice),
    Help(Swap<Help>),
    GameOver(Swap<Option<GameOver>>),
    ShownHand(SeatId, Swap<CardSet>),
    Mark(Cell, Swap<Mark>),
    Note(Card, Splice),
    NotKnown(ShownCard, bool),
    RemoveEntry(Entry),
    InsertEntry(usize, Entry),
    EditEntry(Box<Swap<Entry>>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Patch(Vec<Difference>);

/// `None`, and no change, unless `value` is still what it was.
fn swap<T: PartialEq>(value: &mut T, [from, to]: Swap<T>) -> Option<()> {
    (*value == from).then(|| *value = to)
}

impl Patch {
    /// `None` if any part has been changed since.
    pub(crate) fn applied_to(&self, case: &Case) -> Option<Case> {
        let mut patched = case.clone();
        let case = &mut patched;
        for change in self.0.iter().cloned() {
            match change {
                Difference::Deleted(_) | Difference::NotKnown(..) => {}
                Difference::PublicId(table) => swap(&mut case.public_id, table)?,
                Difference::Deck(deck) => swap(&mut case.deck, *deck)?,
                Difference::Seats(change) => {
                    let mut seats = Seat::without_sizes(&case.seats);
                    swap(&mut seats, change)?;
                    seats
                        .iter_mut()
                        .for_each(|seat| seat.hand_size = case.hand_size(seat.id));
                    case.seats = seats;
                }
                Difference::HandSize(id, size) => swap(
                    &mut case.seats.iter_mut().find(|seat| seat.id == id)?.hand_size,
                    size,
                )?,
                Difference::Rules(rules) => swap(&mut case.rules, rules)?,
                Difference::Name(name) => swap(&mut case.name, name)?,
                Difference::Me(me) => swap(&mut case.me, me)?,
                Difference::Hand(hand) => swap(&mut case.hand, hand)?,
                Difference::Journal(splice) => case.journal = splice.applied_to(&case.journal)?,
                Difference::Help(help) => swap(&mut case.help, help)?,
                Difference::GameOver(over) => swap(&mut case.game_over, over)?,
                Difference::ShownHand(seat, [from, to]) => {
                    (case.shown_hand(seat) == from).then(|| case.set_shown_hand(seat, to))?
                }
                Difference::Mark(cell, [from, to]) => {
                    (case.marks.get(cell) == from).then(|| case.marks.set(cell, to))?
                }
                Difference::Note(card, splice) => {
                    case.set_note(card, splice.applied_to(case.note(card))?)
                }
                Difference::RemoveEntry(entry) => {
                    let (place, now) = case.entry(entry.id)?;
                    now.event.is_same_in_public(&entry.event).then_some(())?;
                    case.log.remove(place);
                }
                Difference::InsertEntry(place, entry) => {
                    case.entry(entry.id).is_none().then_some(())?;
                    case.log.insert(place.min(case.log.len()), entry);
                }
                Difference::EditEntry(change) => edit_entry(case, *change)?,
            }
        }
        Some(patched)
    }

    /// The differences that are no part of a [`Case`].
    pub(crate) fn write_the_rest(&self, writer: &mut Writer) {
        for difference in &self.0 {
            match *difference {
                Difference::Deleted([_, is_deleted]) => writer.note(Noted::Deleted(is_deleted)),
                Difference::NotKnown(ShownCard { entry, shower }, is_so) => {
                    let seen = if is_so { Seen::NotKnown } else { Seen::Unsaid };
                    if let Some((_, entry)) = writer.record.case.entry(entry) {
                        writer.saw(entry, shower, seen);
                    }
                }
                _ => {}
            }
        }
    }
}

fn edit_entry(case: &mut Case, [from, to]: Swap<Entry>) -> Option<()> {
    let entry = case.log.iter_mut().find(|entry| entry.id == from.id)?;
    entry.event.is_same_in_public(&from.event).then_some(())?;
    if from.unsure != to.unsure {
        swap(&mut entry.unsure, [from.unsure, to.unsure])?;
    }
    if from.event != to.event {
        entry.event = to.event;
    }
    Some(())
}
