//! What happened at the table, entry by entry.

use serde::{Deserialize, Serialize};

use crate::notebook::case::Case;
use crate::notebook::case::card::{Card, CardSet, Trio};
use crate::notebook::case::deck::Deck;
use crate::notebook::case::departure::LeftCards;
use crate::notebook::case::limits::{CaseError, all_differ, ensure};
use crate::notebook::case::mark::Mark;
use crate::notebook::case::seat::SeatId;
pub(crate) use crate::notebook::case::suggestion::{Shown, Suggestion};
use crate::text::phrase;

/// An entry's place is its index in the log, not a part of its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EntryId {
    pub(crate) author: u64,
    pub(crate) counter: u32,
}

impl EntryId {
    /// The author of entries that only I know of. They are counted apart, so
    /// that they leave no gaps in the ids of the public log.
    pub(crate) const PRIVATE: u64 = 255;

    /// The next id of `author`'s, given those in use.
    pub(crate) fn after(author: u64, used: impl Iterator<Item = Self>) -> Self {
        let own = used.filter(|id| id.author == author);
        let counter = own
            .map(|id| id.counter.saturating_add(1))
            .max()
            .unwrap_or(0);
        Self { author, counter }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    pub(crate) id: EntryId,
    pub(crate) event: Event,
    /// Switched off: kept, but nothing follows from it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) unsure: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Event {
    Suggestion(Suggestion),
    WrongAccusation {
        accuser: SeatId,
        cards: Trio,
    },
    Holds {
        seat: SeatId,
        card: Card,
    },
    Lacks {
        seat: SeatId,
        card: Card,
    },
    WholeHand {
        seat: SeatId,
        cards: CardSet,
    },
    /// It is in the envelope or among the leftovers.
    NobodyHolds {
        card: Card,
    },
    /// A face-down leftover was turned over.
    TurnedUp {
        card: Card,
    },
    /// A face-down leftover was looked at.
    Peeked {
        card: Card,
    },
    WentHome {
        seat: SeatId,
        cards: LeftCards,
    },
    /// All that I got when the cards of someone who went home were shared out. It may be none.
    Received {
        from: SeatId,
        cards: CardSet,
    },
}

/// Where in the log an entry is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Slot {
    End,
    Before(EntryId),
    Over(EntryId),
}

impl Slot {
    /// The end, if the entry that it names has gone.
    pub(crate) fn place(self, case: &Case) -> usize {
        match self {
            Self::Before(id) | Self::Over(id) => {
                case.entry(id).map_or(case.log.len(), |(place, _)| place)
            }
            Self::End => case.log.len(),
        }
    }

    /// The entry that would be replaced.
    pub(crate) fn entry(self, case: &Case) -> Option<&Entry> {
        case.log
            .get(self.place(case))
            .filter(|_| matches!(self, Self::Over(_)))
    }
}

impl Case {
    /// An entry and its place in the log.
    pub(crate) fn entry(&self, id: EntryId) -> Option<(usize, &Entry)> {
        self.log
            .iter()
            .enumerate()
            .find(|(_, entry)| entry.id == id)
    }

    pub(crate) fn put_entry(&mut self, slot: Slot, author: u64, event: Event) {
        let id = EntryId::after(author, self.log.iter().map(|entry| entry.id));
        self.put_entry_as(slot, id, event);
    }

    /// A corrected entry stays switched off if it was, and keeps its id unless it goes from private to public or back.
    pub(crate) fn put_entry_as(&mut self, slot: Slot, id: EntryId, event: Event) {
        let place = slot.place(self);
        let old = slot.entry(self).is_some().then(|| self.log.remove(place));
        let unsure = old.as_ref().is_some_and(|old| old.unsure);
        let kept = old.filter(|old| old.is_private() == (id.author == EntryId::PRIVATE));
        let id = kept.map_or(id, |old| old.id);
        self.log.insert(place, Entry { id, event, unsure });
    }

