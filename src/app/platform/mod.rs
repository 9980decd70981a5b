//! The only part of the app that knows which platform it is on.
//!
//! `web` and `native` export the same functions. A failure is the end of a
//! sentence for the user, such as "the clipboard is empty".

mod events;
pub(crate) mod host;
#[cfg(any(test, target_arch = "wasm32"))]
mod mirror;
mod moving_over;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

use std::pin::pin;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
pub(crate) use current::{
    Socket, after_paint, breathe, cache_picture, cached_picture, can_open_app_link, can_print,
    can_scan, can_share, connect, copy, detach, draw_notepad, draw_poster, fetch_catalogue,
    fetched_catalogue, http_client, in_phone_browser, install_way, keep_awake, keep_storage,
    lasting_name_elsewhere, launch, leave, locales, may_erase_storage, open_text_file, own_address,
    page_came_from_a_server, paste, play_sound, print, prompt_to_install, reload, save_file, scan,
    set_language, set_text_size, set_theme, settings, share, share_picture, share_text, sign_ins,
    sleep, stay_on_wifi, stop_scanning, store, tab_store, tick, today, use_typed_text,
    want_card_pictures, watch_refused_taps, watch_visibility, written,
};
pub(crate) use events::{PlatformEvent, next_event};
use futures_util::future::{Either, select};
#[cfg(not(target_arch = "wasm32"))]
use native as current;
#[cfg(target_arch = "wasm32")]
use web as current;

use crate::support::store::StoreError;

/// A key with its new text, or with none to remove it.
type StoreRow = (String, Option<String>);

/// What `store()` has accepted, and could not put on disk.
pub(crate) struct Unwritten {
    pub(crate) cause: StoreError,
    pub(crate) keys: Vec<String>,
}

/// A file that the user chose, read as UTF-8 unless a byte-order mark says otherwise.
pub(crate) struct TextFile {
    pub(crate) text: String,
    /// There was more than the bytes asked for.
    pub(crate) is_cut_short: bool,
}

/// How the app gets onto this device's home screen.
#[derive(Clone, Copy, PartialEq)]
#[allow(dead_code, reason = "only the web app has yet to be installed")]
pub(crate) enum InstallWay {
    Installed,
    /// The browser has a prompt ready, for `prompt_to_install`.
    Prompt,
    /// On an iPhone or an iPad.
    ShareMenu,
    /// In Safari on a Mac.
    Dock,
    /// If this browser installs apps at all.
    BrowserMenu,
    /// The page is on plain http.
    Impossible,
}

/// Milliseconds since 1970, by a clock that may be wrong or may jump.
pub(crate) fn now() -> u64 {
    web_time::SystemTime::now()
        .duration_since(web_time::UNIX_EPOCH)
        .map_or(0, |since| since.as_millis() as u64)
}

/// A seed for ids and deals, which must be unique but need not be secret.
pub(crate) fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now())
}

/// Gives up on `work`, and drops it, after `time_limit`.
pub(crate) async fn within<T>(time_limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), pin!(sleep(time_limit))).await {
        Either::Left((done, _)) => Some(done),
        Either::Right(_) => None,
    }
}

/// The waits between tries, which grow to at most five seconds. They are random, so that a restarted server is not met by everyone at once.
pub(crate) fn retry_delays() -> impl Iterator<Item = Duration> {
    ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(125))
        .with_max_delay(Duration::from_millis(2_500))
        .without_max_times()
        .with_jitter()
        .with_jitter_seed(seed())
        .build()
}
