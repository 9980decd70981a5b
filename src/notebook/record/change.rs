//! A public change: one thing that someone said, which the whole table may know.

use serde::{Deserialize, Serialize};

use super::{ChangeId, PhoneId};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::deck::Deck;
use crate::notebook::case::ending::GameOver;
use crate::notebook::case::log::{EntryId, Event};
use crate::notebook::case::rules::{Help, Leftovers, Rules, Variant};
use crate::notebook::case::seat::{Seat, SeatId};
use crate::notebook::case::{Case, PublicId};
use crate::support::json::is_default;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Change {
    pub(crate) id: ChangeId,
    /// Higher than that of every change that its author had.
    pub(crate) clock: u64,
    /// Seconds since 1970 on its author's phone. An entry that is put in among earlier ones has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) at: Option<u32>,
    pub(crate) said: Said,
    /// It passes on this change, whose own author is not there to send it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) repeats: Option<ChangeId>,
    /// Why the server did not take it as it was.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rejected: Option<Rejection>,
}

/// Only [`Said::End`] and [`Said::ShowHand`] have room for a secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Said {
    Log(Logging),
    /// Replaces what the changes in `from` said of an entry. With no `to`, it deletes that.
    Correct {
        entry: EntryId,
        from: Vec<ChangeId>,
        to: Option<PublicEvent>,
    },
    SwitchOff(EntryId),
    /// Answers the changes in `from`, and no others that switched the entry off.
    SwitchOn {
        entry: EntryId,
        from: Vec<ChangeId>,
    },
    OneTurn([EntryId; 2]),
    TwoTurns([EntryId; 2]),
    /// The server's clock is so many seconds ahead of this phone's. That changed at logical clock `since`, or later.
    Clock {
        ahead: i32,
        since: u64,
    },
    Undo(ChangeId),
    /// This player let their turn go by, after that entry.
    NoSuggestion {
        seat: SeatId,
        after: Option<EntryId>,
    },
    HandSize {
        seat: SeatId,
        size: Option<u8>,
    },
    EveryoneAnswers(bool),
    Variant(Variant),
    Leftovers(Option<Leftovers>),
    FaceUp {
        card: Card,
        is_up: bool,
    },
    /// One that is rejected with [`Rejection::SeatInUse`] asks for the seat.
    Sit(Option<SeatId>),
    /// From the seat's holder or the host, to a phone that has asked for it.
    AnswerForSeat {
        seat: SeatId,
        phone: PhoneId,
        yes: bool,
        /// With a yes, both phones have the seat, as a team.
        #[serde(default, skip_serializing_if = "is_default")]
        shared: bool,
    },
    End(GameOver),
    Reopen,
    /// It holds only for as long as the change that ended the game does. No cards takes the hand back.
    ShowHand {
        ending: ChangeId,
        seat: SeatId,
        cards: CardSet,
    },
    /// The hand sizes in `seats` are not read, and `deck` may only rename cards.
    Players {
        deck: Box<Deck>,
        seats: Vec<Seat>,
    },
    /// The most help for everyone, in place of any for one seat.
    Cap(Help),
    CapSeat {
        seat: SeatId,
        help: Help,
    },
    /// It keeps a number, so that there is no gap.
    Nothing,
}

/// One phone's account of something that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Logging {
    pub(crate) entry: EntryId,
    /// Without it, the entry only keeps its neighbours in order.
    pub(crate) event: Option<PublicEvent>,
    /// The latest entries that its author had. All that came before those came before this.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) after: Vec<EntryId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) before: Vec<EntryId>,
}

/// An event as everyone saw it. However one is made or read, the card that was shown is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Event")]
pub(crate) struct PublicEvent(Event);

impl From<Event> for PublicEvent {
    fn from(event: Event) -> Self {
        Self(event.without_shown_cards())
    }
}

impl std::ops::Deref for PublicEvent {
    type Target = Event;

