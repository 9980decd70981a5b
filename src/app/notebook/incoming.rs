//! A case link that has just been opened: what it holds, and where to keep it.

use std::rc::Rc;

use dioxus::prelude::*;

use super::incoming_deck::DeckOffer;
use super::live::JoinOffer;
use super::pieces::{SeatChoices, Token};
use super::sheet_host::SheetHost;
use super::sheets::{OpenSheet, Sheets, use_sheets};
use crate::app::platform;
use crate::app::state::notebook::NotebookState;
use crate::app::ui::{Button, Disclosure, Icon, Look, Notice, TopBar, copy_link, icons};
use crate::net::client::Server;
use crate::notebook::case::Case;
use crate::notebook::case::seat::SeatId;
use crate::notebook::formats::kept_decks::KeptDeck;
use crate::notebook::formats::link::{self, Linked};
use crate::notebook::play::controller::{Message, TableAction};
use crate::notebook::play::library::{CaseId, Familiarity};
use crate::notebook::record::CaseCopy;
use crate::text::{and_list, t};

#[component]
pub(crate) fn IncomingCase(payload: ReadSignal<String>) -> Element {
    use_sheets();
    let app_link = use_memo(move || link::address(None, &payload.read()));
    let opened = use_memo(move || Linked::find(&app_link.read()));
    let is_deck = opened
        .read()
        .as_ref()
        .is_ok_and(|linked| linked.deck_name.is_some());
    rsx! {
        div { class: "screen incoming",
            TopBar { h1 { if is_deck { {t!("kept-link-title")} } else { {t!("incoming-title")} } } }
            match opened() {
                Ok(Linked { copy, deck_name: Some(name), .. }) => rsx! { DeckOffer { sent: KeptDeck { name, deck: copy.case.deck } } },
                Ok(Linked { copy, server, inviter, .. }) => rsx! { CaseOffer { linked: Rc::new(copy), inviter, server: server.as_deref().and_then(Server::parse), app_link: app_link() } },
                Err(error) => rsx! { UnopenedLink { message: error.to_string() } },
            }
        }
        SheetHost {}
    }
}

#[component]
fn UnopenedLink(message: String) -> Element {
    let sheets = use_context::<Sheets>();
    rsx! {
        Notice { icon: icons::LuUnlink, title: t!("incoming-refused"),
            p { role: "alert", "{message}" }
            p { class: "hint", {t!("incoming-nothing-imported")} }
        }
        div { class: "actions",
            Button { icon: icons::LuLink, label: t!("incoming-paste"), look: Look::Primary, onclick: move |_| sheets.open(OpenSheet::OpenLink) }
        }
    }
}

