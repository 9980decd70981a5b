//! One deal of any game, with its bots.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::bot::Bot;
use super::is_news;
use crate::games::{
    AnyEvent, AnyMove, AnyView, Game, GameRules, Happening, Kind, Millis, MoveRefusal, Outcome,
    SeatIndex, Skill, kind_of,
};
use crate::support::json::Json;
use crate::support::random::Random;

/// How long a bot waits after an event, unless the game says otherwise.
const USUAL_PAUSE: Millis = 1_400;

/// What a move, a time-out or a forfeit did.
#[derive(Default)]
pub(crate) struct DealStep {
    pub(crate) events: Vec<AnyEvent>,
    /// Those of them that are worth a line of commentary.
    pub(crate) news: Vec<AnyEvent>,
    pub(crate) pause: Millis,
    /// If the same seat is to move, it is in the same turn.
    pub(crate) is_within_turn: bool,
}

pub(crate) trait AnyDeal: Send {
    fn kind(&self) -> Kind;
    fn rules(&self) -> GameRules;
    fn seats(&self) -> usize;
    fn turn(&self) -> Option<SeatIndex>;
    fn is_playing(&self, seat: SeatIndex) -> bool;
    fn bot(&self, seat: SeatIndex) -> Option<Skill>;
    /// How many moves there are to choose from, if that is a secret.
    fn secret_choices(&self) -> Option<usize>;
    fn view(&self, viewer: Option<SeatIndex>) -> AnyView;
    fn outcome(&self) -> Option<Outcome>;
    fn next_starter(&self) -> Option<SeatIndex>;

    fn play(
        &mut self,
        seat: SeatIndex,
        chosen: &AnyMove,
        random: &mut Random,
    ) -> Result<DealStep, MoveRefusal>;
    /// `None` unless a bot is to move, and has a move to make.
    fn play_bot(&mut self, random: &mut Random) -> Option<DealStep>;
    /// Ends the turn for its player, who is named if they were too slow.
    fn time_out(&mut self, too_slow: Option<SeatIndex>, random: &mut Random) -> DealStep;
    fn forfeit(&mut self, seats: &[SeatIndex], random: &mut Random) -> DealStep;

    fn saved(&self) -> SavedDeal;
    fn copy(&self) -> BoxedDeal;
}

/// An [`AnyDeal`] that can be cloned, saved and read back.
pub(crate) struct BoxedDeal(Box<dyn AnyDeal>);

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedDeal {
    /// One entry, under the game's id.
    game: BTreeMap<String, Json>,
    bots: Json,
}

#[derive(Clone)]
pub(super) struct TypedDeal<G: Game> {
    game: G,
    /// By seat.
    bots: Vec<Option<Bot<G::Memory>>>,
}

impl<G: Game> TypedDeal<G> {
    pub(super) fn start(game: G, skills: &[Option<Skill>]) -> BoxedDeal {
        let bots = skills.iter().map(|skill| skill.map(Bot::new)).collect();
        BoxedDeal(Box::new(Self { game, bots }))
    }

    pub(super) fn restore(game: &Json, bots: &Json) -> Option<BoxedDeal> {
        let (game, bots): (G, Vec<_>) = (game.read()?, bots.read()?);
        let is_sound =
            G::SEATS.contains(&game.seats()) && bots.len() == game.seats() && game.is_sound();
        is_sound.then(|| BoxedDeal(Box::new(Self { game, bots })))
    }

    fn after_move(&mut self, events: Vec<G::Event>, random: &mut Random) -> DealStep {
        let is_within_turn =
            G::MOVES_IN_A_TURN > 1 && G::moves_made_this_turn(&self.game.view(None)) > 0;
        DealStep {
            is_within_turn,
            ..self.announce(Vec::new(), events, random)
        }
    }

    fn announce(
        &mut self,
        first: Vec<Happening<G::Event>>,
        own: Vec<G::Event>,
        random: &mut Random,
    ) -> DealStep {
        for bot in self.bots.iter_mut().flatten() {
            for event in &own {
                G::remember(&mut bot.memory, event, bot.skill, random);
            }
        }
        let mut change = DealStep::default();
        for happening in first.into_iter().chain(own.into_iter().map(Happening::Own)) {
            let pause = match &happening {
                Happening::Own(event) => G::pause_after(event),
                _ => None,
            };
            change.pause = change.pause.max(pause.unwrap_or(USUAL_PAUSE));
            let event = Json::of(&happening);
            change
                .news
                .extend(is_news::<G>(&happening).then(|| event.clone()));
            change.events.push(event);
        }
        change
    }
}

