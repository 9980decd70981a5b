//! Running the solver beside the screen, in slices.

use std::pin::pin;
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use web_time::Instant;

use crate::app::platform;
use crate::notebook::play::controller::{Message, Problem};
use crate::notebook::play::library::{Action, QUICK_TAPS_MS};
use crate::notebook::solver::Deals;
use crate::notebook::solver::pace::advance;

/// How long the solver may keep a tap waiting.
const SLICE: Duration = Duration::from_millis(8);
const HIGHLIGHT: Duration = Duration::from_secs(5);

/// Runs the solver's `work`, letting the screen draw between slices. Dropping it stops the work.
pub(crate) async fn in_slices<F: Future>(work: F) -> F::Output {
    let mut work = pin!(work);
    loop {
        let start = Instant::now();
        while start.elapsed() < SLICE {
            if let Poll::Ready(result) = advance(work.as_mut()) {
                return result;
            }
        }
        platform::breathe().await;
    }
}

pub(crate) async fn solve(problem: Rc<Problem>, was_in_conflict: bool, send: impl Fn(Message)) {
    // A mark is drawn first. An entry has nothing to show but what follows from it.
    if problem.cause != Some(Action::Log) {
        platform::after_paint().await;
    }
    let mut findings = in_slices(problem.clone().solve()).await;
    if findings.conflict {
        if !was_in_conflict && matches!(problem.cause, Some(Action::Tap(_))) {
            // The finger may only be passing through this mark on its way to another.
            platform::sleep(Duration::from_millis(QUICK_TAPS_MS)).await;
        }
    } else if problem.wants_odds {
        let mut counting = pin!(in_slices(Deals::of(&problem.knowledge)));
        // Most counts end within their first slice, and are then drawn with the deductions.
        let deals =
            match std::future::poll_fn(|task| Poll::Ready(counting.as_mut().poll(task))).await {
                Poll::Ready(deals) => deals,
                Poll::Pending => {
                    send(Message::Solved(findings.clone()));
                    counting.await
                }
            };
        findings = findings.with_odds(deals);
    }
    send(Message::Solved(findings));
    platform::sleep(HIGHLIGHT).await;
    send(Message::EndHighlight);
}