    pub(crate) fn last_turn(&self) -> Option<EntryId> {
        let last = self
            .log
            .iter()
            .rfind(|entry| entry.event.player_in_turn().is_some());
        last.map(|entry| entry.id)
    }

    pub(crate) fn knows_everyone_in(&self, entry: &Entry) -> bool {
        entry
            .event
            .seats()
            .into_iter()
            .all(|seat| self.seat(seat).is_some())
    }

    /// The entries that facts may be drawn from.
    pub(crate) fn trusted_log(&self) -> impl Iterator<Item = &Entry> {
        self.log
            .iter()
            .filter(|entry| !entry.unsure && self.knows_everyone_in(entry))
    }

    /// The cards that I have seen with my own eyes, which therefore were not in the envelope.
    pub(crate) fn cards_seen(&self) -> CardSet {
        let marked = self.marks.iter().filter(|&(_, mark)| mark == Mark::Seen);
        self.my_cards()
            | self.cards_seen_at_the_table()
            | marked.map(|(cell, _)| cell.card).collect()
    }

    /// Those of them that the setup or the log has, which no mark can change.
    pub(crate) fn cards_seen_at_the_table(&self) -> CardSet {
        let (face_up, peeked) = self.leftovers_seen();
        let seen_in = |entry: &Entry| match &entry.event {
            Event::WentHome { .. } | Event::Received { .. } => entry.event.cards(),
            event => event
                .shown()
                .iter()
                .filter_map(|showing| showing.card)
                .collect(),
        };
        self.trusted_log()
            .map(seen_in)
            .fold(face_up | peeked, |all, cards| all | cards)
    }

    /// The leftover cards that lie face up, and those that I have peeked at.
    pub(crate) fn leftovers_seen(&self) -> (CardSet, CardSet) {
        let entries = self.log.iter().filter(|entry| !entry.unsure);
        entries.fold(
            (self.rules.face_up, CardSet::EMPTY),
            |(up, peeked), entry| match entry.event {
                Event::TurnedUp { card } => (up | card.into(), peeked),
                Event::Peeked { card } => (up, peeked | card.into()),
                _ => (up, peeked),
            },
        )
    }
}

impl Entry {
    pub(crate) fn is_private(&self) -> bool {
        self.id.author == EntryId::PRIVATE
    }

    /// The entry as everyone at the table saw it.
    pub(crate) fn public_part(&self) -> Option<Self> {
        (!self.is_private()).then(|| Self {
            event: self.event.clone().without_shown_cards(),
            ..*self
        })
    }
}

impl Event {
    pub(crate) fn without_shown_cards(mut self) -> Self {
        if let Self::Suggestion(Suggestion { shown, .. }) = &mut self {
            shown.iter_mut().for_each(|showing| showing.card = None);
        }
        self
    }

    pub(crate) fn shown(&self) -> &[Shown] {
        match self {
            Self::Suggestion(Suggestion { shown, .. }) => shown,
            _ => &[],
        }
    }

    pub(crate) fn is_same_in_public(&self, other: &Self) -> bool {
        self.clone().without_shown_cards() == other.clone().without_shown_cards()
    }

