//! Drives a match on this phone: gives it the time, and saves it.

use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;
use web_time::Instant;

use super::life_cycle::{VISIBLE, use_waking};
use super::match_view::MatchView;
use super::saved_games::{note_record, saved_match};
use super::solving::in_slices;
use crate::app::platform;
use crate::app::ui::{OpenSheets, Toasts};
use crate::games::local::{LocalMatch, LocalSetup};
use crate::games::{AnyEvent, AnyMove, Kind, Millis};
use crate::support::json::Json;
use crate::support::store::StoreError;
use crate::support::versioned;
use crate::text::{Language, t};

/// Shorter than any bot's pause, so that a bot is never late.
const TICK: Millis = 500;
/// A longer gap between ticks means that the system had put the app to sleep.
const LONGEST_TICK: Millis = 2_000;
/// The most that a running clock can lose if the app is killed.
const SAVE_EVERY: Millis = 3_000;

/// The game whose screen is open.
static OPEN: GlobalSignal<Option<LocalRunner>> = Signal::global(|| None);

/// Saves the game on screen, if there is one. Says whether the store accepted it.
pub(crate) fn save_open_game() -> bool {
    OPEN.peek().is_none_or(|local| {
        local.catch_up();
        local.save();
        local.state.peek().refusal.is_none()
    })
}

#[derive(Default)]
struct RunnerState {
    current: Option<LocalMatch>,
    /// What the store held when it was last read or written here.
    stored: String,
    /// Why the store did not accept the last save.
    refusal: Option<StoreError>,
    /// The unfinished game that a restart replaced, until a move is made in the new one.
    replaced: Option<LocalMatch>,
    deal: u32,
    events: Rc<[AnyEvent]>,
    /// When the runner's clock was last moved. `None` while it is stopped.
    ticked: Option<Instant>,
    unsaved_time: Millis,
}

#[derive(Clone, Copy)]
pub(crate) struct LocalRunner {
    kind: Kind,
    state: CopyValue<RunnerState>,
    toasts: Toasts,
    pub(crate) view: Signal<Option<MatchView>>,
    pub(crate) save_error: Signal<Option<StoreError>>,
    /// A board sets this while it has something to teach.
    pub(crate) is_held_by_board: Signal<bool>,
}

/// The game stands still while `held`, and while the app is hidden or a sheet is open.
pub(crate) fn use_local_runner(kind: Kind, held: Signal<bool>) -> LocalRunner {
    let (toasts, sheets) = (use_context::<Toasts>(), use_context::<OpenSheets>());
    let local = use_hook(|| {
        let local = LocalRunner {
            kind,
            state: CopyValue::default(),
            toasts,
            view: Signal::new(None),
            save_error: Signal::new(None),
            is_held_by_board: Signal::new(false),
        };
        local.take_up_saved();
        *OPEN.write() = Some(local);
        local
    });
    use_effect(move || {
        local.set_running(VISIBLE() && !held() && !local.is_held_by_board.cloned() && !sheets.any())
    });
    let moment = use_memo(move || {
        local
            .view
            .read()
            .as_ref()
            .map(|view| (view.deal, view.step))
    });
    use_resource(move || async move { local.think(moment()?.0).await });
    // The view holds names such as "You", so it is made again when the language changes.
    use_effect(move || {
        Language::in_use();
        local.publish();
    });
    // A write can fail, or come good, after the store has accepted it.
    use_waking(move || local.show_error());
    use_future(move || async move {
        loop {
            platform::sleep(Duration::from_millis(local.tick())).await;
        }
    });
    use_drop(move || {
        local.catch_up();
        let _ = local.write();
        // The next game's screen may have opened already.
        if let Ok(mut open) = OPEN.try_write_unchecked() {
            open.take_if(|open| open.kind == kind);
        }
        // Its Undo would have nothing to act on.
        toasts.clear();
    });
    local
}

impl LocalRunner {
    pub(crate) fn current(self) -> Option<LocalMatch> {
        self.state.peek().current.clone()
    }

    /// The game that starting afresh would offer to bring back.
    fn worth_keeping(self) -> Option<LocalMatch> {
        self.catch_up();
        let replaced = self.state.peek().replaced.clone();
        replaced.or_else(|| {
            self.current()
                .filter(|current| current.runner.is_unfinished())
        })
    }

    /// The same players keep their tally.
    pub(crate) fn start(self, setup: LocalSetup) {
        let mut new = LocalMatch::start(setup, platform::seed());
        if let Some(last) = self.current().filter(|last| last.setup == new.setup) {
            new.tally = last.tally;
        }
        self.replace_with_undo(new, self.worth_keeping());
    }

    pub(crate) fn again(self) {
        if let Some(last) = self.current() {
            // Going on to a match's next deal loses nothing.
            let replaced = self.worth_keeping().filter(|_| !last.runner.is_over());
            self.replace_with_undo(last.again(platform::seed()), replaced);
        }
    }

