//! One deal of any game, with its bots.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::is_news;
use crate::games::bot::Bot;
use crate::games::{
    AnyEvent, AnyMove, AnyView, Game, Happening, Kind, Millis, Outcome, Refusal, Rules, Seat,
    Skill, kind_of,
};
use crate::json::Json;
use crate::random::Random;

/// How long a bot waits after an event, unless the game says otherwise.
const USUAL_PAUSE: Millis = 1_400;

/// What a move, a time-out or a forfeit did.
#[derive(Default)]
pub(crate) struct Change {
    pub(crate) events: Vec<AnyEvent>,
    /// Those of them that are worth a line of commentary.
    pub(crate) news: Vec<AnyEvent>,
    pub(crate) pause: Millis,
    /// If the same seat is to move, it is in the same turn.
    pub(crate) is_within_turn: bool,
}

pub(crate) trait AnyDeal: Send {
    fn kind(&self) -> Kind;
    fn rules(&self) -> Rules;
    fn seats(&self) -> usize;
    fn turn(&self) -> Option<Seat>;
    fn is_playing(&self, seat: Seat) -> bool;
    fn bot(&self, seat: Seat) -> Option<Skill>;
    /// How many moves there are to choose from, if that is a secret.
    fn secret_choices(&self) -> Option<usize>;
    fn view(&self, viewer: Option<Seat>) -> AnyView;
    fn outcome(&self) -> Option<Outcome>;
    fn next_starter(&self) -> Option<Seat>;

    fn play(
        &mut self,
        seat: Seat,
        chosen: &AnyMove,
        random: &mut Random,
    ) -> Result<Change, Refusal>;
    /// `None` unless a bot is to move, and has a move to make.
    fn play_bot(&mut self, random: &mut Random) -> Option<Change>;
    /// Ends the turn for its player, who is named if they were too slow.
    fn time_out(&mut self, too_slow: Option<Seat>, random: &mut Random) -> Change;
    fn forfeit(&mut self, seats: &[Seat], random: &mut Random) -> Change;

    fn saved(&self) -> Saved;
    fn copy(&self) -> Dealt;
}

/// An [`AnyDeal`] that can be cloned, saved and read back.
pub(crate) struct Dealt(Box<dyn AnyDeal>);

#[derive(Serialize, Deserialize)]
pub(crate) struct Saved {
    /// One entry, under the game's id.
    game: BTreeMap<String, Json>,
    bots: Json,
}

#[derive(Clone)]
pub(super) struct Deal<G: Game> {
    game: G,
    /// By seat.
    bots: Vec<Option<Bot<G::Memory>>>,
}

impl<G: Game> Deal<G> {
    pub(super) fn start(game: G, skills: &[Option<Skill>]) -> Dealt {
        let bots = skills.iter().map(|skill| skill.map(Bot::new)).collect();
        Dealt(Box::new(Self { game, bots }))
    }

    pub(super) fn restore(game: &Json, bots: &Json) -> Option<Dealt> {
        let (game, bots): (G, Vec<_>) = (game.read()?, bots.read()?);
        let is_sound =
            G::SEATS.contains(&game.seats()) && bots.len() == game.seats() && game.is_sound();
        is_sound.then(|| Dealt(Box::new(Self { game, bots })))
    }

    fn after_move(&mut self, events: Vec<G::Event>, random: &mut Random) -> Change {
        let is_within_turn =
            G::MOVES_IN_A_TURN > 1 && G::moves_made_this_turn(&self.game.view(None)) > 0;
        Change {
            is_within_turn,
            ..self.announce(Vec::new(), events, random)
        }
    }

    fn announce(
        &mut self,
        first: Vec<Happening<G::Event>>,
        own: Vec<G::Event>,
        random: &mut Random,
    ) -> Change {
        for bot in self.bots.iter_mut().flatten() {
            for event in &own {
                G::remember(&mut bot.memory, event, bot.skill, random);
            }
        }
        let mut change = Change::default();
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

impl<G: Game> AnyDeal for Deal<G> {
    fn kind(&self) -> Kind {
        kind_of::<G>()
    }

    fn rules(&self) -> Rules {
        Rules::of::<G>(&self.game.options())
    }

    fn seats(&self) -> usize {
        self.game.seats()
    }

    fn turn(&self) -> Option<Seat> {
        self.game.turn()
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.game.is_playing(seat)
    }

    fn bot(&self, seat: Seat) -> Option<Skill> {
        Some(self.bots.get(seat.index())?.as_ref()?.skill)
    }

    fn secret_choices(&self) -> Option<usize> {
        let count = || G::legal_moves(&self.game.view(self.game.turn())).len();
        self.game.is_choice_secret().then(count)
    }

    fn view(&self, viewer: Option<Seat>) -> AnyView {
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

    fn next_starter(&self) -> Option<Seat> {
        self.game.next_starter()
    }

    fn play(
        &mut self,
        seat: Seat,
        chosen: &AnyMove,
        random: &mut Random,
    ) -> Result<Change, Refusal> {
        let chosen = chosen.read().ok_or_else(|| {
            match Kind::all().any(|kind| kind.game().has_move(chosen)) {
                true => Refusal::Illegal,
                false => Refusal::Malformed,
            }
        })?;
        let events = self.game.apply(seat, chosen, random)?;
        Ok(self.after_move(events, random))
    }

    fn play_bot(&mut self, random: &mut Random) -> Option<Change> {
        let seat = self.game.turn()?;
        let bot = self.bots.get(seat.index())?.as_ref()?;
        let chosen = bot.choose::<G>(seat, &self.game.view(Some(seat)), random)?;
        let events = self.game.apply(seat, chosen, random).ok()?;
        Some(self.after_move(events, random))
    }

    fn time_out(&mut self, too_slow: Option<Seat>, random: &mut Random) -> Change {
        let events = self.game.time_out(random);
        let timed_out = too_slow.map(|seat| Happening::TimedOut { seat });
        self.announce(Vec::from_iter(timed_out), events, random)
    }

    fn forfeit(&mut self, seats: &[Seat], random: &mut Random) -> Change {
        let events = Vec::from_iter(seats.iter().flat_map(|&seat| self.game.forfeit(seat)));
        let forfeits = seats.iter().map(|&seat| Happening::Forfeited { seat });
        Change {
            is_within_turn: events.is_empty(),
            ..self.announce(forfeits.collect(), events, random)
        }
    }

    fn saved(&self) -> Saved {
        Saved {
            game: [(G::ID.into(), Json::of(&self.game))].into(),
            bots: Json::of(&self.bots),
        }
    }

    fn copy(&self) -> Dealt {
        Dealt(Box::new(self.clone()))
    }
}

impl Dealt {
    /// The same bots, at another deal of their game.
    pub(crate) fn with_game(&self, game: &Json) -> Option<Self> {
        self.kind().game().restore(game, &self.saved().bots)
    }
}

impl Deref for Dealt {
    type Target = dyn AnyDeal;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl DerefMut for Dealt {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.0
    }
}

impl Clone for Dealt {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl Serialize for Dealt {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.saved().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Dealt {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Saved { game, bots } = Saved::deserialize(from)?;
        let restore = |(id, game): (&String, _)| Kind::with_id(id)?.game().restore(game, &bots);
        let dealt = game.iter().find_map(restore);
        dealt.ok_or_else(|| Error::custom("it is no sound deal of a known game"))
    }
}
