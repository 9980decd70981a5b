//! Saying things: each method appends the changes for one thing that a person can do.

use serde::{Deserialize, Serialize};

use super::clocks::Trust;
use super::{
    Additions, Author, Change, ChangeId, Logging, Noted, PrivateChange, PrivateId, Record, Row,
    Said, Seen, ShownCard,
};
use crate::notebook::case::departure::Departures;
use crate::notebook::case::hand_sizes::cards_to_show;
use crate::notebook::case::log::{Entry, EntryId, Event, Slot};
use crate::notebook::case::mark::{Cell, Mark, NumberedMark};
use crate::notebook::case::seat::SeatId;
use crate::support::random::Random;

/// Set in the counter of an entry that is made from one side of a dispute, so that every phone makes the same id.
pub(super) const FROM_A_DISPUTE: u32 = 1 << 31;

/// An entry on its way into a log.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub(crate) slot: Slot,
    /// The entry being corrected, as the user found it.
    pub(crate) from: Option<Entry>,
    pub(crate) event: Event,
    /// Only I know of it.
    pub(crate) private: bool,
    pub(crate) began: Option<Began>,
    /// I am to be asked later which cards I saw.
    pub(crate) puts_off_cards: bool,
}

/// The moment when the user began on an entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Began {
    /// The latest entries then. One that has come in since may be the same turn.
    pub(crate) after: Vec<EntryId>,
    /// Milliseconds since 1970.
    pub(crate) at: u64,
}

impl Record {
    pub(crate) fn begin(&self, at: u64) -> Began {
        Began {
            after: self.log.latest(),
            at,
        }
    }

    /// How long before `now` on this phone a row was first logged, if the clocks can say.
    pub(crate) fn seconds_since(&self, row: &Row, now: u64) -> Option<i64> {
        let now = self
            .log
            .clocks
            .when(self.phone(), u64::MAX, (now / 1000) as u32, None);
        let times = row.accounts.iter().filter_map(|account| account.when);
        times
            .filter(|then| then.trust > Trust::Doubtful)
            .map(|then| now.seconds - then.seconds)
            .max()
    }
}

/// Collects changes to `record`, which stays as it was.
pub(crate) struct Writer<'a> {
    pub(crate) record: &'a Record,
    pub(crate) now: u64,
    pub(super) batch: Additions,
    author: Author,
    next: ChangeId,
    clock: u64,
    private_clock: u32,
}

impl<'a> Writer<'a> {
    /// `run` is random, and the same for as long as the app runs.
    pub(crate) fn new(record: &'a Record, run: u32, now: u64) -> Self {
        let author = Author::new(record.phone(), run);
        Self {
            record,
            now,
            batch: Additions::default(),
            author,
            next: record.public.next_id(author),
            clock: record.public.clock(),
            private_clock: record.private.keys().next_back().map_or(0, |last| last.0),
        }
    }

    pub(crate) fn finish(mut self) -> Additions {
        let is_routine = |change: &Change| matches!(change.said, Said::Clock { .. } | Said::Sit(_));
        if !self.batch.public.iter().all(is_routine) {
            self.note(Noted::Touched);
        }
        self.batch
    }

    pub(crate) fn clock(&self) -> u64 {
        self.clock
    }

    /// Takes in other people's changes, or my own as a server has them.
    pub(crate) fn receive(&mut self, changes: Vec<Change>) {
        for change in changes
            .into_iter()
            .filter(|it| self.record.public.lacks(it))
        {
            self.clock = self.clock.max(change.clock);
            self.batch.public.push(change);
        }
    }

    pub(crate) fn say(&mut self, said: Said) {
        self.say_at(Some((self.now / 1000) as u32), said);
    }

    pub(super) fn say_at(&mut self, at: Option<u32>, said: Said) {
        self.clock = self.clock.saturating_add(1);
        self.send(Change::new(self.next, self.clock, at, said));
    }

    /// Gives a change my next id.
    pub(super) fn send(&mut self, change: Change) {
        let id = self.next;
        self.next.1 = id.1.saturating_add(1);
        self.batch.public.push(Change { id, ..change });
    }

