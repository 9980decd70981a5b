//! The browser. Services that are a few lines of script live in `assets/js`.

mod database;
mod old_rows;
mod settings;
mod socket;
mod store;

use std::rc::Rc;

use dioxus::prelude::*;
use dioxus::web::{Config, WebHistory};
pub(crate) use gloo_timers::future::sleep;
pub(crate) use settings::{settings, tab_store};
pub(crate) use socket::{Socket, connect};
pub(crate) use store::{store, written};
use wasm_bindgen::prelude::*;
pub(crate) use wasm_bindgen_futures::spawn_local as detach;

use super::events::{self, PlatformEvent};
use super::{InstallWay, TextFile};
use crate::text::t;

#[wasm_bindgen(js_namespace = parlourPage)]
extern "C" {
    #[wasm_bindgen(js_name = setTheme)]
    pub(crate) fn set_theme(theme: &str);
    #[wasm_bindgen(js_name = setTextSize)]
    pub(crate) fn set_text_size(percent: u32);
    #[wasm_bindgen(js_name = keepAwake)]
    pub(crate) fn keep_awake(on: bool);
    #[wasm_bindgen(js_name = today)]
    fn page_today() -> u32;
    #[wasm_bindgen(js_name = watchVisibility)]
    fn page_watch_visibility(on_change: JsValue);
    #[wasm_bindgen(catch, js_name = copy)]
    async fn page_copy(text: &str) -> Result<(), JsValue>;
}

#[wasm_bindgen(js_namespace = parlourLanguages)]
extern "C" {
    /// The user's locales, the first choice first.
    pub(crate) fn locales() -> Vec<String>;
    #[wasm_bindgen(js_name = use)]
    pub(crate) fn set_language(tag: &str);
    #[wasm_bindgen(js_name = fetched)]
    pub(crate) fn fetched_catalogue(tag: &str) -> Option<String>;
    #[wasm_bindgen(js_name = fetch)]
    async fn browser_fetch_catalogue(tag: &str) -> JsValue;
}

#[wasm_bindgen(js_namespace = parlourSounds)]
extern "C" {
    #[wasm_bindgen(js_name = play)]
    pub(crate) fn play_sound(name: &str);
}

#[wasm_bindgen(js_namespace = parlourPoster)]
extern "C" {
    #[wasm_bindgen(catch, js_name = draw)]
    fn poster_draw(json: &str) -> Result<String, JsValue>;
}

#[wasm_bindgen(js_namespace = parlourNotepad)]
extern "C" {
    #[wasm_bindgen(catch, js_name = draw)]
    fn notepad_draw(json: &str) -> Result<String, JsValue>;
}

#[wasm_bindgen(js_namespace = window)]
extern "C" {
    pub(crate) fn print();
}

#[wasm_bindgen(js_namespace = parlourPictures)]
extern "C" {
    #[wasm_bindgen(js_name = read)]
    async fn read_picture(key: &str) -> JsValue;
    #[wasm_bindgen(js_name = write)]
    pub(crate) async fn cache_picture(key: &str, bytes: &[u8]);
}

#[wasm_bindgen(js_namespace = parlourInstall)]
extern "C" {
    #[wasm_bindgen(js_name = watch)]
    fn watch_install_way(on_change: JsValue);
    #[wasm_bindgen(js_name = way)]
    fn browser_install_way() -> String;
    #[wasm_bindgen(js_name = prompt)]
    pub(crate) fn prompt_to_install();
    /// Safari does, after seven days of use without a visit.
    #[wasm_bindgen(js_name = mayEraseStorage)]
    pub(crate) fn may_erase_storage() -> bool;
    #[wasm_bindgen(js_name = keepStorage)]
    pub(crate) fn keep_storage();
    #[wasm_bindgen(js_name = inPhoneBrowser)]
    pub(crate) fn in_phone_browser() -> bool;
    /// Whether a `parlour://` link may lead somewhere, and does no harm if it does not.
    #[wasm_bindgen(js_name = canOpenAppLink)]
    pub(crate) fn can_open_app_link() -> bool;
}

#[wasm_bindgen(js_namespace = parlourScanner)]
extern "C" {
    #[wasm_bindgen(js_name = isPossible)]
    pub(crate) fn can_scan() -> bool;
    #[wasm_bindgen(catch, js_name = next)]
    async fn scanner_next() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = stop)]
    pub(crate) fn stop_scanning();
}

#[wasm_bindgen(js_namespace = parlourServer)]
extern "C" {
    #[wasm_bindgen(js_name = isHere)]
    pub(crate) fn page_came_from_a_server() -> bool;
    #[wasm_bindgen(js_name = lastingName)]
    pub(crate) fn lasting_name_elsewhere() -> Option<String>;
}

/// A page has no say in which network it uses.
pub(crate) fn stay_on_wifi(_on: bool) {}

#[wasm_bindgen(js_namespace = parlourBrowser)]
extern "C" {
    #[wasm_bindgen(js_name = basePath)]
    fn base_path() -> String;
    #[wasm_bindgen(js_name = ownAddress)]
    pub(crate) fn own_address() -> Option<String>;
    #[wasm_bindgen(js_name = canShare)]
    pub(crate) fn can_share() -> bool;
    #[wasm_bindgen(js_name = wantCardPictures)]
    pub(crate) fn want_card_pictures();
    pub(crate) fn tick();
    #[wasm_bindgen(js_name = watchRefusedTaps)]
    pub(crate) fn watch_refused_taps();
    pub(crate) fn reload();
    fn listen(
        on_refresh: JsValue,
        on_return: JsValue,
        on_update: JsValue,
        on_ready_offline: JsValue,
    );
    /// Lets the screen draw and take input.
    pub(crate) async fn breathe();
    #[wasm_bindgen(js_name = afterPaint)]
    pub(crate) async fn after_paint();
    #[wasm_bindgen(catch, js_name = share)]
    async fn browser_share(link: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = shareText)]
    async fn browser_share_text(text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = sharePicture)]
    async fn browser_share_picture(name: &str, png: &[u8]) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = paste)]
    async fn browser_paste() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = saveFile)]
    async fn browser_save_file(name: &str, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = openFile)]
    async fn browser_open_file(most_bytes: usize) -> Result<JsValue, JsValue>;
}

