//! The short code of a room or a live table.

mod find;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::t;

/// No two look alike, and with no vowels they spell nothing.
const ALPHABET: &[u8] = b"BCDFHJKMNPQRTVWXY34679";
const LENGTH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Code([u8; LENGTH]);

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadCode {
    #[error("{}", t!("code-room-length", length = LENGTH, count = .0))]
    Length(usize),
    #[error("{}", t!("code-room-character", character = .0.to_string()))]
    Character(char),
}

impl Code {
    #[cfg(any(feature = "room-server", test))]
    pub(crate) fn random(random: &mut crate::support::random::Random) -> Self {
        Self([(); LENGTH].map(|()| ALPHABET[random.below(ALPHABET.len())]))
    }

    /// In two halves, to read aloud.
    pub(crate) fn spaced(self) -> String {
        let text = self.to_string();
        format!("{} {}", &text[..LENGTH / 2], &text[LENGTH / 2..])
    }
}

impl FromStr for Code {
    type Err = BadCode;

    /// In any case, and with any spaces or punctuation.
    fn from_str(text: &str) -> Result<Self, BadCode> {
        let characters = || {
            text.chars()
                .filter(|c| c.is_alphanumeric())
                .map(|c| c.to_ascii_uppercase())
        };
        let bytes: Vec<u8> = characters().map(|c| c as u8).collect();
        let code = bytes
            .try_into()
            .map_err(|bytes: Vec<u8>| BadCode::Length(bytes.len()))?;
        match characters().find(|&c| !c.is_ascii() || !ALPHABET.contains(&(c as u8))) {
            Some(stranger) => Err(BadCode::Character(stranger)),
            None => Ok(Self(code)),
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|&byte| write!(out, "{}", char::from(byte)))
    }
}

impl TryFrom<String> for Code {
    type Error = BadCode;

    fn try_from(text: String) -> Result<Self, BadCode> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it_or_refused_with_the_cause() {
        for typed in ["BCD346", "bcd 346", " b-c-d\u{a0}3 4 6. ", "“bcd346”"] {
            assert_eq!(typed.parse::<Code>().unwrap().spaced(), "BCD 346");
        }
        assert_eq!("BCD34".parse::<Code>(), Err(BadCode::Length(5)));
        assert_eq!("bcd34o".parse::<Code>(), Err(BadCode::Character('O')));
        assert_eq!("BCD34ł".parse::<Code>(), Err(BadCode::Character('ł')));
    }
}
