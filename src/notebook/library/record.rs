//! A case as it is saved, alone or in a backup.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::notebook::case::{Case, is_default};
use crate::notebook::limits::CaseError;
use crate::notebook::live::Live;

/// A change of shape takes a new number, so that an older app leaves such a case alone.
const FORMAT: u32 = 1;
const LIVE_FORMAT: u32 = 2;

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
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecordError {
    #[error("It was saved by a newer version of Parlour. Update the app to open it.")]
    Newer,
    #[error("It is damaged: {0}.")]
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
            format: FORMAT,
            changed,
            origin: None,
            author: 0,
            deleted: false,
            case: Rc::new(case),
            live: None,
        }
    }

    pub(crate) fn live(&self) -> Option<&Rc<Live>> {
        self.live.as_ref()
    }

    pub(super) fn set_live(&mut self, live: Option<Live>) {
        self.format = if live.is_some() { LIVE_FORMAT } else { FORMAT };
        self.live = live.map(Rc::new);
    }

    /// For a copy, since two notebooks must never speak with one key.
    pub(super) fn on_its_own(mut self) -> Self {
        self.set_live(None);
        self
    }

    pub(super) fn parse(text: &str) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        if serde_json::from_str::<Version>(text)?.format > LIVE_FORMAT {
            return Err(RecordError::Newer);
        }
        let record: Self = serde_json::from_str(text)?;
        record.case.check()?;
        Ok(record)
    }

    pub(super) fn to_json(&self) -> Result<String, serde_json::Error> {
        serde_json::to_string(self)
    }
}
