//! What the controller has to tell, as sentences.

use super::Words;
use crate::notebook::case::mark::Cell;
use crate::notebook::case::rules::Help;
use crate::notebook::play::controller::Report;
use crate::notebook::play::library::{Action, Direction, News, NewsKind, Stepped};
use crate::notebook::record::Rejection;
use crate::text::{Person, t};

impl Words<'_> {
    pub(crate) fn report(self, report: &Report) -> String {
        match *report {
            Report::InMyHand => t!("report-in-my-hand"),
            Report::TakenOutOfHand => t!("report-taken-out-of-hand"),
            Report::MarkSolves(cards) => {
                t!("report-mark-solves", cards = self.all(cards))
            }
            Report::WholeHand(held) => t!("report-whole-hand", count = held),
            Report::HandSize(seat, size) => {
                t!(
                    "report-hand-size",
                    player = self.who(seat),
                    count = usize::from(size)
                )
            }
            Report::SetupChanged => t!("report-setup-changed"),
            Report::Logged(ref event) => self.event(event),
            Report::SeenAtTheTable => t!("report-seen-at-the-table"),
            Report::CannotBeTheCardShown(card) => {
                t!("report-cannot-be-shown", card = self.card(card))
            }
            Report::MarksCleared(card) => t!("report-marks-cleared", card = self.card(card)),
            Report::OpenEntryGone => t!("report-open-entry-gone"),
            Report::PlayersChanged => t!("report-players-changed", count = self.0.seats.len()),
            Report::Unreadable => t!("server-unreadable"),
            Report::EntrySwitched { is_on: true } => t!("report-entry-on"),
            Report::EntrySwitched { is_on: false } => t!("report-entry-off"),
            Report::EntryDeleted => t!("report-entry-deleted"),
            Report::CorrectionUndone => t!("report-correction-undone"),
            Report::EntryBroughtBack => t!("report-entry-brought-back"),
            Report::Settled => t!("report-settled"),
            Report::CaseClosed => t!("report-case-closed"),
            Report::EndedForEveryone => t!("report-ended-for-everyone"),
            Report::Reopened => t!("report-reopened"),
            Report::HandShown(seat) => t!("report-hand-shown", player = self.who(seat)),
            Report::BoardCleared => t!("report-board-cleared"),
            Report::CaseDeleted => t!("report-case-deleted"),
            Report::ThisIsTheCopy => t!("report-this-is-the-copy"),
            Report::Stepped(direction, stepped) => self.stepped(direction, stepped),
            Report::News(news) => self.news(news),
            Report::CaughtUp(entries) => t!("report-caught-up", count = entries),
            Report::Capped(Help::Odds) => t!("report-cap-lifted"),
            Report::Capped(help) => t!("level-capped", level = help.name()),
            Report::AddedFromLink(entries) => t!("report-added-from-link", count = entries),
            Report::Rejected(Rejection::HostOnly) => t!("report-refused-host-only"),
            Report::Rejected(Rejection::Invalid) => t!("report-refused-invalid"),
            Report::Rejected(Rejection::SeatInUse) => t!("report-seat-in-use"),
            Report::EarlierEvening => t!("report-earlier-evening"),
            Report::Locked => t!("fault-table-locked"),
            Report::Removed => t!("fault-removed"),
            Report::NotLive => t!("connection-not-done"),
            Report::NowHost => t!("report-new-host", player = Person::You),
            Report::SameHost => t!("report-same-host"),
            Report::SeatAnswered { is_mine: true } => t!("report-seat-given"),
            Report::SeatAnswered { is_mine: false } => t!("report-seat-refused"),
            Report::NewHost(seat) => t!("report-new-host", player = self.owner(seat)),
            Report::NextGame { unsent: 0 } => t!("report-next-game"),
            Report::NextGame { unsent } => t!("report-next-game-unsent", count = unsent),
            Report::LaterGame => t!("report-later-game"),
            Report::PastGame => t!("report-past-game"),
            Report::NextGameNotStarted => t!("report-next-game-not-started"),
            Report::TableClosed => t!("report-table-closed"),
            Report::LeftWhileAway => t!("report-left-while-away"),
            Report::OnMyOwn(ref cause) => {
                t!("report-on-my-own", cause = cause.to_string())
            }
        }
    }

    /// Only what everyone saw, since it shows while the notes are hidden.
    fn news(self, News { seat, kind, entry }: News) -> String {
        let who = self.owner(seat);
        match (
            kind,
            self.0
                .entry(entry)
                .and_then(|(_, entry)| entry.public_part()),
        ) {
            (NewsKind::Logged, Some(entry)) if entry.unsure => {
                t!("report-news-logged-differently", player = who)
            }
            (NewsKind::Logged, Some(entry)) => self.event(&entry.event),
            (NewsKind::Corrected, Some(entry)) if entry.unsure => {
                t!("report-news-switched-off", player = who)
            }
            (NewsKind::Corrected, Some(entry)) => {
                t!(
                    "report-news-corrected",
                    player = who,
                    entry = self.event(&entry.event)
                )
            }
            (NewsKind::Deleted, _) => t!("report-news-deleted", player = who),
            _ => t!("report-news-took-back", player = who),
        }
    }

    fn stepped(
        self,
        direction: Direction,
        Stepped {
            action,
            entry_stays,
        }: Stepped,
    ) -> String {
        let direction = match direction {
            Direction::Undo => "undo",
            Direction::Redo => "redo",
        };
        match action {
            _ if entry_stays => t!("report-step-entry-stays"),
            Action::Tap(Cell { card, seat }) | Action::Pick(Cell { card, seat }) => {
                let name = self.0.seat(seat).map(|seat| seat.label());
                t!(
                    "report-step-mark",
                    direction = direction,
                    card = self.card(card),
                    name = name.unwrap_or_default(),
                )
            }
            Action::Note(card) => t!(
                "report-step-note",
                direction = direction,
                card = self.card(card)
            ),
            Action::Journal => t!("report-step-journal", direction = direction),
            Action::Log => t!("report-step-log", direction = direction),
            Action::NoSuggestion => t!("report-step-no-suggestion", direction = direction),
            Action::EditEntry => t!("report-step-edit-entry", direction = direction),
            Action::DeleteEntry => t!("report-step-delete-entry", direction = direction),
            Action::Settle => t!("report-step-settle", direction = direction),
            Action::NameCard => t!("report-step-name-card", direction = direction),
            Action::Hand => t!("report-step-hand", direction = direction),
            Action::HandSize => t!("report-step-hand-size", direction = direction),
            Action::Help => t!("report-step-help", direction = direction),
            Action::Rename => t!("report-step-rename", direction = direction),
            Action::Setup => t!("report-step-setup", direction = direction),
            Action::Reset => t!("report-step-reset", direction = direction),
            Action::GameOver => t!("report-step-game-over", direction = direction),
            Action::Reopen => t!("report-step-reopen", direction = direction),
            Action::NoteHand => t!("report-step-note-hand", direction = direction),
            Action::Hint => t!("report-step-hint", direction = direction),
            Action::Delete => t!("report-step-delete", direction = direction),
        }
    }
}
