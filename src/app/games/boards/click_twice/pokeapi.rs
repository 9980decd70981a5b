//! Fetching the Pokémon and their artwork, each at most once.

use std::fmt;
use std::time::Duration;

use dioxus::prelude::*;
use futures_util::FutureExt;

use super::roster::{self, BadList, Roster};
use crate::app::platform;
use crate::app::state::preferences::Preferences;
use crate::app::widgets::AddressField;
use crate::net::client::address::parse_web_address;
use crate::support::versioned;
use crate::text::t;

const API_PREFERENCE: &str = "pokeapi-address";
const ARTWORK_PREFERENCE: &str = "artwork-address";
const ROSTER_KEY: &str = "pokemon-roster";
const LIST_TIME_LIMIT: Duration = Duration::from_secs(10);
/// A board's pictures share the connection, so each may take longer.
const PICTURE_TIME_LIMIT: Duration = Duration::from_secs(25);
const LARGEST_PICTURE: usize = 2 << 20;

const USUAL_API: &str = match option_env!("PARLOUR_POKEAPI") {
    Some(address) => address,
    None => "https://pokeapi.co/api/v2",
};
const USUAL_ARTWORK: &str = match option_env!("PARLOUR_ARTWORK") {
    Some(address) => address,
    None => {
        "https://raw.githubusercontent.com/PokeAPI/sprites/master/sprites/pokemon/other/official-artwork"
    }
};

/// Displayed as a whole sentence.
#[derive(Clone, PartialEq)]
pub(super) enum Failure {
    List(Cause),
    Picture(Cause),
}

#[derive(Clone, PartialEq)]
pub(super) enum Cause {
    NoNetwork(String),
    Unreachable,
    Status(reqwest::StatusCode),
    Late(Duration),
    BadList(BadList),
    NotAPicture,
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::List(cause) => t!("click-twice-no-list", cause = cause.in_words()),
            Self::Picture(cause) => t!("click-twice-no-pictures", cause = cause.in_words()),
        })
    }
}

impl Cause {
    fn in_words(&self) -> String {
        match self {
            Self::NoNetwork(why) => why.clone(),
            Self::Unreachable => t!("click-twice-cause-unreachable"),
            Self::Status(status) => t!("click-twice-cause-status", status = status.to_string()),
            Self::Late(limit) => t!("click-twice-cause-late", count = limit.as_secs()),
            Self::BadList(BadList::NotTheList) => t!("click-twice-cause-not-list"),
            Self::BadList(BadList::TooShort(found)) => {
                t!(
                    "click-twice-cause-short-list",
                    found = found,
                    wanted = roster::SIZE
                )
            }
            Self::NotAPicture => t!("click-twice-cause-not-picture"),
        }
    }
}

#[derive(Clone)]
pub(super) struct PokeApi {
    api: String,
    artwork: String,
}

impl PokeApi {
    pub(super) fn new(preferences: Preferences) -> Self {
        let chosen = |typed: String, usual: &str| {
            parse_web_address(&typed).unwrap_or(usual.trim_end_matches('/').into())
        };
        Self {
            api: chosen(preferences.named(API_PREFERENCE).get(), USUAL_API),
            artwork: chosen(preferences.named(ARTWORK_PREFERENCE).get(), USUAL_ARTWORK),
        }
    }

    pub(super) async fn roster(&self) -> Result<Roster, Failure> {
        // It is only a cache, so what cannot be read or stored is fetched again.
        let cached = platform::store().read(ROSTER_KEY).ok().flatten();
        if let Some(roster) = cached.and_then(|text| versioned::parse(&text).ok()) {
            return Ok(roster);
        }
        let reply = get(
            format!("{}/pokemon?limit={}", self.api, roster::SIZE),
            LIST_TIME_LIMIT,
        )
        .await;
        let roster = reply
            .and_then(|reply| Roster::parse(&reply).map_err(Cause::BadList))
            .map_err(Failure::List)?;
        let _ = versioned::save(&*platform::store(), ROSTER_KEY, &roster);
        Ok(roster)
    }

    /// The bytes of a PNG file.
    pub(super) async fn picture(&self, card: u8) -> Result<Vec<u8>, Failure> {
        let number = u16::from(card) + 1;
        let key = format!("pokemon-{number}");
        if let Some(cached) = platform::cached_picture(&key)
            .await
            .filter(|bytes| is_whole_png(bytes))
        {
            return Ok(cached);
        }
        let reply = get(format!("{}/{number}.png", self.artwork), PICTURE_TIME_LIMIT).await;
        let bytes = reply.map_err(Failure::Picture)?;
        if !is_whole_png(&bytes) {
            return Err(Failure::Picture(Cause::NotAPicture));
        }
        platform::cache_picture(&key, &bytes).await;
        Ok(bytes)
    }
}

/// Tells a picture from a hotel's sign-in page, and from half a download.
fn is_whole_png(bytes: &[u8]) -> bool {
    bytes.len() <= LARGEST_PICTURE
        && bytes.starts_with(b"\x89PNG\r\n\x1a\n")
        && bytes
            .windows(8)
            .rev()
            .any(|ending| ending == b"IEND\xae\x42\x60\x82")
}

/// Dropping the future cancels the request.
async fn get(address: String, time_limit: Duration) -> Result<Vec<u8>, Cause> {
    let fetch = async move {
        let unreachable = |_| Cause::Unreachable;
        let response = platform::http_client()
            .map_err(Cause::NoNetwork)?
            .get(address)
            .send()
            .await
            .map_err(unreachable)?;
        if !response.status().is_success() {
            return Err(Cause::Status(response.status()));
        }
        Ok(response.bytes().await.map_err(unreachable)?.to_vec())
    };
    // Detached, so that time lost to a stalled page is not held against the site.
    let (request, reply) = platform::within(time_limit, fetch).remote_handle();
    platform::detach(request);
    reply.await.unwrap_or(Err(Cause::Late(time_limit)))
}

#[component]
pub(crate) fn PokeApiPanel() -> Element {
    let preferences = use_context::<Preferences>();
    rsx! {
        section { class: "panel",
            h2 { {t!("click-twice-settings-title")} }
            p { class: "hint", {t!("click-twice-settings-hint")} }
            AddressField { label: t!("click-twice-api-address"), preference: preferences.named(API_PREFERENCE), placeholder: USUAL_API }
            AddressField { label: t!("click-twice-artwork-address"), preference: preferences.named(ARTWORK_PREFERENCE), placeholder: USUAL_ARTWORK }
        }
    }
}
