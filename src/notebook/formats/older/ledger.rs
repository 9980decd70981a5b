//! A live table's shared log as saved cases 2 and 3 and the server's rows 1 and 2 have it.

use serde::Deserialize;

use crate::notebook::case::PublicId;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::ending::GameOver;
use crate::notebook::case::log::EntryId;
use crate::notebook::case::rules::Help;
use crate::notebook::case::seat::SeatId;
use crate::notebook::record::{
    Author, Change, ChangeId, Changes, Logging, PhoneId, PublicEvent, Said, Setting,
};
use crate::support::checksum::crc32;
use crate::support::json::encode;

/// Above the ids that a copy's made-up changes get, and below those of real phones.
const FIRST_STAND_IN: u32 = 1 << 12;

#[derive(Deserialize)]
pub(crate) struct Ledger {
    #[serde(rename = "table")]
    pub(crate) game: PublicId,
    version: u32,
    pub(crate) setting: Setting,
    cap: Help,
    pub(crate) host: u8,
    pub(crate) phones: Vec<LedgerPhone>,
    rows: Vec<LedgerRow>,
    ending: Option<LedgerEnding>,
}

#[derive(Deserialize)]
pub(crate) struct LedgerPhone {
    pub(crate) id: u8,
    pub(crate) seat: Option<SeatId>,
}

#[derive(Deserialize)]
struct LedgerEnding {
    game_over: GameOver,
    hands: Vec<(SeatId, CardSet)>,
}

#[derive(Deserialize)]
struct LedgerRow {
    since: u32,
    #[serde(default)]
    changed: u32,
    words: Vec<LedgerWord>,
    may_repeat: Option<EntryId>,
}

#[derive(Deserialize)]
struct LedgerWord {
    by: u8,
    seat: Option<SeatId>,
    entry: EntryId,
    said: LedgerKind,
    logging: Option<Time>,
}

#[derive(Deserialize)]
struct Time {
    /// Milliseconds since 1970, by the server's clock.
    at: Option<u64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum LedgerKind {
    Logged(LedgerVersion),
    Withdrawn(LedgerVersion),
    Corrected(LedgerVersion),
    Deleted,
}

#[derive(Deserialize)]
struct LedgerVersion {
    event: PublicEvent,
    #[serde(default)]
    unsure: bool,
}

impl LedgerWord {
    fn version(&self) -> Option<&LedgerVersion> {
        match &self.said {
            LedgerKind::Logged(it) | LedgerKind::Withdrawn(it) | LedgerKind::Corrected(it) => {
                Some(it)
            }
            LedgerKind::Deleted => None,
        }
    }
}

impl LedgerRow {
    fn is_called(&self, id: EntryId) -> bool {
        self.words.iter().any(|word| word.entry == id)
    }

    fn last_correction(&self) -> Option<usize> {
        (self.words.iter())
            .rposition(|word| matches!(word.said, LedgerKind::Corrected(_) | LedgerKind::Deleted))
    }

    /// The last correction overrules all that came before it.
    fn standing(&self) -> impl Iterator<Item = &LedgerVersion> {
        let words = self.words.iter().skip(self.last_correction().unwrap_or(0));
        words
            .filter(|word| !matches!(word.said, LedgerKind::Withdrawn(_)))
            .filter_map(LedgerWord::version)
    }

    fn at(&self) -> Option<u32> {
        let times = self
            .words
            .iter()
            .filter_map(|word| word.logging.as_ref()?.at);
        times.min().map(|at| (at / 1000) as u32)
    }
}

/// Makes up changes in the names of stand-ins for the phones of the time.
struct StandIns {
    run: u32,
    changes: Changes,
}

impl StandIns {
    fn say(&mut self, by: u8, clock: u32, at: Option<u32>, said: Said) -> ChangeId {
        let id = self
            .changes
            .next_id(Author::new(Ledger::stand_in(by), self.run));
        self.changes
            .extend([Change::new(id, clock.into(), at, said)]);
        id
    }

    /// The run comes from what is said, so a server and a phone with the same ledger make the same changes.
    fn saying(write: impl Fn(&mut Self)) -> Vec<Change> {
        let write_as = |run| {
            let mut stand_ins = Self {
                run,
                changes: Changes::default(),
            };
            write(&mut stand_ins);
            Vec::from_iter(stand_ins.changes.iter().cloned())
        };
        write_as(crc32(encode(&write_as(0)).as_bytes()))
    }
}

impl Ledger {
    pub(crate) fn stand_in(phone: u8) -> PhoneId {
        PhoneId(FIRST_STAND_IN + u32::from(phone))
    }

