//! The Dioxus app.

mod platform;

use dioxus::prelude::*;

/// Runs the app on the platform that this build is for.
pub fn launch() {
    platform::launch(|| rsx! { h1 { "Parlour" } });
}
