//! The difference between two ledgers, which is far shorter to send than the later one.

use serde::{Deserialize, Serialize};

use super::ledger::Phone;
use super::{Ending, Ledger, PhoneId, Row, Setting};
use crate::json::is_default;
use crate::notebook::case::PublicId;
use crate::notebook::case::rules::Help;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LedgerChanges {
    /// The version that these apply to.
    from: u32,
    version: u32,
    #[serde(rename = "table")]
    public_id: PublicId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    setting: Option<Setting>,
    cap: Help,
    setting_changed: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    ending: Option<Ending>,
    #[serde(default, skip_serializing_if = "is_default")]
    ending_changed: u32,
    host: PhoneId,
    phones: Vec<Piece<Phone>>,
    rows: Vec<Piece<Row>>,
}

/// A part of a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Piece<T> {
    /// The old list's items from the first place up to, but not including, the second.
    Keep(usize, usize),
    New(T),
}

#[cfg(any(feature = "room-server", test))]
fn pieces<T: Clone + PartialEq>(old: &[T], new: &[T]) -> Vec<Piece<T>> {
    let mut pieces = Vec::new();
    for item in new {
        match pieces.last_mut() {
            Some(Piece::Keep(_, end)) if old.get(*end) == Some(item) => *end += 1,
            _ => pieces.push(match old.iter().position(|other| other == item) {
                Some(place) => Piece::Keep(place, place + 1),
                None => Piece::New(item.clone()),
            }),
        }
    }
    pieces
}

/// No item is kept twice, so a short message cannot make a huge list.
fn joined<T>(old: Vec<T>, pieces: Vec<Piece<T>>) -> Option<Vec<T>> {
    let (mut old, mut new) = (Vec::from_iter(old.into_iter().map(Some)), Vec::new());
    for piece in pieces {
        match piece {
            Piece::New(item) => new.push(item),
            Piece::Keep(start, end) => {
                for item in old.get_mut(start..end)? {
                    new.push(item.take()?);
                }
            }
        }
    }
    Some(new)
}

impl Ledger {
    #[cfg(any(feature = "room-server", test))]
    pub(crate) fn changes_since(&self, old: &Self) -> LedgerChanges {
        LedgerChanges {
            from: old.version,
            version: self.version,
            public_id: self.public_id,
            setting: (self.setting != old.setting).then(|| self.setting.clone()),
            cap: self.cap,
            setting_changed: self.setting_changed,
            ending: self.ending.clone(),
            ending_changed: self.ending_changed,
            host: self.host,
            phones: pieces(&old.phones, &self.phones),
            rows: pieces(&old.rows, &self.rows),
        }
    }

    /// `None` if the changes are to another ledger than this.
    pub(crate) fn with_changes(self, changes: LedgerChanges) -> Option<Self> {
        (changes.from == self.version).then_some(())?;
        Some(Self {
            public_id: changes.public_id,
            version: changes.version,
            setting: changes.setting.unwrap_or(self.setting),
            cap: changes.cap,
            host: changes.host,
            phones: joined(self.phones, changes.phones)?,
            rows: joined(self.rows, changes.rows)?,
            format: self.format,
            setting_changed: changes.setting_changed,
            ending: changes.ending,
            ending_changed: changes.ending_changed,
        })
    }
}
