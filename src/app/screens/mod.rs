//! The screen for each route, and those that bring the other parts together.

mod about;
mod home;
mod not_found;
mod settings;

use about::About;
use dioxus::prelude::*;
use home::Home;
use not_found::NotFound;
use settings::Settings;

use crate::app::games::GameScreen;
use crate::app::notebook::{IncomingCase, Notebook};
use crate::app::rooms::{Friends, Host, Leaderboards, Room, Watch};
use crate::app::route::Route;
use crate::app::ui::TopBar;
use crate::app::ui::second_module::{
    Missing, MissingNotice, SplitLoaderError, use_second_module, wasm_split,
};

#[component]
pub(super) fn Screen() -> Element {
    let other_screen = use_second_module(other_screens);
    match use_route() {
        Route::Home {} => rsx! { Home {} },
        Route::Notebook {} => rsx! { Notebook {} },
        Route::IncomingCase { payload } => rsx! { IncomingCase { payload } },
        Route::NotFound { segments } => rsx! { NotFound { segments } },
        route => match other_screen() {
            Ok(draw) => draw(route),
            Err(missing) => rsx! { MissingScreen { missing } },
        },
    }
}

#[wasm_split(second, fallible)]
fn other_screens() -> Result<fn(Route) -> Element, SplitLoaderError> {
    Ok(|route| match route {
        Route::Friends {} => rsx! { Friends {} },
        Route::Host {} => rsx! { Host {} },
        Route::Room {
            code,
            watch,
            server,
        } => rsx! { Room { code, watch, server } },
        Route::Watch {} => rsx! { Watch {} },
        Route::Leaderboards {} => rsx! { Leaderboards {} },
        Route::Settings {} => rsx! { Settings {} },
        Route::About {} => rsx! { About {} },
        Route::Game { kind } => rsx! { for kind in [kind] { GameScreen { key: "{kind}", kind } } },
        Route::Home {}
        | Route::Notebook {}
        | Route::IncomingCase { .. }
        | Route::NotFound { .. } => rsx! {},
    })
}

#[component]
fn MissingScreen(missing: Missing) -> Element {
    rsx! {
        div { class: "screen",
            TopBar { h1 { "Parlour" } }
            MissingNotice { missing }
        }
    }
}
