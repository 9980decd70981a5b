//! What is left to set up at a table that came in a link: my seat and my cards.

use dioxus::prelude::*;

use super::deal::DealSection;
use super::hand::HandSection;
use super::saving::{BeforeSaving, use_saving};
use crate::app::notebook::live::LiveTable;
use crate::app::notebook::pieces::SeatChoices;
use crate::app::notebook::sheets::Sheets;
use crate::app::platform;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Icon, Look, Sheet, icons};
use crate::net::client::address::is_on_a_wifi;
use crate::notebook::case::limits::CaseError;
use crate::notebook::play::controller::TableAction;
use crate::notebook::play::setup::Setup;
use crate::text::t;

#[component]
pub(in crate::app::notebook) fn SeatSheet(open_case: OpenCase) -> Element {
    let (mut notebook, sheets) = (use_context::<NotebookState>(), use_context::<Sheets>());
    let mut setup = use_signal(|| {
        let mut setup = Setup::of(&open_case.case);
        if let Some(seat) = notebook
            .wanted_seat
            .take()
            .filter(|&seat| open_case.case.seat(seat).is_some())
        {
            setup.set_me(Some(seat));
        }
        setup
    });
    let save = use_saving(setup, Some(&open_case));
    let (id, seats, me) = (
        open_case.id,
        open_case.case.seats.clone(),
        setup.read().me(),
    );
    let table = use_context::<LiveTable>().table();
    let is_host = table.as_ref().is_some_and(|table| table.i_am_host());
    let taken = table.map(|table| table.taken()).unwrap_or_default();
    let is_taken = me.is_some_and(|me| taken.contains(&me));
    // It may be the deal that is wrong, and not my cards.
    let mut shows_deal = use_signal(|| false);
    use_effect(move || {
        if matches!(*save.refusal.read(), Some(CaseError::TooManyInHand { .. })) {
            shows_deal.set(true);
        }
    });
    rsx! {
        Sheet {
            title: if open_case.case.me.is_none() { t!("setup-take-your-seat") } else { t!("setup-your-seat") },
            full: true,
            may_open_unasked: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                if is_taken {
                    p { class: "callout warning", role: "status",
                        Icon { icon: icons::LuTriangleAlert }
                        if is_host { {t!("setup-seat-taken")} } else { {t!("setup-seat-needs-yes")} }
                    }
                }
                BeforeSaving { save }
                Button {
                    label: if me.is_none() { t!("setup-choose-who") } else if is_taken && is_host { t!("setup-take-this-seat") } else if is_taken { t!("setup-ask-for-seat") } else if open_case.case.me.is_none() { t!("setup-start") } else { t!("button-save") },
                    look: Look::Primary,
                    disabled: me.is_none(),
                    onclick: move |_| {
                        if save.run.call(()) && is_taken {
                            notebook.at_table(id, TableAction::ReclaimSeat);
                        }
                    },
                }
            },
            SeatChoices { label: t!("setup-which-player"), seats, taken, chosen: Vec::from_iter(me), ontap: move |seat| setup.write().set_me(Some(seat)) }
            if is_taken && open_case.case.me.is_none() && platform::own_address().is_some_and(|page| is_on_a_wifi(&page)) {
                p { class: "hint", {t!("host-guest-lost-notes")} }
                if let Some(name) = platform::lasting_name_elsewhere() {
                    a { class: "button", href: "{name}/", target: "_blank", rel: "noreferrer", {t!("host-guest-look-for-notes")} }
                }
            }
            HandSection { setup }
            if shows_deal() {
                DealSection { setup }
            }
        }
    }
}
