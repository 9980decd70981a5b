//! The server's leaderboards.

use dioxus::prelude::*;

use crate::app::games::RulesChoices;
use crate::app::route::{Route, go_to};
use crate::app::state::connection::use_usual_connection;
use crate::app::state::preferences::Preferences;
use crate::app::ui::{Button, Choice, TopBar};
use crate::app::widgets::{AccountButton, Named, SignedOutNotice, StatusPill, Waiting};
use crate::net::protocol::{Leaderboard, LeaderboardPage, LeaderboardRow, Request, RowScore};
use crate::support::json::encode;
use crate::text::{clock_face_in_tenths, t};

pub(super) fn go_to_leaderboard(board: &Leaderboard, preferences: Preferences) {
    preferences.leaderboard.set(&encode(board));
    go_to(Route::Leaderboards {});
}

fn title(board: &Leaderboard) -> String {
    match board {
        Leaderboard::Solo(rules) => t!("leaderboard-solo", game = rules.kind.title()),
        Leaderboard::Points(kind) => kind.title(),
    }
}

/// A game's solo boards share a tab, whatever their options.
fn share_a_tab(one: &Leaderboard, other: &Leaderboard) -> bool {
    match (one, other) {
        (Leaderboard::Solo(one), Leaderboard::Solo(other)) => one.kind == other.kind,
        _ => one == other,
    }
}

#[component]
pub(crate) fn Leaderboards() -> Element {
    let (connection, preference) = (
        use_usual_connection(),
        use_context::<Preferences>().leaderboard,
    );
    let mut page = use_signal(|| 0);
    let board = use_memo(move || {
        serde_json::from_str(&preference.get())
            .ok()
            .or_else(|| Leaderboard::all().next())
    });
    let mut choose = move |board: &Leaderboard| {
        preference.set(&encode(board));
        page.set(0);
    };
    // Asked again on reconnecting, and on becoming someone else.
    let asker = use_memo(move || {
        connection
            .read(|state| state.profile.clone())
            .filter(|_| connection.is_online())
    });
    use_effect(move || {
        if let (Some(_), Some(board), page) = (asker(), board(), page()) {
            connection.send(Request::Leaderboard { board, page });
        }
    });
    let standings = connection.read(|state| state.leaderboard.clone());
    let standings = standings.filter(|standings| Some(&standings.board) == board().as_ref());
    let pages = standings.as_ref().map_or(0, |standings| standings.pages);
    rsx! {
        div { class: "screen",
            TopBar { h1 { {t!("leaderboard-title")} } StatusPill {} }
            if let Some(board) = board().filter(|_| connection.read(|state| state.profile.is_some())) {
                div { class: "scroller leaderboards",
                    SignedOutNotice {}
                    div { class: "segments", role: "group", aria_label: t!("leaderboard-choice"),
                        for (name, chosen, other) in Leaderboard::all().map(|other| (title(&other), share_a_tab(&other, &board), other)) {
                            Choice { chosen, onclick: move |_| if !chosen { choose(&other) }, "{name}" }
                        }
                    }
                    if let Leaderboard::Solo(rules) = board.clone() {
                        RulesChoices { rules, onchange: move |rules| choose(&Leaderboard::Solo(rules)) }
                    }
                    if let Some(standings) = standings {
                        Standings { standings }
                    }
                    if pages > 1 {
                        div { class: "pager",
                            Button { label: t!("leaderboard-previous"), disabled: page() == 0, onclick: move |_| page.set(page().saturating_sub(1)) }
                            span { role: "status", {t!("leaderboard-page", page = page() + 1, pages = pages)} }
                            Button { label: t!("leaderboard-next"), disabled: page() + 1 >= pages, onclick: move |_| page += 1 }
                        }
                    }
                    p { class: "hint",
                        match board {
                            Leaderboard::Solo(_) => t!("leaderboard-solo-hint"),
                            Leaderboard::Points(_) => t!("leaderboard-points-hint"),
                        }
                    }
                    div { class: "menu boxed", AccountButton {} }
                }
            } else {
                Waiting {}
            }
        }
    }
}

#[component]
fn Standings(standings: LeaderboardPage) -> Element {
    let elsewhere = standings
        .mine
        .filter(|_| standings.rows.iter().all(|row| !row.me));
    rsx! {
        if standings.rows.is_empty() {
            p { class: "callout", role: "status", {t!("leaderboard-empty")} }
        } else {
            ol { class: "ranking standings", aria_label: t!("leaderboard-standings"),
                for standing in standings.rows.into_iter().chain(elsewhere) {
                    Row { standing }
                }
            }
        }
    }
}

#[component]
fn Row(standing: LeaderboardRow) -> Element {
    let (figure, detail) = match standing.score {
        RowScore::Run { time, moves } => (
            clock_face_in_tenths(time),
            t!("leaderboard-moves", count = moves),
        ),
        RowScore::Points { points, games } => (
            t!("leaderboard-points", count = points),
            t!("leaderboard-games", count = games),
        ),
    };
    rsx! {
        li { class: if standing.me { "first" },
            span { class: "place", "{standing.rank} " }
            span { class: "who",
                Named { profile: standing.profile }
                if standing.me {
                    small { " " {t!("player-you")} }
                }
            }
            span { class: "feat", " {figure}" small { " {detail}" } }
        }
    }
}
