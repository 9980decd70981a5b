//! Android, iOS and the desktop, which share one renderer: a system web view.

#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
#[cfg_attr(
    not(any(target_os = "android", target_os = "ios")),
    path = "desktop.rs"
)]
mod system;

mod browser_only;
mod index_page;
mod network;
mod old_files;
mod recovery;
mod sign_ins;
mod socket;
mod sqlite_store;
mod typed_text;

use std::rc::Rc;

pub(crate) use browser_only::*;
#[cfg(feature = "desktop")]
use dioxus::desktop as renderer;
#[cfg(not(feature = "desktop"))]
use dioxus::mobile as renderer;
use dioxus::prelude::*;
pub(crate) use network::{cache_picture, cached_picture, http_client};
use renderer::tao::event::{Event as SystemEvent, WindowEvent};
pub(crate) use sign_ins::sign_ins;
pub(crate) use socket::{Socket, connect};
use sqlite_store::SqliteStore;
pub(super) use system::data_dir;
pub(crate) use system::{
    can_share, copy, keep_awake, leave, paste, save_file, save_file as share_picture, share,
    share as share_text, stay_on_wifi, tick,
};
pub(crate) use tokio::time::sleep;
pub(crate) use typed_text::use_typed_text;

use super::events::{self, PlatformEvent};
use super::{TextFile, Unwritten};
use crate::support::store::Store;

pub(crate) fn launch(root: fn() -> Element) {
    // iOS delivers a cold start's link before any component could listen.
    let config = window_config().with_custom_event_handler(|event, _| match event {
        SystemEvent::Opened { urls } => {
            for url in urls {
                events::push(PlatformEvent::Link(url.to_string()));
            }
        }
        SystemEvent::Resumed
        | SystemEvent::WindowEvent {
            event: WindowEvent::Focused(true),
            ..
        } => {
            recovery::probe();
            events::push(PlatformEvent::Refresh);
        }
        _ => {}
    });
    dioxus::LaunchBuilder::new()
        .with_cfg(config)
        .with_context(recovery::App(root))
        .launch(recovery::root);
}

fn window_config() -> renderer::Config {
    let config = renderer::Config::new()
        .with_custom_index(index_page::html())
        .with_menu(None)
        // With `false`, even a release build would have the web inspector. `edit-menu.js` keeps Copy and Paste.
        .with_disable_context_menu(true);
    system::configure(config)
}

pub(crate) async fn open_text_file(most_bytes: usize) -> Result<Option<TextFile>, String> {
    // One byte more than the limit is enough to know that a file is over it.
    let bytes = system::open_file(most_bytes + 1).await?;
    Ok(bytes.map(|bytes| TextFile {
        text: encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
        is_cut_short: bytes.len() > most_bytes,
    }))
}

pub(crate) fn store() -> Rc<dyn Store> {
    thread_local! {
        static STORE: Rc<SqliteStore> = Rc::new(SqliteStore::open(system::data_dir()));
    }
    STORE.with(Rc::clone)
}

pub(crate) use store as settings;

/// What the store accepts is on disk by then, so there is nothing to wait for.
pub(crate) async fn written() -> Result<(), Unwritten> {
    Ok(())
}

/// Lets the screen draw and take input.
pub(crate) async fn breathe() {
    sleep(std::time::Duration::from_millis(1)).await;
}

/// The web view paints in a process of its own, so it is enough to have sent it the changes.
pub(crate) use breathe as after_paint;

/// An app has no tabs.
pub(crate) fn tab_store() -> Option<Rc<dyn Store>> {
    None
}

/// `theme` is `light`, `dark` or `system`.
pub(crate) fn set_theme(theme: &str) {
    document::eval(&format!("parlourPage.setTheme({theme:?})"));
    system::set_theme(theme);
}

/// The user's locales, the first choice first.
pub(crate) fn locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

pub(crate) fn set_language(tag: &str) {
    document::eval(&format!("document.documentElement.lang = {tag:?}"));
}

/// Every catalogue is compiled in, so there is never one to fetch.
pub(crate) async fn fetch_catalogue(_tag: &str) -> bool {
    false
}

pub(crate) fn fetched_catalogue(_tag: &str) -> Option<String> {
    None
}

pub(crate) fn set_text_size(percent: u32) {
    document::eval(&format!("parlourPage.setTextSize({percent})"));
}

/// Runs `work` apart from the screens' tasks, which stall while the page is busy or in the background.
pub(crate) fn detach(work: impl Future<Output = ()> + Send + 'static) {
    tokio::spawn(work);
}

pub(crate) fn play_sound(name: &str) {
    document::eval(&format!("parlourSounds.play({name:?})"));
}

pub(crate) async fn draw_poster(json: &str) -> Result<String, String> {
    draw("parlourPoster", json).await
}

pub(crate) async fn draw_notepad(json: &str) -> Result<String, String> {
    draw("parlourNotepad", json).await
}

/// A PNG file in base 64.
async fn draw(script: &str, json: &str) -> Result<String, String> {
    ask_the_page(&format!(
        "{script}.draw({})",
        crate::support::json::encode(&json)
    ))
    .await
}

async fn ask_the_page<T: serde::de::DeserializeOwned>(expression: &str) -> Result<T, String> {
    // Dioxus discards an unread answer once the page has collected its channel, so a timer holds on to that.
    let script = format!("setTimeout(() => dioxus, 60_000); return {expression}");
    let answer = document::eval(&script).join().await;
    answer.map_err(|error| error.to_string())
}

/// Days since 1970 by the phone's calendar, which the web view knows.
pub(crate) async fn today() -> u32 {
    let local = ask_the_page("parlourPage.today()").await;
    local.unwrap_or((super::now() / 86_400_000) as u32)
}

pub(crate) fn watch_visibility() {
    let script = "parlourPage.watchVisibility((visible) => dioxus.send(visible)); await new Promise(() => {});";
    let redraw = dioxus::core::schedule_update();
    spawn(async move {
        let mut channel = document::eval(script);
        while let Ok(visible) = channel.recv().await {
            events::push(PlatformEvent::Visible(visible));
            // `drawing.js` counts on a redraw now, even if nothing has changed.
            redraw();
        }
    });
}

/// Lets a tap that `taps.js` refuses be felt.
pub(crate) fn watch_refused_taps() {
    let script =
        "addEventListener('taprefused', () => dioxus.send(null)); await new Promise(() => {});";
    spawn(async move {
        let mut channel = document::eval(script);
        while channel.recv::<()>().await.is_ok() {
            super::tick();
        }
    });
}

pub(crate) fn own_address() -> Option<String> {
    None
}

pub(crate) fn in_phone_browser() -> bool {
    false
}

/// The system never clears an app's own files to make room.
pub(crate) fn keep_storage() {}

/// Only the web app updates while it runs.
pub(crate) fn reload() {}
