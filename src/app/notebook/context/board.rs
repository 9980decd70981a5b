//! What the three views of a case share.

use std::rc::Rc;
use std::time::Duration;

use dioxus::core::Task;
use dioxus::prelude::*;

use super::analysis::Analysis;
use crate::app::notebook::pieces::Pawn;
use crate::app::platform;
use crate::app::state::notebook::NotebookState;
use crate::notebook::after::mystery::lesson;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::log::Slot;
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::controller::Controller;
use crate::notebook::play::turn::OpenTurn;
use crate::notebook::play::turn::asking::Asking;
use crate::notebook::record::Record;
use crate::notebook::solver::progress::Progress;

const UNCOVERED_FOR: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum BoardView {
    Cards,
    Grid,
    Checklist,
}

/// Each part changes only when what it holds does, so that a mark draws little again.
#[derive(Clone, Copy)]
pub(crate) struct Board {
    pub(crate) view: Memo<BoardView>,
    /// `None` once the game is over, unless its log is being mended, and where a game writes the log.
    pub(crate) turn: Memo<Option<OpenTurn>>,
    /// A tap on a card is for my hand.
    pub(crate) is_entering_hand: Memo<bool>,
    /// The question that another phone is tapping in, and whose phone that is.
    pub(crate) being_logged: Memo<Option<(Option<SeatId>, Asking)>>,
    pub(crate) pawns: Memo<Rc<[Pawn]>>,
    pub(crate) progress: Memo<Option<Progress>>,
    /// Every card of a solved category, while the answer is kept from a neighbour. The others would give it away.
    pub(crate) covered: Memo<CardSet>,
    /// Covers the answer again.
    uncovering: Signal<Option<Task>>,
}

impl Board {
    pub(crate) fn use_provider() {
        let (notebook, analysis) = (use_context::<NotebookState>(), use_context::<Analysis>());
        let case = move || {
            notebook
                .current
                .read()
                .as_ref()
                .map(|open_case| open_case.case.clone())
        };
        let preferences = notebook.preferences;
        let is_entering_hand = use_memo(move || {
            notebook.view(Controller::is_entering_hand) && !notebook.is_hidden.cloned()
        });
        let being_logged = use_memo(move || notebook.view(Controller::question_being_logged));
        let view = use_memo(move || match case() {
            Some(case) if lesson::turn_to_log(&case).is_some() => BoardView::Cards,
            Some(case) if case.mystery.is_some() => BoardView::Grid,
            Some(_) if notebook.view(|it| it.open_record().is_some_and(Record::is_checklist)) => {
                BoardView::Checklist
            }
            _ if is_entering_hand() => BoardView::Cards,
            _ if preferences.grid_view.is_on() && !notebook.shows_cards_for_turn.cloned() => {
                BoardView::Grid
            }
            _ => BoardView::Cards,
        });
        let turn = use_memo(move || {
            notebook.view(|controller| {
                let (_, case) = controller
                    .open_case()
                    .filter(|(_, case)| case.is_mine_to_log())?;
                let is_over = case.game_over.is_some();
                controller
                    .open_turn()
                    .filter(|open| !is_over || open.slot != Slot::End)
            })
        });
        let seats = use_memo(move || {
            case()
                .map(|case| (case.seats.clone(), case.me))
                .unwrap_or_default()
        });
        let pawns = use_memo(move || Pawn::all(&seats.read().0, seats.read().1));
        let progress = use_memo(move || case().map(|case| analysis.findings().progress(&case)));
        let uncovering = use_signal(|| None);
        let covered = use_memo(move || {
            let is_covering = preferences.covers_answer.is_on() && uncovering.read().is_none();
            let case = is_covering
                .then(case)
                .flatten()
                .filter(|case| case.game_over.is_none() && case.is_beside_a_board());
            let Some((case, progress)) = case.zip(progress()) else {
                return CardSet::EMPTY;
            };
            let groups = case.deck.groups().into_iter();
            groups
                .filter(|group| group.overlaps(progress.solved()))
                .collect()
        });
        use_context_provider(|| Self {
            view,
            turn,
            is_entering_hand,
            being_logged,
            pawns,
            progress,
            covered,
            uncovering,
        });
    }

    pub(crate) fn uncover(mut self) {
        // The button that asks for this goes at once, and its tasks with it.
        let timer = dioxus::core::spawn_forever(async move {
            platform::sleep(UNCOVERED_FOR).await;
            if let Ok(mut uncovering) = self.uncovering.try_write() {
                *uncovering = None;
            }
        });
        self.uncovering
            .replace(Some(timer))
            .inspect(|last| last.cancel());
    }
}
