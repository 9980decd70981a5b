//! Keeping a case in step with its live table.

use std::rc::Rc;

use super::{CaseId, Library, Record};
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::EntryId;
use crate::notebook::case::rules::Help;
use crate::notebook::case::{Case, RandomId};
use crate::notebook::live::{EndingNews, Intent, Live, News, Refusal, Snapshot};
use crate::random::Random;
use crate::sorting::distinct;

/// What a ledger came to.
#[derive(Debug, PartialEq)]
pub(crate) enum Heard {
    Nothing,
    Changes {
        news: Vec<News>,
        refusals: Vec<Refusal>,
        /// The most help allowed, if that has changed.
        cap: Option<Help>,
        has_other_players: bool,
        ending: Option<EndingNews>,
    },
    /// The table has gone on to this case, and the old one is closed.
    NextGame(CaseId),
    /// The link was to a game that I missed, and has led to this case, the one being played.
    LaterGame(CaseId),
    /// The case is of a game that its table has finished, so it cannot be live.
    PastGame,
}

impl Library {
    pub(crate) fn live(&self, id: CaseId) -> Option<&Rc<Live>> {
        self.record(id)?.live()
    }

    /// Whether the case was started here and has no copy. Any other might bring strange entries to a table.
    pub(crate) fn is_original(&self, id: CaseId) -> bool {
        let cases = self.cases();
        let table = self.case(id).map(|case| case.public_id);
        let mut at_table = cases
            .iter()
            .filter(|(_, record)| Some(record.case.public_id) == table);
        at_table.all(|&(other, record)| other == id && record.origin.is_none())
    }

    /// A case that has joined a table stays at it.
    pub(crate) fn go_live(&mut self, id: CaseId, server: &str, opens: bool, now: u64) {
        let key = self
            .key_of_last_game(id, server)
            .filter(|_| !opens)
            .unwrap_or_else(|| self.new_id());
        let _ = self.update(id, now, |record| {
            if let Some(joined) = record.live().filter(|live| live.last.is_some()) {
                if joined.may_have_moved_to(server) {
                    let mut live = Live::clone(joined);
                    live.other_address = Some(server.into());
                    record.set_live(Some(live));
                }
                return Ok(());
            }
            let is_same_game = |live: &&Rc<Live>| {
                live.last
                    .as_ref()
                    .is_none_or(|last| last.ledger.public_id == record.case.public_id)
            };
            let earlier = record.connection().filter(is_same_game);
            let (key, opens) = earlier.map_or((key, opens), |live| (live.key, opens || live.opens));
            record.set_live(Some(Live::new(server.into(), key, opens)));
            record.changed = now;
            Ok(())
        });
    }

    /// For a device whose own server has had to take another port.
    pub(crate) fn move_tables(&mut self, from: &str, to: &str, now: u64) {
        for id in Vec::from_iter(self.cases().iter().map(|(id, _)| *id)) {
            if self.live(id).is_some_and(|live| live.server == from) {
                self.move_table(id, to, now);
            }
        }
    }

    pub(crate) fn move_table(&mut self, id: CaseId, to: &str, now: u64) {
        let _ = self.update(id, now, |record| {
            if let Some(mut live) = record.connection().map(|live| Live::clone(live)) {
                live.move_to(to);
                record.set_live(Some(live));
            }
            Ok(())
        });
    }

    /// The case is an ordinary one at once. The table is told, and gets any last edits, when it can be reached.
    pub(crate) fn leave_table(&mut self, id: CaseId, now: u64) {
        let _ = self.update(id, now, |record| {
            record.leave_table();
            Ok(())
        });
    }

    /// For a table that has closed, or that knows I have left.
    pub(crate) fn forget_table(&mut self, id: CaseId, now: u64) {
        let _ = self.update(id, now, |record| {
            record.forget_table();
            Ok(())
        });
    }

    /// Changes my place at the table, which is no step for Undo.
    pub(crate) fn at_table(
        &mut self,
        id: CaseId,
        now: u64,
        change: impl FnOnce(&mut Live) -> Result<(), CaseError>,
    ) -> Result<(), CaseError> {
        self.update(id, now, |record| {
            record.with_live(|live, case| {
                change(live)?;
                live.project(case)
            })
        })
    }

