//! Taking in a case from a link, once, and catching up from a later link to the same game.

use super::editing::check;
use super::{CaseId, Library};
use crate::notebook::case::Case;
use crate::notebook::case::limits::CaseError;
use crate::notebook::formats::link;
use crate::notebook::formats::saved::SavedCase;
use crate::notebook::record::{CaseCopy, Change, Record, Row, Writer};

/// What this device already has of a linked case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Familiarity {
    New,
    /// This case came from that very link, or is what the link was made from.
    Same(CaseId),
    /// The same game, but the link holds something that this case does not.
    SameTable(CaseId),
}

/// What a link would do to a case's log, in entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LinkNews {
    pub(crate) added: usize,
    /// Corrected or deleted.
    pub(crate) changed: usize,
}

impl Library {
    pub(crate) fn familiarity(&self, linked: &Case) -> Familiarity {
        let (cases, origin) = (self.cases(), Some(link::fingerprint(linked)));
        let at_table = |record: &Record| record.game() == linked.public_id;
        let is_same = |record: &Record| {
            record.notes.origin == origin
                || at_table(record)
                    && (record.copy().case == *linked || record.case.public_part() == *linked)
        };
        let find = |test: &dyn Fn(&Record) -> bool| {
            cases
                .iter()
                .find(|(_, record)| test(record))
                .map(|&(id, _)| id)
        };
        // Of several notebooks on one game, an invitation leads to the one that is at its table.
        let is_live = |record: &Record| {
            linked.is_only_public() && at_table(record) && record.live().is_some()
        };
        (find(&is_live)
            .or_else(|| find(&is_same))
            .map(Familiarity::Same))
        .or_else(|| find(&at_table).map(Familiarity::SameTable))
        .unwrap_or(Familiarity::New)
    }

    /// Adds the case under a new id, unless it is here already. `server` is where its table is live.
    pub(crate) fn import(
        &mut self,
        linked: &CaseCopy,
        server: Option<&str>,
        now: u64,
    ) -> Result<CaseId, CaseError> {
        self.refresh();
        if let Familiarity::Same(id) = self.familiarity(&linked.case) {
            return Ok(id);
        }
        let known = server.and_then(|server| self.key_of_last_game(&linked.case, server));
        let key = known.unwrap_or_else(|| self.new_id());
        let mut saved = SavedCase::new(linked.clone(), now);
        saved.origin = Some(link::fingerprint(&linked.case));
        self.add_saved(saved, key)
    }

    /// `None` if the link would change nothing that shows.
    pub(crate) fn news_in(&self, id: CaseId, linked: &CaseCopy) -> Option<LinkNews> {
        let before = self.record(id)?;
        let mut writer = Writer::new(before, self.run, 0);
        catch_up(&mut writer, linked);
        let after = check(writer).ok()?.after;
        let is_new = |row: &&Row| {
            row.event().is_some()
                && row
                    .ids()
                    .all(|id| before.log.row(id).is_none_or(|old| old.event().is_none()))
        };
        let log = |record: &Record| {
            Vec::from_iter(
                record
                    .case
                    .log
                    .iter()
                    .map(|it| (it.event.clone(), it.unsure)),
            )
        };
        let is_changed = |old: &&Row| {
            old.event().is_some() && after.log.row(old.id).and_then(Row::event) != old.event()
        };
        (log(before) != log(&after)).then(|| LinkNews {
            added: after.log.rows.iter().filter(is_new).count(),
            changed: before.log.rows.iter().filter(is_changed).count(),
        })
    }

    pub(crate) fn catch_up(
        &mut self,
        id: CaseId,
        linked: &CaseCopy,
        now: u64,
    ) -> Result<(), CaseError> {
        self.write(id, now, |writer| catch_up(writer, linked))
    }
}

fn catch_up(writer: &mut Writer, linked: &CaseCopy) {
    let (record, theirs) = (writer.record, &linked.case);
    let ours = &record.case;
    if ours.public_id != theirs.public_id
        || ours.mystery.is_some()
        || !ours.deck.keeps_its_order_in(&theirs.deck)
    {
        return;
    }
    // A link may be old or altered, so it never replaces a change that I have.
    let mut changes = linked.history();
    changes.retain(|change| {
        let row = change.said.entry().and_then(|entry| record.log.row(entry));
        let is_needless = change.id.0.is_made_up()
            && row.is_some_and(|row| change.said.event().is_none_or(|it| row.event() == Some(it)));
        record.changes().get(change.id).is_none() && !is_needless
    });
    let names_a_newcomer = |change: &Change| {
        let mut seats = change
            .said
            .event()
            .into_iter()
            .flat_map(|event| event.seats());
        seats.any(|seat| ours.seat(seat).is_none() && theirs.seat(seat).is_some())
    };
    if record.live().is_none() && changes.iter().any(names_a_newcomer) {
        let mut seated = Case::clone(ours);
        seated.seats.clone_from(&theirs.seats);
        writer.write_differences(&seated);
    }
    writer.receive(changes);
}
