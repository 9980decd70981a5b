//! Cases as they are saved: in rows of changes on a device, and whole in a backup.

mod older_live;

use older_live::OlderLive;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::notebook::case::limits::CaseError;
use crate::notebook::case::{Case, PublicId, RandomId};
use crate::notebook::record::{Additions, CaseCopy, Change, Noted, Record, ShownCard, Writer};
use crate::support::json::is_default;
use crate::text::t;

/// A change of shape takes a new number, so that an older app leaves such a case alone.
const FORMAT: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum UnreadableCase {
    #[error("{}", t!("library-case-newer"))]
    Newer,
    #[error("{}", t!("library-case-damaged"))]
    Damaged,
    #[error("{}", t!("library-case-not-read", cause = .0))]
    NotRead(String),
    #[error(transparent)]
    Invalid(#[from] CaseError),
}

fn parse<T: DeserializeOwned>(text: &str, format: fn(&T) -> u32) -> Result<T, UnreadableCase> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let is_newer = || serde_json::from_str(text).is_ok_and(|it: Version| it.format > FORMAT);
    match serde_json::from_str(text) {
        Ok(value) if format(&value) <= FORMAT => Ok(value),
        Err(_) if !is_newer() => Err(UnreadableCase::Damaged),
        _ => Err(UnreadableCase::Newer),
    }
}

/// Some of a case's changes. A case is all of its rows together.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedRow {
    format: u32,
    #[serde(rename = "table")]
    pub(crate) game: PublicId,
    pub(crate) changes: Additions,
}

impl SavedRow {
    pub(crate) fn write(game: PublicId, changes: Additions) -> String {
        crate::support::json::encode(&Self {
            format: FORMAT,
            game,
            changes,
        })
    }

    pub(crate) fn parse(text: &str) -> Result<Self, UnreadableCase> {
        parse(text, |row: &Self| row.format)
    }
}

/// A case in one piece. Formats 1 to 3 saved it so on the device too.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedCase {
    format: u32,
    /// Milliseconds since 1970.
    pub(crate) changed: u64,
    /// The fingerprint of the link that the case came from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) origin: Option<u32>,
    pub(crate) case: Case,
    #[serde(default, skip_serializing_if = "is_default")]
    changes: Vec<Change>,
    /// The cards that I saw and have yet to name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) left_unnamed: Vec<ShownCard>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) checklist: bool,

    // Only formats 1 to 3 have the rest.
    #[serde(default, skip_serializing)]
    pub(crate) deleted: bool,
    #[serde(default, skip_serializing)]
    pub(crate) live: Option<Box<OlderLive>>,
    #[serde(default, skip_serializing)]
    pub(super) not_known: Vec<ShownCard>,
    #[serde(default, skip_serializing, rename = "author")]
    _author: u8,
}

impl SavedCase {
    pub(crate) fn new(CaseCopy { case, changes }: CaseCopy, changed: u64) -> Self {
        Self {
            format: FORMAT,
            changed,
            origin: None,
            case,
            changes,
            left_unnamed: Vec::new(),
            checklist: false,
            deleted: false,
            live: None,
            not_known: Vec::new(),
            _author: 0,
        }
    }

    /// It has no key, since two notebooks must never speak with one.
    pub(crate) fn of(record: &Record) -> Self {
        Self {
            origin: record.notes.origin,
            left_unnamed: record.notes.cards_to_name.clone(),
            checklist: record.notes.is_checklist,
            ..Self::new(record.copy(), record.notes.changed)
        }
    }

    pub(crate) fn parse(text: &str) -> Result<Self, UnreadableCase> {
        let saved = parse(text, |saved: &Self| saved.format)?;
        saved.copy().check()?;
        Ok(saved)
    }

    pub(super) fn copy(&self) -> CaseCopy {
        CaseCopy {
            case: self.case.clone(),
            changes: self.changes.clone(),
        }
    }

    /// A notebook of its own with `key`, unless it had one at a live table. It is the `number`th game of its case.
    pub(crate) fn to_record(&self, key: RandomId, number: u32) -> Result<Record, CaseError> {
        let record = match &self.live {
            Some(live) => live.to_record(self),
            None => self.on_its_own(key),
        };
        let record = record.ok_or(CaseError::Gone)?;
        record.case.check()?;
        let mut writer = Writer::new(&record, 0, self.changed);
        writer.note(Noted::Game(number));
        if self.checklist {
            writer.note(Noted::Checklist(true));
        }
        if self.deleted {
            writer.note(Noted::Deleted(true));
        }
        Ok(record.with(&writer.finish()))
    }

    pub(super) fn on_its_own(&self, key: RandomId) -> Option<Record> {
        let record = Record::start(&self.case, self.copy().history(), key, self.origin)?;
        let mut writer = Writer::new(&record, 0, self.changed);
        let to_name = self
            .left_unnamed
            .iter()
            .filter(|it| !self.not_known.contains(it));
        writer.fill_from(&self.case, &Vec::from_iter(to_name.copied()));
        Some(record.with(&writer.finish()))
    }
}