    /// Whether this is `other` again, or a fuller account of a half-heard turn.
    pub(crate) fn completes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Suggestion(full), Self::Suggestion(part)) => full.completes(part),
            _ => self == other,
        }
    }

    pub(crate) fn is_half_heard(&self) -> bool {
        matches!(self, Self::Suggestion(turn) if turn.is_half_heard())
    }

    /// Whose turn it was, for the kinds of entry that take one.
    pub(crate) fn player_in_turn(&self) -> Option<SeatId> {
        match *self {
            Self::Suggestion(Suggestion { asker: seat, .. })
            | Self::WrongAccusation { accuser: seat, .. } => Some(seat),
            _ => None,
        }
    }

    pub(crate) fn seats(&self) -> Vec<SeatId> {
        match self {
            Self::Suggestion(Suggestion {
                asker,
                passed,
                excused,
                shown,
                ..
            }) => {
                let showers = shown.iter().flat_map(|showing| &showing.seat);
                [asker]
                    .into_iter()
                    .chain(passed)
                    .chain(excused)
                    .chain(showers)
                    .copied()
                    .collect()
            }
            Self::WrongAccusation { accuser: seat, .. }
            | Self::Holds { seat, .. }
            | Self::Lacks { seat, .. }
            | Self::WholeHand { seat, .. }
            | Self::WentHome { seat, .. }
            | Self::Received { from: seat, .. } => vec![*seat],
            Self::NobodyHolds { .. } | Self::TurnedUp { .. } | Self::Peeked { .. } => vec![],
        }
    }

    pub(crate) fn cards(&self) -> CardSet {
        match *self {
            Self::Suggestion(ref turn) => turn.heard(),
            Self::WrongAccusation { cards, .. } => CardSet::from_iter(cards),
            Self::WholeHand { cards, .. }
            | Self::Received { cards, .. }
            | Self::WentHome {
                cards: LeftCards::ShownToAll(cards),
                ..
            } => cards,
            Self::WentHome { .. } => CardSet::EMPTY,
            Self::Holds { card, .. }
            | Self::Lacks { card, .. }
            | Self::NobodyHolds { card }
            | Self::TurnedUp { card }
            | Self::Peeked { card } => card.into(),
        }
    }

    /// The same event with each card replaced, or `None` if one has no replacement.
    pub(crate) fn with_cards(&self, replace: impl Fn(Card) -> Option<Card>) -> Option<Self> {
        let mut event = self.clone();
        let cards: Vec<&mut Card> = match &mut event {
            Self::Suggestion(Suggestion { cards, shown, .. }) => {
                let seen = shown.iter_mut().filter_map(|showing| showing.card.as_mut());
                cards.iter_mut().flatten().chain(seen).collect()
            }
            Self::WrongAccusation { cards, .. } => cards.iter_mut().collect(),
            Self::WholeHand { cards, .. } | Self::Received { cards, .. } => {
                *cards = cards.iter().map(&replace).collect::<Option<_>>()?;
                vec![]
            }
            // The player has still gone, whatever they showed.
            Self::WentHome { cards, .. } => {
                if let LeftCards::ShownToAll(shown) = *cards {
                    let shown: Option<CardSet> = shown.iter().map(&replace).collect();
                    *cards = shown.map_or(LeftCards::SetAside, LeftCards::ShownToAll);
                }
                vec![]
            }
            Self::Holds { card, .. }
            | Self::Lacks { card, .. }
            | Self::NobodyHolds { card }
            | Self::TurnedUp { card }
            | Self::Peeked { card } => vec![card],
        };
        for card in cards {
            *card = replace(*card)?;
        }
        Some(event)
    }

    /// Seats are not checked: an entry outlives a seat that is removed.
    pub(crate) fn check(&self, deck: &Deck) -> Result<(), CaseError> {
        ensure(
            all_differ(self.seats()),
            phrase!("case-error-player-named-twice"),
        )?;
        let named = match self {
            Self::Suggestion(turn) => turn.cards,
            Self::WrongAccusation { cards, .. } => cards.map(Some),
            _ => return Ok(()),
        };
        let mut kinds = named.into_iter().zip(deck.groups());
        ensure(
            kinds.all(|(card, group)| card.is_none_or(|card| group.contains(card))),
            phrase!("case-error-entry-kinds"),
        )?;
        let mut seen = self.shown().iter().filter_map(|showing| showing.card);
        ensure(
            seen.all(|card| named.contains(&Some(card))),
            phrase!("case-error-shown-unasked"),
        )?;
        ensure(
            self.shown().len() < 2 || self.shown().iter().all(|showing| showing.seat.is_some()),
            phrase!("case-error-who-showed-unclear"),
        )?;
        Ok(())
    }
}
