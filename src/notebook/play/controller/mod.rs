//! Every decision about the notebook. A [`Message`] goes in, and the state changes and [`Effect`]s come out.
//!
//! Saving is not left to an effect: the store is an argument, so that nothing is called done before it is written.

mod asking;
mod connection;
mod edits;
mod ending;
mod entries;
mod findings;
mod games;
mod hand;
mod hearing;
mod latest;
mod marks;
mod message;
mod prompts;
mod requests;
mod solving;
mod table;
mod table_messages;
#[cfg(test)]
mod tests;
mod turns;

use std::rc::Rc;

use connection::TableLink;
pub(crate) use connection::{NextGameAsk, TableStatus};
pub(crate) use findings::{EntryToCheck, Findings, Problem};
pub(crate) use latest::Latest;
use marks::FreshMark;
pub(crate) use message::{Edit, Effect, Message, MysteryAction, Report, TableAction};
pub(crate) use prompts::Prompt;
pub(crate) use table_messages::{
    FollowTable, FromTable, Management, Reopening, SocketNumber, TableRequest, ToTable,
};

use crate::notebook::case::Case;
use crate::notebook::case::limits::CaseError;
use crate::notebook::case::log::Event;
use crate::notebook::play::library::{CaseId, Direction, Library, StepId};
use crate::notebook::play::turn::OpenTurns;
use crate::notebook::record::Record;

pub(crate) struct Controller {
    library: Library,
    open: Option<CaseId>,
    /// While a game has the notebook: what was open before.
    before_game: Option<Option<CaseId>>,
    connection: TableLink,
    /// What the solver was last asked, and its latest answer, which may be to an earlier problem.
    problem: Option<Rc<Problem>>,
    findings: Findings,
    fresh_mark: Option<FreshMark>,
    latest: Option<latest::LatestEntry>,
    /// With the case that they were read for.
    open_turns: (Option<CaseId>, OpenTurns),
    last_card: Option<turns::LastCard>,
    /// The last entry logged here, and when.
    last_logged: Option<(Event, u64)>,
    /// The case whose table was last left on purpose, which sharing does not bring back to it.
    left_table: Option<CaseId>,
    /// A case whose table has gone on to the open one. It has the connection until it has heard how its game ended.
    last_game: Option<CaseId>,
    /// Of a table's two addresses, the one being tried is the one that last answered, not the link's.
    tries_known_address: bool,
    /// Those of the message in hand.
    effects: Vec<Effect>,
}

impl Controller {
    /// Its first effects come with the first message, for which [`Message::Resume`] will do.
    pub(crate) fn new(library: Library, open: Option<CaseId>) -> Self {
        Self {
            library,
            open,
            before_game: None,
            connection: TableLink::default(),
            problem: None,
            findings: Findings::default(),
            fresh_mark: None,
            latest: None,
            open_turns: (None, OpenTurns::default()),
            last_card: None,
            last_logged: None,
            left_table: None,
            last_game: None,
            tries_known_address: false,
            effects: Vec::new(),
        }
    }

    /// A refused message changes nothing, and its error is for the user. There may be effects either way.
    pub(crate) fn update(
        &mut self,
        message: Message,
        now: u64,
    ) -> (Result<(), CaseError>, Vec<Effect>) {
        let outcome = self.handle(message, now);
        self.keep_connection_in_step(now);
        self.keep_findings_in_step();
        self.keep_open_turns_in_step();
        self.keep_heard_question_in_step();
        self.announce_my_question();
        (outcome, std::mem::take(&mut self.effects))
    }

    pub(crate) fn library(&self) -> &Library {
        &self.library
    }

    /// For backups, new ids and whatever else changes no case that is here.
    pub(crate) fn library_mut(&mut self) -> &mut Library {
        &mut self.library
    }

    pub(crate) fn open_record(&self) -> Option<&Record> {
        self.library.record(self.open?)
    }

    pub(crate) fn open_case(&self) -> Option<(CaseId, &Rc<Case>)> {
        let id = self.open?;
        Some((id, self.library.case(id)?))
    }

