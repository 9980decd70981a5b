use dioxus::prelude::*;

use super::{Button, Look, Toasts, icons};
use crate::app::platform;

pub(crate) async fn copy_link(toasts: Toasts, link: String, done: &str) {
    match platform::copy(&link).await {
        Ok(()) => toasts.say(done),
        Err(cause) => toasts.say(format!("The link could not be copied: {cause}.")),
    }
}

async fn send_link(toasts: Toasts, link: String) {
    if let Err(cause) = platform::share(&link).await {
        toasts.say(format!(
            "The link could not be sent: {cause}. Copy it instead."
        ));
    }
}

#[component]
pub(crate) fn SendLinkButtons(link: ReadSignal<String>) -> Element {
    let toasts = use_context::<Toasts>();
    rsx! {
        Button {
            icon: icons::LuCopy,
            label: "Copy link",
            look: if platform::can_share() { Look::Plain } else { Look::Primary },
            onclick: move |_| copy_link(toasts, link(), "Link copied."),
        }
        if platform::can_share() {
            Button { icon: icons::LuShare2, label: "Send", look: Look::Primary, onclick: move |_| send_link(toasts, link()) }
        }
    }
}
