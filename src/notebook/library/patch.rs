//! The difference between two states of a case. Undo applies one, and so
//! leaves alone whatever someone else has changed since.

use std::rc::Rc;

use super::record::Record;
use crate::notebook::card::{Card, CardSet};
use crate::notebook::case::{Case, GameOver, TableId};
use crate::notebook::deck::Deck;
use crate::notebook::log::{Entry, EntryId};
use crate::notebook::mark::{Cell, Mark};
use crate::notebook::rules::{Help, Rules};
use crate::notebook::seat::{Seat, SeatId};

#[derive(Clone, Debug)]
enum Change {
    Deleted(bool),
    Table(TableId),
    Deck(Box<Deck>),
    Seats(Vec<Seat>),
    Rules(Rules),
    Name(String),
    Me(Option<SeatId>),
    Hand(CardSet),
    Journal(String),
    Help(Help),
    GameOver(Option<GameOver>),
    Mark(Cell, Mark),
    Note(Card, String),
    RemoveEntry(EntryId),
    /// Replaces the entry with this id, or inserts it at the index.
    PutEntry(usize, Entry),
}

#[derive(Clone, Debug)]
pub(super) struct Patch(Vec<Change>);

impl Patch {
    pub(super) fn between(from: &Record, to: &Record) -> Self {
        fn changed<T: Clone + PartialEq>(from: &T, to: &T) -> Option<T> {
            (from != to).then(|| to.clone())
        }
        let old = &*from.case;
        // Taken apart so that a new field cannot be forgotten here.
        let Case {
            table,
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
        } = &*to.case;
        let fields = [
            changed(&from.deleted, &to.deleted).map(Change::Deleted),
            changed(&old.table, table).map(Change::Table),
            changed(&old.deck, deck).map(Box::new).map(Change::Deck),
            changed(&old.seats, seats).map(Change::Seats),
            changed(&old.rules, rules).map(Change::Rules),
            changed(&old.name, name).map(Change::Name),
            changed(&old.me, me).map(Change::Me),
            changed(&old.hand, hand).map(Change::Hand),
            changed(&old.journal, journal).map(Change::Journal),
            changed(&old.help, help).map(Change::Help),
            changed(&old.game_over, game_over).map(Change::GameOver),
        ];
        let cells = (old.marks.iter().chain(marks.iter()))
            .filter(|&(cell, _)| old.marks.get(cell) != marks.get(cell))
            .map(|(cell, _)| Change::Mark(cell, marks.get(cell)));
        let notes = (old.notes.keys().chain(notes.keys()))
            .filter(|&&card| old.note(card) != to.case.note(card))
            .map(|&card| Change::Note(card, to.case.note(card).into()));
        let fields = fields.into_iter().flatten();
        Self(
            fields
                .chain(cells)
                .chain(notes)
                .chain(log_changes(&old.log, log))
                .collect(),
        )
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether this would take back a shared part of `theirs`, or names an entry that has gone.
    pub(super) fn would_overwrite(&self, theirs: &Self) -> bool {
        use Change::*;
        let clash = |ours: &Change, theirs: &Change| match (ours, theirs) {
            (Deck(_), Deck(_)) | (Seats(_), Seats(_)) | (Rules(_), Rules(_)) => true,
            (PutEntry(_, ours), PutEntry(_, theirs)) => ours.id == theirs.id,
            (PutEntry(_, Entry { id, .. }) | RemoveEntry(id), RemoveEntry(gone)) => id == gone,
            _ => false,
        };
        self.0
            .iter()
            .any(|ours| theirs.0.iter().any(|theirs| clash(ours, theirs)))
    }

    pub(super) fn apply(&self, record: &mut Record) {
        let case = Rc::make_mut(&mut record.case);
        for change in self.0.iter().cloned() {
            match change {
                Change::Deleted(deleted) => record.deleted = deleted,
                Change::Table(table) => case.table = table,
                Change::Deck(deck) => case.deck = *deck,
                Change::Seats(seats) => case.seats = seats,
                Change::Rules(rules) => case.rules = rules,
                Change::Name(name) => case.name = name,
                Change::Me(me) => case.me = me,
                Change::Hand(hand) => case.hand = hand,
                Change::Journal(journal) => case.journal = journal,
                Change::Help(help) => case.help = help,
                Change::GameOver(over) => case.game_over = over,
                Change::Mark(cell, mark) => case.marks.set(cell, mark),
                Change::Note(card, note) => case.set_note(card, note),
                Change::RemoveEntry(id) => case.log.retain(|entry| entry.id != id),
                Change::PutEntry(index, entry) => {
                    match case.log.iter_mut().find(|old| old.id == entry.id) {
                        Some(old) => *old = entry,
                        None => case.log.insert(index.min(case.log.len()), entry),
                    }
                }
            }
        }
    }
}

/// Entries are added, removed and edited. Only a live table moves one, and it then decides the order itself.
fn log_changes(from: &[Entry], to: &[Entry]) -> Vec<Change> {
    let same = from
        .iter()
        .zip(to)
        .take_while(|(old, new)| old == new)
        .count();
    let gone = from[same..]
        .iter()
        .filter(|old| to[same..].iter().all(|new| new.id != old.id));
    let put = to
        .iter()
        .enumerate()
        .skip(same)
        .filter(|(_, new)| !from[same..].contains(new));
    let put = put.map(|(index, entry)| Change::PutEntry(index, entry.clone()));
    gone.map(|entry| Change::RemoveEntry(entry.id))
        .chain(put)
        .collect()
}