    pub(crate) fn note(&mut self, noted: Noted) {
        self.private_clock = self.private_clock.saturating_add(1);
        self.batch.private.push(PrivateChange {
            id: PrivateId(self.private_clock, self.author),
            seen: self.clock,
            at: self.now,
            noted,
        });
    }

    /// Tells the table if the server's clock is no longer as far `ahead` of mine as it was at logical clock `since`.
    pub(crate) fn compare_clocks(&mut self, ahead: i32, since: u64) {
        if self.record.log.clocks.is_news(self.record.phone(), ahead) {
            self.say(Said::Clock { ahead, since });
        }
    }

    /// Writing anything else over a card of my hand takes it out of my hand.
    pub(crate) fn mark(&mut self, cell: Cell, mark: Mark) {
        let case = &self.record.case;
        if case.mark(cell) != mark {
            if case.is_in_my_hand(cell) {
                self.note(Noted::Hand(case.hand - cell.card.into()));
            }
            self.note(Noted::Mark(cell, mark));
        }
    }

    pub(crate) fn number(&mut self, mark: NumberedMark, is_written: bool) {
        if self.record.case.numbered_marks.contains(&mark) != is_written {
            self.note(Noted::Number(mark, is_written));
        }
    }

    pub(crate) fn new_entry_id(&self) -> EntryId {
        let used = self.record.log.rows.iter().flat_map(Row::ids);
        EntryId::after(self.author.0, used.filter(|id| id.counter < FROM_A_DISPUTE))
    }

    /// Logs or corrects an entry, and returns its id.
    pub(crate) fn log(&mut self, draft: Draft) -> EntryId {
        let case = &self.record.case;
        let (old, place) = (draft.slot.entry(case), draft.slot.place(case));
        let id = match old {
            Some(old) if old.is_private() == draft.private => old.id,
            // Two tabs may each make one at once.
            _ if draft.private => EntryId {
                author: EntryId::PRIVATE,
                counter: Random::seeded(self.author.0 ^ u64::from(self.private_clock) << 32).any()
                    as u32,
            },
            _ => self.new_entry_id(),
        };
        let is_in_question = self
            .record
            .log
            .row(id)
            .is_some_and(|row| row.is_in_question);
        // Mending an entry that was switched off is meant to make it count.
        let is_mended = is_in_question || draft.from.is_some_and(|from| from.unsure);
        let entry = Entry {
            id,
            event: draft.event,
            unsure: old.is_some_and(|old| old.unsure) && !is_mended,
        };
        match old {
            Some(old) if old.id == id => self.correct(old, &entry),
            _ => {
                old.inspect(|old| self.delete(old.id));
                let (earlier, later) = case.log.split_at(place);
                self.insert(
                    &entry,
                    earlier,
                    &later[usize::from(old.is_some())..],
                    draft.began.map(|began| began.after),
                );
            }
        }
        if !entry.is_private() {
            self.note_cards_shown(&entry, old, place, draft.puts_off_cards);
        }
        id
    }

    pub(super) fn insert(
        &mut self,
        entry: &Entry,
        earlier: &[Entry],
        later: &[Entry],
        began_after: Option<Vec<EntryId>>,
    ) {
        let log = &self.record.log;
        if entry.is_private() {
            return self.put_private(entry, earlier.last().map(|it| it.id));
        }
        let next = later.iter().find_map(|it| log.place(it.id));
        let mut after = (began_after.filter(|_| next.is_none()))
            .unwrap_or_else(|| log.latest_of(next.unwrap_or(log.rows.len())));
        // One that is being logged along with it.
        let previous = earlier.iter().rfind(|it| !it.is_private());
        after.extend(previous.map(|it| it.id).filter(|&id| log.row(id).is_none()));
        let logging = Logging {
            entry: entry.id,
            event: Some(entry.event.clone().into()),
            after,
            before: next.map_or(Vec::new(), |next| log.rows[next].ids().collect()),
        };
        match next {
            None => self.say(Said::Log(logging)),
            Some(_) => self.say_at(None, Said::Log(logging)),
        }
        if entry.unsure {
            self.say(Said::SwitchOff(entry.id));
        }
        let mut follows = entry.id;
        for private in later.iter().take_while(|it| it.is_private()) {
            self.put_private(private, Some(std::mem::replace(&mut follows, private.id)));
        }
    }

