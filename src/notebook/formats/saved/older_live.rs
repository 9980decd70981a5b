//! A case that was at a live table, as saved cases 2 and 3 have it.

use serde::Deserialize;

use super::SavedCase;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::ending::GameOver;
use crate::notebook::case::log::EntryId;
use crate::notebook::case::mark::Marks;
use crate::notebook::case::rules::Help;
use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{Case, RandomId};
use crate::notebook::formats::older::Ledger;
use crate::notebook::record::{Have, Joined, Live, Noted, Record, Said, Seen, ShownCard, Writer};

#[derive(Deserialize)]
pub(crate) struct OlderLive {
    server: String,
    other_address: Option<String>,
    key: RandomId,
    opens: bool,
    last: Option<Snapshot>,
    #[serde(default)]
    unsent: Vec<Unsent>,
    #[serde(default)]
    sightings: Vec<Sighting>,
    capped_help: Option<Help>,
    own_ending: Option<GameOver>,
    #[serde(default, rename = "benched")]
    marks_on_removed_players: Marks,
    heard_at: Option<u64>,
    #[serde(default)]
    leaving: bool,
}

#[derive(Deserialize)]
struct Snapshot {
    code: String,
    you: u8,
    ledger: Ledger,
}

/// An edit that the server had yet to confirm. The case shows what it did, but for these few things.
#[derive(Deserialize)]
struct Unsent {
    log: Option<UnsentLog>,
    cap: Option<UnsentCap>,
    end: Option<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
struct UnsentLog {
    entry: EntryId,
    at: Option<u64>,
}

#[derive(Deserialize)]
struct UnsentCap {
    help: Help,
}

#[derive(Deserialize)]
struct Sighting {
    entry: EntryId,
    asker: SeatId,
    shower: Option<SeatId>,
    card: Option<Card>,
}

fn changed(record: &Record, saved: &SavedCase, write: impl FnOnce(&mut Writer)) -> Record {
    let mut writer = Writer::new(record, 0, saved.changed);
    write(&mut writer);
    record.with(&writer.finish())
}

impl OlderLive {
    pub(in crate::notebook::formats) fn to_record(&self, saved: &SavedCase) -> Option<Record> {
        let last = self
            .last
            .as_ref()
            .filter(|it| it.ledger.game == saved.case.public_id);
        let record = match last {
            Some(last) => self.on_its_ledger(saved, &last.ledger)?,
            None => saved.on_its_own(self.key)?,
        };
        let phone = |id| match last {
            Some(last) if last.you == id => record.phone(),
            _ => Ledger::stand_in(id),
        };
        let live = Live {
            other_address: self.other_address.clone(),
            joined: last.map(|last| Joined {
                is_locked: false,
                code: last.code.clone(),
                host: phone(last.ledger.host),
                phones: last.ledger.phones.iter().map(|it| phone(it.id)).collect(),
                have: Have::default(),
                compared_at: 0,
            }),
            leaving: self.leaving.then(|| record.changes().have()),
            ..Live::new(
                &self.server,
                self.opens,
                self.heard_at.unwrap_or(saved.changed),
            )
        };
        let live = (!self.leaving || last.is_some()).then(|| Box::new(live));
        Some(changed(&record, saved, |writer| {
            writer.note(Noted::Live(live))
        }))
    }

    /// The ledger comes first, and whatever else the case shows is mine.
    fn on_its_ledger(&self, saved: &SavedCase, ledger: &Ledger) -> Option<Record> {
        let table = ledger.setting.to_case(ledger.game);
        let record = Record::start(&table, ledger.to_changes(), self.key, saved.origin)?;
        let record = changed(&record, saved, |writer| {
            self.say_what_the_case_lacks(writer, saved, ledger)
        });
        let mut case = Case {
            help: self.capped_help.unwrap_or(saved.case.help),
            ..saved.case.clone()
        };
        for entry in case.log.iter_mut().filter(|entry| !entry.is_private()) {
            entry.id = ledger.first_id(entry.id);
            let is_in_question = record
                .log
                .row(entry.id)
                .is_some_and(|row| row.is_in_question);
            if let Some((_, shown)) = record
                .case
                .entry(entry.id)
                .filter(|_| is_in_question && entry.unsure)
            {
                entry.clone_from(shown);
            }
        }
        let mut writer = Writer::new(&record, 0, saved.changed);
        writer.write_differences(&case);
        if let Some((ending, seat)) = record.table.ending.as_ref().zip(case.me)
            && ending.hands.get(&seat).copied().unwrap_or(CardSet::EMPTY) != case.shown_hand(seat)
        {
            writer.say(Said::Sit(Some(seat)));
            writer.say(Said::ShowHand {
                ending: ending.change,
                seat,
                cards: case.shown_hand(seat),
            });
        }
        let mut batch = writer.finish();
        for change in batch
            .public
            .iter_mut()
            .filter(|it| matches!(it.said, Said::Log(_)))
        {
            let mut logs = self.unsent.iter().filter_map(|edit| edit.log.as_ref());
            let at = logs
                .find(|log| Some(log.entry) == change.said.entry())
                .and_then(|log| log.at);
            change.at = at.map(|at| (at / 1000) as u32);
        }
        Some(record.with(&batch))
    }

    fn say_what_the_case_lacks(&self, writer: &mut Writer, saved: &SavedCase, ledger: &Ledger) {
        let case = &saved.case;
        writer.note(Noted::Me(case.me));
        writer.note(Noted::Hand(case.hand));
        writer.note(Noted::GameOver(self.own_ending));
        for (cell, mark) in self.marks_on_removed_players.iter() {
            writer.note(Noted::Mark(cell, mark));
        }
        let not_known = saved
            .not_known
            .iter()
            .filter_map(|&ShownCard { entry, shower }| {
                let asker = case.entry(entry)?.1.event.player_in_turn()?;
                Some((entry, asker, shower, None))
            });
        let sightings = self
            .sightings
            .iter()
            .map(|it| (it.entry, it.asker, it.shower, it.card));
        for (entry, asker, shower, card) in sightings.chain(not_known) {
            writer.note(Noted::Saw {
                shown: ShownCard {
                    entry: ledger.first_id(entry),
                    shower,
                },
                other_accounts: Vec::new(),
                asker,
                seen: Seen::from(card),
                as_seat: case.me.filter(|_| shower == case.me),
            });
        }
        for edit in &self.unsent {
            edit.cap
                .as_ref()
                .inspect(|cap| writer.say(Said::Cap(cap.help)));
        }
        if self.unsent.iter().any(|edit| edit.end.is_some()) {
            writer.say(Said::Reopen);
            case.decided_ending()
                .inspect(|&over| writer.say(Said::End(over)));
        }
    }
}
