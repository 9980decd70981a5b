//! A case as it is saved, alone or in a backup.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::notebook::case::{Case, is_default};
use crate::notebook::limits::CaseError;

/// Raised with any change of shape, so that an older app leaves a newer case alone.
pub(super) const FORMAT: u32 = 1;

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
        }
    }

    pub(super) fn parse(text: &str) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        if serde_json::from_str::<Version>(text)?.format > FORMAT {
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
