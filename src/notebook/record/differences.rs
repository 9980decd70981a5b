//! The changes for what arrives as a whole case: a form that is saved, or a copy that is opened.

use super::{Noted, Said, Seen, TextField, Writer};
use crate::notebook::case::Case;
use crate::notebook::case::seat::Seat;
use crate::support::sorting::distinct;

impl Writer<'_> {
    /// `new` has the same cards in the same order, though it may rename them.
    pub(crate) fn write_differences(&mut self, new: &Case) {
        let old = &*self.record.case;
        self.write_setting(old, new);
        self.write_notes(old, new);
        for gone in old.log.iter().filter(|it| new.entry(it.id).is_none()) {
            self.delete(gone.id);
        }
        for (place, entry) in new.log.iter().enumerate() {
            let was = old.entry(entry.id).map(|(_, was)| was);
            match (was, self.record.log.row(entry.id)) {
                (Some(was), _) if was == entry => continue,
                (Some(was), _) => self.correct(was, entry),
                (None, Some(row)) if row.event().is_none() => self.replace(row, Some(&entry.event)),
                (None, Some(_)) => {}
                (None, None) => {
                    let is_there = |later: &&_| old.log.contains(later);
                    let later =
                        Vec::from_iter(new.log[place + 1..].iter().filter(is_there).cloned());
                    self.insert(entry, &new.log[..place], &later, None);
                }
            }
            for showing in entry.event.shown().iter().filter(|_| !entry.is_private()) {
                let mut earlier = was.iter().flat_map(|was| was.event.shown());
                let had = earlier
                    .find(|it| it.seat == showing.seat)
                    .and_then(|it| it.card);
                if had != showing.card {
                    let seen = showing.card.map_or(Seen::Unsaid, Seen::Card);
                    self.saw_as(new.me, entry, showing.seat, seen);
                }
            }
        }
    }

    fn write_setting(&mut self, old: &Case, new: &Case) {
        let seats = Seat::without_sizes(&new.seats);
        if old.deck != new.deck || Seat::without_sizes(&old.seats) != seats {
            let deck = Box::new(new.deck.clone());
            self.say(Said::Players { deck, seats });
        }
        for seat in new
            .seats
            .iter()
            .filter(|it| it.hand_size != old.hand_size(it.id))
        {
            let (seat, size) = (seat.id, seat.hand_size);
            self.say(Said::HandSize { seat, size });
        }
        let (was, rules) = (&old.rules, &new.rules);
        if was.everyone_answers != rules.everyone_answers {
            self.say(Said::EveryoneAnswers(rules.everyone_answers));
        }
        if was.variant != rules.variant {
            self.say(Said::Variant(rules.variant));
        }
        if was.leftovers != rules.leftovers {
            self.say(Said::Leftovers(rules.leftovers));
        }
        for card in ((was.face_up - rules.face_up) | (rules.face_up - was.face_up)).iter() {
            let is_up = rules.face_up.contains(card);
            self.say(Said::FaceUp { card, is_up });
        }
    }

    fn write_notes(&mut self, old: &Case, new: &Case) {
        // Taken apart so that a new field cannot be forgotten here.
        let Case {
            public_id: _,
            deck: _,
            seats: _,
            rules: _,
            log: _,
            no_suggestion: _,
            name,
            me,
            hand,
            marks,
            numbered_marks,
            notes,
            journal,
            help,
            game_over,
            shown_hands,
            mystery,
            from_game,
        } = new;
        let fields = [
            (old.name != *name).then(|| Noted::Name(name.clone())),
            (old.me != *me).then_some(Noted::Me(*me)),
            (old.hand != *hand).then_some(Noted::Hand(*hand)),
            (old.journal != *journal).then(|| Noted::Text(TextField::Journal, journal.clone())),
            (old.help != *help).then_some(Noted::Help(*help)),
            (old.game_over != *game_over).then_some(Noted::GameOver(*game_over)),
            mystery
                .filter(|_| old.mystery != *mystery)
                .map(Noted::Mystery),
            from_game
                .clone()
                .filter(|_| old.from_game != *from_game)
                .map(Noted::FromGame),
        ];
        fields.into_iter().flatten().for_each(|it| self.note(it));
        if old.game_over != *game_over && self.record.table.ending.is_some() {
            self.say(Said::Reopen);
        }
        for cell in distinct(old.marks.iter().chain(marks.iter()).map(|(cell, _)| cell)) {
            if old.marks.get(cell) != marks.get(cell) {
                self.note(Noted::Mark(cell, marks.get(cell)));
            }
        }
        for mark in old.numbered_marks.symmetric_difference(numbered_marks) {
            self.note(Noted::Number(*mark, numbered_marks.contains(mark)));
        }
        for &card in distinct(old.notes.keys().chain(notes.keys())) {
            if old.note(card) != new.note(card) {
                self.note(Noted::Text(TextField::Note(card), new.note(card).into()));
            }
        }
        for &seat in distinct(old.shown_hands.keys().chain(shown_hands.keys())) {
            if old.shown_hand(seat) != new.shown_hand(seat) {
                self.note(Noted::ShownHand(seat, new.shown_hand(seat)));
            }
        }
    }
}
