//! Taking in a case from a link, once.

use super::{CaseId, Library, Record};
use crate::notebook::case::Case;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::EntryId;
use crate::notebook::formats::link;

/// What this device already has of a linked case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Familiarity {
    New,
    /// This case came from that very link, or is what the link was made from.
    Same(CaseId),
    /// The same game, but the link holds something that this case does not.
    SameTable(CaseId),
}

impl Library {
    pub(crate) fn familiarity(&self, linked: &Case) -> Familiarity {
        let (cases, origin) = (self.cases(), Some(link::fingerprint(linked)));
        let at_table = |record: &Record| record.case.public_id == linked.public_id;
        let is_same = |record: &Record| {
            record.origin == origin
                || at_table(record)
                    && (*record.case == *linked || record.case.public_part() == *linked)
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

    /// Adds the case under a new id, unless it is here already.
    pub(crate) fn import(&mut self, linked: &Case, now: u64) -> Result<CaseId, CaseError> {
        self.refresh();
        if let Familiarity::Same(id) = self.familiarity(linked) {
            return Ok(id);
        }
        let mut record = Record::new(linked.clone(), now);
        record.origin = Some(link::fingerprint(linked));
        let unused = (1..EntryId::PRIVATE)
            .filter(|&author| linked.log.iter().all(|entry| entry.id.author != author));
        record.author = self.random.pick(unused).unwrap_or(1);
        self.add_record(record)
    }
}