    fn put_private(&mut self, entry: &Entry, follows: Option<EntryId>) {
        let leaver = |entry: &Entry| match entry.event {
            Event::WentHome { seat, .. } | Event::LaidDown { seat, .. } => Some(seat),
            _ => None,
        };
        self.note(Noted::Entry {
            entry: entry.clone(),
            follows,
            departures: self.record.case.log.iter().filter_map(leaver).collect(),
            handovers: Departures::of(&self.record.case)
                .handovers()
                .map(|(id, _)| id)
                .collect(),
        });
    }

    /// Whoever logs a turn is asked for its card there and then, so a blank is their answer.
    fn note_cards_shown(
        &mut self,
        entry: &Entry,
        old: Option<&Entry>,
        place: usize,
        is_put_off: bool,
    ) {
        let (case, Event::Suggestion(turn)) = (&self.record.case, &entry.event) else {
            return;
        };
        let departures = Departures::before(case, place);
        for showing in &turn.shown {
            let earlier = old.iter().flat_map(|old| old.event.shown());
            let was = earlier.clone().find(|it| it.seat == showing.seat);
            let plain = (showing.seat.zip(turn.cards.whole()))
                .and_then(|(seat, asked)| cards_to_show(case, &departures, seat, asked).only());
            let i_saw_it = case.me.is_some() && [Some(turn.asker), showing.seat].contains(&case.me);
            let seen = match showing.card {
                // What follows from my hand is worked out afresh, in case that or my seat was wrong.
                Some(_) if showing.card == plain => {
                    was.filter(|it| *it != showing).map(|_| Seen::Unsaid)
                }
                Some(card) => Some(Seen::Card(card)),
                None if is_put_off => was.and_then(|it| it.card).map(|_| Seen::Unsaid),
                None => was
                    .map_or(i_saw_it, |it| it.card.is_some())
                    .then_some(Seen::NotKnown),
            };
            seen.inspect(|&seen| self.saw(entry, showing.seat, seen));
        }
    }

    pub(crate) fn saw(&mut self, entry: &Entry, shower: Option<SeatId>, seen: Seen) {
        let me = self.record.case.me;
        self.saw_as(me, entry, shower, seen);
    }

    pub(super) fn saw_as(
        &mut self,
        me: Option<SeatId>,
        entry: &Entry,
        shower: Option<SeatId>,
        seen: Seen,
    ) {
        let row = self.record.log.row(entry.id).into_iter();
        let own = row
            .clone()
            .flat_map(|row| &row.accounts)
            .find(|it| it.phone == self.record.phone());
        let id = own.map_or(entry.id, |own| own.id);
        if let Some(asker) = entry.event.player_in_turn() {
            self.note(Noted::Saw {
                shown: ShownCard { entry: id, shower },
                other_accounts: row
                    .flat_map(Row::ids)
                    .filter(|&other| other != id)
                    .collect(),
                asker,
                seen,
                as_seat: me.filter(|_| shower == me || seen == Seen::NotKnown),
            });
        }
    }

    pub(crate) fn correct(&mut self, old: &Entry, new: &Entry) {
        let Some(row) = self.record.log.row(old.id) else {
            return self.note(Noted::Amend(old.id, Some(new.clone())));
        };
        if !old.event.is_same_in_public(&new.event) || row.versions.len() > 1 && !new.unsure {
            self.replace(row, Some(&new.event));
        }
        for account in row.accounts.iter().filter(|_| old.unsure != new.unsure) {
            let (entry, from) = (account.id, account.switched_off_by.clone());
            match new.unsure {
                true => self.say(Said::SwitchOff(entry)),
                false if from.is_empty() => {}
                false => self.say(Said::SwitchOn { entry, from }),
            }
        }
    }

    pub(crate) fn delete(&mut self, id: EntryId) {
        match self.record.log.row(id) {
            Some(row) => self.replace(row, None),
            None => self.note(Noted::Amend(id, None)),
        }
    }

    pub(super) fn replace(&mut self, row: &Row, to: Option<&Event>) {
        for account in &row.accounts {
            self.say(Said::Correct {
                entry: account.id,
                from: account.versions.iter().map(|it| it.change).collect(),
                to: to.cloned().map(Into::into),
            });
        }
    }
}
