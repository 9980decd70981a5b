//! Those who have typed the table's code. It can be guessed, so they get nothing until someone lets them in.

use super::Table;
use crate::games::Millis;
use crate::net::Fault;
use crate::net::protocol::Notice;
use crate::net::visitor::ConnectionId;
use crate::notebook::formats::link::Linked;

const MOST_KNOCKS: usize = 10;

pub(super) struct Knock {
    pub(super) connection: ConnectionId,
    device: u32,
    /// Both sides are shown it, so that the table knows whom it lets in.
    pub(super) number: u8,
}

impl Table {
    pub(in crate::net) fn knock(
        &mut self,
        id: ConnectionId,
        device: u32,
        now: Millis,
    ) -> Result<Notice, Fault> {
        let mut own = self
            .phones_on(device)
            .into_iter()
            .filter_map(|id| self.phone(id));
        if own.any(|phone| phone.was_here_this_evening(now)) {
            return Ok(self.invitation());
        } else if self.is_locked {
            return Err(Fault::TableLocked);
        } else if self.knocks.len() >= MOST_KNOCKS {
            return Err(Fault::TableFull);
        }
        // It follows from the device, so that it stays the same through a reload.
        let is_free = |&number: &u8| {
            self.knocks
                .iter()
                .all(|it| it.number != number || it.device == device)
        };
        let numbers = (10..100).cycle().skip(device as usize % 90);
        let number = numbers.take(90).find(is_free).ok_or(Fault::TableFull)?;
        self.knocks.push(Knock {
            connection: id,
            device,
            number,
        });
        Ok(Notice::Knocking { number })
    }

    pub(in crate::net) fn stop_knocking(&mut self, id: ConnectionId) {
        self.knocks.retain(|knock| knock.connection != id);
    }

    pub(super) fn answer_knock(&mut self, number: u8, yes: bool) -> Vec<(ConnectionId, Notice)> {
        let answer = if yes {
            self.invitation()
        } else {
            Fault::TurnedAway.into()
        };
        let answered = self.knocks.extract_if(.., |knock| knock.number == number);
        answered
            .map(|knock| (knock.connection, answer.clone()))
            .collect()
    }

    pub(super) fn turn_all_away(&mut self) -> Vec<(ConnectionId, Notice)> {
        let knocks = self.knocks.drain(..);
        knocks
            .map(|knock| (knock.connection, Fault::TurnedAway.into()))
            .collect()
    }

    fn invitation(&self) -> Notice {
        let linked = Linked {
            inviter: self.game.state().seat_of(self.host),
            ..self.game.invitation().into()
        };
        let payload = linked.payload();
        Notice::Invitation { payload }
    }
}
