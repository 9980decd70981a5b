use dioxus::prelude::*;

use super::buttons::IconData;
use super::{Icon, IconButton, icons};
use crate::app::route::Route;

/// Every screen is one step from home, so going back never depends on how it was reached.
pub(crate) fn go_home() {
    navigator().replace(Route::Home {});
}

/// iOS has no back gesture here, so every screen draws a button.
#[component]
pub(crate) fn TopBar(children: Element) -> Element {
    rsx! {
        header { class: "top-bar",
            IconButton { icon: icons::LuChevronLeft, label: "Home", onclick: |_| go_home() }
            {children}
        }
    }
}

/// The middle of a screen that has one thing to say.
#[component]
pub(crate) fn Notice(icon: IconData, #[props(into)] title: String, children: Element) -> Element {
    rsx! {
        div { class: "scroller notice", tabindex: 0, role: "region", aria_label: "{title}",
            span { class: "seal", Icon { icon } }
            h2 { dir: "auto", "{title}" }
            {children}
        }
    }
}

#[component]
pub(crate) fn ErrorText(#[props(!optional)] message: Option<String>) -> Element {
    rsx! {
        if let Some(message) = message {
            p { class: "error", role: "alert",
                Icon { icon: icons::LuTriangleAlert }
                span { "{message}" }
            }
        }
    }
}
