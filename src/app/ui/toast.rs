//! One short message at a time, which may carry an action such as Undo. A tap puts it away.

use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use dioxus::core::{Task, spawn_forever};
use dioxus::prelude::*;

use super::OpenSheets;
use crate::app::platform;
use crate::text::t;

/// A message takes taps while it fades, so that one on its way does not land on what is beneath.
const FADE: Duration = Duration::from_millis(400);

/// A button's label, and what it does.
type ToastAction = (String, Rc<dyn Fn()>);

#[derive(Clone)]
struct Toast {
    /// Differs from one message to the next.
    number: u64,
    message: String,
    /// That of the message, which cannot be translated afterwards.
    locale: String,
    is_fading: bool,
    action: Option<ToastAction>,
    timer: Task,
}

#[derive(Clone, Copy)]
pub(crate) struct Toasts {
    current: Signal<Option<Toast>>,
    places: Signal<usize>,
}

impl Toasts {
    pub(crate) fn new() -> Self {
        Self {
            current: Signal::new_in_scope(None, ScopeId::ROOT),
            places: Signal::new_in_scope(0, ScopeId::ROOT),
        }
    }

    /// Whether the screen keeps a place for messages, so that they need not float over it.
    pub(crate) fn have_a_place(self) -> bool {
        self.places.cloned() > 0
    }

    pub(crate) fn say(self, message: impl ToString) {
        self.show(message.to_string(), None);
    }

    pub(crate) fn offer(
        self,
        message: impl ToString,
        label: impl ToString,
        action: impl Fn() + 'static,
    ) {
        self.show(
            message.to_string(),
            Some((label.to_string(), Rc::new(action))),
        );
    }

    pub(crate) fn clear(mut self) {
        // A screen may call this as the whole app is being dropped.
        if self.current.try_peek().is_ok_and(|toast| toast.is_some())
            && let Some(toast) = self.current.take()
        {
            toast.timer.cancel();
        }
    }

    /// Takes a message away if it is the one showing.
    pub(crate) fn withdraw(self, message: &str) {
        if self
            .current
            .peek()
            .as_ref()
            .is_some_and(|toast| toast.message == message)
        {
            self.clear();
        }
    }

    fn show(mut self, message: String, action: Option<ToastAction>) {
        static SHOWN: AtomicU64 = AtomicU64::new(0);
        self.clear();
        let to_notice = if action.is_some() { 5_000 } else { 1_800 };
        let stay = Duration::from_millis(to_notice + 45 * message.chars().count().min(80) as u64);
        let timer = spawn_forever(async move {
            platform::sleep(stay).await;
            (self.current.write().iter_mut()).for_each(|toast| toast.is_fading = true);
            platform::sleep(FADE).await;
            self.current.set(None);
        });
        self.current.set(Some(Toast {
            number: SHOWN.fetch_add(1, Ordering::Relaxed),
            message,
            locale: t!("locale"),
            is_fading: false,
            action,
            timer,
        }));
    }
}

#[component]
pub(crate) fn ToastRegion() -> Element {
    let toasts = use_context::<Toasts>();
    rsx! {
        div { class: "toasts", role: "status", aria_label: t!("toasts-label"),
            // Keyed, so that a tap meant for one message's Undo cannot press the next one's.
            for Toast { number, message, is_fading, action, .. } in toasts.current.cloned().filter(|toast| toast.locale == t!("locale")) {
                div { key: "{number}", class: "toast", class: if is_fading { "fading" }, "data-arrival": "", onclick: move |_| toasts.clear(),
                    span { "{message}" }
                    if let Some((label, action)) = action {
                        button {
                            onclick: move |event| {
                                // The action may have a message of its own.
                                event.stop_propagation();
                                toasts.clear();
                                action();
                            },
                            "{label}"
                        }
                    }
                }
            }
        }
    }
}

/// Where a screen wants its messages, while no sheet is over it.
#[component]
pub(crate) fn ToastPlace() -> Element {
    let (mut places, sheets) = (use_context::<Toasts>().places, use_context::<OpenSheets>());
    use_hook(|| *places.write() += 1);
    use_drop(move || {
        if let Ok(mut places) = places.try_write() {
            *places -= 1;
        }
    });
    rsx! {
        if !sheets.any() {
            ToastRegion {}
        }
    }
}
