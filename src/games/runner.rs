//! Runs any game with its bots, clocks and score, the same on a phone and on a server.
//!
//! A match keeps its own time, which passes only when it is told to. That is all there is to pausing.

use serde::{Deserialize, Serialize};

use super::erased::{BoxedDeal, DealStep};
use super::{
    AnyEvent, AnyMove, GameRules, MatchScore, Millis, MoveRefusal, Outcome, Scene, SeatIndex,
    Skill, Terms, Thought, TurnClock,
};
use crate::support::json::{Json, is_default};
use crate::support::random::Random;

/// A bot's wait at the start of a deal, while the cards go round.
const OPENING_PAUSE: Millis = 1_400;

/// What a secret choice takes in a room, however soon it is made.
const SECRET_TIME: Millis = 6_000;

/// The deal being played or just played, and the score so far.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Match {
    #[serde(flatten)]
    deal: BoxedDeal,
    turn_clock: Option<TurnClock>,
    /// Counts the turns.
    prompt: u32,
    /// Counts the changes.
    #[serde(default)]
    step: u32,
    turn_taken: Millis,
    bot_pause: Millis,
    /// Time since the first move, which stops at the last.
    elapsed: Option<Millis>,
    seed: u64,
    /// Nobody has made a move in this deal.
    #[serde(default, skip_serializing_if = "is_default")]
    unplayed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    score: Option<MatchScore>,
    /// Others may be looking on, so the time that a choice takes is not private.
    #[serde(default, skip_serializing_if = "is_default")]
    is_in_a_room: bool,
    /// A secret choice that has been made, and waits for its time to be up.
    #[serde(skip)]
    sealed: Option<AnyMove>,
    /// What the bot in turn has come up with, once it has thought.
    #[serde(skip)]
    thought_of: Option<Option<AnyMove>>,
}

/// Who ends the present turn, and when.
#[derive(Clone, Copy, PartialEq)]
enum Mover {
    Bot,
    Person,
    /// A person on one phone who has only one move, which is made for them.
    Forced,
    /// A person whose choice is secret from the rest of a room.
    Sealed,
}

/// Someone to deal in.
#[derive(Clone, Copy)]
pub(crate) struct Entrant {
    pub(crate) bot: Option<Skill>,
    /// Where they sat in the last deal, if they played it.
    pub(crate) last_seat: Option<SeatIndex>,
    /// What they bring from earlier deals.
    pub(crate) points: u32,
}

/// One change to a match. With no events, nobody is to hear of it.
#[derive(Default)]
pub(crate) struct MatchStep {
    pub(crate) events: Vec<AnyEvent>,
    /// Those of them that are worth a line of commentary.
    #[cfg_attr(not(feature = "room-server"), allow(dead_code))]
    pub(crate) news: Vec<AnyEvent>,
    #[cfg_attr(not(feature = "room-server"), allow(dead_code))]
    pub(crate) timed_out: Option<SeatIndex>,
    /// The deal has ended with this step, and counts.
    pub(crate) result: Option<Outcome>,
}

impl Match {
    /// The number of `entrants` must suit the game. `last` gives the starter.
    pub(crate) fn deal(
        terms: &Terms,
        entrants: &[Entrant],
        last: Option<&Self>,
        mut seed: u64,
    ) -> Self {
        let has_company = entrants.len() > 1;
        let starter = last.filter(|last| last.is_over()).and_then(|last| {
            let starter = last.deal.next_starter()?;
            let place = entrants
                .iter()
                .position(|entrant| entrant.last_seat == Some(starter))?;
            Some(SeatIndex(place as u8))
        });
        let bots = Vec::from_iter(entrants.iter().map(|entrant| entrant.bot));
        let random = &mut Random::advancing(&mut seed);
        Self {
            deal: terms
                .rules
                .kind
                .game()
                .deal(&terms.rules, &bots, starter, random),
            turn_clock: terms.turn_clock.filter(|_| has_company),
            prompt: 0,
            step: 0,
            turn_taken: 0,
            bot_pause: OPENING_PAUSE,
            elapsed: None,
            seed,
            unplayed: true,
            is_in_a_room: false,
            sealed: None,
            thought_of: None,
            score: terms
                .target
                .filter(|_| has_company)
                .map(|target| MatchScore {
                    target,
                    points: entrants.iter().map(|entrant| entrant.points).collect(),
                }),
        }
    }

