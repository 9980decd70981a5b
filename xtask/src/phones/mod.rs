//! Building and checking the Android and iOS apps.

pub mod android;
pub mod android_resources;
mod dx;
pub mod ios;
mod jni;
pub mod kotlin;
mod project;
mod shells;
mod web_address;

use anyhow::{Result, ensure};

use crate::tools::Tool;

/// Kotlin 2.0.20, which dx's Gradle project names, fails on JDK 25. Gradle and Maven prefer `JAVA_HOME` to `PATH`.
const JDK: &[Tool] = &[Tool {
    name: "a Java development kit from 17 to 21, named by JAVA_HOME or else on PATH (Android Studio's own may be too new)",
    probe: r#""${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version 2>&1 | grep -E '^javac (17|18|19|20|21)([^0-9]|$)'"#,
    debian: &["default-jdk-headless"],
}];

/// Replaces the one occurrence of `old`, so that a changed template is not patched by halves.
fn replace_once(text: &str, old: &str, new: &str) -> Result<String> {
    let count = text.matches(old).count();
    ensure!(count == 1, "expected `{old}` once, found it {count} times");
    Ok(text.replace(old, new))
}
