//! Keeping a deck under a name, and sending or forgetting one that is kept.

use dioxus::core::spawn_forever;
use dioxus::prelude::*;

use crate::app::platform;
use crate::app::state::kept_decks::KeptDecksState;
use crate::app::state::preferences::Preferences;
use crate::app::ui::{Button, ErrorText, Look, QrCode, SendLinkButtons, TextField, Toasts, icons};
use crate::notebook::case::RandomId;
use crate::notebook::formats::kept_decks::{KeptDeck, NotKept};
use crate::notebook::formats::link;
use crate::notebook::play::setup::Setup;
use crate::text::t;

#[component]
pub(super) fn Keeping(setup: Signal<Setup>, kept: KeptDecksState, name: Signal<String>) -> Element {
    let held = use_memo(move || kept.decks.read().holding(setup.read().deck()).cloned());
    use_effect(move || {
        if let Some(held) = held() {
            name.set(held.name);
        }
    });
    let now = setup.read();
    match held() {
        _ if now.deck_error().is_some() => rsx! {},
        Some(held) => rsx! { Kept { held, kept } },
        None => rsx! { Naming { setup, kept, name } },
    }
}

#[component]
fn Naming(setup: Signal<Setup>, kept: KeptDecksState, name: Signal<String>) -> Element {
    let toasts = use_context::<Toasts>();
    let (mut is_open, mut refusal) = (use_signal(|| false), use_signal(|| None));
    let mut keep =
        move || match kept.update(|decks| decks.put(&name(), setup.peek().deck().clone())) {
            Ok(None) => once_written(toasts, move || toasts.say(t!("kept-done"))),
            Ok(Some(old)) => offer_undo(toasts, kept, t!("kept-replaced", name = old.name), old),
            Err(error) => refusal.set(Some(error)),
        };
    if !is_open() {
        return rsx! {
            Button { look: Look::Quiet, icon: icons::LuBookmark, label: t!("kept-keep-this"), onclick: move |_| is_open.set(true) }
        };
    }
    let is_taken = kept.decks.read().named(&name()).is_some();
    rsx! {
        div { class: "field-and-button", "data-opens": "",
            TextField {
                label: t!("kept-name"),
                value: name(),
                on_text: move |typed| {
                    name.set(typed);
                    refusal.set(None);
                },
                on_enter: move |()| keep(),
            }
            Button { label: if is_taken { t!("kept-replace") } else { t!("kept-keep") }, onclick: move |_| keep() }
        }
        ErrorText { message: refusal.read().as_ref().map(ToString::to_string) }
    }
}

#[component]
fn Kept(held: KeptDeck, kept: KeptDecksState) -> Element {
    let (toasts, preferences) = (use_context::<Toasts>(), use_context::<Preferences>());
    let mut is_sending = use_signal(|| false);
    let public_id = use_hook(|| RandomId(platform::seed()));
    let link = is_sending().then(|| {
        link::address(
            preferences.link_address().as_deref(),
            &held.link(public_id).payload(),
        )
    });
    let forget = move |_| match kept.update(|decks| Ok(decks.remove(&held.name))) {
        Ok(_) => offer_undo(
            toasts,
            kept,
            t!("kept-forgotten", name = held.name),
            held.clone(),
        ),
        Err(error) => toasts.say(error),
    };
    rsx! {
        div { class: "button-row", "data-opens": "",
            Button { look: Look::Quiet, icon: icons::LuShare2, label: t!("kept-send"), onclick: move |_| is_sending.toggle() }
            Button { look: Look::Quiet, icon: icons::LuTrash2, label: t!("kept-forget"), onclick: forget }
        }
        if let Some(link) = link {
            div { class: "deck-link", "data-opens": "",
                QrCode { link: link.clone() }
                div { class: "button-row", SendLinkButtons { link } }
            }
        }
    }
}

fn offer_undo(toasts: Toasts, kept: KeptDecksState, message: String, old: KeptDeck) {
    let undo = move || {
        if let Err(error) = kept.update(|decks| decks.put(&old.name, old.deck.clone())) {
            toasts.say(error);
        }
    };
    once_written(toasts, move || {
        toasts.offer(message, t!("button-undo"), undo)
    });
}

fn once_written(toasts: Toasts, say_done: impl FnOnce() + 'static) {
    // The change replaces the component whose button made it.
    spawn_forever(async move {
        match platform::written().await {
            Ok(()) => say_done(),
            Err(unwritten) => toasts.say(NotKept::Store(unwritten.cause.into())),
        }
    });
}
