//! All the cases, with the scores and preferences, in one JSON file.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::record::{Record, RecordError};
use super::{Library, default_name, name_stem, sync};
use crate::backup_extras::Extras;
use crate::checksum::crc32;
use crate::json::{self, Json};
use crate::notebook::case::Case;
use crate::notebook::case::limits;
use crate::store::StoreError;
use crate::text::t;
use crate::versioned::Unreadable;

/// Above the largest backup there can be, even indented as version 0.1 wrote it.
pub(crate) const MOST_BACKUP_BYTES: usize = 2_000 << 20;
const FORMAT: u32 = 1;
const KIND: &str = "parlour-backup";
/// A backup names its kind within this many bytes.
const HEAD_BYTES: usize = 256;

#[derive(Serialize, Deserialize)]
struct Backup<Cases> {
    #[serde(default)]
    kind: String,
    format: u32,
    #[serde(default = "Option::default")]
    cases: Option<Cases>,
    #[serde(default)]
    extras: Option<Json>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("{}", t!("backup-too-large", megabytes = (MOST_BACKUP_BYTES >> 20).to_string()))]
    TooLarge,
    #[error("{}", t!("backup-not-a-backup"))]
    NotABackup,
    #[error("{}", t!("backup-cut-off"))]
    CutOff,
    #[error("{}", t!("backup-damaged", cause = .0))]
    Damaged(String),
    #[error("{}", t!("backup-newer"))]
    Newer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Restored {
    pub(crate) added: usize,
    pub(crate) already_here: usize,
    /// How many would have gone over the limit on cases.
    pub(crate) over_limit: usize,
    /// How many the store would not take, and why.
    pub(crate) not_saved: Option<(usize, StoreError)>,
    /// Each case that could not be read, by its place in the file, from 1.
    pub(crate) refused: Vec<(usize, RecordError)>,
    /// It has the mark that stands for bytes which are not text.
    pub(crate) has_lost_letters: bool,
    /// Whether any score or preference was added.
    pub(crate) extras: Result<bool, Unreadable>,
}

impl Default for Restored {
    fn default() -> Self {
        Self {
            added: 0,
            already_here: 0,
            over_limit: 0,
            not_saved: None,
            refused: Vec::new(),
            has_lost_letters: false,
            extras: Ok(false),
        }
    }
}

impl Restored {
    /// Whether every case in the file is now on this device.
    pub(crate) fn is_complete(&self) -> bool {
        self.over_limit == 0
            && self.not_saved.is_none()
            && self.refused.is_empty()
            && !self.has_lost_letters
            && self.extras.is_ok()
    }
}

impl fmt::Display for Restored {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sentences = vec![match self.added {
            0 => t!("backup-none-added"),
            count => t!("backup-added", count = count),
        }];
        if self.already_here > 0 {
            sentences.push(t!("backup-already-here", count = self.already_here));
        }
        sentences.extend(match &self.extras {
            Ok(false) => None,
            Ok(true) => Some(t!("backup-extras-restored")),
            Err(cause) => Some(t!("backup-extras-not-restored", cause = cause.to_string())),
        });
        if self.over_limit > 0 {
            sentences.push(t!(
                "backup-over-limit",
                count = self.over_limit,
                most = limits::CASES
            ));
        }
        if let Some((count, cause)) = &self.not_saved {
            sentences.push(match cause {
                StoreError::Full => t!("backup-no-room", count = count, cause = cause.to_string()),
                _ => t!(
                    "backup-cases-not-saved",
                    count = count,
                    cause = cause.to_string()
                ),
            });
        }
        if self.over_limit > 0 || matches!(self.not_saved, Some((_, StoreError::Full))) {
            sentences.push(t!("backup-keep-the-file"));
        }
        if self.has_lost_letters {
            sentences.push(t!("backup-lost-letters"));
        }
        if let Some((place, cause)) = self.refused.first() {
            sentences.push(t!(
                "backup-left-out",
                count = self.refused.len(),
                place = place.to_string(),
                cause = cause.to_string(),
            ));
        }
        out.write_str(&sentences.join(" "))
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
            extras: Some(Json::of(&Extras::of(&*self.store))),
        };
        json::encode(&backup) + "\n"
    }

    /// Adds the cases of a backup, or a single saved case. Nothing here is replaced.
    pub(crate) fn restore(&mut self, file: &str) -> Result<Restored, BackupError> {
        let (cases, extras) = parts_of(file)?;
        self.refresh();
        let here = Vec::from_iter(self.cases().into_iter().map(|(_, record)| &record.case));
        let (mut already_here, mut names) = (AlreadyHere::of(&here), Names::of(&here));
        let room = limits::CASES.saturating_sub(here.len());
        let mut restored = Restored {
            has_lost_letters: file.contains(char::REPLACEMENT_CHARACTER),
            ..Restored::default()
        };
        for (place, saved) in (1..).zip(cases) {
            match Record::parse(saved) {
                Err(cause) => restored.refused.push((place, cause)),
                Ok(record) if already_here.take(&record.case) => restored.already_here += 1,
                Ok(_) if restored.added == room => restored.over_limit += 1,
                Ok(record) => match self.add_if_saved(record, &mut names) {
                    Ok(()) => restored.added += 1,
                    Err(cause) => restored.not_saved.get_or_insert((0, cause)).0 += 1,
                },
            }
        }
        if let Some(extras) = extras {
            let extras = extras.read::<Extras>().ok_or(Unreadable::Damaged);
            restored.extras = extras.and_then(|extras| extras.restore(&*self.store));
        }
        Ok(restored)
    }

    /// The case comes in by way of the store, so one that does not fit leaves no trace.
    fn add_if_saved(&mut self, mut record: Record, names: &mut Names) -> Result<(), StoreError> {
        let name = names.free(&record.case.name);
        Rc::make_mut(&mut record.case).name.clone_from(&name);
        record.deleted = false;
        let id = self.new_id();
        self.store
            .write(&sync::key(id), &json::encode(&record.on_its_own()))?;
        self.reread(id);
        names.taken.insert(name);
        Ok(())
    }
}

