//! Giving a table back what its server has lost, as when it was restored from a backup.

use super::{Edit, Ledger, Logging, Said, Word};
use crate::notebook::limits::CaseError;

impl Ledger {
    /// The edits that bring `now` up to this earlier ledger. Any number of phones can send theirs, in any order.
    pub(super) fn edits_lost_from(&self, now: &Self) -> Vec<Edit> {
        if !now.is_current() {
            return Vec::new();
        }
        let setting = (now.setting_changed < self.setting_changed).then(|| Edit::RestoreSetting {
            setting: Box::new(self.setting.clone()),
            cap: self.cap,
            changed: self.setting_changed,
        });
        let (mut loggings, mut corrections, mut after) = (Vec::new(), Vec::new(), None);
        for row in &self.rows {
            let kept = row.words.iter().find_map(|word| now.row(word.entry));
            let is_behind = kept.is_none_or(|kept| kept.changed < row.changed);
            // A phone's later word under the same id is a rival correction, and no logging.
            let is_logging = |&(place, word): &(usize, &Word)| {
                !word.is_correction()
                    && row.words[..place]
                        .iter()
                        .all(|earlier| earlier.entry != word.entry)
            };
            for (_, word) in row.words.iter().enumerate().filter(is_logging) {
                if is_behind || now.row(word.entry).is_none() {
                    // The first release's server did not keep where an entry was logged.
                    let logging = word.logging.or(Some(Logging {
                        after,
                        seen: row.since,
                        at: None,
                    }));
                    loggings.push((
                        word.since,
                        Word {
                            logging,
                            ..word.clone()
                        },
                        row.changed,
                    ));
                }
            }
            after = row.id_for(0);
            let is_changed = row.changed > 0 || row.correction().is_some();
            if let Some(entry) = after.filter(|_| is_behind && is_changed) {
                corrections.push(Edit::RestoreEntry {
                    entry,
                    version: row.version(),
                    changed: row.changed.max(1),
                });
            }
        }
        loggings.sort_by_key(|&(since, ..)| since);
        let loggings = loggings
            .into_iter()
            .map(|(_, word, changed)| Edit::RestoreWord {
                word: Box::new(word),
                changed,
            });
        setting
            .into_iter()
            .chain(loggings)
            .chain(corrections)
            .collect()
    }

    /// Logs an entry again in the name of the phone that first did, so that it is aligned as it was then.
    pub(super) fn restore_word(&mut self, lost: Word, changed: u32) -> Result<(), CaseError> {
        let (Said::Logged(version) | Said::Withdrawn(version), Some(logging)) =
            (&lost.said, lost.logging)
        else {
            return Err(CaseError::Inconsistent("only a logging can be restored"));
        };
        let event = version.event().clone();
        let word = Word {
            seat: lost.seat,
            logging: lost.logging,
            ..self.word(lost.by, lost.entry, lost.said)?
        };
        match self.rows.iter_mut().find(|row| row.is_called(word.entry)) {
            None => self.align(word, logging, &event),
            Some(row) if row.changed < changed => {
                if let Some(kept) = row.logged_mut(word.by, word.entry) {
                    kept.said = word.said;
                }
            }
            Some(_) => {}
        }
        Ok(())
    }
}
