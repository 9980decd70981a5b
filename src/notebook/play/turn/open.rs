//! The turn that the cards are being tapped for: the next one, or one that is being corrected or inserted.

use serde::{Deserialize, Serialize};

use super::asking::Asking;
use super::{Answer, NextInput, Picks, Turn, next_asker};
use crate::notebook::case::card::{Card, CardSet};
use crate::notebook::case::log::{Entry, EntryId, Event, Slot};
use crate::notebook::case::seat::SeatId;
use crate::notebook::case::{Case, PublicId};
use crate::notebook::record::Began;

/// One that does not answer the turn's present question does nothing, so a second tap is harmless.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TurnTap {
    /// Starts on a correction, an insertion or an accusation.
    Begin {
        slot: Slot,
        is_accusation: bool,
    },
    /// A question from Advice, for me to ask.
    Propose(CardSet),
    Asker(SeatId),
    NoSuggestion(SeatId),
    Card(Card),
    /// For every card that has not been picked.
    CardsNotCaught,
    /// Under "everyone answers" it only ticks the player, until [`Self::NobodyElse`].
    Showed(SeatId),
    NobodyElse,
    ShowerNotCaught,
    /// One player's answer, for a turn out of the ordinary, until [`Self::AnswersDone`].
    Answer(SeatId, Answer),
    AnswersDone,
    /// The question is for this player alone.
    PutTo(SeatId),
    /// `None` is "I do not know".
    Saw(Option<Card>),
    /// The notes are being hidden, so the card that I saw has to wait.
    NameCardLater,
    /// Whether the one card is no question, and was asked for by a clue card.
    Reveal(bool),
    /// `None` if nobody had it.
    RevealedBy(Option<SeatId>),
    /// Whether the cards are an accusation.
    Accusation(bool),
    Verdict {
        is_right: bool,
    },
    /// It was right, although I have seen one of its cards.
    RightDespiteMyNotes,
    /// Ends a correction. Whatever it leaves unsaid was not caught.
    Save,
    /// These answer whether it is the turn that someone has just logged.
    SameTurn,
    AnotherTurn,
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OpenTurn {
    #[serde(rename = "table")]
    public_id: PublicId,
    pub(crate) slot: Slot,
    /// The entry being corrected, as the user found it.
    pub(crate) from: Option<Entry>,
    pub(crate) turn: Turn,
    pub(crate) is_accusation: bool,
    #[serde(default)]
    is_reveal: bool,
    /// Those said so far to have shown, under "everyone answers".
    pub(crate) ticked: Vec<SeatId>,
    /// The last turn in the log when this was last tapped.
    after: Option<EntryId>,
    /// Who had let their turn go by since.
    #[serde(default)]
    no_suggestion: Option<SeatId>,
    /// At the first pick.
    #[serde(default)]
    pub(crate) began: Option<Began>,
    pub(crate) is_another_turn: bool,
    /// The cards are Parlour's advice, which I may yet not take.
    #[serde(default)]
    is_proposal: bool,
}

/// A correction goes first, and leaves the next turn as far as it had got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OpenTurns {
    next: Option<OpenTurn>,
    earlier: Option<OpenTurn>,
}

impl OpenTurns {
    /// As it stands in `case`, which may have changed since the last tap.
    pub(crate) fn current(&self, case: &Case) -> OpenTurn {
        let mut kept = [&self.earlier, &self.next].into_iter().flatten();
        let mut open = kept
            .find(|open| open.still_applies_to(case))
            .cloned()
            .unwrap_or_else(|| OpenTurn::new(case, Slot::End, false));
        let logged = open.from.as_ref().and_then(|entry| match &entry.event {
            Event::Suggestion(turn) => Some(turn),
            _ => None,
        });
        open.turn.fit_to(logged, case, open.slot.place(case));
        open.ticked
            .retain(|&seat| open.turn.answerers(case).any(|other| other == seat));
        open
    }

    /// Drops a correction or an insertion whose entry has been deleted, and says whether there was one.
    pub(crate) fn drop_if_orphaned(&mut self, case: &Case) -> bool {
        self.earlier
            .take_if(|open| !open.still_applies_to(case))
            .is_some()
    }

