//! What other phones ask of this one: to be let in, to have a seat, or to be the host.

use super::table_messages::TableRequest;
use super::{Controller, Effect, Management, Report, ToTable};
use crate::notebook::case::limits::CaseError;
use crate::notebook::play::library::CaseId;
use crate::notebook::record::{PhoneId, Said};

/// Who is the host, and what I am waiting for.
#[derive(Clone, Copy)]
pub(super) struct PlaceAtTable {
    host: PhoneId,
    asks_for_seat: bool,
    asks_to_host: bool,
}

impl Controller {
    pub(super) fn place_at_table(&self, id: CaseId) -> Option<PlaceAtTable> {
        let record = self.library.record(id)?;
        let (joined, request) = (
            record.joined()?,
            &self.connection.status.present.host_request,
        );
        Some(PlaceAtTable {
            host: joined.host,
            asks_for_seat: record
                .table
                .seat_asked_by(record.phone(), &joined.phones)
                .is_some(),
            asks_to_host: request
                .as_ref()
                .is_some_and(|it| it.phone == record.phone()),
        })
    }

    pub(super) fn change_of_place(
        &self,
        id: CaseId,
        before: Option<PlaceAtTable>,
    ) -> Option<Report> {
        let (record, before, now) = (self.library.record(id)?, before?, self.place_at_table(id)?);
        let seat_of = |phone| record.table.seat_held_by(phone, &record.joined()?.phones);
        if now.host != before.host {
            // The holder of the seat that my case names would be called "you".
            let seat = seat_of(now.host).filter(|&seat| Some(seat) != record.case.me);
            Some(if record.i_am_host() {
                Report::NowHost
            } else {
                Report::NewHost(seat)
            })
        } else if before.asks_to_host && !now.asks_to_host {
            Some(Report::SameHost)
        } else {
            let is_answered = before.asks_for_seat && !now.asks_for_seat;
            is_answered.then(|| Report::SeatAnswered {
                is_mine: seat_of(record.phone()).is_some(),
            })
        }
    }

    /// Those that are mine to answer.
    pub(crate) fn table_requests(&self) -> Vec<TableRequest> {
        let record = self.open_record().filter(|_| self.is_live());
        let Some((record, joined)) = record.and_then(|it| Some((it, it.joined()?))) else {
            return Vec::new();
        };
        let (present, table, me) = (
            &self.connection.status.present,
            &record.table,
            record.phone(),
        );
        let entries = present.knocks.iter().copied().map(TableRequest::Entry);
        let seats = joined.phones.iter().filter_map(|&phone| {
            let seat = table.seat_asked_by(phone, &joined.phones)?;
            let is_mine_to_give =
                me == joined.host || table.phones_in(seat, &joined.phones).contains(&me);
            (is_mine_to_give && record.case.seat(seat).is_some())
                .then_some(TableRequest::Seat(phone, seat))
        });
        let host = present.host_request.as_ref().and_then(|request| {
            let deciders = request.deciders(joined.host, table, &joined.phones, &present.here);
            (deciders.contains(&me) && !request.agreed.contains(&me))
                .then(|| TableRequest::Host(request.phone, table.seat_of(request.phone)))
        });
        entries.chain(seats).chain(host).collect()
    }

    pub(super) fn answer_request(
        &mut self,
        id: CaseId,
        request: TableRequest,
        yes: bool,
        now: u64,
    ) -> Result<(), CaseError> {
        match request {
            TableRequest::Entry(number) => {
                self.manage_table(id, Management::AnswerKnock { number, yes })
            }
            TableRequest::Host(phone, _) => {
                self.manage_table(id, Management::AnswerForHost { phone, yes })
            }
            TableRequest::Seat(phone, seat) => {
                let answer = Said::AnswerForSeat {
                    seat,
                    phone,
                    yes,
                    shared: false,
                };
                self.library.write(id, now, |writer| writer.say(answer))?;
            }
        }
        Ok(())
    }

    pub(super) fn manage_table(&mut self, id: CaseId, action: Management) {
        match self.open == Some(id) && self.is_live() {
            true => self.effects.push(Effect::Send(ToTable::Manage(action))),
            false => self.tell(id, Report::NotLive),
        }
    }
}