    fn deref(&self) -> &Event {
        &self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rejection {
    HostOnly,
    SeatInUse,
    #[serde(other)]
    Invalid,
}

/// A table before anything is said.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Setting {
    pub(crate) deck: Deck,
    pub(crate) seats: Vec<Seat>,
    pub(crate) rules: Rules,
}

impl Setting {
    pub(crate) fn of(case: &Case) -> Self {
        Self {
            deck: case.deck.clone(),
            seats: case.seats.clone(),
            rules: case.rules.clone(),
        }
    }

    pub(crate) fn to_case(&self, public_id: PublicId) -> Case {
        Case {
            rules: self.rules.clone(),
            ..Case::new(public_id, self.deck.clone(), self.seats.clone())
        }
    }
}

impl Change {
    pub(crate) fn new(id: ChangeId, clock: u64, at: Option<u32>, said: Said) -> Self {
        Self {
            id,
            clock,
            at,
            said,
            repeats: None,
            rejected: None,
        }
    }

    /// The id by which other changes know it, whoever passed it on.
    pub(crate) fn original(&self) -> ChangeId {
        self.repeats.unwrap_or(self.id)
    }

    /// Who answers for it.
    pub(crate) fn by(&self) -> PhoneId {
        self.id.phone()
    }

    /// The same change with its words taken out.
    pub(crate) fn blanked(&self) -> Self {
        let mut blank = self.clone();
        match &mut blank.said {
            Said::Log(Logging { event, .. }) => *event = None,
            said => *said = Said::Nothing,
        }
        blank
    }

    /// What a table keeps of a change that it does not take.
    #[cfg(any(feature = "room-server", test))]
    pub(crate) fn rejected_as(self, why: Rejection) -> Self {
        let asks_for_a_seat = why == Rejection::SeatInUse && matches!(self.said, Said::Sit(_));
        Self {
            rejected: Some(why),
            ..if asks_for_a_seat {
                self
            } else {
                self.blanked()
            }
        }
    }

    /// Whether it takes the place of a copy with the same id that is as its author made it.
    pub(crate) fn overrules(&self) -> bool {
        self.is_blank() || self.rejected.is_some()
    }

    pub(super) fn is_blank(&self) -> bool {
        matches!(
            self.said,
            Said::Nothing | Said::Log(Logging { event: None, .. })
        )
    }
}

impl Said {
    /// The entry that it logs, corrects or switches.
    pub(crate) fn entry(&self) -> Option<EntryId> {
        match *self {
            Self::Log(Logging { entry, .. })
            | Self::Correct { entry, .. }
            | Self::SwitchOff(entry)
            | Self::SwitchOn { entry, .. } => Some(entry),
            _ => None,
        }
    }

    pub(crate) fn event(&self) -> Option<&PublicEvent> {
        match self {
            Self::Log(Logging { event, .. }) | Self::Correct { to: event, .. } => event.as_ref(),
            _ => None,
        }
    }

    pub(super) fn seats(&self) -> Vec<SeatId> {
        match *self {
            Self::NoSuggestion { seat, .. }
            | Self::HandSize { seat, .. }
            | Self::Sit(Some(seat))
            | Self::AnswerForSeat { seat, .. }
            | Self::CapSeat { seat, .. }
            | Self::ShowHand { seat, .. } => vec![seat],
            Self::End(over) => Vec::from_iter(over.won_by()),
            _ => self.event().map_or(Vec::new(), |event| event.seats()),
        }
    }

    /// These are all that a link or a backup holds.
    pub(super) fn shapes_the_log(&self) -> bool {
        self.entry().is_some()
            || matches!(
                self,
                Self::OneTurn(_) | Self::TwoTurns(_) | Self::Clock { .. }
            )
    }

    pub(crate) fn is_the_hosts(&self) -> bool {
        matches!(
            self,
            Self::Players { .. } | Self::Cap(_) | Self::CapSeat { .. }
        )
    }

    /// Whether any phone may say it, and so pass it on for another.
    pub(super) fn is_anyones(&self) -> bool {
        !self.is_the_hosts()
            && !matches!(
                self,
                Self::Sit(_) | Self::AnswerForSeat { .. } | Self::ShowHand { .. }
            )
    }
}
