//! One phone: a controller, with its effects carried out at once.

use std::collections::VecDeque;

use super::*;
use crate::net::client::{Client, ClientEffect, SocketEvent};
use crate::net::protocol::Notice;
use crate::net::tests::wire::{Wire, client_on};
use crate::notebook::case::log::{Entry, EntryId};
use crate::notebook::formats::link::{self, Linked};
use crate::notebook::play::controller::{self, Controller, Effect};
use crate::notebook::play::library::{Action, CaseId, Library, StepId};
use crate::notebook::play::setup::Setup;
use crate::notebook::record::{Draft, Live, Record};
use crate::notebook::solver::pace::finish;
use crate::support::store::testing::Memory;

pub(super) struct Phone {
    pub(super) store: Rc<Memory>,
    pub(super) controller: Controller,
    pub(super) client: Client,
    pub(super) device: usize,
    wire: Rc<Wire>,
    clock: Rc<Cell<Millis>>,
    /// How far its clock is ahead.
    pub(super) clock_error: i64,
    pub(super) socket: Option<(controller::SocketNumber, ConnectionId)>,
    pub(super) outgoing: VecDeque<String>,
    pub(super) incoming: VecDeque<String>,
    /// Every byte that has left it.
    pub(super) sent: String,
    pub(super) told: Vec<Report>,
    pub(super) undo_on_offer: Option<StepId>,
    pub(super) skip_on_offer: Option<(StepId, CaseError)>,
}

impl Phone {
    pub(super) fn new(seed: u64, clock: Rc<Cell<Millis>>) -> Self {
        let (store, wire) = (Rc::new(Memory::default()), Rc::default());
        Self {
            controller: Controller::new(Library::open(store.clone(), seed), None),
            store,
            client: client_on(&wire, Rc::default()),
            device: seed as usize,
            wire,
            clock,
            clock_error: seed as i64 * 1_500,
            socket: None,
            outgoing: VecDeque::new(),
            incoming: VecDeque::new(),
            sent: String::new(),
            told: Vec::new(),
            undo_on_offer: None,
            skip_on_offer: None,
        }
    }

    fn now(&self) -> Millis {
        self.clock.get().wrapping_add_signed(self.clock_error)
    }

    pub(super) fn try_send(&mut self, message: Message) -> Result<(), CaseError> {
        let (outcome, effects) = self.controller.update(message, self.now());
        let is_open = self.socket.map(|(open, _)| open)
            == self.controller.wanted_connection().map(|(id, _)| id);
        for effect in effects {
            match effect {
                Effect::Send(message) if is_open && self.socket.is_some() => {
                    self.client.send_to_table(message);
                    let Some(request) = self.wire.sent.borrow_mut().pop_back() else {
                        continue;
                    };
                    let text = encode(&request);
                    self.sent += &text;
                    self.outgoing.push_back(text);
                }
                Effect::Solve(problem) => self.send(Message::Solved(finish(problem.solve()))),
                Effect::Tell(_, report) => self.told.push(report),
                Effect::OfferUndo(_, step, report) => {
                    self.told.push(report);
                    self.undo_on_offer = Some(step);
                }
                Effect::OfferSkip(_, step, cause) => self.skip_on_offer = Some((step, cause)),
                Effect::ClearMessage => (self.undo_on_offer, self.skip_on_offer) = (None, None),
                _ => {}
            }
        }
        outcome
    }

    pub(super) fn send(&mut self, message: Message) {
        self.try_send(message).unwrap();
    }

    pub(super) fn hear_one(&mut self) {
        if let Some(text) = self.incoming.pop_front() {
            self.meet(SocketEvent::Notice(Notice::read(&text).unwrap().into()));
        }
    }

    pub(super) fn meet(&mut self, event: SocketEvent) {
        self.client.take(event);
        for effect in self.client.take_effects() {
            if let (ClientEffect::Table(message), Some((connection, _))) = (effect, self.socket) {
                self.send(Message::FromTable(connection, message));
            }
        }
    }

    pub(super) fn retry(&mut self) {
        self.send(Message::FromTable(self.socket.unwrap().0, FromTable::Retry));
    }

    pub(super) fn reload(&mut self, seed: u64) {
        self.controller = Controller::new(Library::open(self.store.clone(), seed), Some(self.id()));
        self.send(Message::Resume);
    }

    pub(super) fn start(&mut self, case: Case) {
        self.send(Message::Start(Box::new(Setup::of(&case))));
    }

    /// "Just the table", by way of its text.
    pub(super) fn link(&self) -> CaseCopy {
        let mut copy = self.record().copy();
        copy.case = copy.case.public_part();
        let payload = Linked::from(copy).payload();
        Linked::find(&link::address(None, &payload)).unwrap().copy
    }

