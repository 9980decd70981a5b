//! What is on a game's box. It is apart from the boards, which the home screen does not wait for.

use super::game_board::GameBoard;
use crate::games::Kind;
use crate::games::registry::for_each_game;

pub(crate) struct Lid {
    pub(crate) art: &'static str,
    pub(crate) blurb: fn() -> String,
}

const fn lid<G: GameBoard>() -> Lid {
    Lid {
        art: G::ART,
        blurb: G::blurb,
    }
}

pub(crate) fn lid_of(kind: Kind) -> &'static Lid {
    const LIDS: &[Lid] = for_each_game!(lid);
    &LIDS[kind.index()]
}
