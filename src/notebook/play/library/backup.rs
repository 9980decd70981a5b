//! All the cases, with the scores and preferences, in one JSON file.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::names::name_stem;
use super::{CaseId, Library};
use crate::notebook::case::{Case, limits};
use crate::notebook::formats::saved::{SavedCase, UnreadableCase};
use crate::support::checksum::crc32;
use crate::support::json::{self, Json};
use crate::support::store::StoreError;
use crate::support::versioned::Unreadable;
use crate::text::t;

/// Above the largest backup there can be.
pub(crate) const MOST_BACKUP_BYTES: usize = 2_000 << 20;
/// Far more than one device holds, and few enough to try each in a moment.
const MOST_CASES: usize = 10 * limits::CASES;
const MOST_EXTRAS_BYTES: usize = 2 << 20;
const FORMAT: u32 = 1;
const KIND: &str = "parlour-backup";
/// A backup names its kind within this many bytes.
const HEAD_BYTES: usize = 256;

#[derive(Serialize, Deserialize)]
struct Backup<Cases, Others = Json> {
    #[serde(default)]
    kind: String,
    format: u32,
    #[serde(default = "Option::default")]
    cases: Option<Cases>,
    #[serde(default = "Option::default")]
    extras: Option<Others>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("{}", t!("backup-too-large", megabytes = (MOST_BACKUP_BYTES >> 20).to_string()))]
    TooLarge,
    #[error("{}", t!("backup-not-a-backup"))]
    NotABackup,
    #[error("{}", t!("backup-cut-off"))]
    CutOff,
    #[error("{}", t!("backup-too-many", most = MOST_CASES))]
    TooManyCases,
    #[error("{}", t!("backup-damaged"))]
    Damaged,
    #[error("{}", t!("backup-newer"))]
    Newer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Restored {
    pub(crate) added: Vec<CaseId>,
    pub(crate) already_here: usize,
    /// How many would have gone over the limit on cases.
    pub(crate) over_limit: usize,
    /// How many the store would not take, and why.
    pub(crate) not_saved: Option<(usize, StoreError)>,
    /// Each case that could not be read, by its place in the file, from 1.
    pub(crate) refused: Vec<(usize, UnreadableCase)>,
    /// It has the mark that stands for bytes which are not text.
    pub(crate) has_lost_letters: bool,
    /// Whether any score or preference was added.
    pub(crate) extras: Result<bool, Unreadable>,
}

impl Default for Restored {
    fn default() -> Self {
        Self {
            added: Vec::new(),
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
        let mut sentences = vec![match self.added.len() {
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
    /// Includes changes that the store had no room for. `extras` are whatever else the app keeps.
    pub(crate) fn backup(&self, extras: Option<Json>) -> String {
        let cases = Vec::from_iter(
            self.cases()
                .into_iter()
                .map(|(_, record)| SavedCase::of(record)),
        );
        let backup = Backup {
            kind: KIND.into(),
            format: FORMAT,
            cases: Some(cases),
            extras,
        };
        json::encode(&backup) + "\n"
    }

    /// Adds the cases of a backup, or a single saved case. Nothing here is replaced.
    pub(crate) fn restore(
        &mut self,
        file: &str,
        restore_extras: impl FnOnce(&str) -> Result<bool, Unreadable>,
    ) -> Result<Restored, BackupError> {
        let (cases, extras) = parts_of(file)?;
        self.refresh();
        let here = Vec::from_iter(self.cases().into_iter().map(|(_, record)| &record.case));
        let (mut already_here, mut names) = (AlreadyHere::of(&here), self.names());
        let room = limits::CASES.saturating_sub(here.len());
        let mut restored = Restored {
            has_lost_letters: file.contains(char::REPLACEMENT_CHARACTER),
            ..Restored::default()
        };
        for (place, saved) in (1..).zip(cases) {
            let mut saved = match SavedCase::parse(saved) {
                Ok(saved) => saved,
                Err(cause) => {
                    restored.refused.push((place, cause));
                    continue;
                }
            };
            if already_here.take(&saved.case) {
                restored.already_here += 1;
                continue;
            } else if restored.added.len() == room {
                restored.over_limit += 1;
                continue;
            }
            (saved.case.name, saved.deleted, saved.live) =
                (names.free(&saved.case.name), false, None);
            match saved
                .to_record(self.new_id(), 0)
                .map(|record| self.hold_if_saved(record))
            {
                Ok(Ok(id)) => {
                    restored.added.push(id);
                    names.taken.insert(saved.case.name);
                }
                Ok(Err(cause)) => restored.not_saved.get_or_insert((0, cause)).0 += 1,
                Err(cause) => restored.refused.push((place, cause.into())),
            }
        }
        if let Some(extras) = extras {
            restored.extras = match extras.len() {
                ..=MOST_EXTRAS_BYTES => restore_extras(extras),
                _ => Err(Unreadable::Damaged),
            };
        }
        Ok(restored)
    }

    /// For a store that accepted the rows `unwritten`, and only then found that it could not keep them.
    /// Left waiting, they would hold up every later turn.
    pub(crate) fn withdraw(
        &mut self,
        restored: &mut Restored,
        unwritten: &[String],
        cause: StoreError,
    ) {
        for id in std::mem::take(&mut restored.added) {
            match self.drop_if_unwritten(id, unwritten) {
                true => restored.not_saved.get_or_insert((0, cause.clone())).0 += 1,
                false => restored.added.push(id),
            }
        }
        self.save();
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
        no_suggestion: None,
        ..case.clone()
    }
}

fn checksum(case: &Case) -> u32 {
    crc32(json::encode(case).as_bytes())
}

/// The saved cases and the extras, all still unread.
fn parts_of(text: &str) -> Result<(Vec<&str>, Option<&str>), BackupError> {
    let backup: Backup<&RawValue, &RawValue> =
        serde_json::from_str(text).map_err(|error| match error {
            _ if !text.contains(KIND) => BackupError::NotABackup,
            _ if error.is_eof() => BackupError::CutOff,
            _ => BackupError::Damaged,
        })?;
    match backup.cases.filter(|_| backup.kind == KIND) {
        Some(_) if backup.format > FORMAT => Err(BackupError::Newer),
        Some(cases) => Ok((each_of(cases.get())?, backup.extras.map(RawValue::get))),
        None if text.contains("\"case\"") => Ok((vec![text], None)),
        None => Err(BackupError::NotABackup),
    }
}

fn each_of(cases: &str) -> Result<Vec<&str>, BackupError> {
    // Counting them first takes no memory.
    let counted: Vec<IgnoredAny> = serde_json::from_str(cases).or(Err(BackupError::Damaged))?;
    if counted.len() > MOST_CASES {
        return Err(BackupError::TooManyCases);
    }
    let cases: Vec<&RawValue> = serde_json::from_str(cases).or(Err(BackupError::Damaged))?;
    Ok(cases.into_iter().map(RawValue::get).collect())
}

#[cfg(test)]
#[path = "backup_tests.rs"]
mod tests;
