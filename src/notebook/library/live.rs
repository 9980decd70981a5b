//! Keeping a case in step with its live table.

use std::rc::Rc;

use super::patch::Patch;
use super::{CaseId, Library, Record};
use crate::notebook::case::{Case, GameOver, RandomId};
use crate::notebook::limits::CaseError;
use crate::notebook::live::{Arrival, Intent, Live, News};
use crate::random::Random;

/// What a ledger came to.
#[derive(Debug, PartialEq)]
pub(crate) enum Heard {
    News(Vec<News>),
    /// The table has gone on to this case. The old one is closed, or is this one if it was still blank.
    NextGame(CaseId),
}

impl Library {
    pub(crate) fn live(&self, id: CaseId) -> Option<&Rc<Live>> {
        self.slots.get(&id)?.record.live()
    }

    /// Whether the case was started here and has no copy. Any other might bring strange entries to a table.
    pub(crate) fn is_original(&self, id: CaseId) -> bool {
        let cases = self.cases();
        let table = self.case(id).map(|case| case.table);
        let mut at_table = cases
            .iter()
            .filter(|(_, record)| Some(record.case.table) == table);
        at_table.all(|&(other, record)| other == id && record.origin.is_none())
    }

    /// A case that has joined a table stays at it.
    pub(crate) fn go_live(&mut self, id: CaseId, server: &str, opens: bool, now: u64) {
        let key = self.new_id();
        let _ = self.update(id, now, |record| {
            let waiting = record.live();
            if waiting.is_some_and(|live| live.last.is_some()) {
                return Ok(());
            }
            let (key, opens) = waiting.map_or((key, opens), |live| (live.key, opens || live.opens));
            record.set_live(Some(Live::new(server.into(), key, opens)));
            record.changed = now;
            Ok(())
        });
    }

    pub(crate) fn leave_table(&mut self, id: CaseId, now: u64) {
        let _ = self.update(id, now, |record| {
            record.leave_table();
            Ok(())
        });
    }

    /// Changes my place at the table, which is no step for Undo.
    pub(crate) fn at_table(
        &mut self,
        id: CaseId,
        now: u64,
        change: impl FnOnce(&mut Live, &mut Case) -> Result<(), CaseError>,
    ) -> Result<(), CaseError> {
        self.update(id, now, |record| {
            record.with_live(change)?;
            record.with_live(Live::project)
        })
    }

    /// Takes in a ledger. One older than the last is ignored, unless it is the `first` of its connection: then the
    /// server has lost something. If it does not fit the case, the case leaves the table as it is.
    pub(crate) fn hear(
        &mut self,
        id: CaseId,
        arrival: Arrival,
        first: bool,
        now: u64,
    ) -> Result<Heard, CaseError> {
        self.reread(id);
        let is_due = |live: &Rc<Live>| first || live.seen() <= arrival.ledger.version;
        let (Some(live), Some(case)) = (
            self.live(id).cloned().filter(is_due),
            self.case(id).cloned(),
        ) else {
            return Ok(Heard::News(Vec::new()));
        };
        if arrival.ledger.table != case.table && live.opens {
            // Whoever shares an earlier game's notes is not asking to be taken to this one.
            self.leave_table(id, now);
            return Ok(Heard::News(Vec::new()));
        }
        if arrival.ledger.table != case.table {
            let next = self.start_next_game(id, &case, &live, arrival, now);
            if next != Ok(id) {
                self.close_last_game(id, now);
            }
            return next.map(Heard::NextGame);
        }
        let author = self.author(id);
        self.update(id, now, |record| {
            record.with_live(|live, case| live.take(arrival, case, author))
        })
        .inspect_err(|_| self.leave_table(id, now))?;
        let tables = self
            .live(id)
            .and_then(|live| live.expected())
            .zip(live.expected());
        Ok(Heard::News(tables.map_or(Vec::new(), |(after, before)| {
            after.news_since(&before)
        })))
    }

