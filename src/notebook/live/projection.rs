//! Writing a table's ledger into a case, around what is private.

use super::{Edit, Live, Row, Snapshot};
use crate::notebook::case::Case;
use crate::notebook::case::departure::Departures;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::{Entry, Event};
use crate::notebook::play::turn;
use crate::sorting::Arrange;

impl Live {
    /// After an error, `case` is of no use.
    pub(crate) fn project(&mut self, case: &mut Case) -> Result<(), CaseError> {
        let Some(mut table) = self.expected() else {
            return Ok(());
        };
        let setting = table.ledger.invitation();
        setting.check()?;
        self.forget_replaced_players(case, &setting);
        let marks = case.marks.iter().chain(self.benched.iter());
        let (seated, benched): (Vec<_>, Vec<_>) =
            marks.partition(|(cell, _)| setting.seat(cell.seat).is_some());
        (case.marks, self.benched) = (seated.into_iter().collect(), benched.into_iter().collect());
        (case.deck, case.rules) = (setting.deck, setting.rules);
        case.set_seats(setting.seats);

        self.take_seat(&mut table, case)?;
        let wanted = self.capped_help.unwrap_or(case.help);
        case.help = wanted.min(table.ledger.cap);
        self.capped_help = Some(wanted).filter(|&wanted| wanted != case.help);
        case.log = self.log(&table, case);
        self.project_ending(&table.ledger, case);
        case.check()
    }

    /// My notes on a removed player come back with that player, and never pass to a newcomer.
    fn forget_replaced_players(&mut self, case: &mut Case, setting: &Case) {
        for seat in &setting.seats {
            if self
                .benched_names
                .remove(&seat.id)
                .is_some_and(|name| name != seat.name)
            {
                self.benched = self
                    .benched
                    .iter()
                    .filter(|(cell, _)| cell.seat != seat.id)
                    .collect();
                let private = case.log.iter_mut().filter(|entry| entry.is_private());
                private.for_each(|entry| entry.unsure |= entry.event.seats().contains(&seat.id));
            }
        }
        let removed = case
            .seats
            .iter()
            .filter(|seat| setting.seat(seat.id).is_none());
        self.benched_names
            .extend(removed.map(|seat| (seat.id, seat.name.clone())));
    }

    /// Gives the case back what the table had taken from it: its level of help, and my side of each dispute.
    pub(crate) fn leave(&self, case: &mut Case) {
        case.help = self.capped_help.unwrap_or(case.help);
        let Some(table) = self.expected() else { return };
        for row in table.ledger.rows.iter().filter(|row| row.is_disputed()) {
            if let Some((id, mine)) = row.id_for(table.you).zip(row.account_by(table.you))
                && case.entry(id).is_some()
            {
                let entry = Entry {
                    unsure: true,
                    ..self.with_my_cards(mine.to_entry(id), row, case, &Departures::of(case))
                };
                case.set_entry(id, Some(entry));
            }
        }
    }

    /// Says where I sit. My hand's size is told only when I state it, as a part of the deal.
    fn take_seat(&mut self, table: &mut Snapshot, case: &Case) -> Result<(), CaseError> {
        let (seat, hand_size) = (case.me, None);
        let Some(phone) = table.ledger.phone(table.you) else {
            return Ok(());
        };
        let rival = seat
            .and_then(|seat| table.ledger.phone_in(seat))
            .filter(|other| other.id != phone.id);
        let is_displaced = std::mem::replace(&mut self.claim, seat) == seat && rival.is_some();
        if is_displaced || (phone.seat, phone.hand_size) == (seat, hand_size) {
            return Ok(());
        }
        self.send(table, Edit::Sit { seat, hand_size })
    }

    /// Each private entry stays after the row that it followed.
    fn log(&self, table: &Snapshot, case: &Case) -> Vec<Entry> {
        let mut follows = 0;
        let mut entries = Vec::new();
        for entry in &case.log {
            match table.ledger.place(entry.id) {
                _ if entry.is_private() => entries.push(((follows, true), entry.clone())),
                Some(place) => follows = place + 1,
                None => {}
            }
        }
        let (mut departures, repeats) = (
            Departures::default(),
            table.ledger.possible_repeats().count(),
        );
        let shared = (1..).zip(&table.ledger.rows).filter_map(|(place, row)| {
            let mut entry = row.public_entry()?.to_entry(row.id_for(table.you)?);
            entry.unsure |= repeats > 0 && table.ledger.is_in_question(entry.id);
            departures.note(&entry);
            Some((
                (place, false),
                self.with_my_cards(entry, row, case, &departures),
            ))
        });
        entries.extend(shared);
        entries.arrange_by_key(|&(order, _)| order);
        entries.into_iter().map(|(_, entry)| entry).collect()
    }

    fn with_my_cards(
        &self,
        mut entry: Entry,
        row: &Row,
        case: &Case,
        departures: &Departures,
    ) -> Entry {
        if let Event::Suggestion(turn) = &mut entry.event {
            let asked = turn.clone();
            for showing in &mut turn.shown {
                let plain =
                    || turn::cards_to_show(case, departures, showing.seat?, asked.trio()?).only();
                showing.card = self
                    .sightings
                    .recall(row, &asked, showing.seat, case.me)
                    .unwrap_or_else(plain);
            }
        }
        entry
    }
}

/// A private entry made out of touch may have come after a departure that was not heard of, and is safe if read so.
/// `had` is the log before catching up, and `last` the ledger then.
pub(super) fn put_after_missed_departures(case: &mut Case, had: &[Entry], last: Option<&Snapshot>) {
    let is_missed = |entry: &Entry| {
        matches!(entry.event, Event::WentHome { .. }) && had.iter().all(|old| old.id != entry.id)
    };
    let Some(departure) = case.log.iter().rposition(is_missed) else {
        return;
    };
    let is_confirmed =
        |entry: &&Entry| last.is_some_and(|last| last.ledger.row(entry.id).is_some());
    let since = had.iter().rev().take_while(|entry| !is_confirmed(entry));
    let unsure_of_time = Vec::from_iter(
        since
            .filter(|entry| entry.is_private())
            .map(|entry| entry.id),
    );
    case.log[..=departure].arrange_by_key(|entry| unsure_of_time.contains(&entry.id));
}