impl<G: Game> AnyDeal for TypedDeal<G> {
    fn kind(&self) -> Kind {
        kind_of::<G>()
    }

    fn rules(&self) -> GameRules {
        GameRules::of::<G>(&self.game.options())
    }

    fn seats(&self) -> usize {
        self.game.seats()
    }

    fn turn(&self) -> Option<SeatIndex> {
        self.game.turn()
    }

    fn is_playing(&self, seat: SeatIndex) -> bool {
        self.game.is_playing(seat)
    }

    fn bot(&self, seat: SeatIndex) -> Option<Skill> {
        Some(self.bots.get(seat.index())?.as_ref()?.skill)
    }

    fn secret_choices(&self) -> Option<usize> {
        let count = || G::legal_moves(&self.game.view(self.game.turn())).len();
        self.game.is_choice_secret().then(count)
    }

    fn view(&self, viewer: Option<SeatIndex>) -> AnyView {
        #[derive(Serialize)]
        struct Named<V> {
            game: &'static str,
            #[serde(flatten)]
            view: V,
        }
        let (game, view) = (G::ID, self.game.view(viewer));
        Json::of(&Named { game, view })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn next_starter(&self) -> Option<SeatIndex> {
        self.game.next_starter()
    }

    fn play(
        &mut self,
        seat: SeatIndex,
        chosen: &AnyMove,
        random: &mut Random,
    ) -> Result<DealStep, MoveRefusal> {
        let chosen = chosen.read().ok_or_else(|| {
            match Kind::all().any(|kind| kind.game().has_move(chosen)) {
                true => MoveRefusal::Illegal,
                false => MoveRefusal::Malformed,
            }
        })?;
        let events = self.game.apply(seat, chosen, random)?;
        Ok(self.after_move(events, random))
    }

    fn play_bot(&mut self, random: &mut Random) -> Option<DealStep> {
        let seat = self.game.turn()?;
        let bot = self.bots.get(seat.index())?.as_ref()?;
        let chosen = bot.choose::<G>(seat, &self.game.view(Some(seat)), random)?;
        let events = self.game.apply(seat, chosen, random).ok()?;
        Some(self.after_move(events, random))
    }

    fn time_out(&mut self, too_slow: Option<SeatIndex>, random: &mut Random) -> DealStep {
        let events = self.game.time_out(random);
        let timed_out = too_slow.map(|seat| Happening::TimedOut { seat });
        self.announce(Vec::from_iter(timed_out), events, random)
    }

    fn forfeit(&mut self, seats: &[SeatIndex], random: &mut Random) -> DealStep {
        let events = Vec::from_iter(seats.iter().flat_map(|&seat| self.game.forfeit(seat)));
        let forfeits = seats.iter().map(|&seat| Happening::Forfeited { seat });
        DealStep {
            is_within_turn: events.is_empty(),
            ..self.announce(forfeits.collect(), events, random)
        }
    }

    fn saved(&self) -> SavedDeal {
        SavedDeal {
            game: [(G::ID.into(), Json::of(&self.game))].into(),
            bots: Json::of(&self.bots),
        }
    }

    fn copy(&self) -> BoxedDeal {
        BoxedDeal(Box::new(self.clone()))
    }
}

impl BoxedDeal {
    /// The same bots, at another deal of their game.
    pub(crate) fn with_game(&self, game: &Json) -> Option<Self> {
        self.kind().game().restore(game, &self.saved().bots)
    }
}

impl Deref for BoxedDeal {
    type Target = dyn AnyDeal;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl DerefMut for BoxedDeal {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.0
    }
}

impl Clone for BoxedDeal {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl Serialize for BoxedDeal {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.saved().serialize(to)
    }
}

impl<'de> Deserialize<'de> for BoxedDeal {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let SavedDeal { game, bots } = SavedDeal::deserialize(from)?;
        let restore = |(id, game): (&String, _)| Kind::with_id(id)?.game().restore(game, &bots);
        let dealt = game.iter().find_map(restore);
        dealt.ok_or_else(|| Error::custom("it is no sound deal of a known game"))
    }
}
