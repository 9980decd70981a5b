//! A game with its bots and its clocks, the same on a phone and on the server.
//!
//! The table keeps its own time, which passes only when it is told to. That is all there is to pausing.

use serde::{Deserialize, Serialize};

use super::bot::Bot;
use super::game::AnyGame;
use super::{Event, Game, Move, Outcome, Refusal, Rules, Seat, Skill, TurnClock, View};
use crate::random::Random;

pub(crate) type Millis = u64;

/// A bot's wait at the start of a game, while the cards are dealt.
const OPENING_PAUSE: Millis = 1_400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    game: AnyGame,
    /// By seat.
    bots: Vec<Option<Bot>>,
    turn_clock: Option<TurnClock>,
    /// Counts the turns. The two tiles of a move in Pairs are one.
    prompt: u32,
    turn_taken: Millis,
    bot_pause: Millis,
    /// Time since the first move, which stops at the last.
    elapsed: Option<Millis>,
    seed: u64,
}

/// What a screen draws.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scene {
    pub(crate) view: View,
    pub(crate) turn: Option<Seat>,
    pub(crate) prompt: u32,
    pub(crate) turn_left: Option<Millis>,
    pub(crate) elapsed: Option<Millis>,
    pub(crate) outcome: Option<Outcome>,
}

impl Table {
    /// `bots` has an entry for every seat, and their number must suit the game.
    pub(crate) fn start(
        rules: Rules,
        bots: impl Iterator<Item = Option<Skill>>,
        turn_clock: Option<TurnClock>,
        starter: Option<Seat>,
        mut seed: u64,
    ) -> Self {
        let bots: Vec<_> = bots.map(|skill| skill.map(Bot::new)).collect();
        Self {
            game: AnyGame::start(
                rules,
                bots.len(),
                starter,
                &mut Random::advancing(&mut seed),
            ),
            turn_clock: turn_clock.filter(|_| bots.len() > 1),
            bots,
            prompt: 0,
            turn_taken: 0,
            bot_pause: OPENING_PAUSE,
            elapsed: None,
            seed,
        }
    }

    pub(crate) fn game(&self) -> &dyn Game {
        &*self.game
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.turn().is_none()
    }

    pub(crate) fn prompt(&self) -> u32 {
        self.prompt
    }

    pub(crate) fn elapsed(&self) -> Option<Millis> {
        self.elapsed
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.game.is_sound() && self.bots.len() == self.game.seats()
    }

    pub(crate) fn scene(&self, viewer: Option<Seat>) -> Scene {
        Scene {
            view: self.game.view(viewer),
            turn: self.game.turn(),
            prompt: self.prompt,
            turn_left: self.turn_left(),
            elapsed: self.elapsed,
            outcome: self.game.outcome(),
        }
    }

    pub(crate) fn play(&mut self, seat: Seat, chosen: Move) -> Result<Vec<Event>, Refusal> {
        self.change(|game, random| game.apply(seat, chosen, random))
    }

    pub(crate) fn forfeit(&mut self, seat: Seat) -> Vec<Event> {
        let forfeit = |game: &mut AnyGame, _: &mut Random| match game.is_playing(seat) {
            true => Ok(game.forfeit(seat)),
            false => Err(Refusal::Over),
        };
        self.change(forfeit).unwrap_or_default()
    }

    /// Moves the clocks. What that makes due waits for `act_if_due`.
    pub(crate) fn pass_time(&mut self, passed: Millis) {
        if !self.is_over() {
            self.turn_taken = self.turn_taken.saturating_add(passed);
            self.bot_pause = self.bot_pause.saturating_sub(passed);
            self.elapsed = self.elapsed.map(|elapsed| elapsed.saturating_add(passed));
        }
    }

    /// Gives back time that the player could not use.
    pub(crate) fn refund(&mut self, lost: Millis) {
        self.turn_taken = self.turn_taken.saturating_sub(lost);
    }

    /// How long until a bot moves or the turn runs out.
    pub(crate) fn due_in(&self) -> Option<Millis> {
        match self.bot_to_move() {
            Some(_) => Some(self.bot_pause),
            None => self.turn_left(),
        }
    }

    pub(crate) fn act_if_due(&mut self) -> Vec<Event> {
        if self.due_in() != Some(0) {
            return Vec::new();
        }
        let bot = self.bot_to_move().map(|(seat, bot)| (seat, bot.clone()));
        let act = |game: &mut AnyGame, random: &mut Random| {
            let made = bot.and_then(|(seat, bot)| {
                let chosen = bot.choose(seat, &game.view(Some(seat)), random)?;
                game.apply(seat, chosen, random).ok()
            });
            Ok(made.unwrap_or_else(|| game.time_out(random)))
        };
        self.change(act).unwrap_or_default()
    }

    fn turn_left(&self) -> Option<Millis> {
        let clock = self.turn_clock.filter(|_| !self.is_over())?;
        Some(clock.length().saturating_sub(self.turn_taken))
    }

    fn bot_to_move(&self) -> Option<(Seat, &Bot)> {
        let seat = self.game.turn()?;
        Some((seat, self.bots.get(seat.index())?.as_ref()?))
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut AnyGame, &mut Random) -> Result<Vec<Event>, Refusal>,
    ) -> Result<Vec<Event>, Refusal> {
        let (mut seed, turn) = (self.seed, self.game.turn());
        let random = &mut Random::advancing(&mut seed);
        let events = change(&mut self.game, random)?;
        self.seed = seed;
        self.elapsed.get_or_insert(0);
        for bot in self.bots.iter_mut().flatten() {
            events.iter().for_each(|&event| bot.observe(event, random));
        }
        let same_turn = turn == self.game.turn()
            && matches!(events[..], [Event::Turned { .. } | Event::Forfeited { .. }]);
        if !same_turn {
            self.prompt = self.prompt.wrapping_add(1);
            self.turn_taken = 0;
        }
        self.bot_pause = events.iter().map(time_to_take_in).max().unwrap_or(0);
        Ok(events)
    }
}

/// Bots wait this long, so that people can follow the game.
fn time_to_take_in(event: &Event) -> Millis {
    match event {
        Event::Turned { .. } => 650,
        Event::Played { .. } | Event::Matched { .. } => 850,
        _ => 1_400,
    }
}
