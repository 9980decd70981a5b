//! Turning changes to a case into edits for its table.

use super::{Basis, Edit, Live, PublicEntry, RevisionKind, Setting, Snapshot};
use crate::notebook::case::Case;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::{Entry, EntryId};
use crate::notebook::case::seat::{Seat, SeatId};

/// What the difference between two states of a case does not show.
#[derive(Clone, Copy, Default)]
pub(crate) struct Intent {
    /// An entry that goes is my own logging undone, not a deletion.
    pub(crate) withdraws: bool,
    /// The ledger's version when the user began on a new entry. What came in since may be the same turn.
    pub(crate) began_at: Option<u32>,
    /// I have not been asked which cards I saw in a new entry.
    pub(crate) puts_off_cards: bool,
    /// This phone's clock.
    pub(crate) now: u64,
}

fn public(case: &Case) -> impl Iterator<Item = &Entry> {
    case.log.iter().filter(|entry| !entry.is_private())
}

impl Live {
    /// Queues what the table must hear of the user's change from `before` to `after`.
    pub(crate) fn write(
        &mut self,
        before: &Case,
        after: &Case,
        intent: Intent,
    ) -> Result<(), CaseError> {
        let Some(mut table) = self.expected() else {
            return Ok(());
        };
        if after.help != before.help {
            if after.help > table.ledger.cap {
                return Err(CaseError::HelpCapped);
            }
            self.capped_help = None;
        }
        self.write_setting(&mut table, &Setting::of(before), after)?;
        for gone in public(before).filter(|entry| after.entry(entry.id).is_none()) {
            let entry = gone.id;
            // Unconfirmed, it may yet merge with someone else's. A fact of mine may have been made private.
            let is_unconfirmed = self
                .last
                .as_ref()
                .is_some_and(|last| last.ledger.row(entry).is_none());
            let is_my_fact = gone.event.player_in_turn().is_none()
                && table.ledger.row(entry).is_some_and(|row| {
                    row.revisions
                        .iter()
                        .all(|revision| revision.by == table.you)
                });
            let edit = match intent.withdraws || is_unconfirmed || is_my_fact {
                true => Edit::Withdraw { entry },
                false => self.correction(&table, entry, None),
            };
            self.send(&mut table, edit)?;
        }
        let mut previous = None;
        for entry in public(after) {
            match before.entry(entry.id) {
                Some((_, old)) if old == entry => {}
                Some((_, old)) => self.write_change(&mut table, old, entry)?,
                None => self.write_new(&mut table, (entry, after.me), previous, intent)?,
            }
            previous = Some(entry.id);
        }
        self.write_ending(&mut table, before, after)
    }

    fn correction(&self, table: &Snapshot, entry: EntryId, version: Option<PublicEntry>) -> Edit {
        let basis = Basis {
            version: table.ledger.row(entry).and_then(|row| row.public_entry()),
            seen: self.seen(),
        };
        Edit::Correct {
            entry,
            version,
            from: Some(basis),
        }
    }

    fn write_setting(
        &mut self,
        table: &mut Snapshot,
        before: &Setting,
        after: &Case,
    ) -> Result<(), CaseError> {
        let seats = Seat::without_sizes(&after.seats);
        if before.deck != after.deck || Seat::without_sizes(&before.seats) != seats {
            let deck = Box::new(after.deck.clone());
            self.send(table, Edit::Arrange { deck, seats })?;
        }
        self.write_deal(table, before, after)
    }

    fn write_deal(
        &mut self,
        table: &mut Snapshot,
        before: &Setting,
        after: &Case,
    ) -> Result<(), CaseError> {
        let was = |seat: &Seat| before.seats.iter().find(|old| old.id == seat.id)?.hand_size;
        let resized = after
            .seats
            .iter()
            .filter(|seat| was(seat) != seat.hand_size);
        let hand_sizes: Vec<_> = resized.map(|seat| (seat.id, seat.hand_size)).collect();
        if hand_sizes.is_empty() && before.rules == after.rules {
            return Ok(());
        }
        let (rules, from) = (after.rules.clone(), Some(before.rules.clone()));
        self.send(
            table,
            Edit::Deal {
                hand_sizes,
                rules,
                from,
            },
        )
    }

    fn write_change(
        &mut self,
        table: &mut Snapshot,
        old: &Entry,
        new: &Entry,
    ) -> Result<(), CaseError> {
        let version = PublicEntry::of(new);
        if version != PublicEntry::of(old) {
            self.send(table, self.correction(table, new.id, Some(version)))?;
        } else if let Some(row) = table.ledger.row(new.id) {
            let unsaid = old
                .event
                .shown()
                .iter()
                .filter(|showing| !new.event.shown().contains(showing));
            unsaid.for_each(|showing| self.sightings.forget(row, showing.seat));
        }
        self.sightings.note(new, |_, card| card.is_some());
        Ok(())
    }

