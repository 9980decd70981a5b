//! A WebSocket, opened by the HTTP client.

use futures_util::{SinkExt, StreamExt};
use reqwest_websocket::{Message, Upgrade, WebSocket};

pub(crate) struct Socket(WebSocket);

pub(crate) async fn connect(address: &str) -> Option<Socket> {
    let request = super::http_client().ok()?.get(address);
    let response = request.upgrade().send().await.ok()?;
    response.into_websocket().await.ok().map(Socket)
}

impl Socket {
    pub(crate) async fn send(&mut self, text: String) -> Option<()> {
        self.0.send(Message::Text(text)).await.ok()
    }

    /// `None` once it has closed.
    pub(crate) async fn next_text(&mut self) -> Option<String> {
        loop {
            match self.0.next().await?.ok()? {
                Message::Text(text) => return Some(text),
                Message::Close { .. } => return None,
                _ => {}
            }
        }
    }
}
