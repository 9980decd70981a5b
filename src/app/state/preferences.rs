//! Small choices that belong to this device. Each is one plain text, so none can be unreadable.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::app::platform;
use crate::net::client::Server;
use crate::net::client::address::{is_loopback, parse_web_address};
use crate::support::store::Store;
use crate::text::{Phrase, phrase};

const OPEN_CASE: &str = "open-case";

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Preference {
    key: &'static str,
    value: Signal<String>,
}

impl Preference {
    fn stored(key: &str) -> Option<String> {
        Self::stores(key).find_map(|store| store.read(key).ok().flatten())
    }

    fn load(key: &'static str) -> Self {
        let stored = Self::stored(key);
        if let Some((tab, stored)) = Self::tab_store(key).zip(stored.as_ref()) {
            let _ = tab.write(key, stored);
        }
        Self {
            key,
            value: Signal::new_in_scope(stored.unwrap_or_default(), ScopeId::ROOT),
        }
    }

    /// Each tab keeps its own case through a reload, and a new tab takes the last one opened.
    fn tab_store(key: &str) -> Option<Rc<dyn Store>> {
        platform::tab_store().filter(|_| key == OPEN_CASE)
    }

    fn stores(key: &str) -> impl Iterator<Item = Rc<dyn Store>> {
        Self::tab_store(key)
            .into_iter()
            .chain([platform::settings()])
    }

    /// Another tab, or a backup, may have changed it.
    pub(crate) fn read_again(mut self) {
        if let Some(stored) = Self::stored(self.key).filter(|stored| *stored != *self.value.peek())
        {
            self.value.set(stored);
        }
    }

    pub(crate) fn is_on(&self) -> bool {
        !self.value.read().is_empty()
    }

    pub(crate) fn switch(self, on: bool) {
        self.set(if on { "yes" } else { "" });
    }

    pub(crate) fn get(&self) -> String {
        self.value.cloned()
    }

