//! A mystery's hints, and its result.

use super::Words;
use crate::notebook::after::mystery::{Hint, Reason};
use crate::notebook::case::hand_sizes::most_dealt_to;
use crate::notebook::case::log::Suggestion;
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::case::mystery::{Level, Mystery, number_of};
use crate::notebook::case::seat::{Seat, SeatId};
use crate::notebook::play::turn::{NextInput, OpenTurn};
use crate::notebook::solver::Place;
use crate::notebook::solver::steps::Step;
use crate::text::{Person, t};

impl Words<'_> {
    pub(crate) fn hint(self, hint: &Hint) -> String {
        match hint.reason {
            Reason::WrongMark(cell) => self.wrong_mark(cell),
            Reason::Clue(source) if hint.marks.iter().any(|&(_, mark)| mark == Mark::Cross) => {
                format!("{} {}", self.source(source), t!("hint-crosses"))
            }
            Reason::Clue(source) => self.source(source),
            Reason::Step(
                step @ Step::OnlyPlace {
                    place: Place::Envelope,
                    ..
                },
            ) => {
                format!("{} {}", self.step(step), t!("hint-row-of-crosses"))
            }
            Reason::Step(step) => self.step(step),
            Reason::Accuse => t!("hint-one-of-each"),
        }
    }

    /// The next tap with which to log the lesson's `turn`.
    pub(crate) fn next_tap(self, turn: &Suggestion, open: &OpenTurn) -> String {
        let (missing, showing) = (turn.heard() - open.turn.heard(), turn.shown.first());
        let key = |seat: SeatId| match self.who(seat) {
            Person::You => t!("seat-me"),
            Person::Named(name) => name,
        };
        let shower = showing.and_then(|it| it.seat);
        match (open.question(), showing.and_then(|it| it.card)) {
            _ if open.is_accusation => t!("lesson-tap-below", key = t!("button-cancel")),
            _ if open.turn.asker() != turn.asker => t!("lesson-tap-asker", key = key(turn.asker)),
            _ if !missing.is_empty() => t!("lesson-tap-cards", cards = self.all(missing)),
            (NextInput::WhichCard(named), Some(card)) if named == shower => {
                t!("lesson-tap-shown", card = self.card(card))
            }
            _ => t!(
                "lesson-tap-below",
                key = shower.map_or_else(|| t!("turn-nobody"), key)
            ),
        }
    }

    fn wrong_mark(self, cell: Cell) -> String {
        let (player, card) = (self.who(cell.seat), self.card(cell.card));
        match self.0.marks.get(cell) {
            Mark::Seen if self.0.me == Some(cell.seat) => t!("hint-wrong-seen", card = card),
            mark if mark.eliminates() => t!("hint-wrong-check", player = player, card = card),
            _ => t!("hint-wrong-cross", player = player, card = card),
        }
    }

    pub(crate) fn hand_sizes(self) -> String {
        let size = |seat: &Seat| most_dealt_to(self.0, seat.id).map_or(0, usize::from);
        let Some(first) = self.0.seats.first().map(size) else {
            return String::new();
        };
        match self.0.seats.iter().all(|seat| size(seat) == first) {
            true => t!("hint-equal-hands", count = first),
            false => {
                let sizes = self.0.seats.iter().map(|seat| {
                    t!(
                        "hint-hand-size",
                        player = self.who(seat.id),
                        count = size(seat)
                    )
                });
                t!("hint-hand-sizes", sizes = Vec::from_iter(sizes).join(", "))
            }
        }
    }

    /// What to do about a hint, one column at a time.
    pub(crate) fn next_marks(self, hint: &Hint) -> String {
        let Some(&(first, mark)) = hint.marks.first() else {
            return t!("hint-accuse");
        };
        let alike = hint
            .marks
            .iter()
            .filter(|(cell, other)| (cell.seat, *other) == (first.seat, mark));
        let (cards, player) = (
            self.cards(alike.map(|(cell, _)| cell.card)),
            self.who(first.seat),
        );
        match mark {
            Mark::Cross
                if hint
                    .marks
                    .iter()
                    .any(|&(cell, _)| self.0.mark(cell) == Mark::Check) =>
            {
                t!("hint-tap-again")
            }
            Mark::Check => t!("hint-give-check", cards = cards, player = player),
            Mark::Cross => t!("hint-give-cross", cards = cards, player = player),
            _ => t!("hint-change-mark", cards = cards, player = player),
        }
    }
}

/// A sentence.
pub(crate) fn days_in_a_row(days: usize) -> String {
    t!("mystery-days-in-a-row", days = days)
}

impl Level {
    pub(crate) fn blurb(self) -> String {
        match self {
            Self::Lesson | Self::Gentle => t!("mystery-gentle-blurb"),
            Self::Tricky => t!("mystery-tricky-blurb"),
            Self::Fiendish => t!("mystery-fiendish-blurb"),
        }
    }
}

impl Mystery {
    /// The first line of a result that is shared.
    pub(crate) fn title(self) -> String {
        match self.day {
            Some(day) => t!(
                "mystery-daily-title",
                number = number_of(day).to_string(),
                level = self.level.name()
            ),
            None => t!("mystery-extra-title", level = self.level.name()),
        }
    }

    /// It names no card.
    pub(crate) fn result(self) -> String {
        match self.wrong_answers {
            0 => t!("mystery-solved-first-try", hints = self.hints),
            wrong => t!(
                "mystery-solved-in-tries",
                tries = u64::from(wrong) + 1,
                hints = self.hints
            ),
        }
    }
}
