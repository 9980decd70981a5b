//! What a game must say about itself. `tests/last_stone.rs` is the smallest example.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::clock::Millis;
use super::outcome::Run;
use super::{Outcome, Scene, SeatIndex, Skill};
use crate::support::random::Random;

/// What can be saved and sent.
pub(crate) trait Data:
    Clone + Debug + PartialEq + Send + Serialize + DeserializeOwned + 'static
{
}

impl<T: Clone + Debug + PartialEq + Send + Serialize + DeserializeOwned + 'static> Data for T {}

/// For a game that has no options, no bots' memory or no bests.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Nothing {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveRefusal {
    Over,
    NotYourTurn,
    Illegal,
    /// It is a move of no game at all.
    Malformed,
}

/// A game's own event, or one that can happen in any.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Happening<E> {
    TimedOut {
        seat: SeatIndex,
    },
    Forfeited {
        seat: SeatIndex,
    },
    #[serde(untagged)]
    Own(E),
}

/// A value is the whole state of one deal.
pub(crate) trait Game: Data {
    /// Its name in messages and saved games, such as `word_game`.
    const ID: &str;
    /// Its name in addresses, keys and style sheets, such as `word-game`.
    const SLUG: &str;
    /// One that seats two or more can be played in a room.
    const SEATS: RangeInclusive<usize>;
    /// The bots that play it differently, the weakest first.
    const SKILLS: &[Skill] = &[];
    /// What it calls each [`Skill`], as keys for the catalogues.
    const SKILL_NAMES: [&str; 3] = ["forgetful", "sharp", "perfect"];
    /// Its bots need time, so they `think` in place of `choose`.
    const THINKS: bool = false;
    /// Players see different things, so only one person can play on a phone.
    const HAS_HANDS: bool = false;
    /// The scores that a match can be played to, the usual one first.
    const TARGETS: &[u32] = &[];
    /// A server can deal and time it for one player, and ranks their `solo_run`.
    const HAS_RANKED_SOLO: bool = false;
    /// The keys under which its board stores choices, so that a backup has them.
    const PREFERENCES: &[&str] = &[];
    const MOVES_IN_A_TURN: usize = 1;

    /// A struct. Leaderboards are kept under its JSON, so a field added later is left out while it has its default.
    type Options: Data + Default;
    /// These two are enums tagged by `type`. Everyone sees every event, so none names a hidden card.
    type Move: Data;
    type Event: Data;
    /// A struct of all that one seat, or a spectator, may know.
    type View: Data;
    /// A struct of what a bot remembers.
    type Memory: Data + Default;
    /// What a phone keeps of its best results.
    type Bests: Data + Default;

    fn title() -> String;

    /// `starter` is what `next_starter` said after the last deal.
    fn start(
        options: Self::Options,
        seats: usize,
        starter: Option<SeatIndex>,
        random: &mut Random,
    ) -> Self;

    fn options(&self) -> Self::Options;

    fn seats(&self) -> usize;

    /// `None` once the deal is over.
    fn turn(&self) -> Option<SeatIndex>;

    /// The one way out for a secret. `None` is a spectator.
    fn view(&self, viewer: Option<SeatIndex>) -> Self::View;

    /// What the viewer may do on their turn. The screens, the bots and the server all go by this.
    fn legal_moves(view: &Self::View) -> Vec<Self::Move>;

    /// Whether the move is among those. A game with very many can tell without listing them.
    fn allows(view: &Self::View, chosen: &Self::Move) -> bool {
        Self::legal_moves(view).contains(chosen)
    }

    /// Makes a legal move for `seat`, whose turn it is.
    fn make(
        &mut self,
        seat: SeatIndex,
        chosen: Self::Move,
        random: &mut Random,
    ) -> Vec<Self::Event>;

    /// Whether it is a secret that the player in turn has more than one move. Then nobody with only one is asked,
    /// and in a room the turn takes a fixed time, after which `time_out` chooses for whoever has not.
    fn is_choice_secret(&self) -> bool {
        false
    }

    /// Ends the turn of a player whose clock has run out.
    fn time_out(&mut self, random: &mut Random) -> Vec<Self::Event>;

    /// Takes out a seat that was playing. Several may go at once, so the deal may have just ended.
    fn forfeit(&mut self, seat: SeatIndex) -> Vec<Self::Event>;

    /// Whether the seat has yet to finish or forfeit.
    fn is_playing(&self, seat: SeatIndex) -> bool;

    fn outcome(&self) -> Option<Outcome>;

    /// The figure beside a player's name, such as the cards that they have left.
    fn score(view: &Self::View, seat: SeatIndex) -> usize;

    /// Whether a saved deal keeps the rules that its type cannot: every card is somewhere, and every seat named exists.
    fn is_sound(&self) -> bool;

    fn next_starter(&self) -> Option<SeatIndex> {
        None
    }

    fn moves_made_this_turn(_view: &Self::View) -> usize {
        0
    }

    /// How long a bot waits after the event, so that people can follow. `None` is the usual wait.
    fn pause_after(_event: &Self::Event) -> Option<Millis> {
        None
    }

    /// Whether the event is worth a line of commentary.
    fn is_news(_event: &Self::Event) -> bool {
        true
    }

    fn remember(
        _memory: &mut Self::Memory,
        _event: &Self::Event,
        _skill: Skill,
        _random: &mut Random,
    ) {
    }

    /// A bot's move. With `None` it makes any legal one.
    fn choose(
        _memory: &Self::Memory,
        _skill: Skill,
        _me: SeatIndex,
        _view: &Self::View,
        _random: &mut Random,
    ) -> Option<Self::Move> {
        None
    }

    /// A bot's move, worked out beside the screen or the hub. It should pause every millisecond or so, and wait for nothing.
    async fn think(_skill: Skill, _view: Self::View, _random: Random) -> Option<Self::Move> {
        None
    }

    /// Keeps the scene's result against `bots` if it is a best, and says whether it is one to celebrate.
    fn note_best(_bests: &mut Self::Bests, _scene: &Scene<Self::View>, _bots: &[Skill]) -> bool {
        false
    }

    /// Keeps whichever of `others` are better, as when a backup is restored.
    fn merge_bests(_bests: &mut Self::Bests, _others: Self::Bests) {}

    /// The result, if one player has played the deal to its end.
    fn solo_run(_scene: &Scene<Self::View>) -> Option<Run> {
        None
    }

    /// A refused move changes nothing.
    fn apply(
        &mut self,
        seat: SeatIndex,
        chosen: Self::Move,
        random: &mut Random,
    ) -> Result<Vec<Self::Event>, MoveRefusal> {
        match self.turn() {
            None => Err(MoveRefusal::Over),
            Some(turn) if turn != seat => Err(MoveRefusal::NotYourTurn),
            Some(_) if !Self::allows(&self.view(Some(seat)), &chosen) => Err(MoveRefusal::Illegal),
            Some(_) => Ok(self.make(seat, chosen, random)),
        }
    }
}
