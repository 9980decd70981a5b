//! The rooms to offer on the home screen, so that a killed app finds its way back. Losing one loses no seat.

use super::Server;
use crate::games::{Kind, Millis};
use crate::net::Code;
use crate::support::store::Store;

const ROOM: &str = "last-room";
const RANKED: &str = "ranked-game";
/// By the next day the room has surely closed.
const KEPT_FOR: Millis = 12 * 60 * 60_000;

/// Stored as `CODE ORIGIN TIME`, with the game's slug after those if it is ranked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LastSeat {
    pub(crate) code: Code,
    /// Version 0.1 stored only the code of a ranked game, which was on the usual server.
    pub(crate) server: Option<Server>,
    pub(crate) ranked: Option<Kind>,
}

impl LastSeat {
    /// The last room with friends, and the ranked game that is unfinished.
    pub(crate) fn all(store: &dyn Store, now: Millis) -> Vec<Self> {
        let load = |key| {
            let stored = store.read(key).ok()??;
            let mut parts = stored.split(' ');
            let (code, server) = (
                parts.next()?.parse().ok()?,
                parts.next().and_then(Server::parse),
            );
            let time = parts
                .next()
                .and_then(|time| time.parse().ok())
                .unwrap_or(now);
            let kind = parts
                .next()
                .map_or(Kind::first_ranked(), |slug| slug.parse().ok());
            let ranked = if key == RANKED { Some(kind?) } else { None };
            (now.abs_diff(time) < KEPT_FOR).then_some(Self {
                code,
                server,
                ranked,
            })
        };
        [ROOM, RANKED].into_iter().filter_map(load).collect()
    }

    pub(crate) fn remember(&self, store: &dyn Store, now: Millis) {
        let origin = self.server.as_ref().map_or("", Server::origin);
        let text = format!("{} {origin} {now}", self.code);
        let _ = match self.ranked {
            None => store.write(ROOM, &text),
            Some(kind) => store.write(RANKED, &format!("{text} {kind}")),
        };
    }

    pub(crate) fn forget(store: &dyn Store, code: Code) {
        for key in [ROOM, RANKED] {
            let stored = store.read(key).ok().flatten();
            if stored.is_some_and(|stored| stored.starts_with(&code.to_string())) {
                let _ = store.remove(key);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::store::testing::Memory;

    #[test]
    fn what_the_first_release_stored_is_read_and_a_day_later_is_not() {
        let store = Memory::default();
        store
            .write(ROOM, "BCD346 https://example.com 1000")
            .unwrap();
        store.write(RANKED, "BCD347").unwrap();
        let seats = LastSeat::all(&store, 2_000);
        let read = seats.iter().map(|seat| {
            (
                seat.code.spaced(),
                seat.server.is_some(),
                seat.ranked.map(|kind| kind.id),
            )
        });
        assert_eq!(
            Vec::from_iter(read),
            [
                ("BCD 346".into(), true, None),
                ("BCD 347".into(), false, Some("pairs"))
            ]
        );
        seats[1].remember(&store, 2_000);
        assert_eq!(LastSeat::all(&store, 3_000), seats);
        assert_eq!(LastSeat::all(&store, 2 * KEPT_FOR), []);
    }
}
