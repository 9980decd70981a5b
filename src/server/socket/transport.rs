//! Accepting a WebSocket, and sending on it in pieces.

use std::time::Duration;

use axum::body::Body;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures_util::SinkExt;
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tungstenite::Message;
use tungstenite::handshake::server::create_response_with_body;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};
use tungstenite::protocol::{Role, WebSocketConfig};

use crate::net::protocol::SILENCE_LIMIT;

/// The usual 128 KB would be most of a connection's memory.
const READ_BUFFER: usize = 1_024;
/// Past this a message is not read at all, and its socket is closed.
const LARGEST_READ: usize = 64 << 10;
/// A socket keeps a buffer as large as the largest frame that it has sent, and a table's log can be 450 KB.
/// That is why this is not axum's WebSocket, which cannot send a message in parts.
const LARGEST_FRAME: usize = 8 << 10;

pub(super) type WebSocket = WebSocketStream<TokioIo<Upgraded>>;

pub(super) fn accept<F: Future<Output = ()> + Send>(
    mut request: Request,
    serve: impl FnOnce(WebSocket) -> F + Send + 'static,
) -> Response {
    let Ok(response) = create_response_with_body(&request, Body::empty) else {
        return (
            StatusCode::BAD_REQUEST,
            "This address is for a WebSocket.\n",
        )
            .into_response();
    };
    let upgrading = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        let Ok(stream) = upgrading.await else { return };
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .max_message_size(Some(LARGEST_READ))
            .max_frame_size(Some(LARGEST_READ));
        let socket =
            WebSocket::from_raw_socket(TokioIo::new(stream), Role::Server, Some(config)).await;
        serve(socket).await;
    });
    response
}

/// Says whether the socket took all of it.
pub(super) async fn send(socket: &mut WebSocket, text: &str) -> bool {
    let pieces = text.as_bytes().chunks(LARGEST_FRAME);
    let count = pieces.len();
    for (number, piece) in (1..).zip(pieces) {
        let kind = if number == 1 {
            Data::Text
        } else {
            Data::Continue
        };
        let frame = Frame::message(piece.to_vec(), OpCode::Data(kind), number == count);
        let sending = socket.send(Message::Frame(frame));
        if !matches!(
            timeout(Duration::from_millis(SILENCE_LIMIT), sending).await,
            Ok(Ok(()))
        ) {
            return false;
        }
    }
    true
}
