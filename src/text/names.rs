//! Names as people type them, in any script.

use unicode_segmentation::UnicodeSegmentation;

const ISOLATE: char = '\u{2068}';

/// Keeps a right-to-left name from reordering the sentence around it.
pub(crate) fn isolated(name: &str) -> String {
    let right_to_left =
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fefc}');
    if name.contains(right_to_left) && !name.contains(ISOLATE) {
        isolate(name)
    } else {
        name.to_owned()
    }
}

pub(super) fn isolate(name: &str) -> String {
    format!("{ISOLATE}{name}\u{2069}")
}

/// A name's letters in capitals, as a reader counts them: a flag or a joined emoji is one.
pub(crate) fn capitals(name: &str) -> impl Iterator<Item = String> {
    name.graphemes(true).map(str::to_uppercase)
}

/// The same for one name however a keyboard has typed it. Accents stay, since they can tell two people apart.
pub(crate) fn comparable(name: &str) -> String {
    let name = super::formats::decomposed(name.trim()).to_lowercase();
    name.replace(['’', '‘', 'ʼ', '´', '`'], "'")
}

/// The same without its accents.
pub(crate) fn searchable(name: &str) -> String {
    comparable(name).replace(|letter| matches!(letter, '\u{300}'..='\u{36f}'), "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_known_however_it_was_typed() {
        assert_eq!(comparable("O’Neil "), comparable("o'neil"));
        assert_eq!(comparable("Zoé"), comparable("Zoe\u{301}"));
        assert_ne!(comparable("Bà"), comparable("Ba"));
        assert_eq!(searchable("Zoé"), "zoe");
    }

    #[test]
    fn a_first_letter_is_never_cut_in_two() {
        for (name, first) in [
            ("mum", "M"),
            ("e\u{301}lodie", "E\u{301}"),
            ("🇮🇪 Gran", "🇮🇪"),
            ("👩‍👩‍👧 Us", "👩‍👩‍👧"),
        ] {
            assert_eq!(capitals(name).next().as_deref(), Some(first));
        }
        assert_eq!(capitals("").next(), None);
    }
}