    /// An entry that was opened only to be read must not take the next turn's cards.
    pub(crate) fn drop_if_untouched(&mut self, case: &Case) -> bool {
        let open = self.current(case);
        let is_untouched = open.turn == OpenTurn::new(case, open.slot, false).turn;
        self.earlier.take_if(|_| is_untouched).is_some()
    }

    pub(crate) fn return_to_the_next(&mut self) {
        self.earlier = None;
    }

    pub(crate) fn keep(&mut self, open: OpenTurn) {
        self.earlier = None;
        match open.slot {
            Slot::End => self.next = Some(open),
            Slot::Before(_) | Slot::Over(_) => self.earlier = Some(open),
        }
    }

    pub(crate) fn close(&mut self, slot: Slot) {
        self.earlier = None;
        self.next.take_if(|_| slot == Slot::End);
    }
}

impl OpenTurn {
    fn new(case: &Case, slot: Slot, is_accusation: bool) -> Self {
        let (from, place) = (slot.entry(case).cloned(), slot.place(case));
        let (turn, is_accusation) = match from.as_ref().map(|entry| &entry.event) {
            Some(Event::Suggestion(logged)) => (Turn::of(logged, case, place), false),
            Some(&Event::WrongAccusation { accuser, cards }) => {
                (Turn::new(accuser, cards.into(), case, place), true)
            }
            _ => (
                Turn::new(next_asker(case, place), Picks::default(), case, place),
                is_accusation,
            ),
        };
        Self {
            public_id: case.public_id,
            slot,
            from,
            ticked: turn
                .showers()
                .into_iter()
                .filter(|_| case.rules.everyone_answers)
                .collect(),
            turn,
            is_accusation,
            is_reveal: false,
            after: case.last_turn(),
            no_suggestion: case.no_suggestion,
            began: None,
            is_another_turn: false,
            is_proposal: false,
        }
    }

    /// An asker who was only chosen gives way to a turn that has been logged since. Picked cards never do, but
    /// nor do they pass to the next player if the asker goes home.
    fn still_applies_to(&self, case: &Case) -> bool {
        self.public_id == case.public_id
            && match self.slot {
                Slot::End => {
                    self.turn.has_asker_in(case, case.log.len())
                        && (self.has_begun()
                            || (self.after, self.no_suggestion)
                                == (case.last_turn(), case.no_suggestion))
                }
                Slot::Before(entry) | Slot::Over(entry) => case.entry(entry).is_some(),
            }
    }

    /// Whether there is anything to cancel.
    pub(crate) fn has_begun(&self) -> bool {
        self.slot != Slot::End || self.is_accusation || self.turn.picks != Picks::default()
    }

    pub(crate) fn is_correction(&self) -> bool {
        matches!(self.slot, Slot::Over(_))
    }

    /// Whether it is one card and no more, which a clue card may have asked for.
    pub(crate) fn may_be_a_reveal(&self) -> bool {
        !self.is_correction()
            && !self.is_accusation
            && self.turn.heard().len() == 1
            && self.turn.named().is_none()
    }

    /// What it means that `holder`, or nobody, revealed the card.
    pub(crate) fn reveal(&self, holder: Option<SeatId>) -> Option<Event> {
        let card = self
            .turn
            .heard()
            .only()
            .filter(|_| self.question() == NextInput::WhoRevealed)?;
        Some(
            holder.map_or(Event::NobodyHolds { card }, |seat| Event::Holds {
                seat,
                card,
            }),
        )
    }

    /// The question, once I have tapped in all of it.
    pub(crate) fn asking(&self) -> Option<Asking> {
        let is_being_asked = self.slot == Slot::End
            && !self.is_accusation
            && !self.is_proposal
            && self.turn.heard().len() > 1;
        Some(Asking {
            asker: self.turn.asker,
            cards: self.turn.whole().filter(|_| is_being_asked)?,
            after: self.after,
        })
    }

    /// The cards of which one is to be tapped, as the one that I saw.
    pub(crate) fn cards_asked_for(&self, case: &Case) -> CardSet {
        match self.question() {
            NextInput::WhichCard(shower) => self.turn.cards_left_to_name(shower, case),
            _ => CardSet::EMPTY,
        }
    }

