//! Logging a turn tap by tap.

use super::{Controller, Edit, Effect, Report};
use crate::notebook::case::card::Card;
use crate::notebook::case::ending::Winner;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::{Event, Slot};
use crate::notebook::case::question::NamedCards;
use crate::notebook::case::seat::SeatId;
use crate::notebook::play::library::{Action, CaseId, News, NewsKind};
use crate::notebook::play::turn::{NextInput, OpenTurn, TurnTap, next_asker};
use crate::notebook::record::{Began, Draft, Record, Said, Writer};

/// How many turns behind the table someone may be in their logging.
const MOST_TURNS_BEHIND: usize = 3;
const MOST_SECONDS_BEHIND: i64 = 120;
const DOUBLE_TAP_MS: u64 = 350;
/// Longer than a busy phone keeps a tap waiting, and shorter than any turn at the table.
const SAME_RUN_MS: u64 = 8_000;

/// The card whose tap ended the last turn.
pub(super) struct LastCard {
    card: Card,
    at: u64,
    is_tapped_twice: bool,
}

/// An entry with these cards that another phone has just logged, unless mine would be grouped with it anyway.
pub(super) fn just_logged(
    record: &Record,
    asker: SeatId,
    cards: NamedCards,
    began: &Began,
) -> Option<News> {
    let turns = record
        .log
        .rows
        .iter()
        .rev()
        .filter_map(|row| match row.event()? {
            Event::Suggestion(turn) => Some((row, turn)),
            _ => None,
        });
    let heard = cards.heard();
    let is_next_to_play = next_asker(&record.case, record.case.log.len()) == asker;
    let (_, (row, turn)) =
        turns
            .take(MOST_TURNS_BEHIND)
            .enumerate()
            .find(|&(behind, (row, turn))| {
                let is_recent = record
                    .seconds_since(row, began.at)
                    .is_none_or(|seconds| seconds <= MOST_SECONDS_BEHIND);
                let is_asked_again =
                    turn.asker == asker && behind > 0 && (is_next_to_play || !is_recent);
                !row.has_no_history()
                    && !row.has_account_by(record.phone())
                    && !is_asked_again
                    && turn.may_name_the_same_as(cards)
                    && (turn.asker == asker || !(turn.heard() & heard).is_empty())
            })?;
    let is_grouped_anyway = turn.asker == asker && !record.log.was_known(row, &began.after);
    (!is_grouped_anyway).then_some(News {
        seat: record.table.seat_of(row.versions.first()?.0.by),
        kind: NewsKind::Logged,
        entry: row.id,
    })
}

impl Controller {
    /// What a tap on a card of the open case is for.
    pub(crate) fn open_turn(&self) -> Option<OpenTurn> {
        let (_, case) = self.open_case()?;
        Some(self.open_turns.1.current(case))
    }

    /// An entry from another phone that may be the same turn, which is asked about before anything else.
    pub(crate) fn same_turn(&self, open: &OpenTurn) -> Option<News> {
        let is_due = open.slot == Slot::End
            && !open.is_another_turn
            && !matches!(
                open.question(),
                NextInput::Cards | NextInput::Verdict | NextInput::WhoRevealed
            );
        let record = self.library.record(self.open?).filter(|_| is_due)?;
        just_logged(
            record,
            open.turn.asker(),
            open.turn.named()?,
            open.began.as_ref()?,
        )
    }

    pub(super) fn keep_open_turns_in_step(&mut self) {
        if self.open_turns.0 != self.open {
            let turns = self.open.map(|id| self.library.open_turns(id));
            self.open_turns = (self.open, turns.unwrap_or_default());
        }
        if let Some((id, case)) = self.open.and_then(|id| Some((id, self.library.case(id)?)))
            && self.open_turns.1.drop_if_orphaned(case)
        {
            self.note_turn_dropped(id);
            self.tell(id, Report::OpenEntryGone);
        }
    }

    pub(super) fn look_away(&mut self) {
        if let Some((id, case)) = self.open.and_then(|id| Some((id, self.library.case(id)?)))
            && self.open_turns.1.drop_if_untouched(case)
        {
            self.note_turn_dropped(id);
        }
    }

    pub(super) fn note_turn_dropped(&mut self, id: CaseId) {
        self.library.save_open_turns(id, &self.open_turns.1);
        self.effects.push(Effect::TurnClosed);
    }

    /// A second tap on the card that has just ended a turn is a slip, unless the next turn's other taps follow it.
    pub(super) fn tap_turn(
        &mut self,
        id: CaseId,
        tap: TurnTap,
        is_hidden: bool,
        now: u64,
    ) -> Result<(), CaseError> {
        if let Some(last) = self.last_card.take() {
            let (again, since) = (TurnTap::Card(last.card), now.abs_diff(last.at));
            if tap == again && since < DOUBLE_TAP_MS {
                self.last_card = Some(LastCard {
                    at: now,
                    is_tapped_twice: true,
                    ..last
                });
                return Ok(());
            } else if last.is_tapped_twice
                && tap != again
                && since < SAME_RUN_MS
                && matches!(tap, TurnTap::Card(_) | TurnTap::Asker(_))
            {
                self.take_tap(id, again, is_hidden, now)?;
            }
        }
        self.take_tap(id, tap, is_hidden, now)
    }

