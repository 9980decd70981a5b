//! What a table shares, and how each edit changes it.

use serde::{Deserialize, Serialize};

use super::{Basis, Edit, Ending, Logging, PublicEntry, Revision, RevisionKind, Row, Setting};
use crate::json::is_default;
use crate::notebook::case::dealing;
use crate::notebook::case::limits::{CaseError, PLAYERS, TABLE_ENTRIES, ensure};
use crate::notebook::case::log::EntryId;
use crate::notebook::case::rules::{Help, Rules};
use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{Case, PublicId};
use crate::text::phrase;

/// Loggings and corrections in one game. It bounds the size of a ledger.
const MOST_REVISIONS: usize = 1_500;
/// Raised when a ledger can hold something that an earlier app cannot read, or take an edit that an earlier server cannot.
pub(crate) const LEDGER_FORMAT: u32 = 2;

/// A notebook at a table. It is also the author of the entries which that notebook logs there.
pub(crate) type PhoneId = u8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Phone {
    pub(crate) id: PhoneId,
    pub(crate) seat: Option<SeatId>,
    /// From the first release, which sends however many cards have been entered so far.
    pub(crate) hand_size: Option<u8>,
    /// How many of its edits have been dealt with.
    pub(crate) done: u32,
    /// Those of its last edits that were refused, each by how many came before it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) refused: Vec<(u32, Refusal)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refusal {
    LogFull,
    HostOnly,
    /// Someone else had changed the entry first.
    Overtaken,
    #[serde(other)]
    Invalid,
}