    pub(crate) fn play(mut self, chosen: &AnyMove) {
        self.catch_up();
        self.state.write().replaced = None;
        // A tap that lands just after the turn has passed needs no message.
        self.step(|current| current.play(chosen));
    }

    /// The bot in turn moves as soon as it has thought.
    pub(crate) fn hurry(mut self) {
        if let Some(current) = &mut self.state.write().current {
            current.runner.hurry();
        }
        self.tick();
    }

    /// Carries on, with the same players, from a deal that the game has made itself.
    pub(crate) fn take_up(self, game: &Json) {
        if let Some(next) = self.current().and_then(|current| current.with_game(game)) {
            self.replace_with_undo(next, None);
        }
    }

    async fn think(mut self, deal: u32) -> Option<()> {
        let thought = self.state.peek().current.as_ref()?.runner.thought()?;
        platform::after_paint().await;
        let chosen = in_slices(thought.begin()).await;
        self.state.with_mut(|state| {
            if let Some(current) = state.current.as_mut().filter(|_| state.deal == deal) {
                current.runner.take_thought(thought.step, chosen);
            }
        });
        self.tick();
        Some(())
    }

    fn replace_with_undo(mut self, current: LocalMatch, replaced: Option<LocalMatch>) {
        self.toasts.clear();
        if let Some(old) = replaced.clone() {
            self.toasts
                .offer(t!("game-started-afresh"), t!("button-undo"), move || {
                    self.replace(old.clone());
                    self.save();
                });
        }
        platform::keep_storage();
        self.replace(current);
        self.state.write().replaced = replaced;
        self.save();
    }

    fn replace(mut self, current: LocalMatch) {
        self.state.with_mut(|state| {
            (state.current, state.events) = (Some(current), Rc::new([]));
            state.replaced = None;
            state.deal += 1;
        });
        self.publish();
    }

    /// Takes the saved game if it is not the one saved from here, as when another tab has played on.
    fn take_up_saved(mut self) {
        if let Some(saved) = saved_match(self.kind, self.toasts) {
            let text = versioned::to_json(&saved);
            if std::mem::replace(&mut self.state.write().stored, text.clone()) != text {
                self.replace(saved);
            }
        }
    }

    fn set_running(mut self, running: bool) {
        if running == self.state.peek().ticked.is_some() {
            return;
        }
        if running {
            self.take_up_saved();
        } else {
            self.catch_up();
            self.save();
        }
        self.state.write().ticked = running.then(Instant::now);
        self.publish();
    }

    /// Brings the runner's clock up to now. Says whether the app has been asleep.
    fn catch_up(mut self) -> bool {
        let state = &mut *self.state.write();
        let (Some(ticked), Some(current)) = (&mut state.ticked, &mut state.current) else {
            return false;
        };
        let passed = ticked.elapsed().as_millis() as Millis;
        *ticked += Duration::from_millis(passed);
        let asleep = passed > LONGEST_TICK;
        let passed = if asleep { 0 } else { passed };
        current.runner.pass_time(passed);
        state.unsaved_time += passed;
        asleep
    }

    /// Returns how long to wait for the next.
    fn tick(self) -> Millis {
        if self.state.peek().ticked.is_none() {
            return TICK;
        }
        if self.catch_up() {
            self.publish();
        }
        self.step(LocalMatch::act_if_due);
        if self.state.peek().unsaved_time >= SAVE_EVERY {
            self.take_up_saved();
            self.save();
        }
        let due = self
            .state
            .peek()
            .current
            .as_ref()
            .and_then(|current| current.runner.due_in());
        due.unwrap_or(TICK).clamp(1, TICK)
    }

    fn step(mut self, change: impl FnOnce(&mut LocalMatch) -> Option<Vec<AnyEvent>>) {
        let mut state = self.state.write();
        let Some(current) = &mut state.current else {
            return;
        };
        let Some(events) = change(current) else {
            return;
        };
        current.new_best |= note_record(
            self.kind,
            &current.runner.scene(None),
            &current.setup.bots(),
            self.toasts,
        );
        state.events = events.into();
        drop(state);
        self.save();
        self.publish();
    }

    fn write(mut self) -> Result<(), StoreError> {
        let state = &mut *self.state.write();
        state.unsaved_time = 0;
        let text = state.current.as_ref().map(versioned::to_json);
        if let Some(text) = text.filter(|text| *text != state.stored) {
            platform::store().write(&LocalMatch::key(self.kind), &text)?;
            state.stored = text;
        }
        Ok(())
    }

    fn save(mut self) {
        let refusal = self.write().err();
        self.state.write().refusal = refusal;
        self.show_error();
    }

    fn show_error(mut self) {
        let refusal = self.state.peek().refusal.clone();
        let error = refusal.or_else(|| platform::store().trouble());
        if *self.save_error.peek() != error {
            self.save_error.set(error);
        }
    }

    fn publish(mut self) {
        let state = self.state.peek();
        let current = state.current.as_ref();
        self.view.set(current.map(|current| {
            MatchView::of_local(current, state.deal, state.events.clone(), state.ticked)
        }));
    }
}