    fn handle(&mut self, message: Message, now: u64) -> Result<(), CaseError> {
        match message {
            Message::Resume => {}
            Message::Refresh => self.library.refresh(),
            Message::LookAway => self.look_away(),
            Message::Open(id) => self.show(id),
            Message::Start(setup) => {
                let id = self.library.add(setup.to_case()?, now)?;
                if setup.is_checklist {
                    self.library.show_as_checklist(id, now);
                } else {
                    self.ask_for_my_hand(id, now)?;
                }
                self.show(id);
            }
            Message::CatchUp(id, linked) => {
                let added = self.library.news_in(id, &linked).map(|news| news.added);
                self.library.catch_up(id, &linked, now)?;
                self.show(id);
                self.effects
                    .extend(added.map(|count| Effect::Tell(id, Report::AddedFromLink(count))));
            }
            Message::Import { linked, server } => {
                let id = self.library.import(&linked, server.as_deref(), now)?;
                server.inspect(|server| self.library.go_live(id, server, false, now));
                self.show(id);
                self.effects
                    .extend(linked.case.is_only_public().then_some(Effect::AskForSeat));
            }
            Message::StartMystery(case, today) => {
                let id = self.library.start_mystery(*case, today, now)?;
                self.show(id);
            }
            Message::Mystery(id, MysteryAction::TakeHint) => self.library.take_hint(id, now)?,
            Message::Mystery(id, MysteryAction::Accuse(cards)) => {
                self.library.accuse(id, cards, now)?
            }
            Message::FollowGame(game) => self.follow_game(*game, now)?,
            Message::LeaveGame(game) => self.leave_game(game),
            Message::Duplicate(id) => {
                let copy = self.library.duplicate(id, now)?;
                self.show(copy);
                self.tell(copy, Report::ThisIsTheCopy);
            }
            Message::Undelete(id) => {
                self.effects.push(Effect::ClearMessage);
                self.library.undelete(id, now);
            }
            Message::ForgetDeleted => {
                self.effects.push(Effect::ClearMessage);
                self.library.forget_deleted(0);
            }
            Message::Edit(id, edit) => self.edit(id, edit, now)?,
            Message::Turn { id, tap, is_hidden } => self.tap_turn(id, tap, is_hidden, now)?,
            Message::Step {
                id,
                direction,
                offered,
            } => self.step(id, direction, offered, now)?,
            Message::SkipStep(id, step) => self.library.skip_step(id, step),
            Message::Table(id, action) => self.act_at_table(id, action, now)?,
            Message::FromTable(connection, message) => self.hear(connection, message, now),
            Message::Solved(findings) => self.take_findings(findings),
            Message::EndHighlight => self.end_highlight(),
        }
        Ok(())
    }

    fn show(&mut self, id: CaseId) {
        // The game's own screen is showing it.
        if self.before_game.is_some() && self.open == Some(id) {
            return;
        }
        (self.open, self.last_game, self.before_game) = (Some(id), None, None);
        self.effects
            .extend([Effect::ClearMessage, Effect::ShowNotebook]);
    }

    fn tell(&mut self, id: CaseId, report: Report) {
        self.effects.push(Effect::Tell(id, report));
    }

    /// Says what was taken back, because it may be out of sight.
    fn step(
        &mut self,
        id: CaseId,
        direction: Direction,
        offered: Option<StepId>,
        now: u64,
    ) -> Result<(), CaseError> {
        let next = self.library.next_step(id, direction).map(|(step, _)| step);
        if offered.is_some() && offered != next {
            return Err(CaseError::Overtaken);
        }
        (self.fresh_mark, self.latest) = (None, None);
        match (self.library.step(id, direction, now), next) {
            (Ok(stepped), _) => self.effects.extend(
                stepped.map(|stepped| Effect::Tell(id, Report::Stepped(direction, stepped))),
            ),
            (Err(cause), Some(step)) => self.effects.push(Effect::OfferSkip(id, step, cause)),
            (Err(cause), None) => return Err(cause),
        }
        Ok(())
    }
}

/// The step that would undo a change, if it changed anything.
type Edited = Result<Option<StepId>, CaseError>;