    #[cfg(any(feature = "room-server", test))]
    pub(crate) fn in_a_room(self) -> Self {
        Self {
            is_in_a_room: true,
            ..self
        }
    }

    /// The same players, at a deal that the game has made itself.
    pub(crate) fn with_game(&self, game: &Json) -> Option<Self> {
        Some(Self {
            deal: self.deal.with_game(game)?,
            turn_taken: 0,
            bot_pause: OPENING_PAUSE,
            sealed: None,
            thought_of: None,
            ..self.clone()
        })
    }

    /// What a player takes into the next deal, which is nothing once someone has won.
    pub(crate) fn points_to_carry(&self, seat: SeatIndex) -> u32 {
        let open = self.score.as_ref().filter(|score| score.winner().is_none());
        open.map_or(0, |score| score.of(seat))
    }

    /// As they are now, since a move may change an option.
    pub(crate) fn rules(&self) -> GameRules {
        self.deal.rules()
    }

    pub(crate) fn seats(&self) -> usize {
        self.deal.seats()
    }

    pub(crate) fn turn(&self) -> Option<SeatIndex> {
        self.deal.turn()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    pub(crate) fn is_playing(&self, seat: SeatIndex) -> bool {
        self.deal.is_playing(seat)
    }

    #[cfg(any(feature = "room-server", test))]
    pub(crate) fn has_clock(&self) -> bool {
        self.turn_clock.is_some()
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.elapsed.is_some()
    }

    /// A deal is under way, or some have been played towards a target that nobody has reached.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.has_begun() && !self.is_over()
            || SeatIndex::all(self.seats()).any(|seat| self.points_to_carry(seat) > 0)
    }

    #[cfg(any(feature = "room-server", test))]
    pub(crate) fn prompt(&self) -> u32 {
        self.prompt
    }

    pub(crate) fn step(&self) -> u32 {
        self.step
    }

    pub(crate) fn scene(&self, viewer: Option<SeatIndex>) -> Scene {
        Scene {
            view: self.deal.view(viewer),
            turn: self.turn(),
            prompt: self.prompt,
            turn_left: self.turn_left(),
            elapsed: self.elapsed,
            outcome: self.deal.outcome(),
            unplayed: self.unplayed && self.is_over(),
            score: self.score.clone(),
        }
    }

    /// A refused move changes nothing.
    pub(crate) fn play(
        &mut self,
        seat: SeatIndex,
        chosen: &AnyMove,
    ) -> Result<MatchStep, MoveRefusal> {
        if self.mover() != Some(Mover::Sealed) {
            return self.make(seat, chosen);
        }
        self.clone().make(seat, chosen)?;
        self.sealed = Some(chosen.clone());
        Ok(MatchStep::default())
    }

    fn make(&mut self, seat: SeatIndex, chosen: &AnyMove) -> Result<MatchStep, MoveRefusal> {
        let (turn, mut seed) = (self.turn(), self.seed);
        let change = self
            .deal
            .play(seat, chosen, &mut Random::advancing(&mut seed))?;
        (self.seed, self.unplayed) = (seed, false);
        Ok(self.after(turn, change, None))
    }