    /// Takes in a ledger. One older than the last is ignored, unless it is the `first` of its connection: then the
    /// server has lost something. If it does not fit the case, the case leaves the table as it is.
    pub(crate) fn hear(
        &mut self,
        id: CaseId,
        snapshot: Snapshot,
        first: bool,
        clock: Option<u64>,
        now: u64,
    ) -> Result<Heard, CaseError> {
        self.reread(id);
        let is_due = |live: &&Rc<Live>| first || live.seen() <= snapshot.ledger.version;
        let place = self.record(id).and_then(|record| {
            Some((
                record.connection().filter(is_due)?.clone(),
                record.case.public_id,
            ))
        });
        let Some((live, table)) = place else {
            return Ok(Heard::Nothing);
        };
        if live.leaving {
            self.update(id, now, |record| {
                record.set_live(Some(live.leaving_after(snapshot)));
                Ok(())
            })?;
            return Ok(Heard::Nothing);
        }
        if snapshot.ledger.public_id != table {
            return self.follow_to_another_game(id, &live, snapshot, clock, now);
        }
        if live.last.is_none() {
            self.take_over_from_last_game(id, &live, &snapshot, now);
        }
        let (author, mut refusals) = (self.author(id), Vec::new());
        self.update(id, now, |record| {
            record.with_live(|live, case| {
                live.note_contact(now, clock);
                refusals = live.take(snapshot, first, case, author)?;
                Ok(())
            })
        })
        .inspect_err(|_| self.leave_table(id, now))?;
        let (before, after) = (
            live.expected(),
            self.live(id).and_then(|live| live.expected()),
        );
        let cap =
            |table: &Option<Snapshot>| table.as_ref().map_or(Help::Odds, |table| table.ledger.cap);
        let players =
            |table: &Snapshot| distinct(table.ledger.setting.seats.iter().map(|seat| seat.id));
        let ending = |table: &Option<Snapshot>| table.as_ref()?.ledger.ending.clone();
        Ok(Heard::Changes {
            ending: EndingNews::between(ending(&before), ending(&after)),
            has_other_players: before
                .as_ref()
                .zip(after.as_ref())
                .is_some_and(|(before, after)| players(before) != players(after)),
            cap: Some(cap(&after)).filter(|&after| after != cap(&before)),
            news: after
                .zip(before)
                .map_or(Vec::new(), |(after, before)| after.news_since(&before)),
            refusals,
        })
    }

    /// A change that the user did not make, and that Undo therefore does not take back.
    pub(super) fn update(
        &mut self,
        id: CaseId,
        now: u64,
        change: impl FnOnce(&mut Record) -> Result<(), CaseError>,
    ) -> Result<(), CaseError> {
        self.reread(id);
        let slot = self.held.get_mut(&id).ok_or(CaseError::Gone)?;
        let mut after = slot.record.clone();
        change(&mut after)?;
        if after.case != slot.record.case {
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
    pub(super) fn with_live(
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

    /// An id for a public entry.
    pub(super) fn new_entry_id(&self) -> EntryId {
        let shared = self.live().and_then(|live| live.new_id());
        shared.unwrap_or_else(|| {
            EntryId::after(self.author, self.case.log.iter().map(|entry| entry.id))
        })
    }

    fn leave_table(&mut self) {
        if let Some(live) = self.live().cloned() {
            self.forget_table();
            self.set_live(live.for_leaving());
        }
    }

    pub(super) fn forget_table(&mut self) {
        if let Some(live) = self.live().cloned() {
            self.left_unnamed = self.cards_to_name().into_iter().collect();
            self.not_known.clear();
            live.leave(Rc::make_mut(&mut self.case));
        }
        self.set_live(None);
    }

    /// Other cards make another game, which only a notebook that has its table to itself may start.
    pub(super) fn start_another_game(&mut self) -> Result<(), CaseError> {
        let Some(live) = self.live() else {
            return Ok(());
        };
        if live.last.as_ref().is_some_and(Snapshot::has_company) {
            return Err(CaseError::CardsFixed);
        }
        let table = RandomId(Random::seeded(live.key.0).any());
        Rc::make_mut(&mut self.case).public_id = table;
        Ok(())
    }

    /// This record, once its table has been told of the user's change from `before`.
    pub(super) fn told(mut self, before: &Self, intent: Intent) -> Result<Self, CaseError> {
        let [new, old] = [&self.case, &before.case].map(|case| {
            (
                &case.log,
                &case.seats,
                &case.deck,
                &case.rules,
                case.me,
                case.hand,
                case.help,
            )
        });
        let concerns_the_table = new != old;
        if concerns_the_table && before.case.mystery.is_some() {
            return Err(CaseError::MysteryIsFixed);
        }
        let [new, old] = [&self.case, &before.case].map(|case| (case.game_over, &case.shown_hands));
        let concerns_the_table = concerns_the_table || new != old;
        if self.case.public_id != before.case.public_id {
            self.leave_table();
        } else if concerns_the_table {
            self.with_live(|live, case| {
                live.write(&before.case, case, intent)?;
                live.project(case)
            })?;
        }
        Ok(self)
    }
}