    /// Each phone had its own id for a turn that several logged. The first is kept.
    pub(in crate::notebook::formats) fn first_id(&self, id: EntryId) -> EntryId {
        let row = self.rows.iter().find(|row| row.is_called(id));
        row.and_then(|row| row.words.first())
            .map_or(id, |word| word.entry)
    }

    pub(crate) fn to_changes(&self) -> Vec<Change> {
        [
            StandIns::saying(|out| self.say_log(out)),
            StandIns::saying(|out| self.say_the_rest(out)),
        ]
        .concat()
    }

    fn say_log(&self, out: &mut StandIns) {
        let (mut afters, mut latest) = (Vec::<Vec<EntryId>>::new(), Vec::new());
        for (place, row) in self.rows.iter().enumerate() {
            // Two rows that were being asked about are put side by side, so that they are asked about again.
            let is_paired = |other: &LedgerRow| {
                row.may_repeat.is_some_and(|id| other.is_called(id))
                    || other.may_repeat.is_some_and(|id| row.is_called(id))
            };
            let twin = self.rows[..place].iter().position(is_paired);
            let after =
                twin.map_or_else(|| std::mem::take(&mut latest), |twin| afters[twin].clone());
            let differs = |other: &&LedgerRow| {
                !other
                    .standing()
                    .map(|it| &it.event)
                    .eq(row.standing().map(|it| &it.event))
            };
            let at = match self
                .rows
                .iter()
                .filter(|other| is_paired(other))
                .find(differs)
            {
                Some(other) => Some(row.at().max(other.at()).unwrap_or(0)),
                None => row.at(),
            };
            say_row(out, row, at, &after);
            latest.extend(row.words.first().map(|word| word.entry));
            afters.push(after);
        }
    }

    fn say_the_rest(&self, out: &mut StandIns) {
        let words = self.rows.iter().flat_map(|row| &row.words);
        let seats = words
            .map(|word| (word.by, word.seat))
            .chain(self.phones.iter().map(|it| (it.id, it.seat)));
        let mut last_seats = std::collections::BTreeMap::new();
        last_seats.extend(seats);
        for (phone, seat) in last_seats {
            out.say(phone, self.version, None, Said::Sit(seat));
        }
        let mut say = |said| out.say(self.host, self.version, None, said);
        say(Said::Cap(self.cap));
        // A phone's older ledger may have an ending that has been taken back since.
        say(Said::Reopen);
        if let Some(LedgerEnding { game_over, hands }) = &self.ending {
            let ending = say(Said::End(*game_over));
            for &(seat, cards) in hands {
                say(Said::ShowHand {
                    ending,
                    seat,
                    cards,
                });
            }
        }
    }
}

fn say_row(out: &mut StandIns, row: &LedgerRow, at: Option<u32>, after: &[EntryId]) {
    let (Some(first), Some(last)) = (row.words.first(), row.words.last()) else {
        return;
    };
    let (entry, mut from) = (first.entry, Vec::new());
    let stands = |version: &LedgerVersion| row.standing().any(|it| it.event == version.event);
    for word in &row.words {
        // What the row was corrected to is said by the correction.
        let is_logged = |version: &&LedgerVersion| {
            !stands(version) || !matches!(word.said, LedgerKind::Corrected(_))
        };
        let Some(version) = word.version().filter(is_logged) else {
            continue;
        };
        let event = Some(version.event.clone());
        let logging = Logging {
            entry,
            event,
            after: after.into(),
            before: Vec::new(),
        };
        let change = out.say(word.by, row.since, at, Said::Log(logging));
        from.extend((!stands(version)).then_some(change));
    }
    let clock = row.changed.max(row.since.saturating_add(1));
    if !from.is_empty() {
        let by = row
            .last_correction()
            .map_or(last.by, |place| row.words[place].by);
        let to = row.standing().next().map(|it| it.event.clone());
        out.say(by, clock, None, Said::Correct { entry, from, to });
    }
    if row.standing().any(|version| version.unsure) {
        out.say(last.by, clock, None, Said::SwitchOff(entry));
    }
}
