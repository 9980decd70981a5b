//! A slow store's rows in memory, and which of them have yet to reach it.

use std::collections::{BTreeMap, BTreeSet};

use super::StoreRow;
use super::moving_over::{Texts, is_receipt};
use crate::support::versioned::set_aside;

#[derive(Default)]
pub(super) struct Mirror {
    texts: Texts,
    pending: BTreeMap<String, Pending>,
    /// Counts the calls of `apply`.
    changes: u64,
    /// A reading that began before these were sent may bring their older texts.
    sent_since_reading: BTreeSet<String>,
    is_loaded: bool,
}

struct Pending {
    change: u64,
    /// It was removed with nothing written in its place, so it need not wait for other rows.
    only_makes_room: bool,
}

/// The rows of one transaction.
pub(super) struct RowsToCommit {
    pub(super) rows: Vec<StoreRow>,
    last_change: u64,
}

impl Mirror {
    pub(super) fn texts(&self) -> &Texts {
        &self.texts
    }

    pub(super) fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    pub(super) fn pending_keys(&self) -> Vec<String> {
        self.pending.keys().cloned().collect()
    }

    pub(super) fn apply(&mut self, rows: Vec<StoreRow>) {
        self.changes += 1;
        let only_makes_room = rows.iter().all(|(_, text)| text.is_none());
        for (key, text) in rows {
            // It is gone already, or is to go only with the rows that replace it.
            if text.is_none() && !self.texts.contains_key(&key) {
                continue;
            }
            let pending = Pending {
                change: self.changes,
                only_makes_room,
            };
            self.pending.insert(key.clone(), pending);
            self.set(key, text);
        }
    }

    /// Includes rows that are on their way, so that if those fail, no later row is on disk without them.
    pub(super) fn everything_pending(&mut self) -> RowsToCommit {
        self.batch(false)
    }

    pub(super) fn removals_that_make_room(&mut self) -> RowsToCommit {
        self.batch(true)
    }

    fn batch(&mut self, only_making_room: bool) -> RowsToCommit {
        let mut rows = Vec::new();
        for (key, pending) in &self.pending {
            if pending.only_makes_room || !only_making_room {
                self.sent_since_reading.insert(key.clone());
                rows.push((key.clone(), self.texts.get(key).cloned()));
            }
        }
        RowsToCommit {
            rows,
            last_change: self.changes,
        }
    }

    pub(super) fn note_committed(&mut self, batch: &RowsToCommit) {
        for (key, _) in &batch.rows {
            if (self.pending.get(key)).is_some_and(|row| row.change <= batch.last_change) {
                self.pending.remove(key);
            }
        }
    }

    /// There may be only one reading at a time.
    pub(super) fn begin_reading(&mut self) {
        self.sent_since_reading.clear();
    }

    /// Takes in what was found under `asked`, or under every key. Says whether that changed anything.
    pub(super) fn finish_reading(&mut self, asked: Option<Vec<String>>, mut found: Texts) -> bool {
        if !self.is_loaded {
            self.give_way_to(&found);
            self.is_loaded = true;
        }
        let keys = asked.unwrap_or_else(|| {
            let gone = self.texts.keys().filter(|key| !found.contains_key(*key));
            gone.chain(found.keys()).cloned().collect()
        });
        let mut has_changed = false;
        for key in keys {
            let text = found.remove(&key);
            let is_ours = self.pending.contains_key(&key) || self.sent_since_reading.contains(&key);
            if !is_ours && self.texts.get(&key) != text.as_ref() {
                self.set(key, text);
                has_changed = true;
            }
        }
        has_changed
    }

    /// What was written before the store opened knew nothing of its rows, and must not replace them.
    fn give_way_to(&mut self, found: &Texts) {
        for (key, theirs) in found {
            self.pending.remove(key);
            let ours = self.texts.remove(key);
            if let Some(ours) = ours.filter(|ours| ours != theirs && !is_receipt(key)) {
                self.apply(vec![set_aside(key, ours)]);
            }
        }
    }

    fn set(&mut self, key: String, text: Option<String>) {
        match text {
            Some(text) => self.texts.insert(key, text),
            None => self.texts.remove(&key),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(rows: &[(&str, &str)]) -> Texts {
        rows.iter()
            .map(|&(key, text)| (key.into(), text.into()))
            .collect()
    }

    fn row(key: &str, text: Option<&str>) -> StoreRow {
        (key.into(), text.map(Into::into))
    }

    fn loaded(rows: &[(&str, &str)]) -> Mirror {
        let mut mirror = Mirror::default();
        mirror.finish_reading(None, texts(rows));
        assert!(mirror.is_loaded());
        mirror
    }

    #[test]
    fn a_row_changed_while_it_is_on_its_way_stays_pending() {
        let mut mirror = loaded(&[]);
        mirror.apply(vec![row("a", Some("1")), row("b", Some("1"))]);
        let first = mirror.everything_pending();
        mirror.apply(vec![row("b", Some("2"))]);
        assert_eq!(mirror.everything_pending().rows.len(), 2);
        mirror.note_committed(&first);
        assert_eq!(mirror.pending_keys(), ["b"]);
    }

    #[test]
    fn a_reading_brings_other_tabs_rows_and_drops_none_of_ours() {
        let mut mirror = loaded(&[("gone", "1"), ("sent", "1")]);
        mirror.begin_reading();
        mirror.apply(vec![row("sent", Some("2"))]);
        let batch = mirror.everything_pending();
        mirror.note_committed(&batch);
        mirror.apply(vec![row("pending", Some("1"))]);
        assert!(mirror.finish_reading(None, texts(&[("new", "1"), ("sent", "1")])));
        let wanted = texts(&[("new", "1"), ("pending", "1"), ("sent", "2")]);
        assert_eq!(*mirror.texts(), wanted);
        assert!(!mirror.finish_reading(Some(vec!["new".into()]), texts(&[("new", "1")])));
    }

    #[test]
    fn a_removal_goes_ahead_only_if_nothing_replaces_it() {
        let mut mirror = loaded(&[("deleted", "1"), ("old", "1")]);
        mirror.apply(vec![row("old", None), row("new", Some("1"))]);
        mirror.apply(vec![row("deleted", None), row("old", None)]);
        assert_eq!(
            mirror.removals_that_make_room().rows,
            [row("deleted", None)]
        );
    }

    #[test]
    fn a_store_that_opens_late_loses_nothing_from_either_side() {
        let mut mirror = Mirror::default();
        mirror.apply(vec![row("decks", Some("new")), row("case-1", Some("1"))]);
        mirror.finish_reading(None, texts(&[("decks", "kept")]));
        assert_eq!(mirror.texts()["decks"], "kept");
        let wanted = [row("case-1", Some("1")), set_aside("decks", "new".into())];
        assert_eq!(mirror.everything_pending().rows, wanted);
    }
}
