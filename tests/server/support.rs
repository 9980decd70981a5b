//! The real server as a process, and a client written from `docs/protocol.md` alone.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

pub const PASSWORD: &str = "correct horse";

pub struct Server {
    pub folder: TempDir,
    pub process: Child,
    output: BufReader<ChildStdout>,
    pub port: u16,
}

pub fn command(folder: &Path, port: u16) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour-server"));
    command
        .current_dir(folder)
        .args(["--port", &port.to_string(), "--web", "."])
        .stdout(Stdio::piped());
    command
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::start_in(tempfile::tempdir().unwrap(), flags)
    }

    pub fn start_in(folder: TempDir, flags: &[&str]) -> Self {
        std::fs::write(folder.path().join("index.html"), "").unwrap();
        Self::run(command(folder.path(), 0).args(flags), folder)
    }

    pub fn run(command: &mut Command, folder: TempDir) -> Self {
        let mut server = Self::spawn(command, folder, 0);
        let address = server.said("localhost:");
        server.port = address.rsplit(':').next().unwrap().parse().unwrap();
        server
    }

    pub fn spawn(command: &mut Command, folder: TempDir, port: u16) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        Self {
            folder,
            process,
            output,
            port,
        }
    }

    /// The next line of its log that holds `wanted`. An error before that fails the test.
    pub fn said(&mut self, wanted: &str) -> String {
        let mut lines = (&mut self.output).lines().map(Result::unwrap);
        let line = lines.find(|line| line.contains(wanted) || line.contains("ERROR"));
        assert!(
            line.as_ref().is_some_and(|line| line.contains(wanted)),
            "{line:?}"
        );
        line.unwrap()
    }

    /// SIGKILL, and a new process on the same data.
    pub fn crash_and_restart(mut self) -> Self {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
        Self::start_in(
            std::mem::replace(&mut self.folder, tempfile::tempdir().unwrap()),
            &[],
        )
    }

    /// Sends SIGTERM, and returns the log once the server has stopped cleanly.
    pub fn terminate(&mut self) -> String {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill {}", self.process.id())])
                .status()
                .unwrap()
                .success()
        );
        let mut log = String::new();
        self.output.read_to_string(&mut log).unwrap();
        assert!(self.process.wait().unwrap().success());
        log
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("data/parlour.sqlite")).unwrap()
    }

    pub fn connect_from(&self, forwarded_for: &str) -> Client {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        stream.set_nodelay(true).unwrap();
        let mut request = format!("ws://127.0.0.1:{}/ws", self.port)
            .into_client_request()
            .unwrap();
        request
            .headers_mut()
            .insert("x-forwarded-for", forwarded_for.parse().unwrap());
        Client::on(tungstenite::client(request, stream).unwrap().0)
    }

    pub fn connect(&self) -> Client {
        self.connect_from("192.0.2.1")
    }

    pub fn guest(&self) -> Client {
        self.connect().hello(&Value::Null)
    }

    pub fn account(&self, name: &str) -> Client {
        let mut client = self.guest();
        assert_eq!(
            client.ask(json!({ "type": "sign_up", "name": name, "password": PASSWORD })),
            "welcome"
        );
        client
    }

    /// Two guests at the start of 4 × 4 Pairs, with the room's code. The first has the turn.
    pub fn game(&self) -> (Client, Client, Value) {
        let (mut host, mut guest) = (self.guest(), self.guest());
        let code = host.create();
        guest.join(&code, "seat");
        host.send(json!({ "type": "start" }));
        for client in [&mut host, &mut guest] {
            client.until(|message| message["update"].is_object());
        }
        (host, guest, code)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Client<Stream = TcpStream> {
    pub socket: WebSocket<Stream>,
    pub token: Value,
    pub profile: Value,
}

impl<Stream: Read + Write> Client<Stream> {
    pub fn on(socket: WebSocket<Stream>) -> Self {
        Self {
            socket,
            token: Value::Null,
            profile: Value::Null,
        }
    }

    pub fn answer_a_ping(&mut self) {
        assert_eq!(
            self.socket.read().unwrap(),
            Message::text(r#"{"type":"ping"}"#)
        );
        self.send(json!({ "type": "pong" }));
    }

    pub fn hello(mut self, token: &Value) -> Self {
        self.token = token.clone();
        assert_eq!(
            self.ask(json!({ "type": "hello", "version": 1, "token": token })),
            "welcome"
        );
        self
    }

    pub fn send(&mut self, message: Value) {
        self.socket
            .send(Message::text(message.to_string()))
            .unwrap();
    }

    /// The next message that is not a ping, or `None` once the socket has closed.
    pub fn next(&mut self) -> Option<Value> {
        loop {
            let Message::Text(text) = self.socket.read().ok()? else {
                return None;
            };
            let message: Value = serde_json::from_str(&text).unwrap();
            match message["type"].as_str() {
                Some("ping") => _ = self.socket.send(Message::text(r#"{"type":"pong"}"#)),
                Some("welcome") => {
                    self.profile = message["profile"].clone();
                    if message["token"].is_string() {
                        self.token = message["token"].clone();
                    }
                    return Some(message);
                }
                _ => return Some(message),
            }
        }
    }

    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::from_fn(|| self.next()).find(wanted).unwrap()
    }

    /// The type of the next message, or if that is an error, its code.
    pub fn reply(&mut self) -> String {
        let reply = self.next().unwrap();
        reply[if reply["type"] == "error" {
            "code"
        } else {
            "type"
        }]
        .as_str()
        .unwrap()
        .into()
    }

    pub fn ask(&mut self, message: Value) -> String {
        self.send(message);
        self.reply()
    }

    pub fn create(&mut self) -> Value {
        let rules = json!({ "game": "pairs", "grid": "4x4", "theme": "icons" });
        self.send(json!({ "type": "create", "settings": { "rules": rules, "clock": "usual", "private": false } }));
        self.next().unwrap()["room"]["code"].clone()
    }

    pub fn join(&mut self, code: &Value, want: &str) -> Value {
        self.send(json!({ "type": "join", "code": code, "want": want }));
        self.next().unwrap()
    }

    pub fn flip(&mut self, prompt: &Value, tile: usize) -> Value {
        self.send(json!({ "type": "move", "deal": 1, "prompt": prompt, "move": { "type": "flip", "tile": tile } }));
        let reply = self.next().unwrap();
        if reply["type"] == "room" {
            reply["update"].clone()
        } else {
            reply
        }
    }

    pub fn my_standing(&mut self, board: Value) -> Value {
        self.send(json!({ "type": "leaderboard", "board": board }));
        self.until(|message| message["type"] == "leaderboard")["mine"].clone()
    }

    /// Plays ranked solo Pairs by seeing every tile, then matching them. Returns the moves made.
    pub fn play_solo(&mut self) -> Value {
        assert_eq!(
            self.ask(json!({ "type": "solo", "grid": "4x4", "theme": "icons" })),
            "room"
        );
        let mut last = json!({ "scene": { "prompt": 0 } });
        let mut tiles = Vec::new();
        for tile in 0..16 {
            last = self.flip(&last["scene"]["prompt"], tile);
            tiles.push((last["events"][0]["face"].as_u64(), tile));
        }
        tiles.sort_unstable();
        for (_, tile) in tiles {
            if last["scene"]["view"]["owners"][tile].is_null() {
                last = self.flip(&last["scene"]["prompt"], tile);
            }
        }
        last["scene"]["view"]["moves"].clone()
    }
}

pub fn solo_board() -> Value {
    json!({ "game": "solo_pairs", "grid": "4x4", "theme": "icons" })
}
