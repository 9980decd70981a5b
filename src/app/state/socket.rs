//! Keeps a WebSocket open. It runs apart from the screens, whose tasks stall in the background on phones.

use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use dioxus::core::{Task, spawn_forever};
use futures_channel::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use futures_util::future::{Either, select};
use futures_util::{SinkExt, StreamExt};
use web_time::Instant;

use crate::app::platform::{self, Socket, within};
use crate::net::client::{Server, SocketEvent, Transport};
use crate::net::protocol::{Notice, Request, SILENCE_LIMIT, encode};

const SILENCE: Duration = Duration::from_millis(SILENCE_LIMIT);
/// After waking, a socket that looks open has this long to prove it.
const PROOF: Duration = Duration::from_secs(2);
/// Screens this far behind have stalled. Connecting again then gives them the present.
const BACKLOG: usize = 256;

enum SocketCommand {
    Send(Request),
    Wake,
    Retry,
}

/// With the moment of its arrival, which a game's clocks count from.
type Timed = (SocketEvent, Instant);

pub(super) struct SocketTransport {
    on_event: Rc<dyn Fn(SocketEvent, Instant)>,
    /// Dropping the sender closes the socket for good, once it has sent what it was given.
    open: Option<(UnboundedSender<SocketCommand>, Task)>,
}

impl SocketTransport {
    pub(super) fn new(on_event: impl Fn(SocketEvent, Instant) + 'static) -> Self {
        Self {
            on_event: Rc::new(on_event),
            open: None,
        }
    }

    fn command(&self, command: SocketCommand) {
        if let Some((commands, _)) = &self.open {
            let _ = commands.unbounded_send(command);
        }
    }
}

impl Transport for SocketTransport {
    fn open(&mut self, server: &Server) {
        self.close();
        let (commands, to_obey) = mpsc::unbounded();
        let (server, on_event) = (server.clone(), self.on_event.clone());
        // The socket starts with the task, so one that is closed at once is never made.
        let task = spawn_forever(async move {
            let mut events = start(&server, to_obey);
            while let Some((event, arrived)) = events.next().await {
                on_event(event, arrived);
            }
        });
        self.open = Some((commands, task));
    }

    fn close(&mut self) {
        self.open.take().inspect(|(_, task)| task.cancel());
    }

    fn send(&mut self, request: Request) {
        self.command(SocketCommand::Send(request));
    }

    fn retry(&mut self) {
        self.command(SocketCommand::Retry);
    }

    fn wake(&mut self) {
        self.command(SocketCommand::Wake);
    }
}

fn start(server: &Server, commands: UnboundedReceiver<SocketCommand>) -> Receiver<Timed> {
    let (to_report, reports) = mpsc::channel(BACKLOG);
    let address = format!("{}/ws", server.origin().replacen("http", "ws", 1));
    platform::detach(async move {
        keep_open(&address, commands, to_report).await;
    });
    reports
}

async fn keep_open(
    address: &str,
    mut commands: UnboundedReceiver<SocketCommand>,
    mut reports: Sender<Timed>,
) -> Option<()> {
    let mut delays = platform::retry_delays();
    loop {
        if let Some(socket) = within(SILENCE, platform::connect(address)).await.flatten() {
            // What was meant for the last socket must not come before this one's hello.
            while commands.try_recv().is_ok() {}
            reports
                .send((SocketEvent::Opened, Instant::now()))
                .await
                .ok()?;
            let opened = Instant::now();
            converse(socket, &mut commands, &mut reports).await;
            if opened.elapsed() > SILENCE {
                delays = platform::retry_delays();
            }
        }
        reports
            .send((SocketEvent::Closed, Instant::now()))
            .await
            .ok()?;
        while !matches!(commands.next().await?, SocketCommand::Retry) {}
        let woken = async {
            while let SocketCommand::Send(_) = commands.next().await? {}
            Some(())
        };
        if let Some(woken) = within(delays.next()?, woken).await {
            woken?;
            delays = platform::retry_delays();
        }
    }
}

