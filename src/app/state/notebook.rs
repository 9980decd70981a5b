//! The notebook's controller as every screen uses it: messages go in here, and its effects are carried out.

use std::rc::Rc;
use std::time::Duration;

use dioxus::core::{Task, spawn_forever};
use dioxus::prelude::*;

use super::case_sheet::CaseSheet;
use super::connection::Connection;
use super::solving;
use super::watched::Watched;
use crate::app::platform;
use crate::app::state::preferences::Preferences;
use crate::app::ui::Toasts;
use crate::net::client::Status;
use crate::notebook::after::mystery::Solved;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::rules::Help;
use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{Case, RandomId};
use crate::notebook::play::controller::{
    Controller, Edit, Effect, FromTable, Message, Report, SocketNumber, TableAction,
};
use crate::notebook::play::library::{CaseId, Direction, Library, News, NewsKind, StepId};
use crate::notebook::play::turn::{OpenTurn, TurnTap};
use crate::notebook::play::words::Words;
use crate::notebook::record::Record;
use crate::text::t;

const RETRY_AFTER: Duration = Duration::from_secs(4);

#[derive(Clone, PartialEq)]
pub(crate) struct OpenCase {
    pub(crate) id: CaseId,
    pub(crate) case: Rc<Case>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct CaseOnFile {
    pub(crate) id: CaseId,
    pub(crate) case: Rc<Case>,
    pub(crate) changed: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct NotebookState {
    controller: Watched<Controller>,
    pub(crate) current: Memo<Option<OpenCase>>,
    /// Hide covers the open case's notes, if it is beside a board.
    pub(crate) is_hidden: Memo<bool>,
    /// A sheet for the notebook's screen to open about the open case, as soon as it can.
    pub(crate) next_sheet: Signal<Option<CaseSheet>>,
    /// The name that was tapped on an invitation, for the sheet that asks for my seat.
    pub(crate) wanted_seat: CopyValue<Option<SeatId>>,
    /// The Grid has given way to the cards for one turn.
    pub(crate) shows_cards_for_turn: Signal<bool>,
    /// The connection that leads to the open case's table.
    pub(super) table_connection: Signal<Option<(SocketNumber, Connection)>>,
    show_screen: fn(),
    solving: CopyValue<Option<Task>>,
    pub(crate) preferences: Preferences,
    pub(crate) toasts: Toasts,
}

impl NotebookState {
    pub(crate) fn use_provider(preferences: Preferences, toasts: Toasts, show_screen: fn()) {
        let controller = use_hook(|| {
            let open = CaseId::try_from(preferences.open_case.get()).ok();
            Watched::new(Controller::new(
                Library::open(platform::store(), platform::seed()),
                open,
            ))
        });
        let current = use_memo(move || {
            controller.view(|controller| {
                let (id, case) = controller.open_case()?;
                Some(OpenCase {
                    id,
                    case: case.clone(),
                })
            })
        });
        let is_hidden = use_memo(move || {
            let stays_in_view = |open: &OpenCase| !open.case.is_beside_a_board();
            preferences.notes_hidden.is_on() && !current.read().as_ref().is_some_and(stays_in_view)
        });
        let notebook = use_context_provider(|| Self {
            controller,
            current,
            is_hidden,
            next_sheet: Signal::new(None),
            wanted_seat: CopyValue::new(None),
            shows_cards_for_turn: Signal::new(false),
            table_connection: Signal::new(None),
            show_screen,
            solving: CopyValue::new(None),
            preferences,
            toasts,
        });
        use_hook(|| notebook.send(Message::Resume));
        // A backup can bring the preference too.
        use_effect(move || {
            if preferences.checklist.is_on() {
                notebook
                    .change_library(|library| library.show_paper_as_checklists(platform::now()));
                preferences.checklist.switch(false);
            }
        });
    }

    /// What a part of the screen shows. The part is drawn again only when this changes. `select` must read no signal.
    pub(crate) fn view<V: Clone + PartialEq + 'static>(
        self,
        select: impl Fn(&Controller) -> V + 'static,
    ) -> V {
        self.controller.view(select)
    }

    /// For a tap, or for what is read only once.
    pub(crate) fn peek<V>(self, read: impl FnOnce(&Controller) -> V) -> V {
        self.controller.peek(read)
    }

    /// For backups and whatever else changes no case that is here. All other changes are messages.
    pub(crate) fn change_library<R>(self, change: impl FnOnce(&mut Library) -> R) -> R {
        self.controller
            .change(|controller| change(controller.library_mut()))
    }

    pub(crate) fn new_id(self) -> RandomId {
        self.change_library(Library::new_id)
    }

    /// For a form, which shows a refusal itself.
    pub(crate) fn try_send(self, message: Message) -> Result<(), CaseError> {
        let (outcome, effects) = self
            .controller
            .change(|it| it.update(message, platform::now()));
        let open = self.peek(Controller::case_to_reopen);
        open.inspect(|id| self.preferences.open_case.set(&id.to_string()));
        effects
            .into_iter()
            .for_each(|effect| self.carry_out(effect));
        outcome
    }

    /// Says whether the message was taken, and shows why if it was not.
    pub(crate) fn send(self, message: Message) -> bool {
        self.try_send(message)
            .map_err(|error| self.toasts.say(error))
            .is_ok()
    }

    pub(crate) fn change(self, id: CaseId, change: Edit) -> bool {
        self.send(Message::Edit(id, change))
    }

    /// The turn is on the cards, so they come into view for it.
    pub(crate) fn tap_turn(mut self, id: CaseId, tap: TurnTap) {
        if matches!(tap, TurnTap::Begin { .. } | TurnTap::Propose(_)) {
            self.shows_cards_for_turn.set(true);
        }
        let is_hidden = self.is_hidden.cloned();
        match self.try_send(Message::Turn { id, tap, is_hidden }) {
            Err(doubt @ CaseError::AnswerInDoubt) => {
                let confirm = move || self.tap_turn(id, TurnTap::RightDespiteMyNotes);
                self.toasts.offer(doubt, t!("game-over-confirm"), confirm)
            }
            Err(error) => self.toasts.say(error),
            Ok(()) => {}
        }
    }

    /// For a sheet that needs its case to be the open one.
    pub(crate) fn open_with(mut self, id: CaseId, sheet: CaseSheet) {
        self.send(Message::Open(id));
        self.next_sheet.set(Some(sheet));
    }

    pub(crate) fn at_table(self, id: CaseId, action: TableAction) {
        self.send(Message::Table(id, action));
    }

    pub(crate) fn step(self, id: CaseId, direction: Direction) {
        self.send(Message::Step {
            id,
            direction,
            offered: None,
        });
    }

    /// Sends a message that adds a case, which nobody has had reason to hide yet.
    pub(crate) fn add_case(self, message: Message) -> Result<(), CaseError> {
        // A mystery is never hidden, so the game that is being played can stay so.
        let is_mystery = matches!(message, Message::StartMystery(..));
        self.try_send(message)?;
        platform::keep_storage();
        if !is_mystery {
            self.preferences.notes_hidden.switch(false);
        }
        Ok(())
    }

    pub(crate) fn is_checklist(self, id: CaseId) -> bool {
        self.view(move |it| it.library().record(id).is_some_and(Record::is_checklist))
    }

    pub(crate) fn most_help(self, id: CaseId) -> Help {
        self.view(move |it| {
            it.library()
                .record(id)
                .map_or(Help::Odds, Record::most_help)
        })
    }

    /// Another phone's entry, if it may be the turn that I am tapping in.
    pub(crate) fn same_turn(self, open: &OpenTurn) -> Option<News> {
        let open = open.clone();
        self.view(move |it| it.same_turn(&open))
    }

    pub(crate) fn has_shared_ending(self, id: CaseId) -> bool {
        self.view(move |it| it.has_shared_ending(id))
    }

    pub(crate) fn solved_mysteries(self) -> Solved {
        self.view(|it| it.library().solved_mysteries())
    }

    /// What I am called in the latest case that says.
    pub(crate) fn my_name(self) -> Option<String> {
        self.peek(|controller| {
            let mut my_seats = controller
                .library()
                .games()
                .filter_map(|case| case.seat(case.me?));
            my_seats
                .find(|seat| !seat.name.is_empty())
                .map(|seat| seat.name.clone())
        })
    }

    /// The open case's server has not answered at all.
    pub(crate) fn table_is_unreachable(self) -> bool {
        let connection = self.table_connection.cloned();
        connection.is_some_and(|(_, connection)| {
            connection.read(|state| state.status == Status::Unreachable)
        })
    }

    pub(crate) fn refresh(self) {
        self.send(Message::Refresh);
    }

    pub(crate) fn case(self, id: CaseId) -> Option<OpenCase> {
        let case = self.view(move |it| it.library().case(id).cloned())?;
        Some(OpenCase { id, case })
    }

    /// The last changed first.
    pub(crate) fn cases(self) -> Vec<CaseOnFile> {
        self.view(|it| {
            let on_file = |(id, record): (CaseId, &Record)| CaseOnFile {
                id,
                case: record.case.clone(),
                changed: record.notes.changed,
            };
            it.library().cases().into_iter().map(on_file).collect()
        })
    }

    fn carry_out(mut self, effect: Effect) {
        match effect {
            Effect::Send(message) => {
                let current = *self.table_connection.peek();
                if let Some((_, connection)) = current {
                    connection.act(|client| client.send_to_table(message));
                }
            }
            Effect::RetryLater(connection) => {
                spawn_forever(async move {
                    platform::sleep(RETRY_AFTER).await;
                    self.send(Message::FromTable(connection, FromTable::Retry));
                });
            }
            Effect::Solve(problem) => {
                let is_in_conflict = self.peek(|it| it.findings().conflict);
                let task = spawn_forever(solving::solve(problem, is_in_conflict, move |message| {
                    _ = self.send(message)
                }));
                self.solving
                    .replace(Some(task))
                    .inspect(|last| last.cancel());
            }
            Effect::Tell(id, report) => self.tell(id, &report, None),
            Effect::OfferUndo(id, step, report) => self.tell(id, &report, Some(step)),
            Effect::OfferSkip(id, step, cause) => {
                self.toasts.offer(cause, t!("report-skip-step"), move || {
                    _ = self.send(Message::SkipStep(id, step))
                });
            }
            Effect::ClearMessage => self.toasts.clear(),
            Effect::ShowNotebook => (self.show_screen)(),
            Effect::TurnClosed => self.shows_cards_for_turn.set(false),
            Effect::AskForSeat => self.next_sheet.set(Some(CaseSheet::Seat)),
            Effect::ShowEnding => self.next_sheet.set(Some(CaseSheet::Ending)),
        }
    }

    fn tell(self, id: CaseId, report: &Report, offered: Option<StepId>) {
        let case = self.peek(|it| Some(it.library().record_even_if_deleted(id)?.case.clone()));
        let may_show = match report {
            // The note beside the cards tells of it.
            Report::News(News {
                kind: NewsKind::Logged,
                ..
            }) => !self.toasts.have_a_place(),
            Report::MarkSolves(_) if self.preferences.covers_answer.is_on() => false,
            _ => !report.is_secret() || !self.is_hidden.cloned(),
        };
        let Some(text) = case
            .filter(|_| may_show)
            .map(|case| Words(&case).report(report))
        else {
            return;
        };
        let redo = || self.peek(|it| it.library().next_step(id, Direction::Redo));
        let (direction, label, offered) = match report {
            Report::Stepped(..) => (Direction::Redo, t!("button-redo"), redo().map(|it| it.0)),
            _ => (Direction::Undo, t!("button-undo"), offered),
        };
        let step = Message::Step {
            id,
            direction,
            offered,
        };
        match offered {
            Some(_) => self
                .toasts
                .offer(text, label, move || _ = self.send(step.clone())),
            None => self.toasts.say(text),
        }
    }
}
