//! A blank notepad with this case's cards and players, which `assets/js/notepad.js` draws.

use dioxus::prelude::*;
use serde::Serialize;

use super::picture::PictureSheet;
use super::sheets::Sheets;
use crate::app::platform;
use crate::app::state::notebook::OpenCase;
use crate::notebook::case::deck::Category;
use crate::support::json::encode;
use crate::text::{and_list, t};

#[derive(Serialize)]
struct Notepad {
    title: String,
    players: Vec<String>,
    /// Each heading, and its cards.
    categories: Vec<(String, Vec<String>)>,
    /// The error to give if there is no canvas.
    failure: String,
}

#[component]
pub(super) fn NotepadSheet(open_case: OpenCase) -> Element {
    let (sheets, case) = (use_context::<Sheets>(), &open_case.case);
    let translated = |category: &Category| (category.heading(), category.cards.clone());
    let notepad = Notepad {
        title: t!("home-notebook"),
        players: case.seats.iter().map(|seat| seat.label()).collect(),
        categories: case.deck.categories().iter().map(translated).collect(),
        failure: t!("picture-no-canvas"),
    };
    let json = encode(&notepad);
    let drawn = use_resource(use_reactive((&json,), |(json,)| async move {
        platform::draw_notepad(&json).await
    }));
    rsx! {
        PictureSheet {
            title: t!("notepad-title"),
            description: t!("notepad-description", players = and_list(&notepad.players)),
            file: "parlour-notepad.png",
            drawn: drawn.cloned(),
            is_for_printing: true,
            onclose: move |()| sheets.close(),
            p { class: "hint", {t!("notepad-hint")} }
        }
    }
}