    /// Takes out, all at once, those of `seats` that are playing.
    #[cfg_attr(not(feature = "room-server"), allow(dead_code))]
    pub(crate) fn forfeit(&mut self, seats: &[SeatIndex]) -> Option<MatchStep> {
        let seats = Vec::from_iter(seats.iter().copied().filter(|&seat| self.is_playing(seat)));
        let turn = self.turn();
        seats.first()?;
        let change = self
            .deal
            .forfeit(&seats, &mut Random::advancing(&mut self.seed));
        Some(self.after(turn, change, None))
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
    #[cfg(any(feature = "room-server", test))]
    pub(crate) fn refund(&mut self, lost: Millis) {
        self.turn_taken = self.turn_taken.saturating_sub(lost);
    }

    /// Ends a bot's pause.
    pub(crate) fn hurry(&mut self) {
        self.bot_pause = 0;
    }

    /// What the bot in turn has yet to think about. It does not move until it is given the answer.
    pub(crate) fn thought(&self) -> Option<Thought> {
        let seat = self.turn().filter(|_| self.awaits_a_thought())?;
        let skill = self.deal.bot(seat)?;
        Some(Thought {
            step: self.step,
            kind: self.deal.kind(),
            skill,
            view: self.deal.view(Some(seat)),
            seed: !self.seed,
        })
    }

    pub(crate) fn take_thought(&mut self, step: u32, chosen: Option<AnyMove>) {
        if step == self.step {
            self.thought_of = Some(chosen);
        }
    }

    fn awaits_a_thought(&self) -> bool {
        self.deal.kind().thinks && self.thought_of.is_none()
    }

    fn mover(&self) -> Option<Mover> {
        if self.deal.bot(self.turn()?).is_some() {
            return Some(Mover::Bot);
        }
        Some(match self.deal.secret_choices() {
            Some(_) if self.is_in_a_room => Mover::Sealed,
            Some(1) => Mover::Forced,
            _ => Mover::Person,
        })
    }

    /// How long until a bot moves or the turn runs out.
    pub(crate) fn due_in(&self) -> Option<Millis> {
        match self.mover()? {
            Mover::Bot if self.awaits_a_thought() => None,
            Mover::Bot | Mover::Forced => Some(self.bot_pause),
            Mover::Person | Mover::Sealed => self.turn_left(),
        }
    }

    pub(crate) fn act_if_due(&mut self) -> Option<MatchStep> {
        let seat = self.turn().filter(|_| self.due_in() == Some(0))?;
        let ready = self.sealed.take().or(self.thought_of.take().flatten());
        if let Some(step) = ready.and_then(|chosen| self.make(seat, &chosen).ok()) {
            return Some(step);
        }
        let too_slow = Some(seat).filter(|_| self.mover() == Some(Mover::Person));
        let random = &mut Random::advancing(&mut self.seed);
        // A bot whose thought came to nothing lets its turn go by.
        let by_bot = (!self.deal.kind().thinks).then(|| self.deal.play_bot(random));
        Some(match by_bot.flatten() {
            Some(change) => {
                self.unplayed = false;
                self.after(Some(seat), change, None)
            }
            None => {
                let change = self.deal.time_out(too_slow, random);
                self.after(Some(seat), change, too_slow)
            }
        })
    }

    fn turn_left(&self) -> Option<Millis> {
        let length = match self.mover()? {
            Mover::Sealed => SECRET_TIME,
            _ => self.turn_clock?.length(),
        };
        Some(length.saturating_sub(self.turn_taken))
    }

    fn after(
        &mut self,
        turn_before: Option<SeatIndex>,
        change: DealStep,
        timed_out: Option<SeatIndex>,
    ) -> MatchStep {
        self.elapsed.get_or_insert(0);
        self.thought_of = None;
        (self.step, self.bot_pause) = (self.step.wrapping_add(1), change.pause);
        if !change.is_within_turn || self.turn() != turn_before {
            (self.prompt, self.turn_taken) = (self.prompt.wrapping_add(1), 0);
            self.sealed = None;
        }
        let result = self.deal.outcome().filter(|_| !self.unplayed);
        if let Some((outcome, score)) = result.as_ref().zip(self.score.as_mut()) {
            for (seat, points) in SeatIndex::all(outcome.places.len()).zip(&mut score.points) {
                *points = points.saturating_add(outcome.points(seat));
            }
        }
        MatchStep {
            events: change.events,
            news: change.news,
            timed_out,
            result,
        }
    }
}