    pub(super) fn open_link(&mut self, linked: CaseCopy) {
        self.send(Message::Import {
            linked: Rc::new(linked),
            server: Some(SERVER.into()),
        });
    }

    pub(super) fn library(&self) -> &Library {
        self.controller.library()
    }

    pub(super) fn id(&self) -> CaseId {
        self.controller.open_case().unwrap().0
    }

    pub(super) fn case(&self) -> &Case {
        self.controller.open_case().unwrap().1
    }

    pub(super) fn live(&self) -> Option<&Live> {
        self.library().live(self.id())
    }

    pub(super) fn record(&self) -> &Record {
        self.controller.open_record().unwrap()
    }

    pub(super) fn ids(&self) -> Vec<EntryId> {
        self.case().log.iter().map(|entry| entry.id).collect()
    }

    pub(super) fn entry(&self, place: usize) -> Entry {
        self.case().log[place].clone()
    }

    pub(super) fn events(&self) -> Vec<Event> {
        crate::notebook::testing::events_of(self.case())
    }

    pub(super) fn public_log(&self) -> Vec<(Event, bool)> {
        let log = self.case().public_part().log;
        log.into_iter()
            .map(|entry| (entry.event, entry.unsure))
            .collect()
    }

    pub(super) fn unnamed(&self) -> usize {
        self.record().notes.cards_to_name.len()
    }

    /// The questions about the log that are open.
    pub(super) fn questions(&self) -> Vec<Dispute> {
        self.record().log.disputes.clone()
    }

    /// Answers the first of them with the account at `place`, or with "Both happened".
    pub(super) fn settle(&mut self, place: Option<usize>) {
        let dispute = self.questions()[0];
        let choices = self.record().log.choices(dispute).unwrap();
        self.change(Edit::Settle(
            dispute,
            place.map(|place| choices.accounts[place].0.clone()),
        ));
    }

    pub(super) fn try_change(&mut self, change: Edit) -> Result<(), CaseError> {
        self.try_send(Message::Edit(self.id(), change))
    }

    pub(super) fn change(&mut self, change: Edit) {
        self.try_change(change).unwrap();
    }

    pub(super) fn at_table(&mut self, action: TableAction) {
        self.send(Message::Table(self.id(), action));
    }

    pub(super) fn form(&self) -> Box<Setup> {
        Box::new(Setup::of(self.case()))
    }

    pub(super) fn set_up(&mut self, fill: impl FnOnce(&mut Setup)) {
        let mut form = self.form();
        fill(&mut form);
        self.change(Edit::Setup(form));
    }

    /// Any change at all, whether or not a screen offers it.
    pub(super) fn try_edit(&mut self, edit: impl FnOnce(&mut Case)) -> Result<(), CaseError> {
        let (id, now) = (self.id(), self.now());
        self.controller
            .library_mut()
            .act(id, Action::EditEntry, now, |writer| {
                let mut case = Case::clone(&writer.record.case);
                edit(&mut case);
                writer.write_differences(&case);
                Ok(())
            })?;
        self.try_send(Message::Resume)
    }

    pub(super) fn edit(&mut self, edit: impl FnOnce(&mut Case)) {
        self.try_edit(edit).unwrap();
    }

    /// An entry as its sheet would hold it, if that were opened now.
    pub(super) fn draft(&self, slot: Slot, event: Event) -> Draft {
        let (from, began) = (
            slot.entry(self.case()).cloned(),
            Some(self.record().begin(self.now())),
        );
        Draft {
            slot,
            from,
            event,
            private: false,
            began,
            puts_off_cards: false,
        }
    }

    pub(super) fn try_save(
        &mut self,
        draft: Draft,
        is_another_turn: bool,
    ) -> Result<(), CaseError> {
        self.try_change(Edit::Log {
            draft: Box::new(draft),
            is_another_turn,
        })
    }

    /// A second passes, so that this is never taken for a second tap.
    pub(super) fn put(&mut self, slot: Slot, event: Event, private: bool) {
        self.clock.set(self.clock.get() + 1_000);
        self.try_save(
            Draft {
                private,
                ..self.draft(slot, event)
            },
            true,
        )
        .unwrap();
    }

    pub(super) fn log(&mut self, event: Event) {
        self.put(Slot::End, event, false);
    }

    pub(super) fn correct(&mut self, place: usize, event: Event) {
        self.put(Slot::Over(self.ids()[place]), event, false);
    }

    pub(super) fn step(&mut self, direction: Direction) {
        self.skip_on_offer = None;
        self.send(Message::Step {
            id: self.id(),
            direction,
            offered: None,
        });
    }
}
