//! Keeps the second half of a double tap from making a move.

use std::time::Duration;

use dioxus::prelude::*;
use web_time::Instant;

use crate::games::Move;

const DOUBLE_TAP: Duration = Duration::from_millis(350);

/// What is taken for a slip when it follows a move at once.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slip {
    /// The same move again, for as long as the finger keeps drumming.
    SameMove,
    /// Any move, until the last one that counted is old enough.
    AnyMove,
}

/// `onmove`, without the slips.
pub(super) fn use_double_tap_guard(slip: Slip, onmove: Callback<Move>) -> Callback<Move> {
    let mut last = use_hook(|| CopyValue::new(None::<(Move, Instant)>));
    use_callback(move |chosen: Move| {
        let slipped = last.peek().is_some_and(|(before, at)| {
            at.elapsed() <= DOUBLE_TAP && (slip == Slip::AnyMove || before == chosen)
        });
        if !slipped || slip == Slip::SameMove {
            last.set(Some((chosen, Instant::now())));
        }
        if !slipped {
            onmove(chosen);
        }
    })
}
