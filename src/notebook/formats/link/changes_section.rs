//! The changes that shaped a link's log, so that a notebook which has the game can catch up from it.

use std::collections::BTreeMap;

use super::LinkFault;
use super::log_section::{read_event, write_event};
use crate::notebook::case::log::EntryId;
use crate::notebook::record::{Author, Change, ChangeId, Logging, Said};

/// An author's place in the list of authors, and a number less the one last written for that author.
type Id = (u32, i32);
/// The change's id; its clock and its time, each less the last written; its kind; two lists of ids; and its bytes.
type ChangeRow = (Id, i64, Option<i32>, u8, Vec<Id>, Vec<Id>, Vec<u8>);
pub(super) type Section = (Vec<u64>, Vec<ChangeRow>);

const LOG: u8 = 0;
const CORRECT: u8 = 1;
const SWITCH_OFF: u8 = 2;
const SWITCH_ON: u8 = 3;
const ONE_TURN: u8 = 4;
const TWO_TURNS: u8 = 5;
const CLOCK: u8 = 6;
const UNDO: u8 = 7;

/// The values last written or read. Differences repeat from turn to turn, so they deflate to very little.
#[derive(Default)]
struct Last {
    authors: Vec<u64>,
    /// By whether it is of an entry, and by author.
    numbers: BTreeMap<(bool, u64), u32>,
    clock: u64,
    at: u32,
}

impl Last {
    fn write(&mut self, is_entry: bool, author: u64, number: u32) -> Id {
        let place = self.authors.iter().position(|&known| known == author);
        let place = place.unwrap_or_else(|| {
            self.authors.push(author);
            self.authors.len() - 1
        });
        let last = self.numbers.insert((is_entry, author), number).unwrap_or(0);
        (place as u32, number.wrapping_sub(last).cast_signed())
    }

    fn read(&mut self, is_entry: bool, (place, step): Id) -> Result<(u64, u32), LinkFault> {
        let author = *self.authors.get(place as usize).ok_or(LinkFault::Altered)?;
        let number = self.numbers.entry((is_entry, author)).or_default();
        *number = number.wrapping_add_signed(step);
        Ok((author, *number))
    }

    fn write_entries(&mut self, ids: &[EntryId]) -> Vec<Id> {
        ids.iter()
            .map(|id| self.write(true, id.author, id.counter))
            .collect()
    }

    fn write_changes(&mut self, ids: &[ChangeId]) -> Vec<Id> {
        ids.iter()
            .map(|id| self.write(false, id.0.0, id.1))
            .collect()
    }

    fn read_entries(&mut self, ids: Vec<Id>) -> Result<Vec<EntryId>, LinkFault> {
        let entry = |id| {
            self.read(true, id)
                .map(|(author, counter)| EntryId { author, counter })
        };
        ids.into_iter().map(entry).collect()
    }

    fn read_change(&mut self, id: Id) -> Result<ChangeId, LinkFault> {
        self.read(false, id)
            .map(|(author, number)| ChangeId(Author(author), number))
    }

    fn read_changes(&mut self, ids: Vec<Id>) -> Result<Vec<ChangeId>, LinkFault> {
        ids.into_iter().map(|id| self.read_change(id)).collect()
    }
}

pub(super) fn write(changes: &[Change]) -> Section {
    let mut last = Last::default();
    let rows = changes
        .iter()
        .filter_map(|change| write_row(change, &mut last))
        .collect();
    (last.authors, rows)
}

fn write_row(change: &Change, last: &mut Last) -> Option<ChangeRow> {
    let mut bytes = change.said.event().map_or(Vec::new(), |event| {
        let (kind, bytes) = write_event(event);
        [vec![kind], bytes].concat()
    });
    let entry = Vec::from_iter(change.said.entry());
    let (kind, entries, later, changes): (_, _, &[EntryId], &[ChangeId]) = match &change.said {
        Said::Log(it) => (LOG, [entry, it.after.clone()].concat(), &it.before, &[]),
        Said::Correct { from, .. } => (CORRECT, entry, &[], from),
        Said::SwitchOff(_) => (SWITCH_OFF, entry, &[], &[]),
        Said::SwitchOn { from, .. } => (SWITCH_ON, entry, &[], from),
        Said::OneTurn(pair) => (ONE_TURN, pair.into(), &[], &[]),
        Said::TwoTurns(pair) => (TWO_TURNS, pair.into(), &[], &[]),
        Said::Undo(target) => (UNDO, entry, &[], std::slice::from_ref(target)),
        &Said::Clock { ahead, since } => {
            bytes = postcard::to_allocvec(&(ahead, since)).ok()?;
            (CLOCK, entry, &[], &[])
        }
        _ => return None,
    };
    let id = last.write(false, change.id.0.0, change.id.1);
    let clock = change
        .clock
        .wrapping_sub(std::mem::replace(&mut last.clock, change.clock));
    let at = (change.at).map(|at| {
        at.wrapping_sub(std::mem::replace(&mut last.at, at))
            .cast_signed()
    });
    let first = last.write_entries(&entries);
    let second = [last.write_entries(later), last.write_changes(changes)].concat();
    Some((id, clock.cast_signed(), at, kind, first, second, bytes))
}

pub(super) fn read((authors, rows): Section) -> Result<Vec<Change>, LinkFault> {
    let mut last = Last {
        authors,
        ..Last::default()
    };
    rows.into_iter()
        .map(|row| read_row(row, &mut last))
        .collect()
}

fn read_row(
    (id, clock, at, kind, first, second, bytes): ChangeRow,
    last: &mut Last,
) -> Result<Change, LinkFault> {
    let id = last.read_change(id)?;
    last.clock = last.clock.wrapping_add_signed(clock);
    last.at = last.at.wrapping_add_signed(at.unwrap_or(0));
    let event = || {
        let event = bytes
            .split_first()
            .map(|(&kind, bytes)| read_event(kind, bytes));
        Ok::<_, LinkFault>(event.transpose()?.map(Into::into))
    };
    let said = match (kind, &last.read_entries(first)?[..]) {
        (LOG, &[entry, ref after @ ..]) => Said::Log(Logging {
            entry,
            event: event()?,
            after: after.into(),
            before: last.read_entries(second)?,
        }),
        (CORRECT, &[entry]) => Said::Correct {
            entry,
            from: last.read_changes(second)?,
            to: event()?,
        },
        (SWITCH_OFF, &[entry]) => Said::SwitchOff(entry),
        (SWITCH_ON, &[entry]) => Said::SwitchOn {
            entry,
            from: last.read_changes(second)?,
        },
        (ONE_TURN, &[a, b]) => Said::OneTurn([a, b]),
        (TWO_TURNS, &[a, b]) => Said::TwoTurns([a, b]),
        (CLOCK, []) => {
            let (ahead, since) = postcard::from_bytes(&bytes).map_err(|_| LinkFault::Altered)?;
            Said::Clock { ahead, since }
        }
        (UNDO, []) => Said::Undo(last.read_change(*second.first().ok_or(LinkFault::Altered)?)?),
        (..=UNDO, _) => return Err(LinkFault::Altered),
        _ => return Err(LinkFault::Newer),
    };
    Ok(Change::new(id, last.clock, at.map(|_| last.at), said))
}
