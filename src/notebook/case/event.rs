//! The things that can happen at the table.

use serde::{Deserialize, Serialize};

use super::id::EntryId;
use super::suggestion::{Shown, Suggestion};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::Deck;
use crate::notebook::case::limits::{CaseError, all_differ, ensure};
use crate::notebook::case::question::{Asks, QuestionForm};
use crate::notebook::case::seat::SeatId;
use crate::support::sorting::distinct;
use crate::text::phrase;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Event {
    Suggestion(Suggestion),
    WrongAccusation {
        accuser: SeatId,
        cards: CardSet,
    },
    Holds {
        seat: SeatId,
        card: Card,
    },
    Lacks {
        seat: SeatId,
        card: Card,
    },
    HoldsOneOf {
        seat: SeatId,
        cards: CardSet,
    },
    /// The player is out, and their whole hand lies face up. They answer no more.
    LaidDown {
        seat: SeatId,
        cards: CardSet,
    },
    /// A look at one card of another hand, outside any question. With the card, it is private.
    Saw {
        viewer: SeatId,
        holder: SeatId,
        card: Option<Card>,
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
    /// I looked at a face-down card, which may have lain in a room.
    Peeked {
        card: Card,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        room: Option<Card>,
    },
    /// Someone else did.
    PeekedBy {
        seat: SeatId,
        room: Option<Card>,
    },
    /// All at once, the first of each pair gave cards to the second.
    ChangedHands {
        pairs: Vec<[SeatId; 2]>,
    },
    /// My part in that entry. An empty set says nothing.
    Traded {
        entry: EntryId,
        seat: SeatId,
        gave: CardSet,
        got: CardSet,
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
            | Self::HoldsOneOf { seat, .. }
            | Self::LaidDown { seat, .. }
            | Self::PeekedBy { seat, .. }
            | Self::Traded { seat, .. }
            | Self::WentHome { seat, .. }
            | Self::Received { from: seat, .. } => vec![*seat],
            Self::Saw { viewer, holder, .. } => vec![*viewer, *holder],
            Self::ChangedHands { pairs } => distinct(pairs.iter().flatten().copied()),
            Self::NobodyHolds { .. } | Self::TurnedUp { .. } | Self::Peeked { .. } => vec![],
        }
    }

    /// Whether answers after it are read differently from those before, so that its place in the log matters.
    pub(crate) fn changes_the_hands(&self) -> bool {
        matches!(
            self,
            Self::WentHome { .. } | Self::LaidDown { .. } | Self::ChangedHands { .. }
        )
    }

    /// All that it names.
    pub(crate) fn cards(&self) -> CardSet {
        match *self {
            Self::Suggestion(ref turn) => turn.heard(),
            Self::WrongAccusation { cards, .. }
            | Self::HoldsOneOf { cards, .. }
            | Self::LaidDown { cards, .. }
            | Self::WholeHand { cards, .. }
            | Self::Received { cards, .. }
            | Self::WentHome {
                cards: LeftCards::ShownToAll(cards),
                ..
            } => cards,
            Self::WentHome { .. } | Self::ChangedHands { .. } => CardSet::EMPTY,
            Self::Holds { card, .. }
            | Self::Lacks { card, .. }
            | Self::NobodyHolds { card }
            | Self::TurnedUp { card } => card.into(),
            Self::Peeked { card, room } => room.into_iter().chain([card]).collect(),
            Self::Saw { card, .. } | Self::PeekedBy { room: card, .. } => {
                card.into_iter().collect()
            }
            Self::Traded { gave, got, .. } => gave | got,
        }
    }

    /// The same event in the deck of `form`, or `None` if a card that it needs has no replacement there.
    pub(crate) fn with_cards(
        &self,
        form: QuestionForm,
        replace: impl Fn(Card) -> Option<Card>,
    ) -> Option<Self> {
        let replace_all = |cards: CardSet| cards.iter().map(&replace).collect::<Option<CardSet>>();
        let mut event = self.clone();
        match &mut event {
            Self::Suggestion(Suggestion { cards, shown, .. }) => {
                let heard = replace_all(cards.heard())?;
                // A category that the deck lacked until now may have been named too.
                let is_short = form.asks == Asks::OneOfEach && heard.len() < form.groups.len();
                *cards = cards
                    .whole()
                    .filter(|_| !is_short)
                    .map_or(form.partly(heard), |_| heard.into());
                for card in shown.iter_mut().filter_map(|showing| showing.card.as_mut()) {
                    *card = replace(*card)?;
                }
            }
            Self::WrongAccusation { cards, .. } => {
                *cards = replace_all(*cards).filter(|&cards| form.for_accusing().is_whole(cards))?
            }
            Self::HoldsOneOf { cards, .. }
            | Self::WholeHand { cards, .. }
            | Self::Received { cards, .. } => *cards = replace_all(*cards)?,
            // The player has still stopped answering, whatever they showed.
            Self::LaidDown { seat, cards } => match replace_all(*cards) {
                Some(new) => *cards = new,
                None => {
                    event = Self::WentHome {
                        seat: *seat,
                        cards: LeftCards::SetAside,
                    }
                }
            },
            Self::WentHome { cards, .. } => {
                if let LeftCards::ShownToAll(shown) = *cards {
                    *cards = replace_all(shown).map_or(LeftCards::SetAside, LeftCards::ShownToAll);
                }
            }
            Self::Holds { card, .. }
            | Self::Lacks { card, .. }
            | Self::NobodyHolds { card }
            | Self::TurnedUp { card } => *card = replace(*card)?,
            Self::Peeked { card, room } => {
                (*card, *room) = (replace(*card)?, room.and_then(&replace))
            }
            Self::Saw { card, .. } | Self::PeekedBy { room: card, .. } => {
                *card = card.and_then(&replace)
            }
            Self::Traded { gave, got, .. } => {
                (*gave, *got) = (replace_all(*gave)?, replace_all(*got)?)
            }
            Self::ChangedHands { .. } => {}
        }
        Some(event)
    }

    /// Seats are not checked: an entry outlives a seat that is removed. Nor is the box's form of question, which may be changed.
    pub(crate) fn check(&self, deck: &Deck) -> Result<(), CaseError> {
        let named_twice = phrase!("case-error-player-named-twice");
        ensure(all_differ(self.seats()), named_twice)?;
        match self {
            Self::Suggestion(turn) => {
                ensure(
                    turn.cards.fits(deck.categories().len()),
                    phrase!("case-error-question-cards"),
                )?;
                let mut seen = turn.shown.iter().filter_map(|showing| showing.card);
                ensure(
                    seen.all(|card| turn.heard().contains(card)),
                    phrase!("case-error-shown-unasked"),
                )?;
                ensure(
                    turn.shown.len() < 2 || !turn.missed_who_showed(),
                    phrase!("case-error-who-showed-unclear"),
                )
            }
            Self::WrongAccusation { cards, .. } => ensure(
                deck.is_one_of_each(*cards),
                phrase!("case-error-entry-kinds"),
            ),
            Self::HoldsOneOf { cards, .. } => {
                ensure(!cards.is_empty(), phrase!("case-error-question-cards"))
            }
            Self::ChangedHands { pairs } => {
                let are_apart = |side: usize| all_differ(pairs.iter().map(|pair| pair[side]));
                ensure(
                    are_apart(0) && are_apart(1) && pairs.iter().all(|[from, to]| from != to),
                    named_twice,
                )
            }
            _ => Ok(()),
        }
    }
}

/// What became of the cards of a player who went home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LeftCards {
    SetAside,
    ShownToAll(CardSet),
    SharedOut,
}
