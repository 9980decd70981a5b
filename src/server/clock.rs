//! The server's time.

use std::sync::LazyLock;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use crate::games::Millis;

/// Milliseconds since 1970 at start-up, plus steady time since. Setting the date under a running server changes no game.
pub(super) fn now() -> Millis {
    static START: LazyLock<(Millis, Instant)> = LazyLock::new(|| {
        let since_1970 = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        (since_1970.as_millis() as Millis, Instant::now())
    });
    START.0 + START.1.elapsed().as_millis() as Millis
}

pub(super) fn today() -> i64 {
    (now() / 86_400_000) as i64
}
