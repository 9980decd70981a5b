//! Android. Each service is a method of `MainActivity`, in `android/MainActivity.kt`.

#[path = "android/activity.rs"]
mod activity;

use std::path::PathBuf;

use activity::Arg;

use super::renderer::Config;
use crate::text::t;

/// The Activity sets up its own window, and sends links and Back by itself.
pub(super) fn configure(config: Config) -> Config {
    config
}

pub(in crate::app::platform) fn data_dir() -> Result<PathBuf, String> {
    activity::files_dir().ok_or_else(|| t!("device-no-folder"))
}

/// Matches the system bars to the page.
pub(super) fn set_theme(theme: &str) {
    activity::tell("showTheme", vec![Arg::Bytes(theme.into())]);
}

pub(crate) fn can_share() -> bool {
    true
}

/// Returns once the share sheet is open.
pub(crate) async fn share(link: &str) -> Result<(), String> {
    activity::ask("share", vec![Arg::Bytes(link.into())]).await?;
    Ok(())
}

pub(crate) async fn copy(text: &str) -> Result<(), String> {
    activity::ask("copy", vec![Arg::Bytes(text.into())]).await?;
    Ok(())
}

pub(crate) async fn paste() -> Result<String, String> {
    let text = activity::ask("paste", vec![]).await?.unwrap_or_default();
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// Asks where to save `text`. `false` means that the user cancelled.
pub(crate) async fn save_file(name: &str, bytes: &[u8]) -> Result<bool, String> {
    let (name, bytes) = (name.into(), bytes.into());
    let saved = activity::ask("saveFile", vec![Arg::Bytes(name), Arg::Bytes(bytes)]).await?;
    Ok(saved.is_some())
}

/// Asks for a file and reads at most `most_bytes` of it. `None` means that the user cancelled.
pub(crate) async fn open_file(most_bytes: usize) -> Result<Option<Vec<u8>>, String> {
    let most_bytes = i32::try_from(most_bytes).unwrap_or(i32::MAX);
    activity::ask("openFile", vec![Arg::Number(most_bytes)]).await
}

pub(crate) fn keep_awake(on: bool) {
    activity::tell("keepAwake", vec![Arg::Flag(on)]);
}

/// Where a Wi-Fi has no internet, Android would otherwise send everything by mobile data.
pub(crate) fn stay_on_wifi(on: bool) {
    activity::tell("stayOnWifi", vec![Arg::Flag(on)]);
}

pub(crate) fn tick() {
    activity::tell("tick", vec![]);
}

/// Goes to the background. Finishing the Activity would end the process.
pub(crate) fn leave() {
    activity::tell("leave", vec![]);
}