pub(crate) fn launch(root: fn() -> Element) {
    let sender = |event: PlatformEvent| {
        Closure::<dyn Fn()>::new(move || events::push(event.clone())).into_js_value()
    };
    let refresh = || {
        store::try_again();
        events::push(PlatformEvent::Refresh);
    };
    listen(
        Closure::<dyn Fn()>::new(refresh).into_js_value(),
        Closure::<dyn Fn()>::new(store::catch_up).into_js_value(),
        sender(PlatformEvent::UpdateReady),
        sender(PlatformEvent::ReadyOffline),
    );
    watch_install_way(sender(PlatformEvent::InstallChanged));
    detach(async move {
        store::open().await;
        // Given at run time, so that one build can be hosted under any path.
        let history = WebHistory::new(Some(base_path()), false);
        dioxus::LaunchBuilder::web()
            .with_cfg(Config::new().history(Rc::new(history)))
            .launch(root);
    });
}

pub(crate) fn watch_visibility() {
    let on_change =
        Closure::<dyn Fn(bool)>::new(|visible| events::push(PlatformEvent::Visible(visible)));
    page_watch_visibility(on_change.into_js_value());
}

pub(crate) fn http_client() -> Result<reqwest::Client, String> {
    Ok(reqwest::Client::new())
}

pub(crate) async fn cached_picture(key: &str) -> Option<Vec<u8>> {
    read_picture(key)
        .await
        .dyn_ref()
        .map(js_sys::Uint8Array::to_vec)
}

/// Says whether `fetched_catalogue` now has it.
pub(crate) async fn fetch_catalogue(tag: &str) -> bool {
    browser_fetch_catalogue(tag).await.is_truthy()
}

/// A browser's own Back leaves the page.
pub(crate) fn leave() {}

/// `oninput` carries text of any length here.
pub(crate) fn use_typed_text(_field: &str, _on_text: Callback<String>) {}

pub(crate) async fn share(link: &str) -> Result<(), String> {
    browser_share(link).await.map_err(cause)
}

pub(crate) async fn share_text(text: &str) -> Result<(), String> {
    browser_share_text(text).await.map_err(cause)
}

/// Says whether it was saved as a file, as it is where the browser cannot send one.
pub(crate) async fn share_picture(name: &str, png: &[u8]) -> Result<bool, String> {
    let saved = browser_share_picture(name, png).await.map_err(cause)?;
    Ok(saved.is_truthy())
}

pub(crate) async fn draw_poster(json: &str) -> Result<String, String> {
    poster_draw(json).map_err(cause)
}

pub(crate) async fn draw_notepad(json: &str) -> Result<String, String> {
    notepad_draw(json).map_err(cause)
}

pub(crate) fn can_print() -> bool {
    true
}

pub(crate) async fn today() -> u32 {
    page_today()
}

pub(crate) async fn copy(text: &str) -> Result<(), String> {
    page_copy(text)
        .await
        .map_err(|_| t!("device-browser-refused"))
}

pub(crate) async fn paste() -> Result<String, String> {
    let text = browser_paste()
        .await
        .map_err(|_| t!("device-clipboard-unreadable"))?;
    Ok(text.as_string().unwrap_or_default())
}

pub(crate) async fn save_file(name: &str, bytes: &[u8]) -> Result<bool, String> {
    browser_save_file(name, bytes).await.map_err(cause)?;
    Ok(true)
}

/// The browser decodes it, since a library that could would be a tenth of the web app.
pub(crate) async fn open_text_file(most_bytes: usize) -> Result<Option<TextFile>, String> {
    let opened = browser_open_file(most_bytes).await.map_err(cause)?;
    Ok(opened.dyn_ref::<js_sys::Array>().map(|parts| TextFile {
        text: parts.get(0).as_string().unwrap_or_default(),
        is_cut_short: parts.get(1).is_truthy(),
    }))
}

pub(crate) fn install_way() -> InstallWay {
    match browser_install_way().as_str() {
        "installed" => InstallWay::Installed,
        "prompt" => InstallWay::Prompt,
        "share" => InstallWay::ShareMenu,
        "dock" => InstallWay::Dock,
        "impossible" => InstallWay::Impossible,
        _ => InstallWay::BrowserMenu,
    }
}

/// Waits for the camera to see a new code, or for `stop_scanning`. This failure is whole sentences.
pub(crate) async fn scan() -> Result<Option<String>, String> {
    match scanner_next().await {
        Ok(text) => Ok(text.as_string()),
        Err(why) => Err(match why.as_string().as_deref() {
            Some("unfetched") => t!("scan-not-fetched"),
            Some("refused") => t!("scan-refused"),
            Some("missing") => t!("scan-no-camera"),
            _ => t!("scan-failed"),
        }),
    }
}

fn cause(error: JsValue) -> String {
    match error.dyn_ref::<js_sys::Error>() {
        Some(error) => error.message().into(),
        None => t!("device-browser-refused"),
    }
}

/// No browser copies a site's storage to the cloud, so they need no store of their own.
pub(crate) fn sign_ins() -> std::rc::Rc<dyn crate::support::store::Store> {
    settings()
}
