//! Joins the open case to its table's server. It draws nothing, and decides nothing.

use std::rc::Rc;

use dioxus::prelude::*;

use super::connection::use_connection;
use super::notebook::NotebookState;
use crate::net::client::{Client, Server};
use crate::notebook::play::controller::{Message, SocketNumber};

#[component]
pub(crate) fn TableConnection() -> Element {
    let wanted = use_context::<NotebookState>().view(|controller| {
        let (id, server) = controller.wanted_connection()?;
        Some((id, Server::parse(server)?))
    });
    rsx! {
        for (id, server) in wanted {
            Following { key: "{id.0}", id, server }
        }
    }
}

#[component]
fn Following(id: SocketNumber, server: Server) -> Element {
    let mut notebook = use_context::<NotebookState>();
    let mut connection = use_connection(|| Some(server));
    // After the draw, by when whatever had the connection before has let go.
    use_hook(|| {
        spawn(async move {
            let tell = move |message| _ = notebook.send(Message::FromTable(id, message));
            connection.on_table_message.set(Some(Rc::new(tell)));
            notebook.table_connection.set(Some((id, connection)));
            connection.act(Client::follow_table);
        })
    });
    use_drop(move || {
        if let Ok(mut current) = notebook.table_connection.try_write() {
            current.take_if(|(current, _)| *current == id);
        }
        connection.act(Client::stop_following_table);
    });
    rsx! {}
}
