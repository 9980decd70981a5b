//! One queue for all that the system tells the app. It is process-wide because
//! a link can arrive on another thread, or before any component exists.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::{Mutex, PoisonError};
use std::task::{Poll, Waker};

const CAPACITY: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "no one platform sends every event")]
pub(crate) enum PlatformEvent {
    /// A whole address, such as `parlour://case#…`.
    Link(String),
    /// Android's Back button or gesture.
    Back,
    /// The app came to the front or found a network, another tab wrote to the store, the store's trouble
    /// began or ended, or the language changed.
    Refresh,
    /// The app came into view, or went out of it.
    Visible(bool),
    /// Android restarted the app behind a file picker, so nothing was waiting for the file.
    UnusedFile,
    /// A newer web app has been downloaded and starts at the next load.
    UpdateReady,
    /// The browser holds all of the web app.
    ReadyOffline,
    /// The browser has offered to install the web app, has used up its offer, or has installed it.
    InstallChanged,
}

struct Queue {
    events: VecDeque<PlatformEvent>,
    reader: Option<Waker>,
}

static QUEUE: Mutex<Queue> = Mutex::new(Queue {
    events: VecDeque::new(),
    reader: None,
});

pub(super) fn push(event: PlatformEvent) {
    let mut queue = QUEUE.lock().unwrap_or_else(PoisonError::into_inner);
    if event == PlatformEvent::Refresh && queue.events.contains(&event) {
        return;
    }
    if queue.events.len() == CAPACITY {
        queue.events.pop_front();
    }
    queue.events.push_back(event);
    let reader = queue.reader.take();
    drop(queue);
    if let Some(reader) = reader {
        reader.wake();
    }
}

/// Waits for the next event. Only one task may do so.
pub(crate) async fn next_event() -> PlatformEvent {
    poll_fn(|context| {
        let mut queue = QUEUE.lock().unwrap_or_else(PoisonError::into_inner);
        queue.reader = Some(context.waker().clone());
        queue.events.pop_front().map_or(Poll::Pending, Poll::Ready)
    })
    .await
}
