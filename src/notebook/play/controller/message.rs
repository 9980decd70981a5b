//! What goes into the controller, and what comes out.

use std::rc::Rc;

use super::{Findings, FromTable, Management, Problem, SocketNumber, TableRequest, ToTable};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::ending::Winner;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::{Entry, EntryId, Event};
use crate::notebook::case::mark::{Cell, Mark, NumberedMark};
use crate::notebook::case::mystery::Day;
use crate::notebook::case::question::NamedCards;
use crate::notebook::case::rules::Help;
use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{Case, PublicId};
use crate::notebook::play::library::{CaseId, Direction, News, StepId, Stepped};
use crate::notebook::play::setup::Setup;
use crate::notebook::play::turn::TurnTap;
use crate::notebook::record::{CaseCopy, Dispute, Draft, PhoneId, Rejection, ShownCard};

#[derive(Clone, Debug)]
pub(crate) enum Message {
    /// Changes nothing, and asks for any effects that are due.
    Resume,
    /// Another tab may have written to the store.
    Refresh,
    /// The cards have been out of view, or are going.
    LookAway,
    Open(CaseId),
    Start(Box<Setup>),
    /// A case from a link, and the server of the table to join.
    Import {
        linked: Rc<CaseCopy>,
        server: Option<String>,
    },
    /// Opens a case, with whatever a link to its game adds to the log.
    CatchUp(CaseId, Rc<CaseCopy>),
    /// Opens this made-up case, or the copy of it that I have begun. With today's date.
    StartMystery(Box<Case>, Day),
    Mystery(CaseId, MysteryAction),
    /// Opens the notebook of a game that Parlour deals, brought up to this case.
    FollowGame(Box<Case>),
    /// Goes back to the case that was open before.
    LeaveGame(PublicId),
    Duplicate(CaseId),
    Undelete(CaseId),
    ForgetDeleted,
    Edit(CaseId, Edit),
    Turn {
        id: CaseId,
        tap: TurnTap,
        is_hidden: bool,
    },
    /// Undo or redo. If it was `offered` for one step, no other is taken.
    Step {
        id: CaseId,
        direction: Direction,
        offered: Option<StepId>,
    },
    SkipStep(CaseId, StepId),
    Table(CaseId, TableAction),
    FromTable(SocketNumber, FromTable),
    Solved(Findings),
    /// What the last entry revealed has been green for long enough.
    EndHighlight,
}

/// Something that the user says about a case. Each is one step for Undo.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    NextMark(Cell),
    Mark(Cell, Mark),
    /// Writes it, or rubs it out.
    Number(NumberedMark, bool),
    /// Makes the marks for all that this clue says outright.
    MarkClue(EntryId),
    /// The checklist's one gesture: strikes a card through, or clears whatever strikes it.
    Strike(Card),
    /// In a box with no hands, a look can find the answer outright.
    Found(Card),
    Note(Card, String),
    Journal(String),
    Rename(String),
    /// Also leaves the checklist for the full notebook.
    Help(Help),
    /// The Paper level, with nothing else on screen.
    Checklist,
    Setup(Box<Setup>),
    /// While I am entering my hand: puts a card in it, or takes one out.
    HandCard(Card),
    /// Goes on with the cards that I have entered so far.
    StopEnteringHand,
    /// That these are all my cards.
    WholeHand(CardSet),
    HandSize(SeatId, Option<u8>),
    /// `is_another_turn` answers the question whether it is the one that someone has just logged.
    Log {
        draft: Box<Draft>,
        is_another_turn: bool,
    },
    /// The cards that I was tapping in are of this turn, and fill in any that it missed.
    SameTurn(EntryId, NamedCards),
    /// `None` is "I do not know".
    NameCard(ShownCard, Option<Card>),
    /// These act on an entry as the user saw it, and are refused if it has changed.
    SetUnsure(Entry, bool),
    DeleteEntry(Entry),
    /// That I have read it again, and it is what happened. It is no step for Undo.
    Check(Entry, bool),
    UndoCorrection(Entry),
    BringBack(EntryId),
    /// There was one turn, and it went like this. `None` is "Both happened".
    Settle(Dispute, Option<Event>),
    /// The accounts that are shown as this entry are of two turns.
    Split(EntryId),
    /// `is_confirmed` once the user has been told that their notes disagree.
    GameOver {
        answer: Option<CardSet>,
        winner: Option<Winner>,
        is_confirmed: bool,
    },
    /// Lays my cards down for the whole live table, as I saw them listed. No cards takes them back.
    ShowMyHand(CardSet),
    /// Another player's cards, as they laid them down. They stay on this phone.
    NoteHand(SeatId, CardSet),
    /// Makes the marks of a hint or a nudge.
    FollowHint(Vec<(Cell, Mark)>),
    Reopen,
    Reset,
    Delete,
}

