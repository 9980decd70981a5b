//! What people do with their phones between turns.

use super::logging::Lapse;
use super::*;
use crate::notebook::case::mark::{Cell, Mark};
use crate::notebook::record::Draft;

impl Evening {
    /// Like a second tap, the second time may be refused, and must do no harm.
    fn tap(&mut self, phone: usize, edit: Edit) {
        self.world.phones[phone].change(edit.clone());
        if self.one_in(3) {
            let _ = self.world.phones[phone].try_change(edit);
        }
        self.assert_no_false_certainty();
    }

    fn turn_at(&self, phone: usize, entry: EntryId) -> Option<usize> {
        self.turn_in(self.world.phones[phone].record().log.row(entry)?)
    }

    pub(super) fn settle(&mut self, phone: usize, dispute: Dispute) {
        let turns = Vec::from_iter(dispute.entries().iter().map(|&id| self.turn_at(phone, id)));
        let choices = self.world.phones[phone]
            .record()
            .log
            .choices(dispute)
            .unwrap();
        let has_a_slip = dispute.entries().iter().any(|&id| self.is_wrong(phone, id));
        let answer = if turns.iter().all(|&turn| turn == turns[0]) {
            let offered = Vec::from_iter(
                choices
                    .together
                    .into_iter()
                    .chain(choices.accounts.into_iter().map(|it| it.0)),
            );
            let right = offered
                .iter()
                .find(|event| turns[0].is_none_or(|turn| self.is_true(event, turn)));
            Some(right.unwrap_or(&offered[0]).clone())
        } else {
            assert!(
                choices.can_all_be_true || has_a_slip || self.went_home.is_some(),
                "a true turn must be thrown away"
            );
            None
        };
        self.questions += 1;
        self.slips_caught += usize::from(has_a_slip);
        self.tap(phone, Edit::Settle(dispute, answer));
    }

    /// Corrects the first entry that is wrong, or completes one that is half heard. Says whether there was one.
    pub(super) fn correct(&mut self, phone: usize, completes: bool) -> bool {
        let record = self.world.phones[phone].record();
        let entry = record.case.log.iter().find(|entry| {
            (self.is_wrong(phone, entry.id) || completes && entry.event.is_half_heard())
                && record
                    .log
                    .disputes
                    .iter()
                    .all(|it| !it.entries().contains(&entry.id))
        });
        let Some((id, turn)) =
            entry.and_then(|entry| Some((entry.id, self.turn_at(phone, entry.id)?)))
        else {
            return false;
        };
        let event = self.tapped_in(
            phone,
            self.played[turn].asker,
            turn,
            Slot::Over(id),
            Lapse::None,
        );
        let draft = Box::new(self.world.phones[phone].draft(Slot::Over(id), event));
        self.tap(
            phone,
            Edit::Log {
                draft,
                is_another_turn: false,
            },
        );
        true
    }

    fn answer_a_prompt(&mut self, phone: usize) {
        let prompts = self.world.phones[phone].controller.prompts();
        let (case, held) = (self.world.phones[phone].case(), self.hands[phone]);
        let edit = match self.random.pick(prompts.into_iter()) {
            Some(Prompt::Dispute(dispute)) => return self.settle(phone, dispute),
            Some(Prompt::IsThatAll(cards)) if cards == self.dealt[phone] => Edit::WholeHand(cards),
            Some(Prompt::WhichCard(shown)) => {
                let played = &self.played[self.turn_at(phone, shown.entry).unwrap()];
                let heard = case.entry(shown.entry).unwrap().1.event.cards();
                let seen = played.shown.first().and_then(|showing| showing.card);
                Edit::NameCard(shown, seen.filter(|&card| heard.contains(card)))
            }
            Some(Prompt::Received(from)) => {
                let event = Event::Received {
                    from,
                    cards: held - self.dealt[phone],
                };
                let draft = Draft {
                    private: true,
                    ..self.world.phones[phone].draft(Slot::End, event)
                };
                Edit::Log {
                    draft: Box::new(draft),
                    is_another_turn: false,
                }
            }
            _ => return,
        };
        self.tap(phone, edit);
    }

    pub(super) fn fidget(&mut self, phone: usize) {
        if !self.is_here(phone) {
            return;
        }
        let case = self.world.phones[phone].case().clone();
        let turns = case
            .log
            .iter()
            .filter(|entry| entry.event.player_in_turn().is_some());
        let entry = self.random.pick(turns).cloned();
        match (self.random.below(24), entry) {
            (0 | 1, _) => {
                let (card, holder) = (
                    card(self.random.below(21) as u8),
                    self.random.below(self.hands.len()),
                );
                let mark = if self.dealt[holder].contains(card) {
                    Mark::Check
                } else {
                    Mark::Cross
                };
                if holder != phone && (mark == Mark::Check || !self.hands[holder].contains(card)) {
                    self.tap(
                        phone,
                        Edit::Mark(
                            Cell {
                                card,
                                seat: seat(holder),
                            },
                            mark,
                        ),
                    );
                }
            }
            (2, Some(entry)) if !entry.unsure => {
                self.tap(phone, Edit::SetUnsure(entry.clone(), true));
                self.tap(phone, Edit::SetUnsure(entry, false));
            }
            (3, _) => {
                let phone = &mut self.world.phones[phone];
                phone.step(Direction::Undo);
                if phone.skip_on_offer.is_none() {
                    phone.step(Direction::Redo);
                    assert!(phone.skip_on_offer.is_none());
                }
            }
            (4 | 5, _) => match self.open_forms[phone].take() {
                Some(form) => self.tap(phone, Edit::Setup(form)),
                None => {
                    let mut form = self.world.phones[phone].form();
                    (self.dealt[phone] - case.hand)
                        .iter()
                        .for_each(|card| form.toggle_in_hand(card));
                    if phone == 0 {
                        form.seats[1].name = format!("Guest {}", self.played.len());
                    }
                    self.open_forms[phone] = Some(form);
                }
            },
            (6, _) => {
                let from = self.random.below(self.world.phones.len());
                self.world.scan(from, phone);
            }
            (kind @ 7..11, _) if self.loggers.contains(&phone) => {
                _ = self.correct(phone, kind == 7)
            }
            _ => self.answer_a_prompt(phone),
        }
    }
}