    /// A latecomer's blank case becomes the next game, so that none is left for a game that they missed.
    fn start_next_game(
        &mut self,
        id: CaseId,
        last: &Case,
        live: &Live,
        arrival: Arrival,
        now: u64,
    ) -> Result<CaseId, CaseError> {
        let table = arrival.ledger.table;
        self.refresh();
        let has_it = self
            .cases()
            .into_iter()
            .find(|(_, record)| record.case.table == table);
        if let Some((id, _)) = has_it {
            self.go_live(id, &live.server, false, now);
            return Ok(id);
        }
        let mut record = Record::new(last.next_game(table), now);
        record.set_live(Some(live.for_next_game(arrival)));
        record.with_live(Live::project)?;
        let is_late = live.last.is_none() && last.is_blank();
        if !is_late {
            return self.add_record(record);
        }
        self.update(id, now, |blank| {
            blank.set_live(record.live().map(|live| Live::clone(live)));
            blank.case = record.case;
            Rc::make_mut(&mut blank.case).name = last.name.clone();
            Ok(())
        })?;
        Ok(id)
    }

    fn close_last_game(&mut self, id: CaseId, now: u64) {
        let _ = self.update(id, now, |record| {
            record.leave_table();
            let over = &mut Rc::make_mut(&mut record.case).game_over;
            over.get_or_insert(GameOver { answer: None });
            Ok(())
        });
    }

    /// A change that the user did not make. Undo forgets the steps that would now take it back.
    fn update(
        &mut self,
        id: CaseId,
        now: u64,
        change: impl FnOnce(&mut Record) -> Result<(), CaseError>,
    ) -> Result<(), CaseError> {
        self.reread(id);
        let slot = self.slots.get_mut(&id).ok_or(CaseError::Gone)?;
        let mut after = slot.record.clone();
        change(&mut after)?;
        if after.case != slot.record.case {
            slot.history
                .give_way_to(&Patch::between(&slot.record, &after));
            after.changed = now;
        }
        if after != slot.record {
            slot.record = after;
            self.save(id);
        }
        Ok(())
    }
}

impl Record {
    fn with_live(
        &mut self,
        change: impl FnOnce(&mut Live, &mut Case) -> Result<(), CaseError>,
    ) -> Result<(), CaseError> {
        let Some(mut live) = self.live().map(|live| Live::clone(live)) else {
            return Ok(());
        };
        change(&mut live, Rc::make_mut(&mut self.case))?;
        self.set_live(Some(live));
        Ok(())
    }

    fn leave_table(&mut self) {
        if let Some(live) = self.live().cloned() {
            live.leave(Rc::make_mut(&mut self.case));
            self.set_live(None);
        }
    }

    /// Other cards make another game, which only a notebook that has its table to itself may start.
    pub(super) fn part_from_table_if_recarded(&mut self, before: &Case) {
        let is_alone = |live: &&Rc<Live>| {
            live.last
                .as_ref()
                .is_none_or(|last| last.ledger.phones.len() == 1)
        };
        if let Some(live) = self.live().filter(is_alone)
            && self.case.table == before.table
            && !before.deck.keeps_its_order_in(&self.case.deck)
        {
            let table = RandomId(Random::seeded(live.key.0).any());
            Rc::make_mut(&mut self.case).table = table;
        }
    }

    /// This record, once its table has been told of the user's change from `before`.
    pub(super) fn told(mut self, before: &Case, intent: Intent) -> Result<Self, CaseError> {
        let case = &*self.case;
        let is_private = (
            &case.log,
            &case.seats,
            &case.deck,
            &case.rules,
            case.me,
            case.my_cards(),
            case.help,
        ) == (
            &before.log,
            &before.seats,
            &before.deck,
            &before.rules,
            before.me,
            before.my_cards(),
            before.help,
        );
        if case.table != before.table {
            self.leave_table();
        } else if !is_private {
            self.with_live(|live, case| {
                live.write(before, case, intent)?;
                live.project(case)
            })?;
        }
        Ok(self)
    }
}
