//! The web app comes in two modules, so that the notebook need not wait for the rest.
//!
//! Whatever can be reached only through a function marked `#[wasm_split(second, fallible)]` goes into the second, which is
//! fetched as soon as the first has started. In the installed apps such a function answers at once.

use dioxus::prelude::*;
use futures_util::FutureExt;
pub(crate) use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{Button, Notice, icons};
use crate::app::platform;
use crate::text::t;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Missing {
    OnItsWay,
    /// It is still being tried for.
    Failed,
}

/// What `load` gives, once the second module has come.
pub(crate) fn use_second_module<T, F>(load: fn() -> F) -> Signal<Result<T, Missing>>
where
    T: 'static,
    F: Future<Output = Result<T, SplitLoaderError>> + 'static,
{
    use_hook(|| {
        let mut loading = Box::pin(load());
        match loading.as_mut().now_or_never() {
            Some(Ok(loaded)) => return Signal::new(Ok(loaded)),
            Some(Err(_)) => loading = Box::pin(load()),
            None => {}
        }
        let mut state = Signal::new(Err(Missing::OnItsWay));
        spawn(async move {
            for delay in platform::retry_delays() {
                match loading.await {
                    Ok(loaded) => return state.set(Ok(loaded)),
                    Err(_) => state.set(Err(Missing::Failed)),
                }
                platform::sleep(delay).await;
                loading = Box::pin(load());
            }
        });
        state
    })
}

/// Declares a component that draws one in the second module: `in_second_module!(Lists = lists::Lists { setup: Signal<Setup> })`.
macro_rules! in_second_module {
    ($vis:vis $name:ident = $module:ident::$inner:ident { $($prop:ident: $type:ty),* }) => {
        #[component]
        $vis fn $name($($prop: $type),*) -> Element {
            use $crate::app::ui::second_module::*;

            type Draw = fn($($type),*) -> Element;

            #[wasm_split(second, fallible)]
            fn load() -> Result<Draw, SplitLoaderError> {
                Ok(|$($prop),*| rsx! { $module::$inner { $($prop),* } })
            }
            match use_second_module(load).cloned() {
                Ok(draw) => draw($($prop),*),
                Err(missing) => rsx! { MissingLine { missing } },
            }
        }
    };
}
pub(crate) use in_second_module;

/// Saves, then loads the page again. An update may have taken this build's second module off the server.
#[derive(Clone, Copy)]
pub(crate) struct SaveAndReload(pub(crate) Callback);

/// Stands in for a part of a screen.
#[component]
pub(crate) fn MissingLine(missing: Missing) -> Element {
    rsx! {
        p { class: "hint", role: "status",
            match missing {
                Missing::OnItsWay => t!("rest-on-its-way"),
                Missing::Failed => t!("rest-failed"),
            }
        }
    }
}

/// Stands in for a whole screen or sheet.
#[component]
pub(crate) fn MissingNotice(missing: Missing) -> Element {
    let SaveAndReload(reload) = use_context();
    rsx! {
        match missing {
            Missing::OnItsWay => rsx! { p { class: "on-its-way hint", role: "status", {t!("rest-on-its-way")} } },
            Missing::Failed => rsx! {
                Notice { icon: icons::LuWifiOff, title: t!("rest-failed"),
                    p { role: "alert", {t!("rest-failed-detail")} }
                    Button { label: t!("update-reload"), onclick: move |_| reload(()) }
                }
            },
        }
    }
}
