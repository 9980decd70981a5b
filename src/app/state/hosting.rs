//! Hosting on this Wi-Fi: whether this device is the server, and how others reach it.
//!
//! The host's own screens use the loopback address, which outlasts a change of network. Invitations name the Wi-Fi's.

use std::time::Duration;

use dioxus::core::spawn_forever;
use dioxus::prelude::*;

use super::life_cycle::{note_waking, use_waking};
use super::notebook::NotebookState;
use super::own_server::{OWN_ADDRESS, PORT, is_hosting, own_server, server_at};
use super::preferences::{Preference, Preferences};
use crate::app::platform::host::{self, HostReport, NotStarted};
use crate::app::platform::{self, sleep};
use crate::net::client::Server;
use crate::net::client::address::USUAL_HOSTING_PORT;

const LOOK_EVERY: Duration = Duration::from_secs(2);
/// In milliseconds. With no guest for this long, hosting stops, and an app that was closed does not start again.
const IDLE_LIMIT: u64 = 30 * 60_000;
/// How out of date the time of the last guest may get, to spare the disk.
const NOTED_EVERY: u64 = 30_000;

static ADDRESSES: GlobalSignal<Vec<String>> = Signal::global(Vec::new);
/// Addresses on networks that the user has not agreed to host on.
pub(crate) static WITHHELD: GlobalSignal<Vec<String>> = Signal::global(Vec::new);
/// It stopped by itself, and has not been started since.
pub(crate) static HAS_LAPSED: GlobalSignal<bool> = Signal::global(|| false);
pub(crate) static GUESTS: GlobalSignal<Vec<String>> = Signal::global(Vec::new);
pub(crate) static FAILURE: GlobalSignal<Option<NotStarted>> = Signal::global(|| None);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Trouble {
    /// The app was hosting when it closed, and cannot start again. It keeps trying.
    NotResumed,
    NoNetwork,
    /// Nobody is served until the user agrees to host on it.
    NewNetwork,
}

#[derive(Clone, Copy)]
pub(crate) struct Hosting {
    port: Preference,
    /// When hosting was last asked for, or last had a guest. Stopping clears it.
    last_needed: Preference,
    /// The addresses at which the user has agreed to host, with spaces between.
    allowed: Preference,
}

/// This device's server, as others reach it, the likeliest address first.
pub(crate) fn outside_servers() -> Vec<Server> {
    let addresses = if is_hosting() {
        ADDRESSES()
    } else {
        Vec::new()
    };
    addresses
        .iter()
        .filter_map(|address| server_at(address, PORT()?))
        .collect()
}

/// The web app that this device is serving to others.
pub(crate) fn hosted_web_address() -> Option<String> {
    let outside = outside_servers()
        .into_iter()
        .next()
        .filter(|_| host::HAS_WEB_APP);
    outside.map(|outside| outside.origin().into())
}

/// For an invitation to a room or a table on `server`: the address that its link starts with, and the server that it names.
pub(crate) fn invitation_to(server: Server, preferences: Preferences) -> (Option<String>, Server) {
    let outside = outside_servers().into_iter().next();
    match outside.filter(|_| own_server().as_ref() == Some(&server)) {
        Some(outside) => (hosted_web_address(), outside),
        None => (preferences.link_address(), server),
    }
}

impl Hosting {
    pub(crate) fn use_provider(preferences: Preferences) {
        let hosting = use_context_provider(|| Self {
            port: preferences.named("hosting-port"),
            last_needed: preferences.named("hosting-needed"),
            allowed: preferences.named("hosting-address"),
        });
        use_waking(move || _ = spawn(hosting.carry_on()));
        use_hook(move || host::IS_POSSIBLE.then(|| spawn(hosting.watch())));
    }

    /// Whether `server` is this device's, even if it is not hosting now.
    pub(crate) fn is_own(self, server: &Server) -> bool {
        let port = self.kept_port().filter(|_| host::IS_POSSIBLE);
        port.and_then(|port| server_at(OWN_ADDRESS, port)).as_ref() == Some(server)
    }

    /// Whether `server` is this device's, and nobody else can reach it now.
    pub(crate) fn is_out_of_reach(self, server: &Server) -> bool {
        self.is_own(server) && outside_servers().is_empty()
    }

    /// Calls `then` if it starts, unless the screen that asked has closed.
    pub(crate) fn start(self, then: Callback) {
        self.start_at(self.kept_port(), then);
    }

