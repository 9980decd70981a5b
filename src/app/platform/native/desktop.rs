//! A phone-sized window on Linux, macOS or Windows.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::sync::Once;

use dioxus::prelude::*;

use super::renderer::tao::window::Theme;
use super::renderer::{Config, LogicalSize, WindowBuilder, window};
use crate::app::platform::events::{self, PlatformEvent};
use crate::text::t;

pub(super) fn configure(config: Config) -> Config {
    // A window that replaces the first does not open the link again.
    static FIRST_WINDOW: Once = Once::new();
    FIRST_WINDOW.call_once(|| {
        if let Some(link) = std::env::args_os().nth(1) {
            events::push(PlatformEvent::Link(link.to_string_lossy().into_owned()));
        }
    });
    let config = config.with_window(
        WindowBuilder::new()
            .with_title("Parlour")
            .with_inner_size(LogicalSize::new(390, 760))
            .with_min_inner_size(LogicalSize::new(320, 400)),
    );
    match data_dir() {
        Ok(dir) => config.with_data_directory(dir.join("webview")),
        Err(_) => config,
    }
}

pub(in crate::app::platform) fn data_dir() -> Result<PathBuf, String> {
    let dir = dirs::data_dir().ok_or_else(|| t!("device-no-folder"))?;
    Ok(dir.join("parlour"))
}

/// Matches the window's frame to the page.
pub(super) fn set_theme(theme: &str) {
    window().set_theme(match theme {
        "light" => Some(Theme::Light),
        "dark" => Some(Theme::Dark),
        _ => None,
    });
}

pub(crate) fn can_share() -> bool {
    false
}

pub(crate) async fn share(_link: &str) -> Result<(), String> {
    Err(t!("device-no-share-sheet"))
}

pub(crate) async fn copy(text: &str) -> Result<(), String> {
    with_clipboard(|clipboard| clipboard.set_text(text))
}

pub(crate) async fn paste() -> Result<String, String> {
    with_clipboard(|clipboard| match clipboard.get_text() {
        Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
        text => text,
    })
}

fn with_clipboard<T>(
    action: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
) -> Result<T, String> {
    thread_local! {
        // On X11, copied text lasts only as long as the handle that copied it.
        static CLIPBOARD: RefCell<Result<arboard::Clipboard, arboard::Error>> =
            RefCell::new(arboard::Clipboard::new());
    }
    CLIPBOARD.with_borrow_mut(|clipboard| {
        let clipboard = clipboard.as_mut().map_err(|error| error.to_string())?;
        action(clipboard).map_err(|error| error.to_string())
    })
}

/// Asks where to save `text`. `false` means that the user cancelled.
pub(crate) async fn save_file(name: &str, bytes: &[u8]) -> Result<bool, String> {
    let dialog = rfd::AsyncFileDialog::new().set_file_name(name);
    let Some(file) = dialog.save_file().await else {
        return Ok(false);
    };
    fs::write(file.path(), bytes).map_err(|error| error.to_string())?;
    Ok(true)
}

/// Asks for a file and reads at most `most_bytes` of it. `None` means that the user cancelled.
pub(crate) async fn open_file(most_bytes: usize) -> Result<Option<Vec<u8>>, String> {
    let Some(file) = rfd::AsyncFileDialog::new().pick_file().await else {
        return Ok(None);
    };
    let mut bytes = Vec::new();
    File::open(file.path())
        .and_then(|file| file.take(most_bytes as u64).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    Ok(Some(bytes))
}

pub(crate) fn keep_awake(on: bool) {
    document::eval(&format!("parlourPage.keepAwake({on})"));
}

/// A computer has nothing to vibrate.
pub(crate) fn tick() {}

/// A window has no Back button to leave by.
pub(crate) fn leave() {}

/// The system reaches an address on the Wi-Fi by the Wi-Fi, with or without the internet.
pub(crate) fn stay_on_wifi(_on: bool) {}