#[component]
fn CaseOffer(
    linked: Rc<CaseCopy>,
    #[props(!optional)] server: Option<Server>,
    #[props(!optional)] inviter: Option<SeatId>,
    app_link: String,
) -> Element {
    let mut notebook = use_context::<NotebookState>();
    let case = linked.case.clone();
    let joining = use_signal(|| !notebook.preferences.no_live_tables.is_on());
    let (offered, copy) = (linked.clone(), linked.clone());
    let familiarity = match notebook.view(move |it| it.library().familiarity(&offered.case)) {
        // The table has whatever the link holds, so a notebook that joins it needs no second copy.
        Familiarity::SameTable(id) if server.is_some() && joining() => Familiarity::Same(id),
        familiarity => familiarity,
    };
    let table_only = case.is_only_public();
    let players = t!("count-players", count = case.seats.len());
    // Someone's whole notebook is opened as a case of its own, and adds nothing to mine.
    let news = match familiarity {
        Familiarity::Same(id) | Familiarity::SameTable(id) if table_only => notebook
            .view(move |it| it.library().news_in(id, &copy))
            .map(|news| (id, news)),
        _ => None,
    };
    let title = match case.name.as_str() {
        _ if news.is_some() => t!("incoming-catch-up"),
        "" => match inviter
            .and_then(|seat| case.seat(seat))
            .filter(|seat| !seat.name.is_empty())
        {
            Some(seat) => t!("incoming-invited-by", name = seat.name),
            None => t!("incoming-invitation"),
        },
        name => name.to_owned(),
    };
    let to_add = linked.clone();
    let to_join = server
        .as_ref()
        .filter(|_| joining())
        .map(|server| server.origin().to_owned());
    let to_import = to_join.clone();
    let join = use_callback(move |id: CaseId| {
        if let Some(server) = to_join.clone() {
            notebook.at_table(id, TableAction::Join(server));
        }
    });
    let open = move |id| {
        join(id);
        notebook.send(Message::Open(id));
    };
    // This opens the case too. Opening it again would take away the message that says what was added.
    let catch_up = move |id| {
        if notebook.send(Message::CatchUp(id, to_add.clone())) {
            join(id);
        }
    };
    let import = use_callback(move |()| {
        let added = notebook.add_case(Message::Import {
            linked: linked.clone(),
            server: to_import.clone(),
        });
        added.unwrap_or_else(|error| notebook.toasts.say(error));
    });
    let elsewhere = platform::in_phone_browser() && familiarity == Familiarity::New;
    let known = |id| {
        notebook
            .case(id)
            .map(|open_case| open_case.case.name.clone())
            .unwrap_or_default()
    };

    rsx! {
        Notice { icon: if news.is_some() { icons::LuListPlus } else { icons::LuMailOpen }, title,
            p { class: "hint", "{case.deck.title()} · {players}" }
            if !table_only {
                p { "{contents(&case)}" }
            }
            if let Some(warning) = warning(&case) {
                p { class: "callout warning", Icon { icon: icons::LuTriangleAlert } "{warning}" }
            }
            if let Some(server) = server {
                JoinOffer { server, joining }
            }
            match familiarity {
                Familiarity::Same(id) | Familiarity::SameTable(id) if news.is_some() => rsx! {
                    p { {t!("incoming-has-more", name = known(id))} }
                    if let Some(count) = news.map(|(_, news)| news.changed).filter(|&count| count > 0) {
                        p { class: "callout", Icon { icon: icons::LuPencil } {t!("incoming-changes-turns", count = count)} }
                    }
                },
                Familiarity::New => rsx! {},
                Familiarity::Same(id) => rsx! {
                    p { class: "callout", Icon { icon: icons::LuCheck } {t!("incoming-already-have", name = known(id))} }
                },
                Familiarity::SameTable(id) => rsx! {
                    p { class: "callout", Icon { icon: icons::LuCopy } {t!("incoming-have-notes", name = known(id))} }
                },
            }
            if table_only && familiarity == Familiarity::New {
                div { class: "guests-to-choose",
                    SeatChoices {
                        label: t!("incoming-tap-name"),
                        seats: case.seats.clone(),
                        chosen: Vec::new(),
                        taken: Vec::from_iter(inviter),
                        ontap: move |seat| {
                            notebook.wanted_seat.set(Some(seat));
                            import(());
                        },
                    }
                }
            } else {
                ul { class: "guests", aria_label: t!("incoming-players"),
                    for seat in &case.seats {
                        li { key: "{seat.id.0}",
                            Token { seat: seat.clone(), seats: case.seats.clone() }
                            bdi { "{seat.label()}" }
                        }
                    }
                }
            }
            if elsewhere {
                Disclosure { label: t!("incoming-have-app"), detail: t!("incoming-have-app-detail"), InTheApp { app_link } }
            }
        }
        div { class: "actions",
            match familiarity {
                _ if news.is_some() => rsx! {
                    if let Some((id, news)) = news {
                        Button { label: t!("incoming-open-notes"), onclick: move |_| open(id) }
                        Button { label: t!("incoming-add-turns", count = news.added), look: Look::Primary, onclick: move |_| catch_up(id) }
                    }
                },
                Familiarity::New => rsx! {
                    Button { label: if table_only { t!("incoming-join") } else { t!("incoming-open-case") }, look: Look::Primary, onclick: move |_| import(()) }
                },
                Familiarity::Same(id) => rsx! {
                    Button { label: t!("incoming-open-notes"), look: Look::Primary, onclick: move |_| open(id) }
                },
                Familiarity::SameTable(id) => rsx! {
                    Button { label: t!("incoming-open-notes"), look: if table_only { Look::Primary } else { Look::Plain }, onclick: move |_| open(id) }
                    Button { label: t!("incoming-add-as-new"), look: if table_only { Look::Plain } else { Look::Primary }, onclick: move |_| import(()) }
                },
            }
        }
    }
}

#[component]
fn InTheApp(app_link: String) -> Element {
    let (toasts, to_copy) = (use_context::<NotebookState>().toasts, app_link.clone());
    rsx! {
        div { class: "button-row", "data-opens": "",
            if platform::can_open_app_link() {
                // A page cannot tell whether the app is there, and without it the link does nothing.
                a { class: "button", href: "{app_link}", onclick: move |_| toasts.say(t!("incoming-app-missing")), {t!("incoming-open-in-app")} }
            }
            Button { label: t!("incoming-copy-for-app"), onclick: move |_| copy_link(toasts, to_copy.clone(), t!("incoming-copied")) }
        }
    }
}

/// Counts, and never a card's name.
fn contents(case: &Case) -> String {
    let (events, marks, notes) = (
        case.log.len(),
        case.marked_cells().count(),
        case.notes.len(),
    );
    let parts = [
        (!case.hand.is_empty()).then(|| t!("incoming-with-hand")),
        (marks > 0).then(|| t!("incoming-with-marks", count = marks)),
        (events > 0).then(|| t!("incoming-with-events", count = events)),
        (notes > 0).then(|| t!("incoming-with-notes", count = notes)),
        (!case.journal.is_empty()).then(|| t!("incoming-with-journal")),
        case.game_over
            .and_then(|over| over.answer)
            .map(|_| t!("incoming-with-answer")),
    ];
    match Vec::from_iter(parts.into_iter().flatten()) {
        parts if parts.is_empty() => t!("incoming-notebook-empty"),
        parts => t!("incoming-notebook", contents = and_list(&parts)),
    }
}

fn warning(case: &Case) -> Option<String> {
    // A hand may have been marked in the grid instead of entered in setup.
    let hand_in_grid =
        (case.marks.iter()).any(|(cell, mark)| mark.eliminates() && case.me == Some(cell.seat));
    let secret = if !case.hand.is_empty() || hand_in_grid {
        "hand"
    } else if case.log != case.public_part().log
        || case.marked_cells().next().is_some()
        || !case.notes.is_empty()
        || !case.journal.is_empty()
        || case.game_over.is_some()
    {
        "notes"
    } else {
        return None;
    };
    Some(match case.me.and_then(|me| case.seat(me)) {
        Some(owner) => t!("incoming-warning", name = owner.label(), secret = secret),
        None => t!("incoming-warning-unnamed", secret = secret),
    })
}