    /// For when another program has taken our port. This device's tables move with it, and everyone must be invited again.
    pub(crate) fn start_elsewhere(self, then: Callback) {
        self.start_at(Some(0), then);
    }

    fn start_at(self, port: Option<u16>, then: Callback) {
        *HAS_LAPSED.write() = false;
        spawn(async move {
            // Only now, or `watch` could start it first and so close the screen that is waiting.
            self.note_need();
            self.allowed.set(&host::addresses().join(" "));
            self.listen(port).await;
            if is_hosting() {
                // Whatever was waiting for this server tries again at once.
                note_waking();
                then(());
            } else {
                // The user has been told, and would not expect it to start by itself later.
                self.last_needed.set("");
            }
        });
    }

    fn kept_port(self) -> Option<u16> {
        self.port.get().parse().ok()
    }

    pub(crate) fn stop(self) {
        self.last_needed.set("");
        *PORT.write() = None;
        spawn_forever(host::stop());
    }

    pub(crate) fn trouble(self) -> Option<Trouble> {
        if !is_hosting() {
            let has_failed = host::IS_POSSIBLE && FAILURE.read().is_some();
            return (has_failed && self.last_needed.is_on()).then_some(Trouble::NotResumed);
        }
        match (ADDRESSES.read().is_empty(), WITHHELD.read().is_empty()) {
            (false, _) => None,
            (true, true) => Some(Trouble::NoNetwork),
            (true, false) => Some(Trouble::NewNetwork),
        }
    }

    pub(crate) async fn allow_this_network(self) {
        self.allowed
            .set(&[self.allowed.get(), WITHHELD.peek().join(" ")].join(" "));
        self.note_need();
        self.look().await;
    }

    fn note_need(self) {
        self.last_needed.set(&platform::now().to_string());
    }

    fn idle_for(self) -> Option<u64> {
        Some(platform::now().abs_diff(self.last_needed.get().parse().ok()?))
    }

    fn is_wanted(self) -> bool {
        self.idle_for().is_some_and(|idle| idle < IDLE_LIMIT)
    }

    async fn carry_on(self) {
        if host::IS_POSSIBLE && self.is_wanted() {
            self.listen(self.kept_port()).await;
        }
    }

    async fn listen(self, kept: Option<u16>) {
        let started = match host::start(kept.unwrap_or(USUAL_HOSTING_PORT)).await {
            Err(NotStarted::PortTaken) if kept.is_none() => host::start(0).await,
            started => started,
        };
        if let Ok(port) = started {
            self.look().await;
            self.keep_port(port);
        }
        // Stop may have been tapped meanwhile.
        let port = started.clone().ok().filter(|_| self.last_needed.is_on());
        set_if_changed(&PORT, port);
        set_if_changed(&FAILURE, started.err());
    }

    fn keep_port(self, port: u16) {
        let old = self.kept_port().filter(|&old| old != port);
        self.port.set(&port.to_string());
        if let Some((old, new)) =
            old.and_then(|old| server_at(OWN_ADDRESS, old).zip(server_at(OWN_ADDRESS, port)))
        {
            let notebook = consume_context::<NotebookState>();
            notebook.change_library(|library| {
                library.move_tables(old.origin(), new.origin(), platform::now())
            });
            notebook.refresh();
        }
    }

    async fn watch(self) {
        self.carry_on().await;
        loop {
            sleep(LOOK_EVERY).await;
            if PORT.peek().is_none() || !self.look().await {
                // The port may be free by now, or the screen that was starting it may have closed.
                self.carry_on().await;
            }
            if PORT.peek().is_some() && !self.is_wanted() {
                self.stop();
                *HAS_LAPSED.write() = true;
            }
        }
    }

    /// Says whether the server is running.
    async fn look(self) -> bool {
        let allowed = self.allowed.get();
        let report = host::look(|address| allowed.split(' ').any(|it| it == address)).await;
        let is_running = report.is_some();
        let HostReport {
            addresses,
            withheld,
            guests,
        } = report.unwrap_or_default();
        if !guests.is_empty() && self.idle_for().is_some_and(|idle| idle > NOTED_EVERY) {
            self.note_need();
        }
        set_if_changed(&ADDRESSES, addresses);
        set_if_changed(&WITHHELD, withheld);
        set_if_changed(&GUESTS, guests);
        is_running
    }
}

fn set_if_changed<T: PartialEq + 'static>(signal: &GlobalSignal<T>, value: T) {
    if *signal.peek() != value {
        *signal.write() = value;
    }
}
