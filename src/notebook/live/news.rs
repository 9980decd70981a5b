//! What other phones have done to the log, for telling the user.

use super::{Arrival, Row, Said};
use crate::notebook::log::EntryId;
use crate::notebook::seat::SeatId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Logged,
    Corrected,
    Deleted,
    /// Undid their own entry or correction.
    TookBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct News {
    pub(crate) seat: Option<SeatId>,
    pub(crate) deed: Deed,
    pub(crate) entry: EntryId,
}

impl Arrival {
    /// One item for each entry that another phone has changed since `before`.
    pub(crate) fn news_since(&self, before: &Self) -> Vec<News> {
        let about = |row: &Row| {
            let entry = row.id_for(self.you)?;
            let old = before.ledger.row(entry);
            if old.and_then(Row::version) == row.version() {
                return None;
            }
            let old = old.map_or(&[][..], |old| &old.words);
            let (word, deed) = match row
                .words
                .iter()
                .rfind(|word| word.by != self.you && !old.contains(word))
            {
                Some(word) => match word.said {
                    Said::Logged(_) => (word, Deed::Logged),
                    Said::Corrected(_) => (word, Deed::Corrected),
                    Said::Deleted => (word, Deed::Deleted),
                    Said::Withdrawn(_) => (word, Deed::TookBack),
                },
                None => (
                    old.last().filter(|word| word.by != self.you)?,
                    Deed::TookBack,
                ),
            };
            Some(News {
                seat: word.seat,
                deed,
                entry,
            })
        };
        self.ledger.rows.iter().filter_map(about).collect()
    }
}
