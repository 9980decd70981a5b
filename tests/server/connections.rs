//! What holds for a connection before it is a WebSocket.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::support::Server;

fn open(server: &Server, sending: &str) -> TcpStream {
    let mut stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    let _ = stream.write_all(sending.as_bytes());
    stream
}

/// All that the server says before it closes the connection, which it must.
fn reply(mut stream: TcpStream) -> String {
    let mut reply = String::new();
    let patience = Duration::from_secs(50);
    stream.set_read_timeout(Some(patience)).unwrap();
    if let Err(error) = stream.read_to_string(&mut reply) {
        assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
    }
    reply
}

#[test]
fn a_request_that_never_ends_is_timed_out() {
    let server = Server::start(&[]);
    let streams = [
        "",
        "GET / HTTP/1.1\r\nHost: a\r\nX-Slow: ",
        "POST /healthz HTTP/1.1\r\nHost: a\r\nContent-Length: 999\r\n\r\nx",
        "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n",
    ]
    .map(|start| open(&server, start));
    let statuses = streams.map(|stream| reply(stream).chars().skip(9).take(3).collect::<String>());
    assert_eq!(statuses, ["", "", "405", "200"]);
}

#[test]
fn a_networks_connections_are_capped_on_every_route_and_its_games_go_on() {
    let server = Server::start(&[]);
    let mut player = server.guest();
    let held = Vec::from_iter((0..400).map(|_| open(&server, "GET /")));
    let ask = |path| reply(open(&server, &format!("GET {path} HTTP/1.0\r\n\r\n")));
    assert_eq!(["/", "/healthz", "/ws"].map(ask), ["", "", ""]);
    assert!(player.create().is_string());
    drop(held);
    assert!((0..10_000).any(|_| ask("/healthz").ends_with("ok\n")));
}