    /// While the notes are hidden, a card that I saw is asked for once they are not.
    fn take_tap(
        &mut self,
        id: CaseId,
        tap: TurnTap,
        is_hidden: bool,
        now: u64,
    ) -> Result<(), CaseError> {
        let case = self.library.case(id).filter(|_| self.open == Some(id));
        let case = case.ok_or(CaseError::Gone)?.clone();
        if matches!(
            tap,
            TurnTap::Begin {
                slot: Slot::End,
                ..
            }
        ) {
            self.open_turns.1.return_to_the_next();
        }
        let mut open = self.open_turns.1.current(&case);
        if !open.has_begun() || matches!(tap, TurnTap::Propose(_)) {
            open.is_another_turn = false;
            open.began = None;
        }
        if let (TurnTap::Card(card), false) = (tap, open.has_begun()) {
            self.notice_early_tap(card);
        }
        let same_turn = self.same_turn(&open);
        if let (TurnTap::Card(card), NextInput::WhichCard(_)) = (tap, open.question())
            && !open.cards_asked_for(&case).contains(card)
            && (!open.is_correction() || open.turn.heard().contains(card))
        {
            self.tell(id, Report::CannotBeTheCardShown(card));
            return Ok(());
        }
        let may_finish = open.take(tap, &case);
        open.began = (open.began).or_else(|| Some(self.library.record(id)?.begin(now)));
        let mut puts_off_cards = false;
        let cannot_ask = is_hidden || tap == TurnTap::Save;
        while cannot_ask && may_finish && matches!(open.question(), NextInput::WhichCard(_)) {
            open.turn.name_card(None);
            puts_off_cards = true;
        }
        self.effects.push(Effect::ClearMessage);
        let event = match tap {
            TurnTap::RevealedBy(holder) => open.reveal(holder),
            _ => open
                .to_event()
                .filter(|_| may_finish && self.same_turn(&open).is_none()),
        };
        let outcome = match (tap, same_turn, event) {
            (TurnTap::Cancel, ..) => Ok(true),
            (TurnTap::NoSuggestion(seat), ..) if seat == open.turn.asker() && !open.has_begun() => {
                let after = case.last_turn();
                let say = |writer: &mut Writer| writer.say(Said::NoSuggestion { seat, after });
                self.write(id, Action::NoSuggestion, now, say)
                    .map(|_| false)
            }
            (TurnTap::SameTurn, Some(news), _) => {
                let edit = open
                    .turn
                    .named()
                    .map(|cards| Edit::SameTurn(news.entry, cards));
                self.edit(id, edit.ok_or(CaseError::Overtaken)?, now)
                    .map(|()| true)
            }
            // Only the lesson has a turn to log and an answer of its own.
            (TurnTap::Verdict { .. } | TurnTap::RightDespiteMyNotes, ..)
                if case.mystery.is_some() =>
            {
                Err(CaseError::NotTheLessonsTurn)
            }
            (TurnTap::Verdict { is_right: true } | TurnTap::RightDespiteMyNotes, _, Some(_)) => {
                let ending = Edit::GameOver {
                    answer: open.turn.accusation(),
                    winner: Some(Winner::Seat(open.turn.asker())),
                    is_confirmed: tap == TurnTap::RightDespiteMyNotes,
                };
                let ended = self.edit(id, ending, now);
                self.effects
                    .extend(ended.is_ok().then_some(Effect::ShowEnding));
                ended.map(|()| true)
            }
            (_, _, Some(event)) => {
                if let TurnTap::Card(card) = tap {
                    self.last_card = Some(LastCard {
                        card,
                        at: now,
                        is_tapped_twice: false,
                    });
                }
                let draft = Draft {
                    slot: open.slot,
                    from: open.from.clone(),
                    event,
                    private: false,
                    began: open.began.clone(),
                    puts_off_cards,
                };
                self.log_quietly(id, draft, open.is_another_turn, now)
                    .map(|()| true)
            }
            _ => Ok(false),
        };
        match outcome {
            Ok(true) | Err(CaseError::EntryChanged) => {
                self.open_turns.1.close(open.slot);
                self.effects.push(Effect::TurnClosed);
            }
            Ok(false) => self.open_turns.1.keep(open),
            Err(_) => {}
        }
        self.library.save_open_turns(id, &self.open_turns.1);
        outcome.map(drop)
    }

    /// The turn is told of beside the cards, so it needs no message.
    fn log_quietly(
        &mut self,
        id: CaseId,
        draft: Draft,
        is_another_turn: bool,
        now: u64,
    ) -> Result<(), CaseError> {
        self.edit(
            id,
            Edit::Log {
                draft: Box::new(draft),
                is_another_turn,
            },
            now,
        )?;
        self.effects
            .retain(|effect| !matches!(effect, Effect::OfferUndo(..)));
        Ok(())
    }
}
