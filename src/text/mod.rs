//! Text for people to read. Every sentence is a message in the catalogues under `locales/`.

mod argument;
mod catalogue;
mod english;
#[cfg_attr(target_arch = "wasm32", path = "browser_formats.rs")]
mod formats;
mod language;
mod names;
#[cfg(test)]
mod tests;

use std::fmt;

pub(crate) use argument::{Argument, Person};
use catalogue::Catalogue;
pub(crate) use language::{Language, on_each_use};
pub(crate) use names::{capitals, comparable, isolated, searchable, split_emoji};

/// A message in the language in use: `t!("cards-left", count = 3)`.
///
/// The id is always a literal, so that `tests/catalogues.rs` can check every use.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::format($id, &[$((stringify!($name), &$value as &dyn $crate::text::Argument)),*])
    };
}
pub(crate) use t;

/// A message with no arguments, to be put into words later: in a constant, an error or the state.
macro_rules! phrase {
    ($id:literal) => {
        $crate::text::Phrase($id)
    };
}
pub(crate) use phrase;

/// Made by [`phrase!`]. It is displayed in whichever language is then in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase(pub(crate) &'static str);

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&format(self.0, &[]))
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        format(phrase.0, &[])
    }
}

pub(crate) fn format(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    format_with(Language::in_use().catalogue(), id, arguments)
}

fn format_with(
    catalogue: Option<&Catalogue>,
    id: &str,
    arguments: &[(&str, &dyn Argument)],
) -> String {
    catalogue
        .and_then(|catalogue| catalogue.format(id, arguments))
        .or_else(|| Language::ENGLISH.catalogue()?.format(id, arguments))
        .unwrap_or_else(|| id.to_owned())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Conjunction {
    And,
    Or,
}

/// "A, B and C".
pub(crate) fn and_list(items: &[String]) -> String {
    list(items, Conjunction::And)
}

/// "A, B or C".
pub(crate) fn or_list(items: &[String]) -> String {
    list(items, Conjunction::Or)
}

fn list(items: &[String], conjunction: Conjunction) -> String {
    let items = Vec::from_iter(items.iter().map(|item| isolated(item)));
    match items.len() {
        ..2 => items.concat(),
        _ => formats::list(&t!("locale"), &items, conjunction),
    }
}

/// "100,000", as the language in use writes it.
fn number(value: i64) -> String {
    match value {
        -999..=999 => value.to_string(),
        _ => formats::number(&t!("locale"), value),
    }
}

/// "0:07", "12:30".
pub(crate) fn clock_face(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "0:07.4", for times that are ranked.
pub(crate) fn clock_face_in_tenths(milliseconds: u64) -> String {
    t!(
        "time-with-tenths",
        time = clock_face(milliseconds),
        tenths = milliseconds / 100 % 10
    )
}
