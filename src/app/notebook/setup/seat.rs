//! What is left to set up at a table that came in a link: my seat and my cards.

use dioxus::prelude::*;

use super::{HandSection, use_saving};
use crate::app::notebook::desk::Filed;
use crate::app::notebook::live::LiveTable;
use crate::app::notebook::pieces::SeatChoices;
use crate::app::notebook::sheets::Sheets;
use crate::app::ui::{Button, ErrorText, Icon, Look, Sheet, icons};
use crate::notebook::setup::Setup;

#[component]
pub(in crate::app::notebook) fn SeatSheet(filed: Filed) -> Element {
    let sheets = use_context::<Sheets>();
    let mut setup = use_signal(|| Setup::of(&filed.case));
    let save = use_saving(setup, Some(filed.id));
    let (id, seats, me) = (filed.id, filed.case.seats.clone(), setup.read().me);
    let context = use_context::<LiveTable>();
    let table = context.table.cloned();
    let others = table.iter().flat_map(|table| {
        table
            .ledger
            .phones
            .iter()
            .filter(|phone| phone.id != table.you)
    });
    let taken: Vec<_> = others.filter_map(|phone| phone.seat).collect();
    let is_taken = me.is_some_and(|me| taken.contains(&me));
    let sets_size = table.as_ref().is_some_and(|table| {
        let mut seats = table.ledger.setting.seats.iter();
        seats.any(|seat| me == Some(seat.id) && seat.hand_size.is_none())
    });
    rsx! {
        Sheet {
            title: if filed.case.me.is_none() { "Take your seat" } else { "Your seat and cards" },
            full: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                if is_taken {
                    p { class: "callout warning", role: "status",
                        Icon { icon: icons::LuTriangleAlert }
                        "Another phone has this seat. Take it only if it is yours."
                    }
                }
                ErrorText { message: save.refusal.cloned() }
                Button {
                    label: if me.is_none() { "Choose who you are" } else if is_taken { "Take this seat" } else if filed.case.me.is_none() { "Start" } else { "Save" },
                    look: Look::Primary,
                    disabled: me.is_none(),
                    onclick: move |_| {
                        if save.run.call(()) && is_taken {
                            context.reclaim_seat(id);
                        }
                    },
                }
            },
            SeatChoices { label: "Which player are you?", seats, taken, chosen: Vec::from_iter(me), ontap: move |seat| setup.write().me = Some(seat) }
            HandSection { setup, sets_size }
        }
    }
}
