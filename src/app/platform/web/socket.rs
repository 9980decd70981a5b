//! The browser's WebSocket.

use std::future::poll_fn;

use futures_util::{SinkExt, StreamExt};
use gloo_net::websocket::futures::WebSocket;
use gloo_net::websocket::{Message, State};

pub(crate) struct Socket(WebSocket);

pub(crate) async fn connect(address: &str) -> Option<Socket> {
    let mut socket = WebSocket::open(address).ok()?;
    poll_fn(|task| socket.poll_ready_unpin(task)).await.ok()?;
    matches!(socket.state(), State::Open).then_some(Socket(socket))
}

impl Socket {
    pub(crate) async fn send(&mut self, text: String) -> Option<()> {
        self.0.send(Message::Text(text)).await.ok()
    }

    /// `None` once it has closed.
    pub(crate) async fn next_text(&mut self) -> Option<String> {
        loop {
            if let Message::Text(text) = self.0.next().await?.ok()? {
                return Some(text);
            }
        }
    }
}
