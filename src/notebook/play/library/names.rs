//! A name for each case that no other has.

use std::collections::{BTreeMap, BTreeSet};

use super::Library;
use crate::notebook::case::limits;
use crate::text::t;

impl Library {
    pub(crate) fn free_name(&self, wanted: &str) -> String {
        self.names().free(wanted)
    }

    pub(super) fn names(&self) -> Names {
        let cases = self
            .held
            .values()
            .filter_map(|held| held.game().filter(|it| !it.notes.is_deleted));
        let mut names = Names::default();
        names
            .taken
            .extend(cases.map(|record| record.case.name.clone()));
        names
    }
}

/// Names many cases without going through the library for each.
#[derive(Default)]
pub(super) struct Names {
    pub(super) taken: BTreeSet<String>,
    /// For each stem, the lowest number that may be free.
    numbers: BTreeMap<String, usize>,
}

impl Names {
    pub(super) fn free(&mut self, wanted: &str) -> String {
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

/// It is saved as if it had been typed, so it stays in the language of the day.
fn default_name(number: usize) -> String {
    t!("library-default-name", number = number.to_string())
}

/// A name without the " (2)" that tells copies apart, and short enough to take one.
pub(super) fn name_stem(name: &str) -> String {
    let numbered = name
        .strip_suffix(')')
        .and_then(|name| name.rsplit_once(" ("));
    let stem = numbered
        .filter(|(_, number)| number.parse().is_ok_and(|n: usize| n <= limits::CASES))
        .map_or(name, |(stem, _)| stem);
    stem.chars()
        .take(limits::NAME.1 - " (1000)".len())
        .collect()
}
