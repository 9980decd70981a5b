//! How well the bots play, and what they are called.

use serde::{Deserialize, Serialize};

use super::MOST_SEATS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Skill {
    Forgetful,
    Sharp,
    Perfect,
}

/// By skill, a name for each seat, with the key of the animal that is its face.
const CHARACTERS: [[(&str, &str); MOST_SEATS]; 3] = [
    [
        ("Biscuit", "dog"),
        ("Bamboo", "panda"),
        ("Clover", "rabbit"),
        ("Snooze", "koala"),
        ("Puddle", "duck"),
        ("Truffle", "pig"),
    ],
    [
        ("Rusty", "fox"),
        ("Pepper", "cat"),
        ("Bramble", "hedgehog"),
        ("Blaze", "tiger"),
        ("Mango", "monkey"),
        ("Nipper", "crab"),
    ],
    [
        ("Hoot", "owl"),
        ("Jumbo", "elephant"),
        ("Inky", "octopus"),
        ("Echo", "dolphin"),
        ("Sage", "turtle"),
        ("Polly", "parrot"),
    ],
];

/// The first name for a bot of this skill that is not taken.
pub(crate) fn free_name(skill: Skill, is_taken: impl Fn(&str) -> bool) -> &'static str {
    let names = CHARACTERS[skill as usize].map(|(name, _)| name);
    names
        .into_iter()
        .find(|name| !is_taken(name))
        .unwrap_or(names[0])
}

pub(crate) fn animal_of(name: &str) -> Option<&'static str> {
    let mut characters = CHARACTERS.iter().flatten();
    characters
        .find(|character| character.0 == name)
        .map(|character| character.1)
}
