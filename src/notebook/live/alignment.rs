//! Where a new entry goes when its phone has not seen all of the table's log.
//!
//! The phone's whole log and the table's are aligned again at each new entry, since a later entry that both have can
//! show where the earlier ones belong.

use std::collections::BTreeMap;

use super::interleaving::{Item, Round, interleave, times_cross};
use super::{Ledger, Logging, PhoneId, Revision, Row};
use crate::notebook::case::log::{EntryId, Event};
use crate::sorting::Arrange;

/// One question logged by two phones within this many milliseconds is one turn.
const ONE_TURN: u64 = 120_000;
/// Two that differ by a slip of the finger may be one turn, if they were logged within this.
const ONE_SLIP: u64 = 45_000;
/// How many places out of order someone who is catching up may log a turn.
const MOST_OUT_OF_ORDER: usize = 2;

/// A phone's log as it was when it logged an entry. Rows are known by their place in the ledger.
struct PhoneLog {
    phone: PhoneId,
    seen: u32,
    rows: Vec<usize>,
    /// For each row of the ledger, whether its place was settled before this run of entries.
    is_known: Vec<bool>,
    /// Where in `rows` the new entry goes.
    place: usize,
}

impl Ledger {
    /// Adds the entry of `revision`: to the row of the same turn if there is one, or else as a new row.
    pub(super) fn align(&mut self, revision: Revision, logging: Logging, event: &Event) {
        let is_news = |row: &Row| row.was_news_to(revision.by, logging.seen) && row.is_in_log();
        if !self.rows.iter().any(is_news) {
            let after = logging
                .after
                .map(|id| self.place(id).map_or(self.rows.len(), |place| place + 1));
            self.rows
                .insert(after.unwrap_or(0), self.new_row(revision, None));
            return;
        }
        let (phone, entry) = (revision.by, revision.entry);
        let log = self.log_of(phone, logging);
        match self.same_question(&log, logging, event) {
            Some(row) if self.is_same_moment(row, logging, event) => {
                self.rows[row].revisions.push(revision)
            }
            Some(row) if self.is_catching_up(&log, row) => {
                self.rows[row].revisions.push(revision);
                let earlier = log
                    .previous()
                    .and_then(|row| Some((row, self.exact_original(row)?)));
                if let Some((earlier, original)) = earlier {
                    self.fold(earlier, original);
                }
            }
            same_question => {
                let original = same_question.or_else(|| self.mistapped(&log, logging, event));
                let original = original.and_then(|row| self.rows[row].id_for(phone));
                self.rows.push(self.new_row(revision, original));
            }
        }
        let mut log = self.log_of(phone, logging);
        log.rows
            .retain(|&row| self.rows[row].is_in_log() || self.rows[row].is_called(entry));
        let order = self.merged_with(&log);
        let mut rows: Vec<Option<Row>> = self.rows.drain(..).map(Some).collect();
        self.rows = order
            .into_iter()
            .filter_map(|row| rows[row].take())
            .collect();
    }

    /// For an entry that was undone and redone, while another phone logged the same turn.
    pub(super) fn merge_if_logged_meanwhile(&mut self, row: usize, phone: PhoneId, event: &Event) {
        let [
            Revision {
                logging: Some(logging),
                ..
            },
        ] = self.rows[row].revisions[..]
        else {
            return;
        };
        let is_same_turn = |&other: &usize| {
            let theirs = &self.rows[other];
            theirs.was_news_to(phone, logging.seen)
                && theirs.is_in_log()
                && theirs.is_about(event)
                && self
                    .time_apart(other, logging)
                    .is_some_and(|apart| apart <= ONE_TURN)
        };
        if let Some(other) = (0..self.rows.len()).find(is_same_turn) {
            self.rows[other].changed = self.version;
            self.fold(row, other);
        }
    }

    pub(super) fn fold(&mut self, row: usize, into: usize) {
        let revisions = std::mem::take(&mut self.rows[row].revisions);
        self.rows[into].revisions.extend(revisions);
        self.rows.remove(row);
    }

    fn new_row(&self, revision: Revision, may_repeat: Option<EntryId>) -> Row {
        Row {
            since: self.version,
            revisions: vec![revision],
            changed: 0,
            may_repeat,
        }
    }

