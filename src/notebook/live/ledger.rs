//! What a table shares, and how each edit changes it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Edit, Row, Said, Setting, Version, Word};
use crate::notebook::case::{Case, TableId};
use crate::notebook::limits::{CaseError, PLAYERS, TABLE_ENTRIES, ensure};
use crate::notebook::log::{EntryId, Event};
use crate::notebook::rules::Help;
use crate::notebook::seat::SeatId;

/// Loggings and corrections in one game. It bounds the size of a ledger.
const MOST_WORDS: usize = 1_500;

/// A notebook at a table. It is also the author of the entries which that notebook logs there.
pub(crate) type PhoneId = u8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Phone {
    pub(crate) id: PhoneId,
    pub(crate) seat: Option<SeatId>,
    /// Counts unless the setting gives that seat's.
    pub(crate) hand_size: Option<u8>,
    /// How many of its edits have been dealt with.
    pub(crate) done: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ledger {
    /// Of the game being played.
    pub(crate) table: TableId,
    /// Goes up with every change.
    pub(crate) version: u32,
    pub(crate) setting: Setting,
    pub(crate) cap: Help,
    pub(crate) host: PhoneId,
    pub(crate) phones: Vec<Phone>,
    pub(crate) rows: Vec<Row>,
}

impl Ledger {
    pub(crate) fn open(table: TableId, setting: Setting) -> Result<Self, CaseError> {
        setting.to_case(table).check()?;
        Ok(Self {
            table,
            version: 0,
            setting,
            cap: Help::Odds,
            host: 0,
            phones: Vec::new(),
            rows: Vec::new(),
        })
    }

    /// The table without its log, which a notebook is sent once it has joined.
    pub(crate) fn invitation(&self) -> Case {
        self.setting.to_case(self.table)
    }

    pub(crate) fn phone(&self, id: PhoneId) -> Option<&Phone> {
        self.phones.iter().find(|phone| phone.id == id)
    }

    pub(crate) fn phone_in(&self, seat: SeatId) -> Option<&Phone> {
        self.phones.iter().find(|phone| phone.seat == Some(seat))
    }

    pub(crate) fn row(&self, id: EntryId) -> Option<&Row> {
        self.rows.get(self.place(id)?)
    }

    pub(super) fn place(&self, id: EntryId) -> Option<usize> {
        self.rows.iter().position(|row| row.is_called(id))
    }

    fn words(&self) -> impl Iterator<Item = &Word> {
        self.rows.iter().flat_map(|row| &row.words)
    }

    /// An id that no entry has had.
    pub(super) fn new_id(&self, author: PhoneId) -> EntryId {
        let used = self.words().map(|word| word.entry);
        EntryId::after(author, used)
    }

    /// `None` once every id has been used.
    pub(crate) fn add_phone(&mut self) -> Option<PhoneId> {
        let is_used = |id| {
            self.phone(id).is_some()
                || self
                    .words()
                    .any(|word| word.by == id || word.entry.author == id)
        };
        let id = (1..EntryId::PRIVATE).find(|&id| !is_used(id))?;
        self.phones.push(Phone {
            id,
            seat: None,
            hand_size: None,
            done: 0,
        });
        self.version = self.version.saturating_add(1);
        Some(id)
    }

    pub(crate) fn remove_phone(&mut self, id: PhoneId) {
        self.phones.retain(|phone| phone.id != id);
        self.version = self.version.saturating_add(1);
    }

    /// A refused edit changes nothing but the version.
    pub(crate) fn apply(&mut self, by: PhoneId, edit: &Edit) -> Result<(), CaseError> {
        self.version = self.version.saturating_add(1);
        match edit.clone() {
            Edit::Log {
                entry,
                version,
                after,
                seen,
            } => self.log(by, entry, version, after, seen)?,
            Edit::Withdraw { entry } => {
                if let Some(place) = self.place(entry) {
                    self.rows[place].withdraw(by, entry);
                }
            }
            Edit::Correct { entry, version } => {
                let word = self.word(by, entry, version.map_or(Said::Deleted, Said::Corrected))?;
                if let Some(place) = self.place(entry) {
                    self.rows[place].correct(word);
                }
            }
            Edit::Sit { seat, hand_size } => self.sit(by, seat, hand_size),
            Edit::Deal { hand_sizes, rules } => {
                let mut setting = Setting {
                    rules,
                    ..self.setting.clone()
                };
                for seat in &mut setting.seats {
                    if let Some(&(_, size)) = hand_sizes.iter().find(|(id, _)| *id == seat.id) {
                        seat.hand_size = size;
                    }
                }
                self.set(setting)?;
            }
            _ if by != self.host => return Err(CaseError::HostOnly),
            Edit::Arrange { deck, mut seats } => {
                if !self.setting.deck.keeps_its_order_in(&deck) {
                    return Err(CaseError::CardsFixed);
                }
                for seat in &mut seats {
                    let old = self.setting.seats.iter().find(|old| old.id == seat.id);
                    seat.hand_size = old.and_then(|old| old.hand_size);
                }
                self.set(Setting {
                    deck: *deck,
                    seats,
                    rules: self.setting.rules.clone(),
                })?;
            }
            Edit::Cap { help } => self.cap = help,
            Edit::NextGame { table } => {
                self.setting = Setting::of(&self.invitation().next_game(table));
                self.table = table;
                self.rows.clear();
                self.phones
                    .iter_mut()
                    .for_each(|phone| phone.hand_size = None);
            }
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) -> Result<(), CaseError> {
        let case = setting.to_case(self.table);
        case.check()?;
        for phone in &mut self.phones {
            phone.seat = phone.seat.filter(|&seat| case.seat(seat).is_some());
        }
        self.setting = setting;
        Ok(())
    }

    /// The last phone to claim a seat has it.
    fn sit(&mut self, by: PhoneId, seat: Option<SeatId>, hand_size: Option<u8>) {
        let seat = seat.filter(|&id| self.setting.seats.iter().any(|seat| seat.id == id));
        for phone in &mut self.phones {
            if phone.id == by {
                (phone.seat, phone.hand_size) = (seat, hand_size);
            } else if phone.seat == seat {
                (phone.seat, phone.hand_size) = (None, None);
            }
        }
        let words = self.rows.iter_mut().flat_map(|row| &mut row.words);
        for word in words.filter(|word| word.by == by) {
            word.seat = seat.or(word.seat);
        }
    }

    fn word(&self, by: PhoneId, entry: EntryId, said: Said) -> Result<Word, CaseError> {
        let word = Word {
            by,
            seat: self.phone(by).and_then(|phone| phone.seat),
            entry,
            said,
        };
        ensure(
            entry.author != EntryId::PRIVATE,
            "a private entry cannot be shared",
        )?;
        ensure(
            entry.counter < u32::MAX / 2,
            "an entry's id leaves no room for the next",
        )?;
        if self.words().count() >= MOST_WORDS {
            return Err(CaseError::TableLogFull);
        }
        if let Some(version) = word.version() {
            let deck = &self.setting.deck;
            version.event().check(deck)?;
            ensure(
                version.event().seats().len() <= *PLAYERS.end(),
                "an entry names too many players",
            )?;
            ensure(
                version.event().cards().is_within(deck.cards()),
                "a card is not in the deck",
            )?;
            let is_in_log = self.row(entry).is_some_and(Row::is_in_log);
            if !is_in_log && self.rows.iter().filter(|row| row.is_in_log()).count() >= TABLE_ENTRIES
            {
                return Err(CaseError::TableLogFull);
            }
        }
        Ok(word)
    }

    /// An entry belongs somewhere among the rows that follow `after` and that its phone had not seen. If one of
    /// those asks the same question, it is the same turn.
    fn log(
        &mut self,
        by: PhoneId,
        entry: EntryId,
        version: Version,
        after: Option<EntryId>,
        seen: u32,
    ) -> Result<(), CaseError> {
        let event = version.event().clone();
        let word = self.word(by, entry, Said::Logged(version))?;
        if let Some(place) = self.place(entry) {
            let own = self.rows[place].logged_mut(by, entry);
            *own.ok_or(CaseError::Inconsistent("two log entries share an id"))? = word;
            return Ok(());
        }
        let start = after.map_or(0, |id| {
            self.place(id).map_or(self.rows.len(), |place| place + 1)
        });
        let unseen = self.rows[start..]
            .iter()
            .take_while(|row| row.was_news_to(by, seen) || !row.is_in_log());
        let end = start + unseen.count();
        let mut candidates = self.rows[start..end].iter_mut();
        match candidates.find(|row| row.is_in_log() && row.is_about(&event)) {
            Some(same_turn) => same_turn.words.push(word),
            None => {
                let place = self.place_among(start..end, &event);
                let (since, words) = (self.version, vec![word]);
                self.rows.insert(place, Row { since, words });
            }
        }
        Ok(())
    }

    /// Where a new row goes. An entry put too late would keep its phone's next ones from merging.
    fn place_among(&self, rows: Range<usize>, event: &Event) -> usize {
        let is_mistapped = |&place: &usize| {
            self.rows[place].version().is_some_and(|version| {
                let theirs = version.event();
                theirs.player_in_turn() == event.player_in_turn()
                    && (theirs.cards() & event.cards()).len() == 2
            })
        };
        if event.player_in_turn().is_none() {
            return rows.start;
        }
        let beside_its_twin = rows.clone().find(is_mistapped).map(|place| place + 1);
        let places = [self.skipped_turn(rows.clone(), event), beside_its_twin];
        places.into_iter().flatten().min().unwrap_or(rows.end)
    }

    /// The first of `rows` whose turn came round the table past the player of `event`.
    fn skipped_turn(&self, rows: Range<usize>, event: &Event) -> Option<usize> {
        let seats = &self.setting.seats;
        let seat_of = |event: &Event| {
            seats
                .iter()
                .position(|seat| Some(seat.id) == event.player_in_turn())
        };
        let turn_in = |row: &Row| seat_of(row.version()?.event());
        let mine = seat_of(event)?;
        let mut last = self.rows[..rows.start]
            .iter()
            .rev()
            .find_map(turn_in)
            .unwrap_or(seats.len() - 1);
        rows.into_iter().find(|&place| {
            let Some(theirs) = turn_in(&self.rows[place]) else {
                return false;
            };
            let before = std::mem::replace(&mut last, theirs);
            let wait = |seat: usize| (seat + seats.len() - before - 1) % seats.len();
            wait(mine) < wait(theirs)
        })
    }
}
