//! Writing and reading a link's tagged sections. A tag's type is frozen once released: new data gets a new tag.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::LinkFault;
use super::tags::FIRST_OPTIONAL;
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::limits::CaseError;
use crate::support::json::is_default;

#[derive(Default)]
pub(super) struct SectionWriter(pub(super) Vec<u8>);

impl SectionWriter {
    pub(super) fn put<T: Serialize + Default + PartialEq>(&mut self, tag: u8, value: T) {
        if !is_default(&value) {
            let bytes = postcard::to_allocvec(&value).unwrap_or_default();
            self.0
                .extend(postcard::to_allocvec(&(tag, bytes)).unwrap_or_default());
        }
    }
}

pub(super) struct SectionReader<'a>(BTreeMap<u8, &'a [u8]>);

impl<'a> SectionReader<'a> {
    pub(super) fn new(mut bytes: &'a [u8]) -> Result<Self, LinkFault> {
        let mut sections = BTreeMap::new();
        while !bytes.is_empty() {
            let ((tag, section), rest) =
                postcard::take_from_bytes(bytes).map_err(|_| LinkFault::Altered)?;
            if sections.insert(tag, section).is_some() {
                return Err(LinkFault::Altered);
            }
            bytes = rest;
        }
        Ok(Self(sections))
    }

    pub(super) fn take<T: DeserializeOwned + Default>(&mut self, tag: u8) -> Result<T, LinkFault> {
        match self.0.remove(&tag).map(postcard::take_from_bytes) {
            None => Ok(T::default()),
            Some(Ok((value, []))) => Ok(value),
            Some(_) => Err(LinkFault::Altered),
        }
    }

    pub(super) fn finish(self) -> Result<(), LinkFault> {
        match self.0.keys().next() {
            Some(&tag) if tag < FIRST_OPTIONAL => Err(LinkFault::Newer),
            _ => Ok(()),
        }
    }
}

pub(super) fn numbers(cards: CardSet) -> Vec<u8> {
    cards.iter().map(Card::number).collect()
}

pub(super) fn card_set(numbers: Vec<u8>) -> Result<CardSet, CaseError> {
    numbers.into_iter().map(Card::try_from).collect()
}

/// The checksum has passed, so a value past the end of a list is one added later.
pub(super) fn nth<T: Copy>(values: &[T], place: u8) -> Result<T, LinkFault> {
    values
        .get(usize::from(place))
        .copied()
        .ok_or(LinkFault::Newer)
}