/// Returns when the socket is of no more use.
async fn converse(
    mut socket: Socket,
    commands: &mut UnboundedReceiver<SocketCommand>,
    reports: &mut Sender<Timed>,
) -> Option<()> {
    let mut deadline = Instant::now() + SILENCE;
    loop {
        let patience = deadline.saturating_duration_since(Instant::now());
        let next = async {
            match select(commands.next(), pin!(socket.next_text())).await {
                Either::Left((command, _)) => command.map(Either::Left),
                Either::Right((text, _)) => text.map(Either::Right),
            }
        };
        let request = match within(patience, next).await?? {
            Either::Left(SocketCommand::Send(request)) => request,
            Either::Left(SocketCommand::Wake) => {
                deadline = deadline.min(Instant::now() + PROOF);
                Request::Ping
            }
            Either::Left(SocketCommand::Retry) => continue,
            Either::Right(text) => {
                deadline = Instant::now() + SILENCE;
                match Notice::read(&text) {
                    Ok(Notice::Ping) => Request::Pong,
                    Ok(Notice::Pong) => continue,
                    Err(_) => {
                        reports
                            .try_send((SocketEvent::Unreadable, Instant::now()))
                            .ok()?;
                        continue;
                    }
                    Ok(notice) => {
                        reports
                            .try_send((SocketEvent::Notice(Box::new(notice)), Instant::now()))
                            .ok()?;
                        continue;
                    }
                }
            }
        };
        within(SILENCE, socket.send(encode(&request))).await??;
    }
}

#[cfg(test)]
#[cfg(feature = "room-server")]
mod tests {
    use super::*;
    use crate::games::kind_of;
    use crate::games::tests::last_stone::LastStone;
    use crate::net::Code;
    use crate::net::client::{Client, Login};
    use crate::net::protocol::{Settings, Want};
    use crate::support::store::testing::Memory;

    /// A socket that the test has started, with no screens to run its task.
    struct Started(UnboundedSender<SocketCommand>);

    impl Transport for Started {
        fn open(&mut self, _: &Server) {}
        fn close(&mut self) {}
        fn wake(&mut self) {}
        fn retry(&mut self) {
            panic!("the socket failed");
        }
        fn send(&mut self, request: Request) {
            self.0.unbounded_send(SocketCommand::Send(request)).unwrap();
        }
    }

    /// Opens a room unless given a code, and plays the first legal move at every turn. Returns the places.
    async fn play(server: &Server, code: Option<Code>, opened: impl Fn(Code)) -> Vec<u8> {
        let ((commands, to_obey), kind) = (mpsc::unbounded(), kind_of::<LastStone>());
        let mut events = start(server, to_obey);
        let login = Login::new(Rc::new(Memory::default()), server.clone());
        let mut client = Client::new(Box::new(Started(commands)), Some(login), 0);
        code.inspect(|&code| client.in_room(|room| room.enter(code, Want::Seat)));
        loop {
            client.take(events.next().await.unwrap().0);
            let scene = client.state.room.update.clone().map(|update| update.scene);
            match (client.state.room.room(), scene) {
                (None, _) if code.is_none() && client.is_online() => {
                    let settings = Settings::usual(kind);
                    client.open_room(Request::Create { settings });
                }
                (Some(room), None) if room.members.len() == 1 => opened(room.code),
                (Some(room), None) if room.i_am_host() => _ = client.send(Request::Start),
                (_, Some(scene)) => match scene.outcome {
                    Some(outcome) => return outcome.places,
                    None => client
                        .in_room(|room| room.play(kind.game().legal_moves(&scene.view).remove(0))),
                },
                _ => {}
            }
        }
    }

    #[tokio::test(flavor = "multi_thread")]
    async fn two_native_clients_play_a_new_game_against_the_real_server() {
        let data = tempfile::tempdir().unwrap();
        let (origin, stop) = crate::server::testing::serve(data.path()).await;
        let (server, (tell, mut codes)) = (Server::parse(&origin).unwrap(), mpsc::unbounded());
        let host = play(&server, None, |code| _ = tell.unbounded_send(code));
        let guest = async { play(&server, codes.next().await, |_| {}).await };
        // Five stones, taken one at a time.
        assert_eq!(tokio::join!(host, guest), (vec![1, 2], vec![1, 2]));
        stop.await;
    }
}
