//! What is said of a leaderboard.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Profile;
use crate::games::{GameRules, Kind, Millis};
use crate::support::json::Json;

const SOLO: &str = "solo_";

/// As JSON, `{"game": ID}` for points, and for solo times the rules with `solo_` before the id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Map<String, Value>", into = "Map<String, Value>")]
pub(crate) enum Leaderboard {
    Solo(GameRules),
    Points(Kind),
}

impl Leaderboard {
    /// The solo ones with their usual options.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let solo = Kind::all().filter(|kind| kind.has_ranked_solo);
        let points = Kind::all().filter(|kind| kind.is_for_rooms());
        solo.map(GameRules::usual)
            .map(Self::Solo)
            .chain(points.map(Self::Points))
    }
}

impl From<Leaderboard> for Map<String, Value> {
    fn from(board: Leaderboard) -> Self {
        let (mut fields, game): (Self, String) = match board {
            Leaderboard::Solo(rules) => (
                Json::of(&rules).read().unwrap_or_default(),
                [SOLO, rules.kind.id].concat(),
            ),
            Leaderboard::Points(kind) => (Self::new(), kind.id.into()),
        };
        fields.insert("game".into(), game.into());
        fields
    }
}

impl TryFrom<Map<String, Value>> for Leaderboard {
    type Error = &'static str;

    fn try_from(mut fields: Map<String, Value>) -> Result<Self, Self::Error> {
        let game = fields
            .get("game")
            .and_then(Value::as_str)
            .unwrap_or_default();
        let board = match game.strip_prefix(SOLO).map(Value::from) {
            Some(id) => {
                fields.insert("game".into(), id);
                let rules = GameRules::try_from(fields)?;
                rules.kind.has_ranked_solo.then_some(Self::Solo(rules))
            }
            None => Kind::with_id(game)
                .filter(|kind| kind.is_for_rooms())
                .map(Self::Points),
        };
        board.ok_or("there is no such leaderboard")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LeaderboardPage {
    pub(crate) board: Leaderboard,
    pub(crate) page: u32,
    pub(crate) pages: u32,
    pub(crate) rows: Vec<LeaderboardRow>,
    /// The asker's own row, on whichever page it is.
    pub(crate) mine: Option<LeaderboardRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LeaderboardRow {
    pub(crate) rank: u32,
    #[serde(flatten)]
    pub(crate) profile: Profile,
    pub(crate) me: bool,
    #[serde(flatten)]
    pub(crate) score: RowScore,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum RowScore {
    Run { time: Millis, moves: u32 },
    Points { points: u32, games: u32 },
}
