//! All the cases in one JSON file.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::record::{Record, RecordError};
use super::{Library, name_stem};
use crate::notebook::case::Case;

pub(crate) const MOST_BACKUP_BYTES: usize = 64 << 20;
const FORMAT: u32 = 1;
const KIND: &str = "parlour-backup";

#[derive(Serialize, Deserialize)]
struct Backup<Cases> {
    #[serde(default)]
    kind: String,
    format: u32,
    #[serde(default = "Option::default")]
    cases: Option<Cases>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("This file is over {} MB, which is too large to be a Parlour backup.", MOST_BACKUP_BYTES >> 20)]
    TooLarge,
    #[error("This file is not a Parlour backup. Choose the file that “Back up” saved.")]
    NotABackup,
    #[error("This backup is cut off: its end is missing.")]
    CutOff,
    #[error("This backup is damaged: {0}.")]
    Damaged(String),
    #[error("This backup is from a newer version of Parlour. Update the app, then restore it.")]
    Newer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Restored {
    pub(crate) added: usize,
    pub(crate) already_here: usize,
    /// Each case left out, by its place in the file, from 1.
    pub(crate) refused: Vec<(usize, RecordError)>,
}

impl fmt::Display for Restored {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.added {
            0 => write!(out, "No cases were added.")?,
            1 => write!(out, "Restored 1 case.")?,
            added => write!(out, "Restored {added} cases.")?,
        }
        match self.already_here {
            0 => {}
            1 => write!(out, " 1 was already here.")?,
            count => write!(out, " {count} were already here.")?,
        }
        match self.refused.as_slice() {
            [] => Ok(()),
            [(place, cause)] => write!(out, " Case {place} in the file was left out. {cause}"),
            all @ [(place, cause), ..] => write!(
                out,
                " {} were left out, starting with case {place} in the file. {cause}",
                all.len()
            ),
        }
    }
}

impl Library {
    /// Includes changes that the store had no room for.
    pub(crate) fn backup(&self) -> String {
        let cases: Vec<Record> = self
            .cases()
            .into_iter()
            .map(|(_, record)| record.clone().on_its_own())
            .collect();
        let backup = Backup {
            kind: KIND.into(),
            format: FORMAT,
            cases: Some(cases),
        };
        serde_json::to_string_pretty(&backup).unwrap_or_default() + "\n"
    }

    /// Adds the cases of a backup, or a single saved case. Nothing here is replaced.
    pub(crate) fn restore(&mut self, file: &[u8]) -> Result<Restored, BackupError> {
        if file.len() > MOST_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = decode(file)?;
        let cases = saved_cases(&text)?;
        self.refresh();
        let mut here: Vec<_> = self
            .cases()
            .iter()
            .map(|(_, record)| record.case.clone())
            .collect();
        let mut restored = Restored::default();
        for (place, saved) in (1..).zip(cases) {
            let added = Record::parse(saved).and_then(|mut record| {
                if let Some(twin) = here.iter().position(|case| is_copy(case, &record.case)) {
                    here.swap_remove(twin);
                    return Ok(false);
                }
                record.deleted = false;
                self.add_record(record.on_its_own())?;
                Ok(true)
            });
            match added {
                Ok(true) => restored.added += 1,
                Ok(false) => restored.already_here += 1,
                Err(cause) => restored.refused.push((place, cause)),
            }
        }
        Ok(restored)
    }
}

/// The same but for the number that an earlier restore may have put after its name.
fn is_copy(here: &Case, saved: &Case) -> bool {
    here.table == saved.table
        && name_stem(&here.name) == name_stem(&saved.name)
        && *here
            == Case {
                name: here.name.clone(),
                ..saved.clone()
            }
}

fn saved_cases(text: &str) -> Result<Vec<&str>, BackupError> {
    let backup: Backup<&RawValue> = serde_json::from_str(text).map_err(|error| match error {
        _ if !text.contains(KIND) => BackupError::NotABackup,
        _ if error.is_eof() => BackupError::CutOff,
        _ => BackupError::Damaged(error.to_string()),
    })?;
    match backup.cases.filter(|_| backup.kind == KIND) {
        Some(_) if backup.format > FORMAT => Err(BackupError::Newer),
        Some(cases) => serde_json::from_str::<Vec<&RawValue>>(cases.get())
            .map(|cases| cases.into_iter().map(RawValue::get).collect())
            .map_err(|error| BackupError::Damaged(error.to_string())),
        None if text.contains("\"case\"") => Ok(vec![text]),
        None => Err(BackupError::NotABackup),
    }
}

/// UTF-8, or UTF-16 with a byte-order mark as Windows saves it.
fn decode(file: &[u8]) -> Result<String, BackupError> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit))
            .collect::<Result<_, _>>()
            .ok()
    };
    let text = match file {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    };
    text.ok_or_else(|| match String::from_utf8_lossy(file).contains(KIND) {
        true => BackupError::Damaged("it is not saved as UTF-8 text".into()),
        false => BackupError::NotABackup,
    })
}
