//! What each answer from a table's server means.

use super::connection::{LinkStage, follow};
use super::{
    Controller, Effect, FollowTable, FromTable, NextGameAsk, Reopening, Report, SocketNumber,
    TableStatus, ToTable,
};
use crate::notebook::case::limits::{CaseError, TABLE_LIFE};
use crate::notebook::play::library::{CaseId, EndingNews, Heard, NewsKind, NextGame, TableNews};
use crate::notebook::record::{Joined, Live, Record, Rejection};
use crate::text::t;

/// In milliseconds. An answer that took longer, as when the phone slept on it, no longer tells the server's time.
const MOST_CLOCK_DELAY: u64 = 5_000;
/// In milliseconds. Of two addresses, each is kept at least this long, since with no network both fail at once.
const SHORTEST_TRY: u64 = 2_000;

impl Controller {
    pub(super) fn hear(&mut self, from: SocketNumber, message: FromTable, now: u64) {
        let target = self
            .connection
            .target
            .clone()
            .filter(|_| from == self.connection.id);
        let Some((id, address, live)) = target.and_then(|(id, _, address)| {
            Some((id, address, self.library.connection(id)?.1.clone()))
        }) else {
            return;
        };
        let (connection, has_two_addresses) = (&mut self.connection, live.other_address.is_some());
        match (message, &connection.stage) {
            (FromTable::Retry, LinkStage::Refused) if has_two_addresses => {
                self.tries_known_address = !self.tries_known_address
            }
            (FromTable::Connected, LinkStage::Offline) | (FromTable::Retry, LinkStage::Refused) => {
                connection.stage = LinkStage::Connected
            }
            (FromTable::Disconnected, _) => {
                connection.stage = LinkStage::Offline;
                if has_two_addresses && now.abs_diff(connection.since) >= SHORTEST_TRY {
                    self.tries_known_address = !self.tries_known_address;
                }
                // If it was asked for, the next connection will tell.
                match std::mem::take(&mut connection.status).next_game {
                    Some(NextGameAsk::Asked) => {
                        connection.status.next_game = Some(NextGameAsk::Asked)
                    }
                    Some(_) => self.tell(id, Report::NextGameNotStarted),
                    None => {}
                }
            }
            // By now it has closed, or is of no more use than if it had.
            (FromTable::Unreachable, _) if now.saturating_sub(live.heard_at) >= TABLE_LIFE => {
                self.let_go(id, &live, Report::TableClosed, now)
            }
            (FromTable::News(news), _) => {
                if has_two_addresses {
                    self.library.move_table(id, &address, now);
                }
                self.take_news(id, &live, &news, now);
            }
            // Another tab may be the one that left.
            (FromTable::Left, _) => self.library.forget_table(id, now),
            (FromTable::NoSuchTable(reason), _) => self.find_no_table(id, &live, reason, now),
            (FromTable::Full, _) => {
                self.let_go(id, &live, Report::OnMyOwn(CaseError::TableLogFull), now)
            }
            (FromTable::NotHost, _) => {
                connection.status.next_game = None;
                self.tell(id, Report::Rejected(Rejection::HostOnly));
            }
            (FromTable::Removed, _) => self.let_go(id, &live, Report::Removed, now),
            (FromTable::Locked(reason), _) => {
                if connection.status.refusal.as_ref() != Some(&reason) {
                    self.tell(id, Report::Locked);
                }
                self.wait_and_retry(reason);
            }
            (FromTable::Refused(reason), _) => self.wait_and_retry(reason),
            (FromTable::Unreadable { is_of_known_kind }, _) => {
                if !std::mem::replace(&mut connection.has_met_unreadable, true) {
                    self.tell(id, Report::Unreadable);
                }
                if is_of_known_kind {
                    self.wait_and_retry(t!("server-unreadable"));
                }
            }
            _ => {}
        }
    }

    /// The case carries on as an ordinary one.
    fn let_go(&mut self, id: CaseId, live: &Live, why: Report, now: u64) {
        self.library.forget_table(id, now);
        if live.leaving.is_none()
            && self.open == Some(id)
            && (live.joined.is_some() || why != Report::TableClosed)
        {
            self.tell(id, why);
        }
    }

    fn wait_and_retry(&mut self, reason: String) {
        self.connection.status = TableStatus {
            refusal: Some(reason),
            ..TableStatus::default()
        };
        if self.connection.stage != LinkStage::Offline {
            self.connection.stage = LinkStage::Refused;
            self.effects.push(Effect::RetryLater(self.connection.id));
        }
    }

    fn find_no_table(&mut self, id: CaseId, live: &Live, reason: String, now: u64) {
        let Some((record, _)) = self.library.connection(id) else {
            return;
        };
        let silent_for = now.saturating_sub(live.heard_at);
        let is_at_links_address = live.other_address.is_some() && !self.tries_known_address;
        match &live.joined {
            _ if self.last_game == Some(id) => self.library.close_last_game(id, now),
            _ if live.leaving.is_some() || silent_for >= TABLE_LIFE => {
                self.let_go(id, live, Report::TableClosed, now)
            }
            // Its host may have shared it while offline.
            None => self.wait_and_retry(reason),
            // A link's address may be an old one, which another host has now.
            Some(_) if is_at_links_address => self.wait_and_retry(reason),
            // It cannot have closed in the time, so the server has lost it.
            Some(table) if self.connection.stage == LinkStage::Joining => {
                let reopen = Some(Reopening {
                    setting: record.opening_setting(),
                    code: table.code.clone(),
                    host: table.host,
                    locked_to: table.is_locked.then(|| table.phones.clone()),
                    silent_for,
                });
                let request = FollowTable {
                    reopen,
                    ..follow(record, live)
                };
                (self.connection.stage, self.connection.asked_at) = (LinkStage::Reopening, now);
                self.effects
                    .push(Effect::Send(ToTable::Follow(Box::new(request))));
            }
            Some(_) => self.let_go(id, live, Report::TableClosed, now),
        }
    }

