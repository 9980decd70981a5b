//! The difference between two states of a case. It says what each part was changed from, so Undo leaves alone
//! whatever someone else has changed since.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::questions::ShownCard;
use super::record::Record;
use super::splice::Splice;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::Deck;
use crate::notebook::case::ending::GameOver;
use crate::notebook::case::log::{Entry, EntryId};
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::case::rules::{Help, Rules};
use crate::notebook::case::seat::{Seat, SeatId};
use crate::notebook::case::{Case, PublicId};
use crate::sorting::distinct;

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
pub(super) struct Patch(Vec<Difference>);

fn changed<T: Clone + PartialEq>(from: &T, to: &T) -> Option<Swap<T>> {
    (from != to).then(|| [from.clone(), to.clone()])
}

/// `None`, and no change, unless `value` is still what it was.
fn swap<T: PartialEq>(value: &mut T, [from, to]: Swap<T>) -> Option<()> {
    (*value == from).then(|| *value = to)
}

impl Patch {
    pub(super) fn between(from: &Record, to: &Record) -> Self {
        let (old, new) = (&*from.case, &*to.case);
        // Taken apart so that a new field cannot be forgotten here.
        let Case {
            public_id,
            deck,
            seats,
            rules,
            log,
            name,
            me,
            hand,
            marks,
            notes,
            journal,
            help,
            game_over,
            shown_hands,
            // Hints and wrong answers cannot be taken back.
            mystery: _,
        } = new;
        let fields = [
            changed(&from.deleted, &to.deleted).map(Difference::Deleted),
            changed(&old.public_id, public_id).map(Difference::PublicId),
            changed(&old.deck, deck).map(Box::new).map(Difference::Deck),
            changed(
                &Seat::without_sizes(&old.seats),
                &Seat::without_sizes(seats),
            )
            .map(Difference::Seats),
            changed(&old.rules, rules).map(Difference::Rules),
            changed(&old.name, name).map(Difference::Name),
            changed(&old.me, me).map(Difference::Me),
            changed(&old.hand, hand).map(Difference::Hand),
            Splice::between(&old.journal, journal).map(Difference::Journal),
            changed(&old.help, help).map(Difference::Help),
            changed(&old.game_over, game_over).map(Difference::GameOver),
        ];
        let sizes = seats.iter().filter_map(|seat| {
            Some(Difference::HandSize(
                seat.id,
                changed(&old.hand_size(seat.id), &seat.hand_size)?,
            ))
        });
        let showers = distinct(old.shown_hands.keys().chain(shown_hands.keys()));
        let hands = showers.into_iter().filter_map(|&seat| {
            let hands = changed(&old.shown_hand(seat), &new.shown_hand(seat))?;
            Some(Difference::ShownHand(seat, hands))
        });
        let cells = distinct(old.marks.iter().chain(marks.iter()).map(|(cell, _)| cell));
        let cells = (cells.into_iter()).filter_map(|cell| {
            Some(Difference::Mark(
                cell,
                changed(&old.marks.get(cell), &marks.get(cell))?,
            ))
        });
        let noted = distinct(old.notes.keys().chain(notes.keys()).copied());
        let notes = (noted.into_iter()).filter_map(|card| {
            Some(Difference::Note(
                card,
                Splice::between(old.note(card), new.note(card))?,
            ))
        });
        let not_known = (from.not_known.symmetric_difference(&to.not_known))
            .map(|card| Difference::NotKnown(*card, to.not_known.contains(card)));
        let changes = fields
            .into_iter()
            .flatten()
            .chain(sizes)
            .chain(hands)
            .chain(cells)
            .chain(notes)
            .chain(not_known);
        Self(changes.chain(log_changes(&old.log, log)).collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The entries that this takes out of the log.
    pub(super) fn removed_entries(&self) -> impl Iterator<Item = EntryId> {
        self.0.iter().filter_map(|change| match change {
            Difference::RemoveEntry(entry) => Some(entry.id),
            _ => None,
        })
    }

    /// `None` if any part has been changed since.
    pub(super) fn applied_to(&self, record: &Record) -> Option<Record> {
        let mut record = record.clone();
        let table = record.live().and_then(|live| live.expected());
        let is_disputed = |id| {
            table
                .as_ref()
                .and_then(|table| table.ledger.row(id))
                .is_some_and(|row| row.is_disputed())
        };
        let case = Rc::make_mut(&mut record.case);
        for change in self.0.iter().cloned() {
            match change {
                Difference::Deleted(deleted) => swap(&mut record.deleted, deleted)?,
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
                Difference::NotKnown(card, true) => _ = record.not_known.insert(card),
                Difference::NotKnown(card, false) => _ = record.not_known.remove(&card),
                Difference::RemoveEntry(entry) => {
                    // In a dispute the log may show the other account, and only mine is taken back.
                    let (place, now) = case.entry(entry.id)?;
                    (now.event.is_same_in_public(&entry.event) || is_disputed(entry.id))
                        .then_some(())?;
                    case.log.remove(place);
                }
                Difference::InsertEntry(place, entry) => {
                    case.entry(entry.id).is_none().then_some(())?;
                    case.log.insert(place.min(case.log.len()), entry);
                }
                Difference::EditEntry(change) => edit_entry(case, *change)?,
            }
        }
        Some(record)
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

/// Entries are added, removed and edited. Only a live table moves one, and it then decides the order itself.
fn log_changes(from: &[Entry], to: &[Entry]) -> Vec<Difference> {
    let same = from
        .iter()
        .zip(to)
        .take_while(|(old, new)| old == new)
        .count();
    let (from, to) = (&from[same..], &to[same..]);
    let gone = from
        .iter()
        .filter(|old| to.iter().all(|new| new.id != old.id));
    let put = (same..).zip(to).filter_map(|(place, new)| {
        match from.iter().find(|old| old.id == new.id) {
            Some(old) => changed(old, new).map(Box::new).map(Difference::EditEntry),
            None => Some(Difference::InsertEntry(place, new.clone())),
        }
    });
    gone.cloned()
        .map(Difference::RemoveEntry)
        .chain(put)
        .collect()
}
