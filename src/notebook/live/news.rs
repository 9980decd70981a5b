//! What other phones have done to the log, for telling the user.

use super::{RevisionKind, Row, Snapshot};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::log::{EntryId, Event};
use crate::notebook::case::seat::SeatId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NewsKind {
    Logged,
    Corrected,
    Deleted,
    /// Undid their own entry or correction.
    TookBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct News {
    pub(crate) seat: Option<SeatId>,
    pub(crate) kind: NewsKind,
    pub(crate) entry: EntryId,
}

/// How many turns behind the table someone may be in their logging.
const MOST_TURNS_BEHIND: usize = 3;

impl Snapshot {
    /// An entry with these cards that another phone has just logged, unless mine would be merged with it anyway.
    /// `began_at` is the ledger's version when I began on mine.
    pub(crate) fn just_logged(
        &self,
        asker: SeatId,
        cards: [Option<Card>; 3],
        began_at: u32,
    ) -> Option<News> {
        let turns = self
            .ledger
            .rows
            .iter()
            .rev()
            .filter_map(|row| match row.event()? {
                Event::Suggestion(turn) => Some((row, turn)),
                _ => None,
            });
        let mut by_others = turns
            .take_while(|(row, _)| !row.has_revision_by(self.you))
            .take(MOST_TURNS_BEHIND);
        let heard: CardSet = cards.into_iter().flatten().collect();
        let (row, turn) = by_others.find(|(_, turn)| {
            turn.may_name_the_same_as(cards)
                && (turn.asker == asker || !(turn.heard() & heard).is_empty())
        })?;
        let merges = turn.asker == asker && row.was_news_to(self.you, began_at);
        (!merges).then_some(News {
            seat: row.revisions.first()?.seat,
            kind: NewsKind::Logged,
            entry: row.id_for(self.you)?,
        })
    }

    /// One item for each entry that another phone has changed since `before`.
    pub(crate) fn news_since(&self, before: &Self) -> Vec<News> {
        let about = |row: &Row| {
            let entry = row.id_for(self.you)?;
            let old = before.ledger.row(entry);
            if old.and_then(Row::public_entry) == row.public_entry() {
                return None;
            }
            let old = old.map_or(&[][..], |old| &old.revisions);
            let (revision, kind) = match row
                .revisions
                .iter()
                .rfind(|revision| revision.by != self.you && !old.contains(revision))
            {
                Some(revision) => match revision.kind {
                    RevisionKind::Logged(_) => (revision, NewsKind::Logged),
                    RevisionKind::Corrected(_) => (revision, NewsKind::Corrected),
                    RevisionKind::Deleted => (revision, NewsKind::Deleted),
                    RevisionKind::Withdrawn(_) => (revision, NewsKind::TookBack),
                },
                None => (
                    old.last().filter(|revision| revision.by != self.you)?,
                    NewsKind::TookBack,
                ),
            };
            Some(News {
                seat: revision.seat,
                kind,
                entry,
            })
        };
        self.ledger.rows.iter().filter_map(about).collect()
    }
}
