//! A question reaches the table at its last card, so that whoever must answer is told what they hold in time.

use super::connection::{LinkStage, TableLink};
use super::{Controller, Effect, ToTable};
use crate::notebook::case::card::Card;
use crate::notebook::case::log::{Event, Slot};
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::turn::asking::Asking;

impl Controller {
    pub(super) fn announce_my_question(&mut self) {
        if !matches!(self.connection.stage, LinkStage::Live(_)) {
            self.connection.announced = None;
            return;
        }
        let is_for_the_open_case = self.last_game.is_none() && self.table_status().is_live;
        let question = is_for_the_open_case
            .then(|| self.open_turn()?.asking())
            .flatten();
        if std::mem::replace(&mut self.connection.announced, question) != question {
            self.effects.push(Effect::Send(ToTable::Asking(question)));
        }
    }

    /// For the first tap of a turn, which may only be pointing at the card that is being shown.
    pub(super) fn notice_early_tap(&mut self, card: Card) {
        let heard = self.question_being_logged().zip(self.open_case());
        self.connection.tapped_early = heard.and_then(|((_, question), (_, case))| {
            let may_be_shown = case.my_cards().contains(card) || case.me == Some(question.asker);
            (may_be_shown && question.cards.contains(card)).then_some((question, card))
        });
    }

    /// Once the question has been logged, a turn of that one tap would hide "Which did you show?" and all that follows.
    pub(super) fn keep_heard_question_in_step(&mut self) {
        let TableLink {
            status, put_away, ..
        } = &mut self.connection;
        put_away.take_if(|it| status.present.asking.iter().all(|(_, asked)| asked != it));
        let Some(((question, card), (id, case))) =
            self.connection.tapped_early.zip(self.open_case())
        else {
            return;
        };
        let open = self.open_turns.1.current(case);
        if open.slot != Slot::End || open.turn.heard().only() != Some(card) {
            self.connection.tapped_early = None;
        } else if case.last_turn() != question.after {
            self.connection.tapped_early = None;
            self.open_turns.1.close(Slot::End);
            self.note_turn_dropped(id);
        }
    }

    /// A question that another phone is tapping in, and the seat of whoever that is.
    pub(crate) fn question_being_logged(&self) -> Option<(Option<SeatId>, Asking)> {
        let record = self
            .open_record()
            .filter(|it| it.case.game_over.is_none())?;
        let (case, after) = (&record.case, record.case.last_turn());
        let last = after.and_then(|id| match &case.entry(id)?.1.event {
            Event::Suggestion(turn) => Some((turn.asker, turn.cards.whole()?)),
            _ => None,
        });
        let is_news = |it: &Asking| {
            it.after == after
                && last != Some((it.asker, it.cards))
                && self.connection.put_away != Some(*it)
        };
        let fits = |it: &Asking| {
            case.seat(it.asker).is_some()
                && case.question_form().is_whole(it.cards)
                && it.cards.is_within(case.deck.cards())
        };
        let mut all = self.connection.status.present.asking.iter();
        all.find(|(phone, it)| *phone != record.phone() && is_news(it) && fits(it))
            .map(|&(phone, question)| (record.table.seat_of(phone), question))
    }
}