    fn write_new(
        &mut self,
        table: &mut Snapshot,
        (new, me): (&Entry, Option<SeatId>),
        previous: Option<EntryId>,
        intent: Intent,
    ) -> Result<(), CaseError> {
        let (you, ledger) = (table.you, &table.ledger);
        if new.event.is_unknown_to_first_release() && !ledger.is_current() {
            return Err(CaseError::ServerTooOld);
        }
        let (entry, version) = (new.id, PublicEntry::of(new));
        let row = ledger.row(entry);
        let is_redone = row.is_some_and(|row| {
            let mut revisions = row
                .revisions
                .iter()
                .filter(|revision| (revision.by, revision.entry) == (you, entry));
            revisions.any(|revision| matches!(revision.kind, RevisionKind::Withdrawn(_)))
        });
        // Whoever logs a turn is asked for its card there and then, so a blank is their answer.
        let was_asked = |shower| {
            row.is_none()
                && !intent.puts_off_cards
                && me.is_some()
                && [shower, new.event.player_in_turn()].contains(&me)
        };
        self.sightings
            .note(new, |shower, card| card.is_some() || was_asked(shower));
        if row.is_some() && !is_redone {
            return self.send(table, self.correction(table, entry, Some(version)));
        }
        let seen = intent.began_at.unwrap_or(self.seen());
        let end = previous
            .and_then(|id| ledger.place(id))
            .map_or(0, |place| place + 1);
        let known = ledger.rows[..end]
            .iter()
            .rfind(|row| !row.was_news_to(you, seen));
        let after = known.and_then(|row| row.id_for(you));
        // An entry put in among earlier ones did not happen now.
        let is_latest = !ledger.rows[end..].iter().any(|row| row.is_in_log());
        let at = self
            .clock_ahead
            .filter(|_| is_latest)
            .map(|ahead| intent.now.wrapping_add_signed(ahead));
        self.send(
            table,
            Edit::Log {
                entry,
                version,
                after,
                seen,
                at,
            },
        )
    }

    /// On joining. The host's setting is the table's, and anyone may know more of the deal than the table does.
    pub(super) fn bring_setting(
        &mut self,
        table: &mut Snapshot,
        case: &mut Case,
    ) -> Result<(), CaseError> {
        let theirs = table.ledger.setting.clone();
        if table.i_am_host() && theirs.deck.keeps_its_order_in(&case.deck) {
            return self.write_setting(table, &theirs, case);
        }
        let ours = case.deck.clone();
        let follow = |card| ours.counterpart(card, &theirs.deck);
        if case
            .cards_written_about()
            .iter()
            .any(|card| follow(card).is_none())
        {
            return Err(CaseError::OtherCards);
        }
        case.set_deck(theirs.deck.clone(), &follow);
        let same_seats = case
            .seats
            .iter()
            .map(|seat| seat.id)
            .eq(theirs.seats.iter().map(|seat| seat.id));
        if !same_seats {
            return Ok(());
        }
        // Only what the table has no answer to, since a link may be older than a change to the deal.
        let mut deal = theirs.to_case(case.public_id);
        if theirs.rules.leftovers.is_none() && case.rules.leftovers.is_some() {
            (deal.rules.leftovers, deal.rules.face_up) = (case.rules.leftovers, case.rules.face_up);
        }
        for (seat, known) in deal.seats.iter_mut().zip(&case.seats) {
            let is_mine_to_say = case.me == Some(seat.id) || theirs.rules != deal.rules;
            seat.hand_size = seat
                .hand_size
                .or(known.hand_size.filter(|_| is_mine_to_say));
        }
        self.write_deal(table, &theirs, &deal)?;
        Ok(())
    }

    /// Sends every public entry that the table lacks: those from before joining, and any that the server has lost.
    /// On joining, `own_author` is who this notebook's entries were by. Another phone may have used those ids too.
    pub(super) fn bring_entries(
        &mut self,
        table: &mut Snapshot,
        case: &mut Case,
        own_author: Option<u8>,
    ) -> Result<(), CaseError> {
        // The host's ids are in links already, and are how those notebooks know the entries again.
        let keeps_ids = table.i_am_host() && table.ledger.rows.is_empty();
        let mut after = None;
        for entry in case.log.iter_mut().filter(|entry| !entry.is_private()) {
            let version = PublicEntry::of(entry);
            let is_known = table.ledger.row(entry.id).is_some_and(|row| {
                let is_mine_alone =
                    own_author == Some(entry.id.author) && !row.is_about(version.event());
                // Changed before joining, here or there. Logging it again lets the table say which is right.
                let differs = own_author.is_some() && row.is_answered_otherwise_by(version.event());
                !is_mine_alone && !differs
            });
            if !is_known {
                if entry.event.is_unknown_to_first_release() && !table.ledger.is_current() {
                    return Err(CaseError::ServerTooOld);
                }
                if !keeps_ids {
                    entry.id = table.ledger.new_id(table.you);
                }
                let (entry, seen) = (entry.id, 0);
                self.send(
                    table,
                    Edit::Log {
                        entry,
                        version,
                        after,
                        seen,
                        at: None,
                    },
                )?;
            }
            let row = table
                .ledger
                .row(entry.id)
                .filter(|_| is_known && own_author.is_some());
            let accounts = Vec::from_iter(
                row.iter()
                    .flat_map(|row| &row.revisions)
                    .filter_map(|revision| revision.public_entry()),
            );
            if let Some(&first) = accounts.first().filter(|_| {
                accounts
                    .iter()
                    .all(|kind| !kind.event().is_same_in_public(&entry.event))
            }) {
                // Corrected away from the table. If it was corrected there too, the table is asked.
                let from = Some(Basis {
                    version: Some(first.clone()),
                    seen: 0,
                });
                let edit = Edit::Correct {
                    entry: entry.id,
                    version: Some(PublicEntry::of(entry)),
                    from,
                };
                let _ = self.send(table, edit);
            }
            if !is_known || own_author.is_some() {
                self.sightings.note(entry, |_, card| card.is_some());
            }
            after = Some(entry.id);
        }
        Ok(())
    }
}