    /// A correction has every answer from the start, and offers to change who showed.
    pub(crate) fn question(&self) -> NextInput {
        match self.is_accusation {
            false if self.is_reveal && self.may_be_a_reveal() => NextInput::WhoRevealed,
            true if self.turn.accusation().is_some() => NextInput::Verdict,
            true => NextInput::Cards,
            false => self.turn.next_question().unwrap_or(NextInput::WhoShowed),
        }
    }

    /// The turn, with those who are ticked as having shown.
    pub(crate) fn with_ticks(&self, case: &Case) -> Turn {
        let mut turn = self.turn.clone();
        for seat in self
            .turn
            .answerers(case)
            .filter(|_| case.rules.everyone_answers)
        {
            match (
                self.ticked.contains(&seat),
                turn.answer_of(seat).is_showing(),
            ) {
                (true, false) => turn.set_answer(seat, turn.showing_by(seat, case), case),
                (false, true) => turn.set_answer(seat, Answer::NotAsked, case),
                _ => {}
            }
        }
        turn
    }

    /// `None` while there is more to say.
    pub(crate) fn to_event(&self) -> Option<Event> {
        match self.is_accusation {
            true => Some(Event::WrongAccusation {
                accuser: self.turn.asker,
                cards: self.turn.accusation()?,
            }),
            false => self.turn.to_event(),
        }
    }

    /// Says whether the tap may finish the turn. A correction may have more to change, so it waits for Save.
    pub(crate) fn take(&mut self, tap: TurnTap, case: &Case) -> bool {
        self.apply(tap, case)
            && match self.is_accusation {
                true => matches!(tap, TurnTap::Verdict { .. } | TurnTap::RightDespiteMyNotes),
                false => self.is_correction() == (tap == TurnTap::Save),
            }
    }

    /// People accuse in the turn in which nobody could answer them, by when the asker has moved on.
    fn presume_the_accuser(&mut self, case: &Case) {
        let last = case.last_turn().and_then(|id| case.entry(id));
        if let Some(Event::Suggestion(last)) = last.map(|(_, entry)| &entry.event)
            && self.is_accusation
            && self.slot == Slot::End
            && last.shown.is_empty()
            && self
                .turn
                .accusation()
                .is_some_and(|cards| last.cards == cards.into())
            && self.turn.asker == next_asker(case, case.log.len())
        {
            self.turn.set_asker(last.asker, case);
        }
    }

    fn settle_for_what_was_said(&mut self, case: &Case) {
        self.turn = self.with_ticks(case);
        self.turn.miss_unsaid_cards();
        // A newcomer, who was not asked, must not be made to pass by saving something else.
        if self.turn.showers() != Self::new(case, self.slot, false).turn.showers() {
            self.turn.fill_in_passes(case);
        }
        if !self.turn.is_answered() {
            self.turn.miss_who_showed(case);
        }
    }

