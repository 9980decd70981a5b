//! Which game it is, as a value.

use std::fmt;
use std::ops::{Deref, RangeInclusive};
use std::str::FromStr;

use serde_json::Value;

use super::registry::for_each_game;
use super::{Game, Skill};
use crate::support::json::Json;
use crate::text::t;

#[derive(Clone, Copy)]
pub(crate) struct Kind(&'static Description);

/// The constants of a [`Game`], which explains them. Its rules are apart, in `erased`, so that naming a game does not compile them in.
pub(crate) struct Description {
    pub(crate) id: &'static str,
    pub(crate) slug: &'static str,
    title: fn() -> String,
    pub(crate) seats: RangeInclusive<usize>,
    pub(crate) skills: &'static [Skill],
    skill_names: [&'static str; 3],
    pub(crate) thinks: bool,
    pub(crate) has_hands: bool,
    pub(crate) targets: &'static [u32],
    pub(crate) has_ranked_solo: bool,
    pub(crate) preferences: &'static [&'static str],
    /// The game's options among these fields, as it writes them.
    pub(super) options_in: fn(Value) -> Option<Json>,
    pub(super) usual_options: fn() -> Json,
}

pub(crate) const fn kind_of<G: Game>() -> Kind {
    Kind(
        const {
            &Description {
                id: G::ID,
                slug: G::SLUG,
                title: G::title,
                seats: G::SEATS,
                skills: G::SKILLS,
                skill_names: G::SKILL_NAMES,
                thinks: G::THINKS,
                has_hands: G::HAS_HANDS,
                targets: G::TARGETS,
                has_ranked_solo: G::HAS_RANKED_SOLO,
                preferences: G::PREFERENCES,
                usual_options: || Json::of(&G::Options::default()),
                options_in: |fields| Some(Json::of(&Json::of(&fields).read::<G::Options>()?)),
            }
        },
    )
}

impl Kind {
    pub(crate) const ALL: &[Self] = for_each_game!(kind_of);

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }

    /// Its place in any list that `for_each_game!` makes.
    pub(crate) fn index(self) -> usize {
        Self::all().take_while(|&other| other != self).count()
    }

    pub(crate) fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|kind| kind.id == id)
    }

    /// The game that is meant by a message or a stored code from before ranked games were named.
    pub(crate) fn first_ranked() -> Option<Self> {
        Self::all().find(|kind| kind.has_ranked_solo)
    }

    /// `Deref` cannot be used while compiling.
    pub(crate) const fn description(self) -> &'static Description {
        self.0
    }

    pub(crate) fn title(self) -> String {
        (self.0.title)()
    }

    pub(crate) fn skill_key(self, skill: Skill) -> &'static str {
        self.skill_names[skill as usize]
    }

    /// "Sharp".
    pub(crate) fn skill_title(self, skill: Skill) -> String {
        t!("bot-skill", skill = self.skill_key(skill))
    }

    /// "Sharp bot".
    pub(crate) fn bot_title(self, skill: Skill) -> String {
        t!("bot-of-skill", skill = self.skill_key(skill))
    }

    pub(crate) fn is_for_rooms(self) -> bool {
        *self.seats.end() > 1
    }

    /// The best of this game's bots that is no better than `wanted`.
    #[cfg(any(feature = "room-server", test))]
    pub(crate) fn nearest_skill(self, wanted: Skill) -> Option<Skill> {
        let skills = self.skills.iter().copied();
        let no_better = skills.clone().rfind(|&skill| skill <= wanted);
        no_better.or(skills.min())
    }
}

impl Deref for Kind {
    type Target = Description;

    fn deref(&self) -> &Description {
        self.description()
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.id)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.slug)
    }
}

impl FromStr for Kind {
    type Err = &'static str;

    fn from_str(slug: &str) -> Result<Self, Self::Err> {
        let found = Self::all().find(|kind| kind.slug == slug);
        found.ok_or("there is no such game")
    }
}
