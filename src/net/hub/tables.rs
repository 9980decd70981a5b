//! Opening, joining, editing and leaving live tables.

use super::Hub;
use crate::games::Millis;
use crate::net::hosted::Hosted;
use crate::net::protocol::Notice;
use crate::net::table::Table;
use crate::net::visitor::ConnectionId;
use crate::net::{Code, Fault};
use crate::notebook::case::limits::TABLE_LIFE;
use crate::notebook::play::controller::{FollowTable, Management};
use crate::notebook::play::library::NextGame;
use crate::notebook::play::turn::asking::Asking;
use crate::notebook::record::PhoneId;

impl Hub {
    pub(super) fn follow_table(
        &mut self,
        id: ConnectionId,
        mut joining: FollowTable,
        now: Millis,
    ) -> Result<(), Fault> {
        let game = joining.game;
        if !self.tables_by_game.contains_key(&game) {
            // A phone that was here too lately for the table to have closed shows that the server has lost it.
            let lost = joining.reopen.take();
            let lost = lost.filter(|lost| lost.silent_for < TABLE_LIFE);
            if let Some(setting) = joining.open.take() {
                let table = Table::open(
                    self.free_code(),
                    game,
                    setting,
                    PhoneId::of(joining.key),
                    now,
                )?;
                self.open_table(id, table)?;
            } else if let Some(lost) = lost {
                let old_code = lost.code.parse().ok().filter(|&code| self.is_free(code));
                let code = old_code.unwrap_or_else(|| self.free_code());
                self.open_table(id, Table::reopen(code, game, lost, now)?)?;
            }
        }
        self.step_away_from_table(id);
        let code = *self.tables_by_game.get(&game).ok_or(Fault::NoSuchTable)?;
        let device = self.connection(id)?.visitor.device;
        let joined = self
            .tables
            .change(code, |table| table.follow(id, joining, device, now));
        joined.ok_or(Fault::NoSuchTable)??;
        self.tables.must_save(code);
        self.tables_to_send.insert(code);
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.table = Some(code);
        }
        Ok(())
    }

    fn open_table(&mut self, id: ConnectionId, table: Table) -> Result<(), Fault> {
        let (code, games) = (table.code(), Vec::from_iter(table.games()));
        self.tables.open(table, self.connection(id)?.network)?;
        self.tables_by_game
            .extend(games.into_iter().map(|game| (game, code)));
        Ok(())
    }

    /// Everyone there hears of it, once it is saved.
    pub(super) fn change_table(
        &mut self,
        id: ConnectionId,
        change: impl FnOnce(&mut Table) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let code = self.connection(id)?.table.ok_or(Fault::NotSeated)?;
        self.tables.check_may_grow(code)?;
        let outcome = self.tables.change(code, change).ok_or(Fault::NoSuchTable)?;
        self.tables.must_save(code);
        self.tables_to_send.insert(code);
        outcome
    }

    /// There is nothing to save.
    pub(super) fn pass_on_question(
        &mut self,
        id: ConnectionId,
        question: Option<Asking>,
    ) -> Result<(), Fault> {
        let code = self.connection(id)?.table.ok_or(Fault::NotSeated)?;
        self.tables
            .change(code, |table| table.note_question(id, question));
        self.tables_to_send.insert(code);
        Ok(())
    }

    pub(super) fn start_next_game(
        &mut self,
        id: ConnectionId,
        next: NextGame,
        now: Millis,
    ) -> Result<(), Fault> {
        // Another table's links must not lead here.
        if self.tables_by_game.contains_key(&next.game) {
            return Err(Fault::NotAllowed);
        }
        self.change_table(id, |table| table.start_next_game(id, next, now))?;
        self.connection(id)?
            .table
            .inspect(|&code| self.index_table(code));
        Ok(())
    }

    pub(super) fn knock(&mut self, id: ConnectionId, code: Code, now: Millis) -> Result<(), Fault> {
        self.stop_knocking(id);
        let connection = self.connections.get_mut(&id).ok_or(Fault::HelloFirst)?;
        let knock = |table: &mut Table| table.knock(id, connection.visitor.device, now);
        let answer = self.tables.change(code, knock).ok_or(Fault::NoSuchRoom)??;
        connection.knocking_at = Some(code);
        self.tables_to_send.insert(code);
        self.tell(id, &answer);
        Ok(())
    }

    pub(super) fn stop_knocking(&mut self, id: ConnectionId) {
        let connection = self.connections.get_mut(&id);
        if let Some(code) = connection.and_then(|connection| connection.knocking_at.take()) {
            self.tables.change(code, |table| table.stop_knocking(id));
            self.tables_to_send.insert(code);
        }
    }

    pub(super) fn manage_table(
        &mut self,
        id: ConnectionId,
        action: Management,
        now: Millis,
    ) -> Result<(), Fault> {
        let (code, new_code) = (
            self.connection(id)?.table.ok_or(Fault::NotSeated)?,
            self.free_code(),
        );
        let managed = self
            .tables
            .change(code, |table| table.manage(id, action, new_code, now));
        for (other, notice) in managed.ok_or(Fault::NoSuchTable)?? {
            self.show_out(other, code, Some(&notice));
        }
        self.tables.must_save(code);
        self.tables_to_send.insert(code);
        if self
            .tables
            .get(code)
            .is_some_and(|table| table.code() == new_code)
        {
            self.move_table(code, new_code);
        }
        Ok(())
    }

    fn move_table(&mut self, old: Code, new: Code) {
        self.tables.refile(old);
        for id in self.tables.get(new).map_or(Vec::new(), Table::connections) {
            if let Some(connection) = self.connections.get_mut(&id) {
                connection.table = Some(new);
            }
        }
        self.index_table(new);
        self.tables_to_send.insert(new);
    }

    pub(super) fn leave_table(&mut self, id: ConnectionId) -> Result<(), Fault> {
        let code = self.connection(id)?.table.ok_or(Fault::NotSeated)?;
        let left = self.tables.change(code, |table| table.leave(id));
        for tab in left.ok_or(Fault::NoSuchTable)? {
            self.show_out(tab, code, Some(&Notice::TableLeft));
        }
        self.tables.must_save(code);
        self.tables_to_send.insert(code);
        if self.tables.get(code).is_some_and(Table::is_deserted) {
            self.close_table(code);
        }
        Ok(())
    }

    /// The phone keeps its place.
    pub(super) fn step_away_from_table(&mut self, id: ConnectionId) {
        let connection = self.connections.get_mut(&id);
        if let Some(code) = connection.and_then(|connection| connection.table.take()) {
            self.tables.change(code, |table| table.lose(id));
            self.tables_to_send.insert(code);
        }
    }

    pub(super) fn close_table(&mut self, code: Code) {
        for id in self.tables.close(code) {
            self.show_out(id, code, Some(&Table::closing_notice()));
        }
        self.index_table(code);
    }

    /// Has exactly the table's games lead to it.
    pub(super) fn index_table(&mut self, code: Code) {
        self.tables_by_game.retain(|_, table| *table != code);
        let games = self.tables.get(code).into_iter().flat_map(Table::games);
        self.tables_by_game.extend(games.map(|game| (game, code)));
    }

    pub(super) fn publish_tables(&mut self, now: Millis) {
        for code in std::mem::take(&mut self.tables_to_send) {
            let send = |to, message| self.outbox.send(to, Some(code), message);
            self.tables.change(code, |table| table.publish(now, send));
        }
    }
}
