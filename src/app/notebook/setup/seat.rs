//! What is left to set up at a table that came in a link: my seat and my cards.

use dioxus::prelude::*;

use super::{HandSection, use_saving};
use crate::app::notebook::desk::Filed;
use crate::app::notebook::pieces::SeatChoices;
use crate::app::notebook::sheets::Sheets;
use crate::app::ui::{Button, ErrorText, Look, Sheet};
use crate::notebook::setup::Setup;

#[component]
pub(in crate::app::notebook) fn SeatSheet(filed: Filed) -> Element {
    let sheets = use_context::<Sheets>();
    let mut setup = use_signal(|| Setup::of(&filed.case));
    let save = use_saving(setup, Some(filed.id));
    let (seats, me) = (setup.read().seats.clone(), setup.read().me);
    rsx! {
        Sheet {
            title: if filed.case.me.is_none() { "Take your seat" } else { "Your seat and cards" },
            full: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                ErrorText { message: save.refusal.cloned() }
                Button {
                    label: if me.is_none() { "Choose who you are" } else if filed.case.me.is_none() { "Start" } else { "Save" },
                    look: Look::Primary,
                    disabled: me.is_none(),
                    onclick: move |_| save.run.call(()),
                }
            },
            SeatChoices { label: "Which player are you?", seats, chosen: Vec::from_iter(me), ontap: move |seat| setup.write().me = Some(seat) }
            HandSection { setup }
        }
    }
}