/// Whether a file's start is a backup's, to tell before reading all of a large one.
pub(crate) fn starts_like_a_backup(file: &str) -> bool {
    file[..file.floor_char_boundary(HEAD_BYTES)].contains(KIND)
}

/// The cases that were here before a restore, by checksum.
struct AlreadyHere(BTreeMap<u32, Vec<Rc<Case>>>);

impl AlreadyHere {
    fn of(cases: &[&Rc<Case>]) -> Self {
        let mut already_here = BTreeMap::<_, Vec<_>>::new();
        for &case in cases {
            already_here
                .entry(checksum(&unnumbered(case)))
                .or_default()
                .push(case.clone());
        }
        Self(already_here)
    }

    /// Whether `saved` is here. Each case here stands for only one in the file.
    fn take(&mut self, saved: &Case) -> bool {
        let saved = unnumbered(saved);
        let Some(alike) = self.0.get_mut(&checksum(&saved)) else {
            return false;
        };
        let twin = alike.iter().position(|case| unnumbered(case) == saved);
        twin.map(|twin| alike.swap_remove(twin)).is_some()
    }
}

/// Without the number that an earlier restore may have put after its name.
fn unnumbered(case: &Case) -> Case {
    Case {
        name: name_stem(&case.name),
        ..case.clone()
    }
}

fn checksum(case: &Case) -> u32 {
    crc32(json::encode(case).as_bytes())
}

/// Names cases as [`Library::free_name`] does, without going through the library for each.
struct Names {
    taken: BTreeSet<String>,
    /// For each stem, the lowest number that may be free.
    numbers: BTreeMap<String, usize>,
}

impl Names {
    fn of(cases: &[&Rc<Case>]) -> Self {
        Self {
            taken: cases.iter().map(|case| case.name.clone()).collect(),
            numbers: BTreeMap::new(),
        }
    }

    fn free(&mut self, wanted: &str) -> String {
        let stem = name_stem(wanted);
        let number = self.numbers.entry(stem.clone()).or_default();
        let lowest = if wanted.is_empty() {
            self.taken.len() + 1
        } else {
            2
        };
        *number = lowest.max(*number);
        let mut name = wanted.to_owned();
        while name.is_empty() || self.taken.contains(&name) {
            name = match wanted {
                "" => default_name(*number),
                _ => format!("{stem} ({number})"),
            };
            *number += usize::from(self.taken.contains(&name));
        }
        name
    }
}

/// The saved cases, and the [`Extras`].
fn parts_of(text: &str) -> Result<(Vec<&str>, Option<Json>), BackupError> {
    let backup: Backup<&RawValue> = serde_json::from_str(text).map_err(|error| match error {
        _ if !text.contains(KIND) => BackupError::NotABackup,
        _ if error.is_eof() => BackupError::CutOff,
        _ => BackupError::Damaged(error.to_string()),
    })?;
    match backup.cases.filter(|_| backup.kind == KIND) {
        Some(_) if backup.format > FORMAT => Err(BackupError::Newer),
        Some(cases) => serde_json::from_str::<Vec<&RawValue>>(cases.get())
            .map(|cases| {
                (
                    cases.into_iter().map(RawValue::get).collect(),
                    backup.extras,
                )
            })
            .map_err(|error| BackupError::Damaged(error.to_string())),
        None if text.contains("\"case\"") => Ok((vec![text], None)),
        None => Err(BackupError::NotABackup),
    }
}

#[cfg(test)]
#[path = "backup_tests.rs"]
mod tests;
