//! A change to a text, kept small however long the text is.

use serde::{Deserialize, Serialize};

use crate::support::checksum::crc32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Splice {
    /// Of the whole text that it applies to.
    checksum: u32,
    /// In bytes.
    start: usize,
    removed: usize,
    inserted: String,
}

impl Splice {
    /// `None` if the texts are the same.
    pub(crate) fn between(from: &str, to: &str) -> Option<Self> {
        fn common(pairs: impl Iterator<Item = (char, char)>) -> usize {
            pairs
                .take_while(|(a, b)| a == b)
                .map(|(a, _)| a.len_utf8())
                .sum()
        }
        if from == to {
            return None;
        }
        let start = common(from.chars().zip(to.chars()));
        let end = common(from[start..].chars().rev().zip(to[start..].chars().rev()));
        Some(Self {
            checksum: crc32(from.as_bytes()),
            start,
            removed: from.len() - start - end,
            inserted: to[start..to.len() - end].into(),
        })
    }

    pub(crate) fn inserted(&self) -> &str {
        &self.inserted
    }

    /// `None` if `text` is not the one that this was made from.
    pub(crate) fn applied_to(&self, text: &str) -> Option<String> {
        let (head, rest) = text.split_at_checked(self.start)?;
        let tail = rest.get(self.removed..)?;
        (crc32(text.as_bytes()) == self.checksum).then(|| [head, &self.inserted, tail].concat())
    }
}
