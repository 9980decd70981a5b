//! What people may be called, and what makes a password.

use unicode_segmentation::UnicodeSegmentation;

use super::Fault;
use super::limits::LONGEST_NAME;
#[cfg(feature = "room-server")]
use super::limits::{LONGEST_PASSWORD, SHORTEST_PASSWORD};
use super::protocol::Profile;
use crate::text::t;

/// What a guest is called until they give a name.
pub(crate) const UNNAMED: &str = "Anonymous";
/// Stands in a game's result for an account that has been deleted.
pub(crate) const DELETED: &str = "Former player";
/// Room for a name of emoji, but not for one letter under a tower of accents.
const MOST_NAME_BYTES: usize = 120;

impl Profile {
    /// The names that a server makes up are stored and sent in English, and shown in the language in use.
    pub(crate) fn shown_name(&self) -> String {
        let after_unnamed = self.name.strip_prefix(UNNAMED).filter(|_| self.guest);
        let number = after_unnamed
            .and_then(|rest| rest.strip_prefix(' '))
            .filter(|number| number.parse::<u8>().is_ok());
        match (after_unnamed, number) {
            (Some(""), _) => t!("name-unnamed"),
            (_, Some(number)) => t!("name-unnamed-numbered", number = number),
            _ if self.name == DELETED => t!("name-deleted"),
            _ => self.name.clone(),
        }
    }
}

/// Characters that draw nothing, or that reorder the text around them.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
            | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
}

/// Characters that shape their neighbours, which some scripts and emoji need.
pub(crate) fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// A name in any script, with its spaces tidied.
pub(crate) fn tidy_name(typed: &str) -> Result<String, Fault> {
    let visible: String = typed
        .chars()
        .filter(|&c| c.is_whitespace() || !is_invisible(c))
        .collect();
    let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    let fits = name.len() <= MOST_NAME_BYTES && name.graphemes(true).count() <= LONGEST_NAME;
    let shows = name.chars().any(|c| c != ' ' && !is_joiner(c));
    (fits && shows).then_some(name).ok_or(Fault::BadName)
}

#[cfg(feature = "room-server")]
pub(crate) fn check_password(password: &str) -> Result<(), Fault> {
    let fits = (SHORTEST_PASSWORD..=LONGEST_PASSWORD).contains(&password.chars().count());
    fits.then_some(()).ok_or(Fault::BadPassword)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn a_name_is_tidied_or_refused() {
        for (typed, wanted) in [
            ("  Great\n Aunt ", Some("Great Aunt")),
            ("Gr\u{200b}an\u{202e}", Some("Gran")),
            ("奶奶 👩‍👩‍👧", Some("奶奶 👩‍👩‍👧")),
            ("<b>", Some("<b>")),
            (" \u{3164}\u{200d} ", None),
            ("abcdefghijklmnopqrstu", None),
        ] {
            assert_eq!(tidy_name(typed).ok().as_deref(), wanted, "{typed}");
        }
    }

    #[test]
    fn only_the_names_that_a_server_makes_up_are_translated() {
        Language::of_locale("de").unwrap().speaking(|| {
            for (name, guest, shown) in [
                (UNNAMED, true, t!("name-unnamed")),
                (
                    "Anonymous 2",
                    true,
                    t!("name-unnamed-numbered", number = "2"),
                ),
                (DELETED, false, t!("name-deleted")),
                (UNNAMED, false, UNNAMED.into()),
                ("Anonymous Gran", true, "Anonymous Gran".into()),
            ] {
                let name = name.into();
                assert_eq!(Profile { name, guest }.shown_name(), shown);
            }
        });
    }
}
