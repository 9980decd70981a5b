//! Building and checking the Android and iOS apps.

#[cfg(test)]
mod agreement;
pub mod android;
pub mod android_resources;
mod dx;
pub mod ios;
mod jni;
pub mod kotlin;
mod project;
mod web_address;

use anyhow::{Result, ensure};

/// Replaces the one occurrence of `old`, so that a changed template is not patched by halves.
fn replace_once(text: &str, old: &str, new: &str) -> Result<String> {
    let count = text.matches(old).count();
    ensure!(count == 1, "expected `{old}` once, found it {count} times");
    Ok(text.replace(old, new))
}