impl From<CaseError> for Refusal {
    fn from(error: CaseError) -> Self {
        match error {
            CaseError::TableLogFull => Self::LogFull,
            CaseError::HostOnly => Self::HostOnly,
            CaseError::Overtaken => Self::Overtaken,
            _ => Self::Invalid,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ledger {
    /// Of the game being played.
    #[serde(rename = "table")]
    pub(crate) public_id: PublicId,
    /// Goes up with every change.
    pub(crate) version: u32,
    pub(crate) setting: Setting,
    pub(crate) cap: Help,
    pub(crate) host: PhoneId,
    pub(crate) phones: Vec<Phone>,
    pub(crate) rows: Vec<Row>,
    /// The server's [`LEDGER_FORMAT`]. The first release gives none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) format: u32,
    /// The version when the setting or the cap last changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) setting_changed: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) ending: Option<Ending>,
    /// The version when that last changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) ending_changed: u32,
}

impl Ledger {
    #[cfg(any(feature = "room-server", test))]
    pub(crate) fn open(public_id: PublicId, setting: Setting) -> Result<Self, CaseError> {
        setting.to_case(public_id).check()?;
        Ok(Self {
            public_id,
            version: 0,
            setting,
            cap: Help::Odds,
            host: 0,
            phones: Vec::new(),
            rows: Vec::new(),
            format: LEDGER_FORMAT,
            setting_changed: 0,
            ending: None,
            ending_changed: 0,
        })
    }

    /// The table without its log, which a notebook is sent once it has joined.
    pub(crate) fn invitation(&self) -> Case {
        let mut case = self.setting.to_case(self.public_id);
        for (seat, size) in self
            .phones
            .iter()
            .filter_map(|phone| self.full_hand_of(phone))
        {
            case.set_hand_size(seat, Some(size));
        }
        case
    }

    /// A count of cards entered gives a hand's size only when no hand can be bigger.
    fn full_hand_of(&self, phone: &Phone) -> Option<(SeatId, u8)> {
        let (seat, held) = phone.seat.zip(phone.hand_size)?;
        let case = Case {
            me: Some(seat),
            ..self.setting.to_case(self.public_id)
        };
        let (fewest, most) = dealing::my_hand_range(&case)?;
        (fewest < most && held == most).then_some((seat, held))
    }

    /// Whether the server knows the edits and entries that came after the first release.
    pub(crate) fn is_current(&self) -> bool {
        self.format >= LEDGER_FORMAT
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

    fn revisions(&self) -> impl Iterator<Item = &Revision> {
        self.rows.iter().flat_map(|row| &row.revisions)
    }

    /// An id that no entry has had.
    pub(super) fn new_id(&self, author: PhoneId) -> EntryId {
        let used = self.revisions().map(|revision| revision.entry);
        EntryId::after(author, used)
    }

    /// Takes `wanted` if no phone has it now, and otherwise an id that none has had. `None` once all are used.
    #[cfg(any(feature = "room-server", test))]
    pub(crate) fn add_phone(&mut self, wanted: PhoneId) -> Option<PhoneId> {
        let is_used = |id| {
            self.phone(id).is_some()
                || self
                    .revisions()
                    .any(|revision| revision.by == id || revision.entry.author == id)
        };
        let mut ids = 1..EntryId::PRIVATE;
        let is_free = ids.contains(&wanted) && self.phone(wanted).is_none();
        let id = is_free
            .then_some(wanted)
            .or_else(|| ids.find(|&id| !is_used(id)))?;
        self.phones.push(Phone {
            id,
            seat: None,
            hand_size: None,
            done: 0,
            refused: Vec::new(),
        });
        self.version = self.version.saturating_add(1);
        Some(id)
    }

    /// Its player's hand keeps its size.
    #[cfg(any(feature = "room-server", test))]
    pub(crate) fn remove_phone(&mut self, id: PhoneId) {
        self.version = self.version.saturating_add(1);
        if let Some((seat, size)) = self.phone(id).and_then(|phone| self.full_hand_of(phone)) {
            let _ = self.deal(&[(seat, Some(size))], self.setting.rules.clone());
        }
        self.phones.retain(|phone| phone.id != id);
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
                at,
            } => self.log(by, entry, version, Logging { after, seen, at })?,
            Edit::Withdraw { entry } => {
                if let Some(place) = self.place(entry) {
                    self.rows[place].withdraw(by, entry);
                    self.rows[place].changed = self.version;
                }
            }
            Edit::Correct {
                entry,
                version,
                from,
            } => self.correct(by, entry, version, from)?,
            Edit::Keep { entry } => {
                if let Some(place) = self.place(entry) {
                    self.rows[place].may_repeat = None;
                }
            }
            Edit::Merge { entries, version } => self.merge_turns(by, entries, version)?,
            Edit::Sit { seat, hand_size } => self.sit(by, seat, hand_size),
            Edit::Deal {
                hand_sizes,
                rules,
                from,
            } => {
                let mut merged = self.setting.rules.clone();
                merged.follow(from.as_ref().unwrap_or(&self.setting.rules), &rules);
                self.deal(&hand_sizes, merged)?;
            }
            Edit::RestoreRevision { revision, changed } => {
                self.restore_revision(*revision, changed)?
            }
            Edit::RestoreEntry {
                entry,
                version,
                changed,
            } => {
                let revision = self.revision(
                    by,
                    entry,
                    version.map_or(RevisionKind::Deleted, RevisionKind::Corrected),
                )?;
                let row = self.rows.iter_mut().find(|row| row.is_called(entry));
                if let Some(row) = row.filter(|row| row.changed < changed) {
                    row.correct(revision);
                    row.changed = changed.min(self.version);
                }
            }
            Edit::RestoreSetting {
                setting,
                cap,
                changed,
            } => {
                if self.setting_changed < changed {
                    self.set(*setting)?;
                    (self.cap, self.setting_changed) = (cap, changed.min(self.version));
                }
            }
            Edit::End { from, to } => self.end(from, to)?,
            Edit::ShowHand { seat, cards } => self.show_hand(by, seat, cards)?,
            Edit::RestoreEnding { ending, changed } => {
                if self.ending_changed < changed {
                    self.set_ending(ending)?;
                    self.ending_changed = changed.min(self.version);
                }
            }
            _ if by != self.host => return Err(CaseError::HostOnly),
            Edit::Arrange { deck, mut seats } => {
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
            Edit::Cap { help } => (self.cap, self.setting_changed) = (help, self.version),
            Edit::NextGame { public_id } => {
                let entry = |row: &Row| Some(row.public_entry()?.to_entry(row.id_for(0)?));
                let last = Case {
                    log: self.rows.iter().filter_map(entry).collect(),
                    ..self.invitation()
                };
                self.set(Setting::of(&last.next_game(public_id)))?;
                self.public_id = public_id;
                self.rows.clear();
                (self.ending, self.ending_changed) = (None, 0);
                self.phones
                    .iter_mut()
                    .for_each(|phone| phone.hand_size = None);
            }
        }
        Ok(())
    }

    fn deal(&mut self, hand_sizes: &[(SeatId, Option<u8>)], rules: Rules) -> Result<(), CaseError> {
        let mut case = Case {
            rules,
            ..self.setting.to_case(self.public_id)
        };
        hand_sizes
            .iter()
            .for_each(|&(seat, size)| case.set_hand_size(seat, size));
        self.set(Setting::of(&case))?;
        for phone in &mut self.phones {
            let is_resized = hand_sizes.iter().any(|&(seat, _)| phone.seat == Some(seat));
            phone.hand_size.take_if(|_| is_resized);
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) -> Result<(), CaseError> {
        if !self.setting.deck.keeps_its_order_in(&setting.deck) {
            return Err(CaseError::CardsFixed);
        }
        let case = setting.to_case(self.public_id);
        case.check()?;
        for phone in &mut self.phones {
            phone.seat = phone.seat.filter(|&seat| case.seat(seat).is_some());
        }
        (self.setting, self.setting_changed) = (setting, self.version);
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
        let revisions = self.rows.iter_mut().flat_map(|row| &mut row.revisions);
        for revision in revisions.filter(|revision| revision.by == by) {
            revision.seat = seat.or(revision.seat);
        }
    }

    pub(super) fn revision(
        &self,
        by: PhoneId,
        entry: EntryId,
        kind: RevisionKind,
    ) -> Result<Revision, CaseError> {
        let revision = Revision {
            by,
            seat: self.phone(by).and_then(|phone| phone.seat),
            entry,
            kind,
            since: self.version,
            logging: None,
        };
        ensure(
            entry.author != EntryId::PRIVATE,
            phrase!("case-error-private-entry"),
        )?;
        ensure(
            entry.counter < u32::MAX / 2,
            phrase!("case-error-last-entry-id"),
        )?;
        if self.revisions().count() >= MOST_REVISIONS {
            return Err(CaseError::TableLogFull);
        }
        if let Some(version) = revision.public_entry() {
            let deck = &self.setting.deck;
            version.event().check(deck)?;
            ensure(
                version.event().seats().len() <= *PLAYERS.end(),
                phrase!("case-error-entry-too-many-players"),
            )?;
            ensure(
                version.event().cards().is_within(deck.cards()),
                phrase!("case-error-card-not-in-deck"),
            )?;
            let is_in_log = self.row(entry).is_some_and(Row::is_in_log);
            if !is_in_log && self.rows.iter().filter(|row| row.is_in_log()).count() >= TABLE_ENTRIES
            {
                return Err(CaseError::TableLogFull);
            }
        }
        Ok(revision)
    }

    fn log(
        &mut self,
        by: PhoneId,
        entry: EntryId,
        version: PublicEntry,
        logging: Logging,
    ) -> Result<(), CaseError> {
        let event = version.event().clone();
        let mut revision = self.revision(by, entry, RevisionKind::Logged(version))?;
        if let Some(place) = self.place(entry) {
            let own = self.rows[place].logged_mut(by, entry);
            own.ok_or(CaseError::Inconsistent(phrase!(
                "case-error-shared-entry-id"
            )))?
            .kind = revision.kind;
            self.rows[place].changed = self.version;
            self.merge_if_logged_meanwhile(place, by, &event);
        } else {
            revision.logging = Some(logging);
            self.align(revision, logging, &event);
        }
        Ok(())
    }

    fn correct(
        &mut self,
        by: PhoneId,
        entry: EntryId,
        version: Option<PublicEntry>,
        from: Option<Basis>,
    ) -> Result<(), CaseError> {
        let revision = self.revision(
            by,
            entry,
            version.map_or(RevisionKind::Deleted, RevisionKind::Corrected),
        )?;
        let Some(place) = self.place(entry) else {
            return Ok(());
        };
        let row = &mut self.rows[place];
        match &from {
            Some(basis) => row.correct_from(revision, basis)?,
            None => row.correct(revision),
        }
        row.changed = self.version;
        Ok(())
    }
}
