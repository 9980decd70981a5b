//! The names in PokéAPI's list.

use serde::{Deserialize, Serialize};

use crate::games::registry::click_twice::Characters;
use crate::support::versioned::Versioned;

pub(super) const SIZE: usize = Characters::Pokemon.size();
const LONGEST_NAME: usize = 24;

/// In order of number, from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Roster(Vec<String>);

impl Versioned for Roster {
    const FORMAT: u32 = 1;

    fn is_sound(&self) -> bool {
        self.0.len() == SIZE
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum BadList {
    NotTheList,
    /// With how many of the first [`SIZE`] it had.
    TooShort(usize),
}

#[derive(Deserialize)]
struct Reply {
    results: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    name: String,
    url: String,
}

impl Roster {
    pub(super) fn parse(reply: &[u8]) -> Result<Self, BadList> {
        let reply: Reply = serde_json::from_slice(reply).map_err(|_| BadList::NotTheList)?;
        let mut names = vec![None; SIZE];
        for Listed { name, url } in reply.results {
            let last_segment = url.trim_end_matches('/').rsplit('/').next();
            let number = last_segment.and_then(|text| text.parse::<usize>().ok());
            let number = number
                .filter(|&number| number > 0 && !name.is_empty())
                .ok_or(BadList::NotTheList)?;
            if let Some(place) = names.get_mut(number - 1) {
                *place = Some(display_name(&name));
            }
        }
        let names: Vec<String> = names.into_iter().flatten().collect();
        match names.len() {
            SIZE => Ok(Self(names)),
            found => Err(BadList::TooShort(found)),
        }
    }

    pub(super) fn name(&self, card: u8) -> &str {
        self.0.get(usize::from(card)).map_or("", String::as_str)
    }
}

fn display_name(listed: &str) -> String {
    match listed {
        "nidoran-f" => "Nidoran♀".into(),
        "nidoran-m" => "Nidoran♂".into(),
        "farfetchd" => "Farfetch’d".into(),
        "mr-mime" => "Mr. Mime".into(),
        _ => {
            let mut letters = listed.chars().take(LONGEST_NAME);
            letters
                .next()
                .into_iter()
                .flat_map(char::to_uppercase)
                .chain(letters)
                .collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn reply(numbers: impl Iterator<Item = usize>) -> Vec<u8> {
        let results: Vec<_> = numbers
            .map(|number| {
                let name = match number {
                    1 => "bulbasaur",
                    29 => "nidoran-f",
                    32 => "nidoran-m",
                    83 => "farfetchd",
                    122 => "mr-mime",
                    _ => "other",
                };
                json!({ "name": name, "url": format!("https://example.com/api/v2/pokemon/{number}/") })
            })
            .collect();
        json!({ "count": 1302, "next": "…", "previous": null, "results": results })
            .to_string()
            .into()
    }

    #[test]
    fn numbers_come_from_the_addresses_and_four_names_are_mended() {
        let roster = Roster::parse(&reply((1..=160).rev())).unwrap();
        let names = [0, 28, 31, 82, 121].map(|card| roster.name(card));
        assert_eq!(
            names,
            [
                "Bulbasaur",
                "Nidoran♀",
                "Nidoran♂",
                "Farfetch’d",
                "Mr. Mime"
            ]
        );
    }

    #[test]
    fn a_reply_that_is_short_or_something_else_says_which() {
        assert_eq!(Roster::parse(&reply(1..=20)), Err(BadList::TooShort(20)));
        assert_eq!(
            Roster::parse(&reply([7; 151].into_iter())),
            Err(BadList::TooShort(1))
        );
        for other in [
            &reply(0..=151)[..],
            b"<html>",
            b"{}",
            br#"{"results":[{"name":"x","url":"y"}]}"#,
        ] {
            assert_eq!(Roster::parse(other), Err(BadList::NotTheList));
        }
    }
}
