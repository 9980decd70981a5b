//! Each phone against the truth.

use super::*;
use crate::notebook::case::departure::Departures;
use crate::notebook::solver::Place;

impl Evening {
    /// Whether an account names only cards that were asked for. The app fills in the rest.
    pub(super) fn is_true(&self, event: &Event, turn: usize) -> bool {
        event.cards().is_within(self.played[turn].heard())
    }

    pub(super) fn is_wrong(&self, phone: usize, entry: EntryId) -> bool {
        let row = self.world.phones[phone].record().log.row(entry);
        let turn = row.and_then(|row| Some((row.event()?, self.turn_in(row)?)));
        turn.is_some_and(|(event, turn)| !self.is_true(event, turn))
    }

    /// A phone cannot be blamed while it shows a slip of someone's finger, or has yet to be told of a departure.
    fn has_been_told_the_truth(&self, phone: usize) -> bool {
        let case = self.world.phones[phone].case();
        let knows =
            |(leaver, _, _): (usize, LeftCards, usize)| Departures::of(case).has_gone(seat(leaver));
        self.went_home.is_none_or(knows)
            && case
                .trusted_log()
                .all(|entry| !self.is_wrong(phone, entry.id))
    }

    pub(super) fn assert_no_false_certainty(&self) {
        let places =
            (0..self.dealt.len()).map(|place| (Place::Seat(seat(place)), self.dealt[place]));
        for phone in (0..self.world.phones.len()).filter(|&it| self.has_been_told_the_truth(it)) {
            let findings = self.world.phones[phone].controller.findings();
            let deductions = findings.deductions.expect("true notes never clash");
            for (place, truth) in places.clone().chain([(Place::Envelope, self.envelope)]) {
                assert!(
                    truth.is_within(deductions.possible(place))
                        && deductions.certain(place).is_within(truth),
                    "a false certainty about {place:?}"
                );
            }
        }
    }

    /// Everyone connects, every question is answered and every slip is put right.
    pub(super) fn finish(mut self, tally: &mut Tally) {
        for _ in 0..100 {
            self.world.all_online();
            // A phone that came before its table was opened asks again.
            self.world.all_online();
            match self.world.phones[0].questions().first() {
                Some(&dispute) => self.settle(0, dispute),
                None if self.correct(0, false) => {}
                None => break,
            }
        }
        let log = self.world.agreed();
        assert!(
            log.iter().all(|(_, is_unsure)| !is_unsure),
            "an entry is left switched off"
        );
        assert!((0..self.world.phones.len()).all(|phone| self.has_been_told_the_truth(phone)));
        self.assert_no_false_certainty();

        let rows = &self.world.phones[0].record().log.rows;
        let shown = Vec::from_iter(rows.iter().filter_map(|row| self.turn_in(row)));
        let logged = crate::support::sorting::distinct(self.turn_of.values().copied());
        let kept = crate::support::sorting::distinct(shown.iter().copied());
        for row in rows {
            let turns =
                crate::support::sorting::distinct(row.ids().map(|id| self.turn_of.get(&id)));
            assert!(
                row.event().is_none() || turns.len() == 1,
                "turns {turns:?} are shown as one: {row:?}"
            );
        }
        assert_eq!(kept, logged, "a turn is lost");
        tally.evenings += 1;
        tally.questions += self.questions;
        tally.slips_caught += self.slips_caught;
        tally.with_no_departure_to_blame +=
            usize::from(!shown.is_sorted() && self.went_home.is_none());
        tally.with_a_turn_twice += usize::from(shown.len() > kept.len());
        tally.with_turns_out_of_order += usize::from(!shown.is_sorted());
    }
}
