//! The user's own decks, as the screens show them.

use dioxus::prelude::*;

use crate::app::platform;
use crate::app::ui::Toasts;
use crate::notebook::formats::kept_decks::{KeptDecks, NotKept};
use crate::text::t;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct KeptDecksState {
    pub(crate) decks: Signal<KeptDecks>,
}

pub(crate) fn use_kept_decks() -> KeptDecksState {
    let toasts = use_context::<Toasts>();
    let decks = use_signal(|| {
        KeptDecks::load(&*platform::store()).unwrap_or_else(|cause| {
            toasts.say(t!("kept-unreadable", cause = cause.to_string()));
            KeptDecks::default()
        })
    });
    KeptDecksState { decks }
}

impl KeptDecksState {
    pub(crate) fn update<T>(
        mut self,
        change: impl FnOnce(&mut KeptDecks) -> Result<T, NotKept>,
    ) -> Result<T, NotKept> {
        KeptDecks::update(&*platform::store(), change).inspect(|_| {
            // A toast's Undo can outlive the sheet that showed the decks.
            if let (Ok(mut shown), Ok(now)) =
                (self.decks.try_write(), KeptDecks::load(&*platform::store()))
            {
                *shown = now;
            }
        })
    }
}