/// Neither is a step for Undo.
#[derive(Clone, Copy, Debug)]
pub(crate) enum MysteryAction {
    TakeHint,
    Accuse(CardSet),
}

#[derive(Clone, Debug)]
pub(crate) enum TableAction {
    /// Opens the case's table on this server, or joins it if it is open.
    GoLive(String),
    /// The same, where sharing a case may do so unasked.
    Invite(String),
    /// Joins the table if this server has it.
    Join(String),
    Leave,
    /// Takes the seat that my case names, or asks for it if it is in use.
    ReclaimSeat,
    Answer(TableRequest, bool),
    /// A yes to a phone that asks for a seat, with which whoever has it keeps it too.
    ShareSeat(PhoneId, SeatId),
    Manage(Management),
    /// For one seat, or for everyone.
    Cap(Option<SeatId>, Help),
    /// Stops showing the question that another phone is logging, which may have been left half done.
    PutQuestionAway,
    StartNextGame,
    /// Takes that back, for as long as the table has yet to be asked.
    CancelNextGame,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    Send(ToTable),
    /// Send [`FromTable::Retry`] in a while.
    RetryLater(SocketNumber),
    /// Run [`Problem::solve`] in place of any that is running, and send what it finds.
    Solve(Rc<Problem>),
    Tell(CaseId, Report),
    OfferUndo(CaseId, StepId, Report),
    /// A step could not be taken, and is in the way of those behind it.
    OfferSkip(CaseId, StepId, CaseError),
    ClearMessage,
    ShowNotebook,
    /// The turn that was being tapped in is logged or cancelled.
    TurnClosed,
    /// The open case is new to me, and needs my seat and my cards.
    AskForSeat,
    /// A right accusation, or another phone, has ended the open case's game.
    ShowEnding,
}

/// Something to tell the user.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Report {
    InMyHand,
    TakenOutOfHand,
    SeenAtTheTable,
    CannotBeTheCardShown(Card),
    MarksCleared(Card),
    MarkSolves(CardSet),
    WholeHand(usize),
    HandSize(SeatId, u8),
    SetupChanged,
    Logged(Event),
    EntrySwitched {
        is_on: bool,
    },
    EntryDeleted,
    CorrectionUndone,
    EntryBroughtBack,
    Settled,
    CaseClosed,
    EndedForEveryone,
    Reopened,
    HandShown(SeatId),
    BoardCleared,
    CaseDeleted,
    ThisIsTheCopy,
    Stepped(Direction, Stepped),

    News(News),
    CaughtUp(usize),
    AddedFromLink(usize),
    Capped(Help),
    Rejected(Rejection),
    /// With how many of my changes to the last game came too late for it.
    NextGame {
        unsent: usize,
    },
    LaterGame,
    PastGame,
    EarlierEvening,
    Locked,
    Removed,
    NowHost,
    NewHost(Option<SeatId>),
    /// My request to be the host has ended without that.
    SameHost,
    SeatAnswered {
        is_mine: bool,
    },
    /// With no connection, nothing was asked of the table.
    NotLive,
    NextGameNotStarted,
    TableClosed,
    LeftWhileAway,
    Unreadable,
    OpenEntryGone,
    PlayersChanged,
    OnMyOwn(CaseError),
}

impl Report {
    /// Whether a neighbour could learn something from it.
    pub(crate) fn is_secret(&self) -> bool {
        matches!(
            self,
            Self::MarkSolves(_)
                | Self::Logged(_)
                | Self::Stepped(..)
                | Self::CannotBeTheCardShown(_)
        )
    }
}