    /// The choice holds until the app closes even if it cannot be stored.
    pub(crate) fn set(mut self, value: &str) {
        if *self.value.peek() != value {
            Self::stores(self.key).for_each(|store| _ = store.write(self.key, value));
            self.value.set(value.to_owned());
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Preferences {
    /// A tag such as `de`, or nothing to follow the phone.
    pub(crate) language: Preference,
    theme: Preference,
    text_size: Preference,
    pub(crate) web_address: Preference,
    pub(crate) open_case: Preference,
    pub(crate) knows_long_press: Preference,
    /// The little numbers in the grid.
    pub(crate) knows_numbers: Preference,
    /// The web app has said that it is ready offline.
    pub(crate) knows_offline: Preference,
    /// The home screen no longer offers to install the web app.
    pub(crate) install_declined: Preference,
    pub(crate) grid_view: Preference,
    pub(crate) compact_grid: Preference,
    /// Set by version 0.1, which showed every case at the Paper level as a checklist, or none.
    pub(crate) checklist: Preference,
    pub(crate) covers_answer: Preference,
    /// The odds weigh what people chose to ask.
    pub(crate) reads_questions: Preference,
    /// Kept, because phones reload pages unasked.
    pub(crate) notes_hidden: Preference,
    /// No sounds or haptics in games.
    pub(crate) muted: Preference,
    pub(crate) server_address: Preference,
    /// Sharing a case opens no live table, and links join none unasked.
    pub(crate) no_live_tables: Preference,
    pub(crate) player_name: Preference,
    /// A solo game is played on this phone even when a server could rank it.
    pub(crate) unranked: Preference,
    /// The last one looked at or played for, as JSON.
    pub(crate) leaderboard: Preference,
    /// These, and each game's own once it has asked for them.
    all: CopyValue<Vec<Preference>>,
}

pub(crate) const THEMES: [(&str, Phrase); 3] = [
    ("system", phrase!("settings-theme-system")),
    ("light", phrase!("settings-theme-light")),
    ("dark", phrase!("settings-theme-dark")),
];

/// As a percentage of the system's own.
pub(crate) const TEXT_SIZES: [(u32, Phrase); 3] = [
    (100, phrase!("settings-size-usual")),
    (115, phrase!("settings-size-large")),
    (150, phrase!("settings-size-largest")),
];

impl Preferences {
    pub(crate) fn load() -> Self {
        let mut all = CopyValue::new(Vec::new());
        let mut load = |key| {
            let preference = Preference::load(key);
            all.write().push(preference);
            preference
        };
        let preferences = Self {
            language: load("language"),
            theme: load("theme"),
            web_address: load("web-address"),
            open_case: load(OPEN_CASE),
            knows_long_press: load("knows-long-press"),
            text_size: load("text-size"),
            knows_numbers: load("knows-numbers"),
            knows_offline: load("knows-offline"),
            install_declined: load("install-declined"),
            grid_view: load("grid-view"),
            compact_grid: load("compact-grid"),
            checklist: load("checklist"),
            covers_answer: load("covers-answer"),
            reads_questions: load("reads-questions"),
            notes_hidden: load("notes-hidden"),
            muted: load("muted"),
            server_address: load("server-address"),
            no_live_tables: load("no-live-tables"),
            player_name: load("player-name"),
            unranked: load("unranked"),
            leaderboard: load("leaderboard"),
            all,
        };
        preferences.apply_to_the_page();
        preferences
    }

    /// After a backup has been restored.
    pub(crate) fn reload(self) {
        self.all
            .cloned()
            .into_iter()
            .for_each(Preference::read_again);
        self.apply_to_the_page();
    }

    fn apply_to_the_page(&self) {
        platform::set_theme(self.theme());
        platform::set_text_size(self.text_size());
    }

    /// For a choice that only one game knows of.
    pub(crate) fn named(mut self, key: &'static str) -> Preference {
        let mut loaded = self.all.write();
        let known = loaded.iter().find(|known| known.key == key).copied();
        known.unwrap_or_else(|| {
            let preference = Preference::load(key);
            loaded.push(preference);
            preference
        })
    }

    /// The one to use when no link names another.
    pub(crate) fn server(&self) -> Option<Server> {
        let named = || Server::parse(&self.server_address.get());
        super::own_server::own_server()
            .or_else(named)
            .or_else(default_server)
    }

    pub(crate) fn theme(&self) -> &'static str {
        let stored = self.theme.get();
        THEMES
            .into_iter()
            .map(|(theme, _)| theme)
            .find(|&theme| theme == stored)
            .unwrap_or("system")
    }

    pub(crate) fn set_theme(&self, theme: &str) {
        self.theme.set(theme);
        platform::set_theme(theme);
    }

    pub(crate) fn text_size(&self) -> u32 {
        let stored = self.text_size.get().parse().ok();
        stored
            .filter(|stored| TEXT_SIZES.iter().any(|(size, _)| size == stored))
            .unwrap_or(100)
    }

    pub(crate) fn set_text_size(&self, percent: u32) {
        self.text_size.set(&percent.to_string());
        platform::set_text_size(percent);
    }

    /// The address that links start with, if the app has one.
    pub(crate) fn link_address(&self) -> Option<String> {
        parse_web_address(&self.web_address.get()).or_else(default_web_address)
    }
}

/// The page's own address, unless only this computer can reach it and the build names a better one.
pub(crate) fn default_web_address() -> Option<String> {
    let built_in = option_env!("PARLOUR_WEB_ADDRESS").and_then(parse_web_address);
    match platform::own_address() {
        Some(own) if !is_loopback(&own) => Some(own),
        own => built_in.or(own),
    }
}
pub(crate) fn default_server() -> Option<Server> {
    let built_in = option_env!("PARLOUR_SERVER").and_then(Server::parse);
    built_in.or_else(|| Server::parse(&platform::own_address()?))
}