    fn take_news(&mut self, id: CaseId, live: &Live, news: &TableNews, now: u64) {
        // A table forgets the log of an older game, so what it lacks now may have reached it then.
        let unsent = if news.is_over {
            self.unsent_changes(id)
        } else {
            0
        };
        let place = self.place_at_table(id);
        let connection = &mut self.connection;
        let mut have = match (&news.welcome, &connection.stage) {
            (Some(welcome), _) => welcome.have.clone(),
            (None, LinkStage::Live(table)) => table.have.clone(),
            _ => return,
        };
        let mut ids = news.changes.iter().map(|change| change.id);
        if !news.is_over && !ids.all(|id| have.advance(id) || have.includes(id)) {
            // Some were missed, and joining again fetches them.
            return connection.stage = LinkStage::Connected;
        }
        let is_an_answer = connection
            .awaited
            .take_if(|last| have.includes(*last))
            .is_some()
            || news.welcome.is_some();
        let is_prompt = now
            .checked_sub(connection.asked_at)
            .is_some_and(|it| it <= MOST_CLOCK_DELAY);
        let ahead = i32::try_from(news.time.wrapping_sub(now).cast_signed() / 1000).ok();
        let table = Joined {
            code: news.present.code.clone(),
            host: news.host,
            phones: news.present.phones.clone(),
            is_locked: news.present.is_locked,
            have,
            compared_at: 0,
        };
        (connection.stage, connection.is_behind) = (LinkStage::Live(table.clone()), news.is_over);
        let is_lost =
            connection.status.next_game == Some(NextGameAsk::Asked) && news.welcome.is_some();
        let next_game = match connection.status.next_game {
            Some(NextGameAsk::Checking) => Some(NextGameAsk::Answered),
            ask => ask.filter(|_| !is_lost),
        };
        connection.status = TableStatus {
            present: news.present.clone(),
            next_game,
            ..TableStatus::default()
        };

        match (
            self.library.hear(
                id,
                news,
                table,
                ahead.filter(|_| is_an_answer && is_prompt),
                now,
            ),
            news.is_over,
        ) {
            (Err(cause), _) => self.let_go(id, live, Report::OnMyOwn(cause), now),
            _ if live.leaving.is_some() => {}
            (Ok(_), true) => self.go_on_to(
                id,
                live,
                news.playing.as_ref(),
                unsent.min(self.unsent_changes(id)),
                now,
            ),
            (Ok(heard), false) => {
                if live.joined.is_none() {
                    self.last_game = self.library.take_over_from_last_game(id, now);
                }
                self.last_game.take_if(|last| *last == id);
                let first = (is_lost.then_some(Report::NextGameNotStarted))
                    .or(self.change_of_place(id, place));
                self.tell_of(id, heard, first);
            }
        }
    }

    fn unsent_changes(&self, id: CaseId) -> usize {
        self.library.record(id).map_or(0, Record::unsent_changes)
    }

    fn go_on_to(
        &mut self,
        id: CaseId,
        live: &Live,
        next: Option<&NextGame>,
        unsent: usize,
        now: u64,
    ) {
        if self.last_game == Some(id) {
            return self.library.close_last_game(id, now);
        } else if live.opens {
            // Whoever shares an earlier game's notes is not asking to be taken to this one.
            return self.let_go(id, live, Report::PastGame, now);
        }
        let Some(next) = next else {
            self.library.close_last_game(id, now);
            return self.tell(id, Report::EarlierEvening);
        };
        match self.library.follow_to(id, next, live.joined.is_some(), now) {
            Ok((next, was_played)) => {
                self.open = Some(next);
                self.effects
                    .extend(was_played.then_some(Effect::AskForSeat));
                self.tell(
                    next,
                    if was_played {
                        Report::NextGame { unsent }
                    } else {
                        Report::LaterGame
                    },
                );
            }
            Err(cause) => self.tell(id, Report::OnMyOwn(cause)),
        }
    }

    fn tell_of(&mut self, id: CaseId, heard: Heard, first: Option<Report>) {
        let Heard {
            news,
            rejection,
            cap,
            has_other_players,
            ending,
        } = heard;
        if let Some(last) = news
            .iter()
            .rfind(|news| matches!(news.kind, NewsKind::Logged | NewsKind::Corrected))
        {
            self.note_latest(id, last.entry, None);
        }
        let of_log = match news[..] {
            [] => None,
            [one] => Some(Report::News(one)),
            _ => Some(Report::CaughtUp(news.len())),
        };
        let of_ending = ending.and_then(|ending| match ending {
            EndingNews::Ended => {
                self.effects
                    .extend([Effect::ClearMessage, Effect::ShowEnding]);
                None
            }
            EndingNews::Reopened => Some(Report::Reopened),
            EndingNews::HandShown(seat) => Some(Report::HandShown(seat)),
        });
        // There is room for one, and the log can be read at any time.
        let report = first
            .or(rejection.map(Report::Rejected))
            .or(of_ending)
            .or(has_other_players.then_some(Report::PlayersChanged))
            .or(cap.map(Report::Capped))
            .or(of_log.filter(|_| ending.is_none()));
        self.effects
            .extend(report.map(|report| Effect::Tell(id, report)));
    }
}
