//! A case as it is saved, alone or in a backup.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::questions::ShownCard;
use crate::json::is_default;
use crate::notebook::case::Case;
use crate::notebook::case::limits::CaseError;
use crate::notebook::live::Live;
use crate::text::t;

/// A change of shape takes a new number, so that an older app leaves such a case alone.
/// A case that needs nothing newer is still saved in the first.
const FIRST_FORMAT: u32 = 1;
const NEWEST_FORMAT: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    format: u32,
    /// Milliseconds since 1970.
    pub(crate) changed: u64,
    /// The fingerprint of the link that the case came from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) origin: Option<u32>,
    /// Who the entries logged here are by: 0 where the case was started, so that ids differ round the table.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) author: u8,
    /// In "Recently deleted".
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) deleted: bool,
    pub(crate) case: Rc<Case>,
    #[serde(default, skip_serializing_if = "is_default")]
    live: Option<Rc<Live>>,
    /// The shown cards about which I have said "I do not know".
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) not_known: BTreeSet<ShownCard>,
    /// Those that I have yet to name, away from a table: when the case left it, or when my notes were hidden.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) left_unnamed: BTreeSet<ShownCard>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecordError {
    #[error("{}", t!("library-case-newer"))]
    Newer,
    #[error("{}", t!("library-case-damaged", cause = .0))]
    Damaged(String),
    #[error(transparent)]
    Invalid(#[from] CaseError),
}

impl From<serde_json::Error> for RecordError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl Record {
    pub(super) fn new(case: Case, changed: u64) -> Self {
        Self {
            format: FIRST_FORMAT,
            changed,
            origin: None,
            author: 0,
            deleted: false,
            case: Rc::new(case),
            live: None,
            not_known: BTreeSet::new(),
            left_unnamed: BTreeSet::new(),
        }
    }

    pub(crate) fn live(&self) -> Option<&Rc<Live>> {
        self.connection().filter(|live| !live.leaving)
    }

    /// The table that the case is at, or has left without its knowing yet.
    pub(crate) fn connection(&self) -> Option<&Rc<Live>> {
        self.live.as_ref()
    }

    pub(super) fn set_live(&mut self, live: Option<Live>) {
        self.live = live.map(Rc::new);
    }

    /// For a copy, since two notebooks must never speak with one key.
    pub(super) fn on_its_own(mut self) -> Self {
        self.set_live(None);
        self.not_known.clear();
        self.left_unnamed.clear();
        self.with_its_format()
    }

    fn with_its_format(mut self) -> Self {
        let is_plain = self.live.is_none()
            && self.not_known.is_empty()
            && self.left_unnamed.is_empty()
            && self.case.decided_ending().is_none()
            && self.case.shown_hands.is_empty()
            && self.case.mystery.is_none()
            && !self
                .case
                .log
                .iter()
                .any(|entry| entry.event.is_unknown_to_first_release());
        self.format = if is_plain {
            FIRST_FORMAT
        } else {
            NEWEST_FORMAT
        };
        self
    }

    pub(super) fn parse(text: &str) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        if serde_json::from_str::<Version>(text)?.format > NEWEST_FORMAT {
            return Err(RecordError::Newer);
        }
        let record: Self = serde_json::from_str(text)?;
        record.case.check()?;
        Ok(record)
    }

    pub(super) fn to_json(&self) -> Result<String, serde_json::Error> {
        serde_json::to_string(&self.clone().with_its_format())
    }
}
