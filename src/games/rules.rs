//! What players choose before a match: the game, its options, the clock and the target.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value};

use super::clock::TurnClock;
use super::{Game, Kind, kind_of};
use crate::support::json::{Json, is_default};

/// A game with its options. As JSON they are one object, whose `game` is the game's id.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub(crate) struct GameRules {
    pub(crate) kind: Kind,
    /// Sorted, so that equal rules are written alike. Shared, as a room copies its rules at each save.
    options: Arc<BTreeMap<String, Value>>,
}

impl GameRules {
    pub(crate) fn of<G: Game>(options: &G::Options) -> Self {
        Self::new(kind_of::<G>(), &Json::of(options))
    }

    pub(crate) fn usual(kind: Kind) -> Self {
        Self::new(kind, &(kind.usual_options)())
    }

    fn new(kind: Kind, options: &Json) -> Self {
        let options = options.read().unwrap_or_default();
        Self { kind, options }
    }

    pub(crate) fn options<G: Game>(&self) -> G::Options {
        Json::of(&self.options).read().unwrap_or_default()
    }
}

impl TryFrom<Map<String, Value>> for GameRules {
    type Error = &'static str;

    fn try_from(fields: Map<String, Value>) -> Result<Self, Self::Error> {
        let id = fields.get("game").and_then(Value::as_str);
        let kind = id.and_then(Kind::with_id).ok_or("there is no such game")?;
        let options = (kind.options_in)(fields.into());
        Ok(Self::new(
            kind,
            &options.ok_or("those are not the game's options")?,
        ))
    }
}

impl Serialize for GameRules {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut fields = to.serialize_map(None)?;
        fields.serialize_entry("game", self.kind.id)?;
        for (name, value) in self.options.iter() {
            fields.serialize_entry(name, value)?;
        }
        fields.end()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub(crate) rules: GameRules,
    pub(crate) turn_clock: Option<TurnClock>,
    /// The score that wins the match. With none, each deal stands alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) target: Option<u32>,
}

impl Terms {
    pub(crate) fn usual(kind: Kind) -> Self {
        Self {
            rules: GameRules::usual(kind),
            turn_clock: None,
            target: kind.targets.first().copied(),
        }
    }
}
