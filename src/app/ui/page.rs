use dioxus::prelude::*;
use dioxus::router::router;

use super::buttons::IconData;
use super::{Icon, IconButton, icons};
use crate::app::route::Route;

static HOME_IS_BEHIND: GlobalSignal<bool> = Signal::global(|| false);

/// Every screen is one step from home, so the history never holds more than those two.
pub(crate) fn go_to(route: Route) {
    match (router().current::<Route>(), route) {
        (here, there) if here == there => {}
        (Route::Home {}, there) => {
            *HOME_IS_BEHIND.write() = true;
            navigator().push(there);
        }
        (_, Route::Home {}) if std::mem::take(&mut *HOME_IS_BEHIND.write()) => {
            navigator().go_back()
        }
        (_, there) => _ = navigator().replace(there),
    }
}

pub(crate) fn go_home() {
    go_to(Route::Home {});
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
