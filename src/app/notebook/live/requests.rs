//! Another phone's request to be let in, to have a seat, or to be the host.

use dioxus::prelude::*;

use super::LiveTable;
use crate::app::notebook::sheets::CaseSheet;
use crate::app::platform;
use crate::app::state::notebook::{NotebookState, OpenCase};
use crate::app::ui::{Button, Look, OpenSheets};
use crate::notebook::play::controller::{TableAction, TableRequest};
use crate::notebook::play::words::Words;
use crate::text::t;

/// How many places for a request are being drawn: on the screen, and in a sheet.
static PLACES: GlobalSignal<[usize; 2]> = Signal::global(|| [0; 2]);

/// Tells of a request that has no place in view, as on the home screen or in the middle of a turn.
pub(crate) fn use_request_alerts() {
    let (notebook, sheets) = (use_context::<NotebookState>(), use_context::<OpenSheets>());

    use_resource(move || async move {
        notebook.toasts.withdraw(&t!("request-waiting"));
        let open = notebook.current.peek().as_ref().map(|open| open.id);
        let Some(id) = notebook
            .view(|it| it.table_requests().first().copied())
            .and(open)
        else {
            return;
        };
        // Its place is drawn for the same news.
        platform::breathe().await;
        if PLACES.peek()[usize::from(sheets.any_just_now())] == 0 {
            let see = move || notebook.open_with(id, CaseSheet::Table);
            notebook
                .toasts
                .offer(t!("request-waiting"), t!("request-see"), see);
        }
    });
}

/// Draws nothing unless there is one for me to answer.
#[component]
pub(in crate::app::notebook) fn RequestNote(#[props(default)] in_sheet: bool) -> Element {
    let notebook = use_context::<NotebookState>();
    let mut places = use_hook(|| {
        PLACES.write()[usize::from(in_sheet)] += 1;
        PLACES.signal()
    });
    use_drop(move || {
        if let Ok(mut places) = places.try_write() {
            places[usize::from(in_sheet)] -= 1;
        }
    });
    let request = try_use_context::<LiveTable>().and_then(|table| table.request());
    let Some((request, OpenCase { id, case })) = request.zip(notebook.current.cloned()) else {
        return rsx! {};
    };
    let question = match request {
        TableRequest::Entry(number) => t!("request-entry", number = number.to_string()),
        TableRequest::Seat(_, seat) => t!("request-seat", player = Words(&case).who(seat)),
        TableRequest::Host(_, seat) => {
            let name = seat
                .and_then(|seat| case.seat(seat))
                .map(|seat| seat.label());
            t!(
                "request-host",
                name = name.unwrap_or_else(|| t!("table-phone-unseated"))
            )
        }
    };
    let answer = move |yes| notebook.at_table(id, TableAction::Answer(request, yes));
    rsx! {
        section { class: "table-request", aria_label: t!("request-label"), "data-arrival": "{request:?}",
            p { role: "alert", "{question}" }
            Button { label: t!("prompt-no"), onclick: move |_| answer(false) }
            if let TableRequest::Seat(phone, seat) = request {
                Button { label: t!("request-team"), onclick: move |_| notebook.at_table(id, TableAction::ShareSeat(phone, seat)) }
            }
            Button { label: t!("request-yes"), look: Look::Primary, onclick: move |_| answer(true) }
        }
    }
}
