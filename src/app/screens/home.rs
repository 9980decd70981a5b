//! The games cabinet, with whatever is unfinished on top.

use std::time::Duration;

use dioxus::prelude::*;

use crate::app::games::{GameRow, lid_of, unfinished_games};
use crate::app::notebook::{
    CaseRow, OpenSheet, SetAsideAlert, SheetHost, TodaysCaseRow, use_sheets,
};
use crate::app::platform;
use crate::app::rooms::LastSeatRow;
use crate::app::route::{Route, go_to};
use crate::app::state::notebook::{CaseOnFile, NotebookState};
use crate::app::state::saved_games::has_saved_match;
use crate::app::ui::second_module::{
    Missing, MissingNotice, SplitLoaderError, use_second_module, wasm_split,
};
use crate::app::ui::{Button, Icon, IconButton, Look, Toasts, icons};
use crate::app::update::UpdateRow;
use crate::app::widgets::HostingRow;
use crate::app::widgets::install::{InstallOffer, ReadyOffline};
use crate::games::Kind;
use crate::net::client::LastSeat;
use crate::text::t;

const MOST_TO_RESUME: usize = 3;
const LONGEST_WAIT_FOR_GAMES: Duration = Duration::from_secs(1);

type FindGames = fn(Toasts) -> Vec<(Kind, String)>;

#[wasm_split(second, fallible)]
fn game_finder() -> Result<FindGames, SplitLoaderError> {
    Ok(unfinished_games)
}

#[component]
pub(crate) fn Home() -> Element {
    let notebook = use_context::<NotebookState>();
    let sheets = use_sheets();
    let toasts = use_context::<Toasts>();
    let (mut games, finder) = (use_signal(Vec::new), use_second_module(game_finder));
    // After the first draw, by when the screen that was left has saved its game.
    use_effect(move || {
        if let Ok(find) = finder() {
            games.set(find(toasts))
        }
    });
    let (games, seats) = (
        games.cloned(),
        use_hook(|| LastSeat::all(&*platform::settings(), platform::now())),
    );
    // A row that came late would move the boxes under a finger.
    let is_waiting = matches!(finder(), Err(Missing::OnItsWay))
        && (!seats.is_empty() || Kind::all().any(has_saved_match));
    let mut has_waited = use_signal(|| false);
    use_future(move || async move {
        if is_waiting {
            platform::sleep(LONGEST_WAIT_FOR_GAMES).await;
            has_waited.set(true);
        }
    });
    if is_waiting && !has_waited() {
        return rsx! { div { class: "screen", MissingNotice { missing: Missing::OnItsWay } } };
    }
    let cases = notebook.cases();
    let (games_on_file, has_deleted) = notebook.view(|it| {
        (
            it.library().games_on_file(),
            !it.library().deleted().is_empty(),
        )
    });
    let has_cases = games_on_file > 0 || has_deleted;
    let is_in_use = !cases.is_empty() || notebook.solved_mysteries().any || !seats.is_empty();
    let unfinished = cases.into_iter().filter(|it| it.case.game_over.is_none());
    let unfinished = Vec::from_iter(unfinished.take(MOST_TO_RESUME));

    rsx! {
        div { class: "screen home",
            header { class: "masthead",
                h1 { class: "wordmark", "Parlour" }
                ReadyOffline {}
                IconButton {
                    icon: icons::LuSettings,
                    label: t!("settings-title"),
                    onclick: |_| go_to(Route::Settings {}),
                }
            }
            SetAsideAlert {}
            div { class: "scroller",
                UpdateRow {}
                HostingRow {}
                if !unfinished.is_empty() || !games.is_empty() || !seats.is_empty() {
                    section {
                        h2 { class: "eyebrow", {t!("home-carry-on")} }
                        ul { class: "case-list",
                            for seat in seats {
                                li { key: "{seat.code}", LastSeatRow { seat } }
                            }
                            for CaseOnFile { id, case, changed } in unfinished {
                                li { key: "{id}", CaseRow { id, case, changed } }
                            }
                            for (kind, progress) in games {
                                li { key: "{kind}", GameRow { kind, progress } }
                            }
                        }
                    }
                }
                InstallOffer { is_in_use }
                GameBox {
                    slug: "notebook",
                    art: include_str!("../../../assets/art/notebook.svg"),
                    title: t!("home-notebook"),
                    blurb: match games_on_file {
                        0 => t!("home-notebook-blurb"),
                        count => t!("home-cases-on-file", count = count),
                    },
                    onclick: move |_| if has_cases { sheets.open(OpenSheet::Cases) } else { sheets.new_case() },
                }
                div { class: "ways-in",
                    TodaysCaseRow {}
                    button { onclick: |_| go_to(Route::Friends {}),
                        strong { {t!("home-friends")} }
                        small { Icon { icon: icons::LuUsers } " " {t!("home-friends-detail")} }
                    }
                }
                section { class: "cabinet",
                    h2 { class: "eyebrow", {t!("home-cabinet")} }
                    for kind in Kind::all() {
                        GameBox { slug: kind.slug, art: lid_of(kind).art, title: kind.title(), blurb: (lid_of(kind).blurb)(), onclick: move |_| go_to(Route::Game { kind }) }
                    }
                }
            }
            div { class: "actions",
                Button { icon: icons::LuLink, label: t!("home-open-link"), onclick: move |_| sheets.open(OpenSheet::OpenLink) }
                Button { icon: icons::LuPlus, label: t!("home-new-case"), look: Look::Primary, onclick: move |_| sheets.new_case() }
            }
        }
        SheetHost {}
    }
}

#[component]
fn GameBox(
    slug: &'static str,
    art: &'static str,
    #[props(into)] title: String,
    #[props(into)] blurb: String,
    onclick: EventHandler<MouseEvent>,
) -> Element {
    rsx! {
        button { class: "game-box", "data-game": slug, onclick,
            span { class: "game-art", aria_hidden: true, dangerous_inner_html: art }
            span { class: "game-title", "{title}" }
            span { class: "game-blurb", " {blurb}" }
        }
    }
}
