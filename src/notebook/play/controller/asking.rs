//! A question reaches the table at its third card, so that whoever must answer is told what they hold in time.

use super::connection::Stage;
use super::{Controller, Effect, ToTable};
use crate::notebook::case::log::Event;
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::library::Asking;

impl Controller {
    pub(super) fn announce_my_question(&mut self) {
        if !matches!(self.connection.stage, Stage::Live(_)) {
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

    /// A question that another phone is tapping in, and the seat of whoever that is.
    pub(crate) fn question_being_logged(&self) -> Option<(Option<SeatId>, Asking)> {
        let record = self
            .open_record()
            .filter(|it| it.case.game_over.is_none())?;
        let (case, after) = (&record.case, record.case.last_turn());
        let last = after.and_then(|id| match &case.entry(id)?.1.event {
            Event::Suggestion(turn) => Some((turn.asker, turn.trio()?)),
            _ => None,
        });
        let is_news = |it: &Asking| {
            it.after == after
                && last != Some((it.asker, it.cards))
                && self.connection.put_away != Some(*it)
        };
        let fits = |it: &Asking| case.seat(it.asker).is_some() && case.deck.has_trio(it.cards);
        let mut all = self.connection.status.asking.iter();
        all.find(|(phone, it)| *phone != record.phone() && is_news(it) && fits(it))
            .map(|&(phone, question)| (record.table.seat_of(phone), question))
    }
}
