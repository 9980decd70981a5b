//! What is said of a room.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Profile;
use crate::games::{
    AnyEvent, GameRules, Kind, Millis, Scene, SeatIndex, Skill, Tally, Terms, TurnClock,
};
use crate::net::{Code, Fault};
use crate::support::json::is_default;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "WrittenSettings", into = "WrittenSettings")]
pub(crate) struct Settings {
    pub(crate) terms: Terms,
    /// Left out of the list of games to watch.
    pub(crate) private: bool,
}

/// The protocol always names a clock, so having none is a flag beside it.
#[derive(Serialize, Deserialize)]
struct WrittenSettings {
    rules: GameRules,
    clock: TurnClock,
    private: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    untimed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    target: Option<u32>,
}

impl From<Settings> for WrittenSettings {
    fn from(Settings { terms, private }: Settings) -> Self {
        Self {
            rules: terms.rules,
            clock: terms.turn_clock.unwrap_or(TurnClock::Usual),
            private,
            untimed: terms.turn_clock.is_none(),
            target: terms.target,
        }
    }
}

impl From<WrittenSettings> for Settings {
    fn from(written: WrittenSettings) -> Self {
        let terms = Terms {
            rules: written.rules,
            turn_clock: (!written.untimed).then_some(written.clock),
            target: written.target,
        };
        Self {
            terms,
            private: written.private,
        }
    }
}

impl Settings {
    pub(crate) fn usual(kind: Kind) -> Self {
        let turn_clock = Some(TurnClock::Usual);
        Self {
            terms: Terms {
                turn_clock,
                ..Terms::usual(kind)
            },
            private: true,
        }
    }

    /// Whether points won under `other` still count.
    pub(crate) fn is_same_match_as(&self, other: &Self) -> bool {
        (self.kind(), self.terms.target) == (other.kind(), other.terms.target)
    }

    pub(crate) fn kind(&self) -> Kind {
        self.terms.rules.kind
    }
}

/// The rules of a ranked game. The protocol lets a client give the options without naming the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub(crate) struct SoloRules(pub(crate) GameRules);

impl TryFrom<Map<String, Value>> for SoloRules {
    type Error = &'static str;

    fn try_from(mut fields: Map<String, Value>) -> Result<Self, Self::Error> {
        fields
            .entry("game")
            .or_insert(Kind::first_ranked().map(|kind| kind.id).into());
        fields.try_into().map(Self)
    }
}

/// What to be in a room, unless a seat there is already mine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Want {
    Look,
    Seat,
    Watch,
}

/// Stays with a person or bot for as long as they are in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MemberId(pub(crate) u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MemberView {
    pub(crate) id: MemberId,
    #[serde(flatten)]
    pub(crate) profile: Profile,
    pub(crate) bot: Option<Skill>,
    pub(crate) away: bool,
    pub(crate) tally: Tally,
    /// Towards the target of the match.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) points: u32,
}

/// A room from outside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomPreview {
    pub(crate) code: Code,
    pub(crate) rules: GameRules,
    pub(crate) members: Vec<MemberView>,
    /// Why no seat can be had: `full` or `started`.
    pub(crate) closed: Option<Fault>,
    pub(crate) can_watch: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RoomView {
    pub(crate) code: Code,
    pub(crate) solo: bool,
    pub(crate) settings: Settings,
    pub(crate) members: Vec<MemberView>,
    pub(crate) host: MemberId,
    /// `None` for a spectator.
    pub(crate) you: Option<MemberId>,
    /// The players of the game being played, or just played, by seat.
    pub(crate) players: Vec<MemberView>,
    pub(crate) pause: Option<Pause>,
    /// Nobody was left to play the last game.
    pub(crate) abandoned: bool,
    /// The game would not wait for you: you have finished, or have had all your pauses.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) plays_on_without_you: bool,
    /// While your clock keeps running out: how many more times would forfeit. At 0 you have.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) time_outs_left: Option<u8>,
}

impl RoomView {
    pub(crate) fn my_seat(&self) -> Option<SeatIndex> {
        let place = self
            .players
            .iter()
            .position(|player| Some(player.id) == self.you)?;
        Some(SeatIndex(place as u8))
    }

    /// The members whom a deal would have to wait for.
    pub(crate) fn absent(&self) -> impl Iterator<Item = &MemberView> {
        self.members.iter().filter(|member| member.away)
    }

    pub(crate) fn is_mid_match(&self) -> bool {
        self.members.iter().any(|member| member.points > 0)
    }

    pub(crate) fn has_free_seat(&self) -> bool {
        self.members.len() < *self.settings.kind().seats.end()
    }

    pub(crate) fn has_enough_players(&self) -> bool {
        self.members.len() >= 2.max(*self.settings.kind().seats.start())
    }

    pub(crate) fn i_am_host(&self) -> bool {
        self.you == Some(self.host)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pause {
    pub(crate) waiting_for: Vec<SeatIndex>,
    /// Until the first of them forfeits.
    pub(crate) left: Millis,
    pub(crate) can_extend: bool,
}

/// The whole game as its receiver may see it, so a missed one costs nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Update {
    pub(crate) deal: u32,
    pub(crate) step: u32,
    pub(crate) scene: Scene,
    pub(crate) events: Vec<AnyEvent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Exit {
    Left,
    Removed,
    /// Another tab or phone has taken the seat.
    Replaced,
    #[serde(other)]
    Closed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub(crate) code: Code,
    pub(crate) rules: GameRules,
    pub(crate) players: Vec<ListedPlayer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListedPlayer {
    #[serde(flatten)]
    pub(crate) profile: Profile,
    /// The game's own figure, such as cards left.
    pub(crate) score: usize,
}
