//! The end of a game at a live table. It is shared only once someone says who won, or that nobody did, and only a hand that its owner shows.

use serde::{Deserialize, Serialize};

use super::{Edit, Ledger, Live, PhoneId, Snapshot};
use crate::notebook::case::Case;
use crate::notebook::case::card::CardSet;
use crate::notebook::case::ending::{GameOver, Winner};
use crate::notebook::case::limits::{CaseError, PLAYERS, ensure};
use crate::notebook::case::seat::SeatId;
use crate::text::phrase;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ending {
    game_over: GameOver,
    hands: Vec<(SeatId, CardSet)>,
}

/// What another phone has done to the ending.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EndingNews {
    Ended,
    Reopened,
    HandShown(SeatId),
}

impl EndingNews {
    pub(crate) fn between(before: Option<Ending>, after: Option<Ending>) -> Option<Self> {
        match (before, after) {
            (None, None) => None,
            (Some(_), None) => Some(Self::Reopened),
            (Some(old), Some(new)) if old.game_over.result() == new.game_over.result() => {
                let shown = new.hands.iter().find(|hand| !old.hands.contains(hand));
                shown.map(|&(seat, _)| Self::HandShown(seat))
            }
            (_, Some(_)) => Some(Self::Ended),
        }
    }
}

impl Ledger {
    fn game_over(&self) -> Option<GameOver> {
        Some(self.ending.as_ref()?.game_over)
    }

    /// Two phones that say the same thing agree. Otherwise the first to arrive stands.
    pub(super) fn end(
        &mut self,
        from: Option<Winner>,
        to: Option<GameOver>,
    ) -> Result<(), CaseError> {
        let now = self.game_over().map(GameOver::result);
        if now == to.map(GameOver::result) {
            return Ok(());
        } else if now.and_then(|(winner, _)| winner) != from {
            return Err(CaseError::Overtaken);
        }
        let hands = self.ending.clone().map_or(Vec::new(), |old| old.hands);
        self.set_ending(to.map(|game_over| Ending { game_over, hands }))
    }

    /// No cards takes the hand back.
    pub(super) fn show_hand(
        &mut self,
        by: PhoneId,
        seat: SeatId,
        cards: CardSet,
    ) -> Result<(), CaseError> {
        let is_theirs = self.phone_in(seat).is_some_and(|phone| phone.id == by);
        let ending = self.ending.clone().filter(|_| is_theirs);
        let mut ending = ending.ok_or(CaseError::NotMyHandToShow)?;
        ending.hands.retain(|&(other, _)| other != seat);
        ending
            .hands
            .extend((!cards.is_empty()).then_some((seat, cards)));
        self.set_ending(Some(ending))
    }

    pub(super) fn set_ending(&mut self, ending: Option<Ending>) -> Result<(), CaseError> {
        if let Some(Ending { game_over, hands }) = &ending {
            let deck = &self.setting.deck;
            ensure(game_over.winner.is_some(), phrase!("case-error-no-winner"))?;
            ensure(
                game_over.answer.is_none_or(|trio| deck.has_trio(trio)),
                phrase!("case-error-answer-kinds"),
            )?;
            ensure(
                hands.len() <= *PLAYERS.end(),
                phrase!("case-error-too-many-hands"),
            )?;
            ensure(
                hands.iter().all(|(_, cards)| cards.is_within(deck.cards())),
                phrase!("case-error-card-not-in-deck"),
            )?;
        }
        (self.ending, self.ending_changed) = (ending, self.version);
        Ok(())
    }
}

impl Live {
    /// Whether saying who won ends the game for the others too. The first release's server has no place for one.
    pub(crate) fn shares_endings(&self) -> bool {
        self.last
            .as_ref()
            .is_some_and(|last| last.ledger.is_current())
    }

    /// Whether the case's ending is the table's, and not one from before it joined.
    pub(crate) fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    pub(crate) fn has_laid_down(&self, seat: SeatId) -> bool {
        self.ending
            .iter()
            .flat_map(|ending| &ending.hands)
            .any(|&(other, _)| other == seat)
    }

    /// Hands are not written from the case, so that no Undo can send one.
    pub(super) fn write_ending(
        &mut self,
        table: &mut Snapshot,
        before: &Case,
        after: &Case,
    ) -> Result<(), CaseError> {
        let (from, to) = (table.ledger.game_over(), after.decided_ending());
        if !self.shares_endings() || before.game_over == after.game_over || from == to {
            return Ok(());
        }
        self.own_ending = after.game_over.filter(|_| to.is_none());
        let from = from.and_then(|over| over.winner);
        self.send(table, Edit::End { from, to })
    }

    /// Hands that I entered myself stay, unless their owners lay them down.
    pub(super) fn project_ending(&mut self, table: &Ledger, case: &mut Case) {
        let last = std::mem::replace(&mut self.ending, table.ending.clone());
        let laid_down = last
            .iter()
            .flat_map(|last| &last.hands)
            .map(|&(seat, _)| seat);
        laid_down
            .chain(case.me)
            .for_each(|seat| case.set_shown_hand(seat, CardSet::EMPTY));
        match &table.ending {
            Some(Ending { game_over, hands }) => {
                if last.is_none() && case.game_over != Some(*game_over) {
                    self.own_ending = case.game_over;
                }
                case.game_over = Some(*game_over);
                let seated = hands
                    .iter()
                    .filter(|&&(seat, _)| case.seats.iter().any(|known| known.id == seat));
                case.shown_hands.extend(seated.copied());
            }
            None if last.is_some() => match self.own_ending.take() {
                None => case.reopen(),
                own => case.game_over = own,
            },
            None => {}
        }
        self.blank_what_was_taken_back();
    }

    /// An answer or a hand that has yet to be sent need never be. Edits are counted, so each leaves one that does nothing.
    fn blank_what_was_taken_back(&mut self) {
        let hands = self.ending.as_ref().map(|ending| &ending.hands);
        for edit in &mut self.unsent {
            let is_taken_back = match *edit {
                Edit::End { to, .. } => to.is_some() && hands.is_none(),
                Edit::ShowHand { seat, cards } => {
                    !cards.is_empty() && hands.is_none_or(|hands| !hands.contains(&(seat, cards)))
                }
                _ => false,
            };
            if is_taken_back {
                *edit = Edit::RestoreEnding {
                    ending: None,
                    changed: 0,
                };
            }
        }
    }
}
