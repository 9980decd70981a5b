//! What is left to set up at a table that came in a link: my seat and my cards.

use dioxus::prelude::*;

use super::{HandSection, use_saving};
use crate::app::notebook::desk::Filed;
use crate::app::notebook::pieces::Token;
use crate::app::notebook::sheets::Sheets;
use crate::app::ui::{Button, Choice, ErrorText, Look, Sheet};
use crate::notebook::setup::Setup;

#[component]
pub(in crate::app::notebook) fn SeatSheet(filed: Filed) -> Element {
    let sheets = use_context::<Sheets>();
    let mut setup = use_signal(|| Setup::of(&filed.case));
    let save = use_saving(setup, Some(filed.id));
    let (seats, me) = (setup.read().seats.clone(), setup.read().me);
    rsx! {
        Sheet {
            title: "Take your seat",
            full: true,
            onclose: move |()| sheets.close(),
            footer: rsx! {
                ErrorText { message: save.refusal.cloned() }
                Button {
                    label: if me.is_some() { "Start" } else { "Choose who you are" },
                    look: Look::Primary,
                    disabled: me.is_none(),
                    onclick: move |_| save.run.call(()),
                }
            },
            section { class: "setup-section",
                h3 { "Which player are you?" }
                div { class: "chips", role: "group", aria_label: "Players",
                    for seat in seats.iter().cloned() {
                        Choice { key: "{seat.id.0}", chosen: me == Some(seat.id), onclick: move |_| setup.write().me = Some(seat.id),
                            Token { seat: seat.clone(), table: seats.clone() }
                            bdi { "{seat.label()}" }
                        }
                    }
                }
            }
            HandSection { setup }
        }
    }
}