    fn places(&self) -> BTreeMap<EntryId, usize> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(place, row)| {
            row.revisions
                .iter()
                .map(move |revision| (revision.entry, place))
        })
        .collect()
    }

    /// The rows that the phone had, and then each entry of its run put after the one that it followed.
    fn log_of(&self, phone: PhoneId, new: Logging) -> PhoneLog {
        let (places, seen) = (self.places(), new.seen);
        let in_run = |(place, row): (usize, &Row)| {
            let revision = row
                .revisions
                .iter()
                .find(|revision| revision.by == phone && row.since > seen)?;
            let logging = revision.logging.filter(|logging| logging.seen == seen)?;
            Some((revision.since, place, logging.after))
        };
        let mut run: Vec<_> = self.rows.iter().enumerate().filter_map(in_run).collect();
        run.arrange();
        // A phone can know rows that it was never sent, from a link.
        let followed = run.iter().map(|&(_, _, after)| after).chain([new.after]);
        let last_from_link = (followed.filter_map(|id| places.get(&id?).copied()))
            .filter(|&row| self.rows[row].was_news_to(phone, seen))
            .max();
        let mut is_known: Vec<bool> = (self.rows.iter().enumerate())
            .map(|(place, row)| !row.was_news_to(phone, seen) || Some(place) <= last_from_link)
            .collect();
        run.iter().for_each(|&(_, row, _)| is_known[row] = false);

        let mut rows: Vec<usize> = (0..self.rows.len()).filter(|&row| is_known[row]).collect();
        let place_after = |rows: &[usize], after: Option<EntryId>| {
            after.map_or(0, |id| {
                let before = places.get(&id);
                rows.iter()
                    .rposition(|row| Some(row) == before)
                    .map_or(rows.len(), |place| place + 1)
            })
        };
        for (_, row, after) in run {
            rows.insert(place_after(&rows, after), row);
        }
        let place = place_after(&rows, new.after);
        PhoneLog {
            phone,
            seen,
            rows,
            is_known,
            place,
        }
    }

    /// The rows that the phone had not seen and has said nothing about.
    fn unseen<'a>(&'a self, log: &'a PhoneLog) -> impl Iterator<Item = usize> + Clone + 'a {
        (0..self.rows.len()).filter(|&place| {
            let row = &self.rows[place];
            !log.is_known[place] && row.was_news_to(log.phone, log.seen) && row.is_in_log()
        })
    }

    /// Whether the table has this row from anyone but the phone's present run.
    fn is_shared(&self, log: &PhoneLog, row: usize) -> bool {
        log.is_known[row]
            || self.rows[row]
                .revisions
                .iter()
                .any(|revision| revision.by != log.phone)
    }

    /// The last row before the new entry that both logs have.
    fn anchor(&self, log: &PhoneLog) -> Option<usize> {
        log.rows[..log.place]
            .iter()
            .copied()
            .rfind(|&row| self.is_shared(log, row))
    }

    fn time_apart(&self, row: usize, logging: Logging) -> Option<u64> {
        Some(self.rows[row].time()?.abs_diff(logging.at?))
    }

    /// The unseen row that is likeliest to be the same turn.
    fn same_question(&self, log: &PhoneLog, logging: Logging, event: &Event) -> Option<usize> {
        let (before, after) = log.rows.split_at(log.place);
        let is_departure = |row: usize| {
            self.rows[row]
                .event()
                .is_some_and(Event::is_about_going_home)
        };
        let last_departure = before
            .iter()
            .copied()
            .rfind(|&row| is_departure(row) && self.is_shared(log, row));
        let about = self
            .unseen(log)
            .filter(|&row| self.rows[row].is_about(event) && Some(row) > last_departure);
        let anchor = self.anchor(log);
        let at_the_time = about.clone().filter(|&row| {
            self.time_apart(row, logging)
                .is_some_and(|apart| apart <= ONE_TURN)
        });
        if let Some(row) = at_the_time
            .clone()
            .find(|&row| Some(row) > anchor)
            .or(at_the_time.last())
        {
            return Some(row);
        }
        let known = |row: &usize| log.is_known[*row] && self.rows[*row].is_in_log();
        let (first, last) = (
            before.iter().copied().rfind(known),
            after.iter().copied().find(known),
        );
        let between = about.filter(|&row| Some(row) > first && last.is_none_or(|last| row < last));
        let is_near =
            |row: usize| self.turns_apart(log, row, anchor.unwrap_or(0)) <= MOST_OUT_OF_ORDER;
        (between.clone().find(|&row| Some(row) > anchor))
            .or_else(|| between.filter(|&row| is_near(row)).last())
    }

    /// How many of the table's turns on from one row the other is.
    fn turns_apart(&self, log: &PhoneLog, a: usize, b: usize) -> usize {
        let is_turn = |row: usize| {
            self.rows[row]
                .event()
                .and_then(Event::player_in_turn)
                .is_some()
        };
        (a.min(b)..a.max(b))
            .filter(|&row| is_turn(row) && self.is_shared(log, row))
            .count()
    }

    /// Only a question can be asked again. With no times to go by, it is taken that it was not.
    fn is_same_moment(&self, row: usize, logging: Logging, event: &Event) -> bool {
        !matches!(event, Event::Suggestion(_))
            || self
                .time_apart(row, logging)
                .is_none_or(|apart| apart <= ONE_TURN)
    }

    /// One late entry like an earlier one may be a question asked again. Two running are someone catching up.
    fn is_catching_up(&self, log: &PhoneLog, row: usize) -> bool {
        let earlier_match = log
            .previous()
            .filter(|&previous| !log.is_known[previous])
            .and_then(|previous| {
                let own = self.rows[previous]
                    .revisions
                    .iter()
                    .find(|revision| revision.by == log.phone)?;
                match self.time_apart(previous, own.logging?) {
                    Some(apart) if apart > ONE_TURN => Some(previous),
                    _ => self.exact_original(previous),
                }
            });
        earlier_match
            .is_some_and(|earlier| self.turns_apart(log, earlier, row) <= MOST_OUT_OF_ORDER)
    }

    fn exact_original(&self, row: usize) -> Option<usize> {
        let original = self.place(self.original_of(&self.rows[row])?.id_for(0)?)?;
        self.rows[original]
            .is_about(self.rows[row].event()?)
            .then_some(original)
    }

    /// An unseen row for the same moment that differs by one card, or only in who asked.
    fn mistapped(&self, log: &PhoneLog, logging: Logging, event: &Event) -> Option<usize> {
        let is_turn = |&row: &usize| {
            self.rows[row]
                .event()
                .and_then(Event::player_in_turn)
                .is_some()
        };
        let anchor = self.anchor(log);
        let next_turn = self
            .unseen(log)
            .filter(is_turn)
            .find(|&row| Some(row) > anchor);
        let is_like = |row: usize| match (self.rows[row].event(), event) {
            (Some(theirs @ Event::Suggestion(a)), Event::Suggestion(b)) => {
                (theirs.cards() & event.cards()).len() + usize::from(a.asker == b.asker) == 3
            }
            _ => false,
        };
        self.unseen(log).find(|&row| {
            let apart = self.time_apart(row, logging);
            is_like(row) && apart.map_or(Some(row) == next_turn, |apart| apart <= ONE_SLIP)
        })
    }

    /// The order of all rows, once the phone's own are among the table's.
    fn merged_with(&self, log: &PhoneLog) -> Vec<usize> {
        let mut is_own = vec![false; self.rows.len()];
        log.rows
            .iter()
            .for_each(|&row| is_own[row] = !self.is_shared(log, row));
        let table: Vec<usize> = (0..self.rows.len()).filter(|&row| !is_own[row]).collect();
        let shared: Vec<usize> = log
            .rows
            .iter()
            .copied()
            .filter(|&row| !is_own[row])
            .collect();
        let items = self.items();
        if shared.is_sorted() {
            return self.merge(&items, &table, &log.rows);
        }
        // The two disagree about the order of some rows. Either may be right, but none may cross a departure.
        let agreed = longest_rising(&shared);
        let without_disagreed = |rows: &[usize]| -> Vec<usize> {
            let stays = |row: &usize| !shared.contains(row) || agreed.contains(row);
            rows.iter().copied().filter(stays).collect()
        };
        let as_table = self.merge(&items, &table, &without_disagreed(&log.rows));
        let as_phone = self.merge(&items, &without_disagreed(&table), &log.rows);
        let departures_stay =
            (as_table.iter().zip(&as_phone).enumerate()).all(|(place, (a, b))| {
                let is_departure = self.rows[*a]
                    .event()
                    .is_some_and(Event::is_about_going_home);
                !is_departure
                    || a == b
                        && as_table[..place]
                            .iter()
                            .all(|row| as_phone[..place].contains(row))
            });
        match departures_stay && self.oddness(&items, &as_phone) < self.oddness(&items, &as_table) {
            true => as_phone,
            false => as_table,
        }
    }

    fn items(&self) -> Vec<Item> {
        let item = |(place, row): (usize, &Row)| {
            let player = row.event().and_then(Event::player_in_turn);
            Item {
                row: place,
                player: self
                    .setting
                    .seats
                    .iter()
                    .position(|seat| Some(seat.id) == player),
                time: row.time().filter(|_| row.is_in_log()),
                may_repeat: self.original_of(row).is_some(),
            }
        };
        self.rows.iter().enumerate().map(item).collect()
    }

    /// Two orders that agree on the rows which they share, as one.
    fn merge(&self, items: &[Item], table: &[usize], phone: &[usize]) -> Vec<usize> {
        let mut count = vec![0; items.len()];
        table.iter().chain(phone).for_each(|&row| count[row] += 1);
        let is_shared = |row: &usize| count[*row] == 2;
        let of = |rows: &[usize]| Vec::from_iter(rows.iter().map(|&row| items[row]));
        let mut anchors = table
            .iter()
            .copied()
            .filter(is_shared)
            .map(|row| items[row]);
        let (mut merged, mut round) = (Vec::new(), Round::start(self.setting.seats.len()));
        for (theirs, ours) in table.split(is_shared).zip(phone.split(is_shared)) {
            let anchor = anchors.next();
            for item in interleave([&of(theirs), &of(ours)], round, anchor.as_ref())
                .into_iter()
                .chain(anchor)
            {
                round.advance(&item);
                merged.push(item.row);
            }
        }
        merged
    }

    /// How much an order goes against what phones have said, then against the times, then against the order of play.
    fn oddness(&self, items: &[Item], order: &[usize]) -> (usize, usize, u32) {
        let (places, mut position) = (self.places(), vec![0; order.len()]);
        order
            .iter()
            .enumerate()
            .for_each(|(at, &row)| position[row] = at);
        let against_phones = |(place, row): (usize, &Row)| {
            let before = row
                .revisions
                .iter()
                .filter_map(|revision| places.get(&revision.logging?.after?));
            before
                .filter(|&&before| position[before] > position[place])
                .count()
        };
        let times = Vec::from_iter(order.iter().filter_map(|&row| items[row].time));
        let mut round = Round::start(self.setting.seats.len());
        (
            self.rows.iter().enumerate().map(against_phones).sum(),
            times
                .windows(2)
                .filter(|pair| times_cross(Some(pair[0]), Some(pair[1])))
                .count(),
            order.iter().map(|&row| round.advance(&items[row])).sum(),
        )
    }
}

impl PhoneLog {
    /// The row just before the new entry.
    fn previous(&self) -> Option<usize> {
        self.rows[..self.place].last().copied()
    }
}

/// A longest run of `numbers` that only rises.
fn longest_rising(numbers: &[usize]) -> Vec<usize> {
    let (mut ends, mut before) = (Vec::<usize>::new(), vec![None; numbers.len()]);
    for (place, number) in numbers.iter().enumerate() {
        let length = ends.partition_point(|&end| numbers[end] < *number);
        before[place] = length.checked_sub(1).map(|shorter| ends[shorter]);
        ends.splice(length..ends.len().min(length + 1), [place]);
    }
    let places = std::iter::successors(ends.last().copied(), |&place| before[place]);
    places.map(|place| numbers[place]).collect()
}
