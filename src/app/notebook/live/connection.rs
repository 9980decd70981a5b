//! The socket between the open case and its table. It draws nothing.

use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;
use futures_util::StreamExt;

use super::LiveTable;
use super::history::who;
use crate::app::notebook::desk::Desk;
use crate::app::notebook::sheets::{CaseSheet, Sheets};
use crate::app::platform;
use crate::app::rooms::Server;
use crate::app::rooms::socket::{self, Command, Report};
use crate::app::shell::use_waking;
use crate::notebook::case::Case;
use crate::notebook::library::{CaseId, Heard};
use crate::notebook::live::{Arrival, Deed, News};
use crate::notebook::words::Words;
use crate::rooms::protocol::Notice;
use crate::rooms::tables::{TABLE_LIFE, TableEvent};

const RETRY_AFTER: Duration = Duration::from_secs(4);

#[component]
pub(in crate::app::notebook) fn Connection(id: CaseId, server: Server) -> Element {
    let (desk, sheets, mut table) = (
        use_context::<Desk>(),
        use_context::<Sheets>(),
        use_context::<LiveTable>(),
    );
    let commands = use_hook(|| {
        let (commands, mut reports) = socket::open(server.origin());
        let mut listener = Listener {
            id,
            desk,
            sheets,
            table,
        };
        let (server, to_socket) = (server.clone(), commands.clone());
        spawn(async move {
            // Sending fails only once this component has gone.
            let command = |command| _ = to_socket.unbounded_send(command);
            while let Some(report) = reports.next().await {
                match report {
                    Report::Opened => command(Command::Send(server.hello())),
                    Report::Notice(notice, _) => listener.hear(*notice, &server),
                    Report::Closed => {
                        command(Command::Retry);
                        listener.lose_connection();
                    }
                }
            }
        });
        let to_socket = commands.clone();
        table.session.write().disconnected();
        table.line.set(Some(Rc::new(move |request| {
            _ = to_socket.unbounded_send(Command::Send(request))
        })));
        commands
    });
    use_waking(move || _ = commands.unbounded_send(Command::Wake));
    use_effect(move || {
        table.live.read();
        Listener {
            id,
            desk,
            sheets,
            table,
        }
        .send_next();
    });
    // Leaving closes the socket, whether or not another takes its place.
    let own_line = use_hook(|| table.line.cloned());
    use_drop(move || {
        if let Ok(mut line) = table.line.try_write() {
            line.take_if(|line| own_line.as_ref().is_some_and(|own| Rc::ptr_eq(own, line)));
        }
    });
    rsx! {}
}

#[derive(Clone, Copy)]
struct Listener {
    id: CaseId,
    desk: Desk,
    sheets: Sheets,
    table: LiveTable,
}

impl Listener {
    fn send_next(&mut self) {
        let library = self.desk.library.peek();
        let place = library.live(self.id).zip(library.case(self.id));
        let request =
            place.and_then(|(live, case)| self.table.session.write().next_request(live, case));
        if let Some((send, request)) = self.table.line.cloned().zip(request) {
            send(request);
        }
    }

    fn hear(&mut self, notice: Notice, server: &Server) {
        if let Notice::Welcome {
            token: Some(token), ..
        } = &notice
        {
            // A table knows this notebook by its key, so a token that is not kept costs nothing.
            let _ = server.keep_token(token);
        }
        let event = self.table.session.write().receive(notice);
        let has_joined = self.table.table.peek().is_some();
        match event {
            Some(TableEvent::Ledger(arrival, is_first)) => self.take(*arrival, is_first),
            Some(TableEvent::Missing) if has_joined => self.close(),
            Some(TableEvent::Missing | TableEvent::Refused) => self.retry_later(),
            None => {}
        }
        self.send_next();
    }

    fn retry_later(mut self) {
        self.close_if_stale();
        spawn(async move {
            platform::sleep(RETRY_AFTER).await;
            self.table.session.write().retry();
            self.send_next();
        });
    }

    fn lose_connection(&mut self) {
        if *self.table.session.peek() != Default::default() {
            self.table.session.write().disconnected();
        }
        self.close_if_stale();
    }

    /// A server that cannot be reached has let the table expire by now too.
    fn close_if_stale(&mut self) {
        let changed = self.desk.library.peek().changed(self.id);
        if platform::now().saturating_sub(changed) > TABLE_LIFE {
            self.close();
        }
    }

    fn close(&mut self) {
        if self.table.table.peek().is_some() {
            self.desk
                .toasts
                .say("The live table has closed. This is an ordinary case now.");
        }
        self.desk
            .library
            .write()
            .leave_table(self.id, platform::now());
    }

    fn take(&mut self, arrival: Arrival, is_first: bool) {
        let was_joined = self.table.table.peek().is_some();
        let heard = self
            .desk
            .library
            .write()
            .hear(self.id, arrival, is_first, platform::now());
        match heard {
            Ok(Heard::News(news)) if was_joined => self.announce(&news),
            Ok(Heard::News(_)) => {}
            Ok(Heard::NextGame(next)) if next == self.id => {}
            Ok(Heard::NextGame(next)) => {
                self.desk.open(next);
                self.sheets.about(next, CaseSheet::Seat);
                self.desk
                    .toasts
                    .say("The next game has begun. The last is under All cases.");
            }
            Err(cause) => self.desk.toasts.say(format!(
                "You are on your own now, with all your notes. {cause}"
            )),
        }
    }

    /// Only what everyone saw, since a toast shows over the cover.
    fn announce(&self, news: &[News]) {
        let library = self.desk.library.peek();
        let Some(case) = library.case(self.id) else {
            return;
        };
        match news {
            [] => {}
            [one] => self
                .desk
                .toasts
                .say(sentence(one, &case.public_part(), case)),
            many => self
                .desk
                .toasts
                .say(format!("Caught up on {} entries.", many.len())),
        }
    }
}

fn sentence(&News { seat, deed, entry }: &News, public: &Case, case: &Case) -> String {
    let (who, words) = (who(case, seat), Words(case));
    match (deed, public.entry(entry).map(|(_, entry)| entry)) {
        (Deed::Logged, Some(entry)) if entry.unsure => format!("{who} logged a different answer."),
        (Deed::Logged, Some(entry)) => words.event(&entry.event),
        (Deed::Corrected, Some(entry)) if entry.unsure => format!("{who} switched an entry off."),
        (Deed::Corrected, Some(entry)) => {
            format!("{who} corrected an entry: {}", words.event(&entry.event))
        }
        (Deed::Deleted, _) => format!("{who} deleted an entry. The log can bring it back."),
        _ => format!("{who} took back a change to the log."),
    }
}