    /// Says whether the tap leaves an answer complete.
    fn apply(&mut self, tap: TurnTap, case: &Case) -> bool {
        (self.after, self.no_suggestion) = (case.last_turn(), case.no_suggestion);
        if matches!(tap, TurnTap::Answer(..) | TurnTap::AnswersDone) {
            self.turn = self.with_ticks(case);
        }
        let (question, is_correction) = (self.question(), self.is_correction());
        let turn = &mut self.turn;
        match (tap, question) {
            (
                TurnTap::Begin {
                    slot,
                    is_accusation,
                },
                _,
            ) => {
                match (self.slot, slot) {
                    (Slot::End, Slot::End) => self.is_accusation = is_accusation,
                    _ => *self = Self::new(case, slot, is_accusation),
                }
                return false;
            }
            (TurnTap::Propose(cards), _) => {
                *self = Self::new(case, Slot::End, false);
                self.is_proposal = true;
                self.turn = Turn::new(
                    case.me.unwrap_or(self.turn.asker),
                    cards.into(),
                    case,
                    case.log.len(),
                );
            }
            (TurnTap::Asker(seat), _) => turn.set_asker(seat, case),

            (TurnTap::Card(card) | TurnTap::Saw(Some(card)), NextInput::WhichCard(shower))
                if turn.heard().contains(card) =>
            {
                if turn.cards_left_to_name(shower, case).contains(card) {
                    turn.name_card(Some(card));
                }
            }
            (TurnTap::Saw(None), NextInput::WhichCard(_)) => turn.name_card(None),
            (TurnTap::NameCardLater, NextInput::WhichCard(_)) => {}
            (TurnTap::Card(card), _) => {
                let is_picked = turn.heard().contains(card);
                let may_be_shown = is_picked && is_correction && question == NextInput::WhoShowed;
                if may_be_shown && turn.correct_shown_card(card, case) {
                    return true;
                }
                let picks = match question {
                    NextInput::WhoRevealed if !is_picked => CardSet::from(card).into(),
                    _ if self.is_accusation => turn.picks.toggling(card, turn.form.for_accusing()),
                    _ => turn.picks.toggling(card, turn.form),
                };
                turn.change_picks(picks, case);
                self.is_reveal &= picks.cards.len() == 1;
                self.is_proposal = false;
                self.presume_the_accuser(case);
            }
            (TurnTap::CardsNotCaught, NextInput::Cards) if !self.is_accusation => {
                turn.miss_unsaid_cards()
            }
            (TurnTap::Accusation(is_accusation), _) => {
                (self.is_accusation, self.is_reveal) = (is_accusation, false);
                if is_accusation {
                    let (form, cards) = (turn.form.for_accusing(), turn.heard().iter());
                    let cards = cards.fold(CardSet::EMPTY, |all, card| form.adding(all, card));
                    turn.change_picks(
                        Picks {
                            cards,
                            ..turn.picks
                        },
                        case,
                    );
                }
                self.presume_the_accuser(case);
                return false;
            }
            (TurnTap::Reveal(is_reveal), _) => {
                self.is_reveal = is_reveal && self.may_be_a_reveal();
                return false;
            }
            (TurnTap::Verdict { .. } | TurnTap::RightDespiteMyNotes, NextInput::Verdict) => {}
            (TurnTap::Save, _) if is_correction => self.settle_for_what_was_said(case),
            (_, NextInput::Cards | NextInput::Verdict | NextInput::WhoRevealed) => return false,
            (TurnTap::PutTo(seat), _) => {
                turn.put_to(seat, case);
                self.ticked.retain(|&other| other == seat);
                return false;
            }
            // With nobody else to wait for, there is no need for Done.
            (TurnTap::Showed(seat), _)
                if turn.only_asked() == Some(seat)
                    && !is_correction
                    && turn.showers().is_empty() =>
            {
                turn.set_showers(&[seat], case)
            }
            (TurnTap::Showed(seat), _) if case.rules.everyone_answers => {
                match self.ticked.contains(&seat) {
                    true => self.ticked.retain(|&other| other != seat),
                    false => self.ticked.push(seat),
                }
                // Done is needed again, or the tick would be left out.
                if !is_correction && question != NextInput::WhoShowed {
                    turn.forget_who_showed(case);
                }
                return false;
            }
            (TurnTap::Showed(seat), _) if turn.showers() == [seat] => {
                if !is_correction {
                    turn.fill_in_passes(case);
                }
            }
            (TurnTap::Showed(seat), _) if seat != turn.asker => turn.set_showers(&[seat], case),
            (TurnTap::NobodyElse, _) => turn.set_showers(&self.ticked, case),
            (TurnTap::ShowerNotCaught, NextInput::WhoShowed) if self.ticked.is_empty() => {
                turn.miss_who_showed(case)
            }
            (TurnTap::Answer(seat, answer), _) => {
                turn.set_answer(seat, answer, case);
                if case.rules.everyone_answers {
                    self.ticked = turn.showers();
                }
                return false;
            }
            (TurnTap::AnotherTurn, _) => self.is_another_turn = true,
            (TurnTap::AnswersDone, _) => turn.fill_in_passes(case),
            _ => return false,
        }
        true
    }
}
